"""Draws the starter art and levels: python3 data/art/generate.py data"""

import argparse
import sys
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


def _matches(path: Path, content: bytes) -> bool:
    if not path.exists():
        return False
    if path.suffix == ".png":
        return png_file.pixels(path.read_bytes()) == png_file.pixels(content)
    return path.read_bytes() == content


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where starter/ and samples/ go")
    parser.add_argument("--check", action="store_true", help="fail if any file would change")
    options = parser.parse_args()
    wanted = {options.folder / name: content for name, content in files().items()}
    stale = [path for path, content in wanted.items() if not _matches(path, content)]
    if options.check and stale:
        advice = f"out of date; run python3 {__file__} {options.folder}"
        sys.exit("\n".join(f"{path}: {advice}" for path in stale))
    for path in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(wanted[path])


if __name__ == "__main__":
    main()
