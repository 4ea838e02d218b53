"""Kills, full disks and maps at the limits, tried on the real program."""

import base64
import io
import json
import os
import random
import resource
import signal
import struct
import subprocess
import time
import zlib

import pytest
from PIL import Image
from programs import BUILD, SANITIZED, cli

SIDE = 16384


def map_text(side, body):
    sizes = f'width="{side}" height="{side}" tilewidth="8" tileheight="8"'
    return f'<map orientation="orthogonal" {sizes}>\n{body}\n</map>\n'


def csv_map(side, gid):
    rows = ",\n".join([",".join([str(gid)] * side)] * side)
    return map_text(side, f'<layer><data encoding="csv">{rows}</data></layer>')


def zlib_cells(byte, mebibytes):
    """They unpack to that many mebibytes of one byte. One is packed, and then repeated."""
    piece = bytes([byte]) * (1 << 20)
    packer = zlib.compressobj(9, wbits=-15)
    packed = packer.compress(piece) + packer.flush(zlib.Z_FULL_FLUSH)
    count = mebibytes << 20
    low, high = 1 + byte * count, count + byte * count * (count + 1) // 2
    checksum = (high % 65521 << 16 | low % 65521).to_bytes(4, "big")
    return base64.b64encode(b"\x78\xda" + packed * mebibytes + packer.flush() + checksum).decode()


def zlib_map(side, byte, *mebibytes):
    layer = '<layer><data encoding="base64" compression="zlib">{}</data></layer>'
    return map_text(side, "".join(layer.format(zlib_cells(byte, each)) for each in mebibytes))


def zlib_json_map(*mebibytes):
    size = {"width": SIDE, "height": SIDE}
    layer = {"type": "tilelayer", "encoding": "base64", "compression": "zlib", **size}
    layers = [{**layer, "data": zlib_cells(1, each)} for each in mebibytes]
    grid = {"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8}
    return json.dumps({**grid, **size, "layers": layers})


def start_export(source, out):
    command = [BUILD / "foothold-cli", "render" if out.suffix == ".png" else "export", source, out]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True)


def export_measured(source, out):
    """The exit status, the message, and the peak memory in megabytes."""
    with start_export(source, out) as process:
        message = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), message, usage.ru_maxrss / 1024


def is_writing(process, folder):
    try:
        links = [os.readlink(entry) for entry in os.scandir(f"/proc/{process.pid}/fd")]
    except OSError:
        return False
    return any(link.startswith(f"{folder}/") for link in links)


def test_a_kill_while_saving_leaves_the_old_file_or_the_new(tmp_path):
    old, new = csv_map(4, 1).encode(), csv_map(200, 2147483649).encode()
    source, out = tmp_path / "new.tmx", tmp_path / "out/level.tmx"
    source.write_bytes(new)
    out.parent.mkdir()
    moments = random.Random(1)
    kept_old = 0
    for _ in range(200):
        out.write_bytes(old)
        with start_export(source, out) as process:
            while process.poll() is None and not is_writing(process, out.parent):
                time.sleep(0.0001)
            time.sleep(moments.random() ** 3 * 0.005)
            process.kill()
        assert process.returncode in (0, -signal.SIGKILL)
        assert out.read_bytes() in (old, new)
        kept_old += out.read_bytes() == old
    assert kept_old > 0


def test_a_write_that_runs_out_of_room_keeps_the_old_file(tmp_path):
    def allow_little():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (50000, 50000))

    source, out = tmp_path / "new.tmx", tmp_path / "level.tmx"
    source.write_text(csv_map(400, 2))
    out.write_text("old")
    result = cli("export", source, out, status=2, preexec_fn=allow_little)
    assert result.stderr.startswith(f"{out}: cannot be written")
    assert out.read_text() == "old"
    assert sorted(tmp_path.iterdir()) == [out, source]


def test_an_empty_layer_of_the_largest_size_takes_little_memory(tmp_path):
    source, out = tmp_path / "huge.tmx", tmp_path / "out.tmx"
    source.write_text(zlib_map(SIDE, 0, 1024))
    status, message, megabytes = export_measured(source, out)
    assert (status, message) == (0, "")
    assert megabytes < 256
    assert out.read_bytes() == source.read_bytes()


