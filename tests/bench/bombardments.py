"""Times a nudge and a zoom on maps with many bombardments, beside the same maps without any.

usage: PYTHONPATH=tests python3 tests/bench/bombardments.py [MAP.xml...]

The figures are made as in frames.py. The first territory is the one that is selected.
"""
import re
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from bench.frames import AFTERMATH, RENDERERS, keys, median_cost
from support.desktop import Desktop
from support.grid_map import write_grid

GRIDS = (150, 10), (100, 100)


def measure(text, renderer):
    from support.editor import Editor

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "map.xml")
        path.write_text(text)
        editor = Editor(folder, path, wrapper=RENDERERS[renderer])
        editor.key("ctrl+f")
        editor.type(ElementTree.fromstring(text).findtext("territory/name") + "\n")
        editor.rest()
        costs = {"nudge": median_cost(editor, keys("Right", "Left"), AFTERMATH),
                 "zoom": median_cost(editor, keys("plus", "minus"))}
        editor.stop()
    return costs


def compare(title, text):
    plain = re.sub("<bombardments>.*?</bombardments>", "", text, flags=re.DOTALL)
    for renderer in RENDERERS:
        without = measure(plain, renderer)
        for work, cost in measure(text, renderer).items():
            print(f"{title}, {renderer} renderer, {work}: {cost:.1f} ms, "
                  f"{without[work]:.1f} ms without, ratio {cost / without[work]:.2f}")


def main():
    desktop = Desktop()
    try:
        for count, guns in GRIDS:
            with tempfile.TemporaryDirectory() as folder:
                compare(f"{guns} of {count} bombard all",
                        write_grid(folder, count, guns).read_text())
        for path in map(Path, sys.argv[1:]):
            compare(path.name, path.read_text())
    finally:
        desktop.stop()


if __name__ == "__main__":
    main()
