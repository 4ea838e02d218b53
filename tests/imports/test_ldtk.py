"""LDtk levels, judged by how Tiled draws the TMX that they become and by how they play."""

import json
import xml.etree.ElementTree as ElementTree

import numpy
import pytest
from PIL import Image

from ldtk_projects import draw_tiles, entity, field, layer, level, tile, tileset, write
from programs import CORPUS, SANITIZED, cli, needs, needs_corpus
from tiled_data import drawn_by_tiled

needs_tiled = needs("tmxrasterizer")
SAMPLES = sorted(CORPUS.rglob("*.ldtk")) if CORPUS else []
VALUES = [
    {"value": 1, "identifier": "dirt", "color": "#804000"},
    {"value": 5, "identifier": "Water", "color": "#0000ff"},
    {"value": 2, "identifier": "spikes", "color": "#ff0000"},
]


def imported(path, folder, *options):
    cli("export", path, folder / "level.tmx", *options)
    return ElementTree.parse(folder / "level.tmx").getroot()


def least_offset(group, axis):
    own = float(group.get("offset" + axis, 0))
    inner = [
        least_offset(each, axis)
        for each in group
        if each.tag in ("group", "layer", "objectgroup", "imagelayer")
    ]
    return own + min(inner, default=0)


def drawn(path, folder, size, *options, hiding=()):
    """The level's own area; Tiled widens its picture for layers with offsets."""
    root = imported(path, folder, *options)
    hidden = [word for name in hiding for word in ("--hide-layer", name)]
    picture = drawn_by_tiled(folder / "level.tmx", folder / "level.png", *hidden)
    x, y = (int(-min(least_offset(root, axis), 0)) for axis in "xy")
    return picture[y:, x:][: size[1], : size[0]]


def assert_alike(picture, wanted, within=0):
    both = [
        each[..., :3] * each[..., 3:] / 255 for each in (picture, numpy.asarray(wanted).astype(int))
    ]
    assert numpy.abs(both[0] - both[1]).max() <= within


@needs_corpus
@needs_tiled
@pytest.mark.parametrize("path", SAMPLES, ids=[path.stem for path in SAMPLES])
def test_the_samples_look_as_ldtk_draws_them(path, tmp_path):
    levels = json.loads(path.read_text())["levels"]
    for index, each in list(enumerate(levels))[: 1 if SANITIZED else 4]:
        wanted = draw_tiles(path, index)
        entities = [
            one["__identifier"] for one in each["layerInstances"] if one["__type"] == "Entities"
        ]
        picture = drawn(path, tmp_path, wanted.size, "--level", index + 1, hiding=entities)
        assert_alike(picture, wanted, within=4)
        objects = ElementTree.parse(tmp_path / "level.tmx").findall(".//object[@type]")
        assert len(objects) == sum(len(one["entityInstances"]) for one in each["layerInstances"])


