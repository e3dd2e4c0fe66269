"""Times advice, the checks of the drop and the Odds tab on awkward maps, each beside a baseline.

usage: PYTHONPATH=tests python3 tests/bench/odds.py

Commands count the CPU time of all their threads. The tab counts that of the window's thread, from
the click until nothing moves, so no single frame can be longer.
"""
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from frames import median_cost
from support.cli import PROGRAM
from support.desktop import Desktop
from support.grid_map import territory, write_picture

ROUNDS = 5
DEPTHS = 10, 32, 100
# Territories and continents; the first is the baseline.
SIZES = (50, 7), (4000, 572), (500, 1000)


def continent(name, members, required=None, inner=(), overrides=()):
    parts = [f"<territory>Territory {index}</territory>" for index in members]
    parts += [f"<continent>{other}</continent>" for other in inner]
    text = f"<name>{name}</name><bonus>1</bonus><components>{''.join(parts)}</components>"
    if required:
        text += f"<required>{required}</required>"
    if overrides:
        names = "".join(f"<override>{other}</override>" for other in overrides)
        text += f"<overrides>{names}</overrides>"
    return f"<continent>{text}</continent>\n"


def write_map(folder, count, continents):
    territories = "".join(territory(index, count) for index in range(count))
    path = Path(folder, "map.xml")
    path.write_text(f"<map>\n{''.join(continents)}{territories}</map>\n")
    return path


def milliseconds(*arguments):
    def run():
        with subprocess.Popen([PROGRAM, *arguments], stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL) as child:
            _, status, usage = os.wait4(child.pid, 0)
        assert os.waitstatus_to_exitcode(status) in (0, 1), arguments
        return 1000 * (usage.ru_utime + usage.ru_stime)
    return statistics.median(run() for _ in range(ROUNDS))


def report(work, ours, baseline):
    print(f"{work}: {ours:.0f} ms beside {baseline:.0f} ms, ratio {ours / baseline:.2f}")


def time_advice(folder):
    """On a ladder: any 2 of 12 territories, any 3 of them and so on, each overriding the lower."""
    path = write_map(folder, 60, [
        continent(f"C{n}", range(12), n, overrides=[f"C{lower}" for lower in range(2, n)])
        for n in range(2, 13)])
    report("advice, beside the table", milliseconds("odds", path, "--advice"),
           milliseconds("odds", path))


def time_nests(folder):
    """Each continent is any one of a territory and the continent before it."""
    def check(depth):
        return milliseconds("check", "--odds", write_map(folder, max(60, depth), [
            continent(f"C{n}", [n], 1, inner=[f"C{n - 1}"] if n else []) for n in range(depth)]))

    baseline = check(DEPTHS[0])
    for depth in DEPTHS[1:]:
        report(f"check at depth {depth}, beside {DEPTHS[0]}", check(depth), baseline)


def time_tab(count, n_continents):
    from support.editor import Editor, xdotool

    def open_once():
        editor = Editor(folder, path)
        editor.key("alt+2")
        editor.find("Deal Again")
        left, top, width, height = editor.screen_box(editor.find("Odds", "page tab"))
        xdotool("mousemove", left + width // 2, top + height // 2)
        time.sleep(1)
        editor.settle(with_workers=True)
        cost = median_cost(editor, [lambda: xdotool("click", 1)], pause=1)
        editor.shows("Any bonus")
        editor.stop()
        return cost

    with tempfile.TemporaryDirectory() as folder:
        path = write_map(folder, count, [
            continent(f"C{n}", [(n * 7 + step) % count for step in range(7)])
            for n in range(n_continents)])
        write_picture(path)
        return statistics.median(open_once() for _ in range(3))


def main():
    with tempfile.TemporaryDirectory() as folder:
        time_advice(folder)
        time_nests(folder)

    desktop = Desktop()
    try:
        baseline, *others = [time_tab(*size) for size in SIZES]
    finally:
        desktop.stop()
    for (count, n_continents), cost in zip(SIZES[1:], others):
        report(f"Odds tab with {count} territories and {n_continents} continents", cost, baseline)


if __name__ == "__main__":
    main()
