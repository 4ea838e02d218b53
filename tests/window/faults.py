"""Tells faulty-disk.c, inside an editor, which writes, flushes and renames are to go wrong."""

import contextlib
import os

from programs import BUILD

SAVES, RECOVERY = "@(*/game*|*/foothold/saves*)", "*/foothold/recovery*"


class Disk:
    """Give an editor its `env`. The calls that count as saves are those in a folder `game…`."""

    def __init__(self, folder):
        self.plan, self.log = folder / "faults", folder / "faults.log"
        self.env = {
            "FOOTHOLD_FAULTS": str(self.plan),
            "LD_PRELOAD": str(BUILD / "tests/window/faulty-disk.preload"),
            "ASAN_OPTIONS": f"{os.environ.get('ASAN_OPTIONS', '')}:verify_asan_link_order=0",
        }

    @contextlib.contextmanager
    def planning(self, fault, call=0, value=0, paths=SAVES):
        """The fault is "watch", "hold", "fail" with an errno, or "kill" after some microseconds."""
        self.log.write_text("")
        draft = self.plan.with_suffix(".new")
        draft.write_text(f"{fault}\n{call}\n{value}\n{paths}")
        draft.rename(self.plan)
        try:
            yield
        finally:
            self.plan.unlink()

    def calls(self):
        """The name and path of each call since the last plan was made."""
        return [tuple(line.strip().split(None, 1)) for line in self.log.read_text().splitlines()]
