"""Scores `marchland-cli detect continents` by the pairs of territories that share a continent.

usage: MARCHLAND_CORPUS=DIR PYTHONPATH=tests python3 tests/bench/continents.py [MAP...]
"""
import itertools
import sys
from pathlib import Path

from support.cli import cli_json
from support.detection import pool
from support.paths import CORPUS

# The Domination maps that show their continents by colour. No Conquest map does.
COLOUR_CODED = ("ameroki", "bigeurope", "board", "eurasien", "lotr", "risk", "risk2", "risk2210",
                "riskeurope", "sersom")
SURE = 0.9


def list_pairs(groups):
    return {pair for group in groups for pair in itertools.combinations(sorted(group), 2)}


def score(path):
    """For all the groups, and for the sure alone."""
    listed = list_pairs(continent["components"]
                        for continent in cli_json("info", path)["continents"])
    found = cli_json("detect", "continents", path)
    sure = [group for group, certainty in zip(found["continents"], found["certainties"])
            if certainty >= SURE]
    return [(len(listed), len(pairs), len(listed & pairs))
            for pairs in map(list_pairs, (found["continents"], sure))]


def print_scores(label, scores):
    print(f"{label:16}", *("{} precision {:.3f}  recall {:.3f} ".format(kind, *pool(part))
                           for kind, part in zip(("all:", "sure:"), zip(*scores))), flush=True)


def main():
    paths = [*map(Path, sys.argv[1:])] or [
        path for name in COLOUR_CODED for path in CORPUS.glob(f"domination/{name}/*.map")]
    if not paths:
        sys.exit(__doc__)
    scores = []
    for path in paths:
        scores.append(score(path))
        print_scores(path.stem, scores[-1:])
    print_scores(f"{len(paths)} maps", scores)


if __name__ == "__main__":
    main()
