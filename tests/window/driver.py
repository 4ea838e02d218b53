"""Drives the real editor with real keys and pointer.

A test takes the `launch` fixture: `editor = launch(path)`. A script does this, with tests/window
and tests/support on PYTHONPATH, and FOOTHOLD_BUILD and FOOTHOLD_SOURCE set:

    with by_hand("level.tmx", dark=True) as editor:
        editor.click_cell(3, 4)
        editor.press("ctrl+z")
        editor.screenshot("/tmp/undone.png")

Every call returns once the editor has handled and drawn what was sent. Only what finishes on a
thread or a timer needs `wait_for`. Any warning or sanitizer report fails the test.
"""

import ast
import contextlib
import itertools
import json
import time
from pathlib import Path
from types import SimpleNamespace

from desktop import Desktop, wait_for
from running import Running

LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = range(1, 6)


class Widget(SimpleNamespace):
    """Has type, id, name (accessible), text, tooltip, sensitive, checked, selected, focused,
    takes_drop, parent, address (as in GTK's warnings), and x, y, width and height on screen.
    """

    def at(self, x=None, y=None):
        """A point of it, by default its centre."""
        x = self.width / 2 if x is None else x
        y = self.height / 2 if y is None else y
        return Point(x=self.x + x, y=self.y + y)

    def is_inside(self, type_or_id):
        return bool(self.parent) and (
            type_or_id in (self.parent.type, self.parent.id) or self.parent.is_inside(type_or_id)
        )


class Point(SimpleNamespace):
    def moves(self):
        return ["mousemove", max(0, int(self.x)), max(0, int(self.y))]


def variant_text(value):
    return json.dumps(str(value) if isinstance(value, Path) else value, ensure_ascii=False)


