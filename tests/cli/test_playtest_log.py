"""A referee that shares nothing with the engine finds every logged move legal."""
import os
import signal
import statistics
import subprocess
import time
from collections import Counter

import pytest

from support.cli import PROGRAM, cli, cli_json
from support.map_rules import MapRules
from support.paths import CASES
from support.random_maps import REINFORCEMENTS, SPOILS, random_options, write_random_map
from support.referee import Foul, escalating_value, judge, read_log
from support.small_maps import group, ring, write_map

STYLES = ["best", "builder", "raider", "plain"]
EVERY_RULE = CASES / "every-rule.xml"
# For a longer run: MARCHLAND_RANDOM_MAPS=500
N_MAPS = int(os.environ.get("MARCHLAND_RANDOM_MAPS", 25))


def play(path, log, *options):
    return cli_json("playtest", path, "--log", log, *options), list(read_log(log))


def check_figures(rules, result, events):
    """The figures are those of the games in the log."""
    ends = [event for event in events if event["event"] == "end"]
    winners = [event["winner"] for event in ends if event["winner"]]
    assert result["games"] == len(ends)
    assert +Counter(result["endings"]) == Counter(event["ending"] for event in ends)
    assert result["median_rounds"] == statistics.median_low(
        [event["rounds"] for event in ends if event["winner"]] or [0])
    sides = result["players"] // events[0]["team_size"]
    assert [seat["wins"] for seat in result["seats"]] == pytest.approx(
        [sum((winner - seat) % sides == 0 for winner in winners) / max(1, len(winners))
         for seat in range(1, result["players"] + 1)])

    paid, game = set(), 0
    for event in events:
        game += event["event"] == "game"
        if event["event"] == "turn":
            owned = {name for name, (owner, _) in event["board"].items()
                     if owner == event["player"]}
            paid |= {(name, game) for name, pay in rules.payments(owned).items() if pay}
    assert {zone["name"]: zone["held"] for zone in result["continents"]} == pytest.approx(
        {name: sum(zone == name for zone, _ in paid) / len(ends) for name in rules.continents})


def test_games_on_random_maps_are_legal(tmp_path):
    seen = Counter()
    for seed in range(N_MAPS):
        path = write_random_map(tmp_path / f"{seed}.xml", seed)
        rules = MapRules(path)
        result, events = play(path, tmp_path / "log", "--games", 3, *random_options(seed, STYLES))
        seen += judge(rules, events)
        check_figures(rules, result, events)

    print(dict(seen))
    assert seen.keys() >= {
        "bombard", "advance", "killer", "conditional border", "losing condition",
        "trade in mid-turn", "end by elimination", "end by objective", "end by round_limit",
        *(f"{kind} trade" for kind in SPOILS if kind != "none"),
        *(f"{rule} reinforcement" for rule in REINFORCEMENTS if rule != "none")}


def test_the_referee_knows_the_published_set_values():
    values = [escalating_value(trades) for trades in range(28)]
    assert values[:8] + values[22:] == [4, 6, 8, 10, 12, 15, 20, 25, 100, 110, 125, 145, 170, 200]


def one_more(key):
    return lambda event: [{**event, key: event[key] + 1}]


def on_board(change):
    return lambda event: [{**event, "board": {**event["board"],
                                              "Elm": change(*event["board"]["Elm"])}}]


