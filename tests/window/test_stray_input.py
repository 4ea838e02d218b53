"""What monkey.py has found: input that nobody means, and that must do no harm."""

from desktop import wait_for
from driver import RIGHT
from room import write_room


def tabs_in_order(editor):
    return sorted(editor.find_all(type="AdwTab"), key=lambda tab: tab.x)


def test_a_tab_moves_along_its_bar_but_never_out_of_it(launch, tmp_path):
    first, second = write_room(tmp_path), write_room(tmp_path, "second.tmx")
    editor = launch(first, second)
    editor.wait_for_map(second)
    left, right = tabs_in_order(editor)
    with editor.dragging(right):
        for point in (right.at(20), left.at(60), left.at(10), left.at(10, 400), left.at(10, 500)):
            editor.move(point)
        assert len(tabs_in_order(editor)) == 2
    editor.click_cell(4, 4)
    assert [tab.tooltip for tab in tabs_in_order(editor)] == [str(second), str(first)]
    assert editor.title() == "• second.tmx"


def test_a_flick_with_the_right_button_held_leaves_gtk_content(launch, tmp_path):
    """A menu that opens under a moving, pressed pointer breaks GTK's count of active widgets."""
    editor = launch(write_room(tmp_path))
    editor.activate("map.tool", "select-objects")
    for start in (editor.cell_point(2, 8), editor.find(type="FhLayerRow").at()):
        with editor.dragging(start, RIGHT):
            assert not editor.find_all(type="GtkPopoverMenu")
        editor.find(type="GtkPopoverMenu")
        editor.press("Escape")
        flick = ["mousedown", RIGHT, "mousemove_relative", 60, 40, "mouseup", RIGHT]
        editor.xdotool(*start.moves(), *flick)
        editor.press("Escape")
    editor.click_cell(2, 8)
    with editor.dragging(editor.cell_point(2, 8)):
        editor.press("Menu", "F3")
        assert not editor.find_all(type="GtkPopoverMenu") + editor.find_all(type="GtkPopover")
    editor.press("Menu")
    editor.find(type="GtkPopoverMenu")


def test_the_side_bar_is_drawn_while_its_divider_moves_and_other_tabs_follow(launch, tmp_path):
    editor = launch(write_room(tmp_path), size=(1280, 800))
    editor.new("samples/topdown")
    layers = editor.find(type="FhLayerList")
    divider = layers.at(y=layers.height)
    with editor.dragging(divider):
        for step in (-4, -10, -7, -60, -110, 40, 120, 200, 30, -30):
            editor.move(layers.at(y=layers.height + step))
    height = editor.find(type="FhLayerList").height
    assert height < layers.height
    editor.press("ctrl+Tab")
    assert editor.find(type="FhLayerList").height == height

    for step in (-150, 200, -120, 60):
        layers = editor.find(type="FhLayerList")
        divider = layers.at(y=layers.height)
        editor.drag(divider, layers.at(y=layers.height + step))
        editor.press("ctrl+Tab")
        assert editor.find(type="FhLayerList").height != layers.height


def test_menus_follow_the_arrow_keys_and_the_pointer_in_turn(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    titles = editor.find_all(type="GtkPopoverMenuBarItem")

    def shows(entry):
        labels = {each.name or each.text for each in editor.find_all(inside="GtkPopoverMenu")}
        return entry in labels

    editor.click(titles[0])
    wait_for(lambda: shows("Quit"), "the File menu")
    editor.xdotool("key", "Right")
    wait_for(lambda: shows("Paste"), "the Edit menu")
    editor.xdotool("key", "Right")
    wait_for(lambda: shows("Zoom In"), "the View menu")
    editor.move(titles[1])
    wait_for(lambda: shows("Paste"), "the Edit menu, by the pointer")
    editor.xdotool("key", "Right")
    wait_for(lambda: shows("Zoom In"), "the View menu, away from the pointer")


def test_no_menu_opens_in_the_middle_of_a_drag_in_a_dialog(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    editor.activate("map.resize")
    with editor.dragging(editor.find(type="GtkText")):
        editor.xdotool("key", "Menu")
        assert not editor.find_all(type="GtkPopoverMenu")
    editor.press("Menu")
    editor.find(type="GtkPopoverMenu")


def test_the_keys_of_a_disabled_command_do_not_open_gtks_inspector(launch):
    editor = launch()
    editor.xdotool("key", "ctrl+shift+d", "ctrl+shift+i")
    assert editor.widgets()[0].type == "FhWindow"
    editor.activate("win.about")
    editor.find(type="AdwAboutWindow")
    editor.xdotool("key", "ctrl+shift+d")
    assert editor.widgets()[0].type == "AdwAboutWindow"


def test_the_menu_key_opens_the_menu_in_view_when_its_cell_is_not(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    editor.click_cell(2, 2)
    editor.press("ctrl+a", "Escape", "Right")
    editor.activate("map.zoom-to", 16.0)
    editor.ask("activate", name="map.center-on", target="(300.0, 150.0)")
    editor.press("Menu")
    menu, canvas = editor.find(type="GtkPopoverMenu"), editor.find(type="FhCanvas")
    assert canvas.x - menu.width < menu.x < canvas.x + canvas.width


def test_a_dialog_that_cuts_a_right_click_short_gets_no_menu_over_it(launch, tmp_path):
    editor = launch(write_room(tmp_path))
    editor.activate("map.tool", "select-objects")
    with editor.dragging(editor.cell_point(2, 8), RIGHT):
        editor.activate("win.about")
    editor.find(type="AdwAboutWindow")
    assert not [each for each in editor.widgets(main=True) if each.type == "GtkPopoverMenu"]
