"""The commands income, deal, odds and render, and the checks that simulate drops."""
import collections
import csv
import io
import shutil
import struct
import xml.etree.ElementTree as ElementTree

import pytest

from support.cli import cli, cli_json
from support.paths import CASES, ROOT

MAP = CASES / "every-rule.xml"
SAMPLE = ROOT / "data/samples/Saltmarch.xml"


def holding(*names):
    return [word for name in names for word in ("--hold", name)]


def write_map(folder, count=0):
    territories = "".join(f"<territory><name>T{i}</name></territory>" for i in range(count))
    path = folder / "map.xml"
    path.write_text(f"<map>{territories}</map>")
    return path


def png_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


def drop_problems(path, *options, status=0):
    codes = {"empty-start", "requirement-unmet", "first-turn-advantage", "likely-bonus"}
    problems = cli_json("check", path, *options, status=status)["problems"]
    return {(p["code"], p["subject"]): p["message"] for p in problems if p["code"] in codes}


def test_income():
    names = holding("Alder", "Birch", "Cedar", "Quince", "Rowan", "Spruce", "Ivy")
    income = cli_json("income", MAP, *names)
    assert (income["base"], income["total"]) == (3, 11)
    assert income["continents"][0] == {"name": "North", "pay": 0, "overridden": True}
    assert (income["objectives"], income["requirements_unmet"]) == (["Crown"], [])
    assert income["conditional_borders"] == [{"from": "Alder", "to": "Thorn", "open": True}]
    assert cli_json("income", MAP)["requirements_unmet"] == ["a corner"]
    assert "North · Overridden by Both Shores" in cli("income", MAP, *names).stdout


def test_income_of_a_hand_typed_map():
    income = cli_json("income", CASES / "hand-typed.xml", *holding("Köln", "Bonn"))
    assert (income["base"], income["total"]) == (2, 5)


def test_deal():
    arguments = ("deal", MAP, "--players", 4, "--seed", 9)
    drop = cli_json(*arguments)["territories"]
    assert collections.Counter(t["owner"] for t in drop) == {0: 4, 1: 4, 2: 4, 3: 4, 4: 4}
    assert {"name": "Maple", "owner": 0, "troops": 6} in drop
    assert cli_json(*arguments)["territories"] == drop
    assert cli_json(*arguments[:-1], 10)["territories"] != drop
    assert "Red: 4 territories, 14 troops" in cli(*arguments).stdout


def test_a_deal_without_a_seed_can_be_repeated():
    first = cli_json("deal", MAP, "--players", 3)
    assert cli_json("deal", MAP, "--players", 3, "--seed", first["seed"]) == first


def test_odds_agree_in_every_form():
    arguments = ("odds", MAP, "--deals", 3000, "--seed", 4)
    column = cli_json(*arguments, "--players", 4, "--threads", 1)
    assert cli_json(*arguments, "--threads", 3)["table"][2] == column
    assert column["territories_each"] == 4

    corner = column["continents"][-1]
    assert (corner["given_player"], corner["any_player"], corner["exact"]) == (1, 1, True)

    records = list(csv.DictReader(io.StringIO(cli(*arguments, "--csv").stdout)))
    bonus, = (r for r in records if (r["name"], r["players"]) == ("Any bonus", "4"))
    assert float(bonus["any_player"]) == pytest.approx(column["any_bonus"])
    assert cli(*arguments).stdout.split("\n\n")[0] in cli(*arguments, "--bbcode").stdout


def test_advice():
    advice = cli("odds", MAP, "--deals", 4000, "--advice").stdout
    assert "Someone is dealt “Orchards”" in advice
    assert "Start neutral, and in no starting position: Olive" in advice


def test_tiers_have_odds_and_helpers_are_folded(tmp_path):
    path = write_map(tmp_path, 12)
    path.write_text(path.read_text().replace("<map>", """<map>
        <continent><name>Either</name><bonus>0</bonus><required>1</required>
          <components><territory>T0</territory><territory>T1</territory></components></continent>
        <continent><name>Trade</name>
          <bonuses><bonus required="1">1</bonus><bonus required="2">2</bonus></bonuses>
          <components><territory>T2</territory><continent>Either</continent></components>
        </continent>"""))
    arguments = ("odds", path, "--players", 4, "--deals", 100)

    either, trade = cli_json(*arguments)["continents"]
    assert (either["name"], "tiers" in either) == ("Either", False)
    assert [(tier["required"], tier["pay"]) for tier in trade["tiers"]] == [(1, 1), (2, 3)]
    assert trade["tiers"][1]["given_player"] == pytest.approx(3 / 12 * (1 - 9 / 11 * 8 / 10))

    assert "\n  2 held: +3 " in cli(*arguments).stdout
    assert "Either" not in cli(*arguments).stdout
    assert "\n  Either " in cli(*arguments, "--helpers").stdout


