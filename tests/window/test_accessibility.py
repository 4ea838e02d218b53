"""Reads the accessibility tree over AT-SPI, as a screen reader does."""

from pathlib import Path

import pytest
from desktop import wait_for
from gi.repository import Gio, GLib

REGISTRY = Path("/usr/libexec/at-spi2-registryd")
ROOT = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
ACCESSIBLE = "org.a11y.atspi.Accessible"
CONTROLS = {
    *("push button", "button", "toggle button", "check box", "radio button", "combo box"),
    *("entry", "text", "text box", "search box", "spin button", "slider", "switch"),
    *("menu item", "page tab", "tab", "list", "list box", "list item", "tree"),
}


class Tree:
    def __init__(self, address):
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
        )

    def call(self, node, interface, method, *texts):
        arguments = GLib.Variant(f"({'s' * len(texts)})", texts)
        return self.bus.call_sync(*node, interface, method, arguments, None, 0, -1, None)[0]

    def has_registry(self):
        broker = ("org.freedesktop.DBus", "/")
        return self.call(broker, "org.freedesktop.DBus", "NameHasOwner", ROOT[0])

    def controls(self, node=ROOT, trail=""):
        """The name of each control, and the way to it."""
        for child in self.call(node, ACCESSIBLE, "GetChildren"):
            role = self.call(child, ACCESSIBLE, "GetRoleName")
            name = self.call(child, "org.freedesktop.DBus.Properties", "Get", ACCESSIBLE, "Name")
            if role in CONTROLS:
                # For want of a name, GTK gives the widget's class.
                named = name and not name.startswith(("Gtk", "Adw", "Fh"))
                yield name if named else "", f"{trail} > {role} {name}"
            if role not in ("spin button", "combo box", "entry", "search box"):
                yield from self.controls(child, f"{trail} > {name or role}")


@pytest.mark.skipif(not REGISTRY.exists(), reason="at-spi2-core is not installed")
def test_every_control_has_a_name(desktop, launch):
    bus = desktop.new_bus()
    env = {"AT_SPI_BUS_ADDRESS": bus, "DBUS_SESSION_BUS_ADDRESS": bus, "GTK_A11Y": "atspi"}
    desktop.spawn(REGISTRY, env=env)
    tree = Tree(bus)
    wait_for(tree.has_registry)
    editor = launch(bus=bus, env=env)
    controls = set(wait_for(lambda: list(tree.controls()), "the editor to register"))

    editor.new("samples/platformer")
    controls.update(tree.controls())
    editor.press("ctrl+Prior", "ctrl+a", "F4", "F5", "F6")
    controls.update(tree.controls())
    editor.press("F5")
    for dialog in ["win.new-map", "map.resize", "map.shift", "win.search-commands"]:
        editor.activate(dialog)
        editor.wait_for_focus()
        controls.update(tree.controls())
        editor.press("Escape")

    names = {name for name, trail in controls}
    assert {"New Platformer Level", "Bucket fill", "Play", "Tile width"} <= names
    assert not "\n".join(sorted(trail for name, trail in controls if not name))
