#!/usr/bin/env bash
# Runs every thread under ThreadSanitizer: in the C tests, the CLI and the real window.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$root/build-threads

"$root/.ci/install-packages" build test threads
"$root/tests/threads/build-glib.sh" "$build-glib"
[[ -f $build/build.ninja ]] ||
    meson setup "$build" "$root" -Dbuildtype=debug -Doptimization=1 -Ddebug=false -Dc_args=-g1 \
        -Db_sanitize=thread -Db_lundef=false
ninja -C "$build"

export FOOTHOLD_BUILD=$build FOOTHOLD_SOURCE=$root FOOTHOLD_THREADS_GLIB=$build-glib/lib
export PYTHONPATH=$root/tests/support:$root/tests/window
exec /usr/bin/python3 -B -m pytest -p no:cacheprovider -v "$root/tests/threads" "$@"
