"""What a desktop does with the program: it moves its folder, and drops files on its window."""
import os
import shutil
import subprocess
import sys

from PIL import Image

from support.installing import install
from support.locales import compile_locale
from support.paths import ROOT
from support.tools import run


def test_a_moved_prefix_keeps_its_translations_and_settings(launch, every_rule, tmp_path):
    prefix = install(tmp_path / "staged").rename(tmp_path / "Männer & Karten")
    # A staged installation leaves this to whoever packs it.
    run("glib-compile-schemas", prefix / "share/glib-2.0/schemas")
    (tmp_path / "link").symlink_to(prefix / "bin/marchland")
    german = compile_locale(tmp_path, "de_DE")
    assert "Gebiete" in run(prefix / "bin/marchland-cli", "info", every_rule, **german)

    editor = launch(every_rule, program=tmp_path / "link", environment=german)
    editor.shows("Gebiete")
    settings = tmp_path / "home/.config/glib-2.0/settings/keyfile"
    editor.wait(lambda: settings.exists() and every_rule.name in settings.read_text(),
                "the map among the recent ones")
    with open(f"/proc/{editor.process.pid}/maps", encoding="utf-8") as mapped:
        assert f"{prefix}/share/glib-2.0/schemas/gschemas.compiled" in mapped.read()


def drop(editor, monkeypatch, *files):
    """Drags files from another program to the middle of the window."""
    from support.editor import xdotool

    left, top, width, height = editor.screen_box(editor.top_window())
    x, y = left + width // 2, top + height // 2
    source = subprocess.Popen([sys.executable, ROOT / "tests/support/drag_source.py", *files],
                              env=dict(os.environ, GSK_RENDERER="cairo", GDK_DEBUG="gl-disable",
                                       GTK_A11Y="none", GIO_USE_VFS="local", G_DEBUG=""))
    try:
        editor.wait(lambda: editor.title() == "Files", "the file manager")
        with monkeypatch.context() as patch:
            patch.setenv("MARCHLAND_DESKTOP_PIDS", str(source.pid), prepend=" ")
            xdotool("getactivewindow", "windowmove", 0, 0)
            editor.rest()
            editor.drag((20, 20), (40, 40), (50, 50), (x - 20, y), (x - 10, y), release=False)
            editor.rest()
            editor.release()
            editor.settle(with_workers=True)
    finally:
        source.kill()
        source.wait()


def test_a_map_and_then_its_picture_are_dropped_on_the_window(launch, every_rule, tmp_path,
                                                              monkeypatch):
    Image.new("RGB", (840, 800), (200, 30, 160)).save(tmp_path / "draft.png")
    editor = launch()
    drop(editor, monkeypatch, shutil.copy(every_rule, tmp_path / "Île #1.xml"))
    editor.wait(lambda: editor.title() == "Île #1", "the map")

    drop(editor, monkeypatch, tmp_path / "draft.png")
    editor.wait(lambda: editor.title() == "• Île #1", "the edit")
    editor.wait(lambda: (200, 30, 160) in editor.screenshot().convert("RGB").getdata(),
                "the picture")
