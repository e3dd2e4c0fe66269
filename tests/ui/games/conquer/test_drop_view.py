"""The Drop view: dealing, painting a holding, the odds, remedies and exports."""
import subprocess

from PIL import Image, ImageChops

from support.cli import cli
from support.paths import CASES

ALDER, BIRCH, CEDAR = (80, 80), (160, 80), (240, 80)


class DropView:
    """Looks only within the Drop page, or its open tab.

    GTK 4.8 lists hidden pages too, and names them by their class. Later versions do neither.
    """

    def __init__(self, editor):
        editor.key("alt+2")
        self.editor = editor
        editor.find("Deal Again")
        self.page = editor.lookup("MlDropPage")
        self.tabs = {name: self.find(name, "page tab") for name in ("What If", "Odds", "Advice")}
        self.tab = editor.lookup("MlDealPanel", within=self.page)

    def find(self, name, role=None):
        return self.editor.find(name, role, within=self.page)

    def open(self, name):
        self.editor.click(self.tabs[name])
        self.tab = self.page and self.find(f"Ml{name.replace(' ', '')}Panel")

    def shows(self, text, role=None):
        return self.editor.find(text, role, within=self.tab, partial=True)

    def line(self, title):
        """The texts in the line of an income statement that has this title."""
        row = self.editor.find(title, "label", within=self.tab).get_parent()
        return [row.get_child_at_index(index).get_name() for index in range(row.get_child_count())]


def test_deal_paint_a_holding_and_read_its_income(launch, every_rule):
    editor = launch(every_rule)
    view = DropView(editor)
    editor.click(view.shows("Deal Again"))
    view.shows("Yellow: 4 territories, 14 troops")

    view.open("What If")
    at = editor.canvas(within=view.page)
    editor.drag(at(*ALDER), at(*CEDAR))
    assert view.line("North") == ["North", "Holds 3 of 3", "+3"]
    assert view.line("Income of Red")[-1] == "5"
    assert view.line("Alder → Thorn")[-1] == "Open"

    editor.click(at(*BIRCH))
    view.shows("One territory short: Birch")
    assert view.line("Income of Red")[-1] == "2"

    editor.click(view.shows("Give"))
    editor.type("Both")
    editor.key("Return")
    assert view.line("South") == ["South", "Overridden by Both Shores", "0"]
    assert view.line("Income of Red")[-1] == "11"
    assert not editor.title().startswith("•")


def test_a_seed_gives_the_picture_of_the_command_line(launch, tmp_path):
    faulty = CASES / "faults/continent-cycle.xml"
    editor = launch(faulty)
    view = DropView(editor)
    view.find("1 faulty rule is left out")

    editor.click(view.shows("Seed", "text"))
    editor.key("ctrl+a")
    editor.type("7")
    editor.key("Return")
    editor.click(view.shows("Deal Again"))
    editor.key("d", "alt+Left", "alt+Left", "l")

    editor.activate("export-picture")
    editor.choose_file("Export Picture as PNG, SVG or PDF", tmp_path / "window.png")
    editor.wait((tmp_path / "window.png").exists, "the picture")
    cli("render", faulty, "-o", tmp_path / "cli.png", "--players", 4, "--seed", 7, "--letters")
    pictures = (Image.open(tmp_path / name).convert("RGB") for name in ("window.png", "cli.png"))
    assert ImageChops.difference(*pictures).getbbox() is None


def test_odds_an_example_and_a_remedy(launch, every_rule):
    editor = launch(every_rule)
    view = DropView(editor)
    view.open("Odds")
    editor.click(view.shows("Orchards, 3 players: 72.42%"))
    editor.find("holds Orchards", within=view.page, partial=True)

    editor.click(view.find("Export"))
    editor.key("Up", "Return")  # Copy Odds as BBCode
    pasted = subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True,
                            encoding="utf-8", timeout=30).stdout
    assert pasted == cli("odds", every_rule, "--bbcode").stdout

    view.open("Advice")
    editor.click(view.shows("Apply: Start neutral, and in no starting position: Olive"))
    view.open("Odds")
    view.shows("Orchards, 3 players: 0%")
    assert editor.save(every_rule).find("territory[name='Olive']/neutral").text == "3"
