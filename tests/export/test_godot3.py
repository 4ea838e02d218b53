"""Godot 3 scenes, in Godot 3 itself."""

import json
import re
import shutil
from pathlib import Path

import numpy
import pytest
from PIL import Image

import made_maps
from made_maps import AWKWARD, FLIPS
from programs import CORPUS, cli, needs, needs_corpus, run

pytestmark = needs("godot3-server")
WINDOWED = "xvfb-run -a godot3-runner --video-driver GLES2 --audio-driver Dummy".split()


def godot(path, request, *options, program=("godot3-server",)):
    game = path.parent / "game"
    game.mkdir(exist_ok=True)
    (game / "project.godot").write_text("config_version=4\n")
    cli("export", path, game / "level.tscn", "--format", "godot3", *options)
    if "pictures" in request:
        request["images"] = [f"res://{image.relative_to(game)}" for image in game.rglob("*.png")]
    (game / "request.json").write_text(json.dumps(request))
    shutil.copy(Path(__file__).with_name("probe.gd"), game)
    env = {
        "LANG": "en_US.UTF-8",
        "LC_ALL": "",
        "HOME": str(game),
        "XDG_DATA_HOME": str(game),
    }
    result = run("timeout", 120, *program, "--path", game, "-s", "probe.gd", env=env)
    output = result.stdout + result.stderr
    assert "ERROR" not in output, output
    return "pictures" in request or json.loads((game / "answer.json").read_text())


def bits(rows):
    return numpy.array([list(row) for row in rows]) == "1"


def test_a_body_lands_on_a_tile_a_slope_and_a_one_way(tmp_path):
    ledges = [24 + 48 * i for i in range(len(FLIPS))]
    pushes = [(60, 250, 2), (24, 0, 2), (72, 0, 2), (21, 70, -2)]
    pushes += [(x, 70, 1) for x in ledges] + [(x, 102, -1.5) for x in ledges]
    ends = godot(made_maps.showcase(tmp_path), {"pushes": pushes})["pushes"]
    # The body's centre is 4 above its feet. Its uphill corner is 12 pixels up a slope of 3 in 4.
    assert ends[:4] == pytest.approx([268, 32 - 9 - 4, 32 - 9 - 4, 53 + 4], abs=0.2)
    assert ends[4:12] == pytest.approx([76] * 8, abs=0.2)
    # From below it goes through, and Godot eases it out at the top.
    assert ends[12:] == pytest.approx([72] * 8, abs=1)


def test_it_collides_as_the_preview_does(tmp_path):
    path = made_maps.showcase(tmp_path)
    answer = godot(path, {"cover": (416, 288)})
    roles = made_maps.preview_pixels(path, 26, 18)
    roles[240:272, 285:293] = 2  # the door
    made_maps.assert_same_area(bits(answer["bodies"]), roles & 6)
    made_maps.assert_same_area(bits(answer["hazards"]), roles & 16)


@pytest.mark.parametrize("height, time", [(3.25, 0.4), (1, 0.15), (6.5, 0.8)])
def test_a_jump_is_as_high_as_the_previews(height, time, tmp_path):
    ground = made_maps.layer("Ground", made_maps.grid(3, 12, {(1, 11): made_maps.WALL}))
    path = made_maps.write_map(tmp_path, 3, 12, ground)
    settings = ["--set", f"jump_height={height}", "--set", f"jump_time={time}"]
    (tmp_path / "keys").write_text("start 16 160\n5 -\n100 jump\n")
    cli(
        "play",
        path,
        "--inputs",
        tmp_path / "keys",
        "--trace",
        tmp_path / "trace.csv",
        *settings,
    )
    heights = numpy.loadtxt(tmp_path / "trace.csv", int, delimiter=",", skiprows=1, usecols=2)
    assert heights.ptp() == height * 16
    assert godot(path, {"jump": (24, 160)}, *settings)["jump"] == pytest.approx(
        heights.ptp(), abs=0.5
    )


