"""Real maps lose nothing when they are saved, wherever and however that is."""

import os
import shutil

import pytest
from PIL import Image
from programs import CORPUS, SOURCE, cli, needs, needs_corpus, run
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
    for layer_format in FORMATS if os.environ.get("SANITIZERS", "none") == "none" else by_turns:
        out = tmp_path / f"{layer_format}.tmx"
        cli("export", CORPUS / name, out, "--layer-format", layer_format)
        assert meaning(out) == expected
        assert cell_formats(out) <= {layer_format}


def picture_by_tiled(path, out):
    run("tmxrasterizer", "--no-smoothing", "--size", "256", path, out)
    with Image.open(out) as picture:
        return picture.size, picture.tobytes()


def assert_tiled_draws_the_same(original, folder, layer_format):
    cli("export", original, folder / "out.tmx", "--layer-format", layer_format)
    expected = picture_by_tiled(original, folder / "original.png")
    assert picture_by_tiled(folder / "out.tmx", folder / "out.png") == expected


@needs("tmxrasterizer")
@pytest.mark.parametrize("layer_format", FORMATS)
def test_tiled_opens_each_layer_format(tmp_path, layer_format):
    assert_tiled_draws_the_same(SOURCE / "data/samples/platformer.tmx", tmp_path, layer_format)


# Tiled takes long to start, so it gets every sixth map, in each format by turns.
LISTED = (CORPUS / "maps.txt").read_text().splitlines() if CORPUS else []
FOR_TILED = [name for name in LISTED if name.endswith(".tmx")][::6]


@needs_corpus
@needs("tmxrasterizer")
@pytest.mark.parametrize("name", FOR_TILED)
def test_tiled_opens_a_map_saved_elsewhere(tmp_path, name):
    layer_format = FORMATS[FOR_TILED.index(name) % len(FORMATS)]
    assert_tiled_draws_the_same(CORPUS / name, tmp_path, layer_format)
