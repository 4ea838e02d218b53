#!/usr/bin/env bash
# run.sh SECONDS [FILE...]: fuzzes each reader in turn under ASan and UBSan, for that much processor
# time. Needs clang and libclang-rt-dev. FOOTHOLD_FUZZ_FOLDER, by default build-fuzz, keeps the
# inputs for the next run, and what is found.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
build=$here/../../build-fuzz
folder=$(realpath -m "${FOOTHOLD_FUZZ_FOLDER:-$build}")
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
mkdir -p "$folder/found"
/usr/bin/python3 "$here/make_seeds.py" "$build/src/cli/foothold-cli" "$folder"
status=0
for name in "$@"; do
    cp -r "$folder/scene" "$scratch/$name"
    cd "$scratch/$name"
    FOOTHOLD_FUZZ=$name prlimit --cpu="$seconds": "$build/tests/fuzz/fuzz-readers" \
        "$folder/inputs/$name" -dict="$folder/dictionary" -max_len=4096 -timeout=0 \
        -entropic_scale_per_exec_time=1 -print_final_stats=1 -verbosity=0 \
        -artifact_prefix="$folder/found/$name-" || status=1
done
exit $status
