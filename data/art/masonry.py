"""Stone walls, floors, and the dim surfaces that stand behind a side view."""

import blob
from palette import CLEAR, INK
from picture import SIDES, TILE, Picture, flat, grid, paint

FACE_HEIGHT = 7
VERGES = ("n", "e", "s", "w", "ne", "es", "sw", "nw")

FACE = grid(
    """
    5555555555555555 3334453333445333 4444454444445444 5555555555555555
    4533344453334444 4544444454444444 kkkkkkkkkkkkkkkk
    """
)

COPING = grid(
    """
    1122222311122223 2222222312222223 2222222322222223 2222222322222223
    2222222322222223 2222222322222223 2222223322222233 3333333333333333
    2223111222231122 2223122222232222 2223222222232222 2223222222232222
    2223222222232222 2223222222232222 2233222222332222 3333333333333333
    """
)

CAVE = grid(
    """
    XxxxxxXXXxxxxXXX xxxxxxxXxxxxxxXX xxxxxxxXxxxxxxxX xxxxxxXXXxxxxxxX
    XxxxxXXXXXxxxxXX XXXXXXxxxXXXXXXX xxXXxxxxxxxXXxxx xxxXxxxxxxxXxxxx
    xxxXxxxxxxxXxxxx xxXXXxxxxxXXXxxx XXXXXXXXXXXXXXXX XXxxxxXXXXxxxxXX
    XxxxxxxXXxxxxxxX XxxxxxxXXxxxxxxX XXxxxxXXXXXxxxXX XXXXXXXXXXXXXXXX
    """
)


def wall(mask: int) -> Picture:
    """A wall seen from above and a little from the south, where it shows its face."""
    solid = blob.region(mask, 1)

    def on_top(x: int, y: int) -> bool:
        return solid(x, y) and solid(x, y + FACE_HEIGHT)

    def pixel(x: int, y: int) -> str:
        if not solid(x, y):
            return CLEAR
        if not all(solid(x + dx, y + dy) for dx, dy in SIDES):
            return INK
        if not on_top(x, y):
            return FACE.at(x, max(0, y - TILE + FACE_HEIGHT))
        if not (on_top(x - 1, y) and on_top(x + 1, y)):
            return "5"
        if not (on_top(x, y - 2) and on_top(x - 2, y) and on_top(x, y + 1)):
            return "1"
        return COPING.at(x, y) if on_top(x + 2, y) else "3"

    return paint(pixel)


def _slab(size: int) -> Picture:
    def pixel(x: int, y: int) -> str:
        x, y = x % size, y % size
        if size - 1 in (x, y) or (x in (0, size - 2) and y in (0, size - 2)):
            return "e"
        return "f" if 0 in (x, y) else "F"

    return paint(pixel)


def floors() -> list[Picture]:
    slab = _slab(TILE)
    return [
        slab.under(grid("ff...... ........ ........ ........ ......ff"), 3, 5),
        _slab(TILE // 2),
        slab.under(grid("....e ...ef ...e. .eef. ef.e. ....e"), 8, 0),
        slab.under(grid("....N.n .n..NnN .Nn.nNG NGNNNGN"), 9, 12),
    ]


def lawns() -> list[Picture]:
    lawn = flat("n")
    blades = grid("N...N N.N.N .NNN.")
    daisy = grid(".w. wYw .w. .N.")
    return [
        lawn.under(grid("N.N .N."), 3, 4).under(grid("l"), 11, 11),
        lawn.under(blades, 2, 10).under(blades, 9, 3),
        lawn.under(grid(".ll. lllN .NN."), 8, 8).under(grid("N.N .N."), 2, 2),
        lawn.under(daisy, 3, 3).under(daisy.recoloured("wY", "pw"), 10, 9),
    ]


def verge(sides: str) -> Picture:
    """Lawn that creeps over a floor from these points of the compass."""
    reach = (2, 3, 3, 2, 1, 2, 4, 3, 2, 2, 3, 1, 1, 2, 3, 2)

    def pixel(x: int, y: int) -> str:
        last = TILE - 1
        places = {"n": (y, x), "e": (last - x, y), "s": (last - y, x), "w": (x, y)}
        depth = min(places[side][0] - reach[places[side][1]] for side in sides)
        return "n" if depth < 0 else "N" if depth == 0 else CLEAR

    return paint(pixel)


def shadow() -> Picture:
    """What a wall casts on the floor below it."""
    return flat().under(flat("z", TILE, 4))
