"""Times the window from real input to the finished frame that shows it, on small and large maps.

An input is sent every sixtieth of a second, or once the one before has been shown. The clock starts
just before it goes to the X server. It stops when the server has the first frame in which both the
editor's state and the pixels in question have changed. "Awake" leaves out the time for which the
main loop slept after the input, waiting for GTK's frame clock; "whole" leaves out nothing.
"""

import itertools
import random

import numpy
from bench_levels import STOREY, write_level
from desktop import wait_for
from driver import LEFT, MIDDLE, WHEEL_DOWN, WHEEL_UP
from large_maps import TILE
from stopwatch import bench, rest, time_effect

INPUTS = 600
FRAME = 1000 / 60


class Session:
    """One row on one map."""

    def __init__(self, editor, hands):
        self.editor, self.hands, self.timelines = editor, hands, []

    def time(self, act, *arguments, **watched):
        due = self.timelines[-1].start + FRAME if self.timelines else 0
        self.timelines.append(time_effect(self.editor, lambda: act(*arguments), due, **watched))

    def wants_more(self):
        return len(self.timelines) < INPUTS

    def look(self, zoom):
        """At the middle of the map. Returns the view, and its middle on the screen."""
        self.hands.move(0, 0)
        self.editor.activate("map.zoom-fit")
        if zoom:
            self.editor.activate("map.zoom-to", float(zoom))
        rest(self.editor)
        view = self.editor.state()
        return view, view.x + view.width // 2, view.y + view.height // 2

    def hold(self, button, x, y):
        self.hands.move(x, y)
        self.hands.button(button, True)
        self.editor.settle()


