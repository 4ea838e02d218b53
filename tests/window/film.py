"""Records the editor as a looping GIF. Frames are taken one by one and given their own lengths, so
the film is the same on a slow machine."""

import contextlib

import numpy
from driver import Point
from PIL import Image, ImageDraw

TICKS_A_FRAME = 5
CLEAR = 255  # the palette's last place, for pixels that stay as they were
ARROW = [(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)]


class Film:
    def __init__(self, editor):
        self.editor = editor
        self.window = editor.widgets()[0]
        self.pointer = None
        self.frames, self.lengths = [], []

    def hold(self, milliseconds):
        frame = self.editor.screenshot(widget=self.window).convert("RGB")
        if self.pointer:  # X leaves it out of pictures
            left, top = self.pointer.x - self.window.x, self.pointer.y - self.window.y
            arrow = [(left + x, top + y) for x, y in ARROW]
            ImageDraw.Draw(frame).polygon(arrow, "black", "white")
        self.frames.append(frame)
        self.lengths.append(milliseconds)

    def glide(self, target, steps=5):
        end = self.editor.point(target)
        start = self.pointer or end
        for share in numpy.linspace(0, 1, steps + 1)[1:]:
            self.pointer = Point(
                x=start.x + (end.x - start.x) * share, y=start.y + (end.y - start.y) * share
            )
            self.editor.move(self.pointer)
            self.hold(70)

    def paint(self, first, *cells):
        self.glide(first)
        with self.editor.dragging(first):
            for cell in cells:
                self.glide(cell, steps=3)

    def play(self, ticks, *keys):
        """Steps the paused preview with these keys held."""
        with self.editor.holding(*keys) if keys else contextlib.nullcontext():
            for _ in range(ticks // TICKS_A_FRAME):
                for _ in range(TICKS_A_FRAME):
                    self.editor.ask("activate", name="map.play-tick")
                self.hold(round(TICKS_A_FRAME * 1000 / 60, -1))

    def save(self, path):
        samples = numpy.vstack(self.frames[:: len(self.frames) // 8] + self.frames[-1:])
        palette = Image.fromarray(samples).quantize(CLEAR, Image.MAXCOVERAGE, kmeans=1)
        colours = palette.getpalette()[: CLEAR * 3]
        palette.putpalette(colours)
        changes, shown = [], None
        for frame in self.frames:
            pixels = numpy.asarray(frame.quantize(palette=palette, dither=0)) % CLEAR
            change = Image.fromarray(numpy.where(pixels == shown, CLEAR, pixels).astype("uint8"))
            change.putpalette(colours + [255, 0, 255])
            changes.append(change)
            shown = pixels
        changes[0].save(
            path,
            save_all=True,
            append_images=changes[1:],
            duration=self.lengths,
            loop=0,
            transparency=CLEAR,
            disposal=1,
            optimize=False,
        )
