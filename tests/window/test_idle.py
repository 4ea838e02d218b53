"""An editor that has nothing to do sleeps until something happens, with no frames and no timers."""

from desktop import wait_for
from room import write_room


def wait_for_deep_sleep(editor):
    def sleeps_with_no_timeout():
        return any(timeout < 0 for _, _, timeout in editor.ask("timeline")["sleeps"])

    editor.ask("watch")
    wait_for(sleeps_with_no_timeout, "the main loop to sleep with no timer set")


def test_it_sleeps_after_painting_playing_and_checking(launch, tmp_path):
    editor = launch(write_room(tmp_path / "game"))
    editor.drag((4, 4), (8, 4))
    editor.save()
    editor.press("F5")
    editor.press("Right", "F6")
    wait_for_deep_sleep(editor)
    editor.press("F5")
    wait_for(lambda: not editor.find_all("Checking"), "the check")
    wait_for_deep_sleep(editor)
