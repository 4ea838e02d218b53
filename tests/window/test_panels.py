"""The layer list, the inspector, the object palette and the minimap, by the files they save."""

import contextlib
import json
import xml.etree.ElementTree as ElementTree

import pytest
from desktop import wait_for
from driver import RIGHT, WHEEL_DOWN, WHEEL_UP, Editor
from room import MOSS, STONE, room_text, write_room
from running import COMPLAINT

THINGS = """<object id="1" type="spawn" x="32" y="128" width="16" height="16"/>
  <object id="2" name="gate" type="door" x="96" y="32" width="32" height="32"/>
  <object id="3" name="lift" type="platform" x="160" y="32" width="32" height="32"/>
  <object id="4" template="parts/chest.tx" x="224" y="32"/>
  <object id="5" name="sign" x="96" y="96" width="64" height="32">
   <text>Hello</text>
  </object>"""
GATE, LIFT, CHEST, SIGN = (6, 2), (10, 2), (14, 2), (7, 6)

CHEST_TEMPLATE = """<template><object name="chest" type="Box" width="32" height="32"><properties>
<property name="gold" type="int" value="10"/><property name="sound" type="file" value="open.ogg"/>
</properties></object></template>"""

PROJECT_TYPES = [
    {"type": "enum", "name": "Wood", "storageType": "int", "values": ["oak", "ash", "elm"]},
    {
        "type": "enum",
        "name": "Sides",
        "storageType": "int",
        "valuesAsFlags": True,
        "values": ["top", "left", "right"],
    },
    {
        "type": "class",
        "name": "Trap",
        "members": [
            {"name": "damage", "type": "int", "value": 1},
            {"name": "delay", "type": "float", "value": 0.5},
        ],
    },
    {
        "type": "class",
        "name": "Box",
        "members": [
            {"name": "opens", "type": "int", "propertyType": "Sides", "value": 1},
            {"name": "trap", "type": "class", "propertyType": "Trap", "value": {"damage": 3}},
            {"name": "wood", "type": "int", "propertyType": "Wood", "value": 0},
        ],
    },
]


@pytest.fixture
def level(tmp_path):
    path = write_room(tmp_path)
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/chest.tx").write_text(CHEST_TEMPLATE)
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": PROJECT_TYPES}))
    text = room_text().replace(THINGS.splitlines()[0], THINGS)
    path.write_text(text.replace('nextobjectid="2"', 'nextobjectid="6"'))
    return path


@pytest.fixture(scope="module")
def spare_editors():
    """Starting takes longer than most of these tests, so one that ends well leaves its editor."""
    editors = []
    yield editors
    for each in editors:
        each.close()


@pytest.fixture
def editor(desktop, spare_editors, level, tmp_path, request):
    one = spare_editors.pop() if spare_editors else Editor(desktop, tmp_path / "home")
    failures = request.session.testsfailed
    with contextlib.ExitStack() as unless_well:
        unless_well.callback(one.close)
        one.open(level)
        yield one
        if request.session.testsfailed == failures:
            one.activate("win.save")
            wait_for(lambda: not one.state().modified, "the save")
            one.activate("win.close-map")
            wait_for(lambda: not one.state(), "the map to close")
            assert not COMPLAINT.search(one.output()), one.output()
            unless_well.pop_all()
            spare_editors.append(one)


def saved(editor):
    editor.save()
    return ElementTree.parse(editor.state().path).getroot()


def properties(owner):
    return {
        each.get("name"): (each.get("type", "string"), each.get("value", each.text))
        for each in owner.findall("properties/property")
    }


def thing(root, number):
    return root.find(f".//object[@id='{number}']")


def layers(parent):
    """Top first, as the list has them."""
    return [
        {each.get("name"): layers(each)} if each.tag == "group" else each.get("name")
        for each in reversed(parent)
        if each.tag in ("layer", "objectgroup", "imagelayer", "group")
    ]


def layer_row(editor, name):
    return editor.find(name, inside="FhLayerRow")


