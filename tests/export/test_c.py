"""C arrays, through gcc and sdcc, and played by a program that links the core."""

import random
import re
from pathlib import Path

import pytest

import made_maps
from made_maps import AWKWARD, WALL, layer, write_map
from programs import BUILD, CORPUS, SOURCE, cli, needs, needs_corpus, run

C89 = ["gcc", "-std=c89", "-pedantic", "-Wall", "-Wextra", "-Werror"]
KEYS = ["left", "right", "up", "down", "jump", "dash"]

pytestmark = needs("gcc")


def printed(path, statements):
    cli("export", path, path.parent / "level.c")
    main = f'#include "level.h"\n#include <stdio.h>\nint main(void) {{ {statements} return 0; }}\n'
    (path.parent / "main.c").write_text(main)
    run(*C89, "main.c", "level.c", "-o", "main", cwd=path.parent)
    return run(path.parent / "main").stdout


def test_cells_objects_and_frames_can_be_read(tmp_path):
    values = {
        "sizeof level_ground": 26 * 18,
        "level_ground[LEVEL_WIDTH + 16]": made_maps.SLOPE,
        "level_ground_flips[LEVEL_WIDTH + 16]": 8 | 2,
        "level_extra_walls[14 * LEVEL_WIDTH + 2]": made_maps.CRATE,
        "level_collision[13 * LEVEL_WIDTH + 24] == LEVEL_CELL_SOLID": 1,
        "level_collision[16 * LEVEL_WIDTH + 22] == LEVEL_CELL_HAZARD": 1,
        "level_objects[3].role == LEVEL_ROLE_SPAWN": 1,
        "level_objects[3].y + level_layers[level_objects[3].layer].offset_y": 256,
        "level_points[level_objects[6].first_point + 2].y": 20,
        "level_frames[1].milliseconds": 250,
        "LEVEL_GRAVITY + 0.5": 650,
    }
    statements = "".join(f'printf("%d ", (int)({value}));\n' for value in values)
    output = printed(made_maps.showcase(tmp_path), statements)
    assert dict(zip(values, map(int, output.split()))) == values


def test_awkward_text_stays_text(tmp_path):
    output = printed(
        made_maps.awkward(tmp_path),
        """int i;
        for (i = 0; i < LEVEL_MAP_PROPERTY_COUNT; i++)
            printf("%s=%s=%d|", level_properties[i].name, level_properties[i].text,
                   (int)level_properties[i].number);
        printf("%s|%s|%d", level_objects[0].name, level_layers[1].name,
               level_layer_collision[0]);""",
    )
    assert output == (
        f"{AWKWARD}=x=0|hp=-7=-7|long={AWKWARD * 20}=0|note={AWKWARD}=0|on=true=1|ratio=2.0=2|"
        f"{AWKWARD}|{AWKWARD}|0"
    )


@pytest.mark.parametrize("gid, kind", [(255, "uint8_t"), (256, "uint16_t"), (65536, "uint32_t")])
def test_arrays_have_the_narrowest_type(gid, kind, tmp_path):
    cli(
        "export",
        write_map(tmp_path, 1, 1, layer("Ground", [[gid]])),
        tmp_path / "2-b.h",
    )
    assert f"const {kind} level_2_b_ground[1] = {{\n    {gid}," in (tmp_path / "2-b.c").read_text()


def test_a_header_that_the_user_wrote_is_kept(tmp_path):
    (tmp_path / "game.h").write_text("int mine;\n")
    path = write_map(tmp_path, 1, 1, layer("Ground", [[WALL]]))
    assert "game.h: " in cli("export", path, tmp_path / "game.c", status=2).stderr
    assert (tmp_path / "game.h").read_text() == "int mine;\n"
    assert not (tmp_path / "game.c").exists()


