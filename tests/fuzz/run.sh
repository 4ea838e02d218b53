#!/usr/bin/env bash
# Fuzzes readers under ASan and UBSan: run.sh SECONDS [FILE...], by default each file in turn.
# Needs clang and libclang-rt-dev. What it finds is left in build-fuzz/found.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
build=$here/../../build-fuzz
seconds=$1
shift
(($#)) || set -- map.tmx map.tmj map.ldtk map.xsb set.tsx thing.tx profile.xml inputs.txt sheet.png

# Tracing comparisons would take a third of the time; the dictionary has the numbers that matter.
[[ -f $build/build.ninja ]] || CC=${CC:-clang} meson setup "$build" "$here/../.." -Dbuildtype=debug \
    -Doptimization=1 -Db_lundef=false '-Db_sanitize=address,undefined' \
    '-Dc_args=-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls'
ninja -C "$build" tests/fuzz/fuzz-readers src/cli/foothold-cli

scratch=$(mktemp -d -p /dev/shm)
trap 'rm -rf "$scratch"' EXIT
export G_SLICE=always-malloc UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1
# As under a memory cap. Image decoders ask for what a header says, and cope with a refusal.
export ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=500
export LSAN_OPTIONS=suppressions=$here/../support/leaks.supp XDG_STATE_HOME=$scratch
/usr/bin/python3 "$here/make_seeds.py" "$build/src/cli/foothold-cli" "$build"
mkdir -p "$build/found"
status=0
for name in "$@"; do
    cp -r "$build/scene" "$scratch/$name"
    cd "$scratch/$name"
    FOOTHOLD_FUZZ=$name "$build/tests/fuzz/fuzz-readers" "$build/inputs/$name" \
        -dict="$build/dictionary" -max_len=4096 -entropic_scale_per_exec_time=1 \
        -max_total_time="$seconds" -artifact_prefix="$build/found/$name-" || status=1
done
exit $status
