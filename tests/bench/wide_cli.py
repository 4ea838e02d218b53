"""Times each feature of foothold-cli at a usual size and at ten times that, beside Tiled where
Tiled has the feature. Work that takes more than ten times as long grows faster than it should."""

import argparse
import functools
import os
import tempfile
from pathlib import Path

import wide_maps
from processes import CLI, compare, export, recode, render, time_once

LEVEL_CELLS = 40000
# Our name, the extension, and Tiled's name if it has the format.
EXPORTS = [
    ("tmx", "tmx", "tmx"),
    ("tmj", "json", "json"),
    ("lua", "lua", "lua"),
    ("csv", "csv", "csv"),
    ("gamemaker", "yy", "yy"),
    ("defold", "tilemap", "defold"),
    ("phaser", "json", None),
    ("godot4", "tscn", None),
    ("godot3", "tscn", None),
    ("ldtk", "ldtk", None),
    ("c", "c", None),
]
SHAPES = [
    ("layers", 50, wide_maps.many_layers),
    ("tiles in a tileset", 1000, wide_maps.large_tileset),
    ("tilesets", 20, wide_maps.many_tilesets),
    ("templates", 50, wide_maps.many_templates),
    ("properties", 1000, wide_maps.many_properties),
    ("chunks of an infinite map", 100, wide_maps.infinite),
]


class Work:
    """Each method gives our command, and Tiled's if it has one, at `times` the usual size."""

    def __init__(self, folder):
        self.folder = folder
        self.out = folder / "out"

    @functools.cache
    def map(self, make, count, times):
        return make(self.folder / f"{make.__name__}-{count * times}.tmx", count * times)

    def level(self, times):
        return self.map(wide_maps.level, LEVEL_CELLS, times)

    def converted(self, source, ending, *options):
        target = source.with_name(source.stem + ending)
        if not target.exists():
            time_once([CLI, "export", *options, source, target])
        return target

    def export(self, source, name, extension, tiled_name):
        commands = export(source, self.out / f"map.{extension}", tiled_name, "--format", name)
        return commands if tiled_name else commands[:1]

    def export_level(self, row, times):
        return self.export(self.level(times), *row)

    def export_shape(self, make, count, row, times):
        return self.export(self.map(make, count, times), *row)

    def render_shape(self, make, count, times):
        return render(self.map(make, count, times), self.out / "map.png", 1 / 4)

    def pack(self, name, times):
        return recode(self.level(times), self.out / "map.tmx", name)

    def unpack(self, name, times):
        packed = self.converted(self.level(times), f"-{name}.tmx", "--layer-format", name)
        return recode(packed, self.out / "map.tmx", "csv")

    def from_json(self, row, times):
        return self.export(self.converted(self.level(times), ".tmj"), *row)

    def from_ldtk(self, times):
        return self.export(self.converted(self.level(times), ".ldtk"), "tmx", "tmx", None)

    def from_xsb(self, times):
        source = wide_maps.puzzles(self.folder / "puzzles.xsb", 1000 * times)
        return [[CLI, "export", "--level", str(1000 * times), source, self.out / "map.tmx"]]

    def info(self, times):
        return [[CLI, "info", self.level(times)]]

    def render(self, times):
        return render(self.level(times), self.out / "map.png", 1 / 4)

    def play(self, times):
        inputs = self.folder / "inputs.txt"
        inputs.write_text("20 right\n10 right jump\n30 left\n" * 600 * times)
        return [[CLI, "play", self.level(1), "--inputs", inputs, "--trace", self.out / "trace.csv"]]

    def corridors(self, times):
        return [wide_maps.corridor(self.folder / f"corridor-{n}.tmx") for n in range(4 * times)]

    def check(self, times):
        return [[CLI, "check", *self.corridors(times)]]

    def export_many(self, times):
        return [[CLI, "export", "--format", "tmj", *self.corridors(times), self.out]]


def list_rows(work, everything):
    """Titles, each with a function from `times` to commands."""
    part = functools.partial
    for row in EXPORTS:
        yield f"A level to {row[0]}", part(work.export_level, row)
    for name in ["base64", "gzip", "zstd"]:
        yield f"CSV cells to {name}", part(work.pack, name)
        yield f"{name} cells to CSV", part(work.unpack, name)
    for row in EXPORTS[:2]:
        yield f"JSON to {row[0]}", part(work.from_json, row)
    yield "LDtk to tmx", work.from_ldtk
    yield "The last of 1,000 XSB puzzles to tmx", work.from_xsb
    yield "info", work.info
    yield "render at 1/4", work.render
    yield "play ten minutes, with a trace", work.play
    yield "check 4 maps", work.check
    yield "export 4 maps", work.export_many
    for things, count, make in SHAPES:
        for row in EXPORTS if everything else [EXPORTS[0], EXPORTS[1], EXPORTS[7]]:
            yield f"{count:,} {things} to {row[0]}", part(work.export_shape, make, count, row)
        if everything:
            yield f"{count:,} {things}, rendered at 1/4", part(work.render_shape, make, count)


def enable_defold(folder):
    """Tiled ships with this plugin turned off."""
    (folder / "mapeditor.org").mkdir()
    (folder / "mapeditor.org/tiled.conf").write_text("[Plugins]\nEnabled=libdefold.so\n")
    os.environ["XDG_CONFIG_HOME"] = str(folder)


def describe(ours, theirs=None):
    versus = f"{theirs.seconds / ours.seconds:.1f}" if theirs else "-"
    return f"{ours.seconds * 1000:.0f} ms, {ours.megabytes:.0f} MB | {versus}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows whose title has one of these")
    parser.add_argument("--all", action="store_true", help="every kind of map in every format")
    parser.add_argument("--alone", action="store_true", help="without Tiled")
    parser.add_argument("--times", type=int, default=1, help="multiplies both sizes")
    parser.add_argument("--keep", type=Path, help="a folder to leave the maps in")
    options = parser.parse_args()

    print(f"A level is four layers of {LEVEL_CELLS * options.times:,} cells, and objects.\n")
    print(
        "| Work | Usual size | Times Tiled's speed | Ten times that | Times Tiled's speed", end=""
    )
    print(" | Of Tiled's memory | Growth |\n|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        enable_defold(Path(scratch))
        work = Work(options.keep or Path(scratch))
        work.out.mkdir(parents=True, exist_ok=True)
        for title, commands_at in list_rows(work, options.all):
            if options.words and not any(word in title for word in options.words):
                continue
            costs = []
            for times in [options.times, 10 * options.times]:
                commands = commands_at(times)[: 1 if options.alone else 2]
                costs.append(compare(commands, work.out, 3, enough_seconds=1))
            usual, large = costs
            memory = f"{large[0].megabytes / large[1].megabytes:.0%}" if large[1:] else "-"
            print(
                f"| {title} | {describe(*usual)} | {describe(*large)} | {memory}"
                f" | {large[0].seconds / usual[0].seconds:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
