"""The Balance page: from a planted unfair start to its fix, and on to the forum."""
import csv
import gettext
import re

from gi.repository import GLib

from support.cli import cli_json
from support.grid_map import write_grid
from support.label_survey import Survey, launch_for_labels
from support.paths import BUILD
from support.small_maps import TRANSFORMS, group, ring, write_map

UNFAIR = "Whoever starts in Keep wins"
KEEP, MILL = (34, 38), (274, 38)


def write_unfair_map(folder):
    """For two players. Keep starts with far more troops than Mill, and Isle is out of reach."""
    starts = "".join(f'<position><territory start="{troops}">{name}</territory></position>'
                     for name, troops in (("Keep", 9), ("Mill", 3)))
    land = ring("Keep", "Ash", "Box", "Elm", "Mill", "Fir", "Oak", "Yew")
    path = write_map(folder / "Vale.xml", {**land, "Isle": ["Keep"]},
                     f"<positions>{starts}</positions>", TRANSFORMS,
                     group("North", ["Ash", "Box", "Elm"]), group("South", ["Fir", "Oak", "Yew"]),
                     extras={"Isle": "<neutral>2</neutral>"})
    path.with_suffix(".marchland").write_text("[Marchland]\nversion=1\n[Notes]\n1=players;;;2;\n")
    return path


def read_wins(editor, title):
    """The percentages in the row of a chart: now, and perhaps before."""
    row = editor.find(f"{title}: ", partial=True)
    return [float(share) for share in re.findall(r"([\d.]+)%", row.get_name())]


def prepare_post(editor, folder, number):
    editor.click("Prepare for the Forum", "push button")
    editor.find("Copy Post")
    return (folder / f"Vale-forum-{number}/Vale-post.txt").read_text(encoding="utf-8")


def test_an_unfair_start_is_found_fixed_and_posted(launch, tmp_path):
    from support.editor import read_clipboard

    def brightness(x, y):
        return sum(editor.grab(at(x, y + 18), at(x + 2, y + 20)).convert("RGB").getpixel((0, 0)))

    path = write_unfair_map(tmp_path)
    editor = launch(path)
    at = editor.canvas()
    editor.key("alt+6")
    editor.shows("Bots make no deals")
    editor.key("Return")
    editor.find("Play More")
    editor.shows("transforms")
    finding = editor.shows(UNFAIR).get_name()

    # The window plays the games of the command line.
    expected = cli_json("playtest", path, "--players", 2, "--games", 2000)
    assert finding in [found["message"] for found in expected["findings"]]
    editor.click("Wins", "page tab")
    [unfair] = read_wins(editor, "Keep")
    assert unfair == round(100 * expected["positions"][0]["wins"]) > 65
    editor.tab_to(editor.find("Keep: ", partial=True))
    editor.key("space", "Down")
    assert brightness(*KEEP) < 0.7 * brightness(*MILL)
    editor.click("Bonuses", "page tab")
    assert read_wins(editor, "North") == [round(100 * expected["continents"][0]["held"])]
    editor.click("Fighting", "page tab")
    editor.find("Isle → Keep")
    editor.click("Endings", "page tab")
    editor.shows(f"Half are over by round {expected['median_rounds']},")
    assert read_wins(editor, "Elimination") == [100]

    # Showing it dims the rest of the map.
    editor.click("Findings", "page tab")
    card = editor.find(finding)
    editor.click(editor.find("Show", "push button", within=card))
    assert brightness(*MILL) < 0.7 * brightness(*KEEP)

    editor.click(editor.find("Watch a Game", "push button", within=card))
    editor.wait(lambda: editor.state("page") == "play", "the Play page")
    editor.find(finding, within=editor.lookup("MlPlayPage"))
    editor.key("alt+6")

    editor.click(editor.find("Find a Fix", "push button", within=card))
    editor.tab_to(editor.find("Apply", "push button"))
    editor.key("Return")
    editor.shows("Out of date")
    editor.key("ctrl+z")
    editor.find("Play More")
    assert not editor.is_enabled("undo")
    editor.key("ctrl+shift+z")

    # Figures of the old version are marked, or left out.
    editor.activate("prepare-post")
    editor.shows("Out of date, so left out")
    assert UNFAIR not in prepare_post(editor, tmp_path, 1)
    editor.key("alt+6", "Return")
    editor.find("Play More")
    editor.find("Before and After")
    editor.click("Wins", "page tab")
    after, before = read_wins(editor, "Keep")
    assert before == unfair and abs(after - 50) < 8

    editor.click("Export")
    editor.press("Figures as CSV…")
    editor.choose_file("Export Figures", tmp_path / "figures.csv")
    editor.toasts("Exported")
    with open(tmp_path / "figures.csv", encoding="utf-8-sig") as table:
        assert any("Keep" in record for record in csv.reader(table))
    editor.click("Export")
    editor.press("Copy Figures as BBCode")
    figures = read_clipboard().decode()
    assert "[code]" in figures and "Keep" in figures

    editor.activate("prepare-post")
    editor.shows("From 2,000 games between bots")
    assert figures in prepare_post(editor, tmp_path, 2)


def test_a_long_run_stops_and_the_window_closes_in_the_middle_of_one(launch, tmp_path):
    editor = launch(write_grid(tmp_path, 504))
    editor.key("alt+6", "Return")
    page = editor.lookup("MlBalancePage")
    editor.find("Nothing Stands Out with 4 Players", within=page)
    editor.key("Return")
    editor.find("Play On", within=page)
    editor.find("of 22,000 games", within=page, partial=True)
    editor.key("Return")
    editor.find("Stop", within=page)
    editor.key("ctrl+q")
    assert editor.process.wait(30) == 0


def test_the_results_fit_in_german(launch, tmp_path):
    german = gettext.translation("marchland", BUILD / "po", ["de"])
    editor = launch_for_labels(launch, tmp_path, "de_DE", write_unfair_map(tmp_path))
    survey = Survey(editor, tmp_path)
    editor.activate("page", GLib.Variant("s", "balance"))
    editor.key("Return")
    editor.press(german.gettext("Find a Fix"))
    survey.measure()
    editor.press(german.gettext("Apply"))
    survey.measure()
    editor.press(german.gettext("Play Again"))
    survey.measure()
    for tab in ("Wins", "Bonuses", "Fighting", "Endings"):
        editor.click(german.pgettext("tab", tab), "page tab")
        survey.measure()
    editor.press(german.gettext("Options"))
    survey.measure()

    assert german.gettext("Before and After") in {line[-1] for line in survey.lines}
    survey.check()
