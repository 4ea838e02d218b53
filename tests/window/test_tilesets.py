"""The palette, adding tilesets and the tileset editor, by the files that they save."""

import contextlib
import json
import random
import xml.etree.ElementTree as ElementTree

import pytest
from desktop import Desktop, wait_for
from driver import RIGHT, Editor
from PIL import Image, ImageDraw
from running import COMPLAINT

COLUMNS, ROWS, SIDE = 12, 5, 16
WEDGE = 48  # a tile whose lower right half is opaque

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16">
 {tileset}
 <layer id="1" name="Ground" width="8" height="6">
  <data encoding="csv">{cells}</data>
 </layer>
</map>
"""
SHEET = """<tileset firstgid="1" name="Cave" tilewidth="16" tileheight="16" columns="12">
  <image source="cave.png" width="192" height="80"/>
 </tileset>"""


def draw_sheet(path, columns, rows, side, margin=0, spacing=0, background=(0, 0, 0, 0)):
    chance = random.Random(7)
    size = [2 * margin + count * (side + spacing) - spacing for count in (columns, rows)]
    image = Image.new("RGBA", size, background)
    pen = ImageDraw.Draw(image)
    for tile in range(columns * rows):
        x, y = (margin + place * (side + spacing) for place in (tile % columns, tile // columns))
        right, bottom = x + side - 1, y + side - 1
        color = tuple(chance.randrange(250) for _ in range(3))
        if tile == WEDGE:
            pen.polygon([(x, bottom), (right, y), (right, bottom)], color)
        else:
            pen.rectangle((x, y, right, bottom), color)
            pen.point((x + chance.randrange(side), y + chance.randrange(side)), "white")
    image.save(path)
    return path


class Workshop:
    """One map in the shared editor."""

    def __init__(self, editor, folder):
        self.editor, self.folder, self.path = editor, folder, folder / "level.tmx"

    def open(self, tileset=SHEET):
        draw_sheet(self.folder / "cave.png", COLUMNS, ROWS, SIDE)
        cells = ",".join(["1" if tileset else "0"] + ["0"] * 47)
        self.path.write_text(MAP.format(tileset=tileset, cells=cells))
        self.editor.open(self.path)
        return self

    def tile(self, tile, x=0.5, y=0.5):
        """A point of a tile, on the sheet of the front window."""
        grid = self.editor.find(type="FhTileGrid")
        side = min(grid.width // COLUMNS, 64)
        side -= side % SIDE if side % SIDE <= side // 8 else 0
        left = (grid.width - COLUMNS * side) // 2
        return grid.at(left + (tile % COLUMNS + x) * side, (tile // COLUMNS + y) * side)

    def pixel(self, x, y):
        """A point of the tile whose shapes are being edited."""
        view = self.editor.find("Collision Shapes")
        scale = (min(view.width, view.height) - 20) // SIDE
        return view.at(view.width / 2 + (x - 8) * scale, view.height / 2 + (y - 8) * scale)

    def edit(self, page):
        self.editor.activate(f"map.edit-{page}")
        self.editor.find("Sheet")
        self.editor.wait_for_focus()

    def fill(self, field, text, *keys):
        self.editor.click(self.editor.find(field).at(12))
        self.editor.press("ctrl+a")
        self.editor.type(text)
        self.editor.press(*keys)

    def saved(self):
        self.editor.save()
        return ElementTree.parse(self.path).getroot()

    def tilesets(self):
        return self.saved().findall("tileset")

    def roles(self):
        tiles = self.saved().iterfind("tileset/tile[properties]")
        return {int(tile.get("id")): tile.find(".//property").get("value") for tile in tiles}

    def shapes(self, tile):
        return [corners(each) for each in self.saved().findall(f".//tile[@id='{tile}']//object")]

    def frames(self, tile):
        frames = self.saved().findall(f".//tile[@id='{tile}']//frame")
        return [(int(frame.get("tileid")), int(frame.get("duration"))) for frame in frames]

    def wang_ids(self):
        return {
            int(tile.get("tileid")): tile.get("wangid") for tile in self.saved().iter("wangtile")
        }


def corners(shape):
    """A polygon's points, or a rectangle's left, top, width and height."""
    x, y = float(shape.get("x")), float(shape.get("y"))
    if shape.find("polygon") is None:
        return (x, y, float(shape.get("width")), float(shape.get("height")))
    pairs = (pair.split(",") for pair in shape.find("polygon").get("points").split())
    return [(x + float(dx), y + float(dy)) for dx, dy in pairs]


def cut(tileset):
    return [int(tileset.get(name, 0)) for name in ("tilewidth", "tileheight", "margin", "spacing")]


@pytest.fixture(scope="module")
def editor(desktop, tmp_path_factory):
    with contextlib.closing(Editor(desktop, tmp_path_factory.mktemp("home"))) as one:
        yield one


@pytest.fixture
def shop(editor, tmp_path):
    yield Workshop(editor, tmp_path)
    for _ in range(4):
        if editor.widgets()[0].type != "FhWindow":
            editor.press("Escape")
    if editor.state() and editor.state().modified:
        editor.save()
    editor.activate("win.close-map")
    assert not COMPLAINT.search(editor.output()), editor.output()


def test_a_new_sheet_is_measured_and_added_only_when_confirmed(editor, shop):
    shop.open(tileset="")
    editor.wait_for_text("no tileset yet")
    image = draw_sheet(shop.folder / "castle.png", 6, 4, 24, 1, 2, "#ff00ff")
    editor.activate("map.new-tileset-path", image)
    editor.wait_for_text("24 tiles, 6 × 4")
    editor.press("Escape")
    assert not editor.state().modified

    editor.activate("map.new-tileset-path", image)
    editor.find("Tile Width")
    editor.press("Return")
    (tileset,) = shop.tilesets()
    assert (tileset.get("name"), cut(tileset)) == ("castle", [24, 24, 1, 2])
    assert tileset.find("image").get("trans") == "ff00ff"


def test_the_grid_follows_what_is_typed(editor, shop):
    shop.open()
    editor.activate("map.change-sheet")
    view = editor.find("The Image with Its Tile Grid")
    before = editor.screenshot(widget=view)
    editor.type("999")
    editor.wait_for_text("No tile fits")
    editor.press("Return")
    shop.fill("Tile Width", "8")
    editor.wait_for_text("240 tiles, 24 × 10")
    assert editor.screenshot(widget=view).tobytes() != before.tobytes()
    editor.press("Return")
    assert cut(shop.tilesets()[0]) == [8, 8, 0, 0]


def test_several_images_make_a_collection(editor, shop):
    shop.open()
    paths = [str(draw_sheet(shop.folder / f"rock{n}.png", 1, 1, 10 + n)) for n in (10, 2, 3)]
    editor.activate("map.add-tileset-paths", paths[:2])
    editor.activate("map.add-tile-images")
    editor.choose_file(paths[2])
    wait_for(lambda: editor.state().undo == "Add tiles", "the new tile")

    def sources():
        return [image.get("source") for image in shop.tilesets()[1].iter("image")]

    assert sources() == ["rock2.png", "rock10.png", "rock3.png"]
    editor.click(editor.find("Tile Palette").at(20, 20))
    editor.activate("map.remove-tiles")
    assert sources() == ["rock10.png", "rock3.png"]


def test_a_bad_file_is_explained_and_adds_nothing(editor, shop):
    shop.open()
    for name in ("notes.png", "notes.tsx"):
        (shop.folder / name).write_text("not a picture")
        editor.activate("map.new-tileset-path", shop.folder / name)
        editor.wait_for_text(name)
        editor.press("Escape")
    assert not editor.state().modified


def test_extracting_removing_referencing_and_embedding(editor, shop):
    shop.open()
    file = shop.folder / "cave.tsj"
    editor.activate("map.extract-tileset")
    editor.choose_file(file)
    wait_for(lambda: editor.state().modified, "the extraction")
    assert shop.tilesets()[0].get("source") == "cave.tsj"
    assert json.loads(file.read_text())["image"] == "cave.png"

    editor.activate("map.remove-tileset")
    editor.wait_for_text("1 tile that is placed")
    editor.click("Remove")
    assert (shop.tilesets(), editor.gid(0, 0)) == ([], 0)
    editor.activate("map.new-tileset-path", file)
    assert shop.tilesets()[0].get("source") == "cave.tsj"
    editor.activate("map.embed-tileset")
    assert shop.tilesets()[0].find("image").get("source") == "cave.png"


def test_a_missing_image_is_located_from_the_palette(editor, shop):
    shop.open(SHEET.replace("cave.png", "gone.png"))
    editor.click(editor.find("Locate Image…", inside="FhPalette"))
    editor.choose_file(shop.folder / "cave.png")
    editor.find("Tile Palette")
    assert shop.tilesets()[0].find("image").get("source") == "cave.png"


def test_stamps_are_picked_saved_and_recalled(editor, shop):
    shop.open()
    editor.click(shop.tile(2))
    with editor.holding("ctrl"):
        editor.click(shop.tile(4))
    editor.click("Save as Stamp 3 (Ctrl+3)")
    editor.click(shop.tile(20))
    editor.click("Use Stamp 3 (3)")
    editor.click_cell(3, 3)
    assert [editor.gid(x, 3) for x in (2, 3, 4)] == [3, 0, 5]


def test_roles_are_painted_in_the_palette(editor, shop):
    shop.open()
    editor.click("Paint Collision on Tiles")
    editor.drag(shop.tile(0), shop.tile(3))
    editor.click("Paint Hazard")
    editor.drag(shop.tile(12), shop.tile(13))
    editor.click(shop.tile(1), RIGHT)
    with editor.dragging(shop.tile(24)):
        editor.move(shop.tile(27))
        editor.press("Escape")
    assert shop.roles() == {0: "solid", 2: "solid", 3: "solid", 12: "hazard", 13: "hazard"}
    editor.press("ctrl+z", "ctrl+z")
    assert shop.roles() == dict.fromkeys(range(4), "solid")


def test_presets_and_roles_reach_every_selected_tile_in_one_step(editor, shop):
    shop.open()
    editor.press("ctrl+shift+o")
    editor.find("Sheet")
    editor.drag(shop.tile(1), shop.tile(2))
    editor.click("45° slope up")
    editor.click("One-way ledge")
    assert (shop.roles(), shop.shapes(2)) == ({1: "one_way", 2: "one_way"}, [(0, 0, 16, 4)])
    editor.press("ctrl+z")
    assert shop.roles() == {}
    assert shop.shapes(1) == shop.shapes(2) == [[(0, 16), (16, 0), (16, 16)]]
    editor.press("ctrl+shift+z")
    editor.click(shop.tile(5))
    for step in ("Paint Ladder", "Terrain", "Collision"):
        editor.click(step)
    editor.click(shop.tile(5))
    editor.press("Delete", "Down", "space")
    assert shop.roles() == {1: "one_way", 2: "one_way", 17: "ladder"}


def test_a_shape_is_traced_from_the_picture(editor, shop):
    shop.open().edit("collision")
    editor.click(shop.tile(WEDGE))
    editor.click("Trace the Picture")
    (shape,) = shop.shapes(WEDGE)
    assert sorted((round(x / 16), round(y / 16)) for x, y in shape) == [(0, 1), (1, 0), (1, 1)]


def test_shapes_are_drawn_and_changed_point_by_point(editor, shop):
    shop.open().edit("collision")
    pixel = shop.pixel
    editor.drag(pixel(2.2, 7.8), pixel(9, 12), pixel(10.3, 14))
    assert shop.shapes(0) == [(2, 8, 8, 6)]
    editor.drag(pixel(2, 8), pixel(3, 9), pixel(4, 10))
    editor.drag(pixel(6, 14), pixel(6, 16))
    editor.click(pixel(10, 8), RIGHT)
    editor.drag(pixel(6, 13), pixel(8, 13))
    with editor.dragging(pixel(6, 10)):
        editor.move(pixel(1, 1))
        editor.press("Escape")
    editor.press("Up")
    first = [(6, 9), (12, 14), (8, 16), (4, 14)]
    assert shop.shapes(0) == [first]

    for point in ((1, 1), (9, 1), (5, 5), (1, 1)):
        editor.click(pixel(*point))
    assert shop.shapes(0) == [first, [(1, 1), (9, 1), (5, 5)]]
    editor.press("Delete")
    assert shop.shapes(0) == [first]
    editor.press(*["ctrl+z"] * 7)
    assert shop.shapes(0) == [(2, 8, 8, 6)]


def test_an_animation_is_made_ordered_timed_and_shown(editor, shop):
    shop.open().edit("animation")
    editor.drag(shop.tile(4), shop.tile(6))
    editor.click("Animate the Selected Tiles")
    preview = editor.find("Animation Preview")
    still = editor.screenshot(widget=preview).tobytes()
    wait_for(lambda: editor.screenshot(widget=preview).tobytes() != still, "the next frame")
    shop.fill("Duration of Every Frame", "80", "Return")
    editor.click("Move Frame Later")
    editor.click("Add Frames by Clicking Tiles")
    editor.click(shop.tile(20))
    shop.fill("Duration of Frame 2", "250")
    assert shop.frames(4) == [(5, 80), (4, 250), (6, 80), (20, 80)]
    editor.click("Remove Frame")
    pictures = editor.find_all(type="GtkDrawingArea", inside="FhFrameRow")
    editor.drag_and_drop(pictures[2], editor.find(type="FhFrameRow"))
    wait_for(lambda: shop.frames(4)[0] == (20, 80), "the drop")
    assert shop.frames(4) == [(20, 80), (4, 250), (6, 80)]
    editor.click("Remove Animation")
    assert shop.saved().find(".//tile") is None


def test_corners_are_marked_on_the_sheet(editor, shop):
    shop.open().edit("terrain")
    editor.click("Start an Empty Set")
    editor.click("By Corners")
    editor.drag(shop.tile(0, 0.8, 0.8), shop.tile(1, 0.2, 0.8))
    editor.click("Add Terrain")
    shop.fill("Name of the Terrain", "Sand & <silt>")
    with editor.holding("ctrl"):
        editor.click(shop.tile(3))
    editor.click(shop.tile(3, 0.2, 0.2), RIGHT)
    marked = {0: "0,0,0,1,0,0,0,0", 1: "0,0,0,0,0,1,0,0"}
    assert shop.wang_ids() == {**marked, 3: "0,2,0,2,0,2,0,0"}
    assert [color.get("name") for color in shop.saved().iter("wangcolor")][1] == "Sand & <silt>"
    editor.press(*["ctrl+z"] * 4)
    assert (shop.wang_ids(), len(shop.saved().findall(".//wangcolor"))) == (marked, 1)
    editor.click("Remove Terrain Set")
    assert shop.saved().find(".//wangset") is None


def test_a_usual_layout_is_ready_to_paint_after_one_click(editor, shop):
    shop.open()
    editor.press("t")
    editor.wait_for_text("has a terrain yet")
    editor.click("Edit Terrains…")
    editor.find("Sheet")
    editor.drag(shop.tile(0), shop.tile(47))
    assert not editor.find("16 tiles by corners").sensitive
    editor.click("47 tiles, 12 × 4")
    editor.press("Escape")
    editor.drag((2, 3), (4, 3))
    assert [editor.gid(x, 3) - 1 for x in (2, 3, 4)] == [37, 38, 39]
    editor.click("Erase Terrain")
    editor.click_cell(4, 3)
    assert [editor.gid(x, 3) for x in (2, 3, 4)] == [38, 40, 0]
    assert len(shop.wang_ids()) == 46


def test_the_editor_closes_when_its_tileset_is_undone_away(editor, shop):
    shop.open(tileset="")
    editor.activate("map.new-tileset-path", shop.folder / "cave.png")
    editor.click("Add")
    shop.edit("terrain")
    editor.press("ctrl+z")
    editor.wait_for_text("no tileset yet")


def test_a_shared_tileset_is_saved_in_its_own_file_and_its_editor_goes_with_the_map(editor, shop):
    file = shop.folder / "cave.tsx"
    file.write_text(SHEET.replace('firstgid="1" ', ""))
    shop.open('<tileset firstgid="1" source="cave.tsx"/>').edit("collision")
    editor.click("Bottom half")
    editor.save()
    assert corners(ElementTree.parse(file).find("tile//object")) == (0, 8, 16, 8)
    editor.activate("win.close-map")
    assert editor.widgets()[0].type == "FhWindow"


def test_the_tileset_editor_fits_a_small_screen(tmp_path):
    with contextlib.closing(Desktop("1024x600")) as small:
        with contextlib.closing(Editor(small, tmp_path / "home")) as editor:
            Workshop(editor, tmp_path).open().edit("terrain")
            assert editor.find(type="FhTilesetEditor").height < 600
