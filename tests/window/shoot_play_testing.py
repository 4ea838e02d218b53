"""Takes the screenshots of docs/play-testing.md. Run it as driver.py says for a script."""

from desktop import wait_for
from driver import by_hand
from programs import SOURCE

IMAGES = SOURCE / "docs/images"
RUN = "20 right\n30 right+jump\n14 right\n26 right+jump\n"


def watch(editor, inputs):
    editor.activate("map.play-inputs", inputs)
    wait_for(lambda: editor.action_state("map.play-pause"), "the recording to end")


def save(image, name):
    IMAGES.mkdir(exist_ok=True)
    image.convert("RGB").quantize(256, dither=0).save(IMAGES / name, optimize=True)


def main():
    with by_hand(size=(1280, 720)) as editor:
        editor.new("samples/platformer")
        watch(editor, RUN)
        save(editor.screenshot(), "play-trail.png")


if __name__ == "__main__":
    main()
