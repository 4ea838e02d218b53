"""Making and playing a level with no pointer at all."""

import xml.etree.ElementTree as ElementTree

from desktop import wait_for
from programs import cli
from room import MOSS, STONE, saved_cells, write_sheet


def command(editor, title):
    editor.press("ctrl+shift+p")
    editor.find(type="FhPicker")
    editor.type(title)
    editor.press("Return")


def wait_for_focus_in(editor, ancestor):
    def arrived():
        return editor.find_all(focused=True, inside=ancestor) + editor.find_all(
            focused=True, type=ancestor
        )

    wait_for(arrived, f"the focus to be in {ancestor}")


def test_a_level_is_made_and_finished_by_keys_from_an_empty_start(launch, tmp_path):
    write_sheet(tmp_path / "sheet.png", STONE, MOSS)
    editor = launch()
    editor.press("ctrl+n")
    editor.find("Columns")
    editor.type("6\t4\t")
    editor.press("alt+r")
    editor.wait_for_map()

    command(editor, "Add Tileset")
    editor.choose_file(tmp_path / "sheet.png")
    editor.find(type="FhSheetDialog")
    editor.press("Return")
    wait_for_focus_in(editor, "FhCanvas")

    editor.press("q")
    wait_for_focus_in(editor, "FhPalette")
    editor.press("End", "q", *["Left"] * 5, *["Down"] * 3)
    with editor.holding("Return"):
        editor.press(*["Right"] * 5)

    editor.press("ctrl+Prior", "q", "Return", "Escape", "Up", *["Left"] * 5, "Return")
    editor.press("q", "Right", "Return", "q", *["Right"] * 5, "Return")
    editor.find("Can be finished", inside="FhCheckBadge")

    editor.press("F5")
    with editor.holding("Right"):
        editor.wait_for_text("Reached the exit")
    editor.press("F5", "ctrl+s")
    editor.choose_file(tmp_path / "keys.tmx")
    wait_for(lambda: not editor.state().modified, "the save")

    assert saved_cells(tmp_path / "keys.tmx", "Ground") == [[0] * 6] * 3 + [[2] * 6]
    objects = ElementTree.parse(tmp_path / "keys.tmx").iter("object")
    assert [(each.get("type"), each.get("x"), each.get("y")) for each in objects] == [
        ("spawn", "0", "32"),
        ("exit", "80", "32"),
    ]
    cli("check", tmp_path / "keys.tmx")


def test_a_terrain_is_chosen_by_keys_and_the_focus_can_leave_the_canvas(launch):
    editor = launch()
    editor.new("starter/grid")
    editor.press("t", "q")
    wait_for_focus_in(editor, "FhTerrainChooser")
    editor.press("End", "Return", "Escape", *["Up"] * 9)  # to the top wall, from wherever it began
    assert all(editor.gid(x, 0) for x in range(14))
    editor.press("Return")
    assert [editor.gid(x, 0) for x in range(14)].count(0) == 1
    editor.press("shift+Tab")
    assert not editor.find(type="FhCanvas").focused
