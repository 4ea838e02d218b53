"""Paint, play and save, on a level of our own and on those of real games."""

import csv
import shutil

import numpy
import pytest
from desktop import wait_for
from PIL import Image
from programs import CORPUS, needs, needs_corpus, run
from room import TILE, room_text, saved_cells, write_room


def trace(editor, folder):
    """The body's place at each tick so far."""
    path = folder / "trace.csv"
    editor.activate("map.trace-save-path", path)
    with path.open() as rows:
        return [(int(row["x"]), int(row["y"])) for row in csv.DictReader(rows)]


def wait_until_still(editor, folder, after=0):
    def resting_place():
        last = trace(editor, folder)[after:][-20:]
        return len(last) == 20 and len(set(last)) == 1 and last[0]

    return wait_for(resting_place, "the body to stop")


def run_right_until_stopped(editor, folder):
    with editor.holding("Right"):
        return wait_until_still(editor, folder, after=len(trace(editor, folder)))


def test_paint_a_wall_play_into_it_undo_paint_save_and_reopen(launch, tmp_path):
    level = write_room(tmp_path)
    editor = launch(level)
    editor.drag((6, 6), (6, 8))
    editor.press("F5")
    assert run_right_until_stopped(editor, tmp_path) == (5 * TILE, 8 * TILE)

    editor.press("ctrl+z", "ctrl+slash")
    assert not editor.state().modified
    editor.click_cell(9, 8)
    assert run_right_until_stopped(editor, tmp_path) == (8 * TILE, 8 * TILE)

    editor.press("F5")
    editor.save()
    assert level.read_text() == room_text((9, 8))
    editor.press("ctrl+w")
    wait_for(lambda: editor.state() is None, "the start page")
    wait_for(lambda: editor.ask("window")["live_editors"] == 0, "the closed map to be freed")
    editor.press("ctrl+shift+t")
    editor.wait_for_map(level)
    assert (editor.gid(9, 8), editor.gid(6, 8)) == (1, 0)


def rasterized(level):
    run("tmxrasterizer", "--no-smoothing", level, level.with_suffix(".png"))
    return numpy.asarray(Image.open(level.with_suffix(".png")).convert("RGBA"))


@needs_corpus
@needs("tiled")
@pytest.mark.parametrize(
    "game, name, tile",
    [
        ("agbrs-agb/examples/the-hat-chooses-the-wizard", "map/1-1.tmx", 8),
        ("clear-code-projects-Super-Pirate-World", "data/levels/3.tmx", 64),
    ],
)
def test_the_same_on_a_real_game(launch, tmp_path, game, name, tile):
    level = shutil.copytree(CORPUS / game, tmp_path / "game", copy_function=shutil.copyfile) / name
    level.parent.chmod(0o755)
    original, picture = level.read_bytes(), rasterized(level)
    editor = launch(level)
    layer = editor.state().layer
    cells = saved_cells(level, layer)

    editor.press("F5", "ctrl+slash")
    x, y = wait_until_still(editor, tmp_path)
    column, row = x // tile + 3, y // tile
    assert cells[row + 1][x // tile] and cells[row + 1][column - 1]
    editor.drag((column, row - 1), (column, row))
    assert run_right_until_stopped(editor, tmp_path) == ((column - 1) * tile, y)
    editor.press("ctrl+z")
    with editor.holding("Right"):
        wait_for(lambda: trace(editor, tmp_path)[-1][0] > (column - 1) * tile, "the body to go on")
    editor.press("F5", "ctrl+slash")

    editor.click_cell(column, row)
    cells[row][column] = editor.gid(column, row)
    editor.save()
    assert saved_cells(level, layer) == cells
    lines = zip(original.splitlines(True), level.read_bytes().splitlines(True), strict=True)
    assert sum(old != new for old, new in lines) == 1

    run("tiled", "--export-map", "csv", level, tmp_path / "from-tiled.csv")
    rows, columns = numpy.nonzero((rasterized(level) != picture).any(axis=2))
    assert set(zip(columns // tile, rows // tile)) == {(column, row)}
    editor.press("ctrl+r")
    editor.wait_for_text("Reloaded")
    assert editor.gid(column, row) == cells[row][column]
