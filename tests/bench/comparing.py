"""Times `marchland-cli compare` on 5,000 territories beside loading one file, in CPU time.

usage: PYTHONPATH=tests python3 tests/bench/comparing.py

Loading is `marchland-cli info`. The comparison includes loading both of its files.
"""
import re
import statistics
import tempfile

from check_speed import ROUNDS, milliseconds
from support.cli import PROGRAM
from support.grid_map import write_grid

REVISIONS = {
    "nothing changed": lambda text: text,
    "a tenth renamed": lambda text: re.sub(r"Territory (\d*7)<", r"Land \1<", text),
    "all renamed": lambda text: text.replace("Territory ", "Land "),
    "all moved": lambda text: re.sub(r"(?<=<largex>)\d+", lambda x: str(int(x[0]) + 4), text),
    "a tenth of the borders gone": lambda text: re.sub(r"<border>\w+ \d*3</border>", "", text),
}


def main():
    with tempfile.TemporaryDirectory() as folder:
        old = write_grid(folder, 5000)
        new = old.with_name("new.xml")
        for title, revise in REVISIONS.items():
            new.write_text(revise(old.read_text()))
            rounds = [(milliseconds(PROGRAM, "compare", old, new),
                       milliseconds(PROGRAM, "info", old)) for _ in range(ROUNDS)]
            comparing, loading = map(statistics.median, zip(*rounds))
            print(f"{title}: compare {comparing:.0f} ms, load {loading:.0f} ms, "
                  f"ratio {comparing / loading:.2f}")


if __name__ == "__main__":
    main()
