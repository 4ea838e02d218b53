"""A map as people really save it opens like a clean one, and is saved as it came."""

import json
import subprocess

import pytest
from PIL import Image
from programs import cli, needs, run

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="sets/café.tsx"/>
 <layer id="1" name="décor" width="3" height="2" opacity="0.5">
  <data encoding="csv">
1,2,0,
0,2,1
</data>
 </layer>
 <objectgroup id="2" name="things">
  <object id="1" gid="2" x="12.5" y="8.25" width="8" height="8"/>
 </objectgroup>
</map>
"""

TILESET = """<?xml version="1.0" encoding="UTF-8"?>
<tileset name="café" tilewidth="8" tileheight="8" tilecount="2" columns="2">
 <image source="../art/été.png" width="16" height="8"/>
</tileset>
"""

JSON_TILESET = """{"type": "tileset", "name": "café", "tilewidth": 8, "tileheight": 8,
 "tilecount": 2, "columns": 2, "image": "../art/été.png", "imagewidth": 16, "imageheight": 8}"""

SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="16" height="8">
<rect width="8" height="8" fill="#f00"/><rect x="8" width="8" height="8" fill="#00f"/></svg>"""


def replacing(old, new):
    return lambda text: text.replace(old, new).encode()


def encoded(declared, codec, mark=""):
    return lambda text: (mark + text.replace("UTF-8", declared)).encode(codec)


VARIATIONS = {
    "byte-order mark": encoded("UTF-8", "utf-8-sig"),
    "UTF-16 little-endian": encoded("UTF-16", "utf-16-le", "\ufeff"),
    "UTF-16 big-endian": encoded("UTF-16", "utf-16-be", "\ufeff"),
    "UTF-16 declared as UTF-8": encoded("UTF-8", "utf-16"),
    "UTF-8 declared as UTF-16": encoded("utf-16", "utf-8"),
    "Latin-1": encoded("ISO-8859-1", "latin-1"),
    "CRLF": replacing("\n", "\r\n"),
    "CR": replacing("\n", "\r"),
    "one line": replacing("\n", ""),
    "spaces": replacing("\n", " \t\n\n"),
    "blank first line": replacing("<?xml", "\n<?xml"),
    "no declaration": lambda text: text.split("\n", 1)[1].encode(),
    "single quotes": replacing('"', "'"),
    "character references": replacing("é", "&#xE9;"),
    "backslashes": lambda text: text.replace("sets/", "sets\\")
    .replace("../art/", "..\\art\\")
    .encode(),
    "upper-case encoding": replacing('"csv"', '"CSV"'),
    "DOCTYPE": replacing("<map ", '<!DOCTYPE map SYSTEM "map.dtd">\n<map '),
    "no ids": lambda text: text.replace(' id="1"', "").replace(' id="2"', "").encode(),
    "repeated ids": replacing(' id="2"', ' id="1"'),
    "repeated layer names": replacing('"things"', '"décor"'),
    "no tilecount": replacing(' tilecount="2" columns="2"', ""),
    "wrong image height": replacing('width="16" height="8"', 'width="16" height="80"'),
    "overlapping gids": replacing(
        " <layer", ' <tileset firstgid="1" source="sets/café.tsx"/><layer'
    ),
    "odd properties": replacing(
        " <layer",
        '<properties><property name="" value=""/>'
        '<property name="notes" type="file" value="../pipe"/></properties><layer',
    ),
    "JSON tileset": replacing("café.tsx", "café.json"),
    "SVG sheet": replacing("été.png", "été.svg"),
}


def write_game(folder, vary):
    for name in ("sets", "art"):
        (folder / name).mkdir(parents=True)
    sheet = Image.new("RGB", (16, 8), "#f00")
    sheet.paste("#00f", (8, 0, 16, 8))
    sheet.save(folder / "art/été.png")
    (folder / "art/été.svg").write_text(SVG)
    (folder / "sets/café.json").write_bytes(JSON_TILESET.encode())
    (folder / "sets/café.tsx").write_bytes(vary(TILESET))
    (folder / "level.tmx").write_bytes(vary(MAP))
    run("mkfifo", folder.parent / "pipe")
    return folder / "level.tmx"


