"""What the desktop reads: each installed file passes its validator, and they agree."""

import configparser
import gettext
import json
import os
import re
import shlex
import shutil
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from languages import LANGUAGES
from PIL import Image
from programs import SOURCE, needs, run

APP = "dev.foothold.Foothold"


def key_file(path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(path.read_text())
    return parser[parser.sections()[0]]


@pytest.fixture
def entry(prefix):
    return key_file(prefix / f"share/applications/{APP}.desktop")


@pytest.fixture
def metainfo(prefix):
    return ElementTree.parse(prefix / f"share/metainfo/{APP}.metainfo.xml")


@pytest.fixture
def thumbnailer(prefix):
    return key_file(prefix / "share/thumbnailers/foothold.thumbnailer")


@pytest.fixture(scope="module")
def maps(prefix, tmp_path_factory):
    """One of each type."""
    folder = shutil.copytree(SOURCE / "data/samples", tmp_path_factory.mktemp("maps") / "my maps")
    for name in ("level.tmj", "level.ldtk"):
        run(prefix / "bin/foothold-cli", "export", "grid.tmx", name, cwd=folder)
    for name in ("level.xsb", "level.sok"):
        (folder / name).write_text("#####\n#@$.#\n#####\n")
    return [folder / "platformer.tmx", *folder.glob("level.*")]


@needs("desktop-file-validate")
def test_desktop_file(prefix, entry):
    assert run("desktop-file-validate", prefix / f"share/applications/{APP}.desktop").stdout == ""
    assert (prefix / "bin" / entry["Exec"].split()[0]).is_file()


@needs("appstreamcli")
def test_metainfo(prefix, metainfo):
    run("appstreamcli", "validate", "--no-net", prefix / f"share/metainfo/{APP}.metainfo.xml")
    assert (prefix / "share/applications" / metainfo.findtext("launchable")).is_file()


@needs("rsvg-convert")
@pytest.mark.parametrize("name", ["scalable/apps/{}.svg", "symbolic/apps/{}-symbolic.svg"])
def test_icon(prefix, entry, name, tmp_path):
    icon = prefix / "share/icons/hicolor" / name.format(entry["Icon"])
    assert run("rsvg-convert", icon, "--output", tmp_path / "icon.png").stderr == ""
    picture = Image.open(tmp_path / "icon.png")
    assert picture.width == picture.height and picture.getbbox()


def test_settings_schema(desktop_env):
    env = {**desktop_env, "GSETTINGS_BACKEND": "memory"}
    assert "recent-files" in run("gsettings", "list-keys", APP, env=env).stdout.split()


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_desktop_shows_is_translated(prefix, entry, metainfo, language):
    assert entry[f"Comment[{language}]"] != entry["Comment"]
    in_language = f"[@{{http://www.w3.org/XML/1998/namespace}}lang='{language}']"
    assert metainfo.findtext(f"summary{in_language}") == entry[f"Comment[{language}]"]
    types = ElementTree.parse(prefix / f"share/mime/packages/{APP}.xml").getroot()
    assert len(types) and all(each.findtext(f"{{*}}comment{in_language}") for each in types)
    schemas = ElementTree.parse(prefix / f"share/glib-2.0/schemas/{APP}.gschema.xml").getroot()
    catalogue = gettext.translation(
        schemas.get("gettext-domain"), prefix / "share/locale", [language]
    )
    summary = schemas.findtext(".//summary")
    assert catalogue.gettext(summary) != summary


@needs("mandoc")
@pytest.mark.parametrize("program", ["foothold", "foothold-cli"])
def test_manual_page(prefix, program):
    (page,) = prefix.glob(f"share/man/man1/{program}.1*")
    run("mandoc", "-T", "lint", "-W", "warning", page)


def test_maps_are_recognised_and_all_lists_of_types_agree(
    maps, desktop_env, entry, metainfo, thumbnailer
):
    listing = run("gio", "info", "-a", "standard::content-type", *maps, env=desktop_env).stdout
    types = set(re.findall(r"standard::content-type: (.*)", listing))
    assert len(types) == 4
    assert types == set(entry["MimeType"].rstrip(";").split(";"))
    assert types == set(thumbnailer["MimeType"].rstrip(";").split(";"))
    assert types == {node.text for node in metainfo.iter("mediatype")}


def thumbnail(root, thumbnailer, level, folder):
    """As a file manager does: into an empty file that it has made, with no home and no PATH."""
    output = folder / "thumbnail-X1y2Z3"
    output.write_bytes(b"")
    program, *words = shlex.split(thumbnailer["Exec"])
    assert program == thumbnailer["TryExec"]
    values = {"%i": level, "%o": output, "%s": 128}
    arguments = [values.get(word, word) for word in words]
    program = root / Path(program).relative_to("/")
    sanitizing = [f"{name}={text}" for name, text in os.environ.items() if "SAN_" in name]
    run(
        "env",
        "-i",
        "HOME=/proc/none",
        "G_SLICE=always-malloc",
        *sanitizing,
        program,
        *arguments,
        cwd="/",
    )
    picture = Image.open(output)
    assert picture.format == "PNG" and max(picture.size) <= 128
    return picture


def test_thumbnails(root, thumbnailer, maps, tmp_path):
    for level in maps:
        assert len(set(thumbnail(root, thumbnailer, level, tmp_path).getdata())) > 4, level


def test_thumbnail_in_a_sandbox_that_holds_only_the_map(root, thumbnailer, maps, tmp_path):
    picture = thumbnail(root, thumbnailer, shutil.copy(maps[0], tmp_path), tmp_path)
    assert picture.width == 128 and len(set(picture.getdata())) > 4


def test_every_version_number_agrees(prefix, metainfo):
    version = run(prefix / "bin/foothold-cli", "--version").stdout.split()[1]
    assert metainfo.find("releases/release").get("version") == version
    assert (SOURCE / "debian/changelog").read_text().startswith(f"foothold ({version}) ")


@needs("flatpak-builder")
def test_flatpak_manifest(prefix):
    result = run("flatpak-builder", "--show-manifest", SOURCE / f"{APP}.yml")
    assert result.stderr == ""  # where it reports unknown keys
    manifest = json.loads(result.stdout)
    assert manifest["id"] == APP and (prefix / "bin" / manifest["command"]).is_file()
    for module in manifest["modules"][:-1]:
        assert all(re.fullmatch("[0-9a-f]{40}", each["commit"]) for each in module["sources"])
