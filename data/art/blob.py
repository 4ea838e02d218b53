"""The 47 ways in which a cell joins its neighbours. A mask has a bit for each joined neighbour."""

from collections.abc import Callable

from picture import TILE

Region = Callable[[int, int], bool]

# Clockwise from the top, as in a Wang id.
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
ALONE, TOP_EDGE, INSIDE = 0, 124, 255

# The usual 12 x 4 arrangement. Its one spare place holds None.
LAYOUT = (
    (16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112),
    (17, 21, 85, 81, 29, 127, 253, 113, 31, 119, None, 245),
    (1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241),
    (0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193),
)


def mask_at(filled: Region, x: int, y: int) -> int:
    """A corner counts only when both sides next to it are filled too."""
    return sum(
        1 << bit
        for bit, (dx, dy) in enumerate(NEIGHBOURS)
        if filled(x + dx, y + dy) and (bit % 2 == 0 or (filled(x + dx, y) and filled(x, y + dy)))
    )


def wang_id(mask: int) -> str:
    return ",".join(str(mask >> bit & 1) for bit in range(8))


def region(mask: int, rounding: int) -> Region:
    """The pixels of a cell and its neighbours, with the cell's free corners cut off."""
    cells = {(0, 0)} | {cell for bit, cell in enumerate(NEIGHBOURS) if mask >> bit & 1}

    def solid(x: int, y: int) -> bool:
        cell = (x // TILE, y // TILE)
        if cell != (0, 0):
            return cell in cells
        dx, dy = (-1 if x < TILE // 2 else 1), (-1 if y < TILE // 2 else 1)
        free = (dx, 0) not in cells and (0, dy) not in cells
        return not free or min(x, TILE - 1 - x) + min(y, TILE - 1 - y) >= rounding

    return solid
