"""Small maps that hold what exporters find hard, and the collision that the preview gives them."""

import re
from xml.sax.saxutils import quoteattr

import numpy
from PIL import Image

from programs import cli

H, V, D = 0x80000000, 0x40000000, 0x20000000
FLIPS = [0, H, V, H | V, D, D | H, D | V, D | H | V]
WALL, SLOPE, LEDGE, PLAIN, WATER, SPIKES, HOOK, TALL, CRATE = 1, 2, 3, 4, 5, 7, 8, 9, 10
FRAMES = [(19, 19, 700), (55, 1, 0.25), (19, 19, 0.05)]  # of WATER: x, y and seconds
AWKWARD = "a \"quote\" 'x' \\ ]] */ ??/ %s %n;\nsecond\tline, [node] 日本語 \U0001F600"


def noise(path, width, height, seed):
    pixels = numpy.random.default_rng(seed).integers(20, 250, (height, width, 3), "u1")
    pixels[:2, :3] = (255, 0, 255)
    Image.fromarray(pixels).save(path)


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    rows = [
        f'<property name={quoteattr(name)} type="{kinds[type(value)]}" '
        f"value={quoteattr(str(value).lower() if isinstance(value, bool) else str(value))}/>"
        for name, value in values.items()
    ]
    return f"<properties>{''.join(rows)}</properties>"


def polygon(points):
    shape = f'<object id="1" x="0" y="0"><polygon points="{points}"/></object>'
    return f"<objectgroup>{shape}</objectgroup>"


TILESETS = f"""
<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" margin="1" spacing="2"
  tilecount="8" columns="4">
 <image source="art/sheet.png" width="72" height="36"/>
 <tile id="0" type="stone">{properties(collision="solid", damage=3)}</tile>
 <tile id="1">{polygon("0,16 16,4 16,16")}</tile>
 <tile id="2">{properties(collision="one_way")}</tile>
 <tile id="4"><animation><frame tileid="5" duration="700000"/><frame tileid="3" duration="250"/>
  <frame tileid="5" duration="50"/></animation></tile>
 <tile id="6">{properties(collision="hazard")}</tile>
 <tile id="7">{polygon("0,0 16,0 16,16 10,16 10,5 0,5")}</tile>
</tileset>
<tileset firstgid="9" name="things" tilewidth="21" tileheight="33" tilecount="2" columns="0">
 <tileoffset x="3" y="-2"/>
 <tile id="0"><image source="art/tall.png" width="21" height="33" trans="ff00ff"/>
  {polygon("2,33 18,3 20,33")}</tile>
 <tile id="1"><image source="art/crate.png" width="16" height="16"/></tile>
</tileset>"""


def layer(name, rows, inside="", attributes=""):
    data = ",\n".join(",".join(map(str, row)) for row in rows)
    return (
        f'<layer name={quoteattr(name)} width="{len(rows[0])}" height="{len(rows)}" {attributes}>'
        f'{inside}<data encoding="csv">{data}</data></layer>'
    )


def grid(width, height, cells):
    return [[cells.get((x, y), 0) for x in range(width)] for y in range(height)]


def write_map(folder, width, height, body, shape='orientation="orthogonal"', size=(16, 16)):
    (folder / "art").mkdir(parents=True, exist_ok=True)
    noise(folder / "art/sheet.png", 72, 36, 1)
    noise(folder / "art/tall.png", 21, 33, 2)
    noise(folder / "art/crate.png", 16, 16, 3)
    path = folder / "map.tmx"
    path.write_text(
        f'<map version="1.10" {shape} width="{width}" height="{height}" tilewidth="{size[0]}" '
        f'tileheight="{size[1]}">{TILESETS}\n{body}\n</map>'
    )
    return path


