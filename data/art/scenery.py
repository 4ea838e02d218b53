"""Decoration: plants, water and trimmings."""

import math

from horizon import Puff
from palette import CLEAR
from picture import TILE, Picture, flat, grid, paint, sprite, standing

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

BANNER = sprite(
    """
    tssssssssssS .RRRRRRRRRR. .rrrrrrrrrR. .rYrrrrrrYR. .rYYrrrrYYR. .rYYYYYYYYR.
    .rYrYYYYrYR. .rrYYYYYYrR. .rrrrYYrrrR. .rrrrrrrrrR. .rrrrRRrrrR. .rrrR..RrrR.
    .rRR....RRR.
    """,
    2,
)

WINDOW = standing(
    grid(
        """
        ...1111... .11kkkk22. .1kyyyYk3. 1kyyOYYYk3 1kyyOYYYk3 1kOOOOOOk3
        1kyYOYYok3 1kYYOYook3 1kYYOoook3 1111111122 4444444444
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


def _on_trunk(crown: Picture) -> Picture:
    return flat(CLEAR, crown.width, crown.height).under(_TRUNK, TILE, 44).outlined().under(crown)


def tree(tones: str = "lgGd", ink: str = "D") -> Picture:
    puffs = [(24, 36, 9), (12, 34, 9), (36, 34, 9), (24, 15, 12), (13, 23, 10), (35, 23, 10)]
    return _on_trunk(_foliage(3 * TILE, 4 * TILE, puffs + [(23, 28, 10)], tones).outlined(ink))


def pine() -> Picture:
    tiers = ((2, 18, 8), (11, 32, 13), (22, 45, 17), (34, 55, 20))

    def pixel(x: int, y: int) -> str:
        across = x - 23.5
        hem = abs(x % 6 - 3)
        shaded = False
        for top, bottom, reach in tiers:
            half = (y - top) * reach / (bottom - top)
            if abs(across) <= half and y <= bottom - hem - abs(across) // 7:
                lean = across / half + (x + y // 2) % 3 * 0.08
                return "gGdD"[(lean > -0.45) + (lean > 0.35) + shaded]
            shaded = shaded or (abs(across) <= reach and y <= bottom - hem + 3)
        return CLEAR

    return _on_trunk(paint(pixel, 3 * TILE, 4 * TILE).outlined("D"))


def bush() -> Picture:
    leaves = _foliage(2 * TILE, TILE, [(15, 10, 8), (7, 14, 6), (24, 13, 6)]).outlined("D")
    berry = grid("pr rR")
    return leaves.under(berry, 7, 12).under(berry, 16, 7).under(berry, 23, 11)


def shrub() -> Picture:
    return _foliage(TILE, TILE, [(5, 10, 4), (10, 10, 4), (8, 7, 6)]).outlined("D")


def deep_water() -> Picture:
    return flat("b").under(grid("cc"), 3, 5).under(grid("BBB"), 9, 11)


def water_surface(frame: int) -> Picture:
    swell = (3, 3, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 3, 3)

    def pixel(x: int, y: int) -> str:
        depth = y - swell[(x + frame * 4) % TILE]
        return CLEAR if depth < 0 else "icc"[depth] if depth < 3 else "b"

    return paint(pixel).under(grid("c" * (2, 3, 4, 3)[frame]), 5 + frame % 2, 11)
