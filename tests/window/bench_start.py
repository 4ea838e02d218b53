"""Times the editor and Tiled's, in turns, from their start to the map's pixels on the screen.

The screen is looked at from outside, 200 times a second. The clock stops when a patch in the middle
of the window has the many colours of the map. Memory is the peak, a second after that.
"""

import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from desktop import PATIENCE
from large_maps import write_map
from programs import BUILD
from stopwatch import bench, now

RUNS = 3
PATCH = (740, 420, 32, 32)  # on the canvas of both, wherever their windows are put
COLOURS = 24

TILED_SETTINGS = """[Install]
DonationDialogTime=2999-01-01
IsPatron=true
CheckForUpdates=false
DisplayNews=false
"""


def shows_a_map(hands):
    pixels = hands.look(*PATCH)
    return len({pixel for pixel in pixels if max(pixel) - min(pixel) > 24}) >= COLOURS


def start(run, program, path, home):
    """Milliseconds and megabytes."""
    env = {"HOME": home, "XDG_RUNTIME_DIR": home, "DBUS_SESSION_BUS_ADDRESS": run.desktop.new_bus()}
    while shows_a_map(run.hands):
        time.sleep(0.05)
    begun = now()
    process = run.desktop.spawn(program, path, env=env, stderr=subprocess.DEVNULL)
    while not shows_a_map(run.hands):
        assert now() - begun < PATIENCE * 1000, f"{program} did not show {path}"
        time.sleep(0.005)
    taken = now() - begun
    time.sleep(1)
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    process.kill()
    process.wait()
    return taken, int(peak[1]) / 1024


def compare(run, path):
    """The medians for Foothold and for Tiled. A first run of each fills the caches."""
    homes = {}
    for program in BUILD / "foothold", "tiled":
        homes[program] = tempfile.mkdtemp(dir=run.desktop.folder)
    settings = Path(homes["tiled"]) / ".config/mapeditor.org/tiled.conf"
    settings.parent.mkdir(parents=True)
    settings.write_text(TILED_SETTINGS)
    turns = [
        [start(run, program, path, homes[program]) for program in homes] for _ in range(RUNS + 1)
    ]
    return [[statistics.median(each) for each in zip(*costs)] for costs in zip(*turns[1:])]


def main():
    with bench(__doc__) as run:
        print("| Map | Tiled | Foothold | Times faster | Memory |\n|---|---|---|---|---|")
        for width, height in (2048, 2048), (100, 60):
            title, path = f"{width} x {height} CSV", run.folder / f"csv-{width}.tmx"
            if not run.wants(title):
                continue
            if not path.exists():
                write_map(path, width, height, seed=run.options.seed)
            ours, theirs = compare(run, path)
            costs = " | ".join(f"{taken:.0f} ms, {peak:.0f} MB" for taken, peak in (theirs, ours))
            ratios = f"{theirs[0] / ours[0]:.1f} | {ours[1] / theirs[1]:.0%}"
            print(f"| {title} | {costs} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
