"""Times whole processes that take turns."""

import os
import shutil
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

CLI = Path(os.environ["FOOTHOLD_BUILD"]) / "foothold-cli"


@dataclass
class Cost:
    seconds: float
    megabytes: float
    output_bytes: int


def time_once(command):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    start = time.perf_counter()
    result = subprocess.run(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    seconds = time.perf_counter() - start
    if result.returncode != 0:
        raise RuntimeError(f"{command} ended with {result.returncode}: {result.stderr}")
    return seconds


def clear(output):
    """So that no command finds its work done, or has another's files to replace."""
    if output.is_dir():
        shutil.rmtree(output)
        output.mkdir()
    else:
        output.unlink(missing_ok=True)


def size_of(output):
    files = output.iterdir() if output.is_dir() else [output]
    return sum(file.stat().st_size for file in files)


def compare(commands, output, runs, enough_seconds=float("inf")):
    """The Cost of each command, which writes the file `output` or into that folder: its median
    time and its peak memory.

    The first turn is under GNU time, since the peak of a child of ours would start from our own.
    No turn starts after `enough_seconds`."""
    report = output.with_name("peak")
    costs = []
    for command in commands:
        clear(output)
        seconds = time_once(["/usr/bin/time", "-f", "%M", "-o", report, *command])
        costs.append(Cost(seconds, int(report.read_text()) / 1024, size_of(output)))
    turns = [[cost.seconds for cost in costs]]
    while len(turns) < runs and sum(map(sum, turns)) < enough_seconds:
        turns.append([])
        for command in commands:
            clear(output)
            turns[-1].append(time_once(command))
    for cost, times in zip(costs, zip(*turns)):
        cost.seconds = statistics.median_low(times)
    return costs


def export(source, output, tiled_format, *options):
    """Our command and Tiled's."""
    return [
        [CLI, "export", *options, source, output],
        ["tiled", "--export-map", tiled_format, source, output],
    ]


def render(source, output, scale=1):
    arguments = ["--scale", str(scale), source, output]
    return [[CLI, "render", *arguments], ["tmxrasterizer", "--no-smoothing", *arguments]]


def recode(source, output, layer_format):
    """Tiled has no option for this, but writes every layer as the last that it read. So both get
    a copy of the map with one more layer, of one empty cell, in that format."""
    attributes = {"csv": 'encoding="csv"', "base64": 'encoding="base64"'}.get(
        layer_format, f'encoding="base64" compression="{layer_format}"'
    )
    marker = f' <layer name="Format" width="1" height="1"><data {attributes}/></layer>\n</map>'
    marked = source.with_name(f"{source.stem}-to-{layer_format}.tmx")
    marked.write_text(source.read_text().replace("</map>", marker))
    return export(marked, output, "tmx", "--layer-format", layer_format)
