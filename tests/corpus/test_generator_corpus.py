"""Colossus's and Xconq's own files."""
import os
from collections import Counter
from statistics import fmean, pstdev

import pytest

from support.battleland import is_connected, list_ways, read_board
from support.cli import cli, cli_json
from support.paths import CORPUS, ROOT, needs_corpus
from support.tools import run

pytestmark = needs_corpus

N_BOARDS = int(os.environ.get("MARCHLAND_BOARDS", 150))

# Per board, over 20,000 boards of Colossus's own randomizer.
MEANS = {
    "Brush": {"Brambles": 7.17, "Tree": 0.05, "split": 0},
    "Desert": {"Sand": 9.22, "Tree": 0.05, "d": 12.99, "c": 4.33, "split": 0.002},
    "Mountains": {"Volcano": 1, 1: 5.31, 2: 7.75, "s": 16.44, "c": 9.40, "split": 0.03},
    "Plains": {"Sand": 0.15, "Lake": 0.10, "Tree": 0.05, "Brambles": 0.05, "d": 0.47, "c": 0.15},
    "Swamp": {"Bog": 5.20, "Tree": 2.51, "split": 0.176},
    "Tower": {"Tower": 7, 1: 6, 2: 1, "w": 22.69, "c": 2.17, "split": 0},
    "Tundra": {"Drift": 9.29, "split": 0},
    "Custom_Beach": {"Lake": 3.50, "Sand": 6.88, "d": 4.91, "c": 3.69, "split": 0.003},
}


def count_features(path):
    board = read_board(path)
    counts = Counter(split=int(not is_connected(list_ways(board))))
    for terrain, elevation, sides in board.values():
        counts.update([terrain, elevation, *sides.values()])
    return counts


@pytest.mark.parametrize("name", MEANS)
def test_means_match_colossus(tmp_path, name):
    cli("generate", "hex", CORPUS / f"colossus/rnd/{name}.rnd", "-o", tmp_path,
        "--to", "battleland", "--count", N_BOARDS, "--seed", 1)
    boards = [count_features(path) for path in tmp_path.iterdir()]

    for feature, mean in MEANS[name].items():
        counts = [board[feature] for board in boards]
        # A rare feature may not turn up at all, and then has no deviation of its own.
        margin = 4 * max(pstdev(counts), min(mean, 0.05) ** 0.5) / N_BOARDS ** 0.5 + 0.005
        assert fmean(counts) == pytest.approx(mean, abs=margin), feature


def test_letters_mean_the_same_as_names(tmp_path):
    def roll(script):
        cli("generate", "hex", script, "-o", tmp_path / "b.xml", "--to", "battleland", "--seed", 1)
        return read_board(tmp_path / "b.xml")

    boards = {path.name: roll(path) for path in (CORPUS / "colossus/rnd-letters-2002").iterdir()}
    assert boards["Desert.rnd"] == roll(CORPUS / "colossus/rnd/Desert.rnd")


def test_boards_validate_unless_they_have_a_terrain_that_the_dtd_lacks(tmp_path):
    for script in [*(CORPUS / "colossus/rnd").iterdir(), *(ROOT / "data/presets/hex").iterdir()]:
        cli("generate", "hex", script, "-o", tmp_path / script.stem, "--to", "battleland",
            "--count", 10, "--seed", 1)
    boards = [path for path in tmp_path.glob("*/*.xml")
              if not {"Spring", "TarPit"} & set(count_features(path))]
    assert len(boards) > 100
    run("xmllint", "--noout", "--dtdvalid", CORPUS / "colossus/battlelands/battlemap.dtd", *boards)


def test_battlelands_are_saved_byte_for_byte(tmp_path):
    paths = list((CORPUS / "colossus/battlelands").glob("*.xml"))
    assert paths
    for path in paths:
        assert cli("convert", path, tmp_path / "b.xml", "--to", "battleland").stderr == ""
        assert (tmp_path / "b.xml").read_bytes() == path.read_bytes()


STANDARD = {
    "country-radius-min": 3, "country-separation-min": 16, "country-separation-max": 48,
    "start-with": {"town": 5, "city": 1, "base": 0},
    "country-people-chance": {"plains": 100, "forest": 90},
    "favored-terrain": {"city": {"plains": 100, "forest": 0}, "town": {"plains": 40, "swamp": 20}},
}
MODULES = [
    ("standard", [], (13, 10, 6), {**STANDARD, "country-terrain-min": {"sea": 1, "plains": 4}}),
    ("standard", ["--variant", "large"], (13, 10, 6), {
        **STANDARD, "country-radius-max": 48, "unit-growth-chance": {"town": 100, "city": 20},
        "independent-growth-chance": {"town": 20}}),
    ("steppes", [], (13, 10, 6), {**STANDARD, "country-terrain-min": {"sea": 0, "plains": 0},
                                  "country-terrain-max": {"sea": 1000, "road": 1000}}),
    ("classic", [], (13, 9, 1), {
        "country-radius-min": 2, "country-separation-min": 16, "country-separation-max": 48,
        "independent-near-start": {"town": 5}, "country-terrain-min": {"sea": 3, "plains": 6}}),
    ("space", [], (15, 3, 7), {
        "country-radius-min": 4, "country-separation-min": 30, "country-separation-max": 32}),
    ("ww2-bn", [], (79, 13, 79), {
        "country-radius-min": 8, "country-separation-min": 0, "country-separation-max": -1,
        "country-terrain-min": {"sea": 4}, "country-terrain-max": {"sea": 10}}),
]


def pick(actual, shape):
    return {key: pick(actual[key], shape[key]) for key in shape} if type(shape) is dict else actual


@pytest.mark.parametrize("name, options, counts, expected", MODULES)
def test_xconq_settings(tmp_path, name, options, counts, expected):
    result = cli_json("generate", "starts", CORPUS / "conquer-club/Classic.xml", "--sides", 4,
                      "-o", tmp_path / "Out.xml", "--rules", CORPUS / f"xconq/{name}.g",
                      "--seed", 1, *options)
    module = result["settings"]["module"]
    steps = [figures["steps_to_rival"] for figures in result["figures"]]

    assert (len(module["start-with"]), len(module["country-terrain-min"]),
            result["settings"]["start_with"]) == counts
    assert pick(module, expected) == expected
    assert max(steps) - min(steps) <= 1
    cli("check", tmp_path / "Out.xml")
