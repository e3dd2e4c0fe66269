"""Compares the groups that `marchland-cli detect continents` finds with a map's continents."""
import itertools
from collections import namedtuple

from support.cli import cli_json

PairScore = namedtuple("PairScore", "listed suggested right")
SURE = 0.9


def list_pairs(groups):
    return {pair for group in groups for pair in itertools.combinations(sorted(group), 2)}


def score_continents(path):
    """By pairs of territories in one continent: for all the groups, and for the sure alone."""
    listed = list_pairs(continent["components"]
                        for continent in cli_json("info", path)["continents"])
    found = cli_json("detect", "continents", path)
    sure = [group for group, certainty in zip(found["continents"], found["certainties"])
            if certainty >= SURE]
    return [PairScore(len(listed), len(pairs), len(listed & pairs))
            for pairs in map(list_pairs, (found["continents"], sure))]
