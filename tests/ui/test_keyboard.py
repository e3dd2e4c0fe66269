"""The main job without a pointer, and names for a screen reader."""
import re
import xml.etree.ElementTree as ElementTree

from gi.repository import GLib
from PIL import Image

from support.maps import borders, centre, find, names_in
from support.plugins import SKERRY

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
    editor.key("F10", "Down", "Down", "Return")
    editor.choose_file("Folder for the 88 and 888 Pictures", tmp_path / "tests")
    editor.wait(lambda: len(list((tmp_path / "tests").glob("Isle-88*.png"))) == 4, "the pictures")


def is_named(widget):
    """GTK falls back on the name of the class."""
    return not re.fullmatch(r"((Gtk|Adw|Ml)[A-Z]\w+)?", widget.get_name())


def list_nameless(editor):
    # A drop-down and the like are a named widget round a bare button.
    return [(widget.get_role_name(), widget.get_name(), widget.get_parent().get_name())
            for widget in editor.widgets() if widget.get_role_name() in CONTROL_ROLES
            and not is_named(widget) and not is_named(widget.get_parent())]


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
