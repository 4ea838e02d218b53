"""Play-testing in the real window."""

import csv
import re
import shutil

import numpy
import pytest
from desktop import wait_for
from driver import WHEEL_UP, Point
from PIL import Image
from programs import cli

TILE = 16
FLOOR = 8


def write_level(path, properties="", objects=""):
    """A floor of 20 by 10 cells with a spawn on it at cell (2, 7)."""
    Image.new("RGB", (TILE, TILE), "#808080").save(path.parent / "tile.png")
    cells = ",".join("1" if y >= FLOOR else "0" for y in range(10) for _ in range(20))
    path.write_text(
        f"""<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
 <properties>{properties}</properties>
 <tileset firstgid="1" name="T" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="tile.png" width="16" height="16"/>
 </tileset>
 <layer id="1" name="Walls" width="20" height="10"><data encoding="csv">{cells}</data></layer>
 <objectgroup id="2" name="Things">
  <object id="1" type="spawn" x="32" y="112" width="16" height="16"/>{objects}
 </objectgroup>
</map>
"""
    )
    return path


@pytest.fixture
def level(tmp_path):
    return write_level(tmp_path / "level.tmx")


def position(editor):
    """The tick, and the body's top left."""
    text = editor.property("FhPreview", "status")
    return tuple(int(number) for number in re.findall(r"-?\d+", text))


def run_until_x(editor, key, x):
    with editor.holding(key):
        wait_for(lambda: position(editor)[1] == x, f"the body to get to {x}")
        let_ticks_pass(editor)
        assert position(editor)[1] == x


def let_ticks_pass(editor, count=12):
    until = position(editor)[0] + count
    wait_for(lambda: position(editor)[0] >= until, "time to pass")


def save_trace(editor, path):
    editor.activate("map.trace-save-path", path)
    with open(path) as trace:
        return [(int(row["x"]), int(row["y"]), row["event"]) for row in csv.DictReader(trace)]


def pixels_of(image, colour):
    return (numpy.asarray(image.convert("RGB")) == colour).all(axis=2)


def is_drawn_at(editor, colour, map_pixels):
    drawn = pixels_of(editor.screenshot(), colour)
    window = editor.widgets(main=True)[0]
    points = [editor.pixel_point(*pixel) for pixel in map_pixels]
    places = [(round(point.x - window.x), round(point.y - window.y)) for point in points]
    return all(drawn[y - 3 : y + 4, x - 3 : x + 4].any() for x, y in places)


def test_edits_take_effect_during_play(launch, level):
    editor = launch(level)
    editor.press("F5")
    let_ticks_pass(editor)
    assert not editor.state().modified
    view = editor.find(type="FhPlayView")
    before = pixels_of(editor.screenshot(widget=view), (128, 128, 128)).sum()
    editor.click_cell(6, 7)
    assert pixels_of(editor.screenshot(widget=view), (128, 128, 128)).sum() > before
    run_until_x(editor, "Right", 5 * TILE)
    editor.press("ctrl+z")
    editor.move((12, 2))
    # The body stays, and a white trail shows that the same keys would now take it farther.
    wait_for(lambda: is_drawn_at(editor, (255, 255, 255), [(100, 120)]), "the second trail")
    assert position(editor)[1] == 5 * TILE
    run_until_x(editor, "d", 19 * TILE)
    assert not editor.state().modified


def test_a_collision_shape_takes_effect_during_play(launch, level):
    editor = launch(level)
    editor.press("F5")
    let_ticks_pass(editor)
    assert position(editor)[2] == 7 * TILE
    editor.press("ctrl+shift+o")
    editor.click("Bottom half")
    editor.press("Escape")
    wait_for(lambda: editor.find_all(type="FhPreview"), "the tileset editor to close")
    wait_for(lambda: position(editor)[2] == 7.5 * TILE, "the body to stand on the half tiles")


def test_rewind_and_a_recording_that_matches_the_cli(launch, level, tmp_path):
    editor = launch(level)
    editor.press("F5")
    with editor.holding("Right"):
        editor.press("space")
        wait_for(lambda: position(editor)[1] > 150, "the body to run")
    editor.press("F6")
    whole = save_trace(editor, tmp_path / "whole.csv")
    assert sum("jump" in event for _, _, event in whole) == 1

    editor.click(editor.find("Timeline"))
    tick, x, y = position(editor)
    assert 0.3 < tick / len(whole) < 0.7 and (x, y) == whole[tick][:2]
    editor.press("shift+F7", "shift+F7", "F7")
    assert position(editor) == (tick - 1, *whole[tick - 1][:2])

    editor.press("F6")
    run_until_x(editor, "Left", 0)
    editor.press("F6")
    second = save_trace(editor, tmp_path / "pane.csv")
    assert second[:tick] == whole[:tick] and second[-1][0] == 0
    editor.activate("map.recording-save-path", tmp_path / "run.inputs")
    cli("play", level, "--inputs", tmp_path / "run.inputs", "--trace", tmp_path / "cli.csv")
    assert (tmp_path / "cli.csv").read_text() == (tmp_path / "pane.csv").read_text()

    editor.press("ctrl+F5")
    editor.activate("map.recording-open-path", tmp_path / "run.inputs")
    editor.wait_for_text("Playing a recording")
    assert save_trace(editor, tmp_path / "loaded.csv") == second