def select(editor, *cells):
    editor.click(layer_row(editor, "Things"))
    editor.activate("map.tool", "select-objects")
    editor.click(cells[0])
    with editor.holding("shift"):
        for cell in cells[1:]:
            editor.click(cell)


def control(editor, name, kind="GtkEntry"):
    """Scrolled into view."""
    view = editor.find(type="GtkViewport", inside="FhInspector")
    while True:
        found = editor.find(name=name, type=kind, inside="FhInspector")
        if view.y <= found.y and found.y + found.height <= view.y + view.height:
            return found
        editor.click(view.at(x=20), button=WHEEL_UP if found.y < view.y else WHEEL_DOWN, count=2)


def fill(editor, name, text, key="Return"):
    editor.click(control(editor, name))
    editor.press("ctrl+a")
    editor.type(text)
    if key:
        editor.press(key)


def from_menu(editor, name, title):
    editor.click(control(editor, f"{name}: More", "GtkToggleButton"))
    editor.click(editor.find(title, inside="GtkPopoverMenu"))


def answer_form(editor, name, kind, button):
    chooser = editor.find("Property Type")
    if name:
        editor.type(name)
    editor.choose(chooser, kind)
    editor.click(button)
    editor.find(type="FhInspector")


def add_property(editor, name, kind):
    editor.click(control(editor, "Custom Properties: Add a Property", "GtkButton"))
    answer_form(editor, name, kind, "Add")


def is_dimmed(editor, name):
    return "\n" in editor.find(name, type="GtkLabel", inside="FhInspector").tooltip


def test_layers_are_added_renamed_hidden_and_dragged(editor, level):
    original = level.read_text()
    editor.click("Add Layer")
    editor.click(editor.find("New Group", inside="GtkPopoverMenu"))
    editor.press("F2")
    editor.type("Best <b>&")
    editor.press("Return")
    editor.click(layer_row(editor, "Things"), count=2)
    editor.type("forgotten")
    editor.press("Escape")
    editor.click("Hide Things")
    editor.click("Lock Walls")
    editor.drag(layer_row(editor, "Things"), layer_row(editor, "Best <b>&"))
    root = saved(editor)
    assert layers(root) == [{"Best <b>&": ["Things"]}, "Walls"]
    assert root.find(".//objectgroup").get("visible") == "0"
    assert root.find("layer").get("locked") == "1"

    editor.drag(layer_row(editor, "Walls"), layer_row(editor, "Best <b>&").at(y=1))
    assert layers(saved(editor)) == ["Walls", {"Best <b>&": ["Things"]}]
    editor.press(*["ctrl+z"] * 6)
    editor.save()
    assert level.read_text() == original
    names = [each.text for each in editor.find_all(type="GtkLabel", inside="FhLayerRow")]
    assert sorted(names) == ["Things", "Walls"]


def test_several_layers_share_one_drag_of_the_opacity_and_a_menu(editor):
    with editor.holding("ctrl"):
        editor.click(layer_row(editor, "Things"))
    slider = editor.find("Layer Opacity")
    editor.drag(slider.at(x=slider.width * 0.8), slider.at(x=slider.width * 0.3), slider)
    root = saved(editor)
    assert root.find("layer").get("opacity") == root.find("objectgroup").get("opacity")
    assert float(root.find("layer").get("opacity")) == pytest.approx(0.5, abs=0.1)
    editor.press("ctrl+z")
    assert not editor.state().undo

    editor.click(layer_row(editor, "Walls"), RIGHT)
    editor.click(editor.find("Group Layers", inside="GtkPopoverMenu"))
    assert [list(group.values()) for group in layers(saved(editor))] == [[["Things", "Walls"]]]
    editor.click(layer_row(editor, "Things"))
    editor.press("ctrl+shift+Down")
    assert [list(group.values()) for group in layers(saved(editor))] == [[["Walls", "Things"]]]
    editor.press("Delete")
    assert [each.parent.name for each in editor.find_all(focused=True)] == ["Layers"]
    assert [list(group.values()) for group in layers(saved(editor))] == [[["Walls"]]]


