"""Times every kind of work in the window, at a usual size and at ten times that.

Each figure is the main loop's busy time from the input until the window is calm again, and after
it the longest stall within that. Every row checks that its work was done.
"""

import contextlib
import json
import math
import time

from bench_levels import write_level
from desktop import wait_for
from driver import LEFT, WHEEL_DOWN
from programs import cli
from stopwatch import bench, now, rest, wait_for_calm


class Trial:
    """One editor on one map, and the timelines of its rows."""

    def __init__(self, editor, hands, path):
        self.editor, self.hands, self.path, self.timelines = editor, hands, path, {}

    def time(self, title, act, until=lambda: True):
        self.editor.ask("watch")
        start = now()
        act()
        wait_for_calm(self.editor, start)
        wait_for(until, title)
        self.timelines[title] = wait_for_calm(self.editor, start)

    def edit(self, title, act, and_undo=False):
        self.time(title, act, lambda: self.editor.state().undo)
        if and_undo:
            self.time(f"{title}, undone", self.key("ctrl+z"))
        else:
            self.editor.press("ctrl+z")
            rest(self.editor)
        assert not self.editor.state().undo, title

    def key(self, keys):
        return lambda: self.hands.press(keys)

    def action(self, name, target=None):
        arguments = {} if target is None else {"target": json.dumps(str(target))}
        return lambda: self.editor.ask("activate", name=name, **arguments)

    def click(self, point):
        self.editor.move(point)
        rest(self.editor)
        return self.hands.click

    def stroke(self, start, end):
        self.editor.move(start)

        def drag():
            self.hands.button(LEFT, True)
            self.hands.move(end.x, end.y)
            self.editor.settle()
            self.hands.button(LEFT, False)

        return drag

    def corners(self, side):
        return self.editor.cell_point(4, 4), self.editor.cell_point(side - 5, side - 5)

    def is_enabled(self, action):
        return lambda: self.editor.is_enabled(action)


