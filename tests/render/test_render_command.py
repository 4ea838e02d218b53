"""foothold-cli render: its sizes, its limits and its messages."""

import pytest
from PIL import Image

from pictures import ours
from programs import cli

RED = (255, 0, 0, 255)


def write_map(folder, width=3, image="red.png"):
    Image.new("RGBA", (16, 16), RED).save(folder / "red.png")
    (folder / "map.tmx").write_text(
        f"""<map orientation="orthogonal" width="{width}" height="1" tilewidth="16" tileheight="16">
         <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="{image}"/></tileset>
         <layer width="{width}" height="1"><data encoding="csv">{"0," * (width - 1)}1</data></layer>
         <objectgroup color="#00ff00">
          <object x="32760" y="2" width="40" height="12"><ellipse/></object>
         </objectgroup>
        </map>"""
    )
    return folder / "map.tmx"


def test_a_picture_can_be_wider_than_cairo_allows(tmp_path):
    picture = ours(write_map(tmp_path, 2500), tmp_path)
    assert picture.shape == (16, 40000, 4)
    assert (picture[:, -16:] == RED).all()
    assert tuple(picture[8, 32767]) == tuple(picture[8, 32780]) == (0, 255, 0, 50)


@pytest.mark.parametrize("scale, size", [("0.3", (4, 14)), ("2.5", (40, 120)), ("0.001", (1, 1))])
def test_scaled_sizes_are_rounded_down(scale, size, tmp_path):
    assert ours(write_map(tmp_path), tmp_path, "--scale", scale).shape[:2] == size


@pytest.mark.parametrize("most, size", [("29", (9, 29)), ("256", (16, 48))])
def test_a_picture_shrinks_to_fit_a_size_and_never_grows(most, size, tmp_path):
    assert ours(write_map(tmp_path), tmp_path, "--size", most).shape[:2] == size


@pytest.mark.parametrize("scale", ["0", "-1", "half", "nan", "inf", "0,5", ""])
def test_a_bad_scale_is_named(scale, tmp_path):
    result = cli("render", write_map(tmp_path), tmp_path / "out.png", f"--scale={scale}", status=2)
    assert "--scale takes a number above 0" in result.stderr
    assert not (tmp_path / "out.png").exists()


def test_too_large_a_picture_leaves_the_old_file(tmp_path):
    (tmp_path / "out.png").write_text("old")
    result = cli("render", write_map(tmp_path), tmp_path / "out.png", "--scale", "1e4", status=2)
    assert "too large; choose a smaller scale" in result.stderr
    assert (tmp_path / "out.png").read_text() == "old"


@pytest.mark.parametrize("name", ["map.tmx", "red.png"])
def test_the_maps_own_files_are_never_replaced(name, tmp_path):
    path = write_map(tmp_path)
    before = (tmp_path / name).read_bytes()
    cli("render", path, tmp_path / name, status=2)
    assert (tmp_path / name).read_bytes() == before


def test_an_image_that_is_cut_short_is_named(tmp_path):
    path = write_map(tmp_path)
    (tmp_path / "red.png").write_bytes((tmp_path / "red.png").read_bytes()[:50])
    assert "red.png: the image is damaged" in cli("render", path, tmp_path / "out.png").stderr


def test_an_svg_sheet_is_drawn(tmp_path):
    (tmp_path / "red.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">'
        '<rect width="16" height="16" fill="red"/></svg>'
    )
    assert (ours(write_map(tmp_path, image="red.svg"), tmp_path)[:, -16:] == RED).all()
