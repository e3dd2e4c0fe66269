"""Real Conquest and Domination maps against the counts that come with them."""
import csv

import pytest
from PIL import Image

from support.cli import cli, cli_json
from support.paths import CORPUS, needs_corpus

pytestmark = needs_corpus


def counted_maps():
    for game in ("conquest", "domination") if CORPUS.is_dir() else ():
        with open(CORPUS / game / "COUNTS.tsv", encoding="utf-8", newline="") as table:
            for row in csv.DictReader(table, delimiter="\t"):
                yield pytest.param(game, row, id=f"{game}/{row['file']}")


def graph(info):
    names = {territory["name"] for territory in info["territories"]}
    edges = [(territory["name"], other) for territory in info["territories"]
             for other in territory["borders"] if other in names]
    return names, edges, info["continents"]


@pytest.mark.parametrize("game, row", list(counted_maps()))
def test_has_its_counts_and_survives_conquer_club(game, row, tmp_path):
    info = cli_json("info", CORPUS / game / row["file"])
    names, edges, continents = graph(info)
    assert info["format"] == game
    assert len(names) == int(row["territories"])
    assert len(continents) == int(row["continents"])
    assert sum(continent["bonus"] for continent in continents) == int(row["bonus_sum"])
    assert len(edges) == int(row["directed_edges"])
    assert len(set(edges) - {(b, a) for a, b in edges}) == int(row["one_way"])

    # Encoding pictures is slow, so only the awkward maps make the whole journey.
    if row["one_way"] == "0" and row["encoding"] == "ascii" and "dupl" not in row["oddities"]:
        return
    cli("convert", CORPUS / game / row["file"], tmp_path / "Map.xml")
    if not row["file"].startswith("text-only"):
        for size, limit in (("S", (630, 600)), ("L", (840, 800))):
            with Image.open(tmp_path / f"Map.{size}.png") as picture:
                assert picture.width <= limit[0] and picture.height <= limit[1]

    cli("convert", tmp_path / "Map.xml", tmp_path / "Back.map", "--to", game)
    back = cli_json("info", tmp_path / "Back.map")
    assert back["format"] == game
    assert graph(back) == graph(info)
