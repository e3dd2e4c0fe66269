"""openage's own scripts give worlds of the sizes that the original makes, and sound maps."""
import pytest

from support.cli import cli, cli_json
from support.paths import CORPUS, needs_corpus

pytestmark = needs_corpus
SCRIPTS = CORPUS / "openage"


# None stands for a land whose size depends on the dice.
@pytest.mark.parametrize("script, players, scale, side, lands", [
    ("arabia.rms", 2, 2, 128, [1005] * 2),
    ("older/arabia_new.rms", 4, 4, 192, [2009] * 4 + [None]),
    ("older/islands_team_circle.rms", 4, 4, 128, [201] * 4),
    ("islands.rms", 9, 6, 144, [49] * 9 + [pytest.approx(4177, rel=0.05)]),
    ("older/oasis.rms", 4, 4, 224, [None] * 7),
])
def test_script(tmp_path, script, players, scale, side, lands):
    path = tmp_path / "map.xml"
    result = cli_json("generate", "terrain", SCRIPTS / script, "-o", path, "--players", players,
                      "--mapscale", scale, "--seed", 42)
    assert (result["width"], result["height"]) == (side, side)
    assert len(result["lands"]) == len(lands)
    for size, known in zip(result["lands"], lands):
        assert known is None or size == known
    assert (result["territories"], result["positions"]) == (42, players)
    assert [p for p in cli_json("check", path)["problems"] if p["severity"] != "note"] == []


def test_a_script_says_how_many_players_it_needs(tmp_path):
    result = cli("generate", "terrain", SCRIPTS / "islands.rms", "-o", tmp_path / "map.xml",
                 "--players", 4, status=2)
    assert "islands.rms:33: error: " in result.stderr and "5 players" in result.stderr
