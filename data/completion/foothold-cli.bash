# shellcheck shell=bash
# Commands and options are taken from the program's help, so that they cannot go out of date.
_foothold_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} option=$3 choices=
    # Bash makes three words of --option=value.
    [[ $word == = ]] && word=
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
    if ((COMP_CWORD == 1)); then
        choices=$("$1" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
    elif [[ $option == --format ]]; then
        choices="@formats@"
    elif [[ $option == --layer-format ]]; then
        choices="csv base64 gzip zlib zstd"
    elif [[ $word == -* ]]; then
        choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _foothold_cli foothold-cli
