"""Draws a map with what makes borders hard: a ship, routes, an arrow, a river and an inset."""
import math
import random

from PIL import Image, ImageDraw

SIZE = (640, 440)
CENTRES = {"Ash": (90, 90), "Beech": (190, 95), "Cork": (85, 200), "Date": (195, 195),
           "Elder": (90, 300), "Fig": (190, 305), "Ship": (370, 90), "Gum": (525, 95),
           "Hazel": (530, 195), "Ivy": (525, 300), "Juniper": (385, 385)}
SEA, RIVER, INSET = (330, 160), (140, 90), (340, 350, 90, 70)
LEGEND = (20, 370, 200, 60)
SUPERSAMPLING = 2


def pairs(text):
    return {frozenset(pair.split("-")) for pair in text.split()}


BY_LAND = pairs("Ash-Cork Beech-Date Cork-Elder Date-Fig Elder-Fig Gum-Hazel Hazel-Ivy")
OVER_RIVER = pairs("Ash-Beech Cork-Date")
AT_CORNERS = pairs("Ash-Date Beech-Cork Cork-Fig Date-Elder")
BY_SEA = pairs("Beech-Ship Ship-Gum Date-Hazel Fig-Ivy")
ONE_WAY = ["Fig", "Ivy"]


def draw(path, seed=0):
    rng = random.Random(seed)
    image = Image.new("RGB", [side * SUPERSAMPLING for side in SIZE], "#35608f")
    pen = ImageDraw.Draw(image)

    def scaled(*values):
        return [value * SUPERSAMPLING for value in values]

    def disc(x, y, radius, *style):
        pen.ellipse(scaled(x - radius, y - radius, x + radius, y + radius), *style)

    def curve(start, end, bulge, step):
        count = round(math.dist(start, end) / step)
        return [(start[0] + (end[0] - start[0]) * t,
                 start[1] + (end[1] - start[1]) * t + 4 * bulge * t * (1 - t))
                for t in (index / count for index in range(count + 1))]

    for left, colour in ((40, "#b4aa5a"), (140, "#b4aa5a"), (480, "#77aa55")):
        for top in (40, 145, 250):
            pen.rectangle(scaled(left, top, left + 100, top + 105), colour, "#221", SUPERSAMPLING)
    pen.line(scaled(140, 40, 140, 250), "#7fc8e8", 7 * SUPERSAMPLING)
    for (x, y, width, height), colour in ((INSET, "#cc8877"), (LEGEND, "#b4aa5a")):
        pen.rectangle(scaled(x, y, x + width, y + height), colour, "black", 2 * SUPERSAMPLING)
    pen.polygon(scaled(348, 98, 392, 98, 384, 112, 356, 112), "#6b4423")

    for point in curve((243, 80), (355, 90), rng.uniform(-14, 14), rng.uniform(6, 9)):
        disc(*point, 1.7, "white")
    for point in curve((385, 90), (477, 70), rng.uniform(-12, 12), rng.uniform(6, 9)):
        disc(*point, 1.7, "white")
    dashes = curve((241, 200), (479, 205), rng.uniform(-25, 25), 6)
    for start, end in zip(dashes[::2], dashes[1::2]):
        pen.line(scaled(*start, *end), "white", 2 * SUPERSAMPLING)
    pen.line(scaled(240, 295, 470, 295), "white", 2 * SUPERSAMPLING)
    pen.polygon(scaled(480, 295, 467, 289, 467, 301), "white")
    for centre in CENTRES.values():
        disc(*centre, 11, "white", "black", SUPERSAMPLING)

    grain = Image.frombytes("L", SIZE, rng.randbytes(SIZE[0] * SIZE[1])).convert("RGB")
    Image.blend(image.reduce(SUPERSAMPLING), grain, 0.06).save(path, quality=90)


def write_map(folder, seed=0):
    """Without borders."""
    draw(folder / "Coast.L.jpg", seed)
    territories = "".join(
        f"<territory><name>{name}</name><borders></borders><coordinates>"
        + "".join(f"<{size}x>{x - 4}</{size}x><{size}y>{y + 22}</{size}y>"
                  for size in ("small", "large")) + "</coordinates></territory>\n"
        for name, (x, y) in CENTRES.items())
    path = folder / "Coast.xml"
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<map>\n{territories}</map>\n')
    return path
