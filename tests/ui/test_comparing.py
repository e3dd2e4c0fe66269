"""Comparing the open map with its last save and with other files."""
import re

from PIL import Image

from support.editor import read_clipboard
from support.grid_map import centre, write_grid

OLD_ART, NEW_ART = (200, 30, 160), (30, 110, 60)
LOSS = "Zone 0 loses " + ", ".join(f"Territory {n}" for n in range(2, 7)) + " and Territory 7"


def test_compare_go_revert_slide_and_copy(launch, tmp_path, every_rule):
    old = write_grid(tmp_path, 16)
    new = tmp_path / "new.xml"
    new.write_text(re.sub("<territory>Territory [2-7]</territory>", "", old.read_text()))
    Image.new("RGB", (840, 800), OLD_ART).save(old.with_suffix(".L.png"))
    Image.new("RGB", (840, 800), NEW_ART).save(new.with_suffix(".L.png"))
    editor = launch(new)
    point = editor.canvas()

    editor.key("F7")
    editor.shows("The map means the same as when it was last saved.")
    editor.click(point(*centre(10, 16)))
    editor.key("F2")
    editor.type("Aspen\n")
    editor.shows("Territory 10 renamed Aspen")

    editor.key("shift+F7")
    editor.choose_file("Choose an Earlier Version", every_rule)
    editor.shows("unrelated")
    editor.key("Escape")
    editor.shows("Since the Last Save")

    editor.activate("compare-file")
    editor.choose_file("Choose an Earlier Version", old)
    editor.click(LOSS, "label")
    editor.wait(lambda: editor.field_text("Continent Name") == "Zone 0", "the inspector")
    editor.shows("Zone 0, ")
    editor.click("Copy as BBCode")
    assert b"[*]Territory 10 renamed Aspen\n" in read_clipboard()

    def art_at(x):
        left, top = point(x, 480)
        return editor.grab((left, top), (left + 1, top + 1)).getpixel((0, 0))[:3]

    editor.click("Old Picture", "slider")
    editor.wait(lambda: art_at(60) == OLD_ART and art_at(800) == NEW_ART, "both pictures")

    editor.click(f"Revert: {LOSS}")
    editor.shows("1 Change")
    root = editor.save(new)
    assert len(root.find("continent/components")) == 8
    assert "Aspen" in [name.text for name in root.iterfind("territory/name")]

    editor.click("Stop Comparing")
    editor.wait(lambda: art_at(60) == NEW_ART, "the map alone")
