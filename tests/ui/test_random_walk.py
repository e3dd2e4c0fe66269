"""A seeded walk of clicks, drags and keys. It must raise nothing, save a map that opens, and then
undo and save its way back to the file that it started from.

MARCHLAND_WALK="SEED STEPS" walks elsewhere, or further.
"""
import os
import random
import shutil

import pytest
from gi.repository import GLib

from support.cli import cli
from support.paths import CASES, ROOT
from support.plugins import pack_skerry, read_members

SEED, STEPS = map(int, os.environ.get("MARCHLAND_WALK", "1 60").split())
HEADER_HEIGHT = 50
CLICKS_PER_LISTING = 6
CONTROL_ROLES = ("push button", "toggle button", "check box", "combo box", "text", "page tab")
KEYS = ("v t b m c r d l o 1 2 3 period comma plus minus Return Return Escape Delete F2 Tab Tab "
        "shift+Tab space Left Right Up Down shift+Left ctrl+a ctrl+g ctrl+d ctrl+v ctrl+b ctrl+f "
        "ctrl+9 alt+1 alt+1 alt+1 alt+2 alt+3 alt+5 alt+6 alt+Up alt+Down ctrl+m ctrl+y "
        "ctrl+z ctrl+z ctrl+z").split()
BURSTS = [keys.split() for keys in ("ctrl+a Delete ctrl+z", "period Delete period Delete Escape",
                                    "ctrl+z ctrl+y ctrl+z ctrl+y", "alt+2 alt+3 alt+1 3 1 2")]
WORDS = ["7", "-3", "0", "99999999999", "Elm", "a & <b>", "%s"]
# Also in a bare GtkTextView: its menu opens on the press, and GTK then releases the wrong widget.
TEXT_MENU_FAULT = r".*Gtk-WARNING .* Broken accounting of active state .*\(GtkPopoverMenu\)"


def copy_sample(folder):
    return shutil.copytree(ROOT / "data/samples", folder / "sample") / "Saltmarch.xml"


def copy_every_rule(folder):
    return shutil.copy(CASES / "every-rule.xml", folder / "every-rule.xml")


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
        self.controls, self.controls_left = [], 0

    def point(self):
        left, top, width, height = self.box
        return (left + self.random.randrange(12, width - 12),
                top + self.random.randrange(HEADER_HEIGHT + 8, height - 12))

    def click(self):
        self.editor.click(self.point(), hold=self.random.choice([None, None, None, "shift"]))

    def use_menu(self):
        if self.random.random() < 0.7:
            self.editor.drag(self.point(), button=3)
        else:
            self.editor.key("Menu")
        self.editor.key(*["Down"] * self.random.randrange(6), "Return")

    def use_control(self):
        """A random point seldom hits a small one. Listing them is slow, so a list lasts a while."""
        if self.controls_left == 0:
            self.controls_left = CLICKS_PER_LISTING
            self.controls = [control for control in self.editor.controls(CONTROL_ROLES)
                             if HEADER_HEIGHT < control.y < self.box[3] - 30]
        self.controls_left -= 1
        box = self.random.choice(self.controls)
        self.editor.click((self.box[0] + box.x + box.width // 2,
                           self.box[1] + box.y + box.height // 2))

    def drag(self):
        self.editor.drag(self.point(), self.point(), self.point())

    def key(self):
        self.editor.key(self.random.choice(KEYS))

    def burst(self):
        """Several keys within one frame, or within one animation."""
        keys = self.random.choice([self.random.choices(KEYS, k=6), *BURSTS])
        if self.random.random() < 0.5:
            self.editor.burst(*keys)
        else:
            self.editor.burst(*keys, milliseconds=self.random.choice([10, 40, 120]))

    def type(self):
        self.editor.type(self.random.choice(WORDS))

    def leave(self, window):
        from support.editor import xdotool

        title = xdotool("getwindowname", window, check=False)
        if title == "Save Changes?":
            self.editor.press("Discard")
        elif title.startswith("•"):
            self.editor.key("ctrl+w")
        else:
            self.editor.key("Escape")
            return
        # Asked twice, it would be the walk's own window that closed.
        self.editor.wait(lambda: self.active_window() != window, f"“{title}” to give way")

    def leave_dialogs(self):
        """A file chooser is no place for random keys, and neither is another map."""
        def is_back():
            window = self.active_window()
            if window not in (self.own_window, ""):
                self.leave(window)
            return window == self.own_window
        self.editor.wait(is_back, "the map's window")

    def step(self):
        moves = {self.click: 4, self.use_control: 6, self.drag: 2, self.key: 6, self.burst: 3,
                 self.type: 1, self.use_menu: 1}
        self.random.choices(list(moves), moves.values())[0]()
        self.leave_dialogs()

    def save(self):
        """Saves the map, whatever is half typed or open."""
        def is_saved():
            title = self.editor.title()
            if title == "Save Without Your Latest Typing?":
                self.editor.press("Save Without It")
            elif self.active_window() != self.own_window:
                self.leave_dialogs()
            else:
                return not title.startswith("•")
        self.editor.activate("save")
        self.editor.wait(is_saved, "the save")


def read_map(path):
    return read_members(path) if path.suffix == ".zip" else path.read_bytes()


@pytest.mark.parametrize("make", [copy_sample, copy_every_rule, pack_skerry, roll_battleland])
def test_a_random_walk_undoes_to_the_start(launch, tmp_path, make):
    path = make(tmp_path)
    before = read_map(path)
    editor = launch(path)
    editor.gtk_faults.append(TEXT_MENU_FAULT)
    editor.copy("Ash\nBeech\nElm")

    walk = Walk(editor, f"{SEED} {make.__name__}")
    for _ in range(STEPS):
        walk.step()
    # A walk may have undone its own edits, and would then show nothing.
    for _ in range(STEPS):
        walk.save()
        if read_map(path) != before:
            break
        walk.step()
    assert read_map(path) != before
    cli("info", path)

    # On the Play page, Undo takes back moves.
    if editor.state("page") == "play":
        editor.activate("page", GLib.Variant("s", "edit"))
    while editor.is_enabled("undo"):
        editor.activate("undo")
    assert editor.title().startswith("•")
    walk.save()
    assert read_map(path) == before
