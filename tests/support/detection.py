"""Compares what `marchland-cli detect` finds with what the corpus maps hold."""
import csv
import math
from collections import namedtuple

from support.cli import cli_json
from support.paths import CORPUS

BORDER_SETS = ("conquest", "domination", "conquer-club")
# The first has no pictures; in the others, territories are no areas of the picture.
LEFT_OUT = {"text-only", "tube", "caribbean"}
SURE = 0.9

CircleScore = namedtuple("CircleScore", "labelled found extra")
BorderScore = namedtuple("BorderScore", "listed suggested right")


def score_circles(name):
    folder = CORPUS / "conquer-club"
    with open(folder / f"{name}.circles.tsv", encoding="utf-8") as table:
        labels = [(float(row["x"]), float(row["y"]))
                  for row in csv.DictReader(table, delimiter="\t")]
    circles = [(circle["x"], circle["y"])
               for circle in cli_json("detect", "circles", folder / f"{name}.L.jpg")["circles"]]
    found = sum(any(math.dist(label, circle) <= 1 for circle in circles) for label in labels)
    return CircleScore(len(labels), found, len(circles) - found)


def read_names(path, list_path=None):
    """Whether each name is read right, and its certainty. The map's own go into the list."""
    if list_path:
        names = sorted(territory["name"] for territory in cli_json("info", path)["territories"])
        list_path.write_text("\n".join(names), "utf-8")
    guesses = cli_json("detect", "names", path, *(["--names", list_path] if list_path else []))
    return [((guess["text"] or "").casefold() == guess["territory"].casefold(), guess["certainty"])
            for guess in guesses["names"]]


def list_maps(folder):
    paths = [*(CORPUS / folder).glob("*/*.map"), *(CORPUS / folder).glob("*.xml")]
    return sorted((path for path in paths if path.parent.name not in LEFT_OUT),
                  key=lambda path: (path.parent.name, path.name))


def score_borders(path):
    territories = cli_json("info", path)["territories"]
    names = {territory["name"] for territory in territories}
    listed = {frozenset((territory["name"], other)) for territory in territories
              for other in territory["borders"] if other in names - {territory["name"]}}
    suggested = {frozenset(pair) for pair in cli_json("detect", "borders", path)["borders"]}
    return BorderScore(len(listed), len(suggested), len(listed & suggested))


def pool(scores):
    """Precision and recall over all the pairs."""
    listed, suggested, right = map(sum, zip(*scores))
    return right / max(suggested, 1), right / listed
