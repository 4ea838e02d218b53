"""Opening and saving, and maps whose files are bad, missing or changed."""

import json
import resource
import select
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from desktop import wait_for
from programs import BUILD, SANITIZED
from room import MOSS, STONE, room_text, saved_cells, write_room, write_sheet


def colour_of_cell(editor, x, y):
    point, window = editor.cell_point(x, y), editor.widgets(main=True)[0]
    return editor.screenshot().getpixel((point.x - window.x, point.y - window.y))


def test_a_bad_file_is_named_with_its_line_and_left_alone(launch, tmp_path):
    cut = tmp_path / "<b>cut & short.tmx"
    text = room_text()[:400]
    cut.write_text(text)
    editor = launch(cut, wait=False)
    assert editor.wait_for_text(f"{cut}:{text.count(chr(10)) + 1}: ")
    editor.find("Cannot Open “<b>cut & short.tmx”")
    editor.click("Close")
    editor.find(type="FhStartPage")

    (tmp_path / "notes.tmx").write_text("Not a map at all\n")
    for name in ["notes.tmx", "missing.tmx"]:
        editor.activate("win.open-path", tmp_path / name)
        editor.wait_for_text(f"{tmp_path / name}:")
        editor.press("Escape")
    assert editor.state() is None
    assert cut.read_text() == text


def test_a_damaged_image_is_named(launch, tmp_path):
    level, sheet = write_room(tmp_path), tmp_path / "sheet.png"
    editor = launch(level)
    sheet.write_bytes(sheet.read_bytes()[:50])
    editor.wait_for_text("“sheet.png” is damaged")


@pytest.mark.skipif(SANITIZED, reason="sanitizers cannot run under a memory cap")
def test_a_map_that_the_memory_cannot_hold_leaves_the_others_open(launch, tmp_path):
    level, crowd = write_room(tmp_path), tmp_path / "crowd.tmx"
    crowd.write_text(room_text().replace("<object ", "<object/>" * 3000000 + "<object "))
    editor = launch(level)
    editor.click_cell(3, 4)
    pages = int(Path(f"/proc/{editor.process.pid}/statm").read_text().split()[0])
    cap = pages * resource.getpagesize() + (200 << 20)
    resource.prlimit(editor.process.pid, resource.RLIMIT_AS, (cap, cap))
    editor.activate("win.open-path", crowd)
    editor.wait_for_text("not enough memory")
    editor.click("Close")
    editor.save()
    assert level.read_text() == room_text((3, 4))


def test_a_moved_tileset_is_located(launch, tmp_path):
    level = write_room(tmp_path)
    (tmp_path / "art").mkdir()
    for name in ["plain.tsx", "sheet.png"]:
        shutil.move(tmp_path / name, tmp_path / "art")
    editor = launch(level)
    editor.wait_for_text("“plain.tsx” cannot be found")
    editor.click("Locate…")
    editor.choose_file(tmp_path / "art/plain.tsx")
    wait_for(lambda: not editor.find_all(type="FhBanner"), "the banner to go")
    wait_for(lambda: colour_of_cell(editor, 3, 9) == STONE, "the tiles")
    editor.save()
    assert level.read_text() == room_text().replace("plain.tsx", "art/plain.tsx")


def test_images_reload_and_a_wider_sheet_is_remapped(launch, tmp_path):
    level = write_room(tmp_path)
    editor = launch(level)
    write_sheet(tmp_path / "sheet.png", MOSS, STONE)
    wait_for(lambda: colour_of_cell(editor, 3, 9) == MOSS, "the new picture")
    assert not editor.state().modified

    write_sheet(tmp_path / "sheet.png", MOSS, STONE, STONE)
    editor.click("Remap Tiles")
    wait_for(lambda: not editor.find_all(type="FhBanner"), "the banner to go")
    editor.save()
    assert 'columns="3"' in (tmp_path / "plain.tsx").read_text()
    assert level.read_text() == room_text()


