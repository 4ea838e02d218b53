"""Seeded maps that combine features as few real ones do, against Tiled 1.8's rasteriser."""

import os
from random import Random

import numpy
import pytest
from PIL import Image

from pictures import both, differences
from programs import needs

pytestmark = needs("tmxrasterizer")

SEEDS = range(int(os.environ.get("FOOTHOLD_SEEDS", 1)))
GRIDS = {
    "orthogonal": 'orientation="orthogonal"',
    "isometric": 'orientation="isometric"',
    "staggered rows": 'orientation="staggered" staggeraxis="y"',
    "staggered columns": 'orientation="staggered" staggeraxis="x"',
    "hexagonal rows": 'orientation="hexagonal" staggeraxis="y" hexsidelength="4"',
    "hexagonal columns": 'orientation="hexagonal" staggeraxis="x" hexsidelength="6"',
}
ALIGNMENTS = ["unspecified", "topleft", "top", "right", "center", "bottomright"]
WIDTH, HEIGHT = 7, 6


def write_image(path, width, height, random):
    """Noise that is opaque, clear, half clear or the colour key, so that any slip shows."""
    noise = numpy.random.default_rng(random.getrandbits(32))
    pixels = noise.integers(0, 256, (height, width, 4), dtype="uint8")
    pixels[..., 3] = noise.choice([255, 255, 255, 0, 160], (height, width))
    pixels[noise.random((height, width)) < 0.1] = (255, 0, 255, 255)
    Image.fromarray(pixels).save(path)


def tilesets(folder, random):
    width, height = random.choice([(16, 8), (16, 16), (12, 22), (20, 14)])
    write_image(folder / "sheet.png", 3 * width + 6, 2 * height + 4, random)
    write_image(folder / "tree.png", 30, 44, random)
    write_image(folder / "coin.png", 6, 8, random)
    return f"""
     <tileset firstgid="1" name="sheet" tilewidth="{width}" tileheight="{height}" margin="1"
      spacing="2" objectalignment="{random.choice(ALIGNMENTS)}">
      <tileoffset x="{random.randint(-5, 5)}" y="{random.randint(-5, 5)}"/>
      <image source="sheet.png" trans="ff00ff"/>
      <tile id="0"><animation><frame tileid="3" duration="90"/><frame tileid="1" duration="90"/>
      </animation></tile>
     </tileset>
     <tileset firstgid="7" name="things" tilewidth="30" tileheight="44">
      <tile id="0"><image source="tree.png"/></tile><tile id="4"><image source="coin.png"/></tile>
     </tileset>"""


def look(random, steps=4):
    choices = [
        f'opacity="{random.choice([0.15, 0.5, 0.83])}"',
        f'offsetx="{random.randint(-40, 40) / steps}" offsety="{random.randint(-40, 40) / steps}"',
        f'tintcolor="#{random.getrandbits(24):06x}"',
    ]
    return " ".join(choice for choice in choices if random.random() < 0.35)


def gid(random, flags):
    return random.choice([1, 2, 3, 4, 5, 6, 7, 11]) | random.choice(flags) << 29


def tile_layer(random, flags, infinite):
    cells = ",".join(
        str(gid(random, flags) if random.random() < 0.5 else 0) for _ in range(WIDTH * HEIGHT)
    )
    size = f'width="{WIDTH}" height="{HEIGHT}"'
    if infinite:
        cells = f'<chunk x="{infinite[0]}" y="{infinite[1]}" {size}>{cells}</chunk>'
    return f'<layer {size} {look(random)}><data encoding="csv">{cells}</data></layer>'


def object_layer(random):
    """None is at exactly half a pixel, where Qt rounds turned pictures its own way."""
    objects = "".join(
        f'<object gid="{random.choice([2, 3, 7, 11]) | random.randrange(4) << 30}" '
        f'x="{random.randrange(300) / 3 + 0.01}" y="{random.randrange(10) * 8 + 0.01}" '
        f'rotation="{random.choice([0, 0, 90, 180, -90])}" '
        + random.choice(["", "", 'width="24" height="40"'])
        + "/>"
        for _ in range(8)
    )
    order = random.choice(["index", "topdown"])
    return f'<objectgroup draworder="{order}" {look(random)}>{objects}</objectgroup>'


