"""foothold-cli check, on small maps and on the built-in levels."""

import json
import shutil

import pytest
from programs import SOURCE, cli

EASY = ["@    E", "## ###"]
TOO_WIDE = ["@              E", "##            ##"]
PIT = ["@    E"] + ["##  ##"] * 4 + ["######"]


def write_map(path, rows):
    cells = ",".join("1" if cell == "#" else "0" for row in rows for cell in row)
    marks = [(mark, x, y) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    objects = "".join(
        f'<object id="{number}" type="{kind}" x="{16 * x}" y="{16 * y}" width="16" height="16"/>'
        for number, (wanted, kind) in enumerate([("@", "spawn"), ("E", "exit")], 1)
        for mark, x, y in marks
        if mark == wanted
    )
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    path.write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><tile id="0"/></tileset>'
        f'<layer name="solid" {size}><data encoding="csv">{cells}</data></layer>'
        f'<objectgroup name="things">{objects}</objectgroup></map>'
    )
    return path


def reports(*arguments, status):
    output = cli("check", "--json", *arguments, status=status).stdout
    return [json.loads(line) for line in output.splitlines()]


def test_the_replay_finishes_the_level(tmp_path):
    level = write_map(tmp_path / "easy.tmx", EASY)
    [report] = reports(level, "--replay", tmp_path / "route", status=0)
    [target] = report["targets"]
    assert (report["verdict"], report["traps"]) == ("ok", [])
    assert (target["id"], target["class"], target["status"]) == (2, "exit", "reached")
    played = cli("play", level, "--inputs", tmp_path / "route").stdout
    assert played.startswith(f"reached the exit after {target['ticks']} ticks")


def test_no_route_writes_no_replay_and_says_how_near_it_came(tmp_path):
    level = write_map(tmp_path / "wide.tmx", TOO_WIDE)
    result = cli("check", level, "--replay", tmp_path / "route", status=1)
    assert "No route found" in result.stdout and "came within" in result.stdout
    assert not (tmp_path / "route").exists()
    assert reports(level, "--set", "run_speed=16", status=0)[0]["verdict"] == "ok"


def test_many_maps_give_the_gravest_status(tmp_path):
    easy, pit = write_map(tmp_path / "easy.tmx", EASY), write_map(tmp_path / 'a "pit".tmx', PIT)
    first, second = reports(pit, easy, status=1)
    assert first["map"] == str(pit)
    assert first["traps"] == [{"x": 32, "y": 64, "width": 32, "height": 16}]
    assert second["verdict"] == "ok"
    assert len(reports(tmp_path / "absent.tmx", pit, easy, status=2)) == 2


def test_the_other_levels_of_a_collection_are_mentioned(tmp_path):
    levels = tmp_path / "two.sok"
    levels.write_text("#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n")
    assert "only level 1 of 2" in cli("check", levels).stderr
    assert cli("check", levels, "--level", 2).stderr == ""


def test_no_exit_is_a_finding(tmp_path):
    [report] = reports(write_map(tmp_path / "open.tmx", ["@  ", "###"]), status=1)
    assert report["traps"] == [] and "no exit" in report["mistakes"][0]["text"]


def mistakes_after(level, old, new, status=1):
    level.write_text(level.read_text().replace(old, new))
    [report] = reports(level, status=status)
    return [mistake["text"] for mistake in report["mistakes"]]


@pytest.mark.parametrize(
    "word, typed",
    [
        ("spawn", "spwan"),
        ("spawn", "Spawnn"),
        ("spawn", "span"),
        ("exit", "exti"),
        ("exit", "exot"),
    ],
)
def test_a_misspelt_class_is_named(tmp_path, word, typed):
    found = mistakes_after(write_map(tmp_path / "a.tmx", EASY), f'"{word}"', f'"{typed}"')
    assert f"The class “{typed}” means nothing in play. Did you mean “{word}”?" in found


def test_a_class_that_is_only_near_ours_is_no_mistake(tmp_path):
    others = '<object id="8" type="prawn"/><object id="9" type="edit"/><object id="7" type="pawn"/>'
    level = write_map(tmp_path / "a.tmx", EASY)
    assert mistakes_after(level, "</objectgroup>", others + "</objectgroup>", status=0) == []


def test_a_missing_tileset_is_a_mistake(tmp_path):
    level = write_map(tmp_path / "a.tmx", EASY)
    found = mistakes_after(level, "<layer ", '<tileset firstgid="9" source="art/gone.tsx"/><layer ')
    assert found == ["The tileset “gone.tsx” is missing."]


@pytest.mark.parametrize("far_layer, status", [("walls", 1), ("exit", 3)])
def test_cells_that_are_far_apart_do_not_outlast_the_limit(tmp_path, far_layer, status):
    chunks = "".join(f'<chunk x="{n}" y="{n}" width="1" height="1">1</chunk>' for n in (0, 999999))
    level = tmp_path / "far.tmx"
    level.write_text(
        '<map orientation="orthogonal" width="8" height="8" tilewidth="8" tileheight="8" '
        'infinite="1"><tileset firstgid="1" tilewidth="8" tileheight="8"><tile id="0"/></tileset>'
        f'<layer name="{far_layer}"><data encoding="csv">{chunks}</data></layer>'
        '<objectgroup><object id="1" type="spawn" x="80" y="80"/></objectgroup></map>'
    )
    reports(level, "--time-limit", 0.2, status=status)


def test_out_of_time_is_undecided(tmp_path):
    level = write_map(tmp_path / "long.tmx", ["@" + " " * 3000 + "E", "#" * 3002])
    [report] = reports(level, "--time-limit", "0.000001", status=3)
    assert report["verdict"] == report["targets"][0]["status"] == "undecided"


@pytest.mark.parametrize("limit", ["0", "-1", "nan", "soon", "1,5", ""])
def test_a_bad_time_limit_is_refused(tmp_path, limit):
    level = write_map(tmp_path / "easy.tmx", EASY)
    assert "--time-limit" in cli("check", level, "--time-limit", limit, status=2).stderr


def test_a_replay_replaces_no_map_and_serves_only_one(tmp_path):
    level = write_map(tmp_path / "easy.tmx", EASY)
    before = level.read_text()
    cli("check", level, "--replay", level, status=2)
    cli("check", level, level, "--replay", tmp_path / "route", status=2)
    assert level.read_text() == before


@pytest.mark.parametrize("folder", ["starter", "samples"])
@pytest.mark.parametrize("name", ["platformer.tmx", "topdown.tmx"])
def test_the_built_in_levels_have_no_findings(tmp_path, folder, name):
    shutil.copy(SOURCE / "data/starter/foothold-starter.png", tmp_path)
    level = shutil.copy(SOURCE / "data" / folder / name, tmp_path)
    [report] = reports(level, "--time-limit", "250", status=0)
    assert all(jump["slack"] > 2 for jump in report["jumps"])