@pytest.mark.parametrize("packing", ["gzip", "zlib"])
def test_a_large_layer_with_empty_stretches_is_packed_soundly(tmp_path, packing):
    side = 4200
    cells = bytearray(side * side * 4)
    cells[4] = cells[len(cells) // 2] = 7
    cells[9000000:9400000] = random.Random(1).randbytes(400000)
    text = base64.b64encode(zlib.compress(cells, 1)).decode()
    source, out = tmp_path / "large.tmx", tmp_path / "out.tmj"
    data = f'<data encoding="base64" compression="zlib">{text}</data>'
    source.write_text(map_text(side, f"<layer>{data}</layer>"))
    cli("export", source, out, "--layer-format", packing)
    packed = base64.b64decode(json.loads(out.read_text())["layers"][0]["data"])
    is_same = zlib.decompress(packed, 31 if packing == "gzip" else 15) == cells
    assert is_same


def test_a_million_objects(tmp_path):
    source, out = tmp_path / "crowd.tmx", tmp_path / "out.tmx"
    source.write_text(map_text(8, "<objectgroup>" + "<object/>\n" * 1000000 + "</objectgroup>"))
    cli("export", source, out)
    assert out.read_bytes() == source.read_bytes()


def packed_map(width, height, cells, layers=1):
    text = base64.b64encode(zlib.compress(cells, 1)).decode()
    data = f'<data encoding="base64" compression="zlib">{text}</data>'
    return map_text(8, f'<layer width="{width}" height="{height}">{data}</layer>' * layers)


def within_megabytes(count):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (count << 20, count << 20))


needs_a_cap = pytest.mark.skipif(SANITIZED, reason="sanitizers cannot run under a memory cap")
REPEATS = {
    "square": lambda: zlib_map(8192, 1, 256),
    "tall": lambda: packed_map(1, 1 << 20, b"\1\0\0\0" * (1 << 20), layers=2),
    "wide": lambda: packed_map(1 << 20, 1, b"\1\0\0\0" * (1 << 20), layers=2),
}


@needs_a_cap
@pytest.mark.parametrize("name", REPEATS)
def test_cells_that_repeat_take_little_memory(tmp_path, name):
    source, out = tmp_path / "painted.tmx", tmp_path / "out.tmx"
    source.write_text(REPEATS[name]())
    cli("export", source, out, preexec_fn=within_megabytes(256))
    assert out.read_bytes() == source.read_bytes()


def crowd_in_json():
    grid = {"orientation": "orthogonal", "width": 8, "height": 8, "tilewidth": 8, "tileheight": 8}
    return json.dumps({**grid, "layers": [{"type": "objectgroup", "objects": [{}] * 2000000}]})


NEEDING_MORE = {
    "tall.tmx": lambda: packed_map(1, 1 << 20, random.Random(1).randbytes(4 << 20), layers=2),
    "layers.tmx": lambda: packed_map(100, 100, b"\1" * 40000, layers=20000),
    "crowd.tmx": lambda: map_text(8, "<objectgroup>" + "<object/>" * 2000000 + "</objectgroup>"),
    "crowd.tmj": crowd_in_json,
}


