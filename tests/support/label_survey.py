"""Asks the module in labels/ how the running editor has laid its labels out."""
import os
import re

from gi.repository import GLib

from support.locales import compile_locale
from support.paths import BUILD, ROOT

FONT = os.environ.get("MARCHLAND_FONT", "DejaVu Sans 11")
# The window's frame takes 5 pixels on each side under the tests' window manager.
SETTINGS = "[org/marchland/Marchland]\nwindow-size=(1290, 730)\n"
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

    def check(self):
        assert [line for line in self.lines
                if line[0] == "size" and (int(line[1]) > 1280 or int(line[2]) > 720)
                ] == [], self.list_wide_parts()
        assert not (faults := self.list_faults()), "\n".join(map(" · ".join, faults))


def launch_for_labels(launch, folder, language, *arguments):
    """An editor of 1280 by 720 pixels that can measure its labels."""
    settings = folder / "home/.config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text(SETTINGS)
    variables = compile_locale(folder, language) if language else {}
    variables["GIO_EXTRA_MODULES"] = str(BUILD / "tests/support/labels")
    return launch(*arguments, environment=variables, font=FONT)