def test_looking_and_tabbing_through_write_nothing(editor):
    for cells in ([CHEST], [SIGN], [GATE, LIFT, CHEST]):
        select(editor, *cells)
        editor.click(control(editor, "Name"))
        editor.xdotool("key", "--delay", 0, *["Tab"] * 30)
    editor.activate("map.inspect-map")
    editor.click(control(editor, "Class"))
    editor.xdotool("key", "--delay", 0, *["Tab"] * 20)
    assert not editor.state().modified and not editor.state().undo


def test_a_half_typed_value_reaches_the_object_it_was_typed_for(editor):
    select(editor, GATE)
    fill(editor, "Name", "every tool", key=None)
    assert editor.state().tool == "select-objects"
    editor.click(LIFT)
    assert control(editor, "Name").text == "lift"
    fill(editor, "X", "170,5", key=None)
    root = saved(editor)
    assert [thing(root, number).get("name") for number in (2, 3)] == ["every tool", "lift"]
    assert [thing(root, number).get("x") for number in (2, 3)] == ["96", "170.5"]

    for wrong, advice in (("ten", "type a number"), ("1,500", "with a point")):
        fill(editor, "X", wrong)
        editor.wait_for_text(advice)
        assert control(editor, "X").text == "170.5"
    fill(editor, "X", "3", key="Escape")
    assert not editor.state().modified
    editor.click(control(editor, "X"))
    editor.press("Up", "shift+Up")
    assert control(editor, "X").text == "181.5"
    editor.press("ctrl+z")
    assert control(editor, "X").text == "170.5"


def test_several_objects_show_what_differs_and_change_in_one_step(editor):
    select(editor, GATE, LIFT)
    assert [control(editor, name).text for name in ("X", "Y")] == ["", "32"]
    assert editor.find_all("Mixed", inside="FhInspector")
    fill(editor, "Name", "twin")
    assert [thing(saved(editor), number).get("name") for number in (2, 3)] == ["twin", "twin"]
    editor.press("ctrl+z")
    assert not editor.state().undo
    editor.click(layer_row(editor, "Things"))
    editor.click(editor.find("Properties", inside="GtkStackSwitcher"))
    assert control(editor, "Name").text == "Things"


def test_play_offers_its_properties_and_a_path_is_picked_on_the_map(editor):
    select(editor, LIFT)
    assert control(editor, "speed").text == "2"
    fill(editor, "speed", "4.5")
    editor.choose(control(editor, "collision", "GtkDropDown"), "One-way")
    editor.click("path: Pick on the Map")
    editor.click(GATE)
    editor.find("gate", inside="FhInspector")
    assert properties(thing(saved(editor), 3)) == {
        "collision": ("string", "one_way"),
        "path": ("object", "2"),
        "speed": ("float", "4.5"),
    }
    editor.choose(control(editor, "collision", "GtkDropDown"), "Automatic")
    assert "collision" not in properties(thing(saved(editor), 3))


def test_inherited_values_and_a_projects_types(editor):
    select(editor, CHEST)
    shown = [control(editor, name).text for name in ("Name", "gold", "sound", "damage", "delay")]
    assert shown == ["chest", "10", "parts/open.ogg", "3", "0.5"]
    assert is_dimmed(editor, "gold")
    fill(editor, "gold", "25")
    assert not is_dimmed(editor, "gold")
    fill(editor, "delay", "2")
    editor.choose(control(editor, "wood", "GtkDropDown"), "elm")
    editor.click(control(editor, "opens", "GtkMenuButton"))
    editor.click(editor.find("right", inside="GtkPopover"))
    editor.press("Escape")
    chest = thing(saved(editor), 4)
    trap = chest.find("properties/property[@name='trap']")
    assert (trap.get("propertytype"), properties(trap)) == ("Trap", {"delay": ("float", "2")})
    values = {name: value for name, (_, value) in properties(chest).items() if name != "trap"}
    assert values == {"gold": "25", "opens": "5", "wood": "2"}
    from_menu(editor, "gold", "Reset")
    assert control(editor, "gold").text == "10"
    assert "gold" not in properties(thing(saved(editor), 4))


