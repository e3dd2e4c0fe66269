"""Circles, borders and regions, read from the picture in the window."""
import math

from support.drawn_map import BORDERS, CENTRES, NAMES, SIZE, draw, write_map

# Cropped as well as scaled, so that scaling alone would miss the circles.
SMALL = dict(scale=0.8, shift=(-18, -15), size=(360, 240))


def centres(root, size):
    return [(int(territory.findtext(f"coordinates/{size}x")) + 4,
             int(territory.findtext(f"coordinates/{size}y")) - 22)
            for territory in root.findall("territory")]


def borders(root):
    return {frozenset((territory.findtext("name"), border.text))
            for territory in root.findall("territory") for border in territory.iter("border")}


def assert_near(found, expected):
    assert len(found) == len(expected)
    assert max(map(math.dist, found, expected)) <= 1, found


def test_from_two_bare_pictures_to_a_saved_map(launch, tmp_path):
    draw(tmp_path / "Wood.L.png")
    small = draw(tmp_path / "Wood.S.png", **SMALL)
    path = write_map(tmp_path / "Wood.xml", centres=[])
    editor = launch(path)
    at = editor.canvas(SIZE)

    editor.activate("add-at-circles")
    editor.find("New Name")
    for name in NAMES:
        editor.type(name)
        editor.key("Return")
    editor.key("ctrl+b")
    editor.shows("Suggested (7)")
    editor.click(at(172, 93))
    editor.shows("Suggested (6)")
    editor.click("Add 6 Sure Borders", "push button")
    editor.shows("Suggested (0)")
    editor.key("ctrl+z")
    editor.shows("Suggested (6)")
    editor.key("ctrl+shift+z")

    root = editor.save(path)
    assert [territory.findtext("name") for territory in root.findall("territory")] == NAMES
    assert_near(centres(root, "large"), CENTRES)
    assert_near(centres(root, "small"), small)
    assert borders(root) == BORDERS


def test_markers_follow_circles_and_pictures(launch, tmp_path):
    picture = tmp_path / "Wood.L.png"
    draw(picture)
    path = write_map(tmp_path / "Wood.xml", [(x + 6, y - 4) for x, y in CENTRES[:5]] + [(330, 190)])
    editor = launch(path)
    at = editor.canvas(SIZE)

    editor.activate("centre-numbers")
    editor.shows("5 numbers will move")
    editor.find("Fir", within=editor.find("Could Not Be Placed", "list"))
    editor.click("Move Numbers", "push button")
    editor.drag(at(330, 190), at(360, 210), at(395, 230))
    assert_near(centres(editor.save(path), "large"), CENTRES)
    editor.drag(at(390, 236), at(370, 210), at(395, 230), hold="ctrl")
    assert centres(editor.save(path), "large")[5] == (395, 230)

    moved = draw(picture, scale=0.9, shift=(40, 12), circles=False)
    editor.click("Carry Markers Over…", "push button")
    editor.shows("6 numbers will move")
    editor.click("Move Numbers", "push button")
    assert_near(centres(editor.save(path), "large")[:5], moved[:5])

    editor.click("Shift and Scale…", "push button")
    editor.key("ctrl+a")
    editor.type("-7")
    editor.key("Return")
    editor.click("Move Numbers", "push button")
    assert_near(centres(editor.save(path), "large")[:5], [(x - 7, y) for x, y in moved[:5]])


def test_review_and_regions_are_kept(launch, tmp_path):
    draw(tmp_path / "Wood.L.png")
    river, tunnel = frozenset(("Alder", "Birch")), frozenset(("Alder", "Fir"))
    path = write_map(tmp_path / "Wood.xml", borders=BORDERS - {river} | {tunnel})
    editor = launch(path)
    at = editor.canvas(SIZE)

    editor.key("ctrl+b")
    editor.click("Dismiss Alder – Birch", "push button")
    editor.click("Not Seen (1)")
    editor.click("Keep Alder – Fir", "push button")
    editor.shows("Restore 2 Dismissed")

    editor.click("Back", "push button")
    editor.click("Trace Regions", "push button")
    editor.find("Trace Again")
    editor.drag(at(430, 50), at(450, 50), at(470, 50))
    editor.click("Divide")
    editor.drag(at(10, 280), at(100, 280), at(176, 280))
    assert borders(editor.save(path)) == BORDERS - {river} | {tunnel}

    editor.key("ctrl+q")
    editor.process.wait()
    editor = launch(path)
    at = editor.canvas(SIZE)
    for point, name in [((50, 50), "Alder"), ((466, 50), "Cedar"), ((60, 292), "Elm")]:
        editor.click(at(*point))
        editor.wait(lambda: editor.field_text("Territory Name") == name, name)
    editor.key("ctrl+b")
    editor.shows("Restore 2 Dismissed")
