# Commands and options are taken from the program's help, so that they cannot go out of date.
function __foothold_cli_choices
    set --local words (commandline --tokenize --current-process --cut-at-cursor)
    command --query $words[1]; or return
    if test (count $words) = 1
        $words[1] --help | string replace --filter --regex '^  ([a-z]+) .*' '$1'
    else if string match --quiet -- '-*' (commandline --current-token)
        $words[1] $words[2] --help 2>/dev/null |
            string replace --filter --regex '^  (--[a-z-]+)\S* *' '$1\t'
    end
end

complete -c foothold-cli -n __fish_use_subcommand --no-files
complete -c foothold-cli -a '(__foothold_cli_choices)'
complete -c foothold-cli -n '__fish_seen_subcommand_from export' -l format --exclusive \
    -a '@formats@'
complete -c foothold-cli -n '__fish_seen_subcommand_from export' -l layer-format --exclusive \
    -a 'csv base64 gzip zlib zstd'
