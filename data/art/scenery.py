"""Decoration: plants, water, and the sky and hills behind a level."""

import math

from palette import CLEAR
from picture import TILE, Picture, flat, grid, paint, sprite, standing

Puff = tuple[int, int, int]

TUFT = standing(grid("...l..... g..g...l. G..g..g.. .G.Gg.G.g .GdGGdG.G ..dGddGd."))
SHORT_TUFT = standing(grid(".l........l. .g.g....g.g. .GdG.....GG."))

FLOWERS = standing(
    grid(
        """
        ..w......... .wYw........ ..w......w.. ..d.....wYw. g.d......w..
        .Gd.g....d.. ..dG...G.d.. ..d.....Gd..
        """
    )
)
POPPIES = FLOWERS.mirrored().recoloured("w", "r")

MUSHROOMS = sprite(
    """
    ..prrr...... .pwrrwr..... prrrrrrR.... rrwrrrRR.... .RRRRRR..pr.
    ...WW...prwR ...wW....W.. ...wW....w..
    """,
    0,
)

ROCKS = sprite(
    """
    ...1112...... ..111222..... .11222223.... .122222233... 1222222334.12
    2222233344123 3333334444334
    """,
    0,
    "5",
)

BOULDER = sprite(
    """
    ....glg12..... ..1gggG2222... .111GG222223.. .111222222233. 11122222222333
    11222222322333 12222223222334 22222223223334 22222222333344 32222233333444
    33333333344444 .333344444444.
    """
)

SIGN = sprite(
    """
    .....sS..... tttttttttttt tsssssuusssS tsuuuuuuussS tsssssuusssS
    SSSSSSSSSSSS .....uu..... .....sS..... .....sS..... .....sS.....
    """,
    0,
)

FENCE = standing(
    grid(
        """
        ...uu......uu... ..uttu....uttu.. ..utsu....utsu.. uuutsuuuuuutsuuu
        ttStsSttttStsStt uuutsuuuuuutsuuu ..utsu....utsu.. uuutsuuuuuutsuuu
        ssStsSssssStsSss uuusSuuuuuusSuuu ..usSu....usSu..
        """
    )
)

VINES = flat().under(
    grid(
        """
        .d....d...d. Gd....dG..dG .dG..Gd...d. .d....d..Gd. Gd....dg..g.
        .g...Gd..... ......d..... ......dG.... .....gd..... ......g.....
        """
    ),
    2,
)

_TORCH = grid("233334 .3445. ..sS.. ..sS.. ..Su..")
_FLAME = grid("..r... ..or.. .roo.. .oYor. roYYor rYyyYr .oyyo.")
TORCHES = [
    standing(_TORCH, 2).outlined().under(flame, 5, 2) for flame in (_FLAME, _FLAME.mirrored())
]

_TRUNK = grid(
    """
    ..uu..uuuu..uu.. ...uuuuuuuuuu... ....uuuuuuuu.... .....uuuuuu..... .....Suuuuu.....
    .....SSSuuu..... .....sSSSSu..... .....sSSSSu..... .....sSuSSu..... .....sSuSSu.....
    .....sSSSSu.Sg.. .....sSSSSuSu... .....ssSSSuu.... .....ssSSSu..... .....sSSSuu.....
    .....sSSuSu..... ....ssSSuSu..... ....sSSSSSuu.... ...ssSuSSSSuu... ..ssSuuSSuSSuu..
    """
)


