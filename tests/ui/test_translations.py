"""The window in each language, on a screen of 1280 by 720."""
import shutil

import pytest
from gi.repository import GLib

from support.locales import compile_locale
from support.paths import ROOT
from support.plugins import pack_skerry


def assert_fits(editor):
    _, _, width, height = editor.screen_box(editor.top_window())
    assert width <= 1280 and height <= 720


def visit(editor, action, names):
    for name in names.split():
        editor.activate(action, GLib.Variant("s", name))
        assert_fits(editor)


@pytest.mark.parametrize("name, word", [("de_DE", "Gebiete"), ("es_ES", "Territorios")])
def test_every_page_fits(launch, tmp_path, name, word):
    variables = compile_locale(tmp_path, name)
    sample = shutil.copytree(ROOT / "data/samples", tmp_path / "año 1") / "Saltmarch.xml"
    editor = launch(sample, environment=variables)
    editor.shows(word)
    assert editor.screen_box(editor.find(": ", "image", partial=True))[2] > 640, "the canvas"
    editor.key("period")
    visit(editor, "side-page", "territories continents starts goals income picture")
    visit(editor, "page", "drop xml")
    editor.kill()

    editor = launch(pack_skerry(tmp_path), environment=variables)
    editor.key("period")
    visit(editor, "side-page", "provinces powers variants borders")
    visit(editor, "page", "drop xml")
