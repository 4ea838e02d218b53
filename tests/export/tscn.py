"""Reads a Godot 4 scene, and works out what it draws and collides with, by Godot's rules.

The rules are those of TileSet::map_to_local(), TileMapLayer::draw_tile() and
TileMapLayer::set_tile_map_data_from_array(). Nothing here comes from the exporter.
"""

import base64
import json
import re
import struct

import numpy
from PIL import Image

TOKEN = re.compile(r'\s*(&?"(?:[^"\\]|\\.)*"|[\w/:.+-]*[\w.]|\S)')


class Reader:
    def __init__(self, text):
        self.tokens = TOKEN.findall(text)[::-1]

    def take(self, wanted):
        return self.tokens[-1] == wanted and self.tokens.pop()

    def items(self, end, read):
        items = []
        while not self.take(end):
            assert not items or self.take(",")
            items.append(read())
        return items

    def pair(self, between):
        key = self.value() if between == ":" else self.tokens.pop()
        assert self.take(between), key
        return key, self.value()

    def value(self):
        token = self.tokens.pop()
        if token == "[":
            return self.items("]", self.value)
        if token == "{":
            return dict(self.items("}", lambda: self.pair(":")))
        if token[0].isupper():
            assert self.take("(")
            return (token, *self.items(")", self.value))
        return json.loads(token.lstrip("&"))

    def sections(self):
        while self.tokens:
            assert self.take("[")
            section = {"kind": self.tokens.pop()}
            while not self.take("]"):
                section.update([self.pair("=")])
            while self.tokens and self.tokens[-1] != "[":
                section.update([self.pair("=")])
            yield section


def moved(x, y):
    return numpy.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def flipped(alternative):
    turn = numpy.array([[0, 1, 0], [1, 0, 0], [0, 0, 1]]) if alternative & 0x4000 else numpy.eye(3)
    signs = [-1 if alternative & 0x1000 else 1, -1 if alternative & 0x2000 else 1, 1]
    return numpy.diag(signs) @ turn


def pair(section, key, default=(0, 0)):
    return numpy.array(section[key][1:] if key in section else default)


def cell_centre(tile_set, x, y):
    shape, layout = tile_set.get("tile_shape", 0), tile_set.get("tile_layout", 0)
    vertical, overlap = tile_set.get("tile_offset_axis", 0), [1, 0.5, 1, 0.75][shape]
    if shape and layout == 5:
        x, y = (x - y) / 2, (y + x) * overlap
    elif shape and vertical:
        x, y = x * overlap, y + (x % 2 != layout) / 2
    elif shape:
        x, y = x + (y % 2 != layout) / 2, y * overlap
    return numpy.array([x + 0.5, y + 0.5]) * pair(tile_set, "tile_size")


