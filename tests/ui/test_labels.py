"""No label is broken inside a word, cut short or crowded, in any language, at 1280 by 720.

tests/support/labels measures them inside the program. DejaVu Sans is the widest of the usual fonts;
MARCHLAND_FONT chooses another.
"""
import shutil

import pytest

from support.label_survey import Survey, launch_for_labels
from support.paths import CASES, ROOT
from support.plugins import pack_skerry

RULE_FORMS = ["all", "any", "every", "tiers", "pairs", "partners", "adjoining"]


@pytest.mark.parametrize("language, word", [(None, "Territories"), ("de_DE", "Gebiete"),
                                            ("es_ES", "Territorios")])
def test_every_label_is_whole(launch, tmp_path, language, word):
    editor = launch_for_labels(launch, tmp_path, language)
    survey = Survey(editor, tmp_path)

    survey.measure()
    survey.dialog("new")
    survey.dialog("generate", "terrain")
    survey.dialog("generate", "hex")
    survey.dialog("preferences", own=False)
    survey.dialog("help", own=False)

    sample = shutil.copytree(ROOT / "data/samples", tmp_path / "año 1") / "Saltmarch.xml"
    survey.open(sample, is_first=True)
    canvas = editor.find(": ", "image", partial=True)
    assert editor.screen_box(canvas)[2] > 640
    conditional_border = editor.canvas((840, 640), name=canvas.get_name())(311, 342)
    editor.click(conditional_border)
    survey.tour()
    survey.after("alt+5", "Return", "shift+Return")
    editor.key("alt+1")
    for action in ("fair-starts", "export-game", "reopen-with-encoding"):
        survey.dialog(action)
    survey.after("v", "ctrl+a")
    survey.after("Menu")
    editor.key("Escape")
    survey.after("Escape", "c", "ctrl+m")
    survey.after("v", "3")
    survey.after("2", "ctrl+m", "ctrl+b")
    for action in ("shift-and-scale", "read-picture", "paint-terrain"):
        survey.activate(action)
        survey.measure()
    for form in RULE_FORMS:
        survey.activate("new-rule", form)
        survey.measure()
    survey.activate("new-set")
    survey.measure()
    editor.copy("Ash\nBeech\nHolm")
    survey.activate("paste-names")
    survey.measure()

    survey.open(pack_skerry(tmp_path))
    survey.tour()
    board = tmp_path / "Field.xml"
    board.write_text('<battlemap terrain="Field" tower="False"/>')
    survey.open(board)
    survey.tour()
    survey.open(CASES / "hand-typed.xml")
    survey.after("ctrl+m")
    survey.open(CASES / "not-well-formed.xml")
    survey.measure()

    assert word in {line[2] for line in survey.lines}
    survey.check()
