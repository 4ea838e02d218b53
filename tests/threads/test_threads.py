"""Gives every thread its work, with others beside it. Only run.sh runs this."""

import contextlib
import os
import pty
import subprocess
from pathlib import Path

import pytest
from desktop import Desktop, wait_for
from driver import Editor
from large_maps import write_map
from monkey import HEIGHT, WIDTH, Monkey
from programs import BUILD, SOURCE, cli, run
from room import recovery_files
from test_clipboard import paste_in_place

REPORTED = 66
WATCHED = {
    "LD_LIBRARY_PATH": os.environ["FOOTHOLD_THREADS_GLIB"],
    "G_SLICE": "always-malloc",
    "TSAN_OPTIONS": f"exitcode={REPORTED}:suppressions={Path(__file__).with_name('races.supp')}",
}


@pytest.mark.parametrize("what", ["number", "table"])
def test_a_planted_race_is_reported_and_a_lock_is_seen(what):
    program = BUILD / "tests/threads/planted-races"
    report = run(program, what, env=WATCHED, status=REPORTED).stderr
    assert "data race" in report and "change_in_thread" in report
    assert not run(program, what, "locked", env=WATCHED).stderr


@pytest.mark.parametrize("name", ["formats/test-formats", "render/test-render"])
def test_c_tests(name):
    run(BUILD / "tests" / name, env=WATCHED)


@pytest.fixture
def large(tmp_path):
    """Large enough for its layers to be read, written and drawn in parallel."""
    return write_map(tmp_path / "large.tmx", 600, 600, objects=200, encoding="zlib")


def test_the_command_line(large, tmp_path):
    for name in ("out.tmj", "out.tmx", "out.lua"):
        cli("export", large, tmp_path / name, env=WATCHED)
    cli("export", tmp_path / "out.tmj", tmp_path / "back.tmx", env=WATCHED)
    cli("render", large, tmp_path / "out.png", "--scale", 0.25, env=WATCHED)
    samples = sorted((SOURCE / "data").glob("**/samples/*.tmx"))
    assert len(samples) == 3
    for sample in samples:
        cli("check", sample, "--time-limit", 280, env=WATCHED)


def test_the_progress_meter(tmp_path):
    """It runs only on a terminal, and shows only when the work takes a while."""
    source = write_map(tmp_path / "larger.tmx", 1024, 1024)
    ours, theirs = pty.openpty()
    command = [BUILD / "foothold-cli", "export", source, tmp_path / "out.tmj"]
    status = subprocess.run(command, stderr=theirs, env=WATCHED).returncode
    os.write(theirs, b".")
    shown = os.read(ours, 4096).decode()
    assert status == 0 and "%" in shown, shown


@pytest.fixture
def launch(tmp_path):
    with contextlib.ExitStack() as stack:
        desktop = stack.enter_context(contextlib.closing(Desktop()))
        yield lambda: stack.enter_context(
            contextlib.closing(
                Editor(desktop, tmp_path / "home", size=(WIDTH, HEIGHT), env=WATCHED)
            )
        )


def test_painting_while_the_window_works(launch, large, tmp_path):
    editor = launch()
    editor.open(large)
    editor.press("ctrl+0")
    canvas, strokes = editor.find(type="FhCanvas"), iter(range(10**6))

    def paint_until(done):
        def paint():
            y = 20 + 16 * next(strokes) % 400
            editor.drag(canvas.at(20, y), canvas.at(300, y))
            return done()

        wait_for(paint, timeout=300)

    paint_until(lambda: recovery_files(editor))
    editor.activate("win.save-as-path", tmp_path / "copy.tmj")
    paint_until((tmp_path / "copy.tmj").exists)
    editor.activate("map.export-path", tmp_path / "copy.tmx")
    paint_until((tmp_path / "copy.tmx").exists)
    editor.press("ctrl+slash")

    for name in ("platformer", "topdown", "grid"):
        editor.new(f"samples/{name}")
        editor.activate("map.show-collision")
        editor.activate("map.show-reach")
        editor.press("F5", "Right", "space")
        editor.activate("map.export-path", tmp_path / f"{name}.png")
        for cell in ((3, 3), (4, 3)):
            editor.click_cell(*cell)
        wait_for((tmp_path / f"{name}.png").exists, "the picture")
    editor.press("ctrl+a", "ctrl+c")
    other = launch()
    other.new()
    paste_in_place(other)
    wait_for(lambda: other.state().modified, "the paste from the other copy")
    other.kill()
    editor.kill()

    editor = launch()
    editor.recover()
    editor.wait_for_map()


def test_the_monkey(launch):
    Monkey(launch(), seed=1).play_for(60)
