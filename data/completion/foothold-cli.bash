# shellcheck shell=bash
# Commands and options are taken from the program's help, so that they cannot go out of date.
_foothold_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} choices=
    if ((COMP_CWORD == 1)); then
        choices=$("$1" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
    elif [[ $3 == --format ]]; then
        choices="tmx tmj phaser godot4 godot3 lua ldtk csv c gamemaker defold png"
    elif [[ $3 == --layer-format ]]; then
        choices="csv base64 gzip zlib zstd"
    elif [[ $word == -* ]]; then
        choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _foothold_cli foothold-cli
