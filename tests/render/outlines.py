"""Where outlines and text are in Tiled's picture of a map, worked out from Tiled's own JSON."""

import base64
import json
import math
import zlib

from PIL import Image, ImageDraw

from programs import run

# A line is 2 pixels wide, its shadow adds 1, and smoothing touches 1 more on each side.
LINE = 7
START_DOT = 7


def flatten(layers, x=0, y=0):
    for layer in layers:
        offset = x + layer.get("offsetx", 0), y + layer.get("offsety", 0)
        if layer["type"] == "group":
            yield from flatten(layer["layers"], *offset)
        else:
            yield layer, offset


def gids_of(chunk, layer):
    if layer.get("encoding") != "base64":
        return chunk["data"]
    data = base64.b64decode(chunk["data"])
    return memoryview(zlib.decompress(data) if layer["compression"] else data).cast("I")


def picture_origin(level, layers):
    assert level["orientation"] == "orthogonal"
    filled = [
        {"x": chunk["x"] + at % chunk["width"], "y": chunk["y"] + at // chunk["width"]}
        for layer, _ in layers
        for chunk in layer.get("chunks", [])
        for at, gid in enumerate(gids_of(chunk, layer))
        if gid
    ]
    return [
        min((cell[name] // 16 * 16 for cell in filled), default=0) * level[side]
        + min(0, *(math.floor(offset[axis]) for _, offset in layers))
        for axis, (name, side) in enumerate([("x", "tilewidth"), ("y", "tileheight")])
    ]


def local_outline(thing):
    left, top, width, height = 0, 0, thing["width"], thing["height"]
    if "gid" in thing:
        top = -height
    elif thing.get("point"):
        left, top, width, height = -10, -30, 20, 30
    elif "polygon" in thing or "polyline" in thing:
        points = [(point["x"], point["y"]) for point in thing.get("polygon") or thing["polyline"]]
        return points + points[:1] if "polygon" in thing else points
    elif width == height == 0:
        left, top, width, height = -10, -10, 20, 20
    if thing.get("ellipse"):
        turns = [math.tau * step / 90 for step in range(91)]
        unit = [((1 + math.cos(turn)) / 2, (1 + math.sin(turn)) / 2) for turn in turns]
    else:
        unit = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]
    return [(left + x * width, top + y * height) for x, y in unit]


def kind_of(thing):
    if "gid" in thing:
        return "turned" if thing["rotation"] % 90 else "tile"
    return "text" if "text" in thing else "outlines"


def draw(pen, thing, shift):
    turn = math.radians(thing["rotation"])
    cos, sin = math.cos(turn), math.sin(turn)
    points = [
        (shift[0] + thing["x"] + x * cos - y * sin, shift[1] + thing["y"] + x * sin + y * cos)
        for x, y in local_outline(thing)
    ]
    if "gid" in thing or "text" in thing or thing.get("point"):
        pen.polygon(points, fill=1)
    pen.line(points, fill=1, width=LINE)
    for index, (x, y) in enumerate(points):
        is_start = index == 0 and ("polygon" in thing or "polyline" in thing)
        radius = START_DOT if is_start else LINE / 2
        pen.ellipse([x - radius, y - radius, x + radius, y + radius], fill=1)


def mask(path, folder, size, kinds):
    """A 1-bit image of the outlines of shapes, or the whole of other objects, of these kinds."""
    run("tiled", "--export-map", "json", "--detach-templates", path, folder / "objects.json")
    level = json.loads((folder / "objects.json").read_text())
    layers = list(flatten(level["layers"]))
    origin = picture_origin(level, layers)
    image = Image.new("1", size)
    pen = ImageDraw.Draw(image)
    for layer, (x, y) in layers:
        for thing in layer.get("objects", []):
            if layer["visible"] and thing["visible"] and kind_of(thing) in kinds:
                draw(pen, thing, (x - origin[0], y - origin[1]))
    return image
