"""Copying in one program and pasting in another."""

import xml.etree.ElementTree as ElementTree

from desktop import wait_for
from room import saved_cells, write_room


def turn_to(editor):
    editor.xdotool("windowactivate", int(editor.widgets()[0].xid))
    editor.wait_for_focus()


def paste_in_place(editor):
    turn_to(editor)
    wait_for(lambda: editor.is_enabled("map.paste"), "the clip to arrive")
    editor.press("ctrl+shift+v")


def test_cells_cross_to_another_copy_with_their_tileset(launch, tmp_path):
    source, target = write_room(tmp_path / "one"), write_room(tmp_path / "two")
    first = launch(source)
    first.press("r")
    first.drag((2, 9), (4, 9))
    first.press("ctrl+c")
    second = launch(target)
    paste_in_place(second)
    second.save()
    assert saved_cells(target, "Walls")[9][:6] == [1, 1, 3, 3, 3, 1]
    tilesets = ElementTree.parse(target).iter("tileset")
    assert [each.get("source") for each in tilesets] == ["plain.tsx", "../one/plain.tsx"]


def test_objects_of_an_unsaved_level_cross_with_their_picture(launch, tmp_path):
    target = write_room(tmp_path)
    second, first = launch(target), launch()
    first.new()
    first.press("ctrl+Prior", "ctrl+a", "ctrl+x")
    paste_in_place(second)
    second.save()
    saved = ElementTree.parse(target)
    objects = [(each.get("type"), each.get("gid")) for each in saved.iterfind("*/object")]
    assert objects == [("spawn", None), ("spawn", "75"), ("exit", "76")]
    assert saved.findtext("tileset/image/data").strip().startswith("iVBOR")
