"""Presses random keys and clicks at random in the editor: monkey.py SECONDS [SEED].

It fails on a crash, a GTK complaint or, in build-checked, a sanitizer report. Run it as driver.py
says for a script.
"""

import random
import sys
import time

from driver import by_hand

KEYS = [
    *"btfwpersoivcxyzdhjkl123",
    *"Escape Return Delete Tab Left Right Up Down space Page_Up bracketright plus minus".split(),
    *"F2 F3 F4 F5 F5 F6 F7 F8 shift+F3 shift+F5 ctrl+F5".split(),
    *(f"ctrl+{key}" for key in "z z y a i x c v d g h l j slash Page_Up Page_Down Tab".split()),
    *(f"ctrl+shift+{key}" for key in "z a d j Up Down".split()),
]
WIDTH, HEIGHT, BELOW_MENUS = 1280, 800, 60


def random_act(chance):
    def somewhere():
        return ["mousemove", chance.randrange(WIDTH), chance.randrange(BELOW_MENUS, HEIGHT)]

    kind, button = chance.random(), chance.choice([1, 1, 1, 1, 2, 3])
    if kind < 0.45:
        return ["key", "--delay", 0, chance.choice(KEYS)]
    if kind < 0.75:
        return [*somewhere(), "click", "--delay", 0, chance.choice([button, button, 4, 5])]
    return [*somewhere(), "mousedown", button, *somewhere(), *somewhere(), "mouseup", button]


def main():
    seconds, seed = float(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1
    chance, acts = random.Random(seed), 0
    with by_hand(size=(WIDTH, HEIGHT)) as editor:
        for name in ("grid", "topdown", "platformer"):
            editor.new(f"samples/{name}")
        editor.press("F5")
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            editor.xdotool(*random_act(chance))
            acts += 1
    print(f"{acts} acts with seed {seed}, and no complaint")


if __name__ == "__main__":
    main()
