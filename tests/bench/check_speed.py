"""Times `marchland-cli check` beside `xmllint --noout`, in CPU time.

usage: PYTHONPATH=tests python3 tests/bench/check_speed.py [MAP.xml...]

Without arguments it writes grids of 5,000 and 50,000 territories. They are so crowded that nearly
every territory has a finding.
"""
import math
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from support.cli import PROGRAM

ROUNDS = 11


def territory(index, count):
    side = math.ceil(math.sqrt(count))
    row, column = divmod(index, side)
    near = [index - side, index + side]
    near += [index + step for step in (-1, 1) if 0 <= column + step < side]
    borders = "".join(f"\t\t\t<border>Territory {other}</border>\n"
                      for other in near if 0 <= other < count)
    x, y = 20 + column * 800 // side, 40 + row * 740 // side
    values = {"smallx": x * 3 // 4, "smally": y * 3 // 4, "largex": x, "largey": y}
    coordinates = "".join(f"\t\t\t<{tag}>{value}</{tag}>\n" for tag, value in values.items())
    return (f"\t<territory>\n\t\t<name>Territory {index}</name>\n"
            f"\t\t<borders>\n{borders}\t\t</borders>\n"
            f"\t\t<coordinates>\n{coordinates}\t\t</coordinates>\n\t</territory>\n")


def continent(first):
    members = "".join(f"\t\t\t<territory>Territory {first + i}</territory>\n" for i in range(8))
    return (f"\t<continent>\n\t\t<name>Zone {first}</name>\n\t\t<bonus>4</bonus>\n"
            f"\t\t<components>\n{members}\t\t</components>\n\t</continent>\n")


def write_grid(folder, count):
    items = [continent(first) for first in range(0, count, 8)]
    items += [territory(index, count) for index in range(count)]
    path = Path(folder, f"grid-{count}.xml")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<map>\n{"".join(items)}</map>\n')
    return path


def milliseconds(*command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    return 1000 * (usage.ru_utime + usage.ru_stime)


def main(paths):
    with tempfile.TemporaryDirectory() as folder:
        for path in paths or [write_grid(folder, count) for count in (5000, 50000)]:
            rounds = [(milliseconds(PROGRAM, "check", path),
                       milliseconds("xmllint", "--noout", path)) for _ in range(ROUNDS)]
            ours, theirs = map(statistics.median, zip(*rounds))
            print(f"{Path(path).name}: check {ours:.0f} ms, xmllint {theirs:.0f} ms, "
                  f"ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main(sys.argv[1:])
