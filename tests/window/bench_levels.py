"""Large maps that can also be played, checked, and painted with a terrain."""

import base64
import math
import zlib

import numpy
from large_maps import TILE, make_cells, object_element, write_sheet
from PIL import Image

STOREY = 10  # rows from one floor to the next
WALL = 16  # the gid whose four corners are the terrain's

CORNERS = "".join(
    f'<wangtile tileid="{n}" wangid="0,{n & 1},0,{n >> 1 & 1},0,{n >> 2 & 1},0,{n >> 3}"/>'
    for n in range(1, 16)
)


def scenery(width, height, is_ground, random):
    """Without the terrain's tiles, so that painting one always shows."""
    cells = make_cells(width, height, is_ground, random)
    cells[(cells > 0) & (cells & 0xFFFF <= WALL)] += WALL
    return cells


def floors(width, height, random):
    """A floor under every storey, with gaps to fall through, but none near the middle."""
    cells = numpy.zeros((height, width), "<u4")
    present = random.random((len(cells[::STOREY]), width // 3 + 1)) > 0.1
    cells[::STOREY] = present.repeat(3, 1)[:, :width] * WALL
    cells[::STOREY, max(0, width // 2 - 48) : width // 2 + 48] = WALL
    return cells


def layer_element(number, name, cells):
    packed = base64.b64encode(zlib.compress(cells.tobytes(), 1)).decode()
    return (
        f' <layer id="{number}" name="{name}" width="{cells.shape[1]}" height="{len(cells)}">\n'
        f'  <data encoding="base64" compression="zlib">{packed}</data>\n </layer>\n'
    )


def tileset_element(sheet, tiles, random):
    write_sheet(sheet, random)
    columns = math.isqrt(tiles)
    side = columns * TILE
    Image.fromarray(numpy.resize(Image.open(sheet), (side, side, 4))).save(sheet)
    return (
        f' <tileset firstgid="1" name="sheet" tilewidth="{TILE}" tileheight="{TILE}"'
        f' tilecount="{columns ** 2}" columns="{columns}">\n'
        f'  <image source="{sheet.name}" width="{side}" height="{side}"/>\n'
        '  <wangsets><wangset name="Rock" type="corner" tile="-1">'
        f'<wangcolor name="Rock" color="#808080" tile="-1" probability="1"/>{CORNERS}'
        "</wangset></wangsets>\n </tileset>\n"
    )


def write_level(folder, width, height, seed, *, layers=4, objects=0, tiles=256, properties=0):
    """The top tile layer is "Walls". The spawn is in the middle, and the exit at the bottom right.
    A level that is already in the folder is used again."""
    path = folder / f"level-{width}x{height}-{layers}-{objects}-{tiles}-{properties}.tmx"
    if path.exists():
        return path
    random = numpy.random.default_rng(seed)
    parts = [
        f'<map version="1.8" orientation="orthogonal" width="{width}" height="{height}"'
        f' tilewidth="{TILE}" tileheight="{TILE}" nextlayerid="{layers + 2}"'
        f' nextobjectid="{objects + 3}">\n <properties>\n',
        *(f'  <property name="p{n}" type="int" value="{n}"/>\n' for n in range(properties)),
        " </properties>\n",
        tileset_element(path.with_suffix(".png"), tiles, random),
        *(
            layer_element(n, f"Tiles {n}", scenery(width, height, n == 1, random))
            for n in range(1, layers)
        ),
        layer_element(layers, "Walls", floors(width, height, random)),
        f' <objectgroup id="{layers + 1}" name="Items">\n',
        *(object_element(n + 3, width, height, random) for n in range(objects)),
    ]
    for number, kind, x, y in (1, "spawn", width // 2, height // 2), (2, "exit", width - 2, height):
        top = ((y - 1) // STOREY * STOREY - 1) * TILE
        parts.append(
            f'  <object id="{number}" type="{kind}" x="{x * TILE}" y="{top}"'
            f' width="{TILE}" height="{TILE}"/>\n'
        )
    path.write_text("".join(parts) + " </objectgroup>\n</map>\n")
    return path