def tile_work(trial, side):
    editor = trial.editor
    for tool in "brush", "terrain", "shape-fill", "eraser", "offset":
        editor.activate("map.tool", tool)
        trial.edit(f"Across the map with {tool}", trial.stroke(*trial.corners(side)))
    editor.activate("map.tool", "bucket")
    trial.edit("Bucket fill", trial.click((side // 20 * 10 + 3, side // 20 * 10 + 5)), True)
    editor.activate("map.terrain-fill")
    trial.edit("Bucket fill with terrain", trial.click((side // 2, side // 20 * 10 + 5)))
    editor.activate("map.terrain-fill")
    for tool in "wand", "select-same":
        editor.activate("map.tool", tool)
        click = trial.click((side // 2, side // 20 * 10 + 5))
        trial.time(f"Selecting with {tool}", click, trial.is_enabled("map.copy"))
        trial.time("Inverting that", trial.key("ctrl+i"), trial.is_enabled("map.copy"))
        editor.press("ctrl+shift+a")
    editor.activate("map.tool", "select-rectangle")
    drag = trial.stroke(*trial.corners(side))
    trial.time("Selecting a rectangle", drag, trial.is_enabled("map.copy"))
    trial.time("Copying it", trial.key("ctrl+c"), trial.is_enabled("map.paste"))
    trial.edit("Deleting it", trial.key("Delete"))
    editor.press("ctrl+shift+a")
    editor.drag(*trial.corners(side))
    trial.edit("Cropping to it", trial.action("map.crop-to-selection"), True)
    editor.press("ctrl+shift+a")
    editor.move((side // 2, side // 2 + 15))
    trial.time("Taking it to paste", trial.key("ctrl+v"), lambda: editor.state().tool == "brush")
    trial.edit("Pasting it", trial.hands.click)
    editor.activate("map.tool", "eraser")
    for action in "duplicate-layers", "merge-down", "delete-layers", "toggle-infinite":
        trial.edit(action.replace("-", " ").capitalize(), trial.action(f"map.{action}"))
    editor.activate("map.resize")
    editor.find(type="GtkSpinButton")
    editor.type(f"{side + 40}\t")
    trial.edit("Resizing", trial.click("Resize"))


def bulk_work(trial, side):
    """On the whole of the one layer that has no gaps."""
    editor = trial.editor
    while editor.state().layer != "Tiles 1":
        editor.activate("map.select-layer-below")
    editor.activate("map.tool", "select-rectangle")

    def hold():
        trial.hands.key("Right", True)
        time.sleep(1.5)
        trial.hands.key("Right", False)

    for title, act in {
        "Nudging a whole layer": trial.key("Right"),
        "Holding that key for 1.5 s": hold,
        "Flipping it": trial.key("x"),
        "Turning it": trial.key("z"),
        "Cutting it": trial.key("ctrl+x"),
    }.items():
        editor.press("ctrl+a")
        trial.edit(title, act, and_undo=title.startswith("Turning"))
    editor.press("ctrl+shift+a")
    trial.time("Taking all to paste", trial.key("ctrl+v"), lambda: editor.state().tool == "brush")
    editor.activate("map.tool", "eraser")
    editor.activate("map.select-layer-above")
    trial.edit("Merging a layer into it", trial.action("map.merge-down"))
    for action, text, button in ("resize", side + 40, "Resize"), ("shift", 7, "Shift"):
        editor.activate(f"map.{action}")
        editor.find(type="GtkSpinButton")
        editor.type(f"{text}\t")
        trial.edit(f"{button}, all layers", trial.click(button))


def polygon_work(trial, side):
    editor, near, far = trial.editor, side // 4, side // 2
    editor.activate("map.tool", "insert-polygon")
    for corner in (near, near), (far, near), (far, far):
        editor.click(corner)
    trial.time("Closing a polygon", trial.click((near, near)), lambda: editor.state().undo)
    added = editor.state().undo
    editor.activate("map.tool", "edit-points")
    drag = trial.stroke(editor.cell_point(far, far), editor.cell_point(near, far))
    trial.time("Moving its point", drag, lambda: editor.state().undo != added)
    editor.press("ctrl+z", "ctrl+z")
    assert not editor.state().undo


def object_work(trial, side):
    editor = trial.editor
    editor.activate("map.tool", "select-objects")
    trial.time("Selecting all objects", trial.key("ctrl+a"), trial.is_enabled("map.copy"))
    trial.time("Copying them", trial.key("ctrl+c"), trial.is_enabled("map.paste"))
    for title, keys in {
        "Nudging them": "Right",
        "Turning them": "z",
        "Duplicating them": "ctrl+d",
        "Pasting them": "ctrl+shift+v",
        "Deleting them": "Delete",
    }.items():
        editor.press("ctrl+a")
        trial.edit(title, trial.key(keys), and_undo=keys in ("Delete", "ctrl+d"))
    editor.press("ctrl+shift+a")
    for shape in "rectangle", "ellipse", "capsule", "point", "tile", "class", "text":
        editor.activate("map.tool", f"insert-{shape}")
        trial.edit(f"Inserting an object: {shape}", trial.stroke(*trial.corners(side // 2)))
    polygon_work(trial, side)
    template = editor.home / "coin.tx"
    template.write_text('<template><object width="16" height="16"/></template>')
    editor.activate("map.choose-template")
    editor.choose_file(template)
    trial.edit("Inserting an object: template", trial.click((side // 2, side // 2)))
    trial.time("Finding an object", trial.key("ctrl+f"), lambda: editor.find_all(type="FhPicker"))
    trial.time("Typing its name", trial.key("7"))
    editor.press("Escape")


def file_work(trial, side):
    editor, folder = trial.editor, trial.editor.home
    trial.time("Starting play", trial.key("F5+F6"), lambda: editor.action_state("map.play"))
    editor.press("F5")
    for view in "map.show-collision", "map.show-reach", "map.show-names", "win.minimap":
        trial.time(f"Turning on {view[4:]}", trial.action(view), lambda: editor.action_state(view))
        editor.activate(view)
    for kind in "tmj", "tmx":
        copy = folder / f"copy.{kind}"
        trial.time(f"Saving as {kind}", trial.action("win.save-as-path", copy), copy.exists)
    exported = folder / "level.lua"
    trial.time("Exporting Lua", trial.action("map.export-path", exported), exported.exists)
    opened = folder / "copy.tmj"
    act = trial.action("win.open-path", opened)
    trial.time("Opening JSON", act, lambda: editor.state().path == str(opened))
    act = trial.key("ctrl+Tab")
    trial.time("Switching tabs", act, lambda: editor.state().path != str(opened))
    project = folder / "project.ldtk"
    cli("export", trial.path, project)
    act = trial.action("win.open-path", project)
    trial.time("Importing LDtk", act, lambda: not editor.state().path)


def layer_work(trial, side):
    editor, top = trial.editor, trial.editor.state().layer
    trial.edit("A stroke over many layers", trial.stroke(*trial.corners(side)))
    act = trial.key("ctrl+Page_Down")
    trial.time("Choosing another layer", act, lambda: editor.state().layer != top)
    trial.time("Zooming in", trial.key("ctrl+0"), lambda: editor.state().zoom == 1)
    for action in "hide-layers", "hide-other-layers", "add-tile-layer", "lower-layers":
        trial.edit(action.replace("-", " ").capitalize(), trial.action(f"map.{action}"))
    editor.move(editor.find(type="FhLayerRow"))
    trial.time("Scrolling the layers", lambda: trial.hands.click(WHEEL_DOWN))


def palette_work(trial, side):
    editor = trial.editor
    grid = editor.find(type="FhTileGrid")
    trial.time("Choosing a tile", trial.click(grid.at(100, 40)))
    trial.time("Scrolling the palette", lambda: trial.hands.click(WHEEL_DOWN))
    trial.time("Reloading the tileset", trial.key("ctrl+t"))
    for page in "collision", "terrain":
        act = trial.action(f"map.edit-{page}")
        trial.time(f"Opening its {page}", act, lambda: editor.find_all(type="FhTilesetEditor"))
        editor.press("Escape")


def inspector_work(trial, side):
    editor = trial.editor
    trial.time("Inspecting the map", trial.action("map.inspect-map"))
    assert editor.find_all(type="FhFieldRow")
    trial.edit("A stroke beside that", trial.stroke(*trial.corners(side)))
    editor.activate("map.inspect-map")
    trial.edit("Changing the map beside that", trial.action("map.toggle-infinite"))


# The work, what there is ten times as much of, and the usual amount.
GROUPS = [
    (tile_work, "cells", 100_000),
    (bulk_work, "cells", 1_677_722),
    (file_work, "cells", 100_000),
    (object_work, "objects", 1000),
    (layer_work, "layers", 50),
    (palette_work, "tiles", 1024),
    (inspector_work, "properties", 100),
]


def run_group(run, work, kind, amount):
    side = math.isqrt(amount) if kind == "cells" else 100
    contents = {} if kind == "cells" else {kind: amount}
    path = write_level(run.folder, side, side, run.options.seed, **contents)
    with contextlib.ExitStack() as stack:
        trial = Trial(stack.enter_context(run.launch()), run.hands, path)
        trial.time(f"Opening ({kind})", trial.action("win.open-path", path), trial.editor.state)
        work(trial, side)
    return trial.timelines


def main():
    with bench(__doc__) as run:
        print("| Work | Usual size | Usual, ms | Ten times, ms | Growth |\n|---|---|---|---|---|")
        for work, kind, amount in GROUPS:
            if not run.wants(work.__name__):
                continue
            usual, large = (run_group(run, work, kind, amount * times) for times in (1, 10))
            for title in usual:
                pair = usual[title], large[title]
                costs = " | ".join(f"{one.busy():.0f} ({one.longest_stall():.0f})" for one in pair)
                growth = pair[1].busy() / pair[0].busy()
                print(f"| {title} | {amount:,} {kind} | {costs} | {growth:.1f} |", flush=True)


if __name__ == "__main__":
    main()
