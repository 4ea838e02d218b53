"""Times the editor's answers to real input, with the probe's timeline. Times are milliseconds."""

import argparse
import contextlib
import ctypes
import random
import re
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from desktop import Desktop, wait_for
from driver import Editor

# The tests choose a renderer. Users do not.
AS_USERS_RUN_IT = {"GSK_RENDERER": None, "GDK_DEBUG": None}

KEY_NAMES = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}


def now():
    return time.monotonic_ns() / 1e6


class XImage(ctypes.Structure):
    _fields_ = [("size_and_format", ctypes.c_int * 4), ("data", ctypes.c_void_p)]


class Hands:
    """Sends keys and pointer as xdotool does, without the time that it takes to start."""

    def __init__(self, desktop):
        self.xlib, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(desktop.env["DISPLAY"].encode()))

    def look(self, left, top, width, height):
        """The (red, green, blue) of each pixel of the screen in this box."""
        xlib, every_plane, z_pixmap = self.xlib, ctypes.c_ulong(-1), 2
        xlib.XGetImage.restype = ctypes.POINTER(XImage)
        root = ctypes.c_ulong(xlib.XDefaultRootWindow(self.display))
        image = xlib.XGetImage(self.display, root, left, top, width, height, every_plane, z_pixmap)
        data = ctypes.string_at(image.contents.data, width * height * 4)
        xlib.XDestroyImage(image)
        return list(zip(data[2::4], data[1::4], data[::4]))

    def send(self, function, *arguments):
        function(self.display, *arguments, ctypes.c_ulong(0))
        self.xlib.XFlush(self.display)

    def move(self, x, y):
        self.send(self.xtest.XTestFakeMotionEvent, -1, int(x), int(y))

    def button(self, number, down):
        self.send(self.xtest.XTestFakeButtonEvent, number, down)

    def click(self, number=1):
        self.button(number, True)
        self.button(number, False)

    def key(self, name, down):
        symbol = self.xlib.XStringToKeysym(KEY_NAMES.get(name, name).encode())
        code = self.xlib.XKeysymToKeycode(self.display, ctypes.c_ulong(symbol)) & 0xFF
        self.send(self.xtest.XTestFakeKeyEvent, code, down)

    def press(self, keys):
        for name in keys.split("+"):
            self.key(name, True)
        for name in reversed(keys.split("+")):
            self.key(name, False)


@dataclass
class Timeline:
    """What the editor did after `start`."""

    start: float
    end: float
    shown: float
    sleeps: list
    frames: list

    @classmethod
    def ask(cls, editor, question, start):
        answer = editor.ask(question)
        spans = [
            [(span[0] / 1000, span[1] / 1000, *span[2:]) for span in answer[kind]]
            for kind in ("sleeps", "frames")
        ]
        return cls(start, answer["now"] / 1000, answer["shown"] / 1000, *spans)

    def latency(self):
        return self.shown - self.start

    def latency_awake(self):
        """Less the sleeps that began after the input, in which GTK waits for its frame clock."""
        waits = (to - begun for begun, to, _ in self.sleeps if self.start < begun < self.shown)
        return self.latency() - sum(waits)

    def work(self):
        """The spans in which the main loop could not answer."""
        starts = [self.start] + [to for _, to, _ in self.sleeps]
        ends = [begun for begun, _, _ in self.sleeps] + [self.end]
        return [(max(a, self.start), b) for a, b in zip(starts, ends) if b > self.start]

    def busy(self):
        return sum(end - start for start, end in self.work())

    def longest_stall(self):
        return max(end - start for start, end in self.work())


def time_effect(editor, act, not_before=0, **watched):
    """Runs `act`, and waits for the frame that shows it. See probe-timing.h for `watched`."""
    editor.ask("watch", **watched)
    time.sleep(max(0, not_before - now()) / 1000)
    start = now()
    act()
    return Timeline.ask(editor, "effect", start)


def wait_for_calm(editor, start, calm=60):
    """The timeline once no frame has come for `calm`, so that the picture is complete."""
    while True:
        time.sleep(calm / 1000)
        timeline = Timeline.ask(editor, "timeline", start)
        if timeline.end - max([start] + [to for _, to in timeline.frames]) >= calm:
            return timeline


def wait_for_deep_sleep(editor):
    def sleeps_with_no_timeout():
        return any(timeout < 0 for _, _, timeout in editor.ask("timeline")["sleeps"])

    editor.ask("watch")
    wait_for(sleeps_with_no_timeout, "the main loop to sleep with no timer set")


def rest(editor):
    editor.ask("watch")
    wait_for_calm(editor, now())


@dataclass
class Bench:
    desktop: Desktop
    hands: Hands
    folder: Path
    options: argparse.Namespace

    def wants(self, title):
        return re.search(self.options.rows, title, re.IGNORECASE)

    def launch(self, *files):
        home = tempfile.mkdtemp(dir=self.desktop.folder)
        env = {**AS_USERS_RUN_IT, **dict(pair.split("=", 1) for pair in self.options.env)}
        return contextlib.closing(Editor(self.desktop, home, *files, env=env))


@contextlib.contextmanager
def bench(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("rows", nargs="?", default="", help="a pattern for the rows to run")
    parser.add_argument("--seed", type=int, default=random.randrange(1 << 16))
    parser.add_argument("--maps", type=Path, help="keep the maps in this folder for later runs")
    parser.add_argument("--env", action="append", default=[], help="NAME=VALUE for the editor")
    options = parser.parse_args()
    print(f"Seed {options.seed}\n")
    with contextlib.closing(Desktop()) as desktop:
        folder = (options.maps or desktop.folder) / f"maps-{options.seed}"
        folder.mkdir(parents=True, exist_ok=True)
        yield Bench(desktop, Hands(desktop), folder, options)
