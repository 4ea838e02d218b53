"""A small level for the window tests: a floor, a spawn, and a sheet of two plain tiles."""

import contextlib
import re

from PIL import Image

WIDTH, HEIGHT, TILE = 20, 10, 16
STONE, MOSS = (200, 60, 40), (40, 160, 70)

TILESET = """<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Plain" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="sheet.png" width="32" height="16"/>
</tileset>
"""

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16" \
infinite="0" nextlayerid="3" nextobjectid="2">
 <tileset firstgid="1" source="plain.tsx"/>
 <layer id="1" name="Walls" width="20" height="10">
  <data encoding="csv">
{cells}
</data>
 </layer>
 <objectgroup id="2" name="Things">
  <object id="1" type="spawn" x="32" y="128" width="16" height="16"/>
 </objectgroup>
</map>
"""


def write_sheet(path, *colours):
    sheet = Image.new("RGB", (TILE * len(colours), TILE))
    for index, colour in enumerate(colours):
        sheet.paste(colour, (index * TILE, 0, (index + 1) * TILE, TILE))
    sheet.save(path)


def room_text(*walls):
    """The map with these cells filled, as well as its floor."""
    rows = (
        ",".join("1" if y == HEIGHT - 1 or (x, y) in walls else "0" for x in range(WIDTH))
        for y in range(HEIGHT)
    )
    return MAP.format(cells=",\n".join(rows))


def write_room(folder, name="room.tmx"):
    folder.mkdir(exist_ok=True)
    write_sheet(folder / "sheet.png", STONE, MOSS)
    (folder / "plain.tsx").write_text(TILESET)
    (folder / name).write_text(room_text())
    return folder / name


def saved_cells(path, layer):
    """The rows of gids in a layer of a CSV map."""
    text = re.search(rf'<layer[^>]* name="{layer}".*?"csv">(.*?)</data>', path.read_text(), re.S)[1]
    return [[int(gid) for gid in row.strip(",").split(",")] for row in text.split()]


def recovery_files(editor):
    return list(editor.home.glob(".local/state/foothold/recovery/*.recovery"))


def is_kept(editor, *texts):
    """Whether one recovery file holds all of these."""
    for path in recovery_files(editor):
        with contextlib.suppress(FileNotFoundError):
            kept = path.read_bytes()
            if all(text.encode() in kept for text in texts):
                return True
    return False
