"""Reads the accessibility tree over AT-SPI, as a screen reader does."""

from pathlib import Path

import pytest
from desktop import wait_for
from gi.repository import Gio, GLib

REGISTRY = Path("/usr/libexec/at-spi2-registryd")
ROOT = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
ACCESSIBLE = "org.a11y.atspi.Accessible"
BUS = "org.freedesktop.DBus"
HOLDERS = {"list", "list box", "list item", "tree", "tab", "page tab"}
CONTROLS = HOLDERS | {
    *("push button", "button", "toggle button", "check box", "radio button", "combo box"),
    *("entry", "text", "text box", "search box", "spin button", "slider", "switch"),
    *("menu item", "check menu item", "radio menu item"),
}


class Tree:
    def __init__(self, address):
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

    def controls(self, window, skipped_role=None):
        """The name of each control, and the way to it."""
        trails = {window: ""}
        while trails:
            nodes, below = list(trails), {}
            roles = self.call(nodes, ACCESSIBLE, "GetRoleName")
            names = self.call(nodes, f"{BUS}.Properties", "Get", ACCESSIBLE, "Name")
            for node, role, name in zip(nodes, roles, names):
                trail = f"{trails[node]} > {role} {name}"
                if role in CONTROLS:
                    # For want of a name, GTK gives the widget's class.
                    yield "" if name.startswith(("Gtk", "Adw", "Fh")) else name, trail
                if role not in CONTROLS - HOLDERS and role != skipped_role:
                    below[node] = trail
            children = self.call(list(below), ACCESSIBLE, "GetChildren")
            trails = {child: below[node] for node, own in zip(below, children) for child in own}


@pytest.mark.skipif(not REGISTRY.exists(), reason="at-spi2-core is not installed")
def test_every_control_has_a_name(desktop, launch):
    bus = desktop.new_bus()
    env = {"AT_SPI_BUS_ADDRESS": bus, "DBUS_SESSION_BUS_ADDRESS": bus, "GTK_A11Y": "atspi"}
    desktop.spawn(REGISTRY, env=env)
    tree = Tree(bus)
    wait_for(tree.has_registry)
    editor = launch(bus=bus, env=env)
    (main,) = wait_for(tree.windows, "the editor to register")
    controls = set(tree.controls(main))

    editor.new("samples/platformer")
    for keys in [["b"], ["ctrl+Prior"], ["ctrl+a"], ["F4", "F5", "F6"]]:
        editor.press(*keys)
        controls.update(tree.controls(main, skipped_role="menu bar"))
    editor.press("F5")
    for dialog in [
        "win.new-map",
        "map.resize",
        "map.shift",
        "map.export-as",
        "win.search-commands",
    ]:
        editor.activate(dialog)
        editor.wait_for_focus()
        (window,) = set(tree.windows()) - {main}
        controls.update(tree.controls(window))
        editor.press("Escape")

    names = {name for name, trail in controls}
    assert {"New Platformer Level", "Eraser", "Play", "Tile width"} <= names
    unnamed = sorted(trail for name, trail in controls if not name)
    assert not unnamed, "\n".join(unnamed)
