"""What a TMX file says, worked out with Python's own libraries and none of Foothold's code."""

import base64
import ctypes
import gzip
import os
import struct
import xml.etree.ElementTree as ET
import zlib

PATH_ATTRS = {
    ("tileset", "source"),
    ("image", "source"),
    ("object", "template"),
    ("export", "target"),
}


def unzstd(packed, size):
    decompress = ctypes.CDLL("libzstd.so.1").ZSTD_decompress
    decompress.argtypes = [ctypes.c_char_p, ctypes.c_size_t] * 2
    decompress.restype = ctypes.c_size_t
    out = ctypes.create_string_buffer(size)
    assert decompress(out, size, packed, len(packed)) == size
    return out.raw


def gids_of(block, data, count):
    text = (block.text or "").strip()
    if data.get("encoding") is None or not text:
        gids = [int(tile.get("gid", 0)) for tile in block.findall("tile")]
        return gids + [0] * (count - len(gids))
    if data.get("encoding") == "csv":
        return [int(number) for number in text.rstrip(",").split(",")]
    unpack = {
        "": bytes,
        "gzip": gzip.decompress,
        "zlib": zlib.decompress,
        "zstd": lambda packed: unzstd(packed, count * 4),
    }[data.get("compression", "")]
    return list(struct.unpack(f"<{count}I", unpack(base64.b64decode(text))))


def cells_of(layer, data):
    """Each chunk's attributes and gids; for a layer without chunks, its own."""
    blocks = [(chunk, chunk) for chunk in data.findall("chunk")] or [(layer, data)]
    return [
        (sized.attrib, gids_of(block, data, int(sized.get("width")) * int(sized.get("height"))))
        for sized, block in blocks
    ]


def is_path(element, name):
    is_file = element.tag in ("property", "item") and element.get("type") == "file"
    return (element.tag, name) in PATH_ATTRS or (is_file and name == "value")


def resolve(folder, reference):
    if not reference or ":" in reference:
        return reference
    return os.path.normpath(os.path.join(folder, reference.replace("\\", "/")))


def meaning_of(element, folder, parent=None):
    if element.tag == "data" and parent.tag == "layer":
        return cells_of(parent, element)
    attrs = [
        (name, resolve(folder, value) if is_path(element, name) else value)
        for name, value in element.attrib.items()
    ]
    children = [meaning_of(child, folder, element) for child in element]
    return element.tag, attrs, element.text, element.tail, children


def parse(path):
    builder = ET.TreeBuilder(insert_comments=True, insert_pis=True)
    return ET.parse(path, ET.XMLParser(target=builder)).getroot()


def meaning(path):
    """Everything in the file, with its paths made absolute and its cells decoded."""
    return meaning_of(parse(path), os.path.dirname(os.path.abspath(path)))


def cell_formats(path):
    return {
        data.get("compression") or data.get("encoding")
        for data in parse(path).findall(".//layer/data")
    }
