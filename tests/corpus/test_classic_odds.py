"""The odds of the real Classic map."""
import pytest

from support.cli import cli_json
from support.paths import CORPUS, needs_corpus


@needs_corpus
@pytest.mark.parametrize("players", [2, 3])
def test_the_published_chance_of_oceania(players):
    odds = cli_json("odds", CORPUS / "conquer-club/Classic.xml", "--players", players)
    oceania, = (zone for zone in odds["continents"] if zone["name"] == "Oceania")
    assert oceania["exact"]
    assert oceania["given_player"] == pytest.approx(472_733_756 / 52_860_229_080, rel=1e-12)
    assert odds["territories_each"] == 14
