"""An export says where the preview's body starts, however the map gives that place."""

import re

import pytest

from made_maps import PLAIN, WALL, grid, layer, write_map
from programs import cli
from tscn import Scene

FLOOR = layer("Ground", grid(4, 4, {(x, 3): WALL for x in range(1, 4)}))
TILE = layer("Player start", grid(4, 4, {(2, 1): PLAIN}), "", 'offsetx="3"')
RIVALS = """<objectgroup name="Things" offsety="2">
 <object id="1" type="spawn" x="0" y="0" width="16" height="16"/>
 <object id="2" name="player" x="30" y="4" width="20" height="16"/></objectgroup>"""
BURIED = '<objectgroup><object id="1" type="spawn" x="40" y="51"><point/></object></objectgroup>'


@pytest.mark.parametrize(
    "body, orientation, feet",
    [
        (TILE, "orthogonal", (43, 32)),
        (RIVALS, "orthogonal", (40, 22)),
        (BURIED, "orthogonal", (40, 48)),
        ("", "orthogonal", (24, 48)),
        (TILE, "isometric", (43, 32)),
    ],
    ids=["a tile", "the hero and a monster", "in the floor", "no spawn", "unplayable"],
)
def test_the_start_is_the_previews(body, orientation, feet, tmp_path):
    path = write_map(tmp_path, 4, 4, FLOOR + body, f'orientation="{orientation}"')
    assert cli("export", path, tmp_path / "level.tscn").stderr == ""
    start = Scene(tmp_path / "level.tscn").nodes["Start"]
    assert start["position"] == ("Vector2", *feet) and start["groups"] == ["foothold_start"]
    cli("export", path, tmp_path / "level.c")
    macros = re.findall(r"LEVEL_START_[XY] (\d+)", (tmp_path / "level.h").read_text())
    assert tuple(map(int, macros)) == feet


def test_a_vast_map_with_no_spawn_is_not_searched(tmp_path):
    chunks = "".join(
        f'<chunk x="{at}" y="{at}" width="1" height="1">{WALL}</chunk>' for at in (-20000, 20000)
    )
    body = f'<layer name="Ground"><data encoding="csv">{chunks}</data></layer>'
    path = write_map(tmp_path, 1, 1, body, 'orientation="orthogonal" infinite="1"')
    assert "add a spawn" in cli("export", path, tmp_path / "level.tscn").stderr
    assert "Start" not in Scene(tmp_path / "level.tscn").nodes