def test_an_edit_at_rest_runs_the_same_keys_again(launch, level):
    editor = launch(level)
    editor.activate("map.play-inputs", "40 right\n")
    wait_for(lambda: editor.action_state("map.play-pause"), "the recording to end")
    far = position(editor)
    assert far[1] > 6 * TILE
    editor.click_cell(5, 7)
    assert position(editor) == (40, 4 * TILE, 112)
    editor.press("ctrl+z")
    assert position(editor) == far


def test_play_from_here_drag_and_keys(launch, level):
    editor = launch(level)
    tool = editor.state().tool
    editor.move((10, 3))
    editor.press("shift+F5")
    wait_for(lambda: position(editor)[2] == 112, "the body to land")
    assert abs(position(editor)[1] - 10 * TILE) <= 1
    editor.drag((10, 7), (12, 5), (14, 7))
    assert abs(position(editor)[1] - 14 * TILE) <= 1 and not editor.state().modified

    # W and S are play's now, and E is still the eraser.
    editor.press("w", "s")
    assert editor.state().tool == tool
    editor.press("e")
    assert editor.state().tool != tool

    # The release goes to another window.
    with editor.holding("Left"):
        let_ticks_pass(editor, 3)
        editor.activate("map.recording-open")
        editor.find(type="GtkFileChooserWidget")
    editor.press("Escape")
    wait_for(lambda: not editor.find_all(type="GtkFileChooserWidget"), "the chooser to close")
    let_ticks_pass(editor)
    editor.drag(editor.pixel_point(position(editor)[1] + TILE / 2, 7.5 * TILE), (12, 5), (14, 7))
    let_ticks_pass(editor)
    assert abs(position(editor)[1] - 14 * TILE) <= 1


def test_the_drawn_arc_is_where_the_body_flies(launch, level, tmp_path):
    editor = launch(level)
    editor.move(editor.pixel_point(88.5, 130))
    yellow = (0xF8, 0xE4, 0x5C)
    wait_for(lambda: pixels_of(editor.screenshot(), yellow).any(), "the arcs")
    (tmp_path / "jump").write_text("start 80 112\n48 right+jump\n")
    cli("play", level, "--inputs", tmp_path / "jump", "--trace", tmp_path / "jump.csv")
    with open(tmp_path / "jump.csv") as trace:
        rows = list(csv.DictReader(trace))
    # Near its ends, the other arcs and the marks cover it.
    feet = [(int(row["x"]) + TILE / 2, int(row["y"]) + TILE) for row in rows[28:42]]
    assert len(feet) == 14 and is_drawn_at(editor, yellow, feet)


def test_tuning_edits_the_map_and_its_profile(launch, level, tmp_path):
    editor = launch(level)
    editor.press("F4")
    assert editor.wait_for_text("Clears a gap").endswith("climbs 3")
    editor.click("Heavy")
    editor.wait_for_text("climbs 2")
    editor.press("ctrl+z")
    editor.wait_for_text("climbs 3")
    for control in ("GtkSpinButton", "GtkScale"):
        editor.click(editor.find("Run speed", type=control), WHEEL_UP)
    assert not editor.state().modified

    editor.click(editor.find("Jump height", type="GtkSpinButton").at(x=20))
    editor.press("ctrl+a")
    editor.type("5.5")
    editor.press("Return")
    editor.wait_for_text("climbs 5")
    editor.activate("map.profile-save-path", tmp_path / "game.xml")
    editor.save()
    assert (
        'name="foothold.jump_height" type="float" value="5.5"'
        in (tmp_path / "game.xml").read_text()
    )
    assert "jump_height = 5.5 (profile)" in cli("info", level).stdout


