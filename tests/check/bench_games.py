"""A verdict, with its time, for each level of the corpus's two platformers."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path

GAMES = {
    # The wizard throws his hat and is pulled to it: air jumps and a dash stand in for that.
    "agbrs-agb/examples/the-hat-chooses-the-wizard/map/[0-9]*.tmx": {
        "body_width": 6,
        "body_height": 14,
        "run_speed": 8,
        "jump_height": 4,
        "air_jumps": 2,
        "dash_distance": 6,
    },
    # Its moving platforms are the game's own objects, so here they are not there to ride.
    "clear-code-projects-Super-Pirate-World/data/levels/*.tmx": {
        "body_width": 48,
        "body_height": 56,
        "run_speed": 3.125,
        "accel_time": 0,
        "jump_height": 4.8,
        "jump_time": 0.7,
        "wall_jump": "true",
    },
}


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def check(level, settings):
    command = [Path(os.environ["FOOTHOLD_BUILD"]) / "foothold-cli", "check", level, "--json"]
    command += [f"--set={key}={value}" for key, value in settings.items()] + sys.argv[1:]
    before = processor_seconds()
    report = json.loads(subprocess.run(command, capture_output=True, text=True).stdout)
    exits = [target["status"] for target in report["targets"] if target["class"] == "exit"]
    print(
        f"{level.parent.name}/{level.name}: {report['verdict']} in {report['milliseconds']} ms"
        f" ({1000 * (processor_seconds() - before):.0f} ms of processor time, with loading);"
        f" exit {', '.join(exits) or 'absent'}; {len(report['traps'])} traps",
        flush=True,
    )
    return report["verdict"] != "undecided" and "undecided" not in exits


def main():
    if not os.environ.get("FOOTHOLD_CORPUS"):
        print("skipped: FOOTHOLD_CORPUS is not set")
        return 77
    corpus = Path(os.environ["FOOTHOLD_CORPUS"])
    decided = [
        check(level, settings)
        for pattern, settings in GAMES.items()
        for level in sorted(corpus.glob(pattern))
    ]
    return 0 if decided and all(decided) else 1


sys.exit(main())
