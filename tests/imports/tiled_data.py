"""What Tiled's files mean, worked out without Foothold's reader, in forms that can be compared."""

import base64
import gzip
import os
import struct
import subprocess
import xml.etree.ElementTree as ElementTree
import zlib

import numpy
from PIL import Image

from programs import run

UNPACK = {
    "": bytes,
    "gzip": gzip.decompress,
    "zlib": zlib.decompress,
    "zstd": lambda data: subprocess.check_output(["zstd", "-dc"], input=data),
}
PATHS = {"source", "image", "template", "target"}
TMX_DEFAULTS = {
    "name": "",
    "type": "",
    "x": 0,
    "y": 0,
    "offsetx": 0,
    "offsety": 0,
    "opacity": 1,
    "visible": 1,
    "margin": 0,
    "spacing": 0,
    "infinite": 0,
    "compressionlevel": -1,
    "renderorder": "right-down",
    "draworder": "topdown",
}


def unpack(text, compression):
    data = UNPACK[compression or ""](base64.b64decode(text))
    return list(struct.unpack(f"<{len(data) // 4}I", data))


def resolved(folder, reference):
    return reference and os.path.normpath(os.path.join(folder, reference))


def plain_json(value, folder, compression=None):
    """With paths made absolute and cells unpacked."""
    if isinstance(value, list) and value and not isinstance(value[0], int):
        return [plain_json(item, folder, compression) for item in value]
    if not isinstance(value, dict):
        return value
    compression = value.get("compression", compression)
    plain = {key: plain_json(inner, folder, compression) for key, inner in value.items()}
    for key, inner in value.items():
        if key in PATHS or (key == "value" and value.get("type") == "file"):
            plain[key] = resolved(folder, inner)
        elif key == "data" and isinstance(inner, str):
            plain[key] = unpack(inner, compression)
    return plain


def filled_cells(data, width):
    """The layer's cells by place, however they are chunked and encoded."""
    cells = {}
    for block in data.findall("chunk") or [data]:
        if data.get("encoding") == "base64":
            gids = unpack(block.text, data.get("compression"))
        elif data.get("encoding") == "csv":
            gids = [int(word) for word in block.text.replace(",", " ").split()]
        else:
            gids = [int(tile.get("gid", 0)) for tile in block]
        left, top, across = (int(block.get(*key)) for key in [("x", 0), ("y", 0), ("width", width)])
        cells |= {(left + i % across, top + i // across): gid for i, gid in enumerate(gids) if gid}
    return cells


def plain_attribute(element, name, value, folder):
    if name in PATHS or (name == "value" and element.get("type") == "file"):
        return resolved(folder, value)
    try:
        return float(value)
    except ValueError:
        return value.lstrip("#") if name == "trans" else value


def plain_element(element, folder):
    plain = {k: plain_attribute(element, k, v, folder) for k, v in element.attrib.items()}
    if element.tag in ("object", "tile") and "class" in plain:
        plain["type"] = plain.pop("class")
    if element.tag == "property" and plain.get("type") == "string":
        del plain["type"]
    if element.tag in ("property", "text") and len(element) == 0 and element.text:
        plain["value"] = element.text
    if "template" not in plain:
        plain = {k: v for k, v in plain.items() if TMX_DEFAULTS.get(k) != v}
    for child in element:
        if child.tag == "data":
            plain["cells"] = filled_cells(child, element.get("width"))
            plain["compression"] = child.get("compression")
        elif len(child) or child.tag != "properties":
            group = (
                "layers" if child.tag in ("layer", "objectgroup", "imagelayer", "group") else None
            )
            plain.setdefault(f"<{group or child.tag}>", []).append(
                {"tag": child.tag, **plain_element(child, folder)}
            )
    return plain


def plain_tmx(path):
    return plain_element(ElementTree.parse(path).getroot(), path.parent)


def differences(ours, theirs, place=()):
    """Each as its place, our value and theirs; None stands for a missing key."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours != theirs:
        for key in ours.keys() | theirs.keys():
            yield from differences(ours.get(key), theirs.get(key), (*place, key))
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, pair in enumerate(zip(ours, theirs) if ours != theirs else []):
            yield from differences(*pair, (*place, index))
    elif ours != theirs:
        yield place, ours, theirs


def drawn_by_tiled(path, out, *options):
    run("tmxrasterizer", "--no-smoothing", *options, path, out)
    return numpy.asarray(Image.open(out).convert("RGBA")).astype(int)
