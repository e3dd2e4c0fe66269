"""The playtest command's figures and reports. test_playtest_log.py judges its games."""
import csv
import io
import os
import re
import subprocess
import sys
from xml.sax.saxutils import escape

import pytest

from support.cli import PROGRAM, cli, cli_json
from support.paths import CASES, ROOT
from support.plugins import SKERRY
from support.referee import read_log
from support.small_maps import TRANSFORMS, group, ring, write_map

EVERY_RULE = CASES / "every-rule.xml"
LIMITS = "games between bots. Bots make no deals"
FORMS = [[], ["--json"], ["--csv"], ["--bbcode"]]
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def write_duel(path, troops, keep="Keep"):
    """Two positions face each other across a ring of neutrals."""
    borders = ring(keep, "A", "B", "Mill", "C", "D")
    positions = (f'<positions><position><territory start="{troops}">{keep}</territory></position>'
                 '<position><territory start="5">Mill</territory></position></positions>')
    return write_map(path, borders, positions,
                     group(keep, ["A", keep]), group("Ford", ["C", "Mill"]),
                     extras={name: "<neutral>2</neutral>" for name in "ABCD"})


def read_csv(text):
    return list(csv.DictReader(io.StringIO(text), strict=True))


def test_threads_change_nothing_and_the_seed_does(tmp_path):
    def play(*options):
        report = cli("playtest", EVERY_RULE, "--players", 3, "--games", 24, "--json",
                     "--log", tmp_path / "log", *options).stdout
        return report, (tmp_path / "log").read_bytes()

    assert play() == play("--threads", 1, "--seed", 0) == play("--threads", 5) != play("--seed", 1)


def test_an_unfair_position_is_told_in_every_form(tmp_path):
    command = ["playtest", write_duel(tmp_path / "New.xml", 14), "--players", 2,
               "--against", write_duel(tmp_path / "Old.xml", 5)]
    result = cli_json(*command)
    keep, mill = result["positions"]
    assert result["games"] == sum(result["endings"].values()) == 1000
    assert result["endings"].keys() == {"elimination", "objective", "round_limit", "unfinished"}
    assert (keep["territories"], mill["territories"]) == (["Keep"], ["Mill"])
    assert keep["wins"] - keep["margin"] > 0.6 and keep["wins"] + mill["wins"] == pytest.approx(1)
    assert result["before"]["positions"][0]["wins"] == pytest.approx(0.5, abs=0.06)
    assert result["median_rounds"] >= 1
    conquered = {territory["name"]: territory["conquered"] for territory in result["territories"]}
    assert conquered["Mill"] >= keep["wins"] > conquered["Keep"] > 0

    finding, = (found for found in result["findings"] if found["code"] == "strong-position")
    change = next(change for change in result["changes"] if change["subject"] == "Keep")
    assert finding["subject"] == "Keep" and change["clear"] and change["after"] == keep["wins"]

    text, _, table, post = (cli(*command, *form).stdout for form in FORMS)
    for report in (text, table, post):
        assert all(part in report for part in (finding["message"], change["message"], LIMITS))
    for report in (text, post):
        assert re.search(rf"^Keep +{100 * keep['wins']:.1f}% ± {100 * keep['margin']:.1f}",
                         report, re.M)
    wins, = (row["value"] for row in read_csv(table)
             if (row["name"], row["kind"], row["figure"]) == ("Keep", "position", "wins"))
    assert float(wins) == pytest.approx(keep["wins"]) and LIMITS in result["limits"]


def test_advice_brings_a_position_nearer_to_fair(tmp_path):
    advice = cli_json("playtest", write_duel(tmp_path / "Map.xml", 9), "--players", 2,
                      "--advice")["advice"]
    assert advice["change"] and abs(advice["after"] - 0.5) < abs(advice["before"] - 0.5)


def test_bots_are_listed_as_given_and_the_sample_finishes():
    command = ["playtest", ROOT / "data/samples/Saltmarch.xml", "--games", 60, "--players"]
    result = cli_json(*command, 4, "--bots", "plain,best,raider,builder")
    assert [bot["name"] for bot in result["bots"]] == ["plain", "best", "raider", "builder"]
    assert min(result["bots"], key=lambda bot: bot["wins"])["name"] == "plain"
    for players in (2, 4, 8):
        assert cli_json(*command, players)["endings"]["unfinished"] <= 6


