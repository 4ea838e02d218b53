"""`info` and `play`, through the command line."""

import csv
import json

import pytest
from programs import CORPUS, cli, needs_corpus

LEVEL = """<map orientation="orthogonal" width="10" height="4" tilewidth="16" tileheight="16">
 <properties>
  <property name="foothold.run_speed" type="float" value="7.5"/>
  <property name="foothold.accel_time" type="float" value="0"/>
 </properties>
 <objectgroup name="Say &quot;hi&quot;">
  <object id="1" name="wall" x="0" y="48" width="160" height="16"/>
  <object id="2" name="player" x="16" y="32" width="16" height="16"/>
  <object id="3" type="exit" x="40" y="32" width="16" height="16"/>
 </objectgroup>
</map>
"""

HAT = "agbrs-agb/examples/the-hat-chooses-the-wizard/map"
PIRATES = "clear-code-projects-Super-Pirate-World/data/levels"
DUNGEON = "agbrs-agb/examples/the-dungeon-puzzlers-lament/maps/levels"
KNIGHT = "mapeditor-tiled/examples/sticker-knight/map"
LDTK = "deepnight-ldtk/app/extraFiles/samples/Typical_2D_platformer_example.ldtk"

PLATFORMERS = (
    [f"{HAT}/1-{n}.tmx" for n in range(1, 9)]
    + [f"{HAT}/2-{n}.tmx" for n in range(1, 5)]
    + [f"{PIRATES}/{n}.tmx" for n in (*range(7), "omni")]
    + [f"{KNIGHT}/sandbox.tmx", f"{KNIGHT}/sandbox2.tmx", LDTK]
)
DUNGEONS = [f"{DUNGEON}/level{n}.tmx" for n in ("1", "4", "_switch", "_spikes2")]


@pytest.fixture
def level(tmp_path):
    path = tmp_path / "level.tmx"
    path.write_text(LEVEL)
    return path


def play(folder, path, keys, *options, status=0):
    inputs = folder / "run.inputs"
    inputs.write_text(keys)
    trace = folder / "trace.csv"
    return cli("play", path, "--inputs", inputs, "--trace", trace, *options, status=status)


def traced(folder, path, keys, *options):
    play(folder, path, keys, *options)
    with open(folder / "trace.csv") as trace:
        return [(int(row["x"]), int(row["y"]), row["event"]) for row in csv.DictReader(trace)]


def test_the_trace_ends_with_the_level(tmp_path, level):
    result = play(tmp_path, level, "1 -\n60 right\n")
    assert result.stdout == "reached the exit after 6 ticks, at 25,32; 0 deaths\n"
    assert (tmp_path / "trace.csv").read_text() == (
        "tick,x,y,event\n0,16,32,\n1,16,32,\n2,18,32,\n3,20,32,\n4,22,32,\n5,24,32,\n6,25,32,exit\n"
    )


def test_start_and_set_override_the_map(tmp_path, level):
    rows = traced(tmp_path, level, "start 100 32\n2 left\n", "--set", "run_speed=15")
    assert [x for x, _, _ in rows] == [100, 96, 92]


@pytest.mark.parametrize(
    "keys, options, message",
    [
        ("1 -\n2 fly\n", [], "run.inputs:2: there is no key"),
        ("1 -\n", ["--set", "jump_time=-1"], "jump_time cannot be"),
        ("1 -\n", ["--set", "gravity=1"], "there is no setting"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, level, keys, options, message):
    assert message in play(tmp_path, level, keys, *options, status=2).stderr
    assert not (tmp_path / "trace.csv").exists()


def test_a_trace_never_replaces_its_sources(tmp_path, level):
    inputs = tmp_path / "run.inputs"
    inputs.write_text("1 -\n")
    for target in (level, inputs):
        cli("play", level, "--inputs", inputs, "--trace", target, status=2)
    assert (level.read_text(), inputs.read_text()) == (LEVEL, "1 -\n")


def test_info(level):
    info = json.loads(cli("info", level, "--json", "--set", "air_jumps=2").stdout)
    assert (info["width"], info["height"], info["objects"]) == (10, 4, 3)
    assert info["layers"][0]["name"] == 'Say "hi"'
    assert [info["settings"][key] for key in ("run_speed", "air_jumps", "body_width")] == [
        7.5,
        2,
        16,
    ]
    assert [(entry["role"], entry["name"]) for entry in info["inferred"]] == [
        ("solid", "wall"),
        ("spawn", "player"),
    ]
    assert (info["spawn"]["id"], info["spawn"]["x"], info["spawn"]["y"]) == (2, 16, 32)
    text = cli("info", level).stdout
    assert "run_speed = 7.5 (map)" in text and "Spawn: 16,32, from object 2" in text
    assert "run_speed cannot be" in cli("info", level, "--set", "run_speed=x", status=2).stderr


@needs_corpus
@pytest.mark.parametrize("name", PLATFORMERS + DUNGEONS)
def test_the_character_stands_and_runs_with_no_set_up(tmp_path, name):
    info = json.loads(cli("info", CORPUS / name, "--json").stdout)
    assert "id" in info["spawn"]
    rows = traced(tmp_path, CORPUS / name, "90 -\n5 right\n5 -\n10 left\n10 -\n1 jump\n")
    assert not any("die" in event for _, _, event in rows)
    assert len(set(rows[70:91])) == 1
    x, y, _ = rows[90]
    on_the_ground = [place[0] for place in rows[90:121] if place[1] == y]
    assert max(on_the_ground) - min(on_the_ground) >= info["tile_width"] // 2
    assert "jump" in rows[-1][2]


@needs_corpus
def test_the_dungeon_is_walked_on_a_grid_up_to_its_walls(tmp_path):
    path = CORPUS / DUNGEON / "level_switch.tmx"
    rows = traced(tmp_path, path, "240 left\n", "--set", "movement=grid")
    assert rows[0][:2] == (64, 48) and rows[24][:2] == (48, 48)
    assert rows[-1] == rows[-48] and rows[-1][0] > 0
