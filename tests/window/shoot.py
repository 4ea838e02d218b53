"""Takes the manual's pictures from the real window: all scenes, or those that are named.

The scenes of docs/first-level.md follow its steps, and stop if the editor no longer answers as
that page says."""

import sys
import time

from desktop import wait_for
from driver import WHEEL_UP, by_hand
from film import Film
from programs import SOURCE

IMAGES = SOURCE / "docs/images"
RUN = "20 right\n30 right+jump\n14 right\n26 right+jump\n"
WALL = [(15, 18), (15, 15), (16, 15), (16, 18)]
STEP = [(14, 18), (14, 17), (13, 17), (13, 18)]


def save(image, name):
    image.convert("RGB").quantize(256, dither=0).save(IMAGES / name, optimize=True)


def look_at(editor, x, y, zoom=2.0):
    editor.activate("map.zoom-to", zoom)
    editor.ask("activate", name="map.center-on", target=f"({x:.1f}, {y:.1f})")


def expect(editor, verdict):
    editor.find(verdict, inside="FhCheckBadge")


def park_pointer(editor):
    editor.move(editor.find(type="FhStatusLine").at(x=20))


def place(editor, title, *cells):
    editor.click(editor.find("Objects", inside="GtkStackSwitcher"))
    editor.click(editor.find(title, type="GtkFlowBoxChild"))
    for cell in cells:
        editor.click(cell)


def paint_play_check(editor):
    editor.new("starter/platformer")
    editor.press("ctrl+g", "j", "t", "F5", "F6")
    editor.click(editor.find(type="FhPlayView"), WHEEL_UP, count=2)
    look_at(editor, 190, 235)
    expect(editor, "Can be finished")
    film = Film(editor)
    film.glide((12, 13), steps=1)
    film.hold(700)
    film.paint(*WALL)
    expect(editor, "No route found")
    film.play(45, "Right")
    film.play(30, "Right", "space")
    film.play(20)
    editor.press("l")
    film.glide(editor.find("No route found").at(x=30, y=20))
    film.hold(1800)
    editor.press("l")
    editor.activate("map.play-seek", 0)
    film.paint(*STEP)
    expect(editor, "Can be finished")
    film.glide(editor.find("Can be finished").at(x=30, y=20))
    film.hold(1000)
    film.play(25, "Right")
    for _ in range(2):
        film.play(35, "Right", "space")
        film.play(10, "Right")
    film.play(35, "Right")
    film.hold(1500)
    film.save(IMAGES / "paint-play-check.gif")


def first_platformer(editor):
    editor.click("New Platformer Level")
    editor.wait_for_map()
    editor.press("ctrl+g", "t")
    editor.drag(*WALL)
    park_pointer(editor)
    expect(editor, "No route found")
    editor.press("l", "F3")
    save(editor.screenshot(), "check.png")

    editor.press("Escape", "l")
    editor.drag(*STEP)
    expect(editor, "Can be finished")
    place(editor, "Pickup", (15, 11), (20, 12), (24, 16))
    park_pointer(editor)
    expect(editor, "Can be finished")
    wait_for(lambda: editor.is_enabled("map.watch-route"), "the route")
    editor.press("shift+F3")
    editor.wait_for_text("Reached the exit")
    editor.press("F5")
    save(editor.screenshot(), "first-platformer.png")


def first_puzzle(editor):
    editor.click("New Grid Puzzle")
    editor.wait_for_map()
    editor.press("t")
    editor.click(editor.find("Wall", inside="FhTerrainChooser"))
    editor.drag((8, 3), (8, 6))
    place(editor, "Block", (4, 6))
    place(editor, "Goal", (11, 7))
    expect(editor, "Can be finished")
    editor.press("l", "s")
    editor.drag((4, 6), (3, 7), (1, 8))
    expect(editor, "No route found")
    editor.press("ctrl+z", "ctrl+shift+a")
    park_pointer(editor)
    expect(editor, "Can be finished")
    save(editor.screenshot(), "first-puzzle.png")


def play_testing(editor):
    editor.resize(1280, 720)
    editor.new("samples/platformer")
    editor.press("ctrl+g")
    editor.activate("map.play-inputs", RUN)
    wait_for(lambda: editor.action_state("map.play-pause"), "the recording to end")
    look_at(editor, 160, 220)
    park_pointer(editor)
    expect(editor, "Can be finished")
    save(editor.screenshot(), "play-trail.png")

    editor.activate("map.tuning")
    editor.activate("map.show-physics")
    editor.activate("map.play-seek", 40)
    save(editor.screenshot(), "play-tuning.png")

    editor.activate("map.play")
    editor.activate("map.show-trail")
    look_at(editor, 250, 200)
    editor.move(editor.pixel_point(160, 115))
    time.sleep(1)  # the arcs wait for the pointer to rest
    save(editor.screenshot(widget=editor.find(type="FhCanvas")), "play-arcs.png")


def tileset_editor(editor):
    editor.new("starter/platformer")
    editor.press("ctrl+shift+o")
    window = editor.find(type="FhTilesetEditor")
    sheet = editor.find("Sheet")
    editor.click(sheet.at(sheet.width / 24, sheet.width * 4.5 / 12))
    editor.move(window.at(x=150, y=20))
    save(editor.screenshot(widget=window), "tileset-editor.png")


SCENES = [paint_play_check, first_platformer, first_puzzle, play_testing, tileset_editor]

if __name__ == "__main__":
    by_name = {scene.__name__: scene for scene in SCENES}
    for name in sys.argv[1:] or by_name:
        with by_hand(size=(1120, 630)) as window:
            by_name[name](window)