def showcase(folder):
    """Every flip of plain, shaped, one-way and oversize tiles, and every source of collision."""
    cells = {(x, 17): WALL for x in range(26)} | {(22, 16): SPIKES, (23, 16): SPIKES}
    for i, flips in enumerate(FLIPS):
        for y, tile in (
            (1, SLOPE),
            (3, HOOK),
            (5, LEDGE),
            (9, TALL),
            (10, WATER),
            (11, PLAIN),
        ):
            cells[3 * i + 1, y] = tile | flips
    body = layer("Ground", grid(26, 18, cells))
    body += '<group name="Extra" offsetx="5" offsety="-3">'
    body += layer("Walls", grid(26, 18, {(1, 14): PLAIN, (2, 14): CRATE}), "", 'offsetx="2"')
    body += f"""<objectgroup name="Things" offsety="1">
     <object id="1" name="ramp" x="90" y="210" width="40" height="10" rotation="20">
      {properties(collision="solid")}</object>
     <object id="2" x="160" y="205">{properties(collision="solid")}
      <polygon points="0,0 20,14 40,0 40,30 0,30"/></object>
     <object id="3" gid="{TALL | H}" x="220" y="250" width="42" height="33"/>
     <object id="4" type="spawn" x="11" y="258" width="16" height="16"/>
     <object id="5" type="door" x="280" y="242" width="8" height="32"/>
     <object id="6" gid="{WATER | V}" x="330" y="230" width="16" height="16" rotation="90"/>
     <object id="7" name="route" x="300" y="200"><polyline points="0,0 30,0 30,20"/></object>
    </objectgroup></group>"""
    hidden = grid(26, 18, {(24, 13): PLAIN})
    body += layer("Unseen", hidden, properties(collision="solid"), 'visible="0"')
    return write_map(folder, 26, 18, body)


GRIDS = {
    "isometric": 'orientation="isometric"',
    "staggered-y-odd": 'orientation="staggered" staggeraxis="y" staggerindex="odd"',
    "staggered-x-even": 'orientation="staggered" staggeraxis="x" staggerindex="even"',
    "hexagonal-y-even": 'orientation="hexagonal" hexsidelength="8" staggerindex="even"',
    "hexagonal-x-odd": 'orientation="hexagonal" hexsidelength="6" staggeraxis="x"',
}


def on_grid(folder, name):
    rows = [[PLAIN, WALL | H, CRATE, SPIKES | V], [WALL, TALL, PLAIN | H, HOOK]] * 2
    return write_map(folder, 4, 4, layer("Ground", rows), GRIDS[name], (32, 16))


def awkward(folder):
    """The same awkward text in every place that takes text."""
    notes = properties(note=AWKWARD, long=AWKWARD * 20, hp=-7, ratio=2.0, on=True, **{AWKWARD: "x"})
    name = quoteattr(AWKWARD)
    thing = f'<object id="1" name={name} type={name} x="1" y="2">{notes}</object>'
    body = notes + layer(AWKWARD, [[WALL, 0]], notes) + layer(AWKWARD, [[0, PLAIN]])
    body += layer("collision", [[0, 0]]) + layer("", [[0, 0]])
    return write_map(folder, 2, 1, body + f'<objectgroup name="Things">{thing}</objectgroup>')


def c_array(text, name):
    inside = re.search(rf"{name}\[\d+\] = {{(.*?)}};", text, re.S)[1]
    return numpy.array([int(number) for number in re.findall(r"-?\d+", inside)])


def preview_pixels(path, width, height):
    """The role bits of each pixel, as the preview bakes them and the C export hands them on."""
    cli("export", path, path.parent / "baked.c")
    text = (path.parent / "baked.c").read_text()
    masks = iter(numpy.unpackbits(c_array(text, "baked_masks").astype("u1")).reshape(-1, 16, 16))
    shapes = []
    for full, partial, _ in c_array(text, "baked_shapes").reshape(-1, 3):
        parts = (next(masks) << role for role in range(6) if partial >> role & 1)
        shapes.append(sum(parts, numpy.full((16, 16), full)))
    cells = c_array(text, "baked_collision").reshape(height, width)
    return numpy.block([[shapes[cell] for cell in row] for row in cells])


def assert_same_area(found, expected):
    """Equal, but for pixels on a slanting edge: those have an edge both beside and above them."""
    expected = expected.astype(bool)
    padded = numpy.pad(expected, 1, "edge")
    beside = (padded[1:-1, :-2] != expected) | (padded[1:-1, 2:] != expected)
    above = (padded[:-2, 1:-1] != expected) | (padded[2:, 1:-1] != expected)
    wrong = (found != expected) & ~(beside & above)
    assert expected.any() and not wrong.any(), numpy.argwhere(wrong)[:10, ::-1]


def rendered(path):
    """Foothold's picture of the map, without the outlines of its objects."""
    bare = path.with_name("bare.tmx")
    bare.write_text(
        re.sub(
            r"<object (id=\"\d+\") (?!gid)",
            r'<object \1 visible="0" ',
            path.read_text(),
        )
    )
    cli("render", bare, path.with_name("picture.png"))
    return numpy.asarray(Image.open(path.with_name("picture.png")).convert("RGBA"))
