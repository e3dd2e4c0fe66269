"""Times the window's answer to a drag, a pan and an edit, at 50 and at 5,000 territories.

usage: PYTHONPATH=tests python3 tests/bench/frames.py

Each figure is the median CPU time of the window's thread for one input, with the frame that it
paints in software. Edits also count whatever follows once the checks have run.
"""
import math
import statistics
import tempfile
import time
from pathlib import Path

from support.desktop import Desktop
from support.grid_map import centre, write_grid, write_picture

COUNTS = 50, 5000
STEPS = 40
EDITS = 15
# Longer than the pause before the checks and their run, and shorter than that before an autosave.
AFTERMATH = 0.8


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


def keys(*names):
    from support.editor import xdotool

    return [lambda name=name: xdotool("key", name) for name in names * EDITS][:EDITS]


def measure(folder, count):
    from support.editor import Editor, xdotool

    def moves(start):
        return [lambda step=step: xdotool("mousemove", start[0] + 3 * step, start[1] + 2 * step)
                for step in range(3, STEPS + 3)]

    path = write_grid(folder, count)
    write_picture(path)
    editor = Editor(folder, path)
    side = math.ceil(math.sqrt(count))
    marker = editor.canvas()(*centre(side * (side // 3) + side // 3, count))
    time.sleep(2)

    costs = {}
    editor.drag(marker, release=False)
    costs["drag"] = median_cost(editor, moves(marker))
    editor.release()
    costs["nudge"] = median_cost(editor, keys("Left", "Right"), AFTERMATH)
    costs["a shortcut that does nothing"] = median_cost(editor, keys("ctrl+j"), AFTERMATH)
    editor.key("Delete")
    costs["delete and undo"] = median_cost(editor, keys("ctrl+z", "ctrl+y"), AFTERMATH)

    def restore_and_select():
        editor.key("ctrl+z")
        editor.click((marker[0] + 3 * (STEPS + 2), marker[1] + 2 * (STEPS + 2)))
        time.sleep(AFTERMATH)
        editor.rest()

    editor.key("ctrl+y")
    costs["delete the selection"] = median_cost(editor, keys("Delete"), AFTERMATH,
                                                restore_and_select)
    editor.key("Escape", "plus", "plus", "plus")
    editor.drag(marker, button=2, release=False)
    costs["pan"] = median_cost(editor, moves(marker))
    editor.release(2)
    editor.stop()
    return costs


def main():
    desktop = Desktop()
    try:
        with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
            few, many = map(measure, (first, second), COUNTS)
    finally:
        desktop.stop()
    for work in few:
        print(f"{work}: {few[work]:.1f} ms at {COUNTS[0]}, {many[work]:.1f} ms at {COUNTS[1]}, "
              f"ratio {many[work] / few[work]:.2f}; "
              f"{few[work] / few['drag']:.1f} and {many[work] / many['drag']:.1f} drag frames")


if __name__ == "__main__":
    main()
