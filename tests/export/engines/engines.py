"""Running exported levels in Chromium and LÖVE, and what the preview says they should do."""

import base64
import io
import json
import shutil
from pathlib import Path

import numpy
import pytest
from PIL import Image

import made_maps
from programs import SOURCE, cli, run

HERE = Path(__file__).parent
PACKAGES = HERE / "node_modules"
RECIPES = SOURCE / "docs/recipes"

needs_browser = pytest.mark.skipif(
    not (shutil.which("chromium") and shutil.which("node") and PACKAGES.is_dir()),
    reason="chromium, node or the packages of tests/export/engines/package.json are not installed",
)


def in_browser(folder, requests):
    answers = run(
        "node",
        HERE / "browser.js",
        folder,
        input=json.dumps(requests, default=str),
        env={"CHROMIUM": shutil.which("chromium")},
    )
    return json.loads(answers.stdout)


def in_love(game, request, window=False):
    """`request` is a dictionary of numbers, plain strings and lists of those."""
    game.mkdir(exist_ok=True)
    fields = ",".join(f"{key} = {json.dumps(value, default=str)}" for key, value in request.items())
    (game / "request.lua").write_text(f"return {{{fields.replace('[', '{').replace(']', '}')}}}")
    unused = ["audio", "sound", "joystick"] + ([] if window else ["window", "graphics"])
    (game / "conf.lua").write_text(
        f"function love.conf(t) {' '.join(f't.modules.{name} = false' for name in unused)} end\n"
        "function love.errorhandler(message) print(message) os.exit(1) end\n"
    )
    shutil.copy(HERE / "probe.lua", game / "main.lua")
    shutil.copy(RECIPES / "level.lua", game)
    display = ["xvfb-run", "-a"] if window else []
    return json.loads(run(*display, "love", game, env={"XDG_DATA_HOME": str(game)}).stdout)


def decoded(text):
    data = base64.b64decode(text.rpartition(",")[2])
    return numpy.asarray(Image.open(io.BytesIO(data)).convert("RGBA"))


def assert_same_picture(drawn, expected):
    drawn, expected = numpy.asarray(drawn), numpy.asarray(expected)
    seen = expected[..., 3] > 0
    wrong = ((drawn[..., 3] > 0) != seen) | (seen & (drawn != expected).any(axis=2))
    assert seen.any() and not wrong.any(), numpy.argwhere(wrong)[:10, ::-1]


def showcase_picture(path):
    """The map's own area: Foothold's picture of it is larger by the offsets of its layers."""
    return made_maps.rendered(path)[3:291, :416]


def preview_jump(path, start, *settings):
    folder = path.parent
    (folder / "keys").write_text(
        (f"start {start[0]} {start[1]}\n" if start else "") + "5 -\n100 jump\n"
    )
    cli("play", path, "--inputs", folder / "keys", "--trace", folder / "trace.csv", *settings)
    return numpy.loadtxt(folder / "trace.csv", int, delimiter=",", skiprows=1, usecols=2).ptp()


def infinite_map(folder):
    """Two cells on either side of the origin, which span 4 by 3."""
    chunks = "".join(
        f'<chunk x="{x}" y="{y}" width="1" height="1">{gid}</chunk>'
        for x, y, gid in ((-2, -1, made_maps.WALL), (1, 1, made_maps.PLAIN | made_maps.H))
    )
    body = f'<layer name="Ground" width="1" height="1"><data encoding="csv">{chunks}</data></layer>'
    return made_maps.write_map(folder, 1, 1, body, 'orientation="orthogonal" infinite="1"')


def picture_of(path):
    """Foothold draws all the chunks of an infinite map, and an export has only what is painted."""
    picture = made_maps.rendered(path)
    return picture[240:288, 224:288] if 'infinite="1"' in path.read_text() else picture