def test_properties_are_added_renamed_retyped_and_removed(editor, tmp_path):
    editor.activate("map.inspect-map")
    add_property(editor, "note", "Text")
    editor.type("12")
    from_menu(editor, "note", "Rename or Change Type…")
    answer_form(editor, "count", "Whole number", "Change")
    add_property(editor, "glow", "Colour")
    editor.type("#f80")
    add_property(editor, "art", "File")
    editor.click("art: Choose a File")
    editor.choose_file(tmp_path / "sheet.png")
    add_property(editor, "dark", "Yes or no")
    editor.press("space")
    assert properties(saved(editor)) == {
        "art": ("file", "sheet.png"),
        "count": ("int", "12"),
        "dark": ("bool", "true"),
        "glow": ("color", "#ffff8800"),
    }
    add_property(editor, "count", "Text")
    editor.wait_for_text("already a property")
    from_menu(editor, "count", "Remove")
    assert list(properties(saved(editor))) == ["art", "dark", "glow"]


def test_lists_and_text_in_several_lines(editor):
    select(editor, SIGN)
    editor.click(control(editor, "Text", "GtkTextView"))
    editor.press("ctrl+End", "Return")
    editor.type("wrong")
    editor.press("ctrl+z")
    assert not editor.state().undo
    editor.press("ctrl+End", "Return")
    editor.type("there")
    editor.click(control(editor, "Bold", "GtkCheckButton"))
    add_property(editor, "lines", "List")
    for place, kind, text in ((1, "Text", "first"), (2, "Number", "2.5")):
        editor.click(control(editor, "lines: Add an Item", "GtkButton"))
        answer_form(editor, None, kind, "Add")
        fill(editor, f"Item {place}", text)
    from_menu(editor, "Item 2", "Move Up")
    sign = thing(saved(editor), 5)
    assert (sign.find("text").text, sign.find("text").attrib) == ("Hello\nthere", {"bold": "1"})
    items = [item.attrib for item in sign.iter("item")]
    assert items == [{"type": "float", "value": "2.5"}, {"value": "first"}]


def test_layer_and_map_attributes(editor):
    editor.activate("map.inspect-layer")
    fill(editor, "Tint", "#80ff0000")
    editor.choose(control(editor, "Blend mode", "GtkDropDown"), "Multiply")
    fill(editor, "Offset X", "4")
    fill(editor, "Parallax Y", "0.5")
    editor.click("Map Properties")
    fill(editor, "Background", "#102030")
    editor.choose(control(editor, "Render order", "GtkDropDown"), "Left, then up")
    editor.choose(control(editor, "Cell encoding", "GtkDropDown"), "Base64, zlib")
    root = saved(editor)
    look = [root.find("layer").get(name) for name in ("tintcolor", "mode", "offsetx", "parallaxy")]
    assert look == ["#80ff0000", "multiply", "4", "0.5"]
    assert (root.get("backgroundcolor"), root.get("renderorder")) == ("#102030", "left-up")
    assert root.find("layer/data").attrib == {"encoding": "base64", "compression": "zlib"}


def test_a_tile_a_tileset_and_an_image_layer(editor, tmp_path):
    editor.activate("map.inspect-tiles")
    assert control(editor, "Probability").text == "1" and not editor.state().modified
    fill(editor, "Probability", "0.25")
    editor.activate("map.inspect-tileset")
    fill(editor, "Name", "Rocks")
    fill(editor, "Offset Y", "-2")
    editor.activate("map.add-image-layer")
    fill(editor, "Image", "nowhere.png")
    editor.wait_for_text("an image that can be read")
    fill(editor, "Image", "sheet.png")
    image = saved(editor).find("imagelayer/image")
    assert image.attrib == {"source": "sheet.png", "width": "32", "height": "16"}
    tileset = ElementTree.parse(tmp_path / "plain.tsx").getroot()
    assert tileset.get("name") == "Rocks"
    assert tileset.find("tile").attrib == {"id": "0", "probability": "0.25"}
    assert tileset.find("tileoffset").attrib == {"x": "0", "y": "-2"}


