"""What the editor keeps in its state folder, as an earlier release wrote it.

These files hold absolute paths. They were made in PLACE, and a test moves them to a folder whose
name is as long. `stored.py NAME`, run as driver.py says for a script, makes a new set with this
build; do that when a release changes one of the formats, and keep the old sets.
"""

import contextlib
import shutil
import sys
from pathlib import Path

from desktop import Desktop, wait_for
from driver import Editor
from faults import Disk
from room import MOSS, STONE, is_kept, recovery_files, room_text, write_room, write_sheet

SETS = Path(__file__).with_name("stored")
PLACE = Path("/tmp/foothold-stored-00000000")
STATE = "home/.local/state/foothold"


def unpack(name, place):
    assert len(bytes(place)) == len(bytes(PLACE))
    shutil.copytree(SETS / name / "game", place / "game")
    shutil.copytree(SETS / name / "state", place / STATE)
    for path in (place / STATE).rglob("*"):
        if path.is_file():
            path.write_bytes(path.read_bytes().replace(bytes(PLACE), bytes(place)))


def work_and_crash(editor, disk):
    level = PLACE / "game/room.tmx"
    editor.new()
    editor.click_cell(10, 10)
    editor.open(level)
    editor.press("ctrl+e")
    editor.choose(editor.find("Format", type="GtkDropDown"), "CSV layers")
    editor.click("Export again on each save")
    editor.click("Export…")
    editor.choose_file(level.with_name("out.csv"))
    editor.click("Export")
    editor.wait_for_text("Exported")
    level.with_name("out.csv").unlink()

    editor.click_cell(4, 4)
    editor.drag((1, 8), (3, 9), button=3)
    editor.press("ctrl+3")
    write_sheet(level.with_name("sheet.png"), STONE, MOSS, MOSS)
    editor.click("Remap Tiles")
    wait_for(lambda: is_kept(editor, room_text((4, 4)), 'columns="3"'))
    assert len(recovery_files(editor)) == 2
    with disk.planning("hold", paths="*/game/plain.tsx"):
        editor.activate("win.save-as-path", level.with_name("copy.tmx"))
        wait_for(disk.calls)
        editor.kill()


def main():
    PLACE.mkdir()
    level, disk = write_room(PLACE / "game"), Disk(PLACE)
    with contextlib.closing(Desktop()) as desktop:
        with contextlib.closing(Editor(desktop, PLACE / "home", level, env=disk.env)) as editor:
            work_and_crash(editor, disk)
    shutil.copytree(PLACE / "game", SETS / sys.argv[1] / "game")
    shutil.copytree(PLACE / STATE, SETS / sys.argv[1] / "state")
    shutil.rmtree(PLACE)


if __name__ == "__main__":
    main()
