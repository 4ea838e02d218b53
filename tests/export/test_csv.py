"""CSV layers, against Tiled's own."""

import csv
import re
from concurrent.futures import ThreadPoolExecutor

import made_maps
from made_maps import AWKWARD, CRATE, H, PLAIN, WALL, layer, properties, write_map
from programs import CORPUS, cli, needs, needs_corpus, run


def contents(folder):
    return {path.name: path.read_text() for path in folder.glob("*.csv")}


@needs_corpus
@needs("tiled")
def test_the_corpus_is_as_tiled_writes_it(tmp_path):
    def differs(number, path):
        ours, theirs = tmp_path / f"ours{number}", tmp_path / f"theirs{number}"
        ours.mkdir()
        theirs.mkdir()
        run("tiled", "--export-map", "csv", path, theirs / "out.csv")
        cli("export", path, ours / "out.csv", status=0 if contents(theirs) else 2)
        # Tiled writes layers of one name over each other; we number the lower ones.
        assert len(contents(ours)) == len(re.findall(rb"<layer\b", path.read_bytes())), path
        return not contents(ours).items() >= contents(theirs).items() and str(path)

    # Debian's Tiled is older than oblique maps.
    maps = [path for path in CORPUS.rglob("*.tmx") if b'"oblique"' not in path.read_bytes()]
    with ThreadPoolExecutor(2) as pool:
        assert [path for path in pool.map(differs, range(len(maps)), maps) if path] == []


def test_flips_can_be_left_out_and_mixed_tilesets_are_named(tmp_path):
    path = write_map(tmp_path, 3, 1, layer("Ground", [[PLAIN | H, 0, CRATE]]))
    warnings = cli("export", path, tmp_path / "out.csv").stderr
    assert contents(tmp_path) == {"out.csv": "-2147483645,-1,1\n"}
    assert "layer “Ground” has tiles of both “sheet” and “things” (at 2,0)" in warnings
    cli("export", path, tmp_path / "out.csv", "--no-flips")
    assert contents(tmp_path) == {"out.csv": "3,-1,1\n"}


def test_every_layer_gets_its_own_file(tmp_path):
    warnings = cli("export", made_maps.awkward(tmp_path), tmp_path / "out.csv").stderr
    assert sorted(contents(tmp_path).values()) == [
        "-1,-1\n",
        "-1,-1\n",
        "-1,3\n",
        "0,-1\n",
    ]
    assert "layer “Things” is no tile layer" in warnings


def test_a_tiles_name_stays_one_field(tmp_path):
    path = write_map(tmp_path, 2, 1, layer("Ground", [[WALL, 0]]))
    old = properties(collision="solid", damage=3)
    path.write_text(path.read_text().replace(old, properties(name=AWKWARD)))
    cli("export", path, tmp_path / "out.csv")
    with open(tmp_path / "out.csv", newline="") as file:
        assert list(csv.reader(file)) == [[AWKWARD, "-1"]]
