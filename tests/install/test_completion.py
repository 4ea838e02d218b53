"""Each shell's completion, and the manual page, keep in step with foothold-cli."""

import gzip
import os
import re

import pytest
from programs import SOURCE, needs, run

BASH = r"""source "$0"
read -ra COMP_WORDS <<<"${1//=/ = }"
[[ $1 == *' ' ]] && COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_foothold_cli foothold-cli "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\n' "${COMPREPLY[@]}"
"""

# Zsh completes only at a terminal. Tab is made to put every match in the line, which is printed.
ZSH = r"""zmodload zsh/zpty
zpty shell zsh -fi
zpty -w shell "fpath=(${(q)0:h} \$fpath); autoload compinit; compinit -uD; bindkey -e"
zpty -w shell 'every() { _main_complete; compstate[insert]=all }; zle -C every complete-word every'
zpty -w shell "bindkey '^I' every"
zpty -w shell "$1"$'\t\C-aprint -rl -- >matches '
zpty -w shell exit
zpty -r shell >/dev/null
tail -n +${#${(s: :)${:-$1.}}} matches; rm matches
"""

FISH = 'source "$argv[1]"; complete --do-complete "$argv[2]" | cut -f 1'

SHELLS = {
    "bash": (["-c", BASH], "bash-completion/completions/foothold-cli"),
    "zsh": (["-fc", ZSH], "zsh/*/_foothold-cli"),
    "fish": (["--no-config", "-c", FISH], "fish/vendor_completions.d/foothold-cli.fish"),
}


@pytest.fixture(params=[pytest.param(shell, marks=needs(shell)) for shell in SHELLS])
def complete(request, prefix, tmp_path):
    arguments, pattern = SHELLS[request.param]
    (script,) = (prefix / "share").glob(pattern)
    env = {"PATH": f"{prefix}/bin:{os.environ['PATH']}", "HOME": str(tmp_path), "TERM": "vt100"}

    def matches(line):
        result = run(request.param, *arguments, script, line, env=env, cwd=tmp_path)
        assert result.stderr == ""
        return {word.split("=")[-1] for word in result.stdout.split()}

    return matches


@pytest.fixture(scope="module")
def options(prefix):
    """Of each command."""
    program = prefix / "bin/foothold-cli"
    commands = re.findall(r"^  (\w+) ", run(program, "--help").stdout, re.MULTILINE)
    assert {"export", "check"} < set(commands)
    helps = {name: run(program, name, "--help").stdout for name in commands}
    return {name: set(re.findall(r"^  (--[\w-]+)", helps[name], re.MULTILINE)) for name in helps}


@pytest.fixture
def formats():
    table = (SOURCE / "src/export/fh-export-table.h").read_text()
    return set(re.findall(r"^EXPORTER\((\w+)", table, re.MULTILINE))


def test_commands_and_options_are_completed(complete, options):
    assert complete("foothold-cli ") == set(options)
    for command in ("export", "check"):
        assert complete(f"foothold-cli {command} --") == options[command] > {"--level"}


def test_formats_are_completed(complete, formats, prefix):
    assert complete("foothold-cli export --format ") == formats
    assert complete("foothold-cli export --format=godot") == {"godot3", "godot4"}
    listing = run(prefix / "bin/foothold-cli", "export", "--help").stdout
    layer_formats = re.search(r"--layer-format=(\S+)", listing)[1].split("|")
    assert complete("foothold-cli export --layer-format ") == set(layer_formats)


def test_the_manual_page_has_every_command_option_and_format(prefix, options, formats):
    (path,) = prefix.glob("share/man/man1/foothold-cli.1*")
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt") as file:
        page = file.read().replace("\\-", "-")
    assert {word for word in formats.union(options, *options.values()) if word not in page} == set()