def test_tile_objects_are_flipped_together(editor):
    editor.click(layer_row(editor, "Things"))
    editor.press("t")
    for cell in (3, 5), (14, 6):
        editor.click(cell)
    editor.press("s", "x")
    select(editor, (3, 5), (14, 6))
    editor.click("Properties")
    editor.click(control(editor, "Flip down", "GtkCheckButton"))
    root = saved(editor)
    assert [int(thing(root, n).get("gid")) for n in (6, 7)] == [0x40000001, 0xC0000001]


def test_a_hidden_object_is_found_and_renamed_by_keys(editor):
    select(editor, LIFT)
    editor.click(control(editor, "Visible", "GtkCheckButton"))
    editor.click(layer_row(editor, "Walls"))
    editor.click((0, 0), RIGHT)
    editor.press("ctrl+f")
    editor.find(type="FhPicker")
    editor.type("hidden")
    editor.press("Return", "F2")
    editor.find(focused=True, inside="FhInspector")
    editor.type("hoist")
    editor.press("Return")
    assert thing(saved(editor), 3).get("name") == "hoist"


def test_the_object_palette_places_classes_and_templates(editor):
    editor.click(layer_row(editor, "Things"))
    for card, cell in (("Spring", (2, 2)), ("chest", (16, 6))):
        editor.click(editor.find(card, inside="FhObjectPalette"))
        editor.click(cell)
    root = saved(editor)
    assert (thing(root, 6).get("type"), thing(root, 6).get("x")) == ("spring", "32")
    assert thing(root, 7).get("template") == "parts/chest.tx"


def test_the_minimap_follows_edits_and_moves_the_view(editor):
    if not editor.action_state("win.minimap"):
        editor.activate("win.minimap")

    def colour(x, y):
        picture = editor.screenshot(widget=editor.find("Minimap", type="FhMinimap"))
        return picture.getpixel((picture.width * (x + 0.5) / 20, picture.height * (y + 0.5) / 10))

    wait_for(lambda: colour(3, 9) == STONE, "the floor")
    assert colour(3, 5) not in (STONE, MOSS)
    editor.click((3, 5))
    wait_for(lambda: colour(3, 5) == STONE, "the painted cell")

    editor.activate("map.zoom-to", 16.0)
    minimap = editor.find("Minimap", type="FhMinimap")
    editor.drag(minimap, minimap.at(minimap.width * 0.75, minimap.height * 0.25))
    view = editor.state()
    assert view.origin_x + view.width / view.zoom / 2 == pytest.approx(240, abs=3)
    assert view.origin_y + view.height / view.zoom / 2 == pytest.approx(40, abs=3)


def test_a_long_layer_list_opens_at_the_current_layer(launch, tmp_path):
    path = write_room(tmp_path)
    more = "".join(f'<objectgroup id="{n}" name="More {n}"/>' for n in range(3, 90))
    path.write_text(room_text().replace("</map>", more + "</map>"))
    editor = launch(path)
    view = editor.find(type="GtkListView", inside="FhLayerList")
    wait_for(lambda: 0 <= layer_row(editor, "Walls").y - view.y < view.height, "the row")
    editor.click(view, WHEEL_UP, count=100)
    layer_row(editor, "More 89")


def test_every_row_of_a_long_list_of_properties_comes(launch, tmp_path):
    path = write_room(tmp_path)
    many = "".join(f'<property name="p{n}" type="bool" value="true"/>' for n in range(60))
    path.write_text(room_text().replace("<tileset", f"<properties>{many}</properties><tileset", 1))
    editor = launch(path)
    editor.activate("map.inspect-map")
    editor.find("p59", inside="FhInspector")
    labels = [each.text for each in editor.find_all(type="GtkLabel", inside="FhInspector")]
    assert [text for text in labels if text[1:].isdigit() and text[0] == "p"] == [
        *sorted(f"p{n}" for n in range(60))
    ]
