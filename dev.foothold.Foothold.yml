# flatpak-builder --user --install build-flatpak dev.foothold.Foothold.yml
id: dev.foothold.Foothold
runtime: org.gnome.Platform
runtime-version: '50'
sdk: org.gnome.Sdk
command: foothold

finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri
  # Gamepads.
  - --device=input
  # A map refers to tilesets and images by relative paths, and the file portal grants only the map.
  - --filesystem=host

cleanup:
  - /include
  - /lib/cmake
  - /lib/pkgconfig
  - /share/man
  - '*.a'

modules:
  - name: json-c
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DBUILD_APPS=OFF
      - -DBUILD_STATIC_LIBS=OFF
      - -DBUILD_TESTING=OFF
      - -DDISABLE_WERROR=ON
    sources:
      - type: git
        url: https://github.com/json-c/json-c.git
        tag: json-c-0.18-20240915
        commit: 41a55cfcedb54d9c1874f2f0eb07b504091d7e37

  - name: libdeflate
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DLIBDEFLATE_BUILD_GZIP=OFF
      - -DLIBDEFLATE_BUILD_STATIC_LIB=OFF
    sources:
      - type: git
        url: https://github.com/ebiggers/libdeflate.git
        tag: v1.25
        commit: c8c56a20f8f621e6a966b716b31f1dedab6a41e3

  - name: foothold
    buildsystem: meson
    config-opts:
      - --libdir=lib
      - -Dtests=false
    sources:
      - type: dir
        path: .
        skip: [.git, build, build-checked, build-ci, build-conda, build-package]
