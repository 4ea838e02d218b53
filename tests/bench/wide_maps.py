"""Maps that are large in one way each. Every function writes `path`, at `count` of its thing."""

import math
import os
import shutil
from pathlib import Path

import numpy
from large_maps import data_element, make_cells, write_map
from PIL import Image

STARTER = Path(os.environ["FOOTHOLD_SOURCE"]) / "data/starter"
TILESET = '<tileset firstgid="1" source="starter.tsx"/>\n'
TILE_SIZE = 'tilewidth="16" tileheight="16"'
EMPTY_LAYER = '<layer name="Empty" width="1" height="1"><data encoding="csv">0</data></layer>'
GROUND, SLOPE, LEDGE, SPAWN, EXIT, COIN, SCENERY = 23, 49, 57, 73, 74, 93, 101


def write(path, width, height, parts, infinite=0):
    for name in ["starter.tsx", "foothold-starter.png"]:
        shutil.copyfile(STARTER / name, path.with_name(name))
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" orientation="orthogonal"'
        f' renderorder="right-down" width="{width}" height="{height}" {TILE_SIZE}'
        f' infinite="{infinite}">\n{"".join(parts)}</map>\n'
    )
    return path


def layer(name, cells):
    size = f'width="{cells.shape[1]}" height="{cells.shape[0]}"'
    return f'<layer name="{name}" {size}>{data_element(cells, "csv")}</layer>\n'


def objects(contents):
    """Each is an object's attributes after its id, and what it holds."""
    lines = (
        f'<object id="{number}" {attributes}>{inside}</object>\n'
        for number, (attributes, inside) in enumerate(contents, 1)
    )
    return f'<objectgroup name="Objects">\n{"".join(lines)}</objectgroup>\n'


def properties(count):
    lines = (f'<property name="value {n}" type="int" value="{n}"/>\n' for n in range(count))
    return f'<properties>\n{"".join(lines)}</properties>'


def placed(gid, x, y):
    return f'gid="{gid}" x="{x * 16}" y="{y * 16}" width="16" height="16"'


def level(path, count, height=None):
    """A platformer of `count` cells a layer, with an object for every 50, and floors throughout."""
    height = height or math.isqrt(count)
    width = count // height
    random = numpy.random.default_rng(1)
    ground = numpy.zeros((height, width), "<u4")
    floors = ground[height - 1 :: -8]
    floors[:] = random.choice([GROUND, GROUND, GROUND, SLOPE, LEDGE, 0], floors.shape)
    ground[-1] = GROUND
    scenery = [
        layer(f"Scenery {n}", (SCENERY + cells % 7) * (cells > 0))
        for n, cells in enumerate(make_cells(width, height, n == 0, random) for n in range(3))
    ]
    things = [(placed(SPAWN, 1, height - 1), ""), (placed(EXIT, width - 2, height - 1), "")]
    for number in range(count // 50):
        x, y = random.integers(2, [width - 2, height])
        note = f'name="note {number}" x="{x * 16}" y="{y * 16}" width="40" height="24"'
        things.append((note, properties(2)) if number % 2 else (placed(COIN, x, y), ""))
    return write(path, width, height, [TILESET, *scenery, layer("Ground", ground), objects(things)])


def corridor(path):
    """A small level that can be finished."""
    ground = numpy.zeros((15, 60), "<u4")
    ground[-1] = ground[-2, 10::10] = GROUND
    ends = objects([(placed(SPAWN, 1, 14), ""), (placed(EXIT, 58, 14), "")])
    return write(path, 60, 15, [TILESET, layer("Ground", ground), ends])


def many_layers(path, count):
    return write_map(path, 40, 30, layers=count)


def large_tileset(path, count):
    """Every tile has properties and a shape, and is used."""
    rows = count // 100
    pixels = numpy.random.default_rng(1).integers(0, 256, (rows * 2, 200, 3), "uint8")
    Image.fromarray(pixels.repeat(8, 0).repeat(8, 1)).save(path.with_suffix(".png"))
    tiles = "".join(
        f'<tile id="{n}">{properties(2)}<objectgroup><object id="1" x="0" y="{n % 8}" width="16"'
        f' height="{16 - n % 8}"/></objectgroup></tile>\n'
        for n in range(count)
    )
    tileset = (
        f'<tileset firstgid="1" name="large" {TILE_SIZE} tilecount="{count}" columns="100">'
        f'<image source="{path.stem}.png" width="1600" height="{rows * 16}"/>{tiles}</tileset>\n'
    )
    cells = numpy.arange(1, count + 1).reshape(rows, 100)
    return write(path, 100, rows, [tileset, layer("Ground", cells)])


def many_tilesets(path, count):
    """Each has a file and an image of its own, and all are used."""
    uses = []
    for number in range(count):
        name = f"{path.stem}-{number}"
        Image.new("RGB", (64, 64), number * 997).save(path.with_name(f"{name}.png"))
        path.with_name(f"{name}.tsx").write_text(
            f'<tileset name="{name}" {TILE_SIZE} tilecount="16" columns="4">'
            f'<image source="{name}.png" width="64" height="64"/></tileset>'
        )
        uses.append(f'<tileset firstgid="{number * 16 + 1}" source="{name}.tsx"/>\n')
    cells = numpy.arange(1, count * 16 + 1).repeat(10).reshape(count, 160)
    return write(path, 160, count, [*uses, layer("Ground", cells)])


def many_templates(path, count):
    """Each is used ten times."""
    for number in range(count):
        path.with_name(f"{path.stem}-{number}.tx").write_text(
            f'<template>{TILESET}<object name="thing {number}" gid="{COIN}" width="16"'
            f' height="16">{properties(3)}</object></template>'
        )
    things = (
        (f'template="{path.stem}-{n % count}.tx" x="{n % 97 * 16}" y="{n % 59 * 16 + 16}"', "")
        for n in range(count * 10)
    )
    return write(path, 100, 60, [TILESET, EMPTY_LAYER, objects(things)])


def many_properties(path, count):
    """That many on the map, and as many on one object."""
    thing = objects([(placed(COIN, 1, 1), properties(count))])
    return write(path, 40, 30, [properties(count), TILESET, EMPTY_LAYER, thing])


def infinite(path, count):
    """That many chunks, filling a quarter of the area that they span."""
    random = numpy.random.default_rng(1)
    side = 2 * math.isqrt(count)
    chunks = "".join(
        f'<chunk x="{(place % side - side // 2) * 16}" y="{place // side * 16}" width="16"'
        f' height="16">{",".join(map(str, random.integers(1, 48, 256).tolist()))}</chunk>\n'
        for place in sorted(random.choice(side * side, count, replace=False).tolist())
    )
    ground = f'<layer name="Ground" width="40" height="30"><data encoding="csv">{chunks}</data>'
    return write(path, 40, 30, [TILESET, ground, "</layer>\n"], infinite=1)


def puzzles(path, count):
    """A Sokoban collection."""
    board = "########\n#   .  #\n# @$ $ #\n#   .  #\n########\n"
    path.write_text("".join(f"; {number + 1}\n\n{board}\n" for number in range(count)))
    return path
