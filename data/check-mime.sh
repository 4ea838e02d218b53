#!/bin/sh
# Builds a MIME database from the given file alone, and fails unless each of our suffixes is in it.
set -eu
command -v update-mime-database >/dev/null || exit 77
database=$(mktemp -d)
trap 'rm -r "$database"' EXIT
mkdir -p "$database/mime/packages"
cp "$1" "$database/mime/packages"
XDG_DATA_HOME=$database update-mime-database "$database/mime"
for suffix in tmx tmj ldtk xsb; do
    grep ":\*\.$suffix\$" "$database/mime/globs2"
done
