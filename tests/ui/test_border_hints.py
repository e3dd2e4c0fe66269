"""Hints, the bulk actions and the chain stroke, in the Borders panel."""
from support import drawn_coast as coast
from support.cli import cli_json


def links(root):
    return {(territory.findtext("name"), border.text)
            for territory in root.findall("territory") for border in territory.iter("border")}


def test_hints_sure_borders_and_a_chain(launch, tmp_path):
    path = coast.write_map(tmp_path)
    editor = launch(path)
    at = editor.canvas(coast.SIZE)
    editor.key("ctrl+b")
    editor.find("Dismiss All")

    editor.click("Impassable")
    editor.click(at(*coast.RIVER))
    editor.shows("Suggested (11)")
    editor.click("Inset")
    editor.drag(at(38, 250), at(100, 300), at(140, 357))
    editor.shows("Suggested (9)")
    editor.click("Inset")
    editor.click(at(60, 330), hold="shift")
    editor.shows("Suggested (11)")

    editor.click(editor.find("Sure Border", "push button", partial=True))
    editor.click("Add Fig → Ivy", "push button")
    found = links(editor.save(path))
    assert coast.BY_LAND <= set(map(frozenset, found)) <= coast.BY_LAND | coast.BY_SEA
    assert ("Fig", "Ivy") in found and ("Ivy", "Fig") not in found
    assert "hint-barrier" in path.with_suffix(".marchland").read_text()
    assert not coast.OVER_RIVER & set(map(frozenset,
                                          cli_json("detect", "borders", path)["borders"]))

    # Out to Ship and back again, which takes that link off.
    stroke = "Ash Date Ship Date Juniper Gum".split()
    editor.drag(*(at(*coast.CENTRES[name]) for name in stroke))
    assert set(map(frozenset, links(editor.save(path)) - found)) \
        == coast.pairs("Ash-Date Date-Juniper Juniper-Gum")
    editor.key("ctrl+z", "ctrl+z", "ctrl+z")
    editor.click("Dismiss All", "push button")
    editor.shows("Suggested (0)")
    assert links(editor.save(path)) == set()