@needs("sdcc")
@needs("sz80")
@pytest.mark.parametrize("make, row", [(made_maps.showcase, 17), (made_maps.awkward, 0)])
def test_a_game_boy_finds_the_floor(make, row, tmp_path):
    cli("export", make(tmp_path), tmp_path / "level.c")
    (tmp_path / "main.c").write_text(
        """#include "level.h"
        volatile uint8_t __at(0xC000) result;
        void main(void) {
            uint8_t y = 0;
            while (level_collision[y * LEVEL_WIDTH] != LEVEL_CELL_SOLID) y++;
            result = 100 + y;
            for (;;);
        }"""
    )
    for source in "main.c", "level.c":
        run("sdcc", "-msm83", "--Werror", "-c", source, cwd=tmp_path)
    run("sdcc", "-msm83", "--data-loc", "0xC100", "main.rel", "level.rel", cwd=tmp_path)
    steps = ["-e", "step 20000", "-e", "dump xram 0xc000 0xc000", "-e", "quit"]
    # The simulator reads memory that it never set, which Meson would fill with noise.
    options = {"cwd": tmp_path, "input": "", "env": {"MALLOC_PERTURB_": "0"}}
    output = run("sz80", "-t", "LR35902", *steps, "main.ihx", **options).stdout
    assert re.search(rf"^0xc000 .*\b{100 + row:x}\b", output, re.M), output


def overhanging(folder):
    """An infinite map, with a slanting floor that no tile is under."""
    body = f"""<objectgroup name="Things"><object id="1" type="spawn" x="-50" y="-90"/>
     <object id="2" x="-300" y="-40" width="700" height="9" rotation="4">
     {made_maps.properties(collision="solid")}</object></objectgroup>"""
    return write_map(folder, 4, 4, body, 'orientation="orthogonal" infinite="1"')


@pytest.mark.parametrize("name", ["platformer", "topdown", "grid", "showcase", "overhanging"])
def test_the_core_gives_the_same_trace_as_play(name, tmp_path):
    makers = {"showcase": made_maps.showcase, "overhanging": overhanging}
    path = makers[name](tmp_path) if name in makers else SOURCE / f"data/samples/{name}.tmx"
    settings = ["--set", "air_jumps=3", "--set", "dash_distance=2.5"]
    cli("export", path, tmp_path / "level.c", "--world", *settings)
    # With the sanitizers, as the build's core may have been compiled with them.
    flags = [
        "-std=c99",
        *C89[2:],
        "-fsanitize=address,undefined",
        "-I",
        SOURCE / "src/core",
    ]
    parts = [
        Path(__file__).with_name("play-exported.c"),
        BUILD / "src/core/libfoothold-core.a",
    ]
    run("gcc", *flags, "level.c", *parts, "-o", "game", cwd=tmp_path)

    dice = random.Random(name)
    stretches = [
        (dice.randint(1, 40), dice.choice([1, 2, 2, 4, 8, 17, 18, 18, 34])) for _ in range(300)
    ]
    held = {keys: "+".join(k for i, k in enumerate(KEYS) if keys >> i & 1) for _, keys in stretches}
    (tmp_path / "keys").write_text("".join(f"{ticks} {held[keys]}\n" for ticks, keys in stretches))
    cli(
        "play",
        path,
        "--inputs",
        tmp_path / "keys",
        "--trace",
        tmp_path / "trace.csv",
        *settings,
    )
    trace = run(
        tmp_path / "game", input="".join(chr(keys) * ticks for ticks, keys in stretches)
    ).stdout
    assert trace.splitlines() == (tmp_path / "trace.csv").read_text().splitlines()
    assert len({tuple(row.split(",")[1:3]) for row in trace.splitlines()}) > 100


@needs_corpus
def test_every_map_of_the_corpus_compiles(tmp_path):
    maps = sorted(CORPUS.rglob("*.tmx"))
    for number, folder in enumerate(sorted({path.parent for path in maps})):
        cli("export", *folder.glob("*.tmx"), f"{tmp_path}/{number}/", "--format", "c")
    sources = list(tmp_path.rglob("*.c"))
    assert len(sources) == len(maps)
    run(*C89, "-fsyntax-only", *sources)