def _foliage(width: int, height: int, puffs: list[Puff], tones: str = "lgGd") -> Picture:
    """Round clumps lit from the top left, later ones in front, with leafy edges between tones."""

    def pixel(x: int, y: int) -> str:
        leaf = (0.0, 0.9, 1.3, 0.4)[(x + y // 3 * 2) % 4] - y % 3 * 0.4
        for cx, cy, radius in reversed(puffs):
            if math.sqrt((x - cx) ** 2 + (y - cy) ** 2) <= radius - 0.5 + leaf * 0.5:
                shade = math.sqrt((x - cx + radius / 4) ** 2 + (y - cy + radius / 2) ** 2) + leaf
                return tones[sum(shade > radius * step for step in (0.36, 0.85, 1.25))]
        return CLEAR

    return paint(pixel, width, height)


def tree(tones: str = "lgGd", ink: str = "D") -> Picture:
    puffs = [(24, 36, 9), (12, 34, 9), (36, 34, 9), (24, 15, 12), (13, 23, 10), (35, 23, 10)]
    crown = _foliage(3 * TILE, 4 * TILE, puffs + [(23, 28, 10)], tones).outlined(ink)
    return flat(CLEAR, 3 * TILE, 4 * TILE).under(_TRUNK, TILE, 44).outlined().under(crown)


def bush() -> Picture:
    leaves = _foliage(2 * TILE, TILE, [(15, 10, 8), (7, 14, 6), (24, 13, 6)]).outlined("D")
    berry = grid("pr rR")
    return leaves.under(berry, 7, 12).under(berry, 16, 7).under(berry, 23, 11)


def shrub() -> Picture:
    return _foliage(TILE, TILE, [(5, 10, 4), (10, 10, 4), (8, 7, 6)]).outlined("D")


def cloud(columns: int, rows: int, puffs: list[Puff]) -> Picture:
    base = rows * TILE - 2

    def inside(x: int, y: int) -> bool:
        return y < base and any((x - cx) ** 2 + (y - cy) ** 2 < r * r - 1 for cx, cy, r in puffs)

    def pixel(x: int, y: int) -> str:
        return CLEAR if not inside(x, y) else "w" if inside(x + 2, y + 3) else "i"

    return paint(pixel, columns * TILE, rows * TILE)


def mountains() -> Picture:
    """Six tiles that repeat sideways and stand on plain `j`."""
    width = 6 * TILE

    def pixel(x: int, y: int) -> str:
        for peak, top in ((30, 2), (76, 20)):
            across = (x - peak + width // 2) % width - width // 2
            down = y - top
            if down >= max(abs(across), 2):
                lit = across < abs(down % 12 - 6) - 3 - max(0, y - 26) * 2
                if y < 13 + abs(across % 6 - 3):
                    return "i" if lit else "h"
                return "H" if lit else "j"
        return CLEAR

    return paint(pixel, width, 3 * TILE)


def hills() -> Picture:
    """Six tiles that repeat sideways and stand on plain `q`."""
    width = 6 * TILE

    def depth(x: int, y: int, mounds: list[Puff]) -> float:
        return max(
            r - math.sqrt(((x - cx + width // 2) % width - width // 2) ** 2 + (y - cy) ** 2)
            for cx, cy, r in mounds
        )

    woods = [(4, 43, 10), (19, 39, 9), (33, 44, 10), (50, 42, 11), (66, 45, 9), (83, 40, 11)]

    def pixel(x: int, y: int) -> str:
        if y > 43 or depth(x, y, woods) > 0.3:
            return "q"
        mounds = [(26, 46, 42), (76, 52, 36)]
        if depth(x, y, mounds) <= 0.3:
            return CLEAR
        return "m" if depth(x - 3, y - 3, mounds) <= 0.3 else "M"

    return paint(pixel, width, 3 * TILE)


def deep_water() -> Picture:
    return flat("b").under(grid("cc"), 3, 5).under(grid("BBB"), 9, 11)


def water_surface(frame: int) -> Picture:
    swell = (3, 3, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 3, 3)

    def pixel(x: int, y: int) -> str:
        depth = y - swell[(x + frame * 4) % TILE]
        return CLEAR if depth < 0 else "icc"[depth] if depth < 3 else "b"

    return paint(pixel).under(grid("c" * (2, 3, 4, 3)[frame]), 5 + frame % 2, 11)
