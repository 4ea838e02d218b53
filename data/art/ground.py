"""Grassy ground. Every tile is shaded from its distance to the air, so any two of them join."""

import math

import blob
from palette import CLEAR, INK
from picture import SIDES, TILE, Picture, flat, grid, paint

Point = tuple[int, int]

# How far the turf hangs, and how far the light soil reaches, along a tile.
FRINGE = (5, 6, 6, 5, 4, 5, 6, 7, 7, 6, 5, 4, 5, 6, 5, 4)
WAVE = (0, 0, 1, 1, 1, 0, 0, -1, -1, -1, 0, 1, 1, 0, -1, -1)
SOIL = "tsSuU"

# Soil is a step lighter at + and a step darker at -.
GRAIN = grid(
    """
    ................ ................ ..++............ ..--.......-....
    ................ ................ .......++....... ......+++.......
    .......--....... ................ .-...........++. .............--.
    ................ ....+........... ..........-..... ................
    """
)

BURIED = (
    grid(".UU....... UUUU...... .......... .......... .......... .......UU."),
    grid(".SSS..... SSSSS.... USSSU.... .UUU..... ......... ......SS. ......UU."),
    grid(".SSSS.. SSUUSS. SUSSUS. SUSUSS. SSUUS.. .SSUUSS .USSSSU ..UUUU."),
    grid("..SSSS... .SssSSS.. SSsSSSSS. SSSSSSSSU USSSSSSUU .UUUUUUU."),
)


def _distance(air: list[Point], x: int, y: int) -> float:
    """Distance counts double sideways and from below, so that light falls mostly from above."""
    squares = (4 * (x - ax) ** 2 + (1 if ay < y else 4) * (y - ay) ** 2 for ax, ay in air)
    return math.sqrt(min(squares, default=TILE**4))


def _shade(solid: blob.Region) -> Picture:
    around = range(-TILE + 1, 2 * TILE - 1)
    air = [
        (x, y)
        for y in around
        for x in around
        if not solid(x, y) and any(solid(x + dx, y + dy) for dx, dy in SIDES)
    ]
    sky = [(x, y) for x, y in air if solid(x, y + 1)]

    def pixel(x: int, y: int) -> str:
        if not solid(x, y):
            return CLEAR
        turf = round(_distance(sky, x, y)) - 1
        if not all(solid(x + dx, y + dy) for dx, dy in SIDES):
            return "D" if turf < FRINGE[x] else INK
        if turf <= FRINGE[x]:
            return "l" if turf <= 1 else "ggggGd"[max(0, 5 - FRINGE[x] + turf)]
        if turf == FRINGE[x] + 1:
            return "u"
        depth = _distance(air, x, y) + WAVE[(x + y) % TILE if turf > TILE else x]
        lit = 1 if turf < TILE or depth > 4 or solid(x, y + 3) else 2
        if depth > 14:
            return "u"
        tone = 2 if depth > 10.5 else lit
        return SOIL[tone + {"+": -1, "-": 1}.get(GRAIN.at(x, y), 0)]

    return paint(pixel)


def joined(mask: int) -> Picture:
    return _shade(blob.region(mask, 2))


def inside_variants() -> list[Picture]:
    soil = flat("u")
    return [soil.under(thing, 3 + i % 2 * 2, 4 + i % 3) for i, thing in enumerate(BURIED)]


def slope(left: int, right: int) -> Picture:
    """Ground under a line that meets the tile's sides this many pixels below its top."""
    return _shade(lambda x, y: (2 * y + 1) * TILE >= 2 * TILE * left + (right - left) * (2 * x + 1))


def half() -> Picture:
    step = blob.region(1 << 4, 2)
    return _shade(lambda x, y: step(x, y - TILE // 2))
