"""Pictures of a map by Foothold and by Tiled's rasteriser, and where they differ."""

from concurrent.futures import ThreadPoolExecutor

import numpy
from PIL import Image

from programs import cli, run

TOLERANCE = 2
Image.MAX_IMAGE_PIXELS = None


def load(path):
    with Image.open(path) as image:
        return numpy.asarray(image if image.mode == "RGBA" else image.convert("RGBA"))


def ours(path, folder, *options):
    cli("render", path, folder / "ours.png", *options)
    return load(folder / "ours.png")


def tileds(path, folder, *options):
    run("tmxrasterizer", "--no-smoothing", *options, path, folder / "tiled.png")
    return load(folder / "tiled.png")


def both(path, folder, *options, reference=None):
    with ThreadPoolExecutor(1) as pool:
        theirs = pool.submit(tileds, reference or path, folder, *options)
        return ours(path, folder, *options), theirs.result()


def differences(first, second):
    """The (x, y) of each pixel that is further apart than the tolerance in any channel."""
    assert first.shape == second.shape
    rows, columns, _ = numpy.nonzero(first.view("u4") != second.view("u4"))
    apart = abs(first[rows, columns].astype(int) - second[rows, columns]).max(axis=1, initial=0)
    return numpy.column_stack([columns, rows])[apart > TOLERANCE]
