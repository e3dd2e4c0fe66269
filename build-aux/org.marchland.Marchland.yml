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

  - name: leptonica
    buildsystem: autotools
    config-opts:
      - --disable-programs
      - --disable-static
    cleanup:
      - /include
    sources:
      - type: git
        url: https://github.com/DanBloomberg/leptonica.git
        tag: 1.85.0

  - name: tesseract
    buildsystem: autotools
    config-opts:
      - --disable-graphics
      - --disable-openmp
      - --disable-static
      - --without-curl
    cleanup:
      - /bin
      - /include
    sources:
      - type: git
        url: https://github.com/tesseract-ocr/tesseract.git
        tag: 5.5.0

  - name: tessdata
    buildsystem: simple
    build-commands:
      - install -Dm644 -t /app/share/tessdata eng.traineddata
    sources:
      - type: git
        url: https://github.com/tesseract-ocr/tessdata_fast.git
        tag: 4.1.0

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
