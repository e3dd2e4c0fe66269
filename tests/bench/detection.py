"""Scores `marchland-cli detect` on the corpus. The border weights were fitted to these maps: for
figures with each left out, run build-aux/training/fit_borders.py.

usage: MARCHLAND_CORPUS=DIR PYTHONPATH=tests python3 tests/bench/detection.py [--each]
"""
import sys

from support.detection import BORDER_SETS, list_maps, pool, score_borders, score_circles
from support.paths import CORPUS


def print_borders(label, scores):
    precision, recall = pool(scores)
    print(f"{label:34} precision {precision:.3f}  recall {recall:.3f}")


def main():
    if not CORPUS.is_dir():
        sys.exit(__doc__)
    for name in ("Classic", "Route_66"):
        score = score_circles(name)
        print(f"{name + ' circles':34} {score.found} of {score.labelled} within 1 px, "
              f"{score.extra} extra")
    for folder in BORDER_SETS:
        maps = list_maps(folder)
        scores = [score_borders(path) for path in maps]
        print_borders(f"{folder}, {len(maps)} maps", scores)
        if "--each" in sys.argv:
            for path, score in zip(maps, scores):
                print_borders(f"    {path.stem}", [score])


if __name__ == "__main__":
    main()
