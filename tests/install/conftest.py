"""The installed Foothold under test: the packages in FOOTHOLD_PACKAGES, or else this build."""

import os
import sys
from pathlib import Path

import pytest
from programs import BUILD, SOURCE, run

sys.path.append(str(SOURCE / "tests/window"))  # for its driver


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed here")
    if packages := os.environ.get("FOOTHOLD_PACKAGES"):
        for package in Path(packages).glob("*.deb"):
            run("dpkg-deb", "--extract", package, folder)
    else:
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", folder)
    return folder


@pytest.fixture(scope="session")
def prefix(root):
    (program,) = root.glob("**/bin/foothold")
    prefix = program.parents[1]
    # These two are left to the package manager, once the files are in place.
    run("glib-compile-schemas", "--strict", prefix / "share/glib-2.0/schemas")
    result = run("update-mime-database", prefix / "share/mime", env=only_in(prefix))
    assert result.stderr == ""
    return prefix


def only_in(prefix):
    return {"XDG_DATA_HOME": str(prefix / "share"), "XDG_DATA_DIRS": str(prefix / "share")}


@pytest.fixture
def desktop_env(prefix):
    """For programs that must see our desktop files and no others."""
    return only_in(prefix)
