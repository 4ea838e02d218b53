"""A small picture whose pixels are palette characters, and the few ways of combining them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from palette import CLEAR, COLOURS, INK

TILE = 16
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


@dataclass(frozen=True)
class Picture:
    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def at(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def under(self, top: Picture, left: int = 0, upper: int = 0) -> Picture:
        """This picture with another laid over it."""
        rows = [list(row) for row in self.rows]
        for y in range(max(upper, 0), min(upper + top.height, self.height)):
            for x in range(max(left, 0), min(left + top.width, self.width)):
                if (colour := top.at(x - left, y - upper)) != CLEAR:
                    rows[y][x] = colour
        return Picture(tuple("".join(row) for row in rows))

    def mirrored(self) -> Picture:
        return Picture(tuple(row[::-1] for row in self.rows))

    def recoloured(self, old: str, new: str) -> Picture:
        return Picture(tuple(row.translate(str.maketrans(old, new)) for row in self.rows))

    def outlined(self, ink: str = INK) -> Picture:
        def pixel(x: int, y: int) -> str:
            touches = any(self.at(x + dx, y + dy) != CLEAR for dx, dy in SIDES)
            return ink if touches and self.at(x, y) == CLEAR else self.at(x, y)

        return paint(pixel, self.width, self.height)

    def cell(self, column: int, row: int) -> Picture:
        return paint(lambda x, y: self.at(column * TILE + x, row * TILE + y))

    def rgba_rows(self) -> list[bytes]:
        return [bytes.fromhex("".join(COLOURS[colour] for colour in row)) for row in self.rows]


def paint(pixel: Callable[[int, int], str], width: int = TILE, height: int = TILE) -> Picture:
    return Picture(tuple("".join(pixel(x, y) for x in range(width)) for y in range(height)))


def flat(colour: str = CLEAR, width: int = TILE, height: int = TILE) -> Picture:
    return Picture((colour * width,) * height)


def grid(text: str) -> Picture:
    """A picture from rows of characters, separated by white space."""
    rows = tuple(text.split())
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"rows differ in length:\n{text}")
    return Picture(rows)


def standing(art: Picture, lift: int = 0) -> Picture:
    """A tile with the art centred, `lift` pixels above its bottom edge."""
    return flat().under(art, (TILE - art.width) // 2, TILE - art.height - lift)


def sprite(text: str, lift: int = 1, ink: str = INK) -> Picture:
    """A standing, outlined tile. With no lift, the outline is open where it meets the ground."""
    return standing(grid(text), lift).outlined(ink)


def noise(x: int, y: int, salt: int = 0) -> int:
    """A number below 100 that looks random and depends only on the arguments."""
    value = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    value = (value ^ value >> 13) * 1274126177 & 0xFFFFFFFF
    return (value ^ value >> 16) % 100
