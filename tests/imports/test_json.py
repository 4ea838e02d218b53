"""Tiled's JSON over the corpus, compared without Foothold's reader."""

import functools
import json
import operator
import re
import shutil

import numpy
import pytest

from programs import CORPUS, SANITIZED, cli, needs, needs_corpus, run
from tiled_data import differences, drawn_by_tiled, plain_json, plain_tmx

pytestmark = needs_corpus


def over(paths):
    return pytest.mark.parametrize(
        "path", paths, ids=[str(path.relative_to(CORPUS)) for path in paths]
    )


TMX_MAPS = sorted(CORPUS.rglob("*.tmx")) if CORPUS else []
JSON_MAPS = [
    path
    for path in (sorted(CORPUS.rglob("*.json")) if CORPUS else [])
    if "orientation" in json.loads(path.read_text())
]


# Each file may leave these out, and a conversion fills them in as Tiled's does.
FILLED_IN = {"id", "nextlayerid", "nextobjectid", "tiledversion", "tilecount", "columns"}
NEWER_THAN_TILED_1_8 = {"class", "propertytype", "mode", "opacity", "capsule"}


def json_cannot_hold(source, place, ours, theirs):
    if place[-1] in FILLED_IN:
        return theirs is None
    if place == ("version",):
        return theirs < 1.2
    layer_size = place[-1] in ("width", "height") and place[-3:-2] == ("<layers>",)
    return layer_size and (ours is None or source.get("infinite") == 1)


def tiled_is_known_to_differ(data, place, ours, theirs):
    if place[-1] in ("version", "tiledversion"):
        return True
    if place[-1] in ("type", "value") and "properties" in place:
        owner = functools.reduce(operator.getitem, place[:-1], data)
        return owner["type"] in ("class", "list")
    if theirs is None:
        image_layer = place[0] == "layers" and place[-1] in ("imagewidth", "imageheight")
        # Tiled keeps these when it saves JSON, and drops them only when it exports.
        kept = place[0] == "editorsettings" or (place[-1] == "id" and ours == 0)
        no_colour = place[-1] == "tintcolor" and not ours.startswith("#")
        return place[-1] in NEWER_THAN_TILED_1_8 or image_layer or kept or no_colour
    return place[-1] == "backgroundcolor" and ours.lower() == theirs


def with_gids_of(data, other):
    """Tiled numbers the tilesets afresh whenever it writes."""
    moves = [(a["firstgid"], b["firstgid"]) for a, b in zip(data["tilesets"], other["tilesets"])]

    def moved(gid):
        old, new = max((move for move in moves if move[0] <= gid & 0xFFFFFFF), default=(0, 0))
        return gid - old + new

    def visit(value, key):
        if key == "data":
            return [gid and moved(gid) for gid in value]
        if isinstance(value, dict):
            return {name: visit(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [visit(item, None) for item in value]
        return moved(value) if key in ("gid", "firstgid") else value

    return visit(data, None) if any(old != new for old, new in moves) else data


def load(path):
    return plain_json(json.loads(path.read_text()), path.parent)


@over(TMX_MAPS)
@needs("tiled")
@needs("zstd")
def test_tmx_becomes_what_tiled_exports_and_comes_back(path, tmp_path):
    converted, exported, back = (tmp_path / name for name in ("a.tmj", "b.json", "c.tmx"))
    cli("export", path, converted)
    cli("export", converted, back)
    source = plain_tmx(path)
    lost = differences(plain_tmx(back), source)
    assert [each for each in lost if not json_cannot_hold(source, *each)] == []
    # The sanitizers have seen all of Foothold's part by now, so there Tiled gets only some maps.
    if source["orientation"] != "oblique" and not (SANITIZED and TMX_MAPS.index(path) % 6):
        run("tiled", "--export-map", "json", path, exported)
        theirs = load(exported)
        ours = with_gids_of(load(converted), theirs)
        found = differences(ours, theirs)
        assert [each for each in found if not tiled_is_known_to_differ(ours, *each)] == []


@over(JSON_MAPS)
@needs("tmxrasterizer")
@needs("zstd")
def test_json_saves_whole_and_tiled_draws_its_tmx_alike(path, tmp_path):
    copy = shutil.copy(path, tmp_path / "copy.json")
    cli("export", copy, tmp_path / "same.json")
    assert (tmp_path / "same.json").read_bytes() == path.read_bytes()

    cli("export", path, tmp_path / "moved.json")
    assert load(tmp_path / "moved.json") == load(path)

    if str(path.relative_to(CORPUS)) in (CORPUS / "maps.txt").read_text().splitlines():
        tmx = tmp_path / "map.tmx"
        cli("export", path, tmx)
        if re.search('"repeat[xy]":true', path.read_text()):
            # Tiled 1.8 reads these from TMX, and overlooks them in JSON.
            text, count = re.subn(' repeat[xy]="1"', "", tmx.read_text())
            assert count > 0
            tmx.write_text(text)
        pictures = [drawn_by_tiled(each, tmp_path / "map.png") for each in (path, tmx)]
        assert numpy.array_equal(*pictures)


@pytest.mark.parametrize("name", ["csv", "base64", "gzip", "zlib", "zstd"])
@pytest.mark.parametrize("kind", ["b64_zlib", "infinite_map"])
@needs("zstd")
def test_the_layer_format_can_be_chosen(kind, name, tmp_path):
    [path] = [each for each in JSON_MAPS if each.parent.name == kind]
    cli("export", path, tmp_path / "map.tmj", "--layer-format", name)
    ours = load(tmp_path / "map.tmj")
    assert {place[-1] for place, *_ in differences(ours, load(path))} <= {"encoding", "compression"}
    layer = ours["layers"][0]
    assert (layer.get("compression") or layer.get("encoding", "csv")) == name
