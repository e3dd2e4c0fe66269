"""No label is broken inside a word, cut short or crowded, in any language, at 1280 by 720.

tests/support/labels measures them inside the program. DejaVu Sans is the widest of the usual fonts;
MARCHLAND_FONT chooses another.
"""
import os
import re
import shutil

import pytest
from gi.repository import GLib

from support.locales import compile_locale
from support.paths import BUILD, CASES, ROOT
from support.plugins import pack_skerry

FONT = os.environ.get("MARCHLAND_FONT", "DejaVu Sans 11")
# The window's frame takes 5 pixels on each side under the tests' window manager.
SETTINGS = "[org/marchland/Marchland]\nwindow-size=(1290, 730)\n"
RULE_FORMS = ["all", "any", "every", "tiers", "pairs", "partners", "adjoining"]
SAMPLE_NAMES = re.compile("|".join(re.findall(
    "<name>(.*?)</name>", (ROOT / "data/samples/Saltmarch.xml").read_text(encoding="utf-8"))))


def is_meant_to_be_cut(owner, text):
    """A folder, the map's own names, or the preview on the bar that opens the problems."""
    return (text.startswith("/") or owner == "MlProblemsPanel"
            or not any(map(str.isalpha, SAMPLE_NAMES.sub("", text))))


class Survey:
    def __init__(self, editor, folder):
        self.editor = editor
        self.report = folder / "labels.tsv"
        self.lines = set()
        self.window = 1

    def take(self, action):
        self.editor.activate(action, GLib.Variant("s", str(self.report)), window=None)
        self.editor.wait(self.report.exists, "the report", timeout=600)
        self.lines |= {tuple(line.split("\t")) for line in self.report.read_text().split("\n")}
        self.report.unlink()

    def measure(self):
        self.take("measure-labels")

    def tour(self):
        self.take("tour-labels")

    def activate(self, action, parameter=None, own=True):
        self.editor.activate(action, parameter and GLib.Variant("s", parameter),
                             window=self.window if own else None)

    def after(self, *keys):
        self.editor.key(*keys)
        self.measure()

    def await_window(self, act):
        before = self.editor.title()
        act()
        self.editor.wait(lambda: self.editor.title() not in (before, ""), "another window")

    def dialog(self, action, parameter=None, own=True):
        self.await_window(lambda: self.activate(action, parameter, own))
        self.tour()
        self.await_window(lambda: self.editor.key("Escape"))

    def open(self, path, is_first=False):
        self.await_window(lambda: self.activate("open-uri", path.as_uri()))
        self.window += not is_first

    def list_faults(self):
        return sorted(line for line in self.lines if line[0] in ("broken", "crowded")
                      or line[0] == "cut" and not is_meant_to_be_cut(*line[1:]))

    def list_wide_parts(self):
        """What makes a window too large."""
        return sorted(line[1:] for line in self.lines if line[0] == "width" and int(line[2]) > 400)


@pytest.mark.parametrize("language, word", [(None, "Territories"), ("de_DE", "Gebiete"),
                                            ("es_ES", "Territorios")])
def test_every_label_is_whole(launch, tmp_path, language, word):
    settings = tmp_path / "home/.config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text(SETTINGS)
    variables = compile_locale(tmp_path, language) if language else {}
    variables["GIO_EXTRA_MODULES"] = str(BUILD / "tests/support/labels")
    editor = launch(environment=variables, font=FONT)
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
    for action in ("fair-starts", "export-game", "reopen-with-encoding"):
        survey.dialog(action)
    survey.after("v", "ctrl+a")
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
    assert [line for line in survey.lines
            if line[0] == "size" and (int(line[1]) > 1280 or int(line[2]) > 720)
            ] == [], survey.list_wide_parts()
    assert not (faults := survey.list_faults()), "\n".join(map(" · ".join, faults))