class Editor(Running):
    def __init__(self, desktop, home, *files, size=None, wait=True, **options):
        """With `wait`, the files must be maps."""
        super().__init__(desktop, home, *files, **options)
        if size:
            self.resize(*size)
        if files and wait:
            self.wait_for_map()

    # Looking

    def title(self):
        return self.ask("window")["title"]

    def widgets(self, main=False):
        """All that show in the front window, which may be a dialog, or in the main one."""
        widgets = []
        for fields in self.ask("widgets", main=main).get("widgets", []):
            fields["parent"] = widgets[int(fields["parent"])] if fields["parent"] >= 0 else None
            widgets.append(Widget(**fields))
        return widgets

    def find_all(self, label=None, inside=None, main=False, **fields):
        """`label` is an accessible name or else a text; `inside` is an ancestor's type or id."""
        found = [
            widget
            for widget in self.widgets(main)
            if (label is None or label in (widget.name, widget.text))
            and (inside is None or widget.is_inside(inside))
            and all(getattr(widget, name) == value for name, value in fields.items())
        ]
        return sorted(found, key=lambda widget: widget.name != label)

    def find(self, label=None, **fields):
        """Waits for the first such widget to be laid out, in a window that has the focus."""

        def first():
            found = self.find_all(label, **fields)[:1]
            if not found or not self.settle()["active"]:
                return None
            again = self.find_all(label, **fields)[:1]
            return again and again[0].width > 0 and again[0].at() == found[0].at() and again[0]

        return wait_for(first, f"the widget {label!r} {fields}")

    def wait_for_text(self, part):
        """Returns the whole of the first text on show that has this in it."""
        return wait_for(
            lambda: next((each.text for each in self.widgets() if part in each.text), None),
            f"the text {part!r}",
        )

    def state(self, x=0, y=0):
        """The front map's path, modified, undo, tool, layer, selected_objects and zoom, and the
        gid in this cell of the current layer. None on the start page."""
        fields = self.ask("editor", x=x, y=y)
        return SimpleNamespace(**fields) if fields else None

    def gid(self, x, y):
        return int(self.state(x, y).gid)

    def wait_for_map(self, path=None):
        def showing():
            state = self.state()
            return state and getattr(state, "width", 0) > 0 and path in (None, Path(state.path))

        wait_for(showing, f"the map {path}")
        self.settle()

    def action_state(self, name):
        text = self.ask("actions")[name]["state"]
        return text == "true" if text in ("true", "false") else ast.literal_eval(text)

    def is_enabled(self, name):
        return self.ask("actions")[name]["enabled"]

    def property(self, widget_type, name):
        """As text, of the first widget of this type that is showing."""
        return self.ask("property", type=widget_type, name=name).get("value")

    def pixel_point(self, x, y):
        """Where a map pixel is on the canvas."""
        view = self.state()
        zoom = view.zoom * view.scale
        left, top = (x - view.origin_x) * zoom, (y - view.origin_y) * zoom
        assert 0 <= left < view.width and 0 <= top < view.height, f"{x}, {y} is out of view"
        return Point(x=view.x + left, y=view.y + top)

    def cell_point(self, x, y):
        state = self.state(x, y)
        return self.pixel_point(state.cell_x, state.cell_y)

    def screenshot(self, path=None, widget=None):
        """A PIL image of the main window with whatever is over it, or of one widget."""
        self.settle()
        widget = widget or self.widgets(main=True)[0]
        left, top = round(widget.x), round(widget.y)
        box = (left, top, left + round(widget.width), top + round(widget.height))
        image = self.desktop.picture(box)
        if path:
            image.save(path)
        return image

    # Acting

    def xdotool(self, *words):
        self.desktop.run("xdotool", *words)
        self.settle()

    def wait_for_focus(self):
        wait_for(lambda: self.ask("window")["active"], "the front window to get the focus")

    def press(self, *keys):
        """Each in turn, as xdotool spells them: "ctrl+shift+z", "F5", "Return"."""
        for key in keys:
            self.wait_for_focus()
            self.xdotool("key", "--delay", 0, key)

    def type(self, text):
        self.wait_for_focus()
        self.xdotool("type", "--delay", 2, "--", text)

    @contextlib.contextmanager
    def holding(self, *keys):
        self.wait_for_focus()
        self.xdotool("keydown", "--delay", 0, *keys)
        try:
            yield
        finally:
            self.xdotool("keyup", "--delay", 0, *keys)

    def point(self, target):
        """A Point from a Point, a Widget, a widget's label or a cell's (x, y)."""
        if isinstance(target, tuple):
            return self.cell_point(*target)
        if isinstance(target, str):
            target = self.find(target, sensitive=True)
        return target.at() if isinstance(target, Widget) else target

    def move(self, target):
        self.xdotool(*self.point(target).moves())

    def click(self, target, button=LEFT, count=1):
        self.xdotool(*self.point(target).moves(), *["mousedown", button, "mouseup", button] * count)

    def choose(self, drop_down, title):
        self.click(drop_down)
        self.click(self.find(title, inside="GtkPopover"))
        wait_for(lambda: not self.find_all(title, inside="GtkPopover"), "the list to close")
        # GTK can lose a click that comes with the pointer's return from the closed list.
        for x in (2, 4):
            self.move(drop_down.at(x=x))
        time.sleep(0.2)
        self.wait_for_focus()

    def click_cell(self, x, y, button=LEFT):
        self.click((x, y), button)

    @contextlib.contextmanager
    def dragging(self, start, button=LEFT):
        self.xdotool(*self.point(start).moves(), "mousedown", button)
        try:
            yield
        finally:
            self.xdotool("mouseup", button)

    def drag(self, start, *stops, button=LEFT):
        points = [self.point(stop) for stop in stops]
        with self.dragging(start, button):
            for point in points:
                self.move(point)

    def drag_and_drop(self, start, target):
        """GTK begins a drag only after a while, and drops only on what has answered."""
        points = itertools.cycle([target.at(4, 4), target.at(6, 6)])

        def answered():
            self.move(next(points))
            return self.find_all(takes_drop=True, address=target.address)

        with self.dragging(start):
            wait_for(answered, "the target to take the drag")

    def resize(self, width, height):
        window = self.widgets(main=True)[0]
        self.xdotool(
            "windowsize", int(window.xid), width, height, "windowmove", int(window.xid), 0, 0
        )
        wait_for(lambda: 0 <= width - self.widgets(main=True)[0].width < 20, "the new size")
        self.settle()

    def activate(self, action, target=None):
        """Runs an action, such as "map.undo". Its target is a string, path, boolean or number."""
        arguments = {} if target is None else {"target": variant_text(target)}
        assert self.ask("activate", name=action, **arguments)["found"], f"no action {action}"
        self.settle()

    def choose_file(self, path):
        """Answers the file chooser that is open, or about to be."""
        self.find(type="GtkFileChooserWidget")

        def accepted():
            """While it is reading a folder it may ignore Return, or hide the entry again."""
            showing = {widget.type: widget for widget in self.widgets()}
            if "GtkFileChooserWidget" not in showing:
                return True
            entry = showing.get("GtkFileChooserEntry")
            if not entry:
                self.press("ctrl+l")
            elif entry.text in (str(path), f"{path}/"):
                self.press("Return")
            elif entry.text.startswith(str(path)):
                # A completion of some earlier part of the path, which came late.
                self.press("End", *["BackSpace"] * (len(entry.text) - len(str(path))))
            else:
                # Pasted: GTK 4.22's completion trips over keys that come while it reads a folder.
                self.ask("copy", text=str(path))
                self.press("ctrl+a", "ctrl+v")

        wait_for(accepted, "the file chooser to close")

    def open(self, path):
        self.activate("win.open-path", path)
        self.wait_for_map(Path(path))

    def new(self, name="starter/platformer"):
        self.activate("win.new", name)
        wait_for(lambda: self.state() and not self.state().path, "the new map")
        self.wait_for_map()

    def save(self, path=None):
        """Saves by Ctrl+S, or under a new path, and waits for the file."""
        if path:
            self.activate("win.save-as-path", path)
            self.wait_for_map(Path(path))
        else:
            self.press("ctrl+s")
        wait_for(lambda: not self.state().modified, "the save")

    def recover(self):
        """By its key: the offer can still grow at the start, and put Discard under the pointer."""
        self.find("Recover")
        self.press("alt+r")

    def quit(self):
        """By Ctrl+Q, with nothing unsaved."""
        self.wait_for_focus()
        self.desktop.run("xdotool", "key", "--delay", 0, "ctrl+q")
        self.wait_for_exit()


@contextlib.contextmanager
def by_hand(*files, **options):
    with contextlib.closing(Desktop()) as desktop:
        with contextlib.closing(Editor(desktop, desktop.folder / "home", *files, **options)) as one:
            yield one
