"""The Phaser export, in Phaser 3 and 4 themselves, through the manual's recipe."""

import json

import numpy
import pytest
from PIL import Image, ImageDraw

import engines
import made_maps
from engines import assert_same_picture, decoded, needs_browser
from made_maps import AWKWARD
from programs import cli

JUMPS = [(3.25, 0.4), (1, 0.15), (6.5, 0.8)]
LEDGES = [24 + 48 * i for i in range(8)]
PUSHES = [(60, 250, 2), (24, 0, 2), (72, 0, 2), (21, 70, -2), (289, 220, 2), (392, 190, 2)]
PUSHES += [(x, 70, 1) for x in LEDGES] + [(x, 102, -1.5) for x in LEDGES]


def export(path, *options):
    return cli("export", path, f"{path.parent}/game/", "--format", "phaser", *options)


def settings(height, time):
    return "--set", f"jump_height={height}", "--set", f"jump_time={time}"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("phaser")


@pytest.fixture(scope="module")
def both_versions(folder):
    export(made_maps.showcase(folder / "showcase"))
    export(made_maps.awkward(folder / "awkward"))
    export(engines.infinite_map(folder / "infinite"))
    levels = {
        "showcase": {"pushes": PUSHES, "size": (0, 0, 416, 288)},
        "awkward": {},
        "infinite": {"pushes": [(-24, -40, 2)], "size": (-32, -16, 64, 48)},
    }
    for name in "isometric", "hexagonal-x-odd":
        path = made_maps.on_grid(folder / name, name)
        export(path)
        levels[name] = {"size": (0, 0, *made_maps.rendered(path).shape[1::-1])}
    sky = made_maps.layer("Sky", [[made_maps.PLAIN]], "", 'parallaxx="0.5" parallaxy="0.75"')
    look = 'orientation="orthogonal" parallaxoriginx="-8" backgroundcolor="#102030"'
    export(made_maps.write_map(folder / "room", 1, 1, sky, look), "--set", "movement=topdown")
    levels["room"] = {"pushes": [(8, 8, 2), (8, 8, -2)], "size": (4, 0, 64, 48)}
    ground = made_maps.layer("Ground", made_maps.grid(3, 12, {(1, 11): made_maps.WALL}))
    for jump in JUMPS:
        export(made_maps.write_map(folder / str(jump[0]), 3, 12, ground), *settings(*jump))
        levels[str(jump[0])] = {"jump": (24, 160)}
    for name, level in levels.items():
        level["url"] = f"{name}/game/map.json"
    scripts = [engines.RECIPES / "phaser.js", engines.HERE / "probe-phaser.js"]
    requests = [
        {"scripts": [engines.PACKAGES / package / "dist/phaser.min.js", *scripts], "levels": levels}
        for package in ("phaser3", "phaser")
    ]
    return engines.in_browser(folder, requests)


@pytest.fixture(params=[3, 4])
def answers(request, both_versions):
    assert both_versions[request.param - 3]["faults"] == []
    return both_versions[request.param - 3]


@needs_browser
def test_it_draws_what_foothold_draws(answers, folder):
    expected = engines.showcase_picture(folder / "showcase/map.tmx")
    assert_same_picture(decoded(answers["showcase"]["picture"]), expected)
    for name in "infinite", "isometric", "hexagonal-x-odd":
        expected = engines.picture_of(folder / name / "map.tmx")
        assert_same_picture(decoded(answers[name]["picture"])[:, : expected.shape[1]], expected)


@needs_browser
def test_a_body_lands_on_a_tile_a_slope_a_door_and_a_one_way(answers):
    ends = answers["showcase"]["pushes"]
    # The body's centre is 4 above its feet. Its uphill corner is 12 pixels up a slope of 3 in 4.
    assert ends[:6] == pytest.approx([268, 19, 19, 57, 236, 204], abs=0.6)
    assert ends[6:] == pytest.approx([76] * 8 + [72] * 8, abs=0.01)
    assert answers["infinite"]["pushes"] == [-20]
    assert answers["showcase"]["spawn"] == {"x": 24, "y": 272}