def picture_of(path, **options):
    result = cli("render", path, path.with_suffix(".png"), **options)
    assert result.stderr == ""
    with Image.open(path.with_suffix(".png")) as picture:
        return picture.convert("RGBA").tobytes()


@pytest.fixture(scope="module")
def clean_picture(tmp_path_factory):
    picture = picture_of(write_game(tmp_path_factory.mktemp("clean") / "game", str.encode))
    assert picture[:3] == b"\xff\0\0"
    return picture


def assert_saved_as_it_came(path, **options):
    cli("export", path, path.with_name("saved.tmx"), **options)
    assert path.with_name("saved.tmx").read_bytes() == path.read_bytes()


@pytest.mark.parametrize("name", VARIATIONS)
def test_variation(tmp_path, clean_picture, name):
    vary = VARIATIONS[name]
    assert (vary(MAP), vary(TILESET)) != (MAP.encode(), TILESET.encode())
    path = write_game(tmp_path / "game", vary)
    assert_saved_as_it_came(path)
    assert cli("export", path, tmp_path / "moved.tmx", "--layer-format", "zlib").stderr == ""
    assert picture_of(tmp_path / "moved.tmx") == clean_picture


@pytest.mark.parametrize("missing", ["sets/café.tsx", "art/été.png"])
def test_a_missing_file_is_named_and_nothing_is_lost(tmp_path, missing):
    path = write_game(tmp_path / "game", replacing('x="12.5"', 'x="-9000.5"'))
    (path.parent / missing).unlink()
    assert_saved_as_it_came(path)
    assert missing.split("/")[1] in cli("export", path, tmp_path / "out.tmx").stderr


@pytest.mark.parametrize("kind", ["BMP", "GIF", "TIFF", "JPEG"])
def test_a_sheet_is_measured_whatever_it_is_called(tmp_path, kind):
    path = write_game(tmp_path / "game", replacing(' width="16" height="8"', ""))
    Image.new("RGB", (16, 8), "#fff").save(path.parent / "art/été.png", kind)
    picture = picture_of(path)
    assert picture[:3] == picture[8 * 4 :][:3] == b"\xff\xff\xff"


def test_a_sheet_that_is_no_picture_is_named(tmp_path):
    path = write_game(tmp_path / "game", str.encode)
    (path.parent / "art/été.png").write_text("words")
    assert "été.png" in cli("export", path, tmp_path / "out.tmx").stderr


def test_json_is_not_given_a_version_with_another_parallax_origin(tmp_path):
    cli("export", write_game(tmp_path / "game", str.encode), tmp_path / "out.tmj")
    assert json.loads((tmp_path / "out.tmj").read_text())["tiledversion"] == "1.12.0"


@needs("localedef")
def test_decimal_comma_locale(tmp_path, clean_picture):
    source = tmp_path / "comma.def"
    source.write_text(
        'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n'
    )
    # It complains of the categories that are left out, and fills them in.
    subprocess.run(["localedef", "-c", "-i", source, tmp_path / "comma"], capture_output=True)
    env = {"LOCPATH": str(tmp_path), "LC_ALL": "", "LANG": "C.UTF-8", "LC_NUMERIC": "comma"}
    assert run("locale", "decimal_point", env=env).stdout == ",\n"

    path = write_game(tmp_path / "game", str.encode)
    assert picture_of(path, env=env) == clean_picture
    assert_saved_as_it_came(path, env=env)
    cli("export", path, tmp_path / "out.tmj", env=env)
    cli("export", tmp_path / "out.tmj", tmp_path / "back.tmx", env=env)
    assert 'x="12.5" y="8.25"' in (tmp_path / "back.tmx").read_text()