def test_advice_and_checks_keep_to_the_range_of_players(tmp_path):
    path = write_map(tmp_path, 48)

    def set_range(text):
        path.with_suffix(".marchland").write_text(
            f"[Marchland]\nversion=1\n[Notes]\n1=players;;;{text};\n")

    set_range("5-8")
    assert drop_problems(path, "--odds", status=1) == {}
    assert "Nothing about the drop" in cli("odds", path, "--deals", 100, "--advice").stdout
    assert "With 4 players" in cli("odds", path, "--deals", 100, "--advice", "--players", 4).stdout
    assert len(cli_json("odds", path, "--deals", 100)["table"]) == 11

    set_range("a few")
    assert "“a few” as the range of players" in cli("check", path, status=1).stderr


def test_checks_need_the_option():
    assert drop_problems(MAP) == {}
    problems = drop_problems(MAP, "--odds")
    assert "5–12 players" in problems["requirement-unmet", "a corner"]
    assert ("likely-bonus", "Orchards") in problems
    assert ("likely-bonus", "Any Corner") not in problems


def test_checks_of_the_pool(tmp_path):
    def check(count):
        return drop_problems(write_map(tmp_path, count), "--odds", status=1)

    assert check(42) == {}
    assert "With 4 players" in check(48)["first-turn-advantage", ""]
    assert "44 or 52" in check(48)["first-turn-advantage", ""]
    assert "With 10–12 players" in check(9)["empty-start", ""]


@pytest.mark.parametrize("fault", ["continent-cycle", "bad-value", "position-reuse"])
def test_faulty_maps_say_what_is_left_out(fault):
    path = CASES / "faults" / f"{fault}.xml"
    for arguments in (["income"], ["deal", "--players", 2], ["odds", "--deals", 100]):
        assert "left out" in cli(*arguments, path).stderr


def test_an_empty_map(tmp_path):
    path = write_map(tmp_path)
    assert cli_json("deal", path, "--players", 12)["territories"] == []
    assert cli_json("odds", path, "--players", 2, "--deals", 10)["any_empty_start"] == 1


@pytest.mark.parametrize("arguments, message", [
    (["income", "--hold", "Adler"], "Did you mean “Alder”?"),
    (["deal"], "--players"),
    (["deal", "--players", 13], "2–12"),
    (["odds", "--deals", 0], "--deals"),
    (["odds", "--seed", "x"], "--seed"),
    (["odds", "--csv", "--json"], "Choose one"),
    (["render"], "-o"),
    (["render", "-o", "x.gif"], "x.gif: error: The name must end in"),
    (["render", "-o", "x.png", "--size", "huge"], "huge"),
    (["render", "-o", "x.png", "--numbers", 8], "88 or 888"),
    (["render", "-o", "nowhere/x.png"], "nowhere/x.png: error"),
])
def test_wrong_usage(arguments, message, tmp_path):
    assert message in cli(*arguments, MAP, status=2, cwd=tmp_path).stderr
    assert list(tmp_path.iterdir()) == []


def test_each_option_changes_the_picture(tmp_path):
    def render(*options):
        cli("render", MAP, "-o", tmp_path / "out.png", *options)
        return (tmp_path / "out.png").read_bytes()

    drop = ("--players", 3, "--seed", 1)
    choices = [(), ("--numbers", 888), ("--size", "small"), ("--links",), ("--continents",),
               ("--names",), drop, (*drop, "--letters"), (*drop, "--discs"), (*drop, "--odds")]
    pictures = [render(*options) for options in choices]
    assert len(set(pictures)) == len(choices)
    assert render(*drop) == pictures[choices.index(drop)]


def test_vector_formats(tmp_path):
    cli("render", MAP, "-o", tmp_path / "a.SVG", "--size", "small", "--names", "--links")
    cli("render", MAP, "-o", tmp_path / "a.pdf", "--players", 2)
    assert ElementTree.parse(tmp_path / "a.SVG").getroot().get("viewBox") == "0 0 630 600"
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_test_pictures(tmp_path):
    names = cli_json("render", SAMPLE, "--test-pictures", "-o", tmp_path / "new")["files"]
    assert names == [f"Saltmarch-{number}-{size}.png"
                     for size in ("small", "large") for number in (88, 888)]
    assert len({(tmp_path / "new" / name).read_bytes() for name in names}) == 4


def test_the_artwork_gives_the_size_and_is_never_replaced(tmp_path):
    artwork = tmp_path / "Own.L.png"
    cli("render", MAP, "--size", "small", "-o", artwork)
    original = artwork.read_bytes()
    own = shutil.copy(MAP, tmp_path / "Own.xml")

    cli("render", own, "-o", tmp_path / "out.png")
    assert png_size(tmp_path / "out.png") == (630, 600)
    assert "own pictures" in cli("render", own, "-o", artwork, status=2).stderr
    assert artwork.read_bytes() == original
