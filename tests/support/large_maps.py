"""Large, repeatable maps for benchmarks: a full ground layer, and patchy layers over it."""

import base64
import zlib

import numpy
from PIL import Image

TILE = 16
COLUMNS = 16
TILES = COLUMNS * COLUMNS


def write_sheet(path, random):
    """Speckled tiles; those of the second half are discs, so that layers show through."""
    side = TILE * COLUMNS
    colours = random.integers(30, 200, (COLUMNS, COLUMNS, 3)).repeat(TILE, 0).repeat(TILE, 1)
    speckles = random.integers(0, 3, (side // 2, side // 2, 1)).repeat(2, 0).repeat(2, 1) * 20
    y, x = numpy.indices((side, side))
    filled = (y < side // 2) | (numpy.hypot(x % TILE - 7.5, y % TILE - 7.5) < 6.5)
    Image.fromarray(numpy.dstack([colours + speckles, filled * 255]).astype("uint8")).save(path)


def make_cells(width, height, is_ground, random):
    """Patches of a few related tiles, some of them flipped."""
    patch = 12
    shape = (height, width // patch + 1)
    families = random.integers(1, TILES // 2 - 3, shape) + (0 if is_ground else TILES // 2)
    families |= (random.random(shape) < 0.03).astype(int) << 31
    present = random.random(shape) < (1 if is_ground else 0.15)
    cells = families.repeat(patch, 1)[:, :width] + random.integers(0, 4, (height, width))
    return (cells * present.repeat(patch, 1)[:, :width]).astype("<u4")


def data_element(cells, encoding):
    if encoding == "csv":
        rows = ",\n".join(",".join(map(str, row)) for row in cells.tolist())
        return f'<data encoding="csv">\n{rows}\n</data>'
    packed = base64.b64encode(zlib.compress(cells.tobytes())).decode()
    return f'<data encoding="base64" compression="zlib">\n   {packed}\n  </data>'


def object_element(number, width, height, random):
    x, y, gid, worth = random.integers([0, 1, TILES // 2 + 1, 0], [width, height + 1, TILES, 100])
    return (
        f'  <object id="{number}" name="item {number}" gid="{gid}" x="{x * TILE}" y="{y * TILE}"'
        f' width="{TILE}" height="{TILE}">\n   <properties>\n'
        f'    <property name="worth" type="int" value="{worth}"/>\n   </properties>\n  </object>\n'
    )


def write_map(path, width, height, *, layers=4, objects=0, encoding="csv", seed=1):
    random = numpy.random.default_rng(seed)
    sheet = path.with_suffix(".png")
    write_sheet(sheet, random)
    size = f'width="{width}" height="{height}"'
    tile_size = f'tilewidth="{TILE}" tileheight="{TILE}"'
    with path.open("w", encoding="utf-8") as file:
        file.write(
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<map version="1.8" orientation="orthogonal" renderorder="right-down" {size}'
            f' {tile_size} infinite="0" nextlayerid="{layers + 2}" nextobjectid="{objects + 1}">\n'
            f' <tileset firstgid="1" name="sheet" {tile_size} tilecount="{TILES}"'
            f' columns="{COLUMNS}">\n  <image source="{sheet.name}" width="{TILE * COLUMNS}"'
            f' height="{TILE * COLUMNS}"/>\n </tileset>\n'
        )
        for number in range(1, layers + 1):
            data = data_element(make_cells(width, height, number == 1, random), encoding)
            file.write(f' <layer id="{number}" name="Tiles {number}" {size}>\n')
            file.write(f"  {data}\n </layer>\n")
        file.write(f' <objectgroup id="{layers + 1}" name="Items">\n')
        file.writelines(object_element(n + 1, width, height, random) for n in range(objects))
        file.write(" </objectgroup>\n</map>\n")
    return path
