"""Shows each pane, popover and dialog in turn, for the tests that hold all of them to one rule.

`tests/window/run.sh tour.py FOLDER [dark] [contrast] [double]` leaves a picture of each on a
screen of 1024 x 600, to be looked at."""

import contextlib
import sys
from pathlib import Path

from desktop import Desktop, wait_for
from driver import Editor
from room import write_room

SMALL_SCREEN = (1024, 600)
DIALOGS = """win.new-map win.open-recent win.search-commands win.shortcuts win.find-object
map.resize map.shift map.go-to-cell map.export-as map.remove-tileset""".split()

NOTHING = (
    """<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16"/>"""
)
PROPERTIES = """<properties>
 <property name="art" type="file" value="sheet.png"/><property name="count" type="int" value="3"/>
 <property name="dark" type="bool" value="true"/>
 <property name="glow" type="color" value="#ffff8800"/>
 <property name="note" value="Hello"/><property name="pace" type="float" value="0.5"/>
 <property name="start" type="object" value="1"/>
 <property name="lines" type="list"><item value="first"/></property>
</properties>"""


def dismiss(editor):
    editor.press("Escape")
    wait_for(lambda: editor.widgets()[0].type == "FhWindow", "the dialog to close")


def popover(editor, button):
    editor.click(button)
    yield from open_popover(editor, button)


def open_popover(editor, name):
    wait_for(lambda: popovers(editor.widgets()), "the popover")
    yield name
    editor.press("Escape")
    wait_for(lambda: not popovers(editor.widgets()), "the popover to close")


def popovers(widgets):
    return [each for each in widgets if each.type in ("GtkPopover", "GtkPopoverMenu")]


def panel(editor, title):
    editor.click(editor.find(title, inside="GtkStackSwitcher"))


def empty_panes(editor, folder):
    (folder / "nothing.tmx").write_text(NOTHING)
    editor.open(folder / "nothing.tmx")
    for title in ["Tiles", "Objects", "Properties"]:
        panel(editor, title)
        yield f"empty {title}"
    yield from popover(editor, "Add Layer")
    editor.activate("win.find-object")
    yield "no objects to find"
    dismiss(editor)
    editor.press("F5")
    yield "nothing to play"
    editor.press("F5")


def troubled_map(editor, folder):
    room = write_room(folder)
    room.write_text(room.read_text().replace(" <tileset", PROPERTIES + "<tileset"))
    editor.open(room)
    editor.activate("map.edit-terrain")
    yield "no terrains"
    dismiss(editor)
    editor.activate("map.change-sheet")
    editor.find(type="FhSheetDialog")
    yield "tile size"
    dismiss(editor)
    editor.activate("map.inspect-map")
    yield "properties of each type"
    editor.click("Custom Properties: Add a Property")
    yield "new property"
    dismiss(editor)
    editor.press("b")
    editor.click_cell(3, 3)
    editor.press("ctrl+w")
    yield "unsaved changes"
    dismiss(editor)

    room = write_room(folder / "moved")
    room.with_name("plain.tsx").unlink()
    editor.open(room)
    editor.find(type="FhBanner")
    editor.find("No exit", inside="FhCheckBadge")
    yield "missing tileset"
    yield from popover(editor, "Findings")
    editor.activate("win.close-map")


def panes(editor):
    editor.find("Can be finished", inside="FhCheckBadge")
    editor.activate("win.minimap")
    editor.press("b")
    yield "tiles"
    editor.activate("win.minimap")
    for menu, key in [("canvas menu", "shift+F10"), ("file menu", "F10"), ("play menu", "alt+p")]:
        editor.press(key)
        yield from open_popover(editor, menu)
    yield from popover(editor, "Tileset Menu")
    yield from popover(editor, "Layer Actions")
    editor.activate("map.paint-collision")
    yield "collision in the palette"
    editor.activate("map.paint-collision")
    editor.press("t")
    yield "terrains"
    for subject in ["layer", "tileset"]:
        editor.activate(f"map.inspect-{subject}")
        yield f"{subject} properties"
    editor.press("ctrl+Prior", "g")
    panel(editor, "Objects")
    yield "game objects"
    editor.press("s", "ctrl+a")
    yield "object properties"
    editor.press("ctrl+shift+a", "F4", "F5", "F6")
    yield "play and tuning"
    editor.click("What Collides")
    for overlay in ["collision", "physics", "reach"]:
        editor.activate(f"map.show-{overlay}")
    yield "roles and overlays"
    for overlay in ["collision", "physics", "reach"]:
        editor.activate(f"map.show-{overlay}")
    yield from popover(editor, "Overlays and Recordings")
    for place in ["below", "fill", "right"]:
        editor.activate("win.preview-place", place)
        yield f"play {place}"
    editor.press("F5", "F4")


def tileset_editor(editor):
    for page in ["collision", "terrain", "animation"]:
        editor.activate(f"map.edit-{page}")
        editor.find(type="FhTilesetEditor")
        yield f"tileset {page}"
    sheet = editor.find("Sheet")
    editor.drag(sheet.at(20, 20), sheet.at(100, 20))
    editor.click("Animate the Selected Tiles")
    yield "tileset frames"
    editor.press("ctrl+z")
    dismiss(editor)


def stops(editor, folder):
    yield "start page"
    editor.activate("win.open-recent")
    yield "no recent maps"
    dismiss(editor)
    yield from empty_panes(editor, folder)
    yield from troubled_map(editor, folder)
    editor.new()
    yield from panes(editor)
    yield from tileset_editor(editor)
    for dialog in DIALOGS:
        editor.activate(dialog)
        wait_for(lambda: editor.widgets()[0].type != "FhWindow", dialog)
        yield dialog
        dismiss(editor)


def tour(editor, folder):
    """Yields the name of each thing while it is on show. It begins on the start page."""
    for stop in stops(editor, folder):
        editor.wait_for_focus()
        editor.settle()
        yield stop


def main(pictures, *looks):
    scale = 2 if "double" in looks else 1
    width, height = (side * scale for side in SMALL_SCREEN)
    env = {"GDK_SCALE": str(scale), "ADW_DEBUG_HIGH_CONTRAST": str(int("contrast" in looks))}
    Path(pictures).mkdir(parents=True, exist_ok=True)
    with contextlib.closing(Desktop(f"{width}x{height}")) as desktop:
        home = desktop.folder / "home"
        with contextlib.closing(Editor(desktop, home, dark="dark" in looks, env=env)) as editor:
            for number, stop in enumerate(tour(editor, home)):
                desktop.picture().save(Path(pictures) / f"{number:02} {stop}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
