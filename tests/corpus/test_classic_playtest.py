"""Bots on the real Classic map."""
import pytest

from support.cli import cli_json
from support.map_rules import MapRules
from support.paths import CORPUS, needs_corpus
from support.referee import judge, read_log

CLASSIC = CORPUS / "conquer-club/Classic.xml"
pytestmark = needs_corpus


@pytest.mark.parametrize("players, least", [(2, 0.8), (4, 0.5)])
def test_best_beats_plain(players, least):
    best = cli_json("playtest", CLASSIC, "--players", players, "--games", 400,
                    "--bots", "best" + ",plain" * (players - 1))["bots"][0]
    assert best["wins"] >= least


@pytest.mark.parametrize("players", [2, 4, 8])
def test_games_finish(players):
    assert cli_json("playtest", CLASSIC, "--players", players,
                    "--games", 300)["endings"]["unfinished"] <= 3


def test_games_are_legal(tmp_path):
    cli_json("playtest", CLASSIC, "--players", 5, "--games", 8, "--log", tmp_path / "log")
    assert judge(MapRules(CLASSIC), read_log(tmp_path / "log"))["end by elimination"] == 8
