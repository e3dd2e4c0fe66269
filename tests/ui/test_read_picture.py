"""Read Picture, the guided flow from a bare picture to a map."""
import math

from support.drawn_map import write_map
from support.painted_map import (BORDERS, CONTINENTS, GEMS, NAMES, SIZE, SMALL, UNLABELLED,
                                 find_centre, find_icon, paint)


def list_centres(root, size):
    return [(int(territory.findtext(f"coordinates/{size}x")) + 4,
             int(territory.findtext(f"coordinates/{size}y")) - 22)
            for territory in root.findall("territory")]


def test_from_two_bare_pictures_to_a_finished_map(launch, tmp_path):
    paint(tmp_path)
    path = write_map(tmp_path / "Wood.xml", centres=[])
    editor = launch(path)

    def enter_on(button):
        editor.find(button, "push button")
        editor.key("Return")

    editor.click("Read Picture…", "push button")
    enter_on("Accept 12")
    editor.find("Next Step")
    editor.key("ctrl+z")
    enter_on("Accept 12")
    enter_on("Next Step")

    editor.copy("\n".join(sorted(set(NAMES) - {UNLABELLED}, reverse=True)))
    editor.key("ctrl+v")
    editor.shows("Matched to a list of 11 names")
    enter_on("Accept 11")
    editor.shows("1 of 1")
    editor.key("Delete")
    editor.find("Restore Rejected")
    editor.key("ctrl+z")
    editor.type("Alder\n")
    editor.toasts("is taken")
    editor.key("ctrl+a")
    editor.type(UNLABELLED + "\n")
    enter_on("Next Step")

    editor.click("Check One by One", "push button")
    editor.shows("1 of 17")
    editor.key("F2")
    one_way = editor.shows("→").get_name().split(" → ")
    editor.key("Return", "Escape")
    enter_on("Accept 16")
    enter_on("Next Step")

    enter_on("Accept 3")
    editor.shows("1 of 3")
    at = editor.canvas(SIZE)
    editor.click(at(*find_centre("Maple")))
    editor.type("Heath\n")
    editor.type("Marsh\t7\n")
    editor.type("Moor\n")
    enter_on("Next Step")

    editor.click(at(*find_icon("Larch")))
    editor.shows("3 territories · Same icon")
    editor.type("Gems\n")
    enter_on("Finish")

    root = editor.save(path)
    territories = root.findall("territory")
    assert [territory.findtext("name") for territory in territories] == NAMES
    for size, scale in ("large", 1), ("small", SMALL):
        for name, centre in zip(NAMES, list_centres(root, size)):
            assert math.dist(centre, [scale * value for value in find_centre(name)]) < 1.5
    assert {(territory.findtext("name"), border.text)
            for territory in territories for border in territory.iter("border")} \
        == {(a, b) for pair in BORDERS for a in pair for b in pair - {a}} - {tuple(one_way[::-1])}

    heath, marsh, moor = CONTINENTS.values()
    assert {continent.findtext("name"):
            (continent.findtext("bonus"), [member.text for member in continent.iter("territory")])
            for continent in root.findall("continent")} == {
        "Heath": ("3", heath + ["Maple"]), "Marsh": ("7", marsh), "Moor": ("3", moor[1:])}
    sets = (tmp_path / "Wood.marchland").read_text().partition("Gems")[2]
    assert [name for name in NAMES if name in sets] == GEMS


def test_without_language_data_the_other_steps_work(launch, tmp_path):
    paint(tmp_path)
    editor = launch(write_map(tmp_path / "Wood.xml", centres=[]),
                    environment={"TESSDATA_PREFIX": str(tmp_path)})
    editor.key("ctrl+shift+r")
    editor.click("Accept 12", "push button")
    editor.click("Next Step", "push button")
    editor.shows("tesseract-ocr-eng")
    editor.shows("1 of 12")
    editor.click("Skip Step", "push button")
    editor.find("Accept 17", "push button")
