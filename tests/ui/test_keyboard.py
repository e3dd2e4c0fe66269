"""The main job without a pointer, other keyboards, and names for a screen reader."""
import re
import xml.etree.ElementTree as ElementTree

import pytest
from gi.repository import GLib
from PIL import Image

from support.battleland import read_board
from support.maps import borders, centre, find, names_in
from support.plugins import SKERRY
from support.tools import run

CONTROL_ROLES = ("push button", "toggle button", "check box", "radio button", "combo box", "entry",
                 "text", "slider", "spin button", "list", "page tab")


def test_from_new_to_test_pictures_by_keys_alone(launch, tmp_path):
    Image.new("RGB", (600, 400), "tan").save(tmp_path / "Isle.L.png")
    Image.new("RGB", (300, 200), "tan").save(tmp_path / "Isle.S.png")
    editor = launch()
    editor.key("ctrl+n")
    editor.wait(lambda: editor.title() == "New Map")
    editor.key("Return")
    editor.choose_file("Choose the Large Picture", tmp_path / "Isle.L.png")
    editor.key("alt+r")
    editor.wait(lambda: editor.title() == "Isle")

    for name, way in [("Ash", "Left"), ("Beech", "Up"), ("Cedar", "Right")]:
        editor.key("Return")
        editor.type(name + "\n")
        editor.key(*[f"shift+{way}"] * 5)
    editor.key("b", "Return")
    editor.type("beech\nash\nced\n")
    editor.key("Escape", "Escape", "shift+Return")
    editor.type("ash\ncedar\n")
    editor.key("Escape", "Escape", "c", "Return")
    editor.type("ash\nbeech\n")
    editor.key("Escape", "F2")
    editor.type("Wood\n")

    editor.key("ctrl+s")
    editor.choose_file("Save the Map", tmp_path / "Isle.xml")
    editor.wait((tmp_path / "Isle.xml").exists)
    root = ElementTree.parse(tmp_path / "Isle.xml").getroot()
    assert borders(root) == {"Ash": ["Beech", "Cedar"], "Beech": ["Ash", "Cedar"],
                             "Cedar": ["Beech"]}
    (left, y), (x, top), (right, _) = (centre(root, name, "large") for name in borders(root))
    assert (x - left, right - x, y - top) == (50, 50, 50)
    assert names_in(find(root, "continent", "Wood"), "components") == ["Ash", "Beech"]

    (tmp_path / "tests").mkdir()
    editor.key("F10", "Down", "Down", "Return", "Down", "Down", "Return")
    editor.choose_file("Folder for the 88 and 888 Pictures", tmp_path / "tests")
    editor.wait(lambda: len(list((tmp_path / "tests").glob("Isle-88*.png"))) == 4, "the pictures")


@pytest.mark.parametrize("composing", ["ctrl+shift+u e", "dead_acute"])
def test_escape_ends_a_composition_and_keeps_the_name(launch, every_rule, layout, composing):
    def type_name(start, end):
        editor.type(start)
        editor.key(*composing.split(), "Escape")
        editor.type(end + "\n")

    layout("cz")
    editor = launch(every_rule)
    editor.key("period", "F2")
    type_name("As", "pen")
    editor.key("t")
    editor.click(editor.canvas()(600, 500))
    type_name("Ye", "w")
    editor.key("ctrl+f")
    type_name("Ced", "ar")
    assert editor.field_text("Territory Name") == "Cedar"
    assert {"Aspen", "Yew"} < borders(editor.save(every_rule)).keys()


def test_a_number_steps_by_arrows_and_escape_takes_typing_back(launch, every_rule):
    editor = launch(every_rule)
    editor.key("period")
    editor.fill("Starts neutral with", "4")
    editor.key("shift+Up", "Down", "7", "Escape")
    assert find(editor.save(every_rule), "territory", "Alder").findtext("neutral") == "13"


@pytest.fixture
def layout(desktop):
    yield lambda name: run("setxkbmap", name)
    run("setxkbmap", "us")


def top_row(digit, *modifiers):
    """The key that bears a digit, by its X keycode, whatever it types."""
    return "+".join([*modifiers, str(9 + (digit or 10))])


@pytest.mark.parametrize("name", ["fr", "cz"])
@pytest.mark.parametrize("shift", [(), ("shift",)], ids=["plain", "shifted"])
def test_digit_shortcuts_where_digits_need_shift(launch, every_rule, layout, name, shift):
    def press(digit, *modifiers):
        editor.key(top_row(digit, *modifiers, *shift))

    def sheets():
        return [sheet for sheet in ("Small", "Large") if editor.lookup(f"Map: {sheet}")]

    def view():
        left, top, width, height = editor.screen_box(editor.find("Map: Large"))
        return editor.grab((left + 20, top + 20), (left + 300, top + 300))

    layout(name)
    editor = launch(every_rule)
    press(0, "ctrl")
    actual_size = view()
    press(9, "ctrl")
    assert view() != actual_size
    press(0, "ctrl")
    assert view() == actual_size

    press(1)
    if (name, shift) == ("cz", ()):
        assert sheets() == ["Large"] and view() != actual_size, "that key types +, which zooms"
    else:
        assert sheets() == ["Small"]
    press(3)
    assert sheets() == ["Small", "Large"]
    press(2)
    assert sheets() == ["Large"]

    editor.key("period", "F2")
    press(2)
    assert editor.field_text("Territory Name") == ("2" if shift else {"fr": "é", "cz": "ě"}[name])
    editor.key("Escape")
    for digit, page in (2, "drop"), (3, "xml"), (1, "edit"):
        press(digit, "alt")
        assert editor.state("page") == page


def test_a_hexside_is_chosen_on_a_french_keyboard(launch, tmp_path, layout):
    path = tmp_path / "Field.xml"
    path.write_text('<battlemap terrain="Field" tower="False"/>')
    layout("fr")
    editor = launch(path)
    editor.click("Wall", "push button")
    editor.click("Board")
    editor.key("ctrl+z", top_row(1), "space", top_row(6), "space")
    editor.save(path)
    assert sum(len(sides) for _, _, sides in read_board(path).values()) == 2


def is_own(name):
    """GTK falls back on the name of the class."""
    return not re.fullmatch(r"((Gtk|Adw|Ml)[A-Z]\w+)?", name)


def list_nameless(editor):
    # A drop-down and the like are a named widget round a bare button.
    controls = editor.controls(CONTROL_ROLES)
    assert len(controls) > 5
    return [control for control in controls
            if not is_own(control.name) and not is_own(control.parent_name)]


def test_every_control_has_a_name(launch, every_rule):
    for path, side_pages in [(every_rule, "territories continents starts goals income picture"),
                             (SKERRY / "variants.xml", "provinces variants powers borders")]:
        editor = launch(path)
        for page in side_pages.split():
            editor.activate("side-page", GLib.Variant("s", page))
            listed = editor.lookup(page.capitalize(), "list")
            if listed is not None:
                editor.click(listed.get_child_at_index(0))
            assert list_nameless(editor) == []
        editor.key("alt+2", "alt+3")
        assert list_nameless(editor) == []
        editor.kill()
