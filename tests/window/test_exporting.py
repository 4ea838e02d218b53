"""The Export dialog, repeating an export, and exporting on save."""

from desktop import wait_for
from PIL import Image
from room import STONE, write_room


def first_cell(path):
    return path.exists() and path.read_text().split(",")[0]


def test_an_export_is_repeated_by_key_on_save_and_after_reopening(launch, tmp_path):
    level, target = write_room(tmp_path / "game"), tmp_path / "out.csv"
    original = level.read_text()
    editor = launch(level)
    editor.press("ctrl+e")
    editor.choose(editor.find("Format", type="GtkDropDown"), "CSV layers")
    editor.click("Export again on each save")
    editor.click("Export…")
    editor.choose_file(target)

    assert "room.tmx:" in editor.wait_for_text("Things") and not target.exists()
    editor.click("Export")
    wait_for(lambda: first_cell(target) == "-1", "the export")
    assert not editor.state().modified

    editor.click_cell(0, 0)
    editor.press("ctrl+e")
    wait_for(lambda: first_cell(target) == "0", "the second export")
    assert level.read_text() == original

    editor.press("ctrl+z")
    editor.press("ctrl+w")
    wait_for(lambda: not editor.state(), "the map to close")
    editor.open(level)
    editor.click_cell(1, 0)
    editor.save()
    wait_for(lambda: target.read_text().startswith("-1,0,"), "the export on saving")


def test_a_picture_is_written_but_never_over_the_sheet(launch, tmp_path):
    level = write_room(tmp_path / "game")
    sheet = level.with_name("sheet.png").read_bytes()
    editor = launch(level)
    editor.activate("map.export-path", tmp_path / "picture.png")
    editor.wait_for_text("Exported “picture.png”")
    assert Image.open(tmp_path / "picture.png").getpixel((200, 150))[:3] == STONE

    editor.activate("map.export-path", level.with_name("sheet.png"))
    editor.wait_for_text("Cannot Export the Map")
    assert level.with_name("sheet.png").read_bytes() == sheet
