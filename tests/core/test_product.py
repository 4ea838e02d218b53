"""The core as a game gets it: built by other compilers, and installed without the editor."""

import re
import shutil
import subprocess

import pytest
from programs import BUILD, SOURCE, needs, run

CORE = SOURCE / "src/core"
TESTS = SOURCE / "tests/core"
STRICT = ["-std=c17", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def compiler_command(compiler):
    return ["ccache", compiler] if shutil.which("ccache") else [compiler]


def skip_unless_it_links(compiler, flags, folder):
    (folder / "empty.c").write_text("#include <stdio.h>\nint main(void) { return 0; }\n")
    command = [compiler, *flags, "empty.c", "-o", "empty"]
    if not shutil.which(compiler) or subprocess.run(command, cwd=folder).returncode:
        pytest.skip(f"{compiler} cannot build with {' '.join(flags)}")


@pytest.mark.parametrize("build", ["gcc -O0", "gcc -O2", "clang -O0", "clang -O2", "gcc -O2 -m32"])
def test_recorded_run_has_the_same_hash_in_every_build(build, tmp_path):
    compiler, *flags = build.split()
    skip_unless_it_links(compiler, flags, tmp_path)
    sources = [*CORE.glob("internal/*.c")]
    sources += [TESTS / name for name in ("game.c", "random-game.c", "recorded-run.c")]
    for source in sources:
        run(*compiler_command(compiler), *STRICT, *flags, "-I", CORE, "-c", source, cwd=tmp_path)
    run(compiler, *flags, *tmp_path.glob("*.o"), "-o", tmp_path / "run")

    expected = run(BUILD / "tests/core/recorded-run").stdout
    assert run(tmp_path / "run").stdout == expected
    assert int(expected.split()[-1], 16).bit_count() >= 12, "the run must meet most events"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment in which pkg-config and the loader find a fresh install of the core."""
    root = tmp_path_factory.mktemp("install")
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--tags", "core", "--destdir", root)
    (pc_file,) = root.rglob("foothold-core.pc")
    return root, {
        "PKG_CONFIG_LIBDIR": str(pc_file.parent),
        "PKG_CONFIG_SYSROOT_DIR": str(root),
        "LD_LIBRARY_PATH": str(pc_file.parent.parent),
    }


def symbols(*arguments):
    lines = run("nm", *arguments).stdout.splitlines()
    return {(words[-2], words[-1]) for words in map(str.split, lines) if len(words) >= 2}


def sanitizer_flags():
    """A library that was built with sanitizers can only be linked with them."""
    used = symbols("-u", BUILD / "src/core/libfoothold-core.a")
    return ["-fsanitize=address,undefined"] if any("san_" in name for _, name in used) else []


def test_install_has_the_core_and_nothing_else(installed):
    root, _ = installed
    names = {re.sub(r"(\.\d+)+$", "", path.name) for path in root.rglob("*") if path.is_file()}
    assert names == {
        "foothold-core.h",
        "foothold-core.pc",
        "libfoothold-core.a",
        "libfoothold-core.so",
    }


@needs("pkg-config")
@pytest.mark.parametrize("linking", ["shared", "static"])
def test_example_builds_against_the_install_and_wins(installed, linking, tmp_path):
    _, env = installed
    shutil.copy(SOURCE / "docs/examples/game.c", tmp_path)
    flags = run("pkg-config", "--cflags", "--libs", "foothold-core", env=env).stdout.split()
    if linking == "static":
        flags = ["-Wl,-Bstatic", *flags, "-Wl,-Bdynamic"]
    run("gcc", *STRICT, *sanitizer_flags(), "game.c", *flags, "-o", "game", cwd=tmp_path)

    moves = "rrrRrrRrrrrrrr"
    output = run(tmp_path / "game", input=moves, env=env if linking == "shared" else None).stdout
    assert "pickup" in output and output.endswith("You reached the exit.\n")


def test_shared_library_exports_exactly_the_header(installed):
    (library,) = installed[0].rglob("libfoothold-core.so")
    declared = set(re.findall(r"FH_API [^(#]*?(fh_\w+)\(", (CORE / "foothold-core.h").read_text()))
    exported = {name for kind, name in symbols("-D", "--defined-only", library) if kind == "T"}
    assert exported == declared


def test_core_has_no_heap_floats_or_variables_of_its_own(tmp_path):
    """Without floating-point registers, any use of a float fails to compile or needs a helper."""
    flags = ["-O0", "-fno-pic", "-fno-stack-protector", "-mgeneral-regs-only"]
    skip_unless_it_links("gcc", ["-mgeneral-regs-only"], tmp_path)
    for source in CORE.glob("internal/*.c"):
        run(*compiler_command("gcc"), *flags, "-I", CORE, "-c", source, cwd=tmp_path)

    found = symbols(*tmp_path.glob("fh-*.o"))
    needed = {name for kind, name in found if kind == "U" and not name.startswith("fh_")}
    assert needed <= {"memcpy", "memset", "strcmp"}
    assert not [name for kind, name in found if kind in "bBdDC"]


@needs("g++")
def test_header_compiles_as_cpp():
    run(
        "g++",
        "-Wall",
        "-Wpedantic",
        "-Werror",
        "-fsyntax-only",
        "-xc++",
        "-",
        "-I",
        CORE,
        input='#include "foothold-core.h"\n',
    )
