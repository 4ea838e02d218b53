"""Takes the screenshots of docs/play-testing.md. Run it as driver.py says for a script."""

import time

from desktop import wait_for
from driver import by_hand
from programs import SOURCE

IMAGES = SOURCE / "docs/images"
RUN = "20 right\n30 right+jump\n14 right\n26 right+jump\n"


def watch(editor, inputs):
    editor.activate("map.play-inputs", inputs)
    wait_for(lambda: editor.action_state("map.play-pause"), "the recording to end")


def look_at(editor, x, y):
    editor.activate("map.zoom-to", 2.0)
    editor.ask("activate", name="map.center-on", target=f"({x:.1f}, {y:.1f})")


def save(image, name):
    IMAGES.mkdir(exist_ok=True)
    image.convert("RGB").quantize(256, dither=0).save(IMAGES / name, optimize=True)


def main():
    with by_hand(size=(1280, 720)) as editor:
        editor.new("samples/platformer")
        editor.activate("map.show-grid")
        watch(editor, RUN)
        look_at(editor, 160, 220)
        save(editor.screenshot(), "play-trail.png")

        editor.activate("map.tuning")
        editor.activate("map.show-physics")
        editor.activate("map.play-seek", 40)
        save(editor.screenshot(), "play-tuning.png")

        editor.activate("map.play")
        editor.activate("map.show-trail")
        look_at(editor, 250, 200)
        editor.move(editor.pixel_point(160, 115))
        time.sleep(1)
        save(editor.screenshot(widget=editor.find(type="FhCanvas")), "play-arcs.png")


if __name__ == "__main__":
    main()
