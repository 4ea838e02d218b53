"""Godot 4 scenes, decoded by Godot's rules and compared with Foothold's picture and collision."""

import numpy
import pytest
from PIL import Image

import made_maps
from made_maps import AWKWARD, H, WALL, grid, layer, properties, write_map
from programs import cli
from tscn import Scene


def export(path, *options):
    (path.parent / "out").mkdir(exist_ok=True)
    warnings = cli("export", path, path.parent / "out/level.tscn", *options).stderr
    return Scene(path.parent / "out/level.tscn"), warnings


@pytest.fixture(scope="module")
def showcase(tmp_path_factory):
    path = made_maps.showcase(tmp_path_factory.mktemp("showcase"))
    scene, warnings = export(path)
    assert warnings == ""
    return path, scene


def test_it_draws_what_foothold_draws(showcase):
    path, scene = showcase
    expected = made_maps.rendered(path)
    assert (scene.draw(*expected.shape[1::-1], origin=(0, 3)) == expected).all()


@pytest.mark.parametrize("name", made_maps.GRIDS)
def test_it_draws_other_grids(name, tmp_path):
    path = made_maps.on_grid(tmp_path, name)
    expected = made_maps.rendered(path)
    assert (export(path)[0].draw(*expected.shape[1::-1]) == expected).all()


def test_an_oblique_map_is_slanted_and_says_so(tmp_path):
    body = layer("Ground", [[0, 0], [0, WALL]])
    scene, warnings = export(write_map(tmp_path, 2, 2, body, 'orientation="oblique" skewx="8"'))
    ((_, place, points),) = scene.polygons()
    corners = numpy.reshape(points[1:], (-1, 2)) @ place[:2, :2].T + place[:2, 2]
    assert sorted(corners.round(4).tolist()) == [[24, 16], [32, 32], [40, 16], [48, 32]]
    assert "no oblique grid" in warnings


@pytest.mark.parametrize("role, bit", [("solid", 1), ("one_way", 2), ("hazard", 4)])
def test_it_collides_as_the_preview_does(showcase, role, bit):
    path, scene = showcase
    expected = made_maps.preview_pixels(path, 26, 18) >> bit & 1
    if role == "solid":
        expected[240:272, 285:293] = 1  # the door
    made_maps.assert_same_area(scene.area(role, 416, 288), expected)


def test_an_animation_is_a_strip_with_its_durations(showcase):
    path, scene = showcase
    cells = {cell[0]: cell for cell in scene.cells(scene.nodes["Ground"])}
    _, _, source, _, (column, row) = cells[1, 10]
    sheet = Image.open(path.parent / "art/sheet.png").convert("RGBA")
    for frame, (x, y, seconds) in enumerate(made_maps.FRAMES):
        assert source[f"{column}:{row}/animation_frame_{frame}/duration"] == seconds
        shown = scene.region(source, column + frame, row)
        assert shown.tobytes() == sheet.crop((x, y, x + 16, y + 16)).tobytes()
        assert frame == 0 or f"{column + frame}:{row}/0" not in source


def test_tiles_objects_and_settings_keep_their_data(showcase):
    _, scene = showcase
    ground = scene.nodes["Ground"]
    _, _, source, key, _ = next(cell for cell in scene.cells(ground) if cell[0] == (0, 17))
    fields = {ground["tile_set"][f"custom_data_layer_{i}/name"]: i for i in range(4)}
    assert source[f"{key}/custom_data_{fields['damage']}"] == 3
    assert ground["tile_set"][f"custom_data_layer_{fields['damage']}/type"] == 2
    assert source[f"{key}/custom_data_{fields['foothold_class']}"] == "stone"

    assert scene.nodes["Extra/Things/spawn/Feet"]["to_map"][:2, 2].tolist() == [24, 272]
    route = scene.nodes["Extra/Things/route"]["curve"]["_data"]["points"]
    assert (route[5::6], route[6::6]) == ((0, 30, 30), (0, 0, 20))
    physics = scene.nodes["."]["metadata/foothold_physics"]
    assert physics["gravity"] == pytest.approx(2 * 52 / 0.4**2, abs=0.1)
    assert (physics["run_speed"], physics["jump_height"]) == (
        pytest.approx(128, abs=0.01),
        52,
    )


