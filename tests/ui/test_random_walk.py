"""A seeded walk of clicks, drags, keys and undo, which must raise nothing and undo to the start.

MARCHLAND_WALK="SEED STEPS" walks elsewhere, or further.
"""
import os
import random
import shutil

import pytest

from support.cli import cli
from support.paths import CASES, ROOT
from support.plugins import SKERRY, read_members, write_zip

SEED, STEPS = map(int, os.environ.get("MARCHLAND_WALK", "1 90").split())
HEADER_HEIGHT = 50
KEYS = ("v t b m c r d l o 1 2 3 period comma plus minus Return Return Escape Delete F2 Tab Tab "
        "shift+Tab space Left Right Up Down shift+Left ctrl+a ctrl+g ctrl+d ctrl+v ctrl+b ctrl+f "
        "ctrl+9 alt+1 alt+1 alt+1 alt+2 alt+3 alt+Up alt+Down ctrl+m ctrl+y "
        "ctrl+z ctrl+z ctrl+z").split()
WORDS = ["7", "-3", "0", "99999999999", "Elm", "a & <b>", "%s"]


def copy_sample(folder):
    return shutil.copytree(ROOT / "data/samples", folder / "sample") / "Saltmarch.xml"


def copy_every_rule(folder):
    return shutil.copy(CASES / "every-rule.xml", folder / "every-rule.xml")


def pack_plugin(folder):
    return write_zip(folder / "skerryVariants.zip", read_members(SKERRY))


def roll_battleland(folder):
    cli("generate", "hex", ROOT / "data/presets/hex/highlands.rnd", "--to", "battleland",
        "--seed", 1, "-o", folder / "Board.xml")
    return folder / "Board.xml"


class Walk:
    def __init__(self, editor, seed):
        from support.editor import xdotool

        self.editor = editor
        self.random = random.Random(seed)
        self.active_window = lambda: xdotool("getactivewindow", check=False)
        self.own_window = self.active_window()
        self.box = editor.screen_box(editor.top_window())

    def point(self):
        left, top, width, height = self.box
        return (left + self.random.randrange(12, width - 12),
                top + self.random.randrange(HEADER_HEIGHT + 8, height - 12))

    def click(self):
        self.editor.click(self.point(), hold=self.random.choice([None, None, None, "shift"]))

    def drag(self):
        self.editor.drag(self.point(), self.point(), self.point())

    def key(self):
        self.editor.key(self.random.choice(KEYS))

    def type(self):
        self.editor.type(self.random.choice(WORDS))

    def leave_dialogs(self):
        """A file chooser is no place for random keys."""
        def is_back():
            if self.active_window() != self.own_window:
                self.editor.key("Escape")
            return self.active_window() == self.own_window
        self.editor.wait(is_back, "the map's window")

    def step(self):
        self.random.choices([self.click, self.drag, self.key, self.type], [8, 2, 9, 1])[0]()
        self.leave_dialogs()


@pytest.mark.parametrize("make", [copy_sample, copy_every_rule, pack_plugin, roll_battleland])
def test_a_random_walk_undoes_to_the_start(launch, tmp_path, make):
    path = make(tmp_path)
    before = path.read_bytes()
    editor = launch(path)
    editor.copy("Ash\nBeech\nElm")

    walk = Walk(editor, f"{SEED} {make.__name__}")
    for _ in range(STEPS):
        walk.step()

    editor.key("Escape", "Escape")
    editor.activate("undo")
    while editor.is_enabled("undo"):
        editor.activate("undo")
    assert not editor.title().startswith("•")
    assert path.read_bytes() == before
