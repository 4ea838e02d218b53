"""What lies far behind a level. Mountains and hills are a sheet wide, and repeat sideways."""

import math

from palette import CLEAR
from picture import TILE, Picture, noise, paint

# A circle: its centre and radius.
Puff = tuple[int, int, int]

WIDTH, HEIGHT = 12 * TILE, 4 * TILE
# Tips, nearest first.
PEAKS = ((92, 38), (178, 34), (136, 15), (12, 30), (52, 1))
PINES = (
    (8, 30),
    (18, 37),
    (58, 39),
    (68, 27),
    (79, 35),
    (126, 38),
    (150, 31),
    (160, 25),
    (170, 36),
)
MOUNDS = [(44, 84, 76), (128, 96, 76), (176, 70, 46)]
WOODS = [(x, 58 + noise(x, 0) % 5, 9 + noise(x, 1) % 4) for x in range(0, WIDTH, 16)]


def _across(x: int, centre: int) -> int:
    return (x - centre + WIDTH // 2) % WIDTH - WIDTH // 2


def _inside(puffs: list[Puff], x: int, y: int) -> bool:
    return any(_across(x, cx) ** 2 + (y - cy) ** 2 < r * r - r // 2 for cx, cy, r in puffs)


def cloud(columns: int, rows: int, puffs: list[Puff]) -> Picture:
    def inside(x: int, y: int) -> bool:
        return y < rows * TILE - 2 and _inside(puffs, x, y)

    def pixel(x: int, y: int) -> str:
        return CLEAR if not inside(x, y) else "w" if inside(x + 2, y + 3) else "i"

    return paint(pixel, columns * TILE, rows * TILE)


def haze(upper: str, lower: str) -> Picture:
    """Streaks that lead from one colour of sky to the next."""
    return paint(lambda x, y: lower if y > 11 or y in (2, 6, 9, 10) else upper)


def mountains() -> Picture:
    """They stand on plain `j`."""

    def pixel(x: int, y: int) -> str:
        for peak, top in PEAKS:
            across, down = _across(x, peak), y - top
            shoulder = min(max(abs(across) - 14, 0), 8) // 2
            if down >= max(abs(across) - shoulder, 2):
                lit = across < abs(down % 14 - 7) - 4 + down // 6
                if y < 19 + top // 3 + abs((across + 2) % 8 - 4):
                    return "w" if lit else "h"
                return "H" if lit and y < 54 + abs(x % 16 - 8) else "j"
        return CLEAR

    return paint(pixel, WIDTH, HEIGHT)


def hills() -> Picture:
    """They stand on plain `q`."""

    def in_pine(x: int, y: int) -> bool:
        return any(
            y >= top and abs(_across(x, cx)) <= math.floor((y - top) / 5 + (y - top) % 6 / 2)
            for cx, top in PINES
        )

    def pixel(x: int, y: int) -> str:
        if y > 59 or _inside(WOODS, x, y) or in_pine(x, y):
            return "q"
        if not _inside(MOUNDS, x, y):
            return CLEAR
        return "M" if _inside(MOUNDS, x - 3, y - 3) else "m"

    return paint(pixel, WIDTH, HEIGHT)
