"""A small window from which a file is dragged, as from a file manager.

It prints its X id once it has the focus, "begun" when a drag starts, and "accepted" when that is
over a place to drop."""

import sys

import gi

gi.require_versions({"Gtk": "4.0", "Gdk": "4.0", "GdkX11": "4.0"})
from gi.repository import Gdk, GdkX11, Gio, GLib, Gtk  # noqa: E402


def on_begin(source, drag):
    print("begun", flush=True)
    drag.connect("notify::selected-action", lambda *_: print("accepted", flush=True))


def on_active(window, _):
    window.disconnect_by_func(on_active)
    print(GdkX11.X11Surface.get_xid(window.get_surface()), flush=True)


uris = GLib.Bytes(f"{Gio.File.new_for_path(sys.argv[1]).get_uri()}\r\n".encode())
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
source.connect("drag-begin", on_begin)
window = Gtk.Window(
    child=Gtk.Label(label="Drag me"), decorated=False, default_width=80, default_height=80
)
window.get_child().add_controller(source)
window.connect("notify::is-active", on_active)
window.present()
GLib.MainLoop().run()
