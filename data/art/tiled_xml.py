"""Writes the tileset and levels as XML, laid out as Tiled lays it out."""

from collections.abc import Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import blob
from level import Level, Thing, Value
from picture import TILE
from tileset import COLUMNS, IMAGE, Tile, Tileset

VERSION = {"version": "1.10"}
TERRAIN_COLOURS = {"Ground": "#93cf55", "Wall": "#908aab"}


def _add(parent: Element, tag: str, /, **attributes: object) -> Element:
    """Adds a child with the attributes that are not None."""
    return SubElement(parent, tag, {k: str(v) for k, v in attributes.items() if v is not None})


def _add_properties(parent: Element, values: Mapping[str, Value]) -> None:
    if values:
        properties = _add(parent, "properties")
        for name, value in sorted(values.items()):
            kind = "object" if name == "path" else "int" if isinstance(value, int) else None
            _add(properties, "property", name=name, type=kind, value=value)


def _points(points: list[tuple[int, int]]) -> str:
    return " ".join(f"{x},{y}" for x, y in points)


def _add_tile(parent: Element, tile_id: int, tile: Tile) -> None:
    odds = None if tile.probability == 1 else tile.probability
    element = _add(parent, "tile", id=tile_id, type=tile.kind or None, probability=odds)
    values = {"collision": tile.collision, "variant": tile.variant}
    _add_properties(element, {name: value for name, value in values.items() if value})
    if tile.shape:
        shapes = _add(element, "objectgroup", draworder="index", id=2)
        if isinstance(tile.shape, list):
            _add(_add(shapes, "object", id=1, x=0, y=0), "polygon", points=_points(tile.shape))
        else:
            x, y, width, height = tile.shape
            _add(shapes, "object", id=1, x=x, y=y, width=width, height=height)
    if tile.animation:
        count, duration = tile.animation
        animation = _add(element, "animation")
        for frame in range(count):
            _add(animation, "frame", tileid=tile_id + frame, duration=duration)
    if len(element) == 0 and len(element.attrib) == 1:
        parent.remove(element)


def _add_tileset(parent: Element, tiles: Tileset, **leading: object) -> Element:
    element = _add(
        parent,
        "tileset",
        **leading,
        name="Starter",
        tilewidth=TILE,
        tileheight=TILE,
        tilecount=tiles.rows * COLUMNS,
        columns=COLUMNS,
    )
    _add(element, "image", source=IMAGE, width=COLUMNS * TILE, height=tiles.rows * TILE)
    in_order = sorted(tiles.tiles.items())
    for tile_id, tile in in_order:
        _add_tile(element, tile_id, tile)
    wang_sets = _add(element, "wangsets")
    for name, colour in TERRAIN_COLOURS.items():
        icon = tiles.ids[f"{name} {blob.ALONE}"][0]
        wang_set = _add(wang_sets, "wangset", name=name, type="mixed", tile=icon)
        _add(wang_set, "wangcolor", name=name, color=colour, tile=icon, probability=1)
        for tile_id, tile in in_order:
            # The lone tile's Wang id would be all zeros, which the format takes as no id at all.
            if tile.terrain and tile.terrain[0] == name and tile.terrain[1] != blob.ALONE:
                _add(wang_set, "wangtile", tileid=tile_id, wangid=blob.wang_id(tile.terrain[1]))
    return element


def _add_thing(parent: Element, thing: Thing) -> None:
    element = _add(
        parent,
        "object",
        id=thing.id,
        name=thing.name or None,
        type=thing.kind or None,
        gid=thing.gid or None,
        x=thing.x,
        y=thing.y,
        width=thing.width or None,
        height=thing.height or None,
    )
    _add_properties(element, thing.properties)
    if thing.polyline:
        _add(element, "polyline", points=_points(thing.polyline))


def _add_layer(parent: Element, level: Level, layer_id: int, name: str) -> None:
    layer = level.layers[name]
    size = {"width": level.width, "height": level.height}
    element = _add(parent, "layer", id=layer_id, name=name, **size, parallaxx=layer.parallax)
    rows = (
        ",".join(str(layer.cells.get((x, y), 0)) for x in range(level.width))
        for y in range(level.height)
    )
    _add(element, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _document(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    body = ElementTree.tostring(root, "unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode()


def tsx(tiles: Tileset) -> bytes:
    return _document(_add_tileset(Element("file"), tiles, **VERSION))


def tmx(level: Level) -> bytes:
    layers = {name: layer for name, layer in level.layers.items() if layer.cells}
    groups = {name: things for name, things in level.things.items() if things}
    order = sorted([*layers, *groups], key=lambda name: name == "Foreground")
    # With the origin at the middle, a slower layer covers the view wherever the camera is.
    parallax = any(layer.parallax for layer in layers.values())
    root = _add(
        Element("file"),
        "map",
        **VERSION,
        orientation="orthogonal",
        renderorder="right-down",
        width=level.width,
        height=level.height,
        tilewidth=TILE,
        tileheight=TILE,
        infinite=0,
        parallaxoriginx=-level.width * TILE // 2 if parallax else None,
        parallaxoriginy=0 if parallax else None,
        backgroundcolor=level.colour,
        nextlayerid=len(order) + 1,
        nextobjectid=level.next_id,
    )
    _add_properties(root, {f"foothold.{key}": value for key, value in level.settings.items()})
    _add_tileset(root, level.tiles, firstgid=1)
    for layer_id, name in enumerate(order, 1):
        if name in layers:
            _add_layer(root, level, layer_id, name)
        else:
            element = _add(root, "objectgroup", draworder="index", id=layer_id, name=name)
            for thing in groups[name]:
                _add_thing(element, thing)
    return _document(root)