@needs_browser
@pytest.mark.parametrize("height, time", JUMPS)
def test_a_jump_is_as_high_as_the_previews(height, time, answers, folder):
    expected = engines.preview_jump(
        folder / f"{height}/map.tmx", (16, 160), *settings(height, time)
    )
    jump = answers[str(height)]["jump"]
    assert (jump["floor"], jump["end"], expected) == (176, 176, height * 16)
    assert jump["height"] == pytest.approx(expected, abs=0.5)


@needs_browser
def test_a_room_has_its_walls_background_and_parallax(answers):
    assert answers["room"]["pushes"] == [12, 4]
    drawn = (decoded(answers["room"]["picture"]) != (16, 32, 48, 255)).any(axis=2)
    # The view's centre is (36, 24), so the tile is at (14, 6) on the map, and (10, 6) in the view.
    assert numpy.argwhere(drawn)[[0, -1]].tolist() == [[6, 10], [21, 25]]


@needs_browser
def test_awkward_text_stays_text(answers):
    found = answers["awkward"]
    values = {entry["name"]: entry["value"] for entry in found["properties"]}
    assert (values["note"], values[AWKWARD], values["hp"], values["on"]) == (AWKWARD, "x", -7, True)
    assert found["layers"][:2] == [AWKWARD, AWKWARD + " 2"]
    assert (found["objects"][0]["name"], found["objects"][0]["type"]) == (AWKWARD, AWKWARD)


def test_cells_and_boxes_are_the_previews_collision(tmp_path):
    path = made_maps.showcase(tmp_path)
    assert "the slope at 1,1 becomes steps" in export(path).stderr
    level = json.loads((tmp_path / "game/map.json").read_text())
    layers = {layer["name"]: layer for layer in level["layers"]}
    sheet = level["tilesets"][-1]
    roles = {
        t["id"] + sheet["firstgid"]: {p["name"] for p in t["properties"]} for t in sheet["tiles"]
    }
    expected = made_maps.preview_pixels(path, 26, 18)
    expected[240:272, 285:293] |= 2  # the door
    for role, bit in ("solid", 2), ("one_way", 4), ("hazard", 16):
        cells = [role in roles.get(gid, ()) for gid in layers["Collision cells"]["data"]]
        picture = Image.fromarray(numpy.reshape(cells, (18, 26)).repeat(16, 0).repeat(16, 1))
        for box in layers["Collision boxes"]["objects"]:
            x, y = box["x"], box["y"]
            if box["type"] == role:
                corners = x, y, x + box["width"] - 1, y + box["height"] - 1
                ImageDraw.Draw(picture).rectangle(corners, fill=1)
        assert (numpy.asarray(picture) == (expected & bit > 0)).all(), role


def test_other_exports_in_the_same_folder_leave_its_sheets_alone(tmp_path):
    path = made_maps.showcase(tmp_path)
    export(path)
    before = {file: file.read_bytes() for file in (tmp_path / "game").iterdir()}
    for name in "ldtk", "lua", "defold", "godot4":
        cli("export", path, f"{tmp_path}/game/", "--format", name)
    assert {file: file.read_bytes() for file in before} == before


def test_a_map_with_no_spawn_starts_where_the_preview_does(tmp_path):
    ground = made_maps.layer("Ground", made_maps.grid(3, 4, {(1, 3): made_maps.WALL}))
    path = made_maps.write_map(tmp_path, 3, 4, ground)
    export(path)
    engines.preview_jump(path, None)
    x, y = map(int, (tmp_path / "trace.csv").read_text().splitlines()[1].split(",")[1:3])
    level = json.loads((tmp_path / "game/map.json").read_text())
    assert level["foothold"]["spawn"] == {"x": x + 8, "y": y + 16}