@pytest.mark.parametrize("name", ['=HYPERLINK("x", "y")\\ 100%s', "[/code][url=x]Ö\t<&>城"])
def test_names_stay_text(tmp_path, name):
    path = write_duel(tmp_path / "[b]Map.xml", 30, keep=escape(name))
    command = ["playtest", path, "--players", 2, "--games", 200]
    assert name in cli(*command).stdout
    assert cli_json(*command, "--log", tmp_path / "log")["continents"][0]["name"] == name
    assert name in next(read_log(tmp_path / "log"))["board"]

    rows = read_csv(cli(*command, "--csv").stdout)
    assert all(None not in row and None not in row.values() for row in rows)
    assert not any(field.startswith("=") for row in rows for field in row.values())
    assert {row["kind"] for row in rows if row["name"].lstrip("'") == name} \
        >= {"position", "bonus", "territory", "finding"}

    tags = re.findall(r"\[(/?)([^]]*)\]", cli(*command, "--bbcode").stdout)
    assert {tag for _, tag in tags} == {"b", "i", "code", "list", "*"}
    assert all(tags.count(("", tag)) == tags.count(("/", tag)) for _, tag in tags if tag != "*")


def test_a_faulty_map_plays_and_says_what_is_left_out(tmp_path):
    borders = ring(*"ABCDEF")
    borders["A"] += [f"Nowhere {number}" for number in range(12)]
    path = write_map(tmp_path / "Map.xml", borders, TRANSFORMS, group("Wood", "AB"))
    for form in FORMS:
        result = cli("playtest", path, "--players", 2, "--games", 4, *form)
        assert "Nowhere 0" in result.stdout and "’s transforms" in result.stdout
        assert ("Nowhere 11" if form == ["--json"] else "2 more faulty rules") in result.stdout
        assert "Map.xml:5: warning: The link from “A” to “Nowhere 11”" in result.stderr


@pytest.mark.parametrize("borders, cause", [({}, "empty_start"), ({"A": []}, "empty_start"),
                                            (dict.fromkeys("ABC", []), "cut_off")])
def test_a_game_that_cannot_end_says_so(tmp_path, borders, cause):
    command = ["playtest", write_map(tmp_path / "Map.xml", borders, "<!-- No rules -->"),
               "--players", 2, "--games", 40]
    result = cli_json(*command)
    assert result["endings"]["unfinished"] == result["causes"][cause] == 40
    assert cause.replace("_", "-") in [finding["code"] for finding in result["findings"]]
    for form in FORMS:
        assert not re.search(r"\b(nan|inf)\b", cli(*command, *form).stdout, re.I)


@pytest.mark.parametrize("options, cause", [
    ("", "--players"), ("--players 13", "2–12"), ("--players 2 --games 0", "--games takes"),
    ("--players 3 --bots best,plain", "each of the 3 players, not 2"),
    ("--players 2 --bots " + "best," * 30 + "best", "not 31"),
    ("--players 2 --bots best,clever", "“clever”. Choose from: best,"),
    ("--players 2 --spoils gold", "escalating"), ("--players 2 --reinforce air", "parachute"),
    ("--players 5 --teams 2", "full teams"), ("--players 2 --teams 2", "full teams"),
    ("--players 2 --rounds 0", "1–200"), ("--players 2 --csv --json", "Choose one"),
    ("--players 2 --against missing.xml", "missing.xml: error"),
    ("--players 2 --against other.xml", "other.xml: error")])
def test_wrong_usage(tmp_path, options, cause):
    write_map(tmp_path / "other.xml", ring(*"ABCDEF"))
    result = cli("playtest", EVERY_RULE, *options.split(), status=2, cwd=tmp_path)
    assert cause in result.stderr and result.stdout == ""


def test_another_game_is_refused():
    assert "Convert it" in cli("playtest", SKERRY, "--players", 2, status=2).stderr


def test_memory_does_not_grow_with_the_games(tmp_path):
    def measure(games):
        return int(subprocess.check_output(
            [sys.executable, "-S", "-c", PEAK_MEMORY, PROGRAM, "playtest", path, "--players", "2",
             "--bots", "plain,plain", "--games", str(games), "--log", os.devnull], env=variables))

    # The sanitizer would hold on to freed memory, and to where it was allocated.
    forget = ":quarantine_size_mb=0:thread_local_quarantine_size_kb=0:malloc_context_size=0"
    variables = {**os.environ, "ASAN_OPTIONS": os.environ["ASAN_OPTIONS"] + forget}
    path = write_duel(tmp_path / "Map.xml", 30)
    assert measure(20_000) - measure(200) < 1000  # kB, or 50 bytes a game


def test_the_forum_post_gains_a_playtest(tmp_path):
    def write_post(*options):
        cli("forum", new, "-o", tmp_path / "post", "--since", old, *options)
        return (tmp_path / "post/New-post.txt").read_text(encoding="utf-8")

    new, old = write_duel(tmp_path / "New.xml", 30), write_duel(tmp_path / "Old.xml", 5)
    usual, post = write_post(), write_post("--playtest", 100)
    assert "Playtest" not in usual and post.startswith(usual + "\n[b]Playtest of New[/b]\n")
    assert re.search(r"Seats: Wins\nPlayers +2 +3 .* 12\nSeat 1 +\d+% ± \d+ ", post)
    assert "Before and After" in post and LIMITS in post
