"""The installed programs do their main job, with nothing from the checkout or the build folder."""

import gettext
from pathlib import Path

import pytest
from desktop import wait_for
from driver import by_hand
from languages import LANGUAGES, speaking
from PIL import Image
from programs import BUILD, SOURCE, run


def translated(prefix, language, text):
    translation = gettext.translation("foothold", prefix / "share/locale", [language]).gettext(text)
    assert translation != text
    return translation


def test_open_a_sample_paint_play_check_export_and_render(prefix, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    level, puzzle, trace = (tmp_path / name for name in ("level.tmx", "puzzle.tmx", "trace.csv"))
    with by_hand(program=prefix / "bin/foothold") as editor:
        editor.new("starter/grid")  # far quicker to check than a sample
        editor.find("Can be finished", inside="FhCheckBadge")
        editor.save(puzzle)

        editor.new("samples/platformer")
        editor.press("ctrl+slash")
        before = editor.gid(3, 2)
        editor.click_cell(3, 2)
        assert editor.gid(3, 2) != before

        def places():
            editor.activate("map.trace-save-path", trace)
            return {row.split(",")[1] for row in trace.read_text().splitlines()[1:]}

        editor.press("F5")
        with editor.holding("Right"):
            wait_for(lambda: len(places()) > 5, "the body to run")
        editor.press("F5")
        editor.save(level)
        editor.activate("map.export-path", tmp_path / "from-editor.png")
        editor.wait_for_text("Exported “from-editor.png”")
        mapped = Path(f"/proc/{editor.process.pid}/maps").read_text().splitlines()
        assert [line for line in mapped if f"{BUILD}/" in line and "/tests/" not in line] == []

    cli = prefix / "bin/foothold-cli"
    run(cli, "check", puzzle, "--replay", "route.txt")
    run(cli, "play", puzzle, "--inputs", "route.txt", "--trace", trace)
    assert trace.read_text().endswith(",solved\n")
    run(cli, "export", level, "level.tscn")
    assert (tmp_path / "level.tscn").read_text().startswith("[gd_scene")
    assert run(cli, "render", level, "from-cli.png").stderr == ""
    picture = Image.open("from-cli.png")
    assert picture.tobytes() == Image.open("from-editor.png").tobytes()
    assert len(set(picture.getdata())) > 20


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_command_line_is_translated(prefix, language):
    usage = run(prefix / "bin/foothold-cli", "--help", env=speaking(language)).stdout
    assert translated(prefix, language, "Usage: foothold-cli COMMAND [OPTION…]") in usage


@pytest.mark.parametrize("language", LANGUAGES[:1])
def test_the_editor_is_translated(prefix, language):
    with by_hand(program=prefix / "bin/foothold", env=speaking(language)) as editor:
        editor.new("starter/grid")
        editor.find(translated(prefix, language, "Can be finished"), inside="FhCheckBadge")


def test_a_game_builds_against_the_core(root, prefix, tmp_path):
    (description,) = prefix.rglob("foothold-core.pc")
    (tmp_path / "root").symlink_to(root)  # a path with no space, for pkg-config
    env = {"PKG_CONFIG_LIBDIR": str(description.parent), "PKG_CONFIG_SYSROOT_DIR": "root"}
    flags = run("pkg-config", "--cflags", "--libs", "foothold-core", env=env).stdout.split()
    game = SOURCE / "docs/examples/game.c"
    # A sanitized library can be loaded only by a program that is sanitized too.
    run("cc", "-fsanitize=address,undefined", game, *flags, "-o", "game", cwd=tmp_path)
    env = {"LD_LIBRARY_PATH": str(description.parents[1])}
    output = run(tmp_path / "game", input="rrrRrrRrrrrrrr", env=env).stdout
    assert output.endswith("You reached the exit.\n")
