"""foothold-cli loads the drawing libraries only to draw, and finds its module wherever it is."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image
from programs import BUILD, SOURCE, cli, run

MAP = SOURCE / "data/starter/platformer.tmx"


def loads_cairo(*arguments):
    loaded = cli(*arguments, env={"LD_DEBUG": "files"}).stderr
    assert "libxml2" in loaded
    return "libcairo" in loaded or "libpango" in loaded


@pytest.mark.parametrize("command", ["info", "check"])
def test_reading_a_map_loads_no_drawing_library(command):
    assert not loads_cairo(command, MAP)


@pytest.mark.parametrize("extension", ["tmx", "tmj", "csv", "lua", "c", "png"])
def test_only_an_export_that_makes_a_picture_loads_them(tmp_path, extension):
    assert loads_cairo("export", MAP, tmp_path / f"out.{extension}") == (extension == "png")


def install(root, *names):
    """Copies these files to their installed places, but under another root."""
    installed = json.loads((BUILD / "meson-info/intro-installed.json").read_text())
    places = {Path(built).name: (built, root / place[1:]) for built, place in installed.items()}
    for name in names:
        built, place = places[name]
        place.parent.mkdir(parents=True)
        shutil.copy(built, place)
    return places["foothold-cli"][1]


def test_a_moved_installation_draws(tmp_path):
    program = install(tmp_path, "foothold-cli", "foothold-drawing.so")
    (tmp_path / "link").symlink_to(program)
    run(tmp_path / "link", "render", "--reach", "--size", 64, MAP, tmp_path / "out.png")
    assert Image.open(tmp_path / "out.png").width == 64


def test_a_missing_module_is_named(tmp_path):
    program = install(tmp_path, "foothold-cli")
    result = run(program, "render", MAP, tmp_path / "out.png", status=2)
    assert "foothold-drawing.so" in result.stderr and "install Foothold again" in result.stderr
    assert not (tmp_path / "out.png").exists()
