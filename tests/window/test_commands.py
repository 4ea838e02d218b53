"""The start page, the menus, the shortcuts and the dialogs about a whole map."""

import re
import xml.etree.ElementTree as ElementTree

from desktop import wait_for
from programs import SOURCE
from room import saved_cells, write_room


def fill_in(editor, **numbers):
    for field, number in numbers.items():
        editor.click(editor.find(type="GtkText", inside=field))
        editor.press("ctrl+a")
        editor.type(str(number))


def has_flip_button(editor):
    return any(widget.tooltip.endswith("(X)") for widget in editor.widgets())


def search(editor, words):
    editor.press("ctrl+shift+p")
    editor.find(type="FhPicker")
    editor.type(words)
    editor.press("Return")


def test_two_clicks_lead_from_the_start_page_to_a_painted_tile(launch):
    editor = launch()
    editor.click("New Platformer Level")
    editor.wait_for_map()
    canvas = editor.find(type="FhCanvas")
    assert canvas.width * canvas.height >= 0.6 * 1280 * 800
    assert (editor.state().layer, editor.gid(20, 11)) == ("Ground", 0)
    editor.click_cell(20, 11)
    assert editor.gid(20, 11) != 0
    assert editor.title() == "• Untitled"

    editor.resize(1024, 600)
    window, canvas = editor.widgets()[0], editor.find(type="FhCanvas")
    assert window.height <= 600 and canvas.width > 600 and canvas.height > 400


def test_a_custom_map_has_the_shape_that_was_asked_for(launch, tmp_path):
    editor = launch()
    editor.click("Custom Map…")
    fill_in(editor, width=7, height=5, tile_width=64, tile_height=32)
    editor.choose(editor.find(type="GtkDropDown"), "Isometric")
    editor.click("Create")
    editor.wait_for_map()
    assert not editor.state().modified
    editor.save(tmp_path / "custom.tmx")
    saved = ElementTree.parse(tmp_path / "custom.tmx").getroot().attrib
    names = ["orientation", "width", "height", "tilewidth", "tileheight"]
    assert [saved[name] for name in names] == ["isometric", "7", "5", "64", "32"]
    assert '<property name="collision" value="solid"/>' in (tmp_path / "custom.tmx").read_text()


def test_commands_run_from_keys_menus_and_search(launch, tmp_path):
    level = write_room(tmp_path)
    editor = launch(level)
    editor.press("e")
    assert editor.state().tool == "eraser"
    assert not has_flip_button(editor)
    editor.press("b")
    assert has_flip_button(editor)
    editor.press("ctrl+Prior", "e")
    assert (editor.state().layer, editor.state().tool) == ("Things", "insert-text")
    editor.press("ctrl+Next")

    editor.click("Map")
    editor.click("Resize Map…")
    fill_in(editor, width=22, height=12)
    editor.press("Return")
    search(editor, "shift map")
    fill_in(editor, y=1)
    editor.click("Shift")
    editor.save()
    cells = saved_cells(level, "Walls")
    assert [sum(row) for row in cells] == [0] * 10 + [20, 0] and len(cells[0]) == 22

    editor.click("View")
    editor.click(editor.find("Actual Size", inside="GtkPopoverMenu"))
    wait_for(lambda: editor.find(type="FhCanvas").focused, "the focus to leave the menus")
    assert editor.state().zoom == 1

    editor.press("F1")
    editor.find("Ctrl+Z")
    editor.find("Eraser")
    editor.press("Escape")
    editor.press("ctrl+w")
    editor.click(editor.find("room.tmx", inside="FhStartPage"))
    wait_for(lambda: editor.title() == "room.tmx", "the recent map")


def test_cells_are_pasted_between_maps(launch, tmp_path):
    first, second = write_room(tmp_path), write_room(tmp_path, "second.tmx")
    editor = launch(first, second)
    editor.wait_for_map(second)
    editor.press("r")
    editor.drag((2, 9), (4, 9))
    editor.press("ctrl+c", "alt+Left", "ctrl+v")
    editor.click_cell(10, 3)
    editor.save()
    assert saved_cells(first, "Walls")[3] == [0] * 9 + [1, 1, 1] + [0] * 8


def test_every_command_of_the_menus_has_its_action(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    catalog = (SOURCE / "src/app/window/fh-catalog.c").read_text()
    listed = set(re.findall(r'"((?:win|map)\.[a-z-]+)', catalog))
    assert len(listed) > 60 and listed <= set(editor.ask("actions"))