def test_awkward_text_stays_text(tmp_path):
    scene, _ = export(made_maps.awkward(tmp_path))
    (thing,) = (node for node in scene.nodes.values() if "metadata/foothold_id" in node)
    assert thing["groups"] == [AWKWARD] and thing["metadata/foothold_name"] == AWKWARD
    for node in thing, scene.nodes["."]:
        values = [node[f"metadata/{name}"] for name in ("note", "hp", "ratio", "on")]
        assert repr(values) == repr([AWKWARD, -7, 2.0, True])
        assert node["metadata/foothold_properties"][AWKWARD] == "x"


def test_a_large_map_has_its_cells_in_base64(tmp_path):
    chunk = '<chunk x="{}" y="{}" width="1" height="1">{}</chunk>'.format
    chunks = chunk(-900, -700, WALL | H) + chunk(900, 700, WALL) + chunk(40000, 0, WALL)
    body = f'<layer name="Ground"><data encoding="csv">{chunks}</data></layer>'
    scene, warnings = export(
        write_map(tmp_path, 1, 1, body, 'orientation="orthogonal" infinite="1"')
    )
    assert scene.header["format"] == 4
    cells = [(cell[0], cell[1][0, 0]) for cell in scene.cells(scene.nodes["Ground"])]
    assert cells == [((-900, -700), -1), ((900, 700), 1)]
    assert "layer “Ground” has cells past Godot's range" in warnings


def test_parallax_never_moves_a_floor(tmp_path):
    rows = grid(2, 1, {(0, 0): made_maps.PLAIN})
    body = layer("Sky", rows, "", 'parallaxx="0.5"')
    body += layer("Floor", rows, properties(collision="solid"), 'parallaxx="0.5"')
    scene, warnings = export(write_map(tmp_path, 2, 1, body))
    assert scene.nodes["Sky parallax"]["scroll_scale"] == ("Vector2", 0.5, 1)
    assert "Sky parallax/Sky" in scene.nodes and "Floor" in scene.nodes
    assert "layer “Floor” is left without its parallax" in warnings
    assert [role for role, place, _ in scene.polygons() if place[0, 2] == 8] == ["solid"]


@pytest.mark.parametrize(
    "settings, offset",
    [
        ("", (288, 243)),
        ("window/size/viewport_width=320\nwindow/size/viewport_height=200", (80, 75)),
    ],
)
def test_parallax_counts_from_the_centre_of_the_view(settings, offset, tmp_path):
    (tmp_path / "project.godot").write_text(f"config_version=5\n\n[display]\n\n{settings}\n")
    body = layer("Sky", [[made_maps.PLAIN]], "", 'parallaxx="0.5" parallaxy="0.25"')
    scene, _ = export(write_map(tmp_path, 1, 1, body))
    assert scene.nodes["Sky parallax"]["scroll_offset"] == ("Vector2", *offset)


def test_images_in_the_project_are_not_copied(tmp_path):
    (tmp_path / "project.godot").write_text("config_version=5\n")
    export(write_map(tmp_path, 1, 1, layer("Ground", [[WALL]])))
    assert 'path="../art/sheet.png"' in (tmp_path / "out/level.tscn").read_text()
    assert not list(tmp_path.glob("out/*sheet*"))


@pytest.mark.parametrize("folder, marker", [("maps", "maps/.gdignore"), (".maps", "other")])
def test_images_that_godot_does_not_import_are_copied(folder, marker, tmp_path):
    path = write_map(tmp_path / folder, 1, 1, layer("Ground", [[WALL]]))
    (tmp_path / "project.godot").write_text("config_version=5\n")
    (tmp_path / marker).touch()
    cli("export", path, tmp_path / "level.tscn")
    assert 'path="level-sheet.png"' in (tmp_path / "level.tscn").read_text()
    assert (tmp_path / "level-sheet.png").exists()


@pytest.mark.parametrize("version, named", [(4, True), (5, False)])
def test_a_godot_3_project_is_named(version, named, tmp_path):
    (tmp_path / "project.godot").write_text(f"config_version={version}\n")
    _, warnings = export(write_map(tmp_path, 1, 1, layer("Ground", [[WALL]])))
    assert ("export as godot3" in warnings) == named
