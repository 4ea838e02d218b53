#!/usr/bin/env bash
# build-glib.sh FOLDER: builds Debian's GLib with ThreadSanitizer, into FOLDER/lib.
#
# GLib makes its locks from atomics and futexes, which ThreadSanitizer sees only in code that was
# compiled for it. With this build it also sees our races inside GLib's tables and arrays.
set -euo pipefail
mkdir -p "$1"
cd "$1"
libraries=(glib gobject gio)

if [[ ! -d source ]]; then
    # A source list of its own leaves the system's as it is.
    mkdir -p lists/partial
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' 'Origin: Debian' | sort -u | sed 's/^/deb-src /' >sources.list
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    "${apt[@]}" update
    "${apt[@]}" source --download-only glib2.0
    dpkg-source --extract glib2.0_*.dsc source
fi

[[ -f build/build.ninja ]] ||
    meson setup build source --prefix /usr --wrap-mode nofallback -Dbuildtype=debug -Doptimization=1 \
        -Db_sanitize=thread -Db_lundef=false -Dtests=false -Dnls=disabled -Dglib_debug=disabled
mkdir -p lib
for name in "${libraries[@]}"; do
    ninja -C build "$name/$(readlink "build/$name/lib$name-2.0.so.0")"
    ln -sf "../build/$name/lib$name-2.0.so.0" lib/
done