def test_changes_from_outside_are_never_overwritten_unasked(launch, tmp_path):
    level = write_room(tmp_path)
    editor = launch(level)
    level.write_text(room_text((1, 1)))
    wait_for(lambda: editor.gid(1, 1) == 1, "the unmodified map to reload")
    editor.wait_for_map()

    editor.click_cell(5, 5)
    level.write_text(room_text((2, 2)))
    editor.wait_for_text("Another program has changed “room.tmx”")
    editor.press("ctrl+s")
    editor.find("Overwrite the Other Version?")
    editor.click("Cancel")
    assert level.read_text() == room_text((2, 2))
    assert editor.gid(5, 5) == 1

    editor.press("ctrl+s")
    editor.click("Overwrite")
    wait_for(lambda: not editor.state().modified, "the save")
    assert level.read_text() == room_text((1, 1), (5, 5))

    editor.click_cell(6, 6)
    tileset = tmp_path / "plain.tsx"
    tileset.write_text(tileset.read_text().replace("Plain", "Renamed"))
    editor.wait_for_text("Reloading keeps your edits")
    editor.click("Reload")
    editor.wait_for_text("Reloaded")
    editor.save()
    assert level.read_text() == room_text((1, 1), (5, 5), (6, 6))

    editor.click_cell(7, 2)
    level.write_text(room_text((3, 3)))
    editor.wait_for_text("Reloading discards")
    editor.click("Reload")
    wait_for(lambda: (editor.gid(3, 3), editor.gid(7, 2)) == (1, 0), "the reload")


def test_a_failed_save_keeps_the_work_and_offers_another_place(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    editor.click_cell(4, 4)
    editor.activate("win.save-as-path", tmp_path / "no such folder/room.tmx")
    editor.wait_for_text("Your work is still here")
    editor.click("Save As…")
    editor.choose_file(tmp_path / "copy")
    editor.wait_for_map(tmp_path / "copy.tmx")
    assert (tmp_path / "copy.tmx").read_text() == room_text((4, 4))
    assert (tmp_path / "room.tmx").read_text() == room_text()

    editor.save(tmp_path / "copy.tmj")
    assert json.loads((tmp_path / "copy.tmj").read_text())["layers"][0]["data"][4 * 20 + 4] == 1


def test_a_level_of_a_collection_is_chosen_and_opens_untitled(launch, tmp_path):
    collection = tmp_path / "puzzles.xsb"
    collection.write_text(
        "; Narrow\n\n#####\n#@$.#\n#####\n\n; Wide\n\n#######\n#@ $ .#\n#######\n"
    )
    editor = launch(collection, wait=False)
    editor.find(type="FhPicker")
    editor.type("wi")
    editor.press("Return")
    editor.wait_for_map()
    assert (editor.title(), editor.state().path) == ("Wide", "")
    editor.save(tmp_path / "wide.tmx")
    assert len(saved_cells(tmp_path / "wide.tmx", editor.state().layer)[0]) == 7


def test_dropped_maps_open_and_a_second_start_joins_the_first(launch, desktop, tmp_path):
    first, second = write_room(tmp_path), write_room(tmp_path, "second.tmx")
    editor = launch()
    env = {
        name: editor.env[name] for name in ["GSK_RENDERER", "GDK_DEBUG", "DBUS_SESSION_BUS_ADDRESS"]
    }
    script = Path(__file__).with_name("drag_source.py")
    target = editor.widgets()[0].at(y=650)
    with desktop.spawn(
        sys.executable, script, first, env=env, stdout=subprocess.PIPE, bufsize=0
    ) as source:
        try:
            window = source.stdout.readline().decode().strip()

            def begun():
                """A press or a motion that comes before the window is laid out is lost."""
                move = ["mousemove", "--window", window]
                desktop.run("xdotool", "mouseup", 1, *move, 10, 10, "mousedown", 1)
                for x in range(15, 70, 5):
                    desktop.run("xdotool", *move, x, 10, "sleep", 0.02)
                return select.select([source.stdout], [], [], 1)[0]

            wait_for(begun, "the drag to begin")
            source.stdout.readline()

            def accepted():
                target.x += 1
                editor.move(target)
                return select.select([source.stdout], [], [], 0)[0]

            wait_for(accepted, "the editor to accept the drag")
            editor.xdotool("mouseup", 1)
            editor.wait_for_map(first)
        finally:
            desktop.run("xdotool", "mouseup", 1)
            source.kill()

    again = desktop.spawn(BUILD / "foothold", second, env={**editor.env, "GIO_EXTRA_MODULES": ""})
    assert again.wait() == 0
    editor.wait_for_map(second)
