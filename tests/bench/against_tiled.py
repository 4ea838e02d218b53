"""Times foothold-cli beside Tiled, as whole processes that take turns, and prints the ratios."""

import argparse
import os
import random
import tempfile
from pathlib import Path

from large_maps import write_map
from processes import compare, export, recode, render


def print_row(title, goal, ours, theirs):
    ratio = theirs.seconds / ours.seconds
    memory = ours.megabytes / theirs.megabytes
    size = ours.output_bytes / theirs.output_bytes
    misses = {"time": ratio < goal, "memory": memory > 0.5, "size": size > 1.1}
    missed = [name for name, miss in misses.items() if miss]
    print(
        f"| {title} | {theirs.seconds:.4f} s, {theirs.megabytes:.0f} MB"
        f" | {ours.seconds:.4f} s, {ours.megabytes:.0f} MB | {ratio:.1f} ({goal})"
        f" | {memory:.0%} | {size:.0%}"
        f" | {', '.join(missed) or '-'} |",
        flush=True,
    )


def generated_rows(folder, seed):
    def make(name, width, height, **options):
        return write_map(folder / f"{name}.tmx", width, height, seed=seed, **options)

    large = make("large", 2048, 2048)
    packed = make("packed", 2048, 2048, encoding="zlib")
    crowded = make("crowded", 512, 512, objects=50000)
    tmx, tmj, png = (folder / f"out.{kind}" for kind in ["tmx", "json", "png"])
    return [
        ("2048 x 2048 CSV, open and save", 5, tmx, export(large, tmx, "tmx")),
        ("The same with zlib cells", 4, tmx, export(packed, tmx, "tmx")),
        ("The same from CSV to zlib, packing every layer", 4, tmx, recode(large, tmx, "zlib")),
        ("The same CSV map to JSON", 10, tmj, export(large, tmj, "json")),
        ("512 x 512 with 50,000 objects, open and save", 3, tmx, export(crowded, tmx, "tmx")),
        ("256 x 256 to PNG", 3, png, render(make("medium", 256, 256), png)),
        ("2048 x 2048 to PNG at 1/16", 4, png, render(large, png, 1 / 16)),
        ("100 x 60, open and save", 3, tmx, export(make("small", 100, 60), tmx, "tmx")),
    ]


def corpus_rows(corpus, output, runs):
    def costs(name, count):
        return compare(export(corpus / name, output, "tmx"), output, count)

    def ratio(name):
        return results[name][1].seconds / results[name][0].seconds

    results = {name: costs(name, runs) for name in (corpus / "maps.txt").read_text().splitlines()}
    # The lowest of so many short timings is mostly luck, so whichever is lowest gets more runs.
    confirmed = set()
    while (worst := min(results, key=ratio)) not in confirmed:
        results[worst] = costs(worst, 5 * runs)
        confirmed.add(worst)
    by_time = sorted(results, key=ratio)
    largest = max(results, key=lambda name: results[name][0].megabytes / results[name][1].megabytes)
    print_row(f"The median of {len(results)} real maps", 3, *results[by_time[len(by_time) // 2]])
    print_row(f"The worst in time, {by_time[0]}", 3, *results[by_time[0]])
    print_row(f"The worst in memory, {largest}", 3, *results[largest])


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
        for title, goal, output, commands in generated_rows(folder, options.seed):
            print_row(title, goal, *compare(commands, output, options.runs))
        if os.environ.get("FOOTHOLD_CORPUS"):
            corpus_rows(Path(os.environ["FOOTHOLD_CORPUS"]), folder / "out.tmx", options.runs)
        else:
            print("\nReal maps were skipped: FOOTHOLD_CORPUS is not set.")


if __name__ == "__main__":
    main()
