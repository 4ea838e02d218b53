"""Takes the screenshots of the README and docs/checking.md."""

from driver import by_hand
from shoot_play_testing import RUN, look_at, save, watch


def main():
    with by_hand(size=(1280, 720)) as editor:
        editor.new("samples/platformer")
        editor.activate("map.show-grid")
        watch(editor, RUN)
        look_at(editor, 175, 215)
        editor.find("Can be finished", inside="FhCheckBadge")
        save(editor.screenshot(), "editor.png")

    with by_hand(size=(1100, 620)) as editor:
        editor.new("starter/platformer")
        editor.activate("map.show-grid")
        editor.press("t")
        editor.drag((20, 18), (20, 15), (21, 15), (21, 18))
        editor.move(editor.find(type="FhStatusLine"))
        editor.find("No route found", inside="FhCheckBadge")
        editor.press("l", "F3")
        save(editor.screenshot(), "check.png")


if __name__ == "__main__":
    main()
