"""Where the built programs, the peers and the corpus are, for the end-to-end tests."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

BUILD = Path(os.environ["FOOTHOLD_BUILD"])
SOURCE = Path(os.environ["FOOTHOLD_SOURCE"])
CORPUS = Path(os.environ["FOOTHOLD_CORPUS"]) if os.environ.get("FOOTHOLD_CORPUS") else None
SANITIZED = os.environ.get("SANITIZERS", "none") != "none"

# Tests expect English, whatever the developer speaks.
for variable in [name for name in os.environ if name.startswith(("LC_", "LANG"))]:
    del os.environ[variable]
os.environ["LANG"] = "C.UTF-8"

needs_corpus = pytest.mark.skipif(CORPUS is None, reason="FOOTHOLD_CORPUS is not set")


def needs(program):
    return pytest.mark.skipif(shutil.which(program) is None, reason=f"{program} is not installed")


def run(*command, status=0, env=None, **options):
    """Runs a command to its end, and fails the test unless it exits with `status`."""
    result = subprocess.run(
        [str(word) for word in command],
        capture_output=True,
        text=True,
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen", **(env or {})},
        timeout=300,
        **options,
    )
    assert result.returncode == status, result.stdout + result.stderr
    return result


def cli(*arguments, **options):
    return run(BUILD / "foothold-cli", *arguments, **options)