def test_one_click_changes_an_inferred_role(launch, tmp_path):
    grid = '<property name="foothold.movement" value="grid"/>'
    spikes = '<object id="2" name="spike" x="64" y="112" width="16" height="16"/>'
    level = write_level(tmp_path / "level.tmx", grid, spikes)
    editor = launch(level)
    editor.press("F4")
    editor.click("What Collides")
    editor.wait_for_text("hazard, by the name “spike”")
    editor.click(editor.find_all("Solid", type="GtkToggleButton")[1])
    editor.wait_for_text("solid, by the name “spike”")
    editor.press("F5")
    run_until_x(editor, "Right", 3 * TILE)
    editor.wait_for_text("1 move · 0 pushes")
    editor.press("F8")
    editor.wait_for_text("0 moves")
    assert position(editor)[1] == 2 * TILE


def exit_to(name, x):
    return f"""<object id="2" type="exit" x="{x}" y="112" width="16" height="16"><properties>
        <property name="map" type="file" value="{name}"/></properties></object>"""


def test_an_exit_leads_on_to_the_next_map_and_back(launch, tmp_path):
    first = write_level(tmp_path / "first.tmx", objects=exit_to("second.tmx", 64))
    second = write_level(tmp_path / "second.tmx", objects=exit_to("first.tmx", 0))
    editor = launch(first)
    editor.press("F5")
    for key, path in (("Right", second), ("Left", first)):
        with editor.holding(key):
            editor.wait_for_map(path)
        wait_for(lambda: editor.action_state("map.play"), "play to go on")
        let_ticks_pass(editor)
    assert position(editor)[1] <= 2 * TILE


