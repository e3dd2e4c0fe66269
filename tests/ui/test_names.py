"""Names that differ from the art, and numbers on art that has moved in part, in the window."""
import math

from PIL import Image

from support.drawn_map import CENTRES, NAMES, draw, write_map


def test_check_names_and_follow_a_moved_part(launch, tmp_path):
    picture = tmp_path / "Wood.L.png"
    draw(picture, names=["Birch", "Alder", "Cedars", *NAMES[3:]])
    path = write_map(tmp_path / "Wood.xml")
    editor = launch(path)

    editor.activate("check-names")
    editor.shows("3 names differ")
    editor.click_corner(editor.find("Rename Cedar to Cedars", "push button"))
    editor.click_corner(editor.find("Swap the names Alder and Birch", "push button"))
    editor.shows("No name differs")
    editor.key("ctrl+z")
    editor.shows("2 names differ")

    # Two territories change places, so each number is left beside the other's circle.
    with Image.open(picture) as before:
        after = before.copy()
        after.paste(before.crop((30, 165, 170, 300)), (170, 165))
        after.paste(before.crop((170, 165, 310, 300)), (30, 165))
    after.save(picture)
    editor.find("Carry Markers Over…", "push button")
    editor.activate("centre-numbers")
    editor.shows("2 numbers will move")
    editor.click("Move Numbers", "push button")
    found = [(int(each.findtext("coordinates/largex")) + 4,
              int(each.findtext("coordinates/largey")) - 22)
             for each in editor.save(path).findall("territory")]
    assert max(map(math.dist, found, [*CENTRES[:3], (250, 220), (95, 228), CENTRES[5]])) <= 1
