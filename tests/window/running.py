"""One running editor: its surroundings, the channel to its probe, and how it ended."""

import contextlib
import json
import os
import re
import socket
import tempfile
from pathlib import Path

from desktop import PATIENCE, wait_for
from programs import BUILD

INHERITED = re.compile(r".*SAN_|G_|LD_|GSETTINGS_SCHEMA_DIR")
COMPLAINT = re.compile(r"-(CRITICAL|WARNING|ERROR) \*\*|Sanitizer|runtime error:")

# GTK gives these for its own widgets: a message dialog with a long word in it, and the arrows that
# a file chooser's path bar shows in the middle of a layout.
TOOLKIT_FAULTS = re.compile(
    r".*Gtk-WARNING .* GtkBox .* natural width \d+ in measure\(\) with for_size=\d+;.*"
    r"|In GtkPathBar:\n.*Trying to snapshot GtkButton .*"
)

# GLib abandons its first table of quarks on purpose. Its stack is too short for a suppression.
QUARK_TABLE_ONLY = re.compile(
    r"==\d+==ERROR: LeakSanitizer.*: 16384 byte\(s\) leaked in 1 allocation\(s\)", re.S
)

GTK_SETTINGS = """[Settings]
gtk-enable-animations=0
gtk-cursor-blink=0
gtk-font-name=Cantarell 11
gtk-decoration-layout=:close
"""


class Running:
    def __init__(self, desktop, home, *files, dark=False, env=None, bus=None, program=None):
        """`home` holds its settings and recovery files. None in `env` unsets a variable."""
        self.desktop = desktop
        self.program = program or BUILD / "foothold"
        self.home = Path(home)
        (self.home / ".config/gtk-4.0").mkdir(parents=True, exist_ok=True)
        (self.home / ".config/gtk-4.0/settings.ini").write_text(GTK_SETTINGS)
        self.log = tempfile.NamedTemporaryFile("w+", errors="replace")
        self.bus = bus or desktop.new_bus()
        self.channel = None
        self.start(files, {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"} if dark else {}, env or {})
        wait_for(lambda: self.ask("window").get("active"), "the window")
        self.settle()

    def start(self, files, *extra_envs):
        address = tempfile.mktemp(dir=self.desktop.folder)
        self.env = {
            **{name: text for name, text in os.environ.items() if INHERITED.match(name)},
            "HOME": str(self.home),
            "XDG_CACHE_HOME": str(self.desktop.folder),
            "DBUS_SESSION_BUS_ADDRESS": self.bus,
            "GSETTINGS_BACKEND": "keyfile",
            "GSK_RENDERER": "cairo",
            "GDK_DEBUG": "gl-disable",
            "GTK_A11Y": "test",
            "GIO_USE_VFS": "local",
            "GIO_EXTRA_MODULES": str(BUILD / "tests/window"),
            "FOOTHOLD_PROBE": address,
        }
        for extra in extra_envs:
            self.env.update(extra)
        self.env = {name: text for name, text in self.env.items() if text is not None}
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(address)
            listener.listen()
            listener.settimeout(0.05)
            self.process = self.desktop.spawn(
                self.program, *files, env=self.env, stdout=self.log, stderr=self.log
            )
            connection = wait_for(lambda: self.accept(listener), "the editor to start")
        connection.settimeout(PATIENCE)
        self.channel = connection.makefile("rw", encoding="utf-8", errors="replace")

    def accept(self, listener):
        assert self.process.poll() is None, self.output()
        with contextlib.suppress(TimeoutError):
            return listener.accept()[0]

    def ask(self, question, settle=False, **arguments):
        try:
            print(json.dumps({"ask": question, "settle": settle, **arguments}), file=self.channel)
            self.channel.flush()
            return json.loads(self.channel.readline())
        except (OSError, ValueError) as error:
            raise AssertionError(f"the editor stopped answering:\n{self.output()}") from error

    def settle(self):
        return self.ask("window", settle=True)

    def output(self):
        return Path(self.log.name).read_text(errors="replace")

    def wait_for_exit(self):
        assert self.process.wait(PATIENCE) == 0 or QUARK_TABLE_ONLY.search(
            self.output()
        ), self.output()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        """Ends it, and fails if it has crashed or complained."""
        status = self.process.poll()
        self.kill()
        output, excused = QUARK_TABLE_ONLY.subn("", TOOLKIT_FAULTS.sub("", self.output()))
        assert (status in (None, 0, -9) or excused) and not COMPLAINT.search(output), output