def test_the_games_own_sprite_faces_the_way_it_walks(launch, tmp_path):
    red, blue = (250, 0, 0), (0, 0, 250)
    sprite = Image.new("RGB", (TILE, TILE), red)
    sprite.paste(blue, (TILE // 2, 0, TILE, TILE))
    sprite.save(tmp_path / "hero.png")
    editor = launch(write_level(tmp_path / "level.tmx"))
    editor.activate("map.sprite-choose-path", tmp_path / "hero.png")
    for keys, left_half, right_half in (("5 right", red, blue), ("5 left", blue, red)):
        editor.activate("map.play-inputs", keys)
        wait_for(lambda: editor.action_state("map.play-pause"), "the recording to end")
        picture = editor.screenshot(widget=editor.find(type="FhPlayView"))
        columns = [pixels_of(picture, half).nonzero()[1] for half in (left_half, right_half)]
        assert columns[0].max() + 1 == columns[1].min()
    editor.press("ctrl+z", "F6", "ctrl+w")
    wait_for(lambda: not editor.state(), "the map to close in the middle of play")


RED = (250, 0, 0)


def settings(**values):
    return "".join(
        f'<property name="foothold.{key}" value="{value}"/>' for key, value in values.items()
    )


def write_strip(path, colours, columns):
    sheet = Image.new("RGB", (columns * TILE, len(colours) // columns * TILE))
    for index, colour in enumerate(colours):
        left, top = index % columns * TILE, index // columns * TILE
        sheet.paste(colour, (left, top, left + TILE, top + TILE))
    sheet.save(path)


def colours_in_pane(editor, colours):
    picture = editor.screenshot(widget=editor.find(type="FhPlayView"))
    return [index for index, colour in enumerate(colours) if pixels_of(picture, colour).any()]


def pause_after(editor, keys, tick):
    editor.activate("map.play-inputs", keys)
    editor.activate("map.play-seek", tick)


def test_the_character_is_dragged_in_the_pane_and_a_click_keeps_the_run(launch, tmp_path):
    write_strip(tmp_path / "hero.png", [RED], 1)
    editor = launch(write_level(tmp_path / "level.tmx", settings(sprite="hero.png")))
    pause_after(editor, "30 -", 30)
    view = editor.find(type="FhPlayView")
    rows, columns = pixels_of(editor.screenshot(widget=view), RED).nonzero()
    centre, side = (view.at(columns.mean() + 0.5, rows.mean() + 0.5), numpy.ptp(columns) + 1)
    for place in (centre, (2, 7)):
        editor.click(place)
        assert position(editor) == (30, 32, 112)

    farther = Point(x=centre.x + 3 * side, y=centre.y - 2 * side)
    with editor.dragging(centre):
        editor.move(farther)
        assert position(editor) == (0, 32 + 3 * TILE, 112 - 2 * TILE)
        editor.press("F5")
    editor.press("F5")
    let_ticks_pass(editor)
    assert position(editor)[1:] == (32, 112)


def test_a_sheet_walks_forward_through_all_its_frames(launch, tmp_path):
    colours = [(250, 10 * index, 0) for index in range(12)]
    write_strip(tmp_path / "hero.png", colours[:8], 8)
    walk = settings(
        sprite="hero.png", sprite_width=16, sprite_height=16, run_speed=15, accel_time=0
    )
    editor = launch(write_level(tmp_path / "level.tmx", walk))

    def frames(keys, ticks):
        shown = []
        for tick in ticks:
            pause_after(editor, keys, tick)
            shown += colours_in_pane(editor, colours)
        return shown

    for key in ("right", "left"):
        assert frames(f"start 160 112\n9 {key}", (0, 1, 2, 7)) == [0, 1, 2, 7]
    assert frames("start 160 112\n3 right\n3 -", (6,)) == [0]
    write_strip(tmp_path / "hero.png", colours, 3)
    assert frames("start 160 112\n9 left", (2, 4, 6)) == [5, 4, 3]
    (tmp_path / "hero.png").unlink()
    editor.press("ctrl+F5")
    editor.wait_for_text("The sprite “hero.png” cannot be found")


def test_each_open_door_shows_its_own_variant(launch, tmp_path):
    colours = [(250, 10 * index, 0) for index in range(4)]
    write_strip(tmp_path / "doors.png", colours, 4)
    tiles = "".join(
        f'<tile id="{index}"><properties><property name="variant" value="door_{state}"/>'
        "</properties></tile>"
        for index, state in enumerate(["shut", "open"] * 2)
    )
    things = """<object id="2" type="key" x="56" y="112" width="16" height="16"/>
        <object id="3" type="door" gid="4" x="128" y="128" width="16" height="16"/>"""
    level = write_level(tmp_path / "level.tmx", objects=things)
    doors = f"""<tileset firstgid="2" name="Doors" tilewidth="16" tileheight="16" columns="4">
        <image source="doors.png" width="64" height="16"/>{tiles}</tileset>"""
    level.write_text(level.read_text().replace("<layer", doors + "<layer"))
    editor = launch(level)
    for tick, tile in ((0, 2), (15, 3)):
        pause_after(editor, "15 right", tick)
        assert colours_in_pane(editor, colours) == [tile]


def test_slow_motion_says_so(launch, level):
    editor = launch(level)
    editor.press("F5", "shift+F6")
    editor.wait_for_text("Slow motion")
    let_ticks_pass(editor, 2)
    editor.press("shift+F6")
    wait_for(lambda: not editor.find_all("Slow motion"), "full speed")


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_wasd_under_a_cyrillic_layout(launch, level, desktop):
    editor = launch(level)
    editor.press("F5")
    desktop.run("xdotool", "key", "Shift_L")  # the server's layout is the last keyboard's
    desktop.run("setxkbmap", "ru,us")
    try:
        run_until_x(editor, "38", 0)  # the keycode of A
    finally:
        desktop.run("setxkbmap", "us")


def test_an_isometric_map_is_shown_large_enough_to_play(launch, tmp_path):
    write_strip(tmp_path / "hero.png", [RED], 1)
    level = tmp_path / "level.tmx"
    level.write_text(
        '<map orientation="isometric" width="90" height="90" tilewidth="64" tileheight="32">'
        f'<properties>{settings(sprite="hero.png", movement="grid")}</properties></map>'
    )
    editor = launch(level)
    pause_after(editor, "start 640 320\n1 -", 0)
    view = editor.find(type="FhPlayView")
    scale = pixels_of(editor.screenshot(widget=view), RED).any(axis=0).sum() / TILE
    assert 12 < view.width / (32 * scale) < 24, "columns of diamonds in view"


def test_one_click_makes_the_selected_object_the_spawn(launch, tmp_path):
    other = '<object id="2" name="cave" x="160" y="112" width="16" height="16"/>'
    editor = launch(write_level(tmp_path / "level.tmx", objects=other))
    editor.click("Things")
    editor.click((10, 7))
    editor.press("F4")
    editor.click("What Collides")
    editor.click("Start at the Selected Object")
    editor.wait_for_text("The spawn is object 2")
    editor.press("F5")
    assert position(editor)[1:] == (160, 112)


def test_a_character_with_nothing_to_stand_on_is_told_what_to_do(launch, level):
    solid = level.read_text()
    level.write_text(solid.replace("Walls", "Sand"))
    editor = launch(level)
    editor.press("F5")
    editor.wait_for_text("nothing to stand on")

    # With one cell to stand on, a fall is only a death.
    ledge = level.with_name("ledge.tmx")
    ledge.write_text(re.sub(r"1(,1){39}", "0,0,1" + ",0" * 37, solid))
    editor.open(ledge)
    editor.press("F5")
    with editor.holding("Right"):
        editor.wait_for_text("death")
    assert not [each for each in editor.widgets() if "nothing to stand on" in (each.text or "")]
