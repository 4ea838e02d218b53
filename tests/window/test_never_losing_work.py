"""Closing with changes, recovery after a kill, and what is remembered between runs."""

from desktop import wait_for
from room import MOSS, STONE, TILESET, is_kept, recovery_files
from room import room_text, saved_cells, write_room, write_sheet


def test_closing_and_quitting_ask_about_changes(launch, tmp_path):
    first, second = write_room(tmp_path), write_room(tmp_path, "second.tmx")
    editor = launch(first, second)
    editor.wait_for_map(second)
    editor.click_cell(4, 4)
    assert editor.title() == "• second.tmx"
    editor.press("ctrl+w")
    editor.click("Cancel")
    assert editor.gid(4, 4) == 1
    editor.press("ctrl+w")
    editor.click("Discard")
    editor.wait_for_map(first)
    assert second.read_text() == room_text()

    editor.click_cell(5, 5)
    editor.press("ctrl+q")
    save = editor.find("Save", inside="AdwMessageDialog")
    editor.desktop.run("xdotool", *save.at().moves(), "click", 1)
    editor.wait_for_exit()
    assert first.read_text() == room_text((5, 5))
    assert not recovery_files(editor)


def test_work_is_offered_back_after_a_kill_but_not_to_a_second_copy(launch, tmp_path):
    level = write_room(tmp_path)
    editor = launch(level)
    editor.click_cell(4, 4)
    editor.new()
    editor.click_cell(10, 10)
    painted = editor.gid(10, 10)
    wait_for(lambda: len(recovery_files(editor)) == 2, "a recovery file for each map")

    other = launch()
    other.wait_for_map(level)
    assert other.gid(4, 4) == 0
    other.click_cell(6, 6)  # a question would have held the pointer
    wait_for(lambda: is_kept(other, room_text((6, 6))), "the second copy's own file")
    other.press("ctrl+z")
    other.quit()
    assert len(recovery_files(editor)) == 2 and is_kept(editor, room_text((4, 4)))
    editor.kill()

    editor = launch()
    editor.recover()
    wait_for(lambda: len(editor.find_all(type="AdwTab")) == 2, "both maps")
    editor.open(level)
    assert editor.state().modified
    editor.save()
    assert level.read_text() == room_text((4, 4))
    editor.press("ctrl+Tab")
    assert editor.title() == "• Untitled"
    editor.save(tmp_path / "new.tmx")
    assert saved_cells(tmp_path / "new.tmx", "Ground")[10][10] == painted != 0
    assert (tmp_path / "foothold-starter.png").exists()
    wait_for(lambda: not recovery_files(editor), "the recovery files to go")


