"""Each tool, by its key and the pointer, in one editor whose edits are undone after each test."""

import contextlib
import re
import xml.etree.ElementTree as ElementTree

import pytest
import room
from driver import RIGHT, Editor

# The room's sheet gets sixteen tiles, each with the corners of its number.
CORNERS = "".join(
    f'<wangtile tileid="{n}" wangid="0,{n & 1},0,{n >> 1 & 1},0,{n >> 2 & 1},0,{n >> 3}"/>'
    for n in range(1, 16)
)
TILESET = f"""<tileset name="Plain" tilewidth="16" tileheight="16" tilecount="16" columns="16">
 <image source="sheet.png" width="256" height="16"/>
 <wangsets><wangset name="Moss" type="corner" tile="-1">
  <wangcolor name="Moss" color="#28a046" tile="-1" probability="1"/>{CORNERS}
 </wangset></wangsets>
</tileset>
"""


@pytest.fixture(scope="module")
def shared(desktop, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tools")
    path = room.write_room(folder)
    room.write_sheet(folder / "sheet.png", room.STONE, *[room.MOSS] * 15)
    (folder / "plain.tsx").write_text(TILESET)
    (folder / "coin.tx").write_text('<template><object width="16" height="16"/></template>')
    with contextlib.closing(Editor(desktop, folder / "home", path)) as editor:
        editor.path = path
        yield editor


@pytest.fixture
def editor(shared):
    yield shared
    shared.press("Escape", "ctrl+shift+a")
    while shared.is_enabled("map.undo"):
        shared.activate("map.undo")
    shared.activate("map.tool", "brush")
    shared.click((0, room.HEIGHT - 1), RIGHT)
    shared.save()
    assert shared.path.read_text() == room.room_text()


def use(editor, layer, key, tool):
    if editor.state().layer != layer:
        editor.press("ctrl+Prior" if layer == "Things" else "ctrl+Next")
    editor.press(key)
    assert (editor.state().layer, editor.state().tool) == (layer, tool)


def filled(editor):
    """The cells above the floor that the saved map has tiles in."""
    editor.save()
    rows = room.saved_cells(editor.path, "Walls")[:-1]
    return {(x, y): gid for y, row in enumerate(rows) for x, gid in enumerate(row) if gid}


def floor(editor):
    editor.save()
    return room.saved_cells(editor.path, "Walls")[-1]


def objects(editor):
    editor.save()
    return ElementTree.parse(editor.path).findall(".//object")


def box(element):
    return [float(element.get(name, 0)) for name in ("x", "y", "width", "height")]


def test_brush_strokes_lines_and_picks_up(editor):
    use(editor, "Walls", "b", "brush")
    editor.drag((2, 2), (5, 2))
    with editor.holding("shift"):
        editor.click((8, 1))
        editor.click((8, 3))
    with editor.dragging((12, 1)):
        editor.move((15, 1))
        assert editor.gid(14, 1) == 1
        editor.press("Escape")
    editor.drag((2, 2), (3, 2), button=RIGHT)
    editor.press("z")
    editor.click((12, 5))
    line, turned = [(8, 1), (8, 2), (8, 3)], [(12, 4), (12, 5)]
    expected = dict.fromkeys([(x, 2) for x in range(2, 6)] + line, 1)
    assert filled(editor) == expected | dict.fromkeys(turned, 0xA0000001)


def test_terrain_brush(editor):
    use(editor, "Walls", "t", "terrain")
    editor.click(editor.pixel_point(82, 50))
    assert filled(editor) == {(4, 2): 3, (5, 2): 5, (4, 3): 2, (5, 3): 9}


def test_bucket(editor):
    use(editor, "Walls", "f", "bucket")
    editor.click((5, 5))
    assert len(filled(editor)) == room.WIDTH * (room.HEIGHT - 1)


def test_shape_fill(editor):
    use(editor, "Walls", "p", "shape-fill")
    editor.drag((3, 1), (5, 2))
    assert set(filled(editor)) == {(x, y) for x in (3, 4, 5) for y in (1, 2)}


def test_eraser(editor):
    use(editor, "Walls", "e", "eraser")
    editor.drag((1, 9), (18, 9))
    assert floor(editor) == [1] + [0] * 18 + [1]


def test_rectangle_selection_moves_copies_and_pastes(editor):
    use(editor, "Walls", "r", "select-rectangle")
    editor.drag((0, 9), (1, 9))
    editor.drag((0, 9), (4, 5))
    editor.press("ctrl+c", "ctrl+v")
    editor.click((11, 2))
    assert set(filled(editor)) == {(4, 5), (5, 5), (10, 2), (11, 2)}
    assert floor(editor)[:3] == [0, 0, 1]


@pytest.mark.parametrize("key, tool, left", [("w", "wand", 14), ("s", "select-same", 0)])
def test_selecting_by_tile(editor, key, tool, left):
    use(editor, "Walls", "e", "eraser")
    editor.click((5, 9))
    use(editor, "Walls", key, tool)
    editor.click((0, 9))
    editor.press("Delete")
    assert sum(floor(editor)) == left


def test_offset(editor):
    use(editor, "Walls", "m", "offset")
    editor.drag((5, 5), (7, 4))
    editor.save()
    assert re.search(r'name="Walls".* offsetx="32" offsety="-16"', editor.path.read_text())


def test_selecting_moving_resizing_and_rotating(editor):
    use(editor, "Things", "s", "select-objects")
    editor.drag((2, 8), (6, 4))
    editor.drag(editor.pixel_point(112, 80), editor.pixel_point(144, 112))
    editor.press("Right")
    assert box(objects(editor)[0]) == [97, 64, 48, 48]
    editor.click((7, 5))
    with editor.holding("shift"):
        editor.drag(editor.pixel_point(145, 64), editor.pixel_point(145, 112))
    assert objects(editor)[0].get("rotation") == "90"


@pytest.mark.parametrize(
    "key, shape, children",
    [("r", "rectangle", []), ("c", "ellipse", ["ellipse"]), ("shift+c", "capsule", ["capsule"])],
)
def test_dragged_shapes(editor, key, shape, children):
    use(editor, "Things", key, f"insert-{shape}")
    editor.drag(editor.pixel_point(65, 33), editor.pixel_point(113, 65))
    added = objects(editor)[1]
    assert (box(added), [child.tag for child in added]) == ([64, 32, 48, 32], children)


def test_point(editor):
    use(editor, "Things", "i", "insert-point")
    editor.click(editor.pixel_point(66, 34))
    added = objects(editor)[1]
    assert (box(added), added[0].tag) == ([64, 32, 0, 0], "point")


def test_polygon_and_its_points(editor):
    use(editor, "Things", "p", "insert-polygon")
    for x, y in (64, 32), (128, 32), (128, 80), (64, 32):
        editor.click(editor.pixel_point(x, y))
    use(editor, "Things", "o", "edit-points")
    editor.drag(editor.pixel_point(128, 80), editor.pixel_point(160, 96))
    assert objects(editor)[1].find("polygon").get("points") == "0,0 64,0 96,64"


def test_tile_object(editor):
    use(editor, "Things", "t", "insert-tile")
    editor.click((4, 3))
    added = objects(editor)[1]
    assert (box(added), added.get("gid")) == ([64, 64, 16, 16], "1")


def test_game_object(editor):
    use(editor, "Things", "g", "insert-class")
    editor.click((4, 3))
    added = objects(editor)[1]
    assert (box(added), added.get("type")) == ([64, 48, 16, 16], "spawn")


def test_template(editor):
    editor.activate("map.choose-template")
    editor.choose_file(editor.path.with_name("coin.tx"))
    assert editor.state().tool == "insert-template"
    editor.click((4, 3))
    added = objects(editor)[1]
    assert (box(added), added.get("template")) == ([64, 48, 0, 0], "coin.tx")


def test_text_is_typed_at_once(editor):
    use(editor, "Things", "e", "insert-text")
    editor.click((8, 3))
    editor.type("Mind the gap")
    editor.click("Select Objects")
    assert objects(editor)[1].findtext("text") == "Mind the gap"


def test_saved_stamps_and_their_variations(editor):
    use(editor, "Walls", "b", "brush")
    editor.press("ctrl+3", "x", "ctrl+shift+3", "y", "e", "3")
    editor.drag((0, 1), (19, 1))
    assert set(filled(editor).values()) == {1, 0x80000001}


def test_a_variation_is_added_on_a_french_keyboard(editor, desktop):
    use(editor, "Walls", "b", "brush")
    desktop.run("setxkbmap", "fr")
    try:
        four = 13  # the key's code; it types a digit only with Shift
        for keys in f"ctrl+{four}", "x", f"ctrl+shift+{four}", "y", f"shift+{four}":
            editor.press(keys)
    finally:
        desktop.run("setxkbmap", "us")
    editor.drag((0, 1), (19, 1))
    assert set(filled(editor).values()) == {1, 0x80000001}
