"""Every map of the corpus has the size and the pixels that it has in Tiled 1.8's rasteriser.

These may differ in any map, and are masked where they are:
  outlines  Cairo and Qt smooth the edges of lines differently. What is inside a shape must match.
  text      Pango and Qt choose, place and smooth glyphs differently.
The rasteriser does not read templates, so for it they are first detached, by Tiled.
"""

import shutil

import pytest
from PIL import Image

import outlines
from pictures import both, differences
from programs import CORPUS, needs, needs_corpus, run

pytestmark = [needs_corpus, needs("tmxrasterizer"), needs("tiled")]

MAPS = (CORPUS / "maps.txt").read_text().splitlines() if CORPUS else ["none"]

# Whole objects of another kind that are masked too.
OBJECTS = {
    # Tiled 1.8 draws the whole image for a tile that is a part of one.
    "mapeditor-tiled/examples/forest/forest.tmx": "tile",
}

# Boxes that are masked: left, top, width and height.
BOXES = {
    # Tiles turned by 60 degrees are resampled; Qt takes in four pixels from just outside them.
    "mapeditor-tiled/examples/test_hexagonal_tile_60x60x30.tmx": [
        (x, y + down, 1, 1) for x, y in [(99, 5), (234, 35)] for down in (0, 180)
    ],
    # Tiles from an SVG sheet, which Debian's rasteriser cannot read, and shows as missing.
    "mapeditor-tiled/tests/automapping/inputnot/rules.tmx": [(96, 0, 32, 32), (64, 64, 32, 32)],
    "mapeditor-tiled/tests/automapping/match-type/rules.tmx": [
        (32 * x, 32 * y, 32, 32) for x, y in [(0, 0), (2, 0), (5, 0), (0, 2), (2, 2), (5, 2), (2, 3)]
    ],
}

# Its sheet has grown wider since it was saved, which scrambles the map in Tiled and not here.
# Tiled is given the sheet at its old size.
WIDENED = "mapeditor-rs-tiled/assets/templates/example.tmx"


def with_sheet_as_saved(path, folder):
    shutil.copytree(path.parent, folder / "maps", copy_function=shutil.copyfile)
    Image.open(path.parent.parent / "tilesheet.png").crop((0, 0, 192, 96)).save(
        folder / "tilesheet.png"
    )
    return folder / "maps" / path.name


def reference_for(name, folder):
    path = CORPUS / name
    if name == WIDENED:
        path = with_sheet_as_saved(path, folder)
    if b"template" not in path.read_bytes():
        return path
    run("tiled", "--export-map", "tmx", "--detach-templates", path, folder / "detached.tmx")
    return folder / "detached.tmx"


@pytest.mark.parametrize("name", MAPS)
def test_map_looks_as_in_tiled(name, tmp_path):
    ours, theirs = both(CORPUS / name, tmp_path, reference=reference_for(name, tmp_path))
    wrong = differences(ours, theirs)
    for left, top, width, height in BOXES.get(name, []):
        inside = ((wrong >= (left, top)) & (wrong < (left + width, top + height))).all(axis=1)
        assert inside.any(), "this exception is no longer needed"
        wrong = wrong[~inside]
    if len(wrong):
        kinds = {"outlines", "text", OBJECTS.get(name)}
        masked = outlines.mask(CORPUS / name, tmp_path, ours.shape[1::-1], kinds).load()
        wrong = [(x, y) for x, y in wrong.tolist() if not masked[x, y]]
    assert len(wrong) == 0, f"{len(wrong)} pixels differ, first {wrong[:8]}"
