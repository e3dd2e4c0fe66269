"""A map's next version, from the first change to the forum post."""
from xml.etree import ElementTree

from support.editor import read_clipboard
from support.maps import borders, grid_point

CHANGES = ["Rowan renamed Aspen", "Cedar split into Cedar and Yew", "Birch merged into Alder"]


def test_split_merge_rename_compare_and_prepare_a_post(launch, every_rule, tmp_path):
    saved = every_rule.read_bytes()
    editor = launch(every_rule)
    at = editor.canvas()

    editor.click(at(*grid_point("Cedar")))
    editor.key("ctrl+k")
    editor.click(at(280, 120))
    editor.type("Yew\n")
    editor.click(at(*grid_point("Alder")))
    editor.click(at(*grid_point("Birch")), hold="shift")
    editor.key("ctrl+j")
    editor.click(at(*grid_point("Rowan")))
    editor.key("F2")
    editor.type("Aspen\n")

    editor.key("F7")
    for change in CHANGES:
        editor.shows(change)

    editor.activate("prepare-post")
    editor.shows("There is no large picture.")
    editor.shows("since the last save")
    editor.click("Prepare for the Forum", "push button")
    editor.click("Copy Post")

    folder = tmp_path / "every-rule-forum-1"
    post = (folder / "every-rule-post.txt").read_text(encoding="utf-8")
    assert read_clipboard().decode() == post
    for part in [*CHANGES, "Hold Quince, Aspen and Spruce for +2.", "Drop odds"]:
        assert part in post
    links = borders(ElementTree.parse(folder / "every-rule.xml").getroot())
    assert "Yew" in links["Cedar"] and "Aspen" in links and "Birch" not in links
    assert len(list(folder.glob("*.png"))) == 7
    assert every_rule.read_bytes() == saved

    # The next post goes on from this one.
    editor.key("ctrl+z")
    editor.shows("1 change since every-rule-forum-1")
    editor.shows("every-rule-forum-2")
