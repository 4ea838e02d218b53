"""Small LDtk projects of our own, and a drawing of any level made without Foothold."""

import json

import numpy
from PIL import Image, ImageOps

SIDE = 8


def tileset(uid=1, side=SIDE, **more):
    return {
        "uid": uid,
        "identifier": f"Set{uid}",
        "relPath": "art/sheet.png",
        "pxWid": 36,
        "pxHei": 32,
        "tileGridSize": side,
        "spacing": 0,
        "padding": 0,
        **more,
    }


def layer(kind, name, grid=SIDE, **more):
    return {
        "__type": kind,
        "__identifier": name,
        "__gridSize": grid,
        "__cWid": 48 // grid,
        "__cHei": 32 // grid,
        "__opacity": 1,
        "__pxTotalOffsetX": 0,
        "__pxTotalOffsetY": 0,
        "visible": True,
        "layerDefUid": 10,
        **more,
    }


def tile(x, y, u, v, flips=0, alpha=1):
    return {"px": [x, y], "src": [u, v], "f": flips, "a": alpha}


def entity(name, x, y, width=SIDE, height=SIDE, **more):
    return {
        "__identifier": name,
        "px": [x, y],
        "__pivot": [0, 0],
        "width": width,
        "height": height,
        "defUid": 20,
        **more,
    }


def field(name, kind, value):
    return {"__identifier": name, "__type": kind, "__value": value}


def level(*layers, **more):
    return {"identifier": "First", "pxWid": 48, "pxHei": 32, "layerInstances": list(layers), **more}


def write(folder, levels, tilesets=None, layers=(), entities=(), **more):
    """Returns the project's path. Its sheet is noise, so that no two parts of it are alike."""
    (folder / "art").mkdir(exist_ok=True)
    noise = numpy.random.default_rng(1).integers(0, 256, (32, 36, 4), dtype="uint8")
    noise[..., 3] = numpy.where(noise[..., 3] < 64, 0, 255)
    Image.fromarray(noise).save(folder / "art/sheet.png")
    definitions = {"tilesets": tilesets or [tileset()], "layers": layers, "entities": entities}
    project = {
        "jsonVersion": "1.5.3",
        "defaultGridSize": SIDE,
        "defs": definitions,
        "levels": levels,
    }
    (folder / "game.ldtk").write_text(json.dumps({**project, **more}, indent=1))
    return folder / "game.ldtk"


def draw_tiles(path, index):
    """The level's tiles, one by one in the project's order."""
    project = json.loads(path.read_text())
    chosen = project["levels"][index]
    tilesets = {each["uid"]: each for each in project["defs"]["tilesets"]}
    margin = 64
    canvas = Image.new("RGBA", (chosen["pxWid"] + 2 * margin, chosen["pxHei"] + 2 * margin))
    for each in reversed(chosen["layerInstances"]):
        if not each["visible"] or each.get("__tilesetDefUid") is None:
            continue
        definition = tilesets[each["__tilesetDefUid"]]
        sheet = Image.open(path.parent / definition["relPath"]).convert("RGBA")
        side = definition["tileGridSize"]
        for one in each.get("autoLayerTiles", []) + each.get("gridTiles", []):
            u, v = one["src"]
            part = sheet.crop((u, v, u + side, v + side))
            part = ImageOps.mirror(part) if one["f"] & 1 else part
            part = ImageOps.flip(part) if one["f"] & 2 else part
            alpha = numpy.asarray(part)[..., 3] * float(one["a"] * each["__opacity"])
            part.putalpha(Image.fromarray(alpha.round().astype("uint8")))
            x, y = (margin + one["px"][i] + each["__pxTotalOffset" + "XY"[i]] for i in (0, 1))
            canvas.alpha_composite(part, (x, y))
    return canvas.crop((margin, margin, margin + chosen["pxWid"], margin + chosen["pxHei"]))
