"""An editor that has nothing to do sleeps until something happens, with no frames and no timers."""

from desktop import wait_for
from room import write_room
from stopwatch import wait_for_deep_sleep


def test_it_sleeps_after_painting_playing_and_checking(launch, tmp_path):
    editor = launch(write_room(tmp_path / "game"))
    editor.drag((4, 4), (8, 4))
    editor.save()
    editor.press("F5")
    editor.press("Right", "F6")
    wait_for_deep_sleep(editor)
    paused = editor.property("FhPreview", "status")
    editor.press("F6")
    wait_for(lambda: editor.property("FhPreview", "status") != paused, "play to go on")
    editor.press("F5")
    wait_for(lambda: not editor.find_all("Checking"), "the check")
    wait_for_deep_sleep(editor)
