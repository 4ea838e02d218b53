"""Kills, full disks and maps at the limits, tried on the real program."""

import base64
import json
import os
import random
import resource
import signal
import subprocess
import time
import zlib

import pytest
from programs import BUILD, cli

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
    command = [BUILD / "foothold-cli", "export", source, out]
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


def doubling_entities():
    entities = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(40))
    return f'<!DOCTYPE map [<!ENTITY e0 "a">{entities}]>' + map_text(8, "&e40;")


PAST_THE_LIMITS = {
    "small layer, many cells": (lambda: zlib_map(8, 1, 4096), "more cells"),
    "largest layer, more cells": (lambda: zlib_map(SIDE, 1, 4096), "more cells"),
    "a good layer, then more cells": (lambda: zlib_map(SIDE, 1, 1024, 1025), "more cells"),
    "the same in JSON": (lambda: zlib_json_map(1024, 1025), "more cells"),
    "too many layers in JSON": (lambda: zlib_json_map(*[1024] * 9), "cells in all"),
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
