"""make_seeds.py CLI FOLDER: lays out what the fuzzers start from.

FOLDER gets scene/, in which a target runs; inputs/READER/, with its seeds; and the dictionary.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parent.parent
NUMBERS = "-1 0.5 1e9 1e308 1e-9 nan inf 255 4096 16384 32767 1048576 2147483647 -2147483648"
MARKUP = "<!-- --> <![CDATA[ ]]> &amp; &#10; &#x1F600; <!DOCTYPE <!ENTITY UTF-16 xmlns:a= \\u0000"
PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">
<path d="M0 0L30 4L9 30z" fill="#c33" opacity=".5"/></svg>"""


def make_pictures(scene):
    sheet = Image.open(SOURCE / "data/starter/character.png").convert("RGBA").crop((0, 0, 32, 32))
    sheet.save(scene / "sheet.png")
    sheet.convert("P").save(scene / "sheet-palette.png")
    for kind in "jpeg gif bmp tiff tga ppm ico".split():
        sheet.convert("RGB").resize((16, 16)).save(scene / f"sheet-{kind}.png", kind)
    (scene / "sheet-svg.png").write_text(PICTURE)


def convert_maps(cli, scene):
    def export(*arguments):
        subprocess.run([cli, "export", *arguments], cwd=scene, check=True, capture_output=True)

    for path in sorted(scene.glob("map*.tmx")):
        export(path.name, path.stem + ".tmj")
    for packing in "base64 gzip zlib zstd".split():
        for stem in "map-endless", "map-hexagons":
            for ending in ".tmx", ".tmj":
                export(stem + ".tmx", f"{stem}-{packing}{ending}", "--layer-format", packing)
    (scene / "map-wide.tmx").write_text((scene / "map-hexagons.tmx").read_text(), "utf-16")


def dictionary():
    """The names that the schema and the readers know, and numbers at the limits."""
    words = set(f"{NUMBERS} {MARKUP}".split())
    for pattern in "model/fh-schema.c", "formats/*/*.c", "play/*.c", "core/**/*settings.c":
        for path in (SOURCE / "src").glob(pattern):
            code = re.sub(r'_\((\s*".*")+\)', "", path.read_text())
            for text in re.findall(r'"([\w -]+)"', code, re.ASCII):
                words.update(text.split())
    schema = (SOURCE / "src/model/fh-schema.c").read_text()
    words.update(f' {name}="1"' for name in re.findall(r'[A-Z]\("(\w+)"', schema))
    words.update(f"<{name}/>" for name in re.findall(r'= \{(?:\.name = )?"(\w+)"', schema))
    escaped = (word.replace("\\", "\\\\").replace('"', '\\"') for word in sorted(words))
    return "".join(f'"{word}"\n' for word in escaped)


def main(cli, folder):
    scene = folder / "scene"
    shutil.rmtree(scene, ignore_errors=True)
    shutil.copytree(HERE / "seeds", scene)
    make_pictures(scene)
    convert_maps(cli, scene)
    for path in scene.iterdir():
        # "map-endless.tmx" is a seed for "map.tmx".
        inputs = folder / "inputs" / (path.stem.split("-")[0] + path.suffix)
        inputs.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, inputs)
    (folder / "dictionary").write_text(dictionary())


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
