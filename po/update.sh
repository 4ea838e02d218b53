#!/usr/bin/env bash
# Brings POTFILES, the template and the catalogues up to date with the sources.
# update.sh FOLDER writes them there instead.
set -euo pipefail
po=$(cd "$(dirname "$0")" && pwd)
out=$(cd "${1:-$po}" && pwd)
cd "$po/.."

{
    grep -rlE '\b(N?C?_|(g_d)?ngettext)\(|translatable="yes"|gettext-domain=' src ui \
        --include='*.[ch]' --include='*.ui' --include='*.gschema.xml'
    ls data/*.desktop.in data/*.xml.in
} | LC_ALL=C sort >"$out/POTFILES"

# Without line numbers, wrapping or a date, the files change only when the strings do.
layout=(--add-location=file --no-wrap)
xgettext "${layout[@]}" --files-from="$out/POTFILES" --from-code=UTF-8 --output=- \
    --package-name=foothold --add-comments=Translators \
    -k_ -kN_ -kC_:1c,2 -kNC_:1c,2 -kg_dngettext:2,3 \
    --flag=N_:1:pass-c-format --flag=g_dngettext:{2,3}:pass-c-format |
    sed -e '1,/^#$/d' -e '/^"POT-Creation-Date:/d' >"$out/foothold.pot"

grep -v '^#' "$po/LINGUAS" | while read -r language; do
    msgmerge "${layout[@]}" --quiet --previous "$po/$language.po" "$out/foothold.pot" |
        msgattrib "${layout[@]}" --no-obsolete --output-file="$out/$language.po.new"
    mv "$out/$language.po.new" "$out/$language.po"
    echo -n "$language: "
    msgfmt --check --statistics --output-file=/dev/null "$out/$language.po" 2>&1
done
