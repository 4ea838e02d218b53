"""How much painting a crash can cost on a large map, and whether keeping it stalls the painting.

A recovery file holds the map as it was when its write began, which is after the write before it
ended. So the time between every other write is an upper bound on the work that can be lost.
"""

import tempfile
import time
from pathlib import Path

from driver import by_hand
from large_maps import write_map
from room import recovery_files

SIDE, SECONDS, PROMISED_SECONDS = 4096, 12, 5


def mark_every_layer(editor):
    """A layer that is as it was read costs a write next to nothing."""
    for row in editor.find_all(type="FhLayerRow")[1:]:
        editor.click(row.at(x=row.width / 3))
        editor.click(editor.find(type="FhCanvas"))


def paint(editor):
    """When each recovery file was finished, and how long each move took to be drawn."""
    canvas, writes, moves = editor.find(type="FhCanvas"), set(), []
    start = time.time()
    with editor.dragging(canvas.at(20, 20)):
        while time.time() < start + SECONDS:
            before = time.monotonic()
            editor.move(canvas.at(20 + len(moves) * 16 % 640, 20 + len(moves) // 40 * 16 % 480))
            moves.append(time.monotonic() - before)
            writes.update(path.stat().st_mtime for path in recovery_files(editor))
    return [start, start, *sorted(writes), time.time()], sorted(moves)


def main():
    print(f"One stroke of {SECONDS} s on {SIDE} x {SIDE} cells, four layers")
    for encoding in ("csv", "zlib"):
        with tempfile.TemporaryDirectory() as folder:
            with by_hand(
                write_map(Path(folder, "map.tmx"), SIDE, SIDE, encoding=encoding)
            ) as editor:
                editor.press("ctrl+0")
                mark_every_layer(editor)
                times, moves = paint(editor)
        at_risk = max(late - early for early, late in zip(times, times[2:]))
        print(
            f"{encoding}: {len(times) - 3} writes, at most {at_risk:.1f} s at risk; a move takes "
            f"{moves[len(moves) // 2] * 1000:.0f} ms, 99% of {len(moves)} in "
            f"{moves[len(moves) * 99 // 100] * 1000:.0f} ms, at worst {moves[-1] * 1000:.0f} ms"
        )
        assert at_risk < PROMISED_SECONDS


if __name__ == "__main__":
    main()
