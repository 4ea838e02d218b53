"""What every command has in common: usage, exit statuses, and bad files."""

import shutil

import pytest
from programs import BUILD, SOURCE, cli, run

COMMANDS = {
    "info": [],
    "export": ["out.tmx"],
    "render": ["out.png"],
    "play": ["--inputs", "inputs.txt", "--trace", "out.csv"],
    "check": ["--replay", "out.csv"],
}


@pytest.fixture
def folder(tmp_path):
    for name in ("platformer.tmx", "foothold-starter.png"):
        shutil.copy(SOURCE / "data/starter" / name, tmp_path)
    (tmp_path / "inputs.txt").write_text("10 right\n")
    return tmp_path


def test_help_lists_each_command_and_each_has_its_own():
    listing = cli("--help").stdout
    for command in COMMANDS:
        assert f"  {command} " in listing
        assert "--level=N" in cli(command, "--help").stdout


@pytest.mark.parametrize(
    "arguments, complaint",
    [
        ([], "Usage:"),
        (["paint"], "no command “paint”"),
        (["info"], "must be MAP"),
        (["info", "a.tmx", "--colour"], "--colour"),
        (["info", "a.tmx", "--level", "0"], "counts from 1"),
        (["export", "a.tmx", "b.tmx", "--layer-format", "zip"], "“zip”"),
    ],
)
def test_bad_usage(arguments, complaint):
    result = cli(*arguments, status=2)
    assert complaint in result.stderr and result.stdout == ""


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    "damage, message",
    [
        (None, "bad.tmx: "),
        (lambda text: "\n".join(text.splitlines()[:20]), "bad.tmx:20: "),
        (lambda text: "<?xml version='1.0'?>\n<html/>\n", "bad.tmx:2: this file holds <html>"),
        (lambda text: "Dear diary\n", "bad.tmx:1: "),
    ],
    ids=["missing", "truncated", "other XML", "plain text"],
)
def test_a_bad_file_is_named_and_replaces_nothing(folder, command, damage, message):
    if damage:
        (folder / "bad.tmx").write_text(damage((folder / "platformer.tmx").read_text()))
    outputs = [folder / name for name in ("out.tmx", "out.png", "out.csv")]
    for output in outputs:
        output.write_text("precious")

    result = cli(command, "bad.tmx", *COMMANDS[command], status=2, cwd=folder)

    assert result.stderr.startswith(message)
    assert [output.read_text() for output in outputs] == ["precious"] * 3


@pytest.mark.parametrize("command", COMMANDS)
def test_names_with_accents_work_in_the_c_locale(folder, command):
    (folder / "platformer.tmx").rename(folder / "forêt 1.tmx")
    result = cli(command, "forêt 1.tmx", *COMMANDS[command], cwd=folder, env={"LC_ALL": "C"})
    assert result.stderr == ""


@pytest.mark.parametrize("command", ["export", "render", "play", "check"])
@pytest.mark.parametrize("source", ["platformer.tmx", "foothold-starter.png"])
def test_no_output_replaces_the_map_or_its_sheet(folder, command, source):
    before = (folder / source).read_bytes()
    cli(command, "platformer.tmx", *COMMANDS[command][:-1], source, status=2, cwd=folder)
    assert (folder / source).read_bytes() == before


def test_results_that_cannot_be_written_are_a_failure(folder):
    script = '"$0" info platformer.tmx > /dev/full'
    result = run("sh", "-c", script, BUILD / "foothold-cli", cwd=folder, status=2)
    assert "could not be written" in result.stderr


def test_it_does_not_link_gtk():
    libraries = run("ldd", BUILD / "foothold-cli").stdout
    assert "libxml2" in libraries and "libgtk" not in libraries
