"""Context menus, the welcome page, the manual and the style."""
import re

import pytest
from gi.repository import GLib

from support.maps import EVERY_RULE_GRID, borders, centre, find, grid_point, names_in
from support.paths import ROOT


def choose(editor, point, item):
    editor.drag(point, button=3)
    editor.press(item, "menu item")


def test_menus_on_the_map_and_in_the_list(launch, every_rule):
    n_positions = every_rule.read_text(encoding="utf-8").count("<position>")
    editor = launch(every_rule)
    at = editor.canvas()
    choose(editor, at(500, 500), "Add Territory Here")
    editor.type("Yew\n")
    choose(editor, at(500, 500), "Draw Border From Here")
    editor.click(at(*grid_point("Thorn")))
    editor.key("Escape", "v")
    choose(editor, at(450, 410), "Make One-Way")

    # A click within the selection keeps it.
    editor.drag(at(50, 130), at(270, 190))
    choose(editor, at(*grid_point("Fir")), "Make a Position of Each")
    editor.activate("side-page", GLib.Variant("s", "territories"))
    left, top, _, height = editor.screen_box(editor.find("Larch", "table cell"))
    choose(editor, (left + 60, top + height // 2), "Delete")

    editor.key("ctrl+f")
    editor.type("Yew\n")
    editor.key("Menu")
    editor.press("New Continent")
    editor.type("Far\n")

    root = editor.save(every_rule)
    assert centre(root, "Yew", "large") == pytest.approx((500, 500), abs=2)
    assert ("Thorn" in borders(root)["Yew"]) != ("Yew" in borders(root)["Thorn"])
    # Fir had a position already.
    assert [[territory.text for territory in position]
            for position in root.find("positions")[n_positions:]] == [["Gärten"], ["Hazel & Holly"]]
    assert set(borders(root)) ^ set(EVERY_RULE_GRID) == {"Larch", "Yew"}
    assert names_in(find(root, "continent", "Far"), "components") == ["Yew"]


def test_from_the_welcome_page_to_the_manual_and_a_dark_style(launch):
    def is_dark():
        return editor.screenshot().convert("L").getpixel((20, 300)) < 100

    editor = launch()
    assert [row.get_name().replace("_", "")
            for row in editor.widgets(editor.find("Make Something New", "list"))
            if row.get_role_name() == "list item"] == [
        "New Map…", "New jDip Variant…", "New Terrain Map…", "New Hex Board…"]

    editor.key("F1")
    editor.wait(lambda: editor.title() == "Manual")
    contents = editor.find("Contents", "list")
    listed = {contents.get_child_at_index(index).get_name()
              for index in range(contents.get_child_count())}
    assert listed >= {re.match("# (.*)", page.read_text(encoding="utf-8"))[1]
                      for page in (ROOT / "docs").glob("*.md")}
    editor.type("flat income\n")
    _, top, _, height = editor.screen_box(editor.top_window())
    assert top < editor.screen_box(editor.shows("type it in Flat income"))[1] < top + height
    editor.key("alt+Left")
    editor.shows("2. Place the Army Numbers")
    editor.key("Escape")
    editor.click("The Marchland manual", "list item")
    editor.key("Tab", "Return")
    editor.shows("4. Make the continents")
    editor.key("ctrl+w")
    editor.wait(lambda: editor.title() == "Marchland")

    assert not is_dark()
    editor.key("ctrl+comma")
    editor.click("Dark")
    editor.key("Escape")
    editor.wait(lambda: editor.title() == "Marchland")
    assert is_dark()


def test_a_context_menu_opens_where_the_button_is_released(launch):
    def is_open():
        return editor.lookup("Select All") or any(editor.labelled_menu_items("Select All"))

    editor = launch("--sample")
    left, top, width, _ = editor.screen_box(editor.find("Map: Large"))
    sea = left + 30, top + 30
    editor.drag(sea, (left + width + 50, top + 200), button=3)
    editor.drag(sea, button=3, release=False)
    assert not is_open()
    editor.release(3)
    editor.wait(is_open, "the menu")