def write_map(folder, grid, infinite, random):
    # Turns by 60 degrees are resampled.
    flags = [0, 2, 4, 6] if "hexagonal" in grid else range(8)
    if infinite:
        # Elsewhere, the rasteriser cuts off isometric maps.
        infinite = (2, 3) if grid == "isometric" else (random.randint(-20, 20), -3)
    # At exactly half a pixel, the rasteriser shows an image layer's last column again at its left.
    backdrop = look(random, steps=5)
    order = random.choice(["right-down", "right-up", "left-down", "left-up"])
    (folder / "map.tmx").write_text(
        f"""<map {GRIDS[grid]} staggerindex="{random.choice(["odd", "even"])}"
         renderorder="{order}" width="{WIDTH}" height="{16 if infinite else HEIGHT}"
         tilewidth="16" tileheight="{random.choice([8, 16])}" infinite="{int(bool(infinite))}">
         {tilesets(folder, random)}
         <imagelayer repeatx="{random.randrange(2)}" repeaty="{random.randrange(2)}" {backdrop}>
          <image source="tree.png" trans="ff00ff"/>
         </imagelayer>
         {tile_layer(random, flags, infinite)}
         <group {look(random)}>{tile_layer(random, flags, infinite)}{object_layer(random)}</group>
         <group visible="0" offsetx="-12">{tile_layer(random, flags, infinite)}</group>
        </map>"""
    )
    return folder / "map.tmx"


def assert_alike(path, *options):
    wrong = differences(*both(path, path.parent, *options))
    assert len(wrong) == 0, f"{len(wrong)} pixels differ, first {wrong[:8].tolist()}"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("infinite", [False, True], ids=["finite", "infinite"])
@pytest.mark.parametrize("grid", GRIDS)
def test_map_looks_as_in_tiled(grid, infinite, seed, tmp_path):
    path = write_map(tmp_path, grid, infinite, Random(f"{grid} {infinite} {seed}"))
    assert_alike(path)


@pytest.mark.parametrize("scale", ["0.25", "0.5", "2", "3"])
def test_scaled_map_looks_as_in_tiled(scale, tmp_path):
    path = write_map(tmp_path, "orthogonal", False, Random(scale))
    assert_alike(path, "--scale", scale)


def write_plain_map(folder, grid, body, tile=(16, 8), drop=0):
    write_image(folder / "sheet.png", 2 * tile[0], tile[1], Random(1))
    (folder / "map.tmx").write_text(
        f"""<map {grid}><tileset firstgid="1" tilewidth="{tile[0]}" tileheight="{tile[1]}">
         <tileoffset x="0" y="{drop}"/><image source="sheet.png"/></tileset>{body}</map>"""
    )
    return folder / "map.tmx"


def four_cells(attributes=""):
    return f'<layer width="2" height="2" {attributes}><data encoding="csv">1,2,2,1</data></layer>'


@pytest.mark.parametrize("width, height", [(16, 9), (15, 8), (33, 17)])
@pytest.mark.parametrize("rows, taller, drop", [(2, 0, 0), (2, 13, 5), (40, 3, -3)])
def test_isometric_cells_with_an_odd_side(width, height, rows, taller, drop, tmp_path):
    grid = (
        f'{GRIDS["isometric"]} width="2" height="{rows}" tilewidth="{width}" tileheight="{height}"'
    )
    assert_alike(write_plain_map(tmp_path, grid, four_cells(), (width, height + taller), drop))


@pytest.mark.parametrize("grid", ["orthogonal", "isometric"])
def test_an_old_layers_place_makes_no_room(grid, tmp_path):
    grid = f'{GRIDS[grid]} width="4" height="4" tilewidth="16" tileheight="8"'
    assert_alike(write_plain_map(tmp_path, grid, four_cells('x="3" y="-1"')))


def test_an_infinite_isometric_map_that_fits_only_in_its_margin(tmp_path):
    grid = f'{GRIDS["isometric"]} infinite="1" width="2" height="40" tilewidth="16" tileheight="8"'
    chunk = '<chunk x="0" y="0" width="2" height="2">1,2,2,1</chunk>'
    body = f'<layer><data encoding="csv">{chunk}</data></layer><imagelayer offsetx="200"/>'
    assert_alike(write_plain_map(tmp_path, grid, body))


@pytest.mark.parametrize("shape", ["", "<ellipse/>"])
@pytest.mark.parametrize("count", [1, 40])
def test_faint_fills_add_up_as_in_tiled(shape, count, tmp_path):
    grid = f'{GRIDS["orthogonal"]} width="2" height="2" tilewidth="16" tileheight="16"'
    objects = f'<object x="-40" y="-40" width="120" height="120">{shape}</object>' * count
    body = f'{four_cells()}<objectgroup color="#55a510" opacity="0.7">{objects}</objectgroup>'
    assert_alike(write_plain_map(tmp_path, grid, body))
