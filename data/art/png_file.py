"""Writes a picture as a PNG, since the standard library has no image module."""

import struct
import zlib

from picture import Picture


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def pixels(png: bytes) -> bytes:
    """The header and pixels of a file from encode(), whose bytes vary with zlib's version."""
    return png[16:29] + zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :])


def encode(picture: Picture) -> bytes:
    header = struct.pack(">IIBBBBB", picture.width, picture.height, 8, 6, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in picture.rgba_rows()), 9)
    chunks = _chunk(b"IHDR", header) + _chunk(b"IDAT", pixels) + _chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks
