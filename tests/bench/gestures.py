"""Makes the corpus's Classic from its two bare pictures in the real window, and counts gestures.

The artist knows the right answers, and with --list pastes a list of the names. A click, a drag, a
key and the typing of one name or number count one each, so a typed name with its Enter counts two.

usage: MARCHLAND_CORPUS=DIR PYTHONPATH=tests python3 tests/bench/gestures.py [--list]
"""
import collections
import importlib
import math
import shutil
import sys
import tempfile
from pathlib import Path

from support.cli import cli_json
from support.desktop import Desktop
from support.paths import CORPUS

SIZE = (774, 516)
# From the place that the XML stores to the centre of the number.
TO_CENTRE = 4, -22


def list_borders(info):
    return {frozenset((territory["name"], other))
            for territory in info["territories"] for other in territory["borders"]}


def list_continents(info):
    return {frozenset(continent["components"]): (continent["name"], continent["bonus"])
            for continent in info["continents"]}


class Artist:
    def __init__(self, editor, path, truth):
        self.editor, self.path, self.truth = editor, path, truth
        self.counts, self.step = collections.Counter(), "start"
        self.n_typed = 0

    def key(self, *keys):
        self.counts[self.step] += len(keys)
        self.editor.key(*keys)

    def type(self, text):
        self.counts[self.step] += 1
        self.n_typed += 1
        self.editor.type(text)

    def drag(self, *names):
        """A click, with one name."""
        self.counts[self.step] += 1
        at = self.editor.canvas(SIZE)
        stored = {territory["name"]: territory["large"] for territory in self.truth["territories"]}
        self.editor.drag(*(at(stored[name][0] + TO_CENTRE[0], stored[name][1] + TO_CENTRE[1])
                           for name in names))

    def click(self, button):
        self.counts[self.step] += 1
        self.editor.click(button, "push button")

    def look(self):
        """Stands for the artist's eyes, so saving for it is not counted."""
        if self.editor.title().startswith("•"):
            self.editor.save(self.path)
        return cli_json("info", self.path)

    def begin(self, step):
        self.step = step
        self.editor.find("Accept ", "push button", partial=True)
        self.key("Return")

    def find_true_name(self, territory):
        return min(self.truth["territories"],
                   key=lambda true: math.dist(true["large"], territory["large"]))["name"]

    def start(self, picture):
        self.key("ctrl+n", "Return")
        self.editor.choose_file("Choose the Large Picture", picture)
        self.counts[self.step] += 1
        self.key("Return")
        self.click("Read Picture…")
        self.begin("circles")
        self.editor.key("ctrl+s")
        self.editor.choose_file("Save the Map", self.path)
        self.key("Return")

    def name_territories(self):
        if "--list" in sys.argv:
            self.step = "names"
            self.editor.find("Accept ", "push button", partial=True)
            self.editor.copy("\n".join(sorted(true["name"] for true in self.truth["territories"])))
            self.key("ctrl+v")
            self.editor.shows("Matched to a list")
        self.begin("names")
        for territory in self.look()["territories"]:
            name = self.find_true_name(territory)
            if territory["name"].startswith("Territory"):
                if self.editor.field_text("New Name") != name:
                    self.type(name)
                self.key("Return")
        wrong = [self.find_true_name(territory) for territory in self.look()["territories"]
                 if territory["name"] != self.find_true_name(territory)]
        if wrong:
            self.key("v")
        for name in wrong:
            self.editor.key("ctrl+9")
            self.drag(name)
            self.key("F2")
            self.type(name)
            self.key("Return")
        self.click("Next Step")

    def join_territories(self):
        self.begin("borders")
        borders = list_borders(self.truth)
        while label := self.editor.lookup(" ↔ ", partial=True):
            self.key("Return" if frozenset(label.get_name().split(" ↔ ")) in borders else "Delete")
        wrong = borders ^ list_borders(self.look())
        if wrong:
            self.key("b")
        for pair in wrong:
            if pair in borders:
                self.drag(*pair)
            else:
                for name in pair:
                    self.drag(name)
                self.key("Escape")
        self.click("Next Step")

    def group_territories(self):
        self.begin("continents")
        for members, (_, suggested) in list_continents(self.look()).items():
            name, bonus = list_continents(self.truth)[members]
            self.type(name)
            if bonus != suggested:
                self.key("Tab")
                self.type(str(bonus))
            self.key("Return")


def main():
    if not CORPUS.is_dir():
        sys.exit(__doc__)
    truth = cli_json("info", CORPUS / "conquer-club/Classic.xml")
    desktop = Desktop()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        for picture in CORPUS.glob("conquer-club/Classic.?.jpg"):
            shutil.copy(picture, home)
        # Imported late: AT-SPI connects to whichever bus the environment names at that moment.
        editor = importlib.import_module("support.editor").Editor(home)
        artist = Artist(editor, Path(home, "Classic.xml"), truth)
        try:
            artist.start(Path(home, "Classic.L.jpg"))
            artist.name_territories()
            artist.join_territories()
            artist.group_territories()
            made = artist.look()
        finally:
            print(dict(artist.counts), "in all", artist.counts.total(),
                  "of which typing", artist.n_typed)
            editor.stop()
            desktop.stop()
    assert list_borders(made) == list_borders(truth)
    assert list_continents(made) == list_continents(truth)
    print(f"{len(made['territories'])} names, {len(list_borders(made))} borders and "
          f"{len(made['continents'])} continents with their bonuses are right")


if __name__ == "__main__":
    main()
