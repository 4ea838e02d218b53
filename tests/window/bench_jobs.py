"""Times the window's largest jobs, and what it uses when it has none.

A fill and its undo are timed from the input to the frame that shows it in a far corner of the map.
The longest stall is the longest that the main loop went without looking for input, until calm.
"""

import json
import re
import time
from pathlib import Path

from bench_levels import write_level
from desktop import wait_for
from stopwatch import Timeline, bench, now, rest, time_effect, wait_for_calm, wait_for_deep_sleep

IDLE_SECONDS = 5
SAVE_AS = "win.save-as-path"


def fill(run):
    with run.launch(write_level(run.folder, 2048, 2048, run.options.seed)) as editor:
        editor.activate("map.add-tile-layer")
        editor.activate("map.tool", "bucket")
        far = editor.cell_point(100, 100)
        watched = {"field": "gid", "x": 2047, "y": 2047, "box": [far.x, far.y, 16, 16]}
        editor.move((1024, 1024))
        for title, act in [
            ("Filling 4,194,304 cells", run.hands.click),
            ("Undoing that", lambda: run.hands.press("ctrl+z")),
        ]:
            rest(editor)
            first = time_effect(editor, act, **watched)
            stall = wait_for_calm(editor, first.start, 300).longest_stall()
            print(f"| {title} | shown in {first.latency():.0f} ms | {stall:.0f} ms |", flush=True)


def time_job(editor, title, action, path, is_done):
    editor.ask("watch")
    start = now()
    editor.ask("activate", name=action, target=json.dumps(str(path)))
    wait_for(is_done, title)
    taken = now() - start
    stall = wait_for_calm(editor, start, 300).longest_stall()
    print(f"| {title} | done in {taken:.0f} ms | {stall:.0f} ms |", flush=True)


def time_cancel(run, editor, title, action, path, is_done):
    """Clicks Cancel as soon as it shows. A quick machine may finish the job first."""
    wait_for(lambda: not editor.find_all(type="FhJobs"), "the card of the job before to go")
    editor.ask("activate", name=action, target=json.dumps(str(path)))
    wait_for(lambda: is_done() or [one for one in editor.find_all("Cancel") if one.width], title)
    fraction = float(editor.property("GtkProgressBar", "fraction") or 1)
    for button in editor.find_all("Cancel")[:1]:
        run.hands.move(button.at().x, button.at().y)
        run.hands.click()
    start = now()
    wait_for(lambda: not editor.find_all(type="FhJobs"), "the job to end")
    result = f"at {fraction:.0%}, ended in {now() - start:.0f} ms"
    print(f"| {title} | {'it finished first' if is_done() else result} | |", flush=True)


def cancel(run):
    path = write_level(run.folder, 4096, 4096, run.options.seed)
    with run.launch() as editor:
        title = "Cancelling the opening of 4096 x 4096"
        time_cancel(run, editor, title, "win.open-path", path, editor.state)
        editor.open(path)
        for job, action, name in ("export", "map.export-path", "a.lua"), ("save", SAVE_AS, "a.tmj"):
            target = editor.home / name
            time_cancel(run, editor, f"Cancelling its {job}", action, target, target.exists)


def files(run):
    for size, side, objects in ("4096 x 4096", 4096, 0), ("50,000 objects", 512, 50000):
        path = write_level(run.folder, side, side, run.options.seed, objects=objects)
        with run.launch() as editor:
            time_job(editor, f"Opening {size}", "win.open-path", path, editor.state)
            # Only a layer that has changed is packed again, so this changes the fullest.
            while editor.state().layer != "Tiles 1":
                editor.activate("map.select-layer-below")
            editor.click((side // 2, side // 20 * 10 + 5))
            saved, exported = editor.home / "saved.tmx", editor.home / "exported.lua"
            time_job(editor, f"Saving {size}", SAVE_AS, saved, saved.exists)
            time_job(
                editor, f"Exporting {size} to Lua", "map.export-path", exported, exported.exists
            )


def processor_use(editor):
    """Milliseconds, and times woken, of all its threads."""
    threads = list(Path(f"/proc/{editor.process.pid}/task").iterdir())
    counts = {}
    for thread in threads:
        woken = re.search(
            r"^voluntary_ctxt_switches:\s*(\d+)", (thread / "status").read_text(), re.M
        )
        counts[thread] = int((thread / "schedstat").read_text().split()[0]) / 1e6, int(woken[1])
    return counts


def time_idleness(editor, title):
    wait_for(lambda: not editor.find_all("Checking"), "the check")
    wait_for_deep_sleep(editor)
    editor.ask("watch")
    time.sleep(1)  # for the recovery file to be written
    start, before = now(), processor_use(editor)
    time.sleep(IDLE_SECONDS)
    after = processor_use(editor)
    used, woken = (sum(after[t][i] - before.get(t, (0, 0))[i] for t in after) for i in (0, 1))
    frames = len(Timeline.ask(editor, "timeline", start).frames)
    cost = f"{used:.1f} ms of processor, {woken} wake-ups, {frames} frames"
    print(f"| {IDLE_SECONDS} s idle {title} | {cost} | |", flush=True)


def idle(run):
    with run.launch(write_level(run.folder, 100, 60, run.options.seed)) as editor:
        editor.drag((10, 13), (30, 13))
        time_idleness(editor, "after painting")
        editor.press("F5", "Right", "F6")
        time_idleness(editor, "with play paused")
        editor.press("F5")
        time_idleness(editor, "after playing")


def main():
    with bench(__doc__) as run:
        print("| Work | Result | Longest stall |\n|---|---|---|")
        for rows in fill, files, cancel, idle:
            if run.wants(rows.__name__):
                rows(run)


if __name__ == "__main__":
    main()
