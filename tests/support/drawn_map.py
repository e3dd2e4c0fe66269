"""Draws a pair of pictures whose circles and borders are known: three by two territories."""
from PIL import Image, ImageDraw, ImageFont

NAMES = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir"]
BORDERS = {frozenset((NAMES[a], NAMES[b]))
           for a, b in [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)]}
# In reading order.
CENTRES = [(100, 90), (245, 97), (380, 104), (110, 220), (235, 228), (390, 236)]
SIZE = (480, 330)
SUPERSAMPLING = 3


def draw(path, scale=1, shift=(0, 0), size=SIZE, circles=True, outlines=True, names=()):
    """Returns where the centres lie in this picture."""
    def place(x, y):
        return x * scale + shift[0], y * scale + shift[1]

    def box(left, top, right, bottom):
        return [value * SUPERSAMPLING for value in (*place(left, top), *place(right, bottom))]

    image = Image.new("RGB", (size[0] * SUPERSAMPLING, size[1] * SUPERSAMPLING), "#5588bb")
    pen = ImageDraw.Draw(image)
    for index, (x, y) in enumerate(CENTRES):
        left, top = 30 + 140 * (index % 3), 30 + 135 * (index // 3)
        if outlines:
            pen.rectangle(box(left, top, left + 140, top + 135), "#b4aa5a" if index % 3 else "#7a5",
                          "black", SUPERSAMPLING)
        if circles:
            pen.ellipse(box(x - 11, y - 11, x + 11, y + 11), "white", "black", SUPERSAMPLING)
    for name, (x, y) in zip(names, CENTRES):
        pen.text(box(x, y + 22, 0, 0)[:2], name, "black", anchor="mm",
                 font=ImageFont.truetype("DejaVuSans.ttf", round(13 * scale * SUPERSAMPLING)))
    image.reduce(SUPERSAMPLING).save(path)
    return [place(*centre) for centre in CENTRES]


def write_map(path, centres=CENTRES, borders=()):
    """A map with these centres on both pictures."""
    def territory(name, x, y):
        listed = "".join(f"<border>{other}</border>" for other in NAMES
                         if frozenset((name, other)) in borders)
        coordinates = "".join(f"<{size}x>{x - 4}</{size}x><{size}y>{y + 22}</{size}y>"
                              for size in ("small", "large"))
        return (f"<territory><name>{name}</name><borders>{listed}</borders>"
                f"<coordinates>{coordinates}</coordinates></territory>\n")
    territories = "".join(territory(name, *centre) for name, centre in zip(NAMES, centres))
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<map>\n{territories}</map>\n')
    return path
