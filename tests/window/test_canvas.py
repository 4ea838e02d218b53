"""The canvas: what it shows, and how the pointer and the keys move and use it."""

import time
from pathlib import Path

import pytest
from desktop import wait_for
from driver import MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP, Point
from room import HEIGHT, MOSS, STONE, TILE, WIDTH, write_room


def room_with(folder, *replacements):
    path = write_room(folder)
    for name, old, new in replacements:
        text = (folder / name).read_text()
        assert old in text
        (folder / name).write_text(text.replace(old, new))
    return path


def colour_at(editor, target):
    point, window = editor.point(target), editor.widgets(main=True)[0]
    return editor.screenshot().getpixel((int(point.x - window.x), int(point.y - window.y)))[:3]


def beside(point, x, y):
    return Point(x=point.x + x, y=point.y + y)


def assert_near(first, second):
    assert (first.x, first.y) == pytest.approx((second.x, second.y), abs=2)


def test_a_map_opens_fitted_and_shows_each_edit(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    view = editor.state()
    middle = Point(x=view.x + view.width / 2, y=view.y + view.height / 2)
    assert_near(editor.pixel_point(WIDTH * TILE / 2, HEIGHT * TILE / 2), middle)
    assert 0.9 < WIDTH * TILE * view.zoom / view.width < 1

    empty = colour_at(editor, (5, 5))
    editor.move((5, 5))
    assert colour_at(editor, (5, 5)) not in (empty, STONE), "a ghost"
    editor.drag((5, 5), (15, 5))
    editor.move((0, 0))
    assert colour_at(editor, (5, 5)) == colour_at(editor, (14, 5)) == STONE
    editor.press("ctrl+z")
    assert colour_at(editor, (5, 5)) == colour_at(editor, (14, 5)) == empty

    on_line = beside(editor.pixel_point(5 * TILE, 5.5 * TILE), -0.5, 0)
    assert colour_at(editor, on_line) != empty
    editor.press("ctrl+g")
    assert colour_at(editor, on_line) == empty


def test_zooming_and_panning_keep_hold_of_the_map(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    fitted = editor.state()
    held = editor.cell_point(4, 7)
    editor.move(held)
    editor.press("ctrl+0", "plus")
    with editor.holding("ctrl"):
        editor.click(held, WHEEL_UP, count=2)
    assert editor.state().zoom == 3
    assert_near(editor.cell_point(4, 7), held)

    editor.drag(held, beside(held, 90, -40), button=MIDDLE)
    assert_near(editor.cell_point(4, 7), beside(held, 90, -40))
    with editor.holding("space"):
        editor.drag(beside(held, 90, -40), held)
    assert_near(editor.cell_point(4, 7), held)
    editor.click(held, WHEEL_DOWN)
    with editor.holding("shift"):
        editor.click(held, WHEEL_UP)
    assert_near(editor.cell_point(4, 7), beside(held, 64, -64))
    assert colour_at(editor, (8, 9)) == STONE

    bar = editor.find("Scroll the map sideways")
    before = editor.state().origin_x
    editor.drag(bar.at(), beside(bar.at(), 60, 0))
    assert editor.state().origin_x != before

    editor.press("ctrl+slash")
    assert editor.state() == fitted


def test_the_keyboard_alone_can_paint(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    editor.move((3, 3))
    editor.press("Right", "Down", "Return")
    assert editor.gid(4, 4) == 1
    editor.press("Up")
    with editor.holding("Return"):
        editor.press("Right", "Right")
    assert [editor.gid(x, 3) for x in range(3, 8)] == [0, 1, 1, 1, 0]
    editor.press("ctrl+z")
    assert [editor.gid(4, 3), editor.gid(6, 3), editor.gid(4, 4)] == [0, 0, 1]


def test_objects_can_be_dragged_and_have_a_menu(launch, tmp_path):
    editor = launch(room_with(tmp_path, ("room.tmx", 'y="128"', 'gid="2" y="80"')))
    editor.activate("map.tool", "select-objects")
    empty = colour_at(editor, (12, 2))
    editor.drag((2, 4), (7, 3), (12, 2))
    assert (colour_at(editor, (2, 4)), colour_at(editor, (12, 2))) == (empty, MOSS)
    editor.press("h")
    assert colour_at(editor, (8, 9)) != STONE and colour_at(editor, (12, 2)) == MOSS
    editor.click((12, 2), RIGHT)
    editor.click(editor.find("Delete", inside="GtkPopoverMenu"))
    wait_for(lambda: colour_at(editor, (12, 2)) == empty, "the object to go")


def test_a_layer_with_parallax_lags_and_is_painted_where_it_shows(launch, tmp_path):
    editor = launch(room_with(tmp_path, ("room.tmx", '"Walls"', '"Walls" parallaxx="0.5"')))
    # The view's centre is at x = 160, so the layer is 80 pixels to the right.
    assert colour_at(editor, editor.pixel_point(76, 152)) != STONE
    assert colour_at(editor, editor.pixel_point(84, 152)) == STONE
    editor.click(editor.pixel_point(88, 40))
    editor.move(editor.pixel_point(200, 8))
    assert editor.gid(0, 2) == 1 and colour_at(editor, editor.pixel_point(88, 40)) == STONE


def wake_ups(editor, seconds):
    def count():
        status = Path(f"/proc/{editor.process.pid}/status").read_text()
        return int(status.partition("\nvoluntary_ctxt_switches:")[2].split()[0])

    before = count()
    time.sleep(seconds)
    return count() - before


def test_animations_run_and_a_still_map_costs_nothing(launch, tmp_path):
    frames = '<frame tileid="0" duration="60"/><frame tileid="1" duration="70"/>'
    animated = f'<tile id="0"><animation>{frames}</animation></tile></tileset>'
    editor = launch(room_with(tmp_path, ("plain.tsx", "</tileset>", animated)))
    wait_for(lambda: colour_at(editor, (8, 9)) == MOSS, "the second frame")
    wait_for(lambda: colour_at(editor, (8, 9)) == STONE, "the first frame")
    assert wake_ups(editor, 0.3) > 0
    editor.activate("map.show-animations")
    wait_for(lambda: wake_ups(editor, 0.3) == 0, "the editor to rest")
    assert colour_at(editor, (8, 9)) == STONE


def test_game_objects_without_art_look_different_and_references_are_arrows(launch, tmp_path):
    things = "".join(
        f'<object id="{n}" type="{name}" x="{32 * n}" y="32" width="16" height="16"/>'
        for n, name in enumerate(["key", "door", "other", "another"], 2)
    )
    things += """<object id="6" x="32" y="80" width="16" height="16">
    <properties><property name="to" type="object" value="7"/></properties></object>
    <object id="7" x="192" y="80" width="16" height="16"/></objectgroup>"""
    editor = launch(room_with(tmp_path, ("room.tmx", "</objectgroup>", things)))
    key, door, other, another = (colour_at(editor, (2 * n, 2)) for n in range(2, 6))
    assert other == another and len({key, door, other}) == 3
    assert colour_at(editor, (7, 5)) == (0xF6, 0xD3, 0x2D)


def test_saved_stamps_serve_the_other_maps_and_the_next_run(launch, tmp_path):
    first, second = write_room(tmp_path), write_room(tmp_path, "second.tmx")
    editor = launch(first)
    editor.press("x", "ctrl+2")
    editor.open(second)
    editor.press("y", "ctrl+5", "ctrl+Tab", "5")
    editor.click((5, 5))
    assert editor.gid(5, 5) == 0x40000001
    editor.press("ctrl+z")
    editor.quit()
    editor = launch(second)
    editor.press("2")
    editor.click((5, 5))
    assert editor.gid(5, 5) == 0x80000001


def test_the_keypad_zooms(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    editor.press("ctrl+0", "KP_Add")
    assert editor.state().zoom > 1
    editor.press("KP_Subtract")
    assert editor.state().zoom == 1
