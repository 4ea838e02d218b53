"""Surroundings in which the programs speak another language."""

import functools
import tempfile

from programs import SOURCE, run

LANGUAGES = [line for line in (SOURCE / "po/LINGUAS").read_text().splitlines() if line[0] != "#"]


@functools.cache
def locales():
    folder = tempfile.TemporaryDirectory(prefix="foothold-locales-")
    run("localedef", "-i", "de_DE", "-f", "UTF-8", f"{folder.name}/de_DE.UTF-8")
    return folder


def speaking(language):
    """Environment variables. The locale is always German, whose decimal mark is a comma."""
    return {"LOCPATH": locales().name, "LANG": "de_DE.UTF-8", "LANGUAGE": language}