def test_parallax_follows_the_centre_of_the_view(tmp_path):
    look = 'parallaxx="0.5" parallaxy="0.25" offsetx="3"'
    path = made_maps.write_map(
        tmp_path, 1, 1, made_maps.layer("Sky", [[made_maps.PLAIN]], "", look)
    )
    view = {"x": 200, "y": 80, "zoom": 3, "node": "Sky parallax/Sky"}
    assert godot(path, {"view": view})["place"] == pytest.approx([103, 60], abs=0.01)


def test_images_are_imported_sharp_unless_they_have_settings(tmp_path):
    path = made_maps.showcase(tmp_path)
    (tmp_path / "project.godot").write_text("config_version=4\n")
    own = tmp_path / "art/sheet.png.import"
    own.write_text("[params]\nflags/filter=true\n")
    cli("export", path, f"{tmp_path}/out/", "--format", "godot3")
    assert own.read_text() == "[params]\nflags/filter=true\n"
    images = re.findall('path="(.*?)"', (tmp_path / "out/map.tscn").read_text())
    images.remove("../art/sheet.png")
    assert len(images) > 1
    for image in images:
        assert "\nflags/filter=false\n" in (tmp_path / f"out/{image}.import").read_text()


def test_awkward_text_stays_text(tmp_path):
    found = godot(made_maps.awkward(tmp_path), {})["metadata"]
    assert (found[".:note"], found[".:hp"], found[".:on"]) == (AWKWARD, -7, True)
    assert found[f".:{AWKWARD}"] == "x"
    assert [value for key, value in found.items() if key.endswith(":foothold_class")] == [AWKWARD]


@needs("godot3-runner")
@needs("xvfb-run")
def test_it_draws_what_foothold_draws(tmp_path):
    showcase, game = made_maps.showcase(tmp_path), tmp_path / "game"
    maps = {name: made_maps.on_grid(tmp_path / name, name) for name in made_maps.GRIDS}
    expected, pictures = {}, []
    for name, path in {**maps, "showcase": showcase}.items():
        cli("export", path, f"{game}/{name}/", "--format", "godot3")
        expected[name] = made_maps.rendered(path)
        height, width, _ = expected[name].shape
        place = {
            "x": 0,
            "y": 3 if path == showcase else 0,
            "width": width,
            "height": height,
        }
        pictures.append({"scene": f"res://{name}/map.tscn", **place})
    godot(showcase, {"pictures": pictures}, program=WINDOWED)
    for name, pixels in expected.items():
        drawn = numpy.asarray(Image.open(game / name / "map.tscn.png").convert("RGBA"))
        seen = pixels[..., 3] > 0
        assert ((drawn[..., 3] > 0) == seen).all() and (drawn[seen] == pixels[seen]).all(), name


def test_an_animation_has_its_frames_and_durations(tmp_path):
    answer = godot(made_maps.showcase(tmp_path), {"animated": (1, 10)})
    assert answer["region"] == "Rect2( 0, 0, 16, 16 )"
    sheet = Image.open(tmp_path / "art/sheet.png").convert("RGBA")
    for (path, delay), (x, y, seconds) in zip(answer["frames"], made_maps.FRAMES, strict=True):
        frame = Image.open(tmp_path / "game" / path.removeprefix("res://")).convert("RGBA")
        assert frame.crop((0, 0, 16, 16)).tobytes() == sheet.crop((x, y, x + 16, y + 16)).tobytes()
        assert delay == pytest.approx(seconds)


@needs_corpus
def test_every_map_of_the_corpus_loads(tmp_path):
    maps = sorted(CORPUS.rglob("*.tmx"))
    for number, folder in enumerate(sorted({path.parent for path in maps})):
        cli(
            "export",
            *folder.glob("*.tmx"),
            f"{tmp_path}/game/{number}/",
            "--format",
            "godot3",
        )
    game = tmp_path / "game"
    scenes = [f"res://{scene.relative_to(game)}" for scene in game.rglob("*.tscn")]
    assert len(scenes) == len(maps)
    godot(made_maps.showcase(tmp_path), {"scenes": scenes})
