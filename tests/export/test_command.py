"""foothold-cli export: choosing a format, many maps, images and losses."""

import shutil

import pytest
from PIL import Image

import made_maps
from made_maps import WALL, layer, write_map
from programs import cli
from tscn import Scene


@pytest.fixture
def path(tmp_path):
    return write_map(tmp_path, 2, 1, layer("Ground", [[WALL, 0]]))


def test_a_copy_beside_the_map_has_its_bytes(path):
    assert cli("export", path, path.with_name("copy.TMX")).stderr == ""
    assert path.with_name("copy.TMX").read_bytes() == path.read_bytes()


def test_a_picture_is_what_render_draws(path):
    cli("export", path, path.with_name("a.png"))
    cli("render", path, path.with_name("b.png"))
    assert (
        Image.open(path.with_name("a.png")).tobytes()
        == Image.open(path.with_name("b.png")).tobytes()
    )


def test_what_json_and_xml_cannot_hold_of_each_other_is_named(path):
    path.write_text(path.read_text().replace("<layer", "<!-- mind the gap --><layer"))
    line = path.read_text().partition("<!--")[0].count("\n") + 1
    copy = path.with_name("copy.json")
    assert cli("export", path, copy).stderr.startswith(f"{path}:{line}: ")
    copy.write_text(copy.read_text().replace("{", '{"homemade": 1,', 1))
    assert "homemade" in cli("export", copy, path.with_name("back.tmx")).stderr


@pytest.mark.parametrize(
    "arguments, words",
    [
        (["out.what"], "add --format with one of tmx, tmj"),
        (["out/"], "add --format"),
        (["out.tmx", "--format", "what"], "“what” is no format"),
        (["out.tmx", "--layer-format", "what"], "“what” is no layer format"),
        (["out.tscn", "--world"], "godot4 does not take --world"),
        (["out.tscn", "--set", "jump_hight=2"], "jump_hight"),
        (["out/level.tscn"], "out/level.tscn: cannot be written"),
        (["map.tmx", "out.tscn"], "must be a folder"),
        (["art/../map.tmx", "out", "--format", "c"], "would both become"),
    ],
)
def test_a_mistake_writes_nothing(path, arguments, words):
    assert words in cli("export", "map.tmx", *arguments, status=2, cwd=path.parent).stderr
    assert not list(path.parent.glob("out*"))


def test_one_bad_map_does_not_stop_the_rest(path):
    out = path.parent / "new/folder"
    result = cli("export", path.with_name("gone.tmx"), path, out, "--format", "csv", status=2)
    assert "gone.tmx" in result.stderr and (out / "map.csv").read_text() == "0,-1\n"


def test_one_maps_export_does_not_replace_anothers_image(path):
    other = path.with_name("sheet.tmx")
    other.write_text(
        '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>'
    )
    before = (path.parent / "art/sheet.png").read_bytes()
    cli("export", other, path, path.parent / "art", "--format", "png", status=2)
    assert (path.parent / "art/sheet.png").read_bytes() == before


def test_an_export_works_when_it_is_moved_and_follows_its_art(tmp_path):
    path = made_maps.showcase(tmp_path / "maps")
    for seed in 4, 5:
        made_maps.noise(path.parent / "art/sheet.png", 72, 36, seed)
        cli("export", path, f"{tmp_path}/out/", "--format", "godot4")
    expected = made_maps.rendered(path)
    shutil.rmtree(path.parent)
    scene = Scene((tmp_path / "out").rename(tmp_path / "moved") / "map.tscn")
    assert (scene.draw(*expected.shape[1::-1], origin=(0, 3)) == expected).all()


def test_class_defaults_and_file_properties_come_along(tmp_path):
    (tmp_path / "game.tiled-project").write_text(
        """{"propertyTypes": [{"id": 1, "name": "bat", "type": "class", "members": [
         {"name": "hp", "type": "int", "value": 3}, {"name": "wings", "type": "int", "value": 2},
         {"name": "cry", "type": "file", "value": "sounds/bat.ogg"}]}]}"""
    )
    bat = f'<object id="1" type="bat" x="0" y="0">{made_maps.properties(hp=9)}</object>'
    path = write_map(tmp_path / "maps", 1, 1, f'<objectgroup name="Things">{bat}</objectgroup>')
    cli("export", path, f"{tmp_path}/out/", "--format", "godot4")
    node = Scene(tmp_path / "out/map.tscn").nodes["Things/bat"]
    assert [node[f"metadata/{key}"] for key in ("hp", "wings", "cry")] == [
        9,
        2,
        "../sounds/bat.ogg",
    ]


def test_many_losses_of_a_kind_are_counted(tmp_path):
    things = "".join(f'<object id="{i}" x="0.5" y="0"/>\n' for i in range(1, 13))
    path = write_map(tmp_path, 1, 1, f'<objectgroup name="Things">{things}</objectgroup>')
    lines = cli("export", path, tmp_path / "level.c").stderr.splitlines()
    first = path.read_text().partition('<object id="1" x="0.5"')[0].count("\n") + 1
    assert lines[0] == f"{path}:{first}: object 1 is rounded to whole pixels and degrees"
    assert len(lines) == 5 and lines[-1].endswith("(and 7 more like it)")


def test_the_bodys_sprite_is_a_source(tmp_path):
    sprite = made_maps.properties(**{"foothold.sprite": "hero.png"})
    path = write_map(tmp_path, 1, 1, sprite + layer("Ground", [[WALL]]))
    made_maps.noise(tmp_path / "hero.png", 16, 16, 6)
    before = (tmp_path / "hero.png").read_bytes()
    cli("export", path, tmp_path / "hero.png", status=2)
    assert (tmp_path / "hero.png").read_bytes() == before


def test_a_loss_of_an_imported_level_names_its_file(tmp_path):
    (tmp_path / "rooms.sok").write_text("#####\n#@$.#\n#####\n")
    losses = cli("export", tmp_path / "rooms.sok", tmp_path / "level.csv").stderr.splitlines()
    assert losses and all(line.startswith(f"{tmp_path}/rooms.sok: ") for line in losses)
