"""A private X display with a window manager, on which the tests' editors run."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

PATIENCE = float(
    os.environ.get("FOOTHOLD_PATIENCE", 60)
)  # seconds; only a failing test waits this long

# With no bindings the window manager grabs nothing, so input reaches the editor in order.
OPENBOX_SETTINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<focus><focusNew>yes</focusNew></focus><keyboard/><mouse/>
<applications><application class="*"><focus>yes</focus></application></applications>
</openbox_config>"""

# It starts no services, so no portal or settings daemon joins in.
BUS_SETTINGS = """<busconfig><type>session</type><listen>unix:dir={folder}</listen>
<policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy><limit name="max_replies_per_connection">10000</limit></busconfig>"""


def wait_for(condition, what=None, timeout=PATIENCE):
    """Returns the first true result of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what or condition}"
        time.sleep(0.02)
    return result


class Desktop:
    def __init__(self, size="1440x900"):
        # Not under pytest's folder, whose path may be too long for a socket.
        self.folder = Path(tempfile.mkdtemp(prefix="foothold-"))
        self.processes = []
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "LANG": "C.UTF-8"}
        screen = ["-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
        self.env["DISPLAY"] = ":" + self.first_line("Xvfb", "-displayfd", "1", *screen)
        settings = self.folder / "openbox.xml"
        settings.write_text(OPENBOX_SETTINGS)
        self.first_line("openbox", "--config-file", settings, "--startup", "echo ready")

    def spawn(self, *command, env=None, **options):
        process = subprocess.Popen(
            [str(word) for word in command], env={**self.env, **(env or {})}, **options
        )
        self.processes.append(process)
        return process

    def first_line(self, *command):
        process = self.spawn(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        line = process.stdout.readline().strip()
        assert line, f"{command[0]} did not start"
        return line

    def new_bus(self):
        """The address of a new session bus. Editors on different buses are separate copies."""
        settings = self.folder / "bus.xml"
        settings.write_text(BUS_SETTINGS.format(folder=self.folder))
        return self.first_line("dbus-daemon", f"--config-file={settings}", "--print-address")

    def run(self, *command):
        words = [str(word) for word in command]
        return subprocess.run(
            words, env=self.env, check=True, stdout=subprocess.PIPE, timeout=PATIENCE
        ).stdout

    def picture(self, box=None):
        return ImageGrab.grab(box, xdisplay=self.env["DISPLAY"])

    def close(self):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)