def scattered(count, side, step, alphas=(1,)):
    random = numpy.random.default_rng(count)
    return [
        tile(
            *(int(random.integers(0, (limit - side) // step + 1)) * step for limit in (48, 32)),
            *(int(random.integers(0, 32 // side)) * side for _ in "uv"),
            flips=int(random.integers(0, 4)),
            alpha=float(random.choice(alphas)),
        )
        for _ in range(count)
    ]


@needs_tiled
@pytest.mark.parametrize(
    "side, tiles",
    [
        pytest.param(8, scattered(60, 8, 8, (1, 0.5)), id="stacked and faded"),
        pytest.param(8, scattered(30, 8, 4) + [tile(-3, 27, 0, 0)], id="off the grid"),
        pytest.param(8, scattered(200, 8, 1), id="too scattered for layers"),
        pytest.param(4, scattered(150, 4, 4), id="finer"),
        pytest.param(16, scattered(9, 16, 16), id="coarser"),
        pytest.param(8, [tile(8, 8, 32, 8, 1)], id="cut off by the edge of the sheet"),
    ],
)
def test_tiles_keep_their_places_and_order(side, tiles, tmp_path):
    art = layer("Tiles", "Art", side, __tilesetDefUid=2, gridTiles=tiles, __pxTotalOffsetX=3)
    under = layer(
        "AutoLayer", "Under", __tilesetDefUid=1, autoLayerTiles=scattered(9, 8, 8), __opacity=0.5
    )
    path = write(tmp_path, [level(art, under)], [tileset(), tileset(2, side)])
    assert_alike(drawn(path, tmp_path, (48, 32)), draw_tiles(path, 0), within=3)


@needs_tiled
def test_spacing_padding_and_tags(tmp_path):
    tags = [{"enumValueId": "Solid", "tileIds": [5]}]
    spaced = tileset(
        spacing=2, padding=1, enumTags=tags, customData=[{"tileId": 5, "data": "a\nb"}]
    )
    path = write(
        tmp_path,
        [level(layer("Tiles", "Art", __tilesetDefUid=1, gridTiles=[tile(0, 0, 11, 11)]))],
        [spaced],
    )
    assert_alike(drawn(path, tmp_path, (48, 32)), draw_tiles(path, 0))
    [tagged] = imported(path, tmp_path).findall("tileset/tile")
    assert tagged.get("id") == "4"
    assert [each.get("value", each.text) for each in tagged.iter("property")] == ["true", "a\nb"]


@needs_tiled
@pytest.mark.parametrize(
    "mode, size, columns, rows",
    [
        ("Stretch", (16, 8), numpy.arange(16) // 2, range(8)),
        ("Repeat", (20, 8), numpy.arange(20) % 8, range(8)),
        ("FitInside", (16, 8), [None] * 8 + [*range(8)], range(8)),
        ("Cover", (16, 8), numpy.arange(16) // 2, 4 + numpy.arange(8) // 2),
        ("FullSizeCropped", (4, 8), range(4, 8), range(8)),
        ("FullSizeUncropped", (4, 4), range(8), range(8)),
        ("NineSlice", (13, 8), [0, 1, 2, 3, 4, 5, 6, 2, 3, 4, 5, 6, 7], range(8)),
    ],
)
def test_an_entity_shows_its_tile_and_keeps_its_box(mode, size, columns, rows, tmp_path):
    part = {"tilesetUid": 1, "x": 8, "y": 16, "w": 8, "h": 8}
    things = [entity("Thing", 24, 16, *size, __tile=part, __pivot=[1, 1])]
    kinds = [{"uid": 20, "tileRenderMode": mode, "nineSliceBorders": [1, 1, 1, 2]}]
    path = write(
        tmp_path, [level(layer("Entities", "Things", entityInstances=things))], entities=kinds
    )
    sheet = numpy.asarray(Image.open(tmp_path / "art/sheet.png"))
    wanted = numpy.zeros((32, 48, 4), int)
    for x, column in enumerate(columns, 24 - len(columns)):
        if column is not None:
            wanted[16 - len(rows) : 16, x] = sheet[16 + numpy.array(rows), 8 + column]
    root = imported(path, tmp_path)
    thing = root.find(".//object[@type='Thing']")
    assert (int(thing.get("width")), int(thing.get("height"))) == size
    if mode == "FullSizeUncropped":
        root.find("objectgroup").remove(thing)
        ElementTree.ElementTree(root).write(tmp_path / "level.tmx")
    assert_alike(drawn_by_tiled(tmp_path / "level.tmx", tmp_path / "level.png"), wanted)


@needs_tiled
def test_a_background_is_cropped_and_scaled(tmp_path):
    placing = {"cropRect": [6, 8, 24, 16], "scale": [2, 2], "topLeftPx": [0, 0]}
    path = write(
        tmp_path,
        [level(bgRelPath="art/sheet.png", bgPos="Cover", __bgPos=placing, __bgColor="#40465B")],
    )
    wanted = (
        Image.open(tmp_path / "art/sheet.png").crop((6, 8, 30, 24)).resize((48, 32), Image.NEAREST)
    )
    assert_alike(drawn(path, tmp_path, (48, 32)), wanted)
    assert imported(path, tmp_path).get("backgroundcolor") == "#40465b"


@pytest.mark.parametrize("scaling", [False, True])
def test_parallax_is_about_the_centre(scaling, tmp_path):
    far = {"uid": 10, "parallaxFactorX": 0.5, "parallaxFactorY": 0.25, "parallaxScaling": scaling}
    art = layer("Tiles", "Far", __tilesetDefUid=1, gridTiles=[tile(8, 8, 0, 0)], visible=False)
    root = imported(write(tmp_path, [level(art)], layers=[far]), tmp_path)
    found = root.find("*[@name='Far']")
    assert [root.get("parallaxorigin" + axis) for axis in "xy"] == ["-24", "-16"]
    assert [found.get(key) for key in ("parallaxx", "parallaxy", "visible")] == ["0.5", "0.75", "0"]
    if scaling:
        assert [found.get("offsetx"), found[0].get("x"), found[0].get("width")] == ["12", "4", "4"]
    else:
        assert found.tag == "layer"


def test_fields_become_properties(tmp_path):
    fields = [
        field("life", "Int", 3),
        field("speed", "Float", 0.1),
        field("angry", "Bool", True),
        field("say", "Multilines", '<a>\n"b"'),
        field("tint", "Color", "#FF8000"),
        field("sound", "FilePath", "art/a.ogg"),
        field("loot", "LocalEnum.Item", "Key"),
        field("unset", "String", None),
        field("path", "Array<Point>", [{"cx": 1, "cy": 2}]),
        field("icon", "Tile", {"tilesetUid": 1, "x": 0, "y": 8, "w": 8, "h": 8}),
        field("opens", "EntityRef", {"entityIid": "door"}),
        field("leads", "EntityRef", {"entityIid": "far", "levelIid": "cave"}),
    ]
    things = [
        entity("Button", 0, 0, iid="button", fieldInstances=fields),
        entity("Door", 8, 0, iid="door"),
    ]
    first = level(
        layer("Entities", "Things", entityInstances=things),
        fieldInstances=[field("music", "String", "calm")],
    )
    (tmp_path / "out").mkdir()
    cli("export", write(tmp_path, [first]), tmp_path / "out/level.tmj")
    data = json.loads((tmp_path / "out/level.tmj").read_text())
    button, door = data["layers"][0]["objects"]
    assert {each["name"]: (each["type"], each["value"]) for each in button["properties"]} == {
        "life": ("int", 3),
        "speed": ("float", 0.1),
        "angry": ("bool", True),
        "say": ("string", '<a>\n"b"'),
        "tint": ("color", "#ffff8000"),
        "sound": ("file", "../art/a.ogg"),
        "loot": ("string", "Key"),
        "path": ("list", [{"type": "class", "propertytype": "Point", "value": {"cx": 1, "cy": 2}}]),
        "icon": ("class", {"image": "../art/sheet.png", "x": 0, "y": 8, "w": 8, "h": 8}),
        "opens": ("object", door["id"]),
        "leads": ("class", {"entityIid": "far", "levelIid": "cave"}),
        "ldtk.iid": ("string", "button"),
    }
    assert {each["name"]: each["value"] for each in data["properties"]} == {
        "music": "calm",
        "title": "First",
    }


def test_worlds_and_levels_in_their_own_files(tmp_path):
    (tmp_path / "far.ldtkl").write_text("\ufeff" + json.dumps(level(identifier="Far", pxWid=80)))
    far = {"identifier": "Far", "layerInstances": None, "externalRelPath": "far.ldtkl"}
    worlds = [{"identifier": "Up", "levels": [level()]}, {"identifier": "Down", "levels": [far]}]
    path = write(tmp_path, [], worlds=worlds)
    assert imported(path, tmp_path, "--level", 2).get("width") == "5"
    assert imported(path.rename(tmp_path / "game.json"), tmp_path).get("width") == "3"
    path = tmp_path / "game.json"
    assert "choose one from 1 to 2" in cli("info", path, "--level", 3, status=2).stderr
    (tmp_path / "far.ldtkl").unlink()
    assert "far.ldtkl" in cli("info", path, "--level", 2, status=2).stderr


def trace(path, folder, inputs):
    (folder / "inputs").write_text(inputs)
    cli("play", path, "--inputs", folder / "inputs", "--trace", folder / "trace.csv")
    return [line.split(",") for line in (folder / "trace.csv").read_text().splitlines()[1:]]


@pytest.mark.parametrize("grid, floor", [(8, 24), (16, 16), (4, 28)])
def test_values_collide_by_their_names_and_then_the_layers(grid, floor, tmp_path):
    across, down = 48 // grid, 32 // grid
    cells = [5] * (across * (down - 1)) + [1] * (across * 2 // 3) + [2] * (across // 3)
    art = [tile(0, 8, 0, 0)] if grid == 8 else []
    walls = layer(
        "IntGrid", "Collisions", grid, intGridCsv=cells, __tilesetDefUid=1, autoLayerTiles=art
    )
    empty = layer("IntGrid", "Notes", intGridCsv=[0] * 24)
    player = layer("Entities", "Things", entityInstances=[entity("Player", 0, 0)])
    path = write(
        tmp_path, [level(player, empty, walls)], layers=[{"uid": 10, "intGridValues": VALUES}]
    )
    rows = trace(path, tmp_path, "40 -\n60 right\n")
    assert rows[40][1:3] == ["0", str(floor - 8)]
    assert any("die" in row[3] for row in rows[40:])


@needs_corpus
def test_the_platformer_sample_plays_at_once(tmp_path):
    [path] = [each for each in SAMPLES if "platformer" in each.name]
    rows = trace(path, tmp_path, "60 -\n1 jump\n60 -\n")
    assert rows[60][1:3] == rows[-1][1:3] == ["176", "192"]
    assert rows[61][3] == "jump"


@pytest.mark.parametrize(
    "broken, marker, cause",
    [
        (level(pxWid=10**12), '"pxWid": 1000', "“pxWid” is 1000000000000"),
        (level(layer("Tiles", "A", __gridSize=0)), '"__gridSize"', "“__gridSize” is 0"),
        (level(layer("Sprites", "A")), '"Sprites"', "a layer's “__type”"),
        (level(layer("IntGrid", "A", intGridCsv=[0])), '"intGridCsv"', "should have 6 × 4 values"),
        (
            level(layer("IntGrid", "A", intGridCsv=[77] * 24)),
            " 77",
            "not one that its layer defines",
        ),
        (
            level(layer("Tiles", "A", __tilesetDefUid=1, gridTiles=[{"px": "far"}])),
            '"far"',
            "“px” has a string",
        ),
        (
            level(
                layer(
                    "Tiles", "A", __tilesetDefUid=1, gridTiles=[{"px": [0, 0], "src": [0, 99999]}]
                )
            ),
            '{\n       "px"',
            "outside its tileset",
        ),
    ],
)
def test_a_damaged_project_is_refused_with_its_line(broken, marker, cause, tmp_path):
    path = write(tmp_path, [broken])
    line = path.read_text().split(marker)[0].count("\n") + 1
    message = cli(
        "export", path, tmp_path / "level.tmx", status=2, env={"LC_ALL": "C.UTF-8"}
    ).stderr
    assert f"game.ldtk:{line}: " in message and cause in message
    assert not (tmp_path / "level.tmx").exists()


@pytest.mark.parametrize("name, falls", [("game.ldtk", True), ("My_TopDown.ldtk", False)])
def test_a_project_named_top_down_has_no_gravity(name, falls, tmp_path):
    player = layer("Entities", "Things", entityInstances=[entity("Player", 0, 0)])
    path = write(tmp_path, [level(player)]).rename(tmp_path / name)
    assert (trace(path, tmp_path, "10 -\n")[-1][2] != "0") == falls
