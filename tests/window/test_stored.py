"""What earlier releases have left in the state folder still opens whole."""

import contextlib
import tempfile
from pathlib import Path

import pytest
from desktop import wait_for
from driver import Editor
from room import room_text, saved_cells
from stored import SETS, unpack


@pytest.fixture(params=sorted(path.name for path in SETS.iterdir()))
def place(request):
    with tempfile.TemporaryDirectory(prefix="foothold-stored-", dir="/tmp") as folder:
        unpack(request.param, Path(folder))
        yield Path(folder)


def test_journal_recovery_exports_and_stamps(desktop, place):
    game = place / "game"
    with contextlib.closing(Editor(desktop, place / "home")) as editor:
        # This plain.tsx is a copy of the file that the journal was to replace, so both are kept.
        assert (game / "copy.tmx").read_text() == room_text((4, 4))
        assert 'columns="3"' in (game / "plain.tsx.interrupted").read_text()
        assert not list(game.glob(".*"))

        editor.recover()
        wait_for(lambda: len(editor.find_all(type="AdwTab")) == 2, "both maps")
        editor.open(game / "room.tmx")
        editor.press("3")
        editor.click_cell(10, 2)
        editor.press("ctrl+s")
        editor.click("Overwrite")
        wait_for((game / "out.csv").exists, "the export on saving")
        stamped = [(x, 2) for x in (9, 10, 11)]
        assert (game / "room.tmx").read_text() == room_text((4, 4), *stamped)
        assert (game / "plain.tsx").read_text() == (game / "plain.tsx.interrupted").read_text()

        editor.press("ctrl+Tab")
        assert editor.title() == "• Untitled"
        editor.save(game / "new.tmx")
        assert saved_cells(game / "new.tmx", "Ground")[10][10] != 0
        assert (game / "foothold-starter.png").exists()
