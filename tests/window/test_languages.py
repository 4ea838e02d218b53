"""The editor in other languages, and mirrored for those that are written leftward."""

import re

import pytest
from desktop import wait_for
from languages import speaking
from room import MOSS, STONE, saved_cells, write_room

MIRRORED = {"GTK_DEBUG": "invert-text-dir"}


@pytest.mark.parametrize(
    "language, play, tuning",
    [
        ("de", "Spielen", "Sprunghöhe"),
        ("es", "Jugar", "Altura del salto"),
        ("ja", "プレイ", "ジャンプの高さ"),
    ],
)
def test_it_speaks_and_fits_a_small_screen(launch, tmp_path, language, play, tuning):
    path = write_room(tmp_path)
    editor = launch(path, env=speaking(language))
    editor.click(editor.find(play, type="GtkLabel", inside="AdwButtonContent"))
    editor.activate("map.tuning")
    editor.find(type="FhPlayView")
    height = editor.find(tuning, type="GtkSpinButton")

    editor.click(height.at(x=10))
    editor.press("ctrl+a")
    editor.type("4,5\n")
    editor.save()
    assert 'name="foothold.jump_height" type="float" value="4.5"' in path.read_text()
    editor.resize(1024, 600)


def test_mirrored_the_map_keeps_its_left_and_right(launch, tmp_path):
    path = write_room(tmp_path)
    editor = launch(path, env=MIRRORED)
    canvas, palette = editor.find(type="FhCanvas"), editor.find(type="FhTileGrid")
    assert canvas.x < palette.x

    left, right = (palette.at(palette.width / 2 + side, 10) for side in (-10, 10))
    for tile, cell in (left, (2, 3)), (right, (17, 3)):
        editor.click(tile)
        editor.click(cell)
    editor.move(palette)
    screen = editor.desktop.picture()
    for cell, colour in ((2, 3), STONE), ((17, 3), MOSS):
        point = editor.cell_point(*cell)
        assert screen.getpixel((point.x, point.y)) == colour
    editor.save()
    assert saved_cells(path, "Walls")[3] == [0, 0, 1] + [0] * 14 + [2, 0, 0]


def test_mirrored_time_runs_to_the_right(launch, tmp_path):
    editor = launch(write_room(tmp_path), env=MIRRORED)
    editor.activate("map.play-inputs", "40 right\n")
    wait_for(lambda: editor.action_state("map.play-pause"), "the recording to end")
    assert editor.find("One Tick Back").x < editor.find("One Tick On").x
    timeline = editor.find("Timeline")
    editor.click(timeline.at(x=timeline.width / 4))
    assert 5 < int(re.search(r"\d+", editor.property("FhPreview", "status"))[0]) < 15
