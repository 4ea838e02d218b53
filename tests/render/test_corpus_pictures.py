"""Every map of the corpus has the size and the pixels that it has in Tiled 1.8's rasteriser.

These may differ in any map, and are masked where they are:
  outlines  Cairo and Qt smooth the edges of lines differently. What is inside a shape must match.
  text      Pango and Qt choose, place and smooth glyphs differently.
The rasteriser does not read templates, so for it they are first detached, by Tiled.
"""

import pytest

import outlines
from pictures import both, differences
from programs import CORPUS, needs, needs_corpus, run

pytestmark = [needs_corpus, needs("tmxrasterizer"), needs("tiled")]

MAPS = (CORPUS / "maps.txt").read_text().splitlines() if CORPUS else ["none"]

# A kind of tile object, and how many pixels may differ inside those objects.
OBJECTS = {
    # Turned objects are resampled, and Qt rounds some positions in them the other way.
    "baylej-tmx/examples/data/objecttemplates.tmx": ("turned", 60),
    "mapeditor-tiled/examples/sticker-knight/map/sandbox.tmx": ("turned", 9),
    # Tiled 1.8 draws the whole image for a tile that is a part of one.
    "mapeditor-tiled/examples/forest/forest.tmx": ("tile", 640 * 256),
}

# Tiled 1.8 reads the repeating of image layers from TMX only, so it is given the same map as TMX.
TWIN = "pythonarcade-pytiled_parser/tests/test_data/layer_tests/all_layer_types/map.json"

# Boxes that are masked: left, top, width and height.
BOXES = {
    # The faint fills of shapes that lie on each other here are rounded 3 apart.
    "divVerent-aaaaxy/assets/maps/level.tmx": [(2036, 4706, 57, 76)],
    # Tiles turned by 60 degrees are resampled; Qt takes in four pixels from just outside them.
    "mapeditor-tiled/examples/test_hexagonal_tile_60x60x30.tmx": [
        (x, y + down, 1, 1) for x, y in [(99, 5), (234, 35)] for down in (0, 180)
    ],
    # Tiles from an SVG sheet, which Debian's rasteriser cannot read, and shows as missing.
    "mapeditor-tiled/tests/automapping/inputnot/rules.tmx": [(96, 0, 32, 32), (64, 64, 32, 32)],
    "mapeditor-tiled/tests/automapping/match-type/rules.tmx": [
        (32 * x, 32 * y, 32, 32)
        for x, y in [(0, 0), (2, 0), (5, 0), (0, 2), (2, 2), (5, 2), (2, 3)]
    ],
}


def reference_for(name, folder):
    path = (CORPUS / name).with_suffix(".tmx") if name == TWIN else CORPUS / name
    if b"template" not in path.read_bytes():
        return path
    run("tiled", "--export-map", "tmx", "--detach-templates", path, folder / "detached.tmx")
    return folder / "detached.tmx"


def outside_of(kinds, pixels, path, picture, folder):
    if not pixels:
        return []
    masked = outlines.mask(path, folder, picture.shape[1::-1], kinds).load()
    return [(x, y) for x, y in pixels if not masked[x, y]]


@pytest.mark.parametrize("name", MAPS)
def test_map_looks_as_in_tiled(name, tmp_path):
    ours, theirs = both(CORPUS / name, tmp_path, reference=reference_for(name, tmp_path))
    wrong = differences(ours, theirs)
    for left, top, width, height in BOXES.get(name, []):
        inside = ((wrong >= (left, top)) & (wrong < (left + width, top + height))).all(axis=1)
        assert inside.any(), "this exception is no longer needed"
        wrong = wrong[~inside]
    wrong = outside_of({"outlines", "text"}, wrong.tolist(), CORPUS / name, ours, tmp_path)
    if name in OBJECTS:
        kind, most = OBJECTS[name]
        assert 0 < len(wrong) <= most
        wrong = outside_of({kind}, wrong, CORPUS / name, ours, tmp_path)
    assert len(wrong) == 0, f"{len(wrong)} pixels differ, first {wrong[:8]}"
