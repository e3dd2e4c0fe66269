"""The Review page: the rules sheet, the walk and the colours."""
import shutil

from PIL import Image

from support.editor import read_clipboard
from support.paths import ROOT

SAMPLE_SIZE = (840, 640)
IN_THE_WEALD = (560, 170)


def test_rules_walk_and_colours(launch, tmp_path):
    def weald():
        patch = editor.grab((x - 4, y - 4), (x + 4, y + 4))
        return patch.convert("RGB").resize((1, 1)).getpixel((0, 0))

    path = shutil.copytree(ROOT / "data/samples", tmp_path / "map") / "Saltmarch.xml"
    editor = launch(path)
    x, y = editor.canvas(SAMPLE_SIZE)(*IN_THE_WEALD)
    editor.key("alt+4")
    editor.shows("Highfell: Hold all 7")
    lit = weald()
    assert lit[1] > lit[0]
    editor.key("Home", "Down", "Down", "Down")
    editor.wait(lambda: sum(weald()) < 0.7 * sum(lit), "the rest of the map to dim")
    editor.click("Copy BBCode")
    assert b"[b]Highfell:[/b] Hold all 7 for +4." in read_clipboard()

    editor.click("Walk")
    editor.key("y", "n", "y")
    editor.shows("2 of 41 ticked")
    editor.save(path)
    # Another program moves one of the two.
    path.write_text(path.read_text(encoding="utf-8").replace("<smallx>", "<smallx>1", 1),
                    encoding="utf-8")
    editor.shows("1 of 41 ticked")
    editor.key("p", "p", "p")
    editor.shows("Changed since its tick")

    editor.click("Colours")
    editor.click("Highfell and The Skerries", "list item")
    editor.wait(lambda: weald()[0] > weald()[1], "green to turn yellow")

    editor.activate("export-numbers")
    editor.choose_file("Folder for the Layers", tmp_path)
    editor.toasts("Exported 4")
    layer = Image.open(tmp_path / "Saltmarch-888-large-layer.png")
    assert layer.size == SAMPLE_SIZE and layer.getpixel(IN_THE_WEALD)[3] == 0
