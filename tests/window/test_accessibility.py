"""Rules for every pane, popover and dialog. Names are read over AT-SPI, as a screen reader does."""

import contextlib
import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from desktop import Desktop, wait_for
from driver import Editor
from gi.repository import Gio, GLib
from programs import BUILD, SOURCE
from tour import SMALL_SCREEN, popovers, tour

REGISTRY = Path("/usr/libexec/at-spi2-registryd")
ROOT = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
ACCESSIBLE = "org.a11y.atspi.Accessible"
BUS = "org.freedesktop.DBus"
OPENERS = {"push button", "button", "menu item"}  # may have a popover among their children
HOLDERS = OPENERS | {"list", "list box", "list item", "tree", "tab", "page tab", "grid"}
CONTROLS = HOLDERS | {
    *("toggle button", "check box", "radio button", "combo box"),
    *("entry", "text", "text box", "search box", "spin button", "slider", "switch"),
    *("check menu item", "radio menu item", "table cell"),
    *("checkbox", "radio", "menu item checkbox", "menu item radio", "grid cell"),  # as GTK 4.8 says
}
LEAVES = CONTROLS - HOLDERS | {"label", "scroll bar", "separator"}
TOOLKIT_NAMED = re.compile(r"(> menu item|> window Keyboard Shortcuts.*> list(?! item))[^>]*$")

BUTTONS = {"GtkButton", "GtkToggleButton"}
GTK_MADE = ["GtkSpinButton", "GtkWindowControls"]

pytestmark = pytest.mark.skipif(not REGISTRY.exists(), reason="at-spi2-core is not installed")


class Tree:
    def __init__(self, address):
        self.known = {}
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
        )

    def call(self, nodes, interface, method, *texts):
        """The answer of each. All are asked at once, which is many times faster."""
        answers = {}
        arguments = GLib.Variant(f"({'s' * len(texts)})", texts)

        def receive(bus, result, node):
            answers[node] = result

        for node in nodes:
            self.bus.call(*node, interface, method, arguments, None, 0, -1, None, receive, node)
        while len(answers) < len(set(nodes)):
            GLib.MainContext.default().iteration(True)
        return [self.bus.call_finish(answers[node])[0] for node in nodes]

    def has_registry(self):
        return self.call([(BUS, "/")], BUS, "NameHasOwner", ROOT[0])[0]

    def children(self, node):
        return self.call([node], ACCESSIBLE, "GetChildren")[0]

    def windows(self):
        return [window for program in self.children(ROOT) for window in self.children(program)]

    def controls(self, window, leaves):
        """The name of each control that was not seen before, and the way to it."""
        trails = {window: ""}
        while trails:
            new = [node for node in trails if node not in self.known]
            roles = self.call(new, ACCESSIBLE, "GetRoleName")
            names = self.call(new, f"{BUS}.Properties", "Get", ACCESSIBLE, "Name")
            for node, role, name in zip(new, roles, names):
                self.known[node] = role, name
                if role in CONTROLS and not is_part(role, trails[node]):
                    # For want of a name, GTK gives the widget's class.
                    named = not name.startswith(("Gtk", "Adw", "Fh"))
                    yield name if named else "", f"{trails[node]} > {role} {name}"
            below = [node for node in new if self.known[node][0] not in leaves] + [
                node
                for node in trails.keys() - new
                if self.known[node][0] not in leaves | {"list item"}
            ]
            trails = {
                child: f"{trails[node]} > {' '.join(self.known[node])}"
                for node, own in zip(below, self.call(below, ACCESSIBLE, "GetChildren"))
                for child in own
            }


def gtk_version():
    dependencies = json.loads((BUILD / "meson-info/intro-dependencies.json").read_text())
    version = next(each["version"] for each in dependencies if each["name"] == "gtk4")
    return tuple(int(part) for part in version.split("."))


def is_part(role, trail):
    """GTK builds a menu button around a toggle, which has no name of its own."""
    return role == "toggle button" and "button" in trail.rpartition(" > ")[2]


def icons(widgets):
    """The buttons that have no words on them."""
    worded = {
        ancestor.address for each in widgets if each.text.strip() for ancestor in lineage(each)
    }
    return [each for each in widgets if each.type in BUTTONS and each.address not in worded]


