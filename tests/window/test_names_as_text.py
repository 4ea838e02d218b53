"""Names show as they are written, never as markup or with a mnemonic taken out."""

from desktop import wait_for
from room import TILESET, room_text, write_room

# Taken for markup, the first makes GTK complain, which fails any test, and the second loses a part.
BROKEN, VALID = "<b>&", "<i>a_b</i>&amp;"

PROPERTIES = '<properties><property name="{0}" value="{0}"/></properties>'
TERRAINS = """<tile id="0" type="{0}"/><wangsets><wangset name="{0}" type="corner" tile="-1">
<wangcolor name="{0}" color="#ff0000" tile="-1" probability="1"/>
<wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets></tileset>"""
OBJECT = '<object id="2" name="{0}" type="{0}" x="64" y="-64">' + PROPERTIES + "</object>"


def write_named(folder, name):
    """Its folder, file, layers, tileset, terrain, object, class and property all have the name."""
    escaped = name.replace("&", "&amp;").replace("<", "&lt;")
    file_name = name.replace("/", "")
    level = write_room(folder / file_name, f"{file_name}.tmx")
    text = room_text().replace("Walls", escaped).replace("Things", escaped)
    level.write_text(text.replace("</objectgroup>", OBJECT.format(escaped) + "</objectgroup>"))
    tileset = TILESET.replace("Plain", escaped).replace("</tileset>", TERRAINS.format(escaped))
    level.with_name("plain.tsx").write_text(tileset)
    return level


def assert_shows(editor, inside):
    """The name is there whole, and nowhere in part."""
    wait_for(
        lambda: any(VALID in each.text for each in editor.find_all(type="GtkLabel", inside=inside)),
        f"the name in {inside}",
    )
    for widget in editor.widgets():
        for text in (widget.tooltip, widget.text if widget.type == "GtkLabel" else ""):
            rest = text.replace(BROKEN + VALID, "").replace(BROKEN + VALID.replace("/", ""), "")
            assert not any(part in rest for part in ("a_b", "ab<", "<b>", "&lt;")), widget


def test_names_are_text_everywhere(launch, tmp_path):
    name = BROKEN + VALID
    level = write_named(tmp_path, name)
    editor = launch(write_room(tmp_path), level)
    editor.wait_for_map(level)
    assert editor.title() == level.name
    assert editor.find(type="AdwTab", tooltip=str(level))
    editor.press("t")
    for panel in ("FhLayerList", "FhPalette"):
        assert_shows(editor, panel)
    editor.activate("map.edit-terrain")
    assert_shows(editor, "FhTerrainPage")
    editor.press("Escape")

    editor.activate("win.find-object")
    assert_shows(editor, "FhPicker")
    editor.type("a_b")
    editor.press("Return")
    assert_shows(editor, "FhInspector")
    editor.click(editor.find(name, type="GtkEntry"))
    editor.type("x")
    editor.press("Return", "ctrl+z")
    assert name in editor.find(id="redo_button").tooltip
    editor.press("F4")
    assert_shows(editor, "FhWindow")

    editor.activate("map.export-path", level.with_suffix(".png"))
    assert editor.wait_for_text("Exported") and editor.find(f"Exported “{level.stem}.png”")
    level.unlink()
    assert level.name in editor.wait_for_text("has deleted or moved")
    editor.press("ctrl+shift+w")
    assert level.name in editor.wait_for_text("has unsaved changes")
    editor.click(editor.find("Save", inside="AdwMessageDialog"))
    editor.find(level.name, type="GtkLabel", inside="FhStartPage")
    editor.activate("win.open-recent")
    editor.find(level.name, type="GtkLabel", inside="FhPicker")