class Scene:
    def __init__(self, path):
        self.resources, self.nodes = {}, {}
        self.header, *sections = Reader(path.read_text()).sections()
        for section in sections:
            for key, value in section.items():
                if isinstance(value, tuple) and value[0].endswith("Resource"):
                    section[key] = self.resources[value]
            if section["kind"] == "ext_resource":
                image = Image.open(path.parent / section["path"]).convert("RGBA")
                self.resources["ExtResource", section["id"]] = image
            elif section["kind"] == "sub_resource":
                self.resources["SubResource", section["id"]] = section
            else:
                self.add_node(section)

    def add_node(self, node):
        assert node["name"] and not set(node["name"]) & set('.:@/"%')
        parent = self.nodes[node["parent"]] if self.nodes else {"to_map": numpy.eye(3)}
        path = f"{node['parent']}/{node['name']}".removeprefix("./") if self.nodes else "."
        assert path not in self.nodes
        for key in node:
            assert not key.startswith("metadata/") or key[9:].isidentifier() and key.isascii()
        cos, sin = numpy.cos(node.get("rotation", 0)), numpy.sin(node.get("rotation", 0))
        own = moved(*pair(node, "position")) @ [
            [cos, -sin, 0],
            [sin, cos, 0],
            [0, 0, 1],
        ]
        own = own @ numpy.diag([*pair(node, "scale", (1, 1)), 1])
        if "transform" in node:
            own[:2] = pair(node, "transform").reshape(3, 2).T
        node["to_map"] = parent["to_map"] @ own
        node["shown"] = parent.get("shown", True) and node.get("visible", True)
        self.nodes[path] = node

    def cells(self, layer):
        """Each cell's place, transform and source, its tile's key there, and its atlas cell."""
        data = layer.get("tile_map_data", (None, 0, 0))[1:]
        data = base64.b64decode(data[0], validate=True) if len(data) == 1 else bytes(data)
        assert data[:2] == b"\0\0"
        for x, y, number, column, row, alternative in struct.iter_unpack("<hh4H", data[2:]):
            source = layer["tile_set"][f"sources/{number}"]
            key = f"{column}:{row}/{alternative & 0xfff}"
            assert key in source
            centre = layer["to_map"] @ moved(*cell_centre(layer["tile_set"], x, y))
            yield (x, y), centre @ flipped(alternative), source, key, (column, row)

    @staticmethod
    def region(source, column, row):
        size = pair(source, "texture_region_size")
        corner = pair(source, "margins") + (size + pair(source, "separation")) * (
            column,
            row,
        )
        assert (corner + size <= source["texture"].size).all()
        return source["texture"].crop((*corner, *(corner + size)))

    def pictures(self, node):
        if node["type"] == "TileMapLayer":
            cells = list(self.cells(node))
            if node.get("y_sort_enabled"):
                cells.sort(key=lambda cell: (cell[1][1, 2], cell[1][0, 2]))
            for _, place, source, key, at in cells:
                image = self.region(source, *at)
                corner = -numpy.array(image.size) / 2 - pair(source, f"{key}/texture_origin")
                yield image, place @ moved(*corner)
        elif node["type"] in ("Sprite2D", "AnimatedSprite2D"):
            assert node["centered"] is False
            image, region = node.get("texture"), node.get("region_rect")
            if not image:
                first = node["sprite_frames"]["animations"][0]["frames"][0]["texture"]
                image, region = (
                    self.resources[first]["atlas"],
                    self.resources[first]["region"],
                )
            _, x, y, width, height = region or (None, 0, 0, *image.size)
            yield image.crop((x, y, x + width, y + height)), node["to_map"]

    def draw(self, width, height, origin=(0, 0)):
        canvas = Image.new("RGBA", (width, height))
        for node in self.nodes.values():
            for image, place in self.pictures(node) if node["shown"] else ():
                back = numpy.linalg.inv(moved(*origin) @ place)[:2].flatten().round(6)
                canvas.alpha_composite(image.transform(canvas.size, Image.AFFINE, tuple(back)))
        return numpy.asarray(canvas)

    def polygons(self):
        """The role, transform and points of everything that collides."""
        for node in self.nodes.values():
            if node["type"] == "CollisionPolygon2D":
                body = self.nodes[node["parent"]]
                role = "one_way" if node.get("one_way_collision") else "solid"
                role = body.get("groups", [""])[-1] if body["type"] == "Area2D" else role
                yield role, node["to_map"], node["polygon"]
            for _, place, source, key, _ in self.cells(node):
                assert node["tile_set"]["physics_layer_0/collision_layer"] == 1
                for name, points in source.items():
                    if name.startswith(f"{key}/physics_layer_0/") and name.endswith("/points"):
                        one_way = source.get(name.replace("/points", "/one_way"))
                        yield "one_way" if one_way else "solid", place, points

    def area(self, wanted, width, height):
        """Which pixels' centres are in a polygon of this role, by the even-odd rule."""
        y, x = numpy.mgrid[:height, :width] + 0.5
        covered = numpy.zeros((height, width), bool)
        for role, place, points in self.polygons():
            corners = numpy.reshape(points[1:], (-1, 2)) @ place[:2, :2].T + place[:2, 2]
            inside = numpy.zeros_like(covered)
            for (ax, ay), (bx, by) in zip(corners, numpy.roll(corners, 1, 0)):
                if role == wanted and ay != by:
                    inside ^= ((ay > y) != (by > y)) & (x < ax + (bx - ax) * (y - ay) / (by - ay))
            covered |= inside
        return covered
