"""How the editor draws when nobody has chosen for it."""

import glob
from pathlib import Path

import pytest
from room import STONE, write_room
from stopwatch import AS_USERS_RUN_IT

DEVICES = ["/dev/dri/renderD*", "/dev/nvidiactl", "/dev/mali*", "/dev/dxg"]


@pytest.mark.skipif(any(map(glob.glob, DEVICES)), reason="this machine has a graphics processor")
def test_opengl_is_not_emulated(launch, tmp_path):
    editor = launch(write_room(tmp_path / "game"), env=AS_USERS_RUN_IT)
    floor = editor.cell_point(10, 9)
    assert editor.desktop.picture().getpixel((int(floor.x), int(floor.y)))[:3] == STONE
    loaded = Path(f"/proc/{editor.process.pid}/maps").read_text()
    assert not [driver for driver in ("swrast", "libgallium", "libLLVM") if driver in loaded]
