"""A small Conquest or Domination map of six squares, with its pictures."""
from PIL import Image, ImageDraw

from support.paths import DATA

GAMES = ["conquest", "domination"]
SIZE = (120, 80)
POINTS = [(x, y) for y in (20, 60) for x in (20, 60, 100)]


def make_isles(folder, game, *changes):
    """Writes the map into `folder`, with each (old, new) of `changes` made to its text."""
    picture = Image.new("RGB", SIZE, "navy")
    index = Image.new("P", SIZE, 0)
    # A slot of the palette is not its grey.
    index.putpalette([255 - slot for slot in range(256) for _ in "rgb"])
    for number, (x, y) in enumerate(POINTS, 1):
        square = (x - 18, y - 18, x + 18, y + 18)
        ImageDraw.Draw(picture).rectangle(square, "#fcfefc")
        ImageDraw.Draw(index).rectangle(square, 255 - number)

    if game == "conquest":
        picture.save(folder / "isles.bmp")
    else:
        picture.save(folder / "isles.png")
        index.save(folder / "isles.gif")
        (folder / "isles.cards").write_text("[cards]\nwildcard\n[missions]\n0\t4 1 0 0 0 Hold 4\n")

    text = (DATA / f"risk/{game}.map").read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (folder / "Isles.map").write_text(text, "cp1252")
    return folder / "Isles.map"
