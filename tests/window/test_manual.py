"""Holds the README and docs/ to the product: their commands, links, pictures, keys and labels."""

import json
import os
import re
import shlex
import shutil

import pytest
from programs import BUILD, SOURCE, cli, run

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.S | re.M)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
NAMED_KEYS = r"F\d+|Page (?:Up|Down)|Up|Down|Left|Right|Tab|[A-Z0-9/](?![a-z])"
SHORTCUT = re.compile(
    rf"\b(?:(?:Ctrl|Shift|Alt)\+)+(?:{NAMED_KEYS})|\bF\d+\b|(?<=[Pp]ress )[A-Z]\b"
)
TOOLKIT_KEYS = ["F10", "Shift+F10", "Shift+Tab"]

# These build, install or test the tree that this test runs in, so only their words are checked.
BUILDERS = {"./dev", "meson", "ninja", "sudo", "cc", "flatpak", "flatpak-builder"}
BUILDERS |= {"xgettext", "msginit", "msgmerge"}


def prose(page):
    return FENCE.sub("", page.read_text())


def commands(page):
    blocks = [text for kind, text in FENCE.findall(page.read_text()) if kind == "sh"]
    lines = "".join(blocks).replace("\\\n", "").splitlines()
    return [line.strip() for line in lines if shlex.split(line, comments=True)]


def words_of(command):
    return [word for word in shlex.split(command, comments=True) if not re.match(r"\w+=", word)]


def write_readers_files(folder):
    """The files that the examples take the reader to have."""
    starter = SOURCE / "data/starter"
    for place in [folder, folder / "maps", folder / "levels"]:
        place.mkdir(exist_ok=True)
        shutil.copy(starter / "foothold-starter.png", place)
        shutil.copy(starter / "platformer.tmx", place / "level.tmx")
        shutil.copy(starter / "grid.tmx", place / "puzzle.tmx")
    (folder / "game").mkdir()
    (folder / "microban.xsb").write_text("#####\n#@$.#\n#####\n\n" * 44)
    cli("export", "puzzle.tmx", "world.ldtk", cwd=folder)
    project = json.loads((folder / "world.ldtk").read_text())
    (folder / "world.ldtk").write_text(json.dumps({**project, "levels": project["levels"] * 3}))


def cli_commands(page):
    return [line for line in commands(page) if words_of(line)[0] == "foothold-cli"]


@pytest.mark.parametrize("page", filter(cli_commands, PAGES), ids=lambda page: page.name)
def test_commands_run_in_order_and_exit_as_the_page_says(page, tmp_path):
    write_readers_files(tmp_path)
    env = {"PATH": f"{BUILD}:{os.environ['PATH']}"}
    for command in cli_commands(page):
        status = re.search(r"# exits (\d)", command)
        run("sh", "-c", command, status=int(status[1]) if status else 0, cwd=tmp_path, env=env)


@each_page
def test_other_commands_name_things_that_exist(page):
    tasks = re.findall(r"^(\w+)\)$", (SOURCE / "dev").read_text(), re.M)
    assert set(re.findall(r"\./dev (\w+)", page.read_text())) <= set(tasks)
    tests = {
        test["name"]
        for kind in ["tests", "benchmarks"]
        for test in json.loads((BUILD / f"meson-info/intro-{kind}.json").read_text())
    }
    for command in set(commands(page)) - set(cli_commands(page)):
        program, *words = words_of(command)
        assert program in BUILDERS or (SOURCE / program).is_file(), f"nothing checks {command}"
        if [program, *words[:3]] == ["meson", "test", "-C", "build"]:
            assert {word for word in words[3:] if not word.startswith("-")} <= tests


def test_the_install_recipe_sets_up_a_folder_of_its_own():
    """Meson 1.0 ignores --prefix, and succeeds, in a folder that ./dev has set up."""
    taken = re.findall(r"^ +build (build\S*)", (SOURCE / "dev").read_text(), re.M)
    recipe = map(words_of, commands(SOURCE / "docs/installing.md"))
    [folder] = [words[2] for words in recipe if words[:2] == ["meson", "setup"]]
    assert "build" in taken and folder not in taken


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    for path, anchor in LINK.findall(prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_links_and_paths_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)
    for path in re.findall(r"(?<![\w/])(?:tests|docs|po|ui|\.ci)/[\w./*-]*\w", page.read_text()):
        assert list(SOURCE.glob(path)) or (BUILD / path).exists(), path


def test_every_page_and_picture_is_linked_and_every_screenshot_has_a_scene():
    pictures = list((SOURCE / "docs/images").iterdir())
    linked = {target for page in PAGES for target, anchor in links(page)}
    assert {path.resolve() for path in PAGES[1:] + pictures} <= linked
    script = (SOURCE / "tests/window/shoot.py").read_text()
    assert all(f'"{path.name}"' in script for path in pictures if path.suffix != ".svg")
    assert max(path.stat().st_size for path in pictures) < 1_000_000


def test_labels_in_bold_are_the_editors_own():
    files = [*SOURCE.glob("ui/*/*.ui"), *SOURCE.glob("src/**/*.c"), SOURCE / "data/art/tileset.py"]
    texts = re.findall(r'(?=[">]([A-Z_][^"<\n]*)["<])', "".join(path.read_text() for path in files))
    labels = {text.replace("_", "").rstrip("…") for text in texts}
    for page in PAGES:
        # Bold that begins a list item or a paragraph is a heading.
        for bold in re.findall(r"(?<!^- )(?<!^)\*\*([A-Z][^*.]+)\*\*", prose(page), re.M):
            assert set(" ".join(bold.split()).rstrip("…").split(" → ")) <= labels, page.name


def test_shortcuts_are_in_the_editors_own_list(launch):
    editor = launch()
    editor.press("F1")
    editor.find("Keyboard Shortcuts")

    def chord(text):
        return frozenset(text.split("+"))

    listed = {chord(text) for text in TOOLKIT_KEYS + [each.text for each in editor.widgets()]}
    named = {(page.name, keys) for page in PAGES for keys in SHORTCUT.findall(prose(page))}
    assert ("first-level.md", "Shift+F3") in named
    assert not [(page, keys) for page, keys in named if chord(keys) not in listed]
