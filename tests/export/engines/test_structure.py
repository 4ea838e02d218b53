"""GameMaker and Defold are not run: their files are read back by their published layout."""

import codecs
import json
import re

import numpy
import pytest
from PIL import Image

import engines
import made_maps
from made_maps import AWKWARD
from programs import cli, needs

ROLES = {"solid": 2, "one_way": 4, "hazard": 16}


def painted(sheet, cells, picture=None):
    """`cells` has the pixel and the tile's number of each cell of 16 pixels."""
    sheet = Image.open(sheet).convert("RGBA")
    picture = picture or Image.new("RGBA", (416, 288))
    for x, y, tile in cells:
        top, left = (16 * n for n in divmod(tile, sheet.width // 16))
        piece = sheet.crop((left, top, left + 16, top + 16))
        picture.paste(piece, (x, y), piece)
    return picture


def covered(picture):
    return numpy.asarray(picture)[..., 3] > 0


def read_yy(path):
    def in_order(pairs):
        keys = [key.upper() for key, _ in pairs]
        assert keys == sorted(set(keys))
        record = dict(pairs)
        if "resourceType" in record:
            assert "$" + record["resourceType"] in record and record["%Name"] == record["name"]
            assert re.fullmatch(r"[A-Za-z_]\w*", record["name"], re.ASCII)
        return record

    return json.loads(path.read_text(), object_pairs_hook=in_order)


def room_cells(layer):
    tiles = layer["tiles"]
    data = numpy.reshape(
        tiles["TileSerialiseData"], (tiles["SerialiseHeight"], tiles["SerialiseWidth"])
    )
    assert data.all()
    for y, x in numpy.argwhere(data != 0x80000000):
        yield 16 * x + layer["x"], 16 * y + layer["y"], data[y, x]


def creation_data(folder):
    code = (folder / "map-code.gml").read_text()
    return json.loads(json.loads(re.fullmatch(r"global\.level = json_parse\((.*)\);\n", code)[1]))


def test_a_gamemaker_room_has_the_picture_collision_and_objects(tmp_path):
    path = made_maps.showcase(tmp_path)
    warnings = cli("export", path, tmp_path / "map.yy").stderr
    room = read_yy(tmp_path / "map.yy")
    layers = {layer["name"]: layer for layer in room["layers"]}
    assert [layer["depth"] for layer in room["layers"]] == list(range(0, 100 * len(layers), 100))
    assert (room["roomSettings"]["Width"], room["roomSettings"]["Height"]) == (416, 288)

    picture, tile_set = None, read_yy(tmp_path / "map-tiles.yy")
    for layer in reversed(room["layers"]):
        if layer["visible"] and "tiles" in layer:
            assert layer["tilesetId"]["name"] == tile_set["name"]
            picture = painted(tmp_path / "map-tiles.png", room_cells(layer), picture)
    engines.assert_same_picture(picture, engines.showcase_picture(path))
    pixels = made_maps.preview_pixels(path, 26, 18)
    for role, bit in ROLES.items():
        found = painted(tmp_path / "map-collision.png", room_cells(layers[f"collision_{role}"]))
        assert (covered(found) == (pixels & bit > 0)).all()

    instances = layers["Extra_Things"]["instances"]
    places = {
        it["objectId"]["name"]: (it["x"], it["y"], it["scaleX"], it["scaleY"]) for it in instances
    }
    assert places == {"obj_spawn": (16, 256, 1, 1), "obj_door": (285, 240, 0.5, 2)}
    assert [it["name"] for it in room["instanceCreationOrder"]] == [it["name"] for it in instances]
    assert (
        "needs an object named obj_door" in warnings
        and "as the sprite spr_ts_map_tiles" in warnings
    )

    physics = creation_data(tmp_path)["physics"]
    speeds = physics["jump_velocity"] - physics["gravity"] * numpy.arange(1, 99)
    assert speeds.cumsum().max() == pytest.approx(engines.preview_jump(path, (56, 256)), abs=0.5)
    assert (physics["run_speed"], physics["coyote_time"]) == (pytest.approx(128 / 60, rel=1e-3), 6)


def test_awkward_text_stays_text_in_gamemaker(tmp_path):
    cli("export", made_maps.awkward(tmp_path), tmp_path / "map.yy")
    names = [layer["name"].lower() for layer in read_yy(tmp_path / "map.yy")["layers"]]
    level = creation_data(tmp_path)
    assert len(set(names)) == len(names)
    assert level["properties"]["note"] == level["layers"][-1]["objects"][0]["name"] == AWKWARD


def read_message(text):
    """Protocol Buffers' text, as a list of values for each field."""
    stack = [{}]
    token = r'\s*(?:(\w+) \{|(\w+): (?:"((?:[^"\\\n]|\\.)*)"|([-\w.]+))|(\}))\s*'
    assert not re.sub(token, "", text)
    for opened, name, string, word, closed in re.findall(token, text):
        if closed:
            stack.pop()
            continue
        value = {} if opened else word or codecs.escape_decode(string.encode())[0].decode()
        stack[-1].setdefault(opened or name, []).append(value)
        stack += [value] if opened else []
    (message,) = stack
    return message


def defold_cells(layer):
    for cell in layer.get("cell", []):
        x, y, tile = (int(cell[key][0]) for key in ("x", "y", "tile"))
        yield 16 * x, 288 - 16 * (y + 1), tile


def test_a_defold_collection_has_the_picture_collision_and_objects(tmp_path):
    path, game = made_maps.showcase(tmp_path), tmp_path / "game"
    game.mkdir()
    (game / "game.project").touch()
    warnings = cli("export", path, f"{game}/levels/", "--format", "defold").stderr
    assert "cells such as 1,5 are in the group “one_way”" in warnings

    def follow(message, field):
        assert message[field][0].startswith("/levels/")
        file = game / message[field][0][1:]
        return file if file.suffix == ".png" else read_message(file.read_text())

    level, *markers = read_message((game / "levels/map-level.collection").read_text())[
        "embedded_instances"
    ]
    parts = read_message(level["data"][0])
    tiles, picture = follow(parts["components"][0], "component"), None
    depths = [float(layer["z"][0]) for layer in tiles["layers"]]
    assert depths == sorted(set(depths)) and depths[-1] < 1
    for layer in tiles["layers"]:
        if layer["is_visible"] == ["1"]:
            picture = painted(
                follow(follow(tiles, "tile_set"), "image"), defold_cells(layer), picture
            )
    engines.assert_same_picture(picture, engines.showcase_picture(path))

    collision = follow(read_message(parts["embedded_components"][0]["data"][0]), "collision_shape")
    source = follow(collision, "tile_set")
    groups = [hull["collision_group"][0] for hull in source["convex_hulls"]]
    cells = [cell for layer in collision["layers"] for cell in defold_cells(layer)]
    pixels = made_maps.preview_pixels(path, 26, 18)
    for role, bit in ROLES.items():
        found = painted(follow(source, "collision"), [c for c in cells if groups[c[2]] == role])
        assert (covered(found) == (pixels & bit > 0)).all()
    # Defold fills each tile out to its hull, so the hook is two boxes and the slope is whole.
    assert [sum(cell[:2] == place for cell in cells) for place in ((16, 48), (16, 16))] == [2, 1]
    spawn = next(marker["position"][0] for marker in markers if marker["id"] == ["spawn"])
    assert (spawn["x"], spawn["y"]) == (["24"], ["24"])


@needs("love")
def test_awkward_text_stays_text_in_defold(tmp_path):
    cli("export", made_maps.awkward(tmp_path), tmp_path / "map.tilemap")
    names = [it["id"][0] for it in read_message((tmp_path / "map.tilemap").read_text())["layers"]]
    assert len(set(names)) == 4 and "日本語" in names[0]
    read_message((tmp_path / "map-level.collection").read_text())
    (level,) = engines.in_love(tmp_path / "love", {"tables": [tmp_path / "map-data.lua"]}).values()
    assert level["properties"]["note"] == level["layers"][-1]["objects"][0]["name"] == AWKWARD
    assert level["physics"]["run_speed"] == pytest.approx(128, rel=1e-3)
