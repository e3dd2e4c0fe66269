"""Writes large, regular maps for the benchmarks."""
import math
from pathlib import Path

from PIL import Image


def centre(index, count):
    """Where a territory's number is on the large picture, of 840 by 800 pixels."""
    side = math.ceil(math.sqrt(count))
    row, column = divmod(index, side)
    return 24 + column * 800 // side, 18 + row * 740 // side


def neighbours(index, count):
    side = math.ceil(math.sqrt(count))
    near = [index - side, index + side]
    near += [index + step for step in (-1, 1) if 0 <= index % side + step < side]
    return [other for other in near if 0 <= other < count]


def territory(index, count, bombards=False):
    borders = "".join(f"\t\t\t<border>Territory {other}</border>\n"
                      for other in neighbours(index, count))
    targets = "".join(f"\t\t\t<bombardment>Territory {other}</bombardment>\n"
                      for other in range(count if bombards else 0) if other != index)
    bombardments = f"\t\t<bombardments>\n{targets}\t\t</bombardments>\n" if targets else ""
    x, y = centre(index, count)
    x, y = x - 4, y + 22
    values = {"smallx": x * 3 // 4, "smally": y * 3 // 4, "largex": x, "largey": y}
    coordinates = "".join(f"\t\t\t<{tag}>{value}</{tag}>\n" for tag, value in values.items())
    return (f"\t<territory>\n\t\t<name>Territory {index}</name>\n"
            f"\t\t<borders>\n{borders}\t\t</borders>\n{bombardments}"
            f"\t\t<coordinates>\n{coordinates}\t\t</coordinates>\n\t</territory>\n")


def continent(first):
    members = "".join(f"\t\t\t<territory>Territory {first + i}</territory>\n" for i in range(8))
    return (f"\t<continent>\n\t\t<name>Zone {first}</name>\n\t\t<bonus>4</bonus>\n"
            f"\t\t<components>\n{members}\t\t</components>\n\t</continent>\n")


def write_grid(folder, count, guns=0):
    """So many territories, evenly spread, bombard all the others."""
    gunners = range(0, count, count // guns) if guns else ()
    items = [continent(first) for first in range(0, count, 8)]
    items += [territory(index, count, index in gunners) for index in range(count)]
    path = Path(folder, f"grid-{count}.xml")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<map>\n{"".join(items)}</map>\n')
    return path


def write_picture(grid):
    path = grid.with_suffix(".L.png")
    Image.effect_noise((840, 800), 20).convert("RGB").save(path)
    return path


def tiled_point(index, count):
    x, y = centre(index, count)
    links = "".join(f'<property name="to {other}" type="object" value="{other + 1}"/>'
                    for other in neighbours(index, count))
    return (f'<object id="{index + 1}" name="Territory {index}" x="{x}" y="{y}">'
            f"<point/><properties>{links}</properties></object>\n")


def write_tiled_grid(picture, count):
    """The same grid for Tiled: named points on the picture, which refer to their neighbours."""
    points = "".join(tiled_point(index, count) for index in range(count))
    path = picture.with_name(f"grid-{count}.tmx")
    path.write_text('<map orientation="orthogonal" width="42" height="40" tilewidth="20" '
                    f'tileheight="20" nextobjectid="{count + 1}">\n'
                    f'<imagelayer><image source="{picture.name}"/></imagelayer>\n'
                    f"<objectgroup>\n{points}</objectgroup>\n</map>\n")
    return path
