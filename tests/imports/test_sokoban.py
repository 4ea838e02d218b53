"""Sokoban levels, played and drawn."""

import re
import xml.etree.ElementTree as ElementTree

import pytest

from programs import CORPUS, cli, needs, needs_corpus
from tiled_data import drawn_by_tiled, filled_cells

LEVEL = "; Corner\n#####\n#@$.#\n# $ #\n# . #\n#####\n"


def test_a_level_can_be_solved(tmp_path):
    (tmp_path / "set.xsb").write_text(LEVEL)
    (tmp_path / "inputs").write_text("1 right\n40 -\n1 down\n40 -\n")
    cli(
        "play", tmp_path / "set.xsb", "--inputs", tmp_path / "inputs", "--trace", tmp_path / "trace"
    )
    assert re.findall("push|solved", (tmp_path / "trace").read_text()) == ["push", "push", "solved"]


@needs("tmxrasterizer")
def test_tiled_draws_the_saved_level_with_its_art(tmp_path):
    (tmp_path / "set.xsb").write_text(LEVEL)
    (tmp_path / "out").mkdir()
    cli("export", tmp_path / "set.xsb", tmp_path / "out/level.tmx")
    picture = drawn_by_tiled(tmp_path / "out/level.tmx", tmp_path / "level.png")
    assert picture.shape == (80, 80, 4)
    assert len({picture[16:32, x : x + 16].tobytes() for x in range(0, 64, 16)}) == 4
    assert picture[16:64, 16:64, 3].min() == 255


@needs_corpus
@pytest.mark.parametrize("number", [1, 44, 101, 148, 155])
def test_microban_keeps_its_walls_and_pieces(number, tmp_path):
    path = next(CORPUS.rglob("Microban.txt"))
    title, board = re.search(
        rf"^; ({number}\b.*)\n\n((?:.*#.*\n?)+)", path.read_text(), re.M
    ).groups()
    cli("export", path, tmp_path / "level.tmx", "--level", number)
    root = ElementTree.parse(tmp_path / "level.tmx").getroot()

    def squares(symbols):
        rows = enumerate(board.splitlines())
        return {(x, y) for y, row in rows for x, symbol in enumerate(row) if symbol in symbols}

    def objects(kind):
        found = root.findall(f"objectgroup/object[@type='{kind}']")
        return {(int(each.get("x")) // 16, int(each.get("y")) // 16 - 1) for each in found}

    assert root.find("properties/property[@name='title']").get("value") == title
    assert set(filled_cells(root.findall("layer/data")[1], root.get("width"))) == squares("#")
    assert [objects(kind) for kind in ("spawn", "block", "goal")] == [
        squares(symbols) for symbols in ("@+", "$*", ".*+")
    ]
