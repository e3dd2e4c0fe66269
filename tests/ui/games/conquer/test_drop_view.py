"""The Drop view: dealing, painting a holding, the odds, remedies and exports."""
import subprocess

from PIL import Image, ImageChops

from support.cli import cli
from support.grid_map import territory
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
    at = editor.canvas()
    view = DropView(editor)
    editor.click(view.shows("Deal Again"))
    view.shows("Yellow: 4 territories, 14 troops")

    view.open("What If")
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

    def assert_exports_the_drop(name, *options):
        ours, theirs = tmp_path / f"{name}.png", tmp_path / "cli.png"
        editor.activate("export-picture")
        editor.choose_file("Export Picture as PNG, SVG or PDF", ours)
        editor.wait(ours.exists, "the picture")
        cli("render", faulty, "-o", theirs, "--players", 4, "--seed", 7, "--letters", *options)
        pictures = (Image.open(path).convert("RGB") for path in (ours, theirs))
        assert ImageChops.difference(*pictures).getbbox() is None

    assert_exports_the_drop("dealt")
    # The copy has the troops that came with the positions.
    view.open("What If")
    editor.click(view.shows("Copy the Drop"))
    assert_exports_the_drop("copied", "--discs")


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


def write_map(folder):
    """47 territories: two pairs that are often dealt, tiers, and more rows than fit the window."""
    def continent(name, members, pay="<bonus>1</bonus>"):
        names = "".join(f"<territory>Territory {index}</territory>" for index in members)
        return f"<continent><name>{name}</name>{pay}<components>{names}</components></continent>"

    tiers = '<bonuses><bonus required="6">1</bonus><bonus required="7">2</bonus></bonuses>'
    items = [continent("Mines", range(4, 11), tiers)]
    items += [continent("A", (0, 1)), continent("B", (2, 3))]
    items += [continent(f"Zone {first}", range(first, first + 7)) for first in range(11, 29)]
    items += [territory(index, 47) for index in range(47)]
    path = folder / "map.xml"
    path.write_text(f"<map>{''.join(items)}</map>")
    return path


def test_tiers_a_range_of_players_and_apply_all(launch, tmp_path):
    from support.editor import extents

    path = write_map(tmp_path)
    editor = launch(path)
    view = DropView(editor)
    view.open("Advice")
    editor.click(view.shows("Most Players"))
    editor.key("End", "Up", "Return")
    card = view.shows("3 small changes").get_parent()
    editor.click(editor.find("Apply All…", within=card))
    editor.wait(lambda: "map" not in editor.title(), "the dialog")
    editor.shows("For “B” — Start neutral: Territory")
    editor.key("Return")
    editor.wait(lambda: "map" in editor.title(), "the dialog to close")
    view.shows("Nothing about the drop needs fixing.")
    assert len(editor.save(path).findall("territory/neutral")) == 3
    assert "version=1" in path.with_suffix(".marchland").read_text()
    assert "players;;;2-11;" in path.with_suffix(".marchland").read_text()

    editor.key("ctrl+z")
    view.shows("The pool has 47 territories")

    view.open("Odds")
    tier = view.shows("Mines (7 or more), 3 players")
    cells = [extents(cell) for cell in editor.widgets(tier.get_parent())
             if " players: " in cell.get_name()]
    assert len(cells) == 11 and len({cell.width for cell in cells}) == 1
    assert all(left.x + left.width < right.x for left, right in zip(cells, cells[1:]))

    rows = tier.get_parent().get_parent()
    editor.click_corner(view.shows("Hide the Parts of “Mines”"))
    assert tier.get_name().startswith("B, 3 players")
    editor.key("End")
    editor.wait(lambda: editor.lookup("Zone 28", within=rows.get_child_at_index(
        rows.get_child_count() - 1)), "the last row")


def test_the_drop_follows_the_range_of_players(launch, tmp_path):
    editor = launch(write_map(tmp_path))
    view = DropView(editor)
    view.open("Advice")
    editor.find("4 Players")
    editor.click(view.shows("Most Players"))
    editor.key("Home", "Down", "Return")
    editor.wait(lambda: editor.lookup("4 Players") is None, "fewer players")
    editor.find("3 Players")
