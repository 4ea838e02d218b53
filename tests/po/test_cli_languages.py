"""foothold-cli speaks to people in their language, and to programs always in the same one."""

import json
import re
import unicodedata

import pytest
from languages import LANGUAGES, speaking
from programs import SOURCE, cli

SAMPLE = SOURCE / "data/samples/platformer.tmx"
PUZZLE = "#####\n#@$.#\n#####\n"
NO_EXIT = """<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <properties><property name="foothold.run_speed" type="float" value="7.5"/></properties>
 <tileset firstgid="1" source="gone.tsx"/>
 <layer id="1" name="Walls" width="2" height="2"><data encoding="csv">0,0,1,1</data></layer>
</map>"""


@pytest.mark.parametrize(
    "language, one, two",
    [
        ("de", "nach 1 Tick noch im Spiel", "nach 2 Ticks noch im Spiel"),
        ("es", "aún en juego tras 1 tic,", "aún en juego tras 2 tics,"),
        ("ja", "1 ティック後もプレイ中", "2 ティック後もプレイ中"),
        ("fi", "still playing after 1 tick,", "still playing after 2 ticks,"),
    ],
)
def test_counts_get_the_right_plural(language, one, two, tmp_path):
    for ticks, expected in (1, one), (2, two):
        (tmp_path / "keys").write_text(f"{ticks} right\n")
        result = cli("play", SAMPLE, "--inputs", tmp_path / "keys", env=speaking(language))
        assert result.stdout.startswith(expected)


def test_the_locale_alone_chooses_the_language(tmp_path):
    result = cli("info", "gone.tmx", cwd=tmp_path, status=2, env=speaking(""))
    assert "gone.tmx: diese Datei gibt es nicht" in result.stderr


@pytest.mark.parametrize("language", ["", *LANGUAGES])
def test_the_summaries_of_the_commands_line_up(language):
    usage = cli("--help", env=speaking(language) if language else None).stdout
    starts = re.findall(r"^  \w+ +\S.*?  +", usage, re.M)
    widths = [sum(1 + (unicodedata.east_asian_width(c) == "W") for c in text) for text in starts]
    assert len(widths) == 5 and len(set(widths)) == 1


@pytest.mark.parametrize("command, status", [("info", 0), ("check", 1)])
def test_json_is_the_same_in_every_language(command, status, tmp_path):
    path = tmp_path / "level.tmx"
    path.write_text(NO_EXIT)

    def facts(env):
        printed = cli(command, path, "--json", status=status, env=env).stdout
        return {**json.loads(printed), "milliseconds": 0}

    english = facts(None)
    assert english.get("problems") or english["mistakes"]
    assert [facts(speaking(language)) for language in LANGUAGES] == [english] * len(LANGUAGES)


def test_files_are_the_same_in_every_language(tmp_path):
    (tmp_path / "puzzle.xsb").write_text(PUZZLE)
    (tmp_path / "keys").write_text("20 right\n30 right+jump\n")
    formats = re.search("one of ([^;]*);", cli("export", "a", "b", status=2).stderr)[1].split(", ")

    def written(folder, env):
        folder.mkdir()
        for name in formats:
            cli("export", SAMPLE, "../puzzle.xsb", name, "--format", name, cwd=folder, env=env)
        trace = ["--inputs", "../keys", "--trace", "trace.csv", "--set", "run_speed=7.5"]
        cli("play", SAMPLE, *trace, cwd=folder, env=env)
        cli("check", "../puzzle.xsb", "--replay", "route", cwd=folder, env=env)
        paths = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder): path.read_bytes() for path in paths}

    assert written(tmp_path / "en", None) == written(tmp_path / "ja", speaking("ja"))
