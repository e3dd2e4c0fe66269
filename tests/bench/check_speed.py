"""Times `marchland-cli check` beside `xmllint --noout`, in CPU time.

usage: PYTHONPATH=tests python3 tests/bench/check_speed.py [MAP.xml...]

Without arguments it writes grids of 5,000 and 50,000 territories. They are so crowded that nearly
every territory has a finding.
"""
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from support.cli import PROGRAM
from support.grid_map import write_grid

ROUNDS = 11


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
