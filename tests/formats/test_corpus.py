"""Real maps lose nothing when they are saved, wherever and however that is."""

import shutil

import pytest
from PIL import Image
from programs import CORPUS, SANITIZED, SOURCE, cli, needs, needs_corpus, run
from tmx_meaning import cell_formats, meaning

MAPS = sorted(path.relative_to(CORPUS) for path in CORPUS.rglob("*.tmx")) if CORPUS else []
FORMATS = ["csv", "base64", "gzip", "zlib", "zstd"]


@pytest.fixture(scope="module")
def mirror(tmp_path_factory):
    """The corpus as links, so that a map can be written beside its original."""
    folder = tmp_path_factory.mktemp("mirror") / "corpus"
    shutil.copytree(
        CORPUS, folder, copy_function=lambda real, link: (folder / link).symlink_to(real)
    )
    for entry in [folder, *folder.rglob("*")]:
        if not entry.is_symlink():
            entry.chmod(0o700)
    return folder


@needs_corpus
def test_the_corpus_has_maps():
    assert MAPS


@needs_corpus
@pytest.mark.parametrize("name", MAPS, ids=str)
def test_saving_gives_the_same_bytes(mirror, name):
    out = (mirror / name).with_suffix(".saved.tmx")
    cli("export", mirror / name, out)
    assert out.read_bytes() == (CORPUS / name).read_bytes()


@needs_corpus
@pytest.mark.parametrize("name", MAPS, ids=str)
def test_another_folder_and_layer_format_lose_nothing(tmp_path, name):
    expected = meaning(CORPUS / name)
    # Sanitizers make each run slow, so there the maps take the formats by turns.
    by_turns = [FORMATS[MAPS.index(name) % len(FORMATS)]]
    for layer_format in by_turns if SANITIZED else FORMATS:
        out = tmp_path / f"{layer_format}.tmx"
        cli("export", CORPUS / name, out, "--layer-format", layer_format)
        assert meaning(out) == expected
        assert cell_formats(out) <= {layer_format}


STARTER = SOURCE / "data/starter/platformer.tmx"


def picture_by_tiled(path, folder):
    run("tmxrasterizer", "--no-smoothing", "--size", "256", path, folder / "tiled.png")
    with Image.open(folder / "tiled.png") as picture:
        return picture.size, picture.tobytes()


@needs("tmxrasterizer")
def test_tiled_opens_each_layer_format_saved_elsewhere(tmp_path):
    expected = picture_by_tiled(STARTER, tmp_path)
    for layer_format in FORMATS:
        result = cli("export", STARTER, tmp_path / "out.tmx", "--layer-format", layer_format)
        assert result.stderr == ""
        assert picture_by_tiled(tmp_path / "out.tmx", tmp_path) == expected, layer_format
