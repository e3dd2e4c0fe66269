# Untested: see docs/installing.md.
id: org.marchland.Marchland
runtime: org.gnome.Platform
runtime-version: '50'
sdk: org.gnome.Sdk
command: marchland

finish-args:
  - --device=dri
  - --share=ipc
  - --socket=fallback-x11
  - --socket=wayland
  # A map's pictures and notes lie beside it, and the file portal would grant only the map.
  - --filesystem=home

cleanup:
  - /share/man

modules:
  - name: md4c
    buildsystem: cmake-ninja
    config-opts:
      - -DCMAKE_INSTALL_LIBDIR=lib
    cleanup:
      - /bin
      - /include
    sources:
      - type: git
        url: https://github.com/mity/md4c.git
        tag: release-0.5.2

  - name: marchland
    buildsystem: meson
    config-opts:
      - -Dtests=false
    sources:
      - type: dir
        path: ..
        skip:
          - .git
          - _build
          - _build-current
          - _build-deb
          - _build-flatpak
