"""Paints a pair of pictures with names, continents and icons: four by three territories."""
from PIL import Image, ImageDraw, ImageFont

NAMES = ["Alder", "Birch", "Cedar", "Damson", "Elder", "Hazel", "Holly", "Larch", "Maple", "Poplar",
         "Rowan", "Willow"]
UNLABELLED = "Holly"
COLUMNS, WIDTH, HEIGHT, MARGIN = 4, 130, 110, 30
SIZE = (580, 390)
SMALL = 0.8
SUPERSAMPLING = 3
BORDERS = {frozenset((NAMES[a], NAMES[b])) for a in range(12) for b in range(12)
           if b == a + COLUMNS or (b == a + 1 and b % COLUMNS)}
CONTINENTS = {"#c98a6b": ["Alder", "Birch", "Elder", "Hazel"],
              "#8fbf74": ["Cedar", "Damson", "Holly", "Larch"],
              "#c9b8e0": ["Maple", "Poplar", "Rowan", "Willow"]}
GEMS, TOWERS = ["Alder", "Larch", "Poplar"], ["Birch", "Willow"]


def find_corner(name):
    row, column = divmod(NAMES.index(name), COLUMNS)
    return MARGIN + WIDTH * column, MARGIN + HEIGHT * row


def find_centre(name):
    """They come in reading order."""
    left, top = find_corner(name)
    return left + 60, top + 56 + 5 * (NAMES.index(name) % COLUMNS)


def find_icon(name):
    left, top = find_corner(name)
    return left + 103, top + 84


def paint(folder):
    """Writes Wood.L.png and Wood.S.png, and returns the path of the first."""
    def around(point, *offsets):
        return [((point[0] + x) * SUPERSAMPLING, (point[1] + y) * SUPERSAMPLING)
                for x, y in offsets]

    image = Image.new("RGB", [side * SUPERSAMPLING for side in SIZE], "#4477aa")
    pen = ImageDraw.Draw(image)
    font = ImageFont.truetype("DejaVuSans.ttf", 14 * SUPERSAMPLING)
    for colour, names in CONTINENTS.items():
        for name in names:
            centre = find_centre(name)
            pen.rectangle(around(find_corner(name), (0, 0), (WIDTH, HEIGHT)), colour, "black",
                          SUPERSAMPLING)
            pen.ellipse(around(centre, (-11, -11), (11, 11)), "white", "black", SUPERSAMPLING)
            if name != UNLABELLED:
                pen.text(around(centre, (0, -18))[0], name, "black", font, "ms")
    for name in GEMS:
        pen.polygon(around(find_icon(name), (0, -8), (7, 0), (0, 8), (-7, 0)), "#b01030")
    for name in TOWERS:
        pen.polygon(around(find_icon(name), (-3, -8), (3, -8), (8, 8), (-8, 8)), "#b01030")
    image.reduce(SUPERSAMPLING).save(folder / "Wood.L.png")
    image.resize([round(side * SMALL) for side in SIZE], Image.Resampling.BOX).save(
        folder / "Wood.S.png")
    return folder / "Wood.L.png"
