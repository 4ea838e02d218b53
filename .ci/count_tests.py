#!/usr/bin/env python3
"""Counts the single tests in Meson's testlog.json files. Meson counts only test programs."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP = re.compile(r"^(ok|not ok) \d+(.*)$", re.MULTILINE)
PYTEST = re.compile(r"^=+ (.*) in [\d.]+s.* =+$", re.MULTILINE)
PYTEST_WORDS = {"passed": "passed", "failed": "failed", "error": "failed", "skipped": "skipped"}


def count_program(output: str, result: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for verdict, rest in TAP.findall(output):
        counts["failed" if verdict != "ok" else "skipped" if "# SKIP" in rest else "passed"] += 1
    for summary in PYTEST.findall(output):
        for number, word in re.findall(r"(\d+) (passed|failed|error|skipped)", summary):
            counts[PYTEST_WORDS[word]] += int(number)

    # A program can fail without naming a test: by a crash, a leak or a time-out.
    if result not in ("OK", "SKIP"):
        counts["failed"] = max(counts["failed"], 1)
    elif not counts:
        counts["passed" if result == "OK" else "skipped"] = 1
    return counts


def main() -> int:
    total: Counter[str] = Counter()
    for log in sys.argv[1:]:
        for line in Path(log).read_bytes().splitlines():
            program = json.loads(line)
            total += count_program(program.get("stdout") or "", program["result"])
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
