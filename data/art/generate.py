"""Draws the starter art and levels: python3 data/art/generate.py data"""

import argparse
from pathlib import Path

import character
import png_file
import samples
import starters
import tiled_xml
import tileset


def files() -> dict[str, bytes]:
    tiles = tileset.build()
    levels = {
        "starter/platformer": starters.platformer,
        "starter/topdown": starters.topdown,
        "starter/grid": starters.grid,
        "samples/platformer": samples.platformer,
        "samples/topdown": samples.topdown,
        "samples/grid": samples.grid,
    }
    return {
        f"starter/{tileset.IMAGE}": png_file.encode(tiles.sheet()),
        "starter/character.png": png_file.encode(character.sheet()),
        "starter/starter.tsx": tiled_xml.tsx(tiles),
    } | {f"{name}.tmx": tiled_xml.tmx(build(tiles)) for name, build in levels.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where starter/ and samples/ go")
    folder = parser.parse_args().folder
    for name, content in files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    main()
