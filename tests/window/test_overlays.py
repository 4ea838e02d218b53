"""The trail, the collision and the checker's tint are kept as pictures, which must not go stale."""

import numpy
import pytest
from desktop import wait_for
from driver import MIDDLE
from test_checker import EXIT, wait_for_badge, write_level
from test_preview import is_drawn_at, pixels_of

PINK = (255, 79, 163)
ON_A_GRID = '<properties><property name="foothold.movement" value="grid"/></properties>'
RIGHT_OF_THE_WALL = [(180, 136), (220, 136)]


def play_and_stop(editor, path, inputs):
    path.write_text(inputs)
    editor.activate("map.recording-open-path", path)
    editor.activate("map.play")


def test_the_trail_follows_edits_and_the_view(launch, tmp_path):
    editor = launch(write_level(tmp_path / "level", ""))
    play_and_stop(editor, tmp_path / "run.inputs", "200 -\n120 right\n200 -")

    def goes_past_the_wall():
        return is_drawn_at(editor, PINK, RIGHT_OF_THE_WALL)

    wait_for(goes_past_the_wall, "the trail")
    editor.click_cell(8, 8)
    wait_for(lambda: not any(is_drawn_at(editor, PINK, [at]) for at in RIGHT_OF_THE_WALL))
    assert is_drawn_at(editor, PINK, [(100, 136)])
    editor.press("ctrl+z")
    wait_for(goes_past_the_wall, "the trail to come back")
    editor.activate("map.zoom-out")
    editor.drag((10, 3), (12, 2), button=MIDDLE)
    wait_for(goes_past_the_wall, "the trail to move with the map")
    editor.activate("map.show-trail")
    assert not pixels_of(editor.screenshot(), PINK).any()


def test_creeping_leaves_no_gaps_in_the_trail(launch, tmp_path):
    editor = launch(write_level(tmp_path / "level", ""))
    editor.activate("map.zoom-to", 0.5)
    play_and_stop(editor, tmp_path / "run.inputs", "2 right\n30 -\n" * 200)

    def is_unbroken():
        picture = numpy.asarray(editor.screenshot(widget=editor.find(type="FhCanvas")), int)
        red, green, blue = (picture[:, :, channel] for channel in range(3))
        columns = numpy.flatnonzero(((red > green + 60) & (blue > green + 25)).any(axis=0))
        return len(columns) > 40 and numpy.diff(columns).max() == 1

    wait_for(is_unbroken)


@pytest.mark.parametrize("view", ["map.show-collision", "map.show-reach"])
def test_a_kept_overlay_ends_up_as_a_fresh_one(launch, tmp_path, view):
    editor = launch(write_level(tmp_path / "level", EXIT, (8, 8), (8, 7), (8, 6)))
    editor.activate("map.show-arcs")
    editor.activate(view)
    wait_for_badge(editor, "Can be finished")
    editor.activate("map.zoom-out")
    editor.drag((10, 3), (12, 2), button=MIDDLE)
    editor.click_cell(8, 5)
    wait_for_badge(editor, "No route found")
    editor.move(editor.find(type="FhLayerList"))
    canvas, pictures = editor.find(type="FhCanvas"), [None]

    def is_still():
        # Without the edges, where the scroll bars fade.
        inside = (0, 0, canvas.width - 30, canvas.height - 30)
        pictures.append(editor.screenshot(widget=canvas).crop(inside))
        return pictures[-3:] == pictures[-1:] * 3 and pictures[-1]

    kept = wait_for(is_still)
    editor.activate(view)
    wait_for(lambda: is_still() not in (False, kept), "the overlay to go")
    editor.activate(view)
    wait_for(lambda: is_still() == kept, "the same picture")


@pytest.mark.parametrize("orientation", ["isometric", "staggered"])
def test_the_tint_has_no_gaps_between_the_squares_that_it_is_painted_in(
    launch, tmp_path, orientation
):
    path = write_level(tmp_path / "level", "")
    path.write_text(
        path.read_text()
        .replace("orthogonal", orientation)
        .replace(" <tileset", ON_A_GRID + " <tileset")
    )
    editor = launch(path)
    editor.activate("map.show-reach")
    window = editor.widgets(main=True)[0]
    points = [editor.cell_point(x, y) for x in range(4, 19) for y in range(1, 8)]

    def all_are_tinted():
        picture = editor.screenshot()
        colours = [picture.getpixel((at.x - window.x, at.y - window.y)) for at in points]
        return all(colour[2] > colour[0] + 30 for colour in colours)

    wait_for(all_are_tinted)
