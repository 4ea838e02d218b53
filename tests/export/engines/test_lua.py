"""The Lua export: against Tiled's own, and in LÖVE through the manual's recipe."""

import base64
import ctypes
import gzip
import os
import re
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy
import pytest
from PIL import Image

import engines
import made_maps
from made_maps import AWKWARD
from programs import CORPUS, SOURCE, cli, needs, needs_corpus, run

pytestmark = needs("love")

# What Tiled has written only since 1.9, and what says who wrote the file.
NEWER = {"class", "tilerendersize", "fillmode", "wangsettype", "foothold"}
IGNORED = {"version", "tiledversion", "encoding", "compression"}

# Where Tiled 1.8 misreads a map or loses something of it: a pattern for the map, and for the place.
TILED_FALLS_SHORT = [
    (".", r".*/repeat[xy]"),  # lost when it embeds tilesets
    ("template", r"/tilesets|.*/gid"),  # it leaves out a tileset that only a template brings
    ("forest", r"/tilesets/0/(tiles/\d+/)?(x|y|(tile)?(width|height))"),  # sub-rectangles
    ("class_property", r".*/empty property"),  # a class with no members
    ("external_tileset_dif_dir/map.json", r".*/tiles/\d+/type"),  # `class` in place of `type`
    ("b64_zstd/map.json", r"/layers/\d+/image"),  # the file is missing, and we say so
    (r"infinite_map.*json", r"/layers/\d+/(width|height)"),  # unused beside chunks
]


def load(folder, *paths):
    tables = engines.in_love(folder / "love", {"tables": paths})
    return [tables[str(path)] for path in paths]


def unpacked(text):
    data = base64.b64decode(text)
    if data[:2] == b"\x1f\x8b":
        data = gzip.decompress(data)
    elif data[:1] == b"\x78":
        data = zlib.decompress(data)
    elif data[:4] == b"\x28\xb5\x2f\xfd":
        room, size = ctypes.create_string_buffer(1 << 20), ctypes.c_size_t
        used = ctypes.CDLL("libzstd.so.1").ZSTD_decompress(
            room, size(len(room)), data, size(len(data))
        )
        data = room.raw[:used]
    return numpy.frombuffer(data, "<u4").tolist()


def differences(ours, theirs, folders, place=""):
    key = place.rpartition("/")[2]
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for name in sorted((theirs.keys() | ours.keys() - NEWER) - IGNORED):
            yield from differences(ours.get(name), theirs.get(name), folders, f"{place}/{name}")
    elif key == "data" and isinstance(theirs, str):
        yield from differences(ours, unpacked(theirs), folders, place)
    elif ours == theirs or (key.startswith("next") and ours == theirs + 1):
        # Some maps give a next id that is in use already.
        return
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        if key == "tiles":
            theirs = sorted(theirs, key=lambda tile: tile["id"])
        for i, pair in enumerate(zip(ours, theirs)):
            yield from differences(*pair, folders, f"{place}/{i}")
    elif key == "image" and ours and theirs:
        files = [folder / name for folder, name in zip(folders, (ours, theirs))]
        if files[0].read_bytes() != files[1].read_bytes() and not same_where_seen(*files):
            yield place, ours, theirs
    elif not isinstance(ours, (int, float)) or ours != pytest.approx(theirs, rel=1e-5):
        yield place, str(ours)[:60], str(theirs)[:60]


def same_where_seen(*files):
    """Our copy of an image has its colour key applied, and that of a drawing is a PNG."""
    if files[1].suffix == ".svg":
        return Image.open(files[0]).getbbox() is not None
    ours, theirs = (numpy.asarray(Image.open(file).convert("RGBA")) for file in files)
    return ours.shape == theirs.shape and (ours == theirs)[ours[..., 3] == 255].all()


