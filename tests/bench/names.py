"""Scores `marchland-cli detect names` and `detect circles`, and times reading beside Tesseract.

usage: PYTHONPATH=tests python3 tests/bench/names.py [--time] MAP.xml...

Each map has its large picture beside it, and its own names are the right answers; case does not
count. Circles are scored for maps from build-aux/training/draw_art.py. With --time, the CPU time
of `marchland-cli read` is set against that of one plain pass over the picture enlarged three
times, as medians of several runs, and the status is 1 if it is over five.
"""
import argparse
import json
import math
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from support.cli import cli, cli_json
from support.detection import SURE, read_names

MAX_PASSES = 5
RUNS = 5


def measure_cpu(run, *arguments, **options):
    def total():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime
    before = total()
    run(*arguments, **options)
    return total() - before


def count_passes(picture, folder):
    with Image.open(picture) as image:
        image.resize((3 * image.width, 3 * image.height), Image.Resampling.BICUBIC).save(
            folder / "enlarged.png", compress_level=0)
    runs = [(measure_cpu(subprocess.run, ["tesseract", folder / "enlarged.png", "-"], check=True,
                         capture_output=True, env={**os.environ, "OMP_THREAD_LIMIT": "1"}),
             measure_cpu(cli, "read", picture, "-o", folder / f"{picture.stem}-{run}.xml"))
            for run in range(RUNS)]
    plain, whole = map(statistics.median, zip(*runs))
    print(f"{picture.name}: read {whole:.2f} s, Tesseract {plain:.2f} s, ratio {whole / plain:.1f}")
    return whole / plain


def print_names(title, results):
    sure = [is_right for is_right, certainty in results if certainty >= SURE]
    print(f"{title}: {sum(is_right for is_right, _ in results)} of {len(results)} right; "
          f"{sum(sure)} of the {len(sure)} sure")


def print_circles(paths):
    total, found, extras = 0, 0, []
    for path in paths:
        answers = json.loads(path.with_suffix(".json").read_text("utf-8"))["territories"]
        circles = [(circle["x"], circle["y"]) for circle
                   in cli_json("detect", "circles", path.with_suffix(".L.jpg"))["circles"]]
        total += len(answers)
        found += sum(any(math.dist(answer["centre"], circle) <= 1 for circle in circles)
                     for answer in answers)
        extras.append(sum(all(math.dist(answer["centre"], circle) > 3 for answer in answers)
                          for circle in circles))
    print(f"Circles: {found} of {total} within 1 px; {sum(extras)} extra, "
          f"at most {max(extras)} on a map")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--time", action="store_true")
    parser.add_argument("maps", type=Path, nargs="+")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if arguments.time:
            passes = [count_passes(path.with_suffix(".L.jpg"), folder) for path in arguments.maps]
            sys.exit(int(max(passes) > MAX_PASSES))
        print_names("Names", [each for path in arguments.maps for each in read_names(path)])
        print_names("With a list", [each for path in arguments.maps
                                    for each in read_names(path, folder / "names.txt")])
    if all(path.with_suffix(".json").exists() for path in arguments.maps):
        print_circles(arguments.maps)


if __name__ == "__main__":
    main()
