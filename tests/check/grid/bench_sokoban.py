"""Times `foothold-cli check` on each level of a Sokoban collection: by default, Microban."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

CLI = Path(os.environ["FOOTHOLD_BUILD"]) / "foothold-cli"
MICROBAN = "OMerkel-Sokoban/3rdParty/Levels/Microban.txt"
SKIPPED = 77


def solving_times(collection):
    """The seconds that each level took as a whole process, or None where it was not solved."""
    for level in range(1, sys.maxsize):
        start = time.perf_counter()
        command = [CLI, "check", collection, "--level", str(level), "--json"]
        result = subprocess.run(command, capture_output=True, text=True)
        seconds = time.perf_counter() - start
        if not result.stdout:
            return
        verdict = json.loads(result.stdout)["verdict"]
        if seconds > 0.5 or verdict != "ok":
            print(f"level {level}: {verdict} in {seconds:.2f} s", flush=True)
        yield seconds if verdict == "ok" else None


def main():
    corpus = os.environ.get("FOOTHOLD_CORPUS")
    if len(sys.argv) < 2 and not corpus:
        print("Skipped: FOOTHOLD_CORPUS is not set.")
        return SKIPPED
    times = list(solving_times(sys.argv[1] if len(sys.argv) > 1 else Path(corpus) / MICROBAN))
    solved = [seconds for seconds in times if seconds is not None]
    quick = sum(seconds <= 0.5 for seconds in solved)
    print(f"{len(solved)} of {len(times)} solved in 10 s each, {quick} within half a second")
    return 0 if times else 1


if __name__ == "__main__":
    sys.exit(main())