@needs_corpus
@needs("tiled")
def test_the_corpus_has_the_data_that_tiled_writes(tmp_path):
    def export(number, path):
        folder = tmp_path / str(number)
        folder.mkdir()
        run("tiled", "--embed-tilesets", "--export-map", "lua", path, folder / "theirs.lua")
        cli("export", path, folder / "ours.lua")
        return [folder / "ours.lua", folder / "theirs.lua"]

    maps = [CORPUS / name for name in (CORPUS / "maps.txt").read_text().splitlines()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        files = sum(pool.map(export, range(len(maps)), maps), [])
    tables = load(tmp_path, *files)
    found = [
        (str(path), place, *values)
        for i, path in enumerate(maps)
        for place, *values in differences(*tables[2 * i : 2 * i + 2], [files[2 * i].parent] * 2)
        if not any(re.search(a, str(path)) and re.fullmatch(b, place) for a, b in TILED_FALLS_SHORT)
    ]
    assert len(maps) > 100 and found == []


@needs("xvfb-run")
def test_love_draws_it_and_a_body_lands_and_jumps(tmp_path):
    path = made_maps.showcase(tmp_path)
    cli("export", path, f"{tmp_path}/game/levels/", "--format", "lua")
    pushes = [(60, 250, 2), (24, 0, 2), (72, 0, 2), (21, 70, -2), (24, 70, 1), (24, 102, -1.5)]
    request = {"level": "levels/map.lua", "size": (0, 0, 416, 288), "pushes": pushes}
    answer = engines.in_love(tmp_path / "game", {**request, "jump": (64, 260)}, window=True)
    engines.assert_same_picture(engines.decoded(answer["picture"]), engines.showcase_picture(path))
    # Box2D keeps bodies about half a pixel apart.
    assert answer["pushes"] == pytest.approx([268, 19, 19, 57, 76, 72], abs=1)
    assert answer["jump"]["floor"] == pytest.approx(272, abs=1)
    assert answer["jump"]["height"] == pytest.approx(engines.preview_jump(path, (56, 256)), abs=0.5)


def test_its_polygons_are_the_previews_collision(tmp_path):
    path = made_maps.showcase(tmp_path)
    cli("export", path, tmp_path / "map.lua")
    extras = load(tmp_path, tmp_path / "map.lua")[0]["foothold"]
    expected = made_maps.preview_pixels(path, 26, 18)
    expected[240:272, 285:293] |= 2  # the door
    y, x = numpy.mgrid[:288, :416] + 0.5
    for role, bit in ("solid", 2), ("one_way", 4), ("hazard", 16):
        found = numpy.zeros((288, 416), bool)
        for shape in (shape for shape in extras["collision"] if shape["role"] == role):
            corners = numpy.reshape(shape["points"], (-1, 2))
            edges = zip(corners, numpy.roll(corners, -1, 0) - corners)
            found |= numpy.all([dx * (y - b) >= dy * (x - a) for (a, b), (dx, dy) in edges], 0)
            assert len(corners) <= 8
        made_maps.assert_same_area(found, expected & bit)
    assert extras["roles"][-2:] == [{"object": 4, "role": "spawn"}, {"object": 5, "role": "door"}]


def test_awkward_text_stays_text_and_very_many_objects_load(tmp_path):
    cli("export", made_maps.awkward(tmp_path), tmp_path / "awkward.lua")
    things = "".join(f'<object id="{i}" x="{i}" y="0"/>' for i in range(1, 70001))
    crowd = made_maps.write_map(tmp_path, 1, 1, f"<objectgroup>{things}</objectgroup>")
    cli("export", crowd, tmp_path / "crowd.lua")
    table = (tmp_path / "crowd.lua").read_text()
    (tmp_path / "ids.lua").write_text(
        f"local objects = (function() {table} end)().layers[1].objects"
        " local ids = {} for i = 1, #objects do ids[i] = objects[i].id end return ids"
    )
    level, ids = load(tmp_path, tmp_path / "awkward.lua", tmp_path / "ids.lua")
    values, thing = level["properties"], level["layers"][-1]["objects"][0]
    assert (values["note"], values[AWKWARD], values["hp"], values["on"]) == (AWKWARD, "x", -7, True)
    assert level["layers"][0]["name"] == thing["name"] == thing["type"] == AWKWARD
    assert ids == list(range(1, 70001))


@needs("love")
@needs("xvfb-run")
def test_a_room_has_its_walls_and_its_objects_their_alignment(tmp_path):
    thing = f'<object id="1" gid="{made_maps.PLAIN}" x="20" y="8" width="16" height="16"/>'
    path = made_maps.write_map(tmp_path, 2, 2, f"<objectgroup>{thing}</objectgroup>")
    path.write_text(path.read_text().replace('name="sheet"', 'name="sheet" objectalignment="top"'))
    cli("export", path, f"{tmp_path}/game/", "--format", "lua", "--set", "movement=topdown")
    request = {"level": "map.lua", "size": (0, 0, 32, 32), "jump": (8, 8)}
    request["pushes"] = [(8, 8, 2), (8, 8, -2)]
    answer = engines.in_love(tmp_path / "game", request, window=True)
    assert answer["pushes"] == pytest.approx([28, 4], abs=0.6)
    engines.assert_same_picture(engines.decoded(answer["picture"]), made_maps.rendered(path))


@needs("xvfb-run")
def test_the_manuals_game_shows_a_hero_who_runs_and_jumps(tmp_path):
    (tmp_path / "levels").mkdir()
    cli("export", SOURCE / "data/starter/platformer.tmx", tmp_path / "levels/cave.lua")
    [game] = re.findall(r"```lua\n(.*?)```", (SOURCE / "docs/exports.md").read_text(), re.S)
    (tmp_path / "manual.lua").write_text(game)
    pictures = engines.in_love(tmp_path, {"game": "manual"}, window=True)
    still, ran, jumped = (engines.decoded(text) for text in pictures["frames"])

    def hero(picture):
        """The row and column of the one plain white box of the body's size."""
        white = (picture == 255).all(axis=2)
        boxes = numpy.lib.stride_tricks.sliding_window_view(white, (13, 11)).all(axis=(2, 3))
        return numpy.argwhere(boxes).mean(axis=0)

    assert hero(ran) - hero(still) == pytest.approx([0, 64], abs=2)
    assert hero(jumped) - hero(ran) == pytest.approx([-52, 0], abs=3)