@needs_a_cap
@pytest.mark.parametrize("name", NEEDING_MORE)
def test_a_map_that_the_memory_cannot_hold_is_refused(tmp_path, name):
    source = tmp_path / name
    source.write_text(NEEDING_MORE[name]())
    message = cli("info", source, status=2, preexec_fn=within_megabytes(256)).stderr
    assert message.startswith(f"{source}:") and "not enough memory" in message


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(side, rows):
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    pixels = png_chunk(b"IDAT", zlib.compress(bytes(side // 8 + 1) * rows))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + png_chunk(b"IEND", b"")


def map_of_image(folder, data):
    (folder / "image").write_bytes(data)
    (folder / "map.tmx").write_text(map_text(8, '<imagelayer><image source="image"/></imagelayer>'))
    return folder / "map.tmx"


def small_image_declared_large(kind, order):
    data = io.BytesIO()
    Image.new("RGB", (123, 123), "red").save(data, kind)
    return data.getvalue().replace(struct.pack(order, 123, 123), struct.pack(order, SIDE, SIDE))


HOLLOW_IMAGES = {
    "PNG cut early": lambda: png(SIDE, SIDE)[:100],
    "PNG cut late": lambda: png(SIDE, SIDE)[:-20],
    "PNG of few rows": lambda: png(SIDE, 10),
    "JPEG": lambda: small_image_declared_large("JPEG", ">HH"),
    "GIF": lambda: small_image_declared_large("GIF", "<HH"),
    "BMP": lambda: small_image_declared_large("BMP", "<II"),
}


@pytest.mark.parametrize("name", HOLLOW_IMAGES)
def test_a_huge_image_without_its_pixels_is_not_decoded(tmp_path, name):
    source = map_of_image(tmp_path, HOLLOW_IMAGES[name]())
    status, message, megabytes = export_measured(source, tmp_path / "out.png")
    assert status == 0 and "the image is damaged" in message
    assert megabytes < 512


def test_a_large_image_that_is_packed_tightly_is_decoded(tmp_path):
    out = tmp_path / "out.png"
    assert cli("render", map_of_image(tmp_path, png(2056, 2056)), out).stderr == ""
    assert Image.open(out).convert("RGBA").getpixel((9, 9)) == (0, 0, 0, 255)


@needs_a_cap
def test_running_out_of_memory_after_opening_is_said_plainly(tmp_path):
    source, out = map_of_image(tmp_path, png(SIDE, SIDE)), tmp_path / "out.png"
    message = cli("render", source, out, status=2, preexec_fn=within_megabytes(512)).stderr
    assert message.startswith("foothold-cli: there is not enough memory")
    assert not out.exists()


def with_bad_checksum(byte):
    packed = base64.b64decode(zlib_cells(byte, 1024))
    bad = base64.b64encode(packed[:-1] + bytes([packed[-1] ^ 1])).decode()
    return zlib_map(SIDE, byte, 1024).replace(zlib_cells(byte, 1024), bad)


def doubling_entities():
    entities = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(40))
    return f'<!DOCTYPE map [<!ENTITY e0 "a">{entities}]>' + map_text(8, "&e40;")


PAST_THE_LIMITS = {
    "small layer, many cells": (lambda: zlib_map(8, 1, 4096), "more cells"),
    "largest layer, more cells": (lambda: zlib_map(SIDE, 1, 4096), "more cells"),
    "a good layer, then more cells": (lambda: zlib_map(SIDE, 1, 1024, 1025), "more cells"),
    "the same in JSON": (lambda: zlib_json_map(1024, 1025), "more cells"),
    "too many layers in JSON": (lambda: zlib_json_map(*[1024] * 9), "cells in all"),
    "largest layer, bad checksum": (lambda: with_bad_checksum(1), "not sound"),
    "empty layer, bad checksum": (lambda: with_bad_checksum(0), "not sound"),
    "layer too large": (lambda: zlib_map(SIDE + 1, 1, 1), "past the limit"),
    "size that overflows": (lambda: zlib_map(1 << 32, 1, 1), "past the limit"),
    "entities": (doubling_entities, "entity"),
    "long tag": (lambda: map_text(8, f'<group name="{"a" * 11000000}"/>'), "10 MB"),
    "long comment": (lambda: map_text(8, f'<!--{"a" * 11000000}-->'), "10 MB"),
    "depth": (lambda: map_text(8, "<group>" * 1000000), "nested"),
}


@pytest.mark.parametrize("name", PAST_THE_LIMITS)
def test_refused_in_little_memory(tmp_path, name):
    make, cause = PAST_THE_LIMITS[name]
    source, out = tmp_path / ("bad.tmj" if "JSON" in name else "bad.tmx"), tmp_path / "out.tmx"
    source.write_text(make())
    status, message, megabytes = export_measured(source, out)
    assert status == 2
    assert message.startswith(f"{source}:") and cause in message
    assert megabytes < 512
    assert not out.exists()
