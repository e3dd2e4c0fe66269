"""Times the window's answer to a drag, a pan and an edit, at 50 and at 5,000 territories.

usage: PYTHONPATH=tests python3 tests/bench/frames.py [TERRITORIES...]

Each figure is the median CPU time of the window's thread for one input, with the frames that it
paints, by GTK's default renderer and by its fallback. Edits also count whatever follows once the
checks have run. The machine's speed drifts, so the work is done in short rounds, and each is
compared with its own drag.
"""
import math
import statistics
import sys
import tempfile
import time
from pathlib import Path

from support.desktop import Desktop
from support.grid_map import centre, write_grid, write_picture

COUNTS = 50, 5000
STEPS = 40
ROUNDS = 5
# Longer than the pause before the checks and their run, and shorter than that before an autosave.
AFTERMATH = 0.8
# What to start the editor under. The tests choose cairo.
RENDERERS = {"default": ("env", "-u", "GSK_RENDERER", "-u", "GDK_DEBUG", "-u", "GDK_DISABLE"),
             "cairo": ()}


def median_cost(editor, inputs, pause=0.05, prepare=lambda: None):
    def spent():
        pid = editor.process.pid
        return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e6

    costs = []
    for send in inputs:
        prepare()
        before = spent()
        send()
        time.sleep(pause)
        editor.settle()
        costs.append(spent() - before)
    return statistics.median(costs)


def keys(*names, count=15):
    from support.editor import xdotool

    return [lambda name=name: xdotool("key", name) for name in names * count][:count]


def moves(start):
    from support.editor import xdotool

    return [lambda step=step: xdotool("mousemove", start[0] + 3 * step, start[1] + 2 * step)
            for step in range(3, STEPS + 3)]


def measure_round(editor, marker):
    def restore_and_select():
        editor.key("ctrl+z")
        editor.click((marker[0] + 3 * (STEPS + 2), marker[1] + 2 * (STEPS + 2)))
        time.sleep(AFTERMATH)
        editor.rest()

    costs = {}
    editor.drag(marker, release=False)
    costs["drag"] = median_cost(editor, moves(marker))
    editor.release()
    time.sleep(AFTERMATH)
    costs["nudge"] = median_cost(editor, keys("Left", "Right", count=4), AFTERMATH)
    editor.key("Delete")
    time.sleep(AFTERMATH)
    costs["delete and undo"] = median_cost(editor, keys("ctrl+z", "ctrl+y", count=4), AFTERMATH)
    costs["delete the selection"] = median_cost(editor, keys("Delete", count=2), AFTERMATH,
                                                restore_and_select)
    while editor.is_enabled("undo"):
        editor.key("ctrl+z")

    editor.key("Escape", "plus", "plus", "plus")
    editor.drag(marker, button=2, release=False)
    costs["pan"] = median_cost(editor, moves(marker))
    editor.release(2)
    editor.key("ctrl+9")
    return costs


def measure(folder, count, renderer):
    from support.editor import Editor

    path = write_grid(folder, count)
    write_picture(path)
    editor = Editor(folder, path, wrapper=RENDERERS[renderer])
    side = math.ceil(math.sqrt(count))
    marker = editor.canvas()(*centre(side * (side // 3) + side // 3, count))
    time.sleep(2)
    rounds = [measure_round(editor, marker) for _ in range(ROUNDS)]
    editor.stop()
    return rounds


def report(count, renderer, rounds):
    print(f"{count} territories, {renderer} renderer")
    for work in rounds[0]:
        ratios = [costs[work] / costs["drag"] for costs in rounds]
        print(f"  {work}: {statistics.median(costs[work] for costs in rounds):.1f} ms, "
              f"{statistics.median(ratios):.2f} drag frames "
              f"({min(ratios):.2f} to {max(ratios):.2f})")


def main():
    desktop = Desktop()
    try:
        for count in map(int, sys.argv[1:] or COUNTS):
            for renderer in RENDERERS:
                with tempfile.TemporaryDirectory() as folder:
                    report(count, renderer, measure(folder, count, renderer))
    finally:
        desktop.stop()


if __name__ == "__main__":
    main()
