"""foothold-cli render --reach."""

import sys

from PIL import Image
from programs import SOURCE, cli

sys.path.append(str(SOURCE / "tests/check"))
from test_command import PIT, TOO_WIDE, write_map  # noqa: E402

TINT, MARK, DOT = "tint", "mark", "dot"


def marks_by_cell(level, folder):
    """A function that gives what the overlay has added in the middle of a cell."""
    cli("render", level, folder / "plain.png")
    cli("render", level, folder / "reach.png", "--reach")
    plain, reach = (
        Image.open(folder / f"{name}.png").convert("RGBA") for name in ("plain", "reach")
    )
    side = 16 if level.suffix == ".tmx" else reach.width // 6

    def marks(column, row):
        found = set()
        for y in range(row * side + 4, (row + 1) * side - 4):
            for x in range(column * side + 4, (column + 1) * side - 4):
                red, green, blue, alpha = pixel = reach.getpixel((x, y))
                if pixel == plain.getpixel((x, y)):
                    continue
                if red > blue + 100:
                    found.add(MARK)
                elif max(red, green, blue) < 110 and alpha > 180:
                    found.add(DOT)
                elif blue > red:
                    found.add(TINT)
        return found

    return marks


def test_the_tint_ends_where_a_jump_does_and_the_exit_is_crossed(tmp_path):
    marks = marks_by_cell(write_map(tmp_path / "wide.tmx", TOO_WIDE), tmp_path)
    assert marks(0, 0) == marks(5, 1) == {TINT}
    assert marks(13, 1) == marks(0, 1) == set()
    assert MARK in marks(15, 0)


def test_a_trap_is_hatched(tmp_path):
    marks = marks_by_cell(write_map(tmp_path / "pit.tmx", PIT), tmp_path)
    assert MARK in marks(2, 4) and marks(2, 2) == {TINT}


def test_dead_cells_are_dotted(tmp_path):
    level = tmp_path / "puzzle.sok"
    level.write_text("######\n#    #\n#@$ .#\n#    #\n######\n")
    marks = marks_by_cell(level, tmp_path)
    dotted = {(x, y) for x in range(1, 5) for y in (1, 3) if DOT in marks(x, y)}
    assert len(dotted) == 8 and DOT not in marks(3, 2)
