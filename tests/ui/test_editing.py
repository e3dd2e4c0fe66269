"""The main job, done with pointer and keys, and judged by the file that it saves."""
import difflib
import os
import xml.etree.ElementTree as ElementTree

from PIL import Image

from support.maps import borders, centre, find, grid_point, names_in


def test_from_new_to_a_saved_file(launch, tmp_path):
    make_a_map(launch(), tmp_path)


def test_from_new_to_a_saved_file_on_wayland(wayland, launch, tmp_path):
    make_a_map(launch(driver=wayland), tmp_path)


def make_a_map(editor, tmp_path):
    Image.new("RGB", (600, 400), "tan").save(tmp_path / "Isle.L.png")
    Image.new("RGB", (300, 200), "tan").save(tmp_path / "Isle.S.png")
    editor.key("ctrl+n")
    editor.wait(lambda: editor.title() == "New Map")
    editor.click("Large Picture", "label")
    editor.choose_file("Choose the Large Picture", tmp_path / "Isle.L.png")
    editor.press("Create")
    editor.wait(lambda: editor.title() == "Isle")

    at = editor.canvas((600, 400))
    spots = {"Bay & <Cove>": (100, 120), "Köln": (300, 120), "Mt. Tam": (500, 120),
             "Vale": (300, 300)}
    bay, koeln, tam, vale = (at(*spot) for spot in spots.values())
    editor.click(bay)
    editor.type("Bay & <Cove>\n")
    editor.copy("1.\tKöln\r\n2.\tMt. Tam\r\n\r\n3.\tVale\r\n")
    editor.key("ctrl+v")
    editor.shows("Next: Köln")
    for spot in (koeln, tam, vale):
        editor.click(spot)

    editor.key("b")
    editor.drag(bay, koeln)
    editor.drag(koeln, tam, hold="shift")
    for spot in (vale, bay, tam, koeln, koeln):
        editor.click(spot)
    editor.key("m")
    editor.drag(tam, bay)
    editor.key("Escape", "c")
    editor.drag(bay, tam)
    editor.key("F2")
    editor.type("Coast\n")
    editor.fill("Bonus", "4")

    editor.key("ctrl+s")
    editor.choose_file("Save the Map", tmp_path / "Isle.xml")
    editor.wait((tmp_path / "Isle.xml").exists)
    root = ElementTree.parse(tmp_path / "Isle.xml").getroot()
    assert borders(root) == {"Bay & <Cove>": ["Köln", "Vale"], "Köln": ["Bay & <Cove>", "Mt. Tam"],
                             "Mt. Tam": ["Vale"], "Vale": ["Bay & <Cove>", "Mt. Tam"]}
    assert names_in(find(root, "territory", "Mt. Tam"), "bombardments") == ["Bay & <Cove>"]
    for name, (x, y) in spots.items():
        assert centre(root, name, "large") == (x, y)
        assert centre(root, name, "small") == (x / 2, y / 2)
    coast = find(root, "continent", "Coast")
    assert (coast.findtext("bonus"), names_in(coast, "components")) == ("4", list(spots)[:3])
    assert not (tmp_path / "Isle.marchland").exists()


def test_moving_changes_only_those_lines_and_undoes(launch, every_rule):
    original = every_rule.read_text(encoding="utf-8")
    editor = launch(every_rule)
    at = editor.canvas()
    editor.drag(at(50, 50), at(190, 110))
    editor.key("Right", "Right", "shift+Down")
    editor.drag(at(240, 80), at(240, 40), release=False)
    editor.key("Escape")
    editor.release()
    editor.save(every_rule)
    changes = [line.strip("+ \t") for line in difflib.ndiff(
        original.splitlines(), every_rule.read_text(encoding="utf-8").splitlines())
        if line.startswith("+")]
    assert changes == ["<largex>78</largex>", "<largey>112</largey>",
                       "<largex>158</largex>", "<largey>112</largey>"]

    editor.key("ctrl+z")
    editor.save(every_rule)
    assert every_rule.read_text(encoding="utf-8") == original


def test_rename_delete_and_links(launch, every_rule):
    editor = launch(every_rule)
    at = editor.canvas()
    editor.click(at(*grid_point("Alder")))
    editor.key("F2")
    editor.type("Ash\n")
    editor.click(at(*grid_point("Larch")))
    editor.key("Delete")
    editor.shows("Deleted Larch. That also changed ")

    editor.click(at(200, 80))
    editor.click("One-Way")
    editor.click("Reverse")
    editor.click(at(280, 80))
    editor.key("Delete")
    editor.drag(at(*grid_point("Elm")), at(500, 40))

    root = editor.save(every_rule)
    text = every_rule.read_text(encoding="utf-8")
    assert "Alder" not in text and "Larch" not in text and text.count(">Ash<") == 9
    assert borders(root)["Birch"] == ["Gärten", "Ash"]
    assert borders(root)["Cedar"] == ["Hazel & Holly", "Birch"]
    assert abs(centre(root, "Elm", "large")[0] - 500) <= 2


def test_closing_asks_and_a_bad_file_leaves_the_map_alone(launch, every_rule, tmp_path):
    (tmp_path / "page.xml").write_text("<html/>")
    editor = launch(every_rule)
    editor.key("period", "Right", "ctrl+o")
    editor.choose_file("Open a Map", tmp_path / "page.xml")
    editor.shows("page.xml, line 1: This is not a map")
    editor.press("Close")
    editor.wait(lambda: editor.title() == "• every-rule")

    editor.key("ctrl+w")
    editor.shows("Save Changes?")
    editor.key("Return")
    editor.wait(lambda: editor.process.poll() == 0, "the program to end")
    assert centre(ElementTree.parse(every_rule).getroot(), "Alder", "large") == (81, 80)


def test_numbers_are_drawn_in_the_sites_box_on_a_picture_that_reloads(launch, tmp_path):
    picture = tmp_path / "One_Place3.L.png"
    Image.new("RGB", (200, 200), (200, 0, 0)).save(picture)
    (tmp_path / "One Place.xml").write_text(
        "<map><territory><name/><coordinates><largex>35</largex><largey>145</largey>"
        "</coordinates></territory></map>")
    editor = launch(tmp_path / "One Place.xml")
    at = editor.canvas((200, 200))

    # Only the lower left of the number: a problem's badge stands at the upper right.
    shot = editor.grab(at(20, 121), at(43, 140))
    ink = shot.point(lambda value: 255 * (value < 10)).getchannel("R").getbbox()
    assert (ink[0] + 20, ink[3] + 121) == (39 - 8, 123 + 6)

    Image.new("RGB", (200, 200), (0, 0, 200)).save(tmp_path / "export.png")
    os.replace(tmp_path / "export.png", picture)
    editor.wait(lambda: editor.grab(at(150, 50), at(151, 51)).getpixel((0, 0)) == (0, 0, 200))
