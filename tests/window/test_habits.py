"""What the window keeps from one run to the next, and how its overlays look with no colour."""

from desktop import wait_for
from room import room_text, write_room


def test_the_panes_are_remembered(launch, tmp_path):
    def layout(editor):
        editor.press("F5")
        panes = [editor.find(type=name) for name in ["FhLayerList", "FhPreview", "FhMinimap"]]
        return [number for pane in panes for number in (pane.width, pane.height)]

    editor = launch(write_room(tmp_path))
    editor.activate("win.minimap")
    editor.activate("win.preview-place", "below")
    usual = layout(editor)
    editor.press("F5")
    layers = editor.find(type="FhLayerList")
    for start, (x, y) in [((layers.width, 50), (60, 0)), ((50, layers.height), (0, -40))]:
        editor.drag(layers.at(*start), layers.at(start[0] + x, start[1] + y))
    changed = layout(editor)
    assert changed[0] > usual[0] and changed[1] < usual[1]
    editor.quit()

    editor = launch()
    editor.wait_for_map()
    assert all(abs(now - then) <= 2 for now, then in zip(layout(editor), changed))


def test_hazards_and_exits_differ_by_pattern_in_the_collision_overlay(launch, tmp_path):
    room = write_room(tmp_path)
    editor = launch()
    patterns = {}
    for role in ["Walls", "Spikes", "Exit"]:
        path = room.with_stem(role)
        path.write_text(room_text().replace("Walls", role))
        editor.open(path)
        editor.activate("map.zoom-to", 2.0)
        if editor.action_state("map.show-grid"):
            editor.press("ctrl+g")

        def floor():
            point, window = editor.cell_point(10, 9), editor.widgets()[0]
            x, y = int(point.x - window.x), int(point.y - window.y)
            return list(editor.screenshot().convert("L").crop((x, y, x + 8, y + 8)).getdata())

        bare = floor()
        editor.press("k")
        wait_for(lambda: floor() != bare, "the overlay")
        greys = floor()
        patterns[role] = tuple(grey > min(greys) + 20 for grey in greys)
        editor.press("k")
    assert not any(patterns["Walls"]) and len(set(patterns.values())) == 3
