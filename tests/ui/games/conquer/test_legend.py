"""A legend is entered sentence by sentence, and pays what it says."""
from support.cli import cli_json
from support.grid_map import centre, territory

COUNT = 50
BUDGET = 6

# The key of the sentence in the menu, and the steps that follow. A text is typed into the blank
# that has the keyboard, with Enter; a number is a territory to click, and two are the ends of a
# sweep; a list names a button.
LEGEND = [
    ("a", ["Forts", (0, 2), "4"], "+4 for holding all of Forts."),
    ("y", [(3, 6), "Mines", "2", "3"], "+2 for holding any 3 of Mines."),
    ("e", ["Sugar", (8, 14), "2", "2", "7"],
     "+2 for every 2 of Sugar held. At most +7."),
    ("i", ["Shrines", (16, 19), "2: 1, 4: 5"], "Shrines: +1 for 2 held, +5 for 4 held."),
    ("p", ["Cotton", (20, 22), "Mills", (24, 26), "3"], "+3 for each pair of Cotton and Mills."),
    ("t", [(27, 28), "Ore", (29, 30), "Coal", 31, 32, "Forges", "5 max 8"],
     "+5 for each triple of Ore, Coal and Forges. At most +8."),
    ("w", [33, 34, (35, 36), "2"], "+2 for each territory held with its partner."),
    ("j", ["Road", (40, 44), "1", "3"],
     "+1 for each run of 3 adjoining territories of Road."),
    ("e", ["Mines", "1", "1", ["Pick “Only While Holding” on the Map"], 48],
     "+1 for each of Mines held. Only while holding Territory 48."),
    ("a", ["Isles", (37, 38), "6", ["Pick “Not While Holding” on the Map"], 49],
     "+6 for holding all of Isles. Not while holding Territory 49."),
]

BONUSES = [
    ([0, 1, 2], 4), ([0, 1], 0), ([3, 4, 6], 2), ([8, 9, 10], 2), (range(8, 15), 6),
    (range(8, 16), 7), ([16, 17, 18], 1), (range(16, 20), 5), ([20, 21, 22, 25], 3),
    ([20, 23, 24, 26], 6), ([27, 28, 30, 31], 5), ([27, 28, 29], 0), (range(27, 33), 8),
    ([33, 34, 35], 2),
    ([34, 35], 0), ([40, 41, 42, 43], 2), ([40, 41, 43, 44], 0), ([3, 4, 48], 2),
    ([37, 38], 6), ([37, 38, 49], 0),
]


def get_bonus(path, held):
    holds = [word for index in held for word in ("--hold", f"Territory {index}")]
    income = cli_json("income", path, *holds)
    return income["total"] - income["base"]


def enter_rule(editor, at, key, steps):
    editor.click("New Rule")
    editor.key(key)
    editor.find("Rule Name")
    for step in steps:
        if isinstance(step, int):
            editor.click(at(*centre(step, COUNT)))
        elif isinstance(step, tuple):
            editor.drag(*(at(*centre(end, COUNT)) for end in step))
        elif isinstance(step, list):
            editor.click(step[0])
        else:
            editor.type(step + "\n")
    return 2 + sum(isinstance(step, (str, list)) for step in steps)


def select(editor, name):
    editor.key("ctrl+f")
    editor.type(name + "\n")


def write_map(folder):
    path = folder / "Legend.xml"
    territories = "".join(territory(index, COUNT) for index in range(COUNT))
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<map>\n{territories}</map>\n')
    return path


def test_a_whole_legend(launch, tmp_path):
    path = write_map(tmp_path)
    editor = launch(path)
    at = editor.canvas()
    editor.click("Continents", "page tab")
    for key, steps, sentence in LEGEND:
        assert enter_rule(editor, at, key, steps) <= BUDGET
        editor.shows(sentence)
    select(editor, "Sugar")
    editor.click("Paint the First Set")
    editor.click(at(*centre(15, COUNT)))
    written = len(editor.save(path).findall("continent"))
    editor.find(f"Show {written} helpers")
    assert editor.lookup("Cotton + Mills 1") is None
    editor.key("ctrl+q")
    editor.process.wait()

    editor = launch(path)
    editor.click("Continents", "page tab")
    select(editor, "Cotton + Mills")
    editor.shows("+3 for each pair of Cotton and Mills.")
    editor.click("Paint the First Set")
    editor.click(editor.canvas()(*centre(23, COUNT)))
    editor.save(path)

    alone = tmp_path / "Alone.xml"
    alone.write_text(path.read_text())
    assert [get_bonus(alone, held) for held, _ in BONUSES] == [bonus for _, bonus in BONUSES]
    assert cli_json("check", path)["problems"] == []


def test_a_hand_edit_is_the_truth_until_the_rule_is_rewritten(launch, tmp_path):
    path = write_map(tmp_path)
    editor = launch(path)
    editor.click("Continents", "page tab")
    enter_rule(editor, editor.canvas(), *LEGEND[0][:2])
    editor.click("Sets", "page tab")
    editor.click("Written as 1 continent", "label")
    editor.click("Forts", "push button")
    editor.fill("Bonus", "9")
    editor.toasts("The continents of the rule “Forts” no longer match")
    editor.key("ctrl+z")
    editor.wait(lambda: editor.lookup("no longer match", partial=True) is None, "no message")
    editor.key("ctrl+y")
    assert editor.save(path).findtext("continent/bonus") == "9"

    select(editor, "Forts")
    editor.click("Forts", "push button")
    editor.click("Rewrite From the Rule")
    assert editor.save(path).findtext("continent/bonus") == "4"


def test_the_keys_go_on_working_while_a_rule_is_made(launch, tmp_path):
    path = write_map(tmp_path)
    editor = launch(path)
    editor.click("Continents", "page tab")
    enter_rule(editor, editor.canvas(), "e", ["Sugar", 8, 9, 10, 11])
    editor.key("ctrl+z")
    assert len(editor.save(path).find("continent/components")) == 3

    editor.click("More Commands")
    editor.key("Return", "a")
    editor.shows("+1 for holding all of Sugar.")
    assert editor.save(path).find("continent/required") is None


def test_a_tier_out_of_reach_does_not_interrupt_another_rule(launch, tmp_path):
    editor = launch(write_map(tmp_path))
    editor.click("Continents", "page tab")
    enter_rule(editor, editor.canvas(), "i", ["Shrines", (16, 19), "2: 1, 9: 5"])
    editor.shows("No holding can reach")
    editor.key("Escape", "Escape")
    enter_rule(editor, editor.canvas(), *LEGEND[0][:2])
    telling, in_the_bar = (
        {widget.path for widget in editor.named(lambda name: "No holding can" in name, within)}
        for within in (None, editor.find("Problems", "push button")))
    assert telling == in_the_bar != set()


def test_a_territory_tells_its_sets_from_its_continents(launch):
    editor = launch("--sample")
    skarn = editor.canvas((840, 640))(398, 57)
    editor.click(skarn)
    editor.find("Remove Highfell from “Continents”")
    assert not editor.lookup("set", "label")

    editor.key("ctrl+r")
    editor.find("Rule Name")
    editor.type("Highfell\n")
    editor.click(skarn)
    editor.key("Escape", "v")
    editor.click(skarn)
    editor.find("set", "label")
