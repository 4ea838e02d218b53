"""What ships in po/ matches the sources. When it does not, run po/update.sh and translate."""

import gettext
import re

import pytest
from languages import LANGUAGES
from programs import BUILD, SOURCE, run

PO = SOURCE / "po"
every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("po")
    run(PO / "update.sh", folder)
    return folder


def messages(language):
    """Pairs of English and its translation, with each plural form beside the singular."""
    with open(BUILD / "po" / language / "LC_MESSAGES/foothold.mo", "rb") as file:
        catalogue = gettext.GNUTranslations(file)._catalog
    return [(key if isinstance(key, str) else key[0], text) for key, text in catalogue.items()][1:]


def test_potfiles_lists_every_file_with_a_string(updated):
    assert (PO / "POTFILES").read_text() == (updated / "POTFILES").read_text()


def test_the_template_is_current(updated):
    shipped, current = PO / "foothold.pot", updated / "foothold.pot"
    run("msgcmp", "--use-untranslated", "--no-fuzzy-matching", shipped, current)
    run("msgcmp", "--use-untranslated", "--no-fuzzy-matching", current, shipped)


@every_language
def test_the_catalogue_is_complete_and_nothing_is_fuzzy(language, updated):
    run("msgcmp", "--no-fuzzy-matching", PO / f"{language}.po", updated / "foothold.pot")


@every_language
def test_the_catalogue_is_well_formed(language, tmp_path):
    run("msgfmt", "--check", "-o", tmp_path / "checked.mo", PO / f"{language}.po")


@every_language
def test_options_file_types_and_mnemonics_are_kept(language):
    literal = re.compile(r"--[a-z-]+|<[a-z]+>|(?<= )\.[a-z]+|\bF\d\b")

    def kept(english, text):
        return english.count("_") == text.count("_") and all(
            word in text for word in literal.findall(english)
        )

    assert [pair for pair in messages(language) if not kept(*pair)] == []
