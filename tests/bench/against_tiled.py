"""Times foothold-cli beside Tiled, as whole processes that take turns, and prints the ratios."""

import argparse
import os
import random
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from large_maps import write_map

CLI = Path(os.environ["FOOTHOLD_BUILD"]) / "foothold-cli"


@dataclass
class Cost:
    seconds: float
    megabytes: float
    output_bytes: int


def measure(command, output):
    """GNU time reports the peak, since a child of this process would start from ours."""
    report = output.with_name("peak")
    output.unlink(missing_ok=True)
    start = time.perf_counter()
    subprocess.run(
        ["/usr/bin/time", "-f", "%M", "-o", report, *command, output],
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        check=True,
    )
    seconds = time.perf_counter() - start
    return Cost(seconds, int(report.read_text()) / 1024, output.stat().st_size)


def compare(ours, theirs, output, runs):
    """The median time and the highest peak of each."""
    turns = [(measure(ours, output), measure(theirs, output)) for _ in range(runs)]
    return [
        Cost(
            statistics.median(cost.seconds for cost in costs),
            max(cost.megabytes for cost in costs),
            costs[0].output_bytes,
        )
        for costs in zip(*turns)
    ]


def export(source, kind="tmx"):
    return [CLI, "export", source], ["tiled", "--export-map", kind, source], f"out.{kind}"


def render(source, scale):
    arguments = ["--scale", str(scale), source]
    return [CLI, "render", *arguments], ["tmxrasterizer", "--no-smoothing", *arguments], "out.png"


def print_row(title, goal, ours, theirs):
    ratio = theirs.seconds / ours.seconds
    memory = ours.megabytes / theirs.megabytes
    missed = [name for name, miss in [("time", ratio < goal), ("memory", memory > 0.5)] if miss]
    print(
        f"| {title} | {theirs.seconds:.3f} s, {theirs.megabytes:.0f} MB"
        f" | {ours.seconds:.3f} s, {ours.megabytes:.0f} MB | {ratio:.1f} ({goal})"
        f" | {memory:.0%} | {ours.output_bytes / theirs.output_bytes:.0%}"
        f" | {', '.join(missed) or '-'} |",
        flush=True,
    )


def generated_rows(folder, seed):
    def make(name, width, height, **options):
        return write_map(folder / f"{name}.tmx", width, height, seed=seed, **options)

    large = make("large", 2048, 2048)
    packed = make("packed", 2048, 2048, encoding="zlib")
    crowded = make("crowded", 512, 512, objects=50000)
    return [
        ("2048 x 2048 CSV, open and save", 5, export(large)),
        ("The same with zlib cells", 4, export(packed)),
        ("The same CSV map to JSON", 10, export(large, "json")),
        ("512 x 512 with 50,000 objects, open and save", 3, export(crowded)),
        ("256 x 256 to PNG", 3, render(make("medium", 256, 256), 1)),
        ("2048 x 2048 to PNG at 1/16", 4, render(large, 1 / 16)),
        ("100 x 60, open and save", 3, export(make("small", 100, 60))),
    ]


def corpus_rows(corpus, folder, runs):
    results = []
    for name in (corpus / "maps.txt").read_text().splitlines():
        ours, theirs, output = export(corpus / name)
        results.append(compare(ours, theirs, folder / output, runs))
    results.sort(key=lambda pair: pair[1].seconds / pair[0].seconds)
    print_row(f"The median of {len(results)} real maps", 3, *results[len(results) // 2])
    print_row("The worst of them", 3, *results[0])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=random.randrange(1 << 16))
    options = parser.parse_args()

    print(f"Seed {options.seed}, median of {options.runs} runs\n")
    print("| Work | Tiled | Foothold | Times faster (goal) | Memory | File size | Missed |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for title, goal, (ours, theirs, output) in generated_rows(folder, options.seed):
            print_row(title, goal, *compare(ours, theirs, folder / output, options.runs))
        if os.environ.get("FOOTHOLD_CORPUS"):
            corpus_rows(Path(os.environ["FOOTHOLD_CORPUS"]), folder, options.runs)
        else:
            print("\nReal maps were skipped: FOOTHOLD_CORPUS is not set.")


if __name__ == "__main__":
    main()
