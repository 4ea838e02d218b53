"""What holds for every format: the same bytes each time, sources kept, and no map too odd."""

import re
import resource
import shutil
import signal
import subprocess

import pytest

import made_maps
from made_maps import WALL, layer, write_map
from programs import BUILD, CORPUS, SOURCE, cli, needs_corpus

FORMATS = re.search("one of ([^;]*);", cli("export", "a", "b", status=2).stderr)[1].split(", ")
every_format = pytest.mark.parametrize("name", FORMATS)


def files(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@every_format
def test_the_same_map_gives_the_same_bytes(name, tmp_path):
    maps = [
        made_maps.showcase(tmp_path / "maps"),
        SOURCE / "data/samples/platformer.tmx",
    ]
    for folder, locale in ("first", "C"), ("second", "C"), ("second", "de_DE.UTF-8"):
        cli("export", *maps, tmp_path / folder, "--format", name, env={"LC_ALL": locale})
    assert files(tmp_path / "first") == files(tmp_path / "second") != {}


@every_format
def test_no_source_is_replaced(name, tmp_path):
    path = write_map(tmp_path, 1, 1, layer("Ground", [[WALL]]))
    (tmp_path / "link").symlink_to("art/crate.png")
    before = files(tmp_path)
    for target in path, tmp_path / "link":
        result = cli("export", path, target, "--format", name, status=2)
        assert "a file that the map is read from" in result.stderr
    assert files(tmp_path) == before


@every_format
def test_an_export_that_runs_out_of_room_keeps_the_last_one(name, tmp_path):
    def allow_little():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (60, 60))

    path = write_map(tmp_path, 1, 1, layer("Ground", [[WALL]]))
    cli("export", path, f"{tmp_path}/out/", "--format", name)
    write_map(tmp_path, 40, 1, layer("Ground", [[WALL] * 40]))
    before = files(tmp_path)
    result = cli(
        "export", path, f"{tmp_path}/out/", "--format", name, status=2, preexec_fn=allow_little
    )
    assert "cannot be written" in result.stderr
    assert files(tmp_path) == before


@every_format
def test_missing_files_and_odd_maps_are_no_crash(name, tmp_path):
    path = made_maps.showcase(tmp_path)
    shutil.copy(made_maps.awkward(tmp_path / "other"), tmp_path / "awkward.tmx")
    (tmp_path / "art/sheet.png").unlink()
    (tmp_path / "art/tall.png").write_bytes((tmp_path / "art/tall.png").read_bytes()[:60])
    (tmp_path / "empty.tmx").write_text(
        '<map orientation="orthogonal" infinite="1" width="1" height="1" '
        'tilewidth="8" tileheight="8">'
        '<tileset firstgid="1" source="gone.tsx"/><layer name=""><data encoding="csv"/></layer>'
        '<objectgroup name="walls"><object id="1" gid="5" x="1e9" y="0"/></objectgroup></map>'
    )
    maps = [path, tmp_path / "awkward.tmx", tmp_path / "empty.tmx"]
    assert "sheet.png" in export_or_refuse(maps, tmp_path / "out", name)


def export_or_refuse(maps, folder, name):
    """A format may refuse a map, but only in the words of a message."""
    command = [BUILD / "foothold-cli", "export", *maps, f"{folder}/", "--format", name]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.returncode in (0, 2) and "CRITICAL" not in result.stderr, result.stderr
    return result.stderr


@needs_corpus
@pytest.mark.parametrize(
    "name", [name for name in FORMATS if name not in ("png", "godot3", "c", "csv")]
)
def test_every_map_of_the_corpus_is_exported(name, tmp_path):
    maps = sorted(CORPUS.rglob("*.tmx"))
    while maps:
        batch = list({path.stem: path for path in maps}.values())
        maps = [path for path in maps if path not in batch]
        warnings = export_or_refuse(batch, tmp_path / str(len(maps)), name)
        written = "\n".join(path.name for path in (tmp_path / str(len(maps))).iterdir())
        refused = [path for path in batch if path.stem not in written]
        assert all(str(path) in warnings for path in refused) and len(refused) < len(batch) / 2 + 1
        assert not refused or name not in ("tmx", "tmj", "godot4")
