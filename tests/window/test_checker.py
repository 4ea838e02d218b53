"""The badge, the findings and the overlay in the real window."""

import pytest
from desktop import wait_for
from languages import speaking
from room import room_text, write_room

EXIT = '<object id="2" type="exit" x="272" y="128" width="16" height="16"/>'
MISTAKES = """<object id="3" type="door" x="0" y="0" width="16" height="16"/>
<object id="4" name="sign" x="96" y="0"><properties>
 <property name="&lt;b&gt;to" type="object" value="99"/></properties></object>"""


def write_level(folder, objects, *walls):
    path = write_room(folder)
    path.write_text(room_text(*walls).replace(" </objectgroup>", objects + "</objectgroup>"))
    return path


def wait_for_badge(editor, text):
    editor.find(text, inside="FhCheckBadge")


@pytest.fixture
def low_wall(tmp_path):
    """As high as can be jumped."""
    return write_level(tmp_path / "level", EXIT, (8, 8), (8, 7), (8, 6))


def test_painting_changes_the_answer_and_undo_brings_it_back(launch, low_wall):
    editor = launch(low_wall)
    wait_for_badge(editor, "Can be finished")
    editor.click_cell(8, 5)
    wait_for_badge(editor, "No route found")

    editor.press("F3")
    finding = editor.wait_for_text("The exit at 17, 8: no route was found.")
    assert "The body came within 145 pixels" in finding
    editor.click(editor.find(finding, type="GtkLabel"))
    assert editor.action_state("map.show-reach")

    def is_tinted(cell):
        point, window = editor.cell_point(*cell), editor.widgets(main=True)[0]
        red, _, blue = editor.screenshot().getpixel((point.x - window.x, point.y - window.y))[:3]
        return blue > red + 30

    assert is_tinted((5, 7)) and not is_tinted((12, 3)) and not is_tinted((5, 1))

    editor.press("ctrl+z")
    wait_for_badge(editor, "Can be finished")
    assert is_tinted((12, 8)) and not editor.state().modified


def test_watch_plays_the_route_to_the_exit(launch, low_wall, tmp_path):
    editor = launch(low_wall)
    wait_for_badge(editor, "Can be finished")
    editor.click("Findings")
    editor.click("Watch")
    trace = tmp_path / "trace.csv"

    def exited():
        editor.activate("map.trace-save-path", trace)
        return trace.exists() and "exit" in trace.read_text().splitlines()[-1]

    wait_for(exited, "the body to reach the exit")


def test_plain_mistakes_are_listed_as_text(launch, tmp_path):
    editor = launch(write_level(tmp_path / "level", MISTAKES, (2, 8)))
    wait_for_badge(editor, "No exit")
    wait_for_badge(editor, "4 findings")
    editor.press("F3")
    editor.wait_for_text("The spawn is in a wall")
    editor.wait_for_text("The door at 0, 0 has no key or plate")
    editor.wait_for_text("The property “<b>to” refers to object 99")

    editor.click("Check while I edit")
    wait_for_badge(editor, "Not checked")


def test_the_badges_words_keep_clear_of_its_edge(launch, low_wall):
    editor = launch(low_wall)
    words = editor.find("Can be finished", inside="FhCheckBadge")
    badge = editor.find(type="FhCheckBadge")
    assert badge.x + badge.width - (words.x + words.width) >= 8


def test_the_findings_fill_their_popup_under_a_long_heading(launch, tmp_path):
    style = tmp_path / "home/.config/gtk-4.0/gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text('popover { font: 10pt "DejaVu Sans"; }')  # whose bold is much the wider
    pickup = '<object id="3" type="pickup" x="96" y="0" width="16" height="16"/>'
    editor = launch(write_level(tmp_path, EXIT + pickup), env=speaking("de"))
    wait_for_badge(editor, "Schaffbar")
    editor.press("F3")
    line = editor.find(type="GtkSeparator", inside="FhCheckBadge")
    badge = editor.find(type="FhCheckBadge")

    def is_filled():
        """With no compositor, what the white list leaves of its popup is black."""
        screen = editor.desktop.picture()
        places = line.x + 2, badge.x + badge.width - 20
        inside, end = (min(screen.getpixel((int(x), int(line.y - 4)))[:3]) for x in places)
        return inside > 250 and end > 0

    wait_for(is_filled, "the list to fill its popup")