def lineage(widget):
    while widget:
        yield widget
        widget = widget.parent


def tooltip_faults(widgets):
    for icon in icons(widgets):
        if not any(icon.is_inside(maker) for maker in GTK_MADE):
            tooltip = next((each.tooltip for each in lineage(icon) if each.tooltip), "")
            if not tooltip or not keys_in(icon.shortcut) <= keys_in(tooltip):
                yield f"{icon.name}: {tooltip!r}"


def keys_in(text):
    return set(re.findall(r"\w+|\S", text.replace("−", "-")))


def is_on_screen(widget):
    width, height = SMALL_SCREEN
    return 0 <= widget.x <= width - widget.width and 0 <= widget.y <= height - widget.height


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    """What one tour of a small screen found, as it is too long to take for each test."""
    home = tmp_path_factory.mktemp("home")
    seen = SimpleNamespace(controls=set(), widgets={})
    with contextlib.closing(Desktop("{}x{}".format(*SMALL_SCREEN))) as desktop:
        bus = desktop.new_bus()
        env = {"AT_SPI_BUS_ADDRESS": bus, "DBUS_SESSION_BUS_ADDRESS": bus, "GTK_A11Y": "atspi"}
        desktop.spawn(REGISTRY, env=env)
        tree = Tree(bus)
        wait_for(tree.has_registry)
        with contextlib.closing(Editor(desktop, home, bus=bus, env=env)) as editor:
            (main,) = wait_for(tree.windows, "the editor to register")
            for stop in tour(editor, home):
                seen.widgets[stop] = editor.widgets()
                leaves = LEAVES if popovers(seen.widgets[stop]) else LEAVES | OPENERS | {"image"}
                for window in set(tree.windows()) - {main} or {main}:
                    seen.controls.update(tree.controls(window, leaves))
    return seen


def assert_named(controls, *examples):
    unnamed = sorted(trail for name, trail in controls if not name)
    assert not unnamed, "\n".join(unnamed)
    assert set(examples) <= {name for name, trail in controls}


def test_every_control_has_a_name(seen):
    ours = [(name, trail) for name, trail in seen.controls if not TOOLKIT_NAMED.search(trail)]
    assert_named(
        ours, "New Platformer Level", "Tile width", "Remove Frame", "Check while I edit", "Spawn"
    )


@pytest.mark.xfail(gtk_version() >= (4, 22), reason="GTK 4.22 gives these no name")
def test_menu_items_and_the_lists_of_shortcuts_have_names(seen):
    theirs = [(name, trail) for name, trail in seen.controls if TOOLKIT_NAMED.search(trail)]
    assert_named(theirs, "Reopen Closed Map", "Invert Selection", "Slow Motion")


def test_the_tour_shows_every_template(seen):
    templates = {
        name
        for path in (SOURCE / "ui").glob("*/*.ui")
        for name in re.findall(r'<template class="(Fh\w+)"', path.read_text())
    }
    shown = {each.type for widgets in seen.widgets.values() for each in widgets}
    assert templates - shown == {"FhJobs"}  # shows only while a slow file loads


def test_every_icon_has_a_tooltip_with_its_shortcut(seen):
    faults = {fault for widgets in seen.widgets.values() for fault in tooltip_faults(widgets)}
    assert not faults, "\n".join(sorted(faults))
    assert "E" in {icon.shortcut for icon in icons(seen.widgets["tiles"])}


def test_everything_fits_a_small_screen(seen):
    assert not [stop for stop, widgets in seen.widgets.items() if not is_on_screen(widgets[0])]


@pytest.mark.parametrize(
    "stop, advice",
    [
        ("empty Tiles", "Add a layer with"),
        ("empty Tiles", "drop an image on the window"),
        ("empty Objects", "choose Save as Template"),
        ("no objects to find", "Place one from"),
        ("no recent maps", "Ctrl+O opens one"),
        ("missing tileset", "until you locate it"),
        ("no terrains", "select its block"),
        ("tileset animation", "Drag over the frames"),
    ],
)
def test_an_empty_pane_says_what_to_do(seen, stop, advice):
    assert any(advice in each.text for each in seen.widgets[stop])
