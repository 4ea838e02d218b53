"""The LDtk export: against LDtk's schema, redrawn from its data, and in Excalibur's loader."""

import json

import numpy
import pytest
from PIL import Image

import engines
import made_maps
from made_maps import AWKWARD
from programs import CORPUS, SOURCE, cli, needs_corpus


def export(path):
    result = cli("export", path, path.with_suffix(".ldtk"))
    return json.loads(path.with_suffix(".ldtk").read_text()), result.stderr


def layers_of(project, kind):
    return [it for it in project["levels"][0]["layerInstances"] if it["__type"] == kind]


def fields(owner):
    return {field["__identifier"]: field["__value"] for field in owner["fieldInstances"]}


def redrawn(project, folder):
    level = project["levels"][0]
    sheets = {sheet["uid"]: sheet for sheet in project["defs"]["tilesets"]}
    picture = Image.new("RGBA", (level["pxWid"], level["pxHei"]))
    for layer in reversed(layers_of(project, "Tiles")):
        sheet, grid = sheets[layer["__tilesetDefUid"]], layer["__gridSize"]
        image = Image.open(folder / sheet["relPath"]).convert("RGBA")
        for tile in layer["gridTiles"] if layer["visible"] else []:
            # The editor goes by `t` and `d`, and games by `src` and `px`.
            cell = divmod(tile["t"], sheet["__cWid"])[::-1]
            x, y = tile["src"]
            assert [x, y] == [sheet["padding"] + n * (grid + sheet["spacing"]) for n in cell]
            assert tile["px"] == [n * grid for n in divmod(tile["d"][0], layer["__cWid"])[::-1]]
            piece = image.crop((x, y, x + grid, y + grid))
            for bit, flip in (1, Image.FLIP_LEFT_RIGHT), (2, Image.FLIP_TOP_BOTTOM):
                piece = piece.transpose(flip) if tile["f"] & bit else piece
            place = tile["px"][0] + layer["pxOffsetX"], tile["px"][1] + layer["pxOffsetY"]
            picture.paste(piece, place, piece)
    return picture


@needs_corpus
def test_it_passes_the_schema(tmp_path):
    jsonschema = pytest.importorskip("jsonschema")
    schema = json.loads((CORPUS / "deepnight-ldtk/docs/JSON_SCHEMA.json").read_text())
    validator = jsonschema.Draft7Validator(schema)
    maps = [made_maps.showcase(tmp_path / "a"), made_maps.awkward(tmp_path / "b")]
    maps += [engines.infinite_map(tmp_path / "c"), SOURCE / "data/samples/platformer.tmx"]
    maps += [CORPUS / "baylej-tmx/examples/data/csv.tmx", *CORPUS.rglob("sandbox2.tmx")]
    for path in maps:
        cli("export", path, tmp_path / "out.ldtk")
        project = json.loads((tmp_path / "out.ldtk").read_text())
        validator.validate(project)
    del project["levels"][0]["layerInstances"][0]["gridTiles"]
    assert not validator.is_valid(project)


def test_its_tiles_show_what_foothold_draws(tmp_path):
    project, warnings = export(made_maps.showcase(tmp_path))
    engines.assert_same_picture(
        redrawn(project, tmp_path), engines.showcase_picture(tmp_path / "map.tmx")
    )
    assert "tile 4 of “sheet” is animated" in warnings
    assert "object 2 becomes the upright box around it" in warnings
    maps = [made_maps.on_grid(tmp_path / name, name) for name in made_maps.GRIDS]
    for path in *maps, engines.infinite_map(tmp_path / "infinite"):
        expected = engines.picture_of(path)
        picture = redrawn(export(path)[0], path.parent).crop((0, 0, *expected.shape[1::-1]))
        engines.assert_same_picture(picture, expected)


def test_the_int_grid_covers_the_previews_collision(tmp_path):
    path = made_maps.showcase(tmp_path)
    project, warnings = export(path)
    assert "the collision at 1,1 is rounded to a grid of 4 pixels" in warnings
    grids = [
        numpy.reshape(layer["intGridCsv"], (72, 104)) for layer in layers_of(project, "IntGrid")
    ]
    pixels = made_maps.preview_pixels(path, 26, 18).reshape(72, 4, 104, 4)
    for value in project["defs"]["layers"][0]["intGridValues"]:
        bit = {"solid": 2, "one_way": 4, "ladder": 8, "hazard": 16, "exit": 32}[value["identifier"]]
        found = numpy.any([grid == value["value"] for grid in grids], 0)
        assert (found == (pixels & bit).any((1, 3))).all()
    level = fields(project["levels"][0])
    assert level["physics_jump_velocity"] ** 2 / 2 / level["physics_gravity"] == pytest.approx(
        52, abs=0.5
    )


def test_foothold_plays_it_as_it_plays_the_map(tmp_path):
    cells = {(x, 7): made_maps.WALL for x in range(9)} | {(4, 5): made_maps.LEDGE}
    hero = '<object id="1" name="hero" x="16" y="96" width="16" height="16"/>'
    spawn = f"<objectgroup>{hero}</objectgroup>"
    path = made_maps.write_map(
        tmp_path, 9, 8, made_maps.layer("Ground", made_maps.grid(9, 8, cells)) + spawn
    )
    export(path)
    (tmp_path / "keys").write_text("5 -\n24 right+jump\n30 jump\n")
    for level, trace in (path, "map.csv"), (tmp_path / "map.ldtk", "ldtk.csv"):
        cli("play", level, "--inputs", tmp_path / "keys", "--trace", tmp_path / trace)
    assert (tmp_path / "ldtk.csv").read_text() == (tmp_path / "map.csv").read_text()
    assert (tmp_path / "ldtk.csv").read_text().endswith(",64,\n")


@engines.needs_browser
def test_excalibur_loads_it_and_a_body_lands(tmp_path):
    project, _ = export(made_maps.showcase(tmp_path))
    export(made_maps.awkward(tmp_path / "awkward"))
    scripts = [
        engines.PACKAGES / "excalibur/build/dist/excalibur.min.js",
        engines.PACKAGES / "@excaliburjs/plugin-ldtk/build/umd/excalibur-ldtk.min.js",
        engines.HERE / "probe-ldtk.js",
    ]
    request = {"urls": ["map.ldtk", "awkward/map.ldtk"], "drops": [(60, 262), (392, 198)]}
    (answer,) = engines.in_browser(tmp_path, [{"scripts": scripts, **request}])
    assert answer["drops"] == pytest.approx([268, 204], abs=1)
    assert sorted(answer["tiles"]) == sorted(
        len(it["gridTiles"]) for it in layers_of(project, "Tiles")
    )
    things, (awkward,) = answer["entities"]
    assert [thing["px"] for thing in things if thing["__identifier"] == "spawn"] == [[16, 256]]
    values = fields(awkward)
    assert values["note"] == values["name"] == values["class"] == AWKWARD
    assert (values["hp"], values["ratio"], values["on"]) == (-7, 2, True)