def paint(session, tool="brush"):
    """Strokes of six cells a step, watching a cell that the pointer has passed."""
    session.editor.activate("map.tool", tool)
    view, _, _ = session.look(1)
    left, top = int(view.origin_x // TILE) + 2, int(view.origin_y // TILE) + 2
    rows = [y for y in range(top, top + int(view.height) // TILE - 4) if y % STOREY in (3, 7)]
    columns = range(left, left + int(view.width) // TILE - 4, 6)

    def place(x, y):
        return (view.x + x * TILE - view.origin_x + 4, view.y + y * TILE - view.origin_y + 4)

    while session.wants_more():
        for y in rows:
            session.hold(LEFT, *place(left, y))
            for x in columns[1:]:
                box = [*place(x - 3, y), 8, 8]
                session.time(session.hands.move, *place(x, y), field="gid", x=x - 3, y=y, box=box)
            session.hands.button(LEFT, False)
        session.editor.settle()
        while session.editor.is_enabled("map.undo"):
            session.editor.activate("map.undo")
    session.editor.activate("map.tool", "brush")


def pan(session, zoom=1):
    """Drags of 24 pixels a step. They go on into new ground until the map ends, and then back."""
    whole, _, _ = session.look(None)
    end = 2 * whole.origin_x + whole.width / whole.zoom
    view, x, y = session.look(zoom)
    way = -1
    while session.wants_more():
        session.hold(MIDDLE, x - way * 120, y)
        for step in range(-4, 6):
            box = [x - 32, y - 100, 64, 64]
            at = x + way * 24 * step, y + 8 * (step % 2 == 0)
            session.time(session.hands.move, *at, field="origin_x", box=box)
        session.hands.button(MIDDLE, False)
        middle = session.editor.state().origin_x + view.width / 2 / view.zoom
        if not 0 < middle - way * 240 / view.zoom < end:
            way = -way


def zoom(session):
    """A notch of the wheel a step, between 400% and the whole map."""
    least = session.look(None)[0].zoom
    _, x, y = session.look(1)
    session.hands.move(x, y)
    session.hands.key("ctrl", True)
    notch = WHEEL_DOWN
    while session.wants_more():
        session.time(session.hands.click, notch, field="zoom", box=[x + 40, y + 40, 64, 64])
        reached = session.editor.state().zoom
        notch = WHEEL_UP if reached <= least else WHEEL_DOWN if reached >= 4 else notch
    session.hands.key("ctrl", False)


def drag_objects(session):
    """Selects about 1,000 with a band, and drags them to and fro, slantwise, a cell at a time."""
    editor, hands = session.editor, session.hands
    editor.activate("map.tool", "select-objects")
    _, x, y = session.look(0.5)
    with editor.holding("shift"):
        session.hold(LEFT, x - 290, y - 290)
        for reach in itertools.count(260, 8):
            hands.move(x + reach, y + 290)
            hands.button(LEFT, False)
            editor.settle()
            if editor.state().selected_objects >= 1000:
                break
            session.hold(LEFT, x - 290, y - 290)
    grip = editor.state()
    start = editor.pixel_point(grip.object_x + TILE / 2, grip.object_y - TILE / 2)
    across, down = (8 if start.x < x else -8), (8 if start.y < y else -8)
    session.hold(LEFT, start.x, start.y)
    for step in itertools.islice(itertools.cycle([*range(2, 20), *range(20, 2, -1)]), INPUTS):
        box = [x - 64, y - 64, 128, 128]
        at = start.x + across * step, start.y + down * step
        session.time(hands.move, *at, field="object_x", box=box)
    hands.button(LEFT, False)
    editor.settle()
    assert editor.state().selected_objects == grip.selected_objects


def play(session):
    """Runs to and fro, jumping. A key is shown by the frame of the first tick that has it."""
    session.look(1)
    session.editor.press("F5")
    assert session.editor.action_state("map.show-check")
    for way in itertools.cycle(["Right", "Left"]):
        session.time(session.hands.key, way, True, field="played_keys")
        for down in [True, False] * 24:
            session.time(session.hands.key, "space", down, field="played_keys")
        session.time(session.hands.key, way, False, field="played_keys")
        if not session.wants_more():
            break
    session.editor.press("F5")


def leave_long_trail(editor):
    """Five minutes of running and jumping, never far from the spawn."""
    moves, lines = random.Random(1), []
    for _ in range(100):
        for way in moves.sample(["left", "right"], 2):
            before, held = moves.randrange(1, 40), moves.randrange(1, 20)
            lines += [f"{before} {way}", f"{held} {way}+jump", f"{90 - before - held} {way}"]
    path = editor.home / "long.inputs"
    path.write_text("\n".join(lines))
    editor.activate("map.recording-open-path", path)
    editor.activate("map.play")


def under_overlays(work):
    def row(session):
        editor = session.editor
        if not editor.action_state("map.show-collision"):
            leave_long_trail(editor)
            editor.activate("map.show-collision")
            editor.activate("map.show-reach")
            wait_for(lambda: not editor.find_all("Checking"), "the check")
        work(session)

    return row


ON_BOTH_MAPS = {
    "Playing with the checker on": play,  # first, while the large map's search is still running
    "Painting": paint,
    "Painting terrain": lambda session: paint(session, "terrain"),
    "Panning at 100%": pan,
    "Panning, whole map in view": lambda session: pan(session, None),
    "Zooming": zoom,
    "Painting under overlays": under_overlays(paint),
    "Panning under overlays": under_overlays(pan),
    "Zooming under overlays": under_overlays(zoom),
}
MAPS = [
    ("100 x 60", (100, 60), {}, ON_BOTH_MAPS),
    ("4096 x 4096", (4096, 4096), {}, ON_BOTH_MAPS),
    ("512 x 512", (512, 512), {"objects": 50000}, {"Dragging 1,000 of 50,000": drag_objects}),
]


def report(work, size, timelines, small):
    awake = numpy.percentile([each.latency_awake() for each in timelines], [50, 99, 100])
    whole = numpy.percentile([each.latency() for each in timelines], [50, 99])
    ratio = awake[1] / small.setdefault(work, awake[1])
    missed = [name for name, miss in [("time", awake[1] > FRAME), ("ratio", ratio > 1.5)] if miss]
    figures = " | ".join(f"{figure:.1f}" for figure in [*awake, *whole])
    print(f"| {work} | {size} | {figures} | {ratio:.2f} | {', '.join(missed) or '-'} |", flush=True)


def main():
    with bench(__doc__) as run:
        print("| Work | Map | Awake p50 | p99 | worst | Whole p50 | p99 | p99 to small | Missed |")
        print("|---|---|---|---|---|---|---|---|---|")
        small = {}
        for size, cells, contents, rows in MAPS:
            wanted = [work for work in rows if run.wants(f"{work} {size}")]
            if not wanted:
                continue
            with run.launch(
                write_level(run.folder, *cells, run.options.seed, **contents)
            ) as editor:
                for work in wanted:
                    session = Session(editor, run.hands)
                    rows[work](session)
                    report(work, size, session.timelines, small)


if __name__ == "__main__":
    main()
