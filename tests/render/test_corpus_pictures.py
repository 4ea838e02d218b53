"""Every map of the corpus has the size and the pixels that it has in Tiled 1.8's rasteriser.

These may differ in any map, and are masked where they are:
  outlines  Cairo and Qt smooth the edges of lines differently. What is inside a shape must match.
  text      Pango and Qt choose, place and smooth glyphs differently.
The rasteriser does not read templates, so for it they are first detached, by Tiled. Qt and librsvg
draw the outlines in an SVG differently, so it is given such a sheet as librsvg draws it.
"""

import os
import re

import pytest

import outlines
from pictures import both, differences
from programs import CORPUS, needs, needs_corpus, run

RSVG_CONVERT = os.environ.get("RSVG_CONVERT", "rsvg-convert")

pytestmark = [needs_corpus, needs("tmxrasterizer"), needs("tiled"), needs(RSVG_CONVERT)]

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
    # Tiles turned by 60 degrees are resampled; Qt takes in four pixels from just outside them.
    "mapeditor-tiled/examples/test_hexagonal_tile_60x60x30.tmx": [
        (x, y + down, 1, 1) for x, y in [(99, 5), (234, 35)] for down in (0, 180)
    ],
}


SVG_MAPS = [
    f"mapeditor-tiled/tests/automapping/{name}/rules.tmx" for name in ("inputnot", "match-type")
]


def with_sheet_as_png(path, folder):
    out = folder / "embedded.tmx"
    run("tiled", "--export-map", "tmx", "--embed-tilesets", path, out)
    [sheet] = re.findall(r'source="([^"]*\.svg)"', out.read_text())
    run(RSVG_CONVERT, "--output", folder / "sheet.png", folder / sheet)
    out.write_text(out.read_text().replace(sheet, "sheet.png"))
    return out


def reference_for(name, folder):
    path = (CORPUS / name).with_suffix(".tmx") if name == TWIN else CORPUS / name
    if name in SVG_MAPS:
        return with_sheet_as_png(path, folder)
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
