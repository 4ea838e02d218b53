#!/usr/bin/env bash
# run.sh SCRIPT [ARGUMENT...]: runs a script of this folder on the editor in $FOOTHOLD_BUILD, or else on
# the one in build/, which `./dev bench --list` makes.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
export FOOTHOLD_SOURCE=${here%/tests/window}
export FOOTHOLD_BUILD=${FOOTHOLD_BUILD:-$FOOTHOLD_SOURCE/build}
export PYTHONPATH=$FOOTHOLD_SOURCE/tests/support
ninja -C "$FOOTHOLD_BUILD" --quiet
exec /usr/bin/python3 -B "$here/$1" "${@:2}"
