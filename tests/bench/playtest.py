"""Times `marchland-cli playtest` with four `best` bots.

usage: PYTHONPATH=tests python3 tests/bench/playtest.py MAP.xml

It compares 1,000 games of the map with `xmllint --noout` on 5,000 territories, two threads with
one, and a turn at 500 territories with one at 50.
"""
import statistics
import subprocess
import sys
import tempfile
import time

from check_speed import milliseconds
from support.cli import PROGRAM
from support.grid_map import write_grid

ROUNDS = 5


def playtest(path, games, threads):
    return [PROGRAM, "playtest", path, "--players", "4", "--bots", "best,best,best,best",
            "--games", str(games), "--threads", str(threads)]


def elapsed_milliseconds(*command):
    start = time.monotonic()
    milliseconds(*command)
    return 1000 * (time.monotonic() - start)


def compare(title, measure, command, baseline):
    rounds = [(measure(*command), measure(*baseline)) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds))
    print(f"{title}: {ours:.0f} ms and {theirs:.0f} ms, ratio {ours / theirs:.2f}")


def time_turn(path, games, folder):
    """In microseconds. A second run, with a log, counts the turns."""
    log = f"{folder}/log"
    command = playtest(path, games, 1)
    subprocess.run([*command, "--log", log], check=True, capture_output=True)
    with open(log, encoding="utf-8") as lines:
        turns = sum('"turn"' in line[:40] for line in lines)
    return 1000 * statistics.median(milliseconds(*command) for _ in range(ROUNDS)) / turns


def main(path):
    with tempfile.TemporaryDirectory() as folder:
        compare("1,000 games and xmllint", milliseconds, playtest(path, 1000, 1),
                ["xmllint", "--noout", write_grid(folder, 5000)])
        compare("4,000 games on one thread and on two", elapsed_milliseconds,
                playtest(path, 4000, 1), playtest(path, 4000, 2))
        small = time_turn(write_grid(folder, 50), 400, folder)
        large = time_turn(write_grid(folder, 500), 20, folder)
        print(f"A turn at 500 and at 50: {large:.0f} µs and {small:.0f} µs, "
              f"ratio {large / small:.1f}")


if __name__ == "__main__":
    main(sys.argv[1])