def test_work_that_is_offered_back_can_be_discarded(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    editor.click_cell(4, 4)
    wait_for(lambda: recovery_files(editor), "a recovery file")
    editor.kill()
    editor = launch()
    editor.click("Discard")
    wait_for(lambda: not recovery_files(editor), "the recovery file to go")


def test_a_changed_tileset_is_recovered_with_its_map(launch, tmp_path):
    level = write_room(tmp_path)
    write_sheet(tmp_path / "sheet.png", STONE, MOSS, MOSS)
    editor = launch(level)
    editor.click("Remap Tiles")
    wait_for(lambda: recovery_files(editor), "the recovery file")
    editor.kill()

    editor = launch(level, wait=False)
    editor.recover()
    wait_for(lambda: editor.title() == "• room.tmx", "the recovered map")
    editor.save()
    assert 'columns="3"' in (tmp_path / "plain.tsx").read_text()


def test_the_window_its_maps_and_their_views_are_remembered(launch, tmp_path):
    first, second = write_room(tmp_path), write_room(tmp_path, "second.tmx")
    editor = launch(first, second, size=(1100, 700))
    editor.open(first)
    editor.press("ctrl+0", "plus", "ctrl+g", "ctrl+Prior")
    before, size = editor.state(), editor.widgets()[0]
    editor.quit()

    editor = launch()
    wait_for(lambda: len(editor.find_all(type="AdwTab")) == 2, "both maps")
    editor.wait_for_map(first)
    after, window = editor.state(), editor.widgets()[0]
    assert (window.width, window.height) == (size.width, size.height)
    assert (after.zoom, after.layer) == (before.zoom, "Things")
    assert abs(after.origin_x - before.origin_x) <= 1 and abs(after.origin_y - before.origin_y) <= 1
    assert editor.action_state("map.show-grid") is False


def test_a_map_that_is_deleted_or_moved_counts_as_unsaved(launch, tmp_path):
    level = write_room(tmp_path / "game")
    editor = launch(level)
    level.rename(tmp_path / "aside")
    editor.wait_for_text("has deleted or moved “room.tmx”")
    editor.press("ctrl+w")
    editor.click("Cancel")
    (tmp_path / "aside").rename(level)
    wait_for(lambda: editor.title() == "room.tmx", "the map to be back")
    assert not editor.find_all(type="FhBanner")

    level.with_name("plain.tsx").unlink()
    editor.wait_for_text("has deleted or moved “plain.tsx”")
    level.parent.rename(tmp_path / "elsewhere")
    editor.wait_for_text("has deleted or moved “room.tmx”")
    wait_for(lambda: is_kept(editor, room_text(), TILESET), "the only copies to be kept")
    editor.click(editor.find("Save", inside="FhBanner"))
    wait_for(lambda: editor.title() == "room.tmx", "the save")
    assert (level.read_text(), level.with_name("plain.tsx").read_text()) == (room_text(), TILESET)


def test_half_typed_text_is_kept_and_stays_half_typed(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    editor.activate("map.rename-layer")
    editor.type("Cliffs")
    wait_for(lambda: is_kept(editor, 'name="Cliffs"'), "the layer's name")
    editor.press("Escape")

    editor.press("F4")
    editor.click(editor.find("Run speed", type="GtkSpinButton").at(x=12))
    editor.press("ctrl+a")
    editor.type("13")
    wait_for(lambda: is_kept(editor, 'name="Walls"', 'value="13"'), "the setting")
    assert not editor.state().modified
    editor.press("Return")
    editor.activate("map.inspect-layer")

    editor.click(editor.find("Name", type="GtkEntry"))
    editor.press("ctrl+a")
    editor.type("Half a na")
    wait_for(lambda: is_kept(editor, "Half a na"), "the field's text")
    assert editor.state().layer == "Walls" and editor.find(type="GtkText", focused=True)
    editor.kill()
    editor = launch()
    editor.recover()
    wait_for(lambda: editor.state() and editor.state().layer == "Half a na", "the typed name")


def test_work_is_recovered_although_its_tileset_has_been_damaged(launch, tmp_path):
    level, tileset = write_room(tmp_path), tmp_path / "plain.tsx"
    editor = launch(level)
    editor.click_cell(4, 4)
    wait_for(lambda: recovery_files(editor), "the recovery file")
    editor.kill()
    sound = tileset.read_text()
    tileset.write_text(sound[:100])

    (tmp_path / "empty.tmx").write_text(room_text().replace("plain.tsx", "none.tsx"))
    editor = launch(tmp_path / "empty.tmx", wait=False)
    editor.recover()
    editor.wait_for_map(level)
    editor.save()
    assert level.read_text() == room_text((4, 4)) and tileset.read_text() == sound[:100]
    editor.wait_for_text("“plain.tsx”")
    tileset.write_text(sound)
    wait_for(lambda: not editor.find_all(type="FhBanner"), "the mended tileset to be read")


def test_after_a_second_crash_work_is_offered_without_the_last_maps(launch, tmp_path):
    level, other = write_room(tmp_path), write_room(tmp_path, "other.tmx")
    editor = launch(other)
    editor.open(level)
    editor.click_cell(4, 4)
    wait_for(lambda: recovery_files(editor), "the recovery file")
    editor.kill()
    editor = launch()
    editor.find("Recover")
    assert len(editor.find_all(type="AdwTab", main=True)) == 2
    editor.kill()

    editor = launch()
    editor.find("Recover")
    assert editor.state() is None
    editor.recover()
    editor.wait_for_map(level)
    editor.save()
    assert level.read_text() == room_text((4, 4))
    assert not list(editor.home.glob(".local/state/foothold/retrying"))