TAMPERINGS = [
    ("game", on_board(lambda owner, troops: [owner, troops + 1]), "the deal follows"),
    ("game", on_board(lambda owner, troops: [owner % 3 + 1, troops]), "the deal follows"),
    ("game", lambda event: [{**event, "spoils": "flat"}], "a set has its value"),
    ("game", lambda event: [{**event, "spoils": "none"}], "hands follow"),
    ("game", lambda event: [{**event, "reinforce": "none"}], "no more reinforcements"),
    ("game", lambda event: [{**event, "reinforce": "adjacent"}], "reinforcements have a way"),
    ("game", lambda event: [{**event, "trench": True}], "a trench attack"),
    ("game", lambda event: [{**event, "round_limit": 1}], "no turn follows the result"),
    ("turn", one_more("income"), "the income is"),
    ("turn", one_more("player"), "turns go in order"),
    ("turn", on_board(lambda owner, troops: [owner, troops + 1]), "the board follows"),
    ("trade", lambda event: [event, event], "traded cards are in the hand"),
    ("deploy", lambda event: [], "everything is deployed"),
    ("deploy", one_more("troops"), "no more is deployed"),
    ("assault", lambda event: [{**event, "attack": event["attack"][1:]}], "each side rolls"),
    ("assault", lambda event: [{**event, "defence": [7] * len(event["defence"])}], "each side"),
    ("assault", lambda event: [{**event, "event": "bombard"}], "an open link"),
    ("assault", lambda event: [{**event, "from": event["to"]}], "one attacks others"),
    ("advance", lambda event: [{**event, "troops": 999}], "one troop stays behind"),
    ("advance", lambda event: [event, event], "an advance follows a conquest"),
    ("reinforce", lambda event: [{**event, "troops": 0}], "one troop stays behind"),
    ("end", one_more("winner"), "the result is"),
    ("end", lambda event: [{**event, "ending": "objective"}], "the result is"),
    ("end", lambda event: [], "games follow one another"),
]


def test_the_referee_rejects_a_tampered_log(tmp_path):
    path = write_map(tmp_path / "Map.xml", ring("Ash", "Elm", *"ABCDEFGHIJKLM"),
                     group("Wood", ["Ash", "Elm"]))
    rules = MapRules(path)
    _, events = play(path, tmp_path / "log", "--players", 3, "--games", 12)
    assert judge(rules, events)["end"] == 12

    for kind, tamper, rule in TAMPERINGS:
        with pytest.raises(Foul, match=rule):
            judge(rules, (changed for event in events
                          for changed in (tamper(event) if event["event"] == kind else [event])))


def test_a_logged_seed_gives_its_drop(tmp_path):
    _, events = play(EVERY_RULE, tmp_path / "log", "--players", 3, "--games", 1, "--seed", 8)
    deal = cli_json("deal", EVERY_RULE, "--players", 3, "--seed", events[0]["seed"])
    assert events[0]["board"] == {territory["name"]: [territory["owner"], territory["troops"]]
                                  for territory in deal["territories"]}


def test_the_log_replaces_no_map_and_can_be_piped(tmp_path):
    new, old = (write_map(tmp_path / name, ring(*"ABCDEF")) for name in ("New.xml", "Old.xml"))
    (tmp_path / "link").symlink_to(new)
    command = ["playtest", new, "--against", old, "--players", 2, "--games", 2, "--log"]
    for log, cause in [(new, "read from this file"), (old, "read from this file"),
                       (tmp_path / "link", "read from this file"), (tmp_path, "A folder"),
                       (tmp_path / "no/log", "does not exist"), ("/dev/full", "No space")]:
        result = cli(*command, log, status=2)
        assert cause in result.stderr and result.stdout == ""
    assert new.read_text() == old.read_text() and new.read_text().endswith("</map>\n")

    report = cli(*command, tmp_path / "log").stdout
    assert cli(*command, "/dev/stdout").stdout == (tmp_path / "log").read_text() + report


def test_an_interrupted_log_leaves_nothing_behind(tmp_path):
    (tmp_path / "log").write_text("old")
    with subprocess.Popen([PROGRAM, "playtest", EVERY_RULE, "--players", "2", "--games", "100000",
                           "--log", tmp_path / "log"]) as process:
        while len(list(tmp_path.iterdir())) < 2 and process.poll() is None:
            time.sleep(0.01)
        process.terminate()
    assert process.returncode == -signal.SIGTERM
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"log": "old"}
