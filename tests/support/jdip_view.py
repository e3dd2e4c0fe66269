"""Draws a plugin's symbols into its map as jDip does, with librsvg, and finds them there.

jDip copies the symbols of a pack into the map's defs, and adds a `use` for each piece: at the
point that PROVINCE_DATA gives, with the size from SYMBOLSIZE and the power's CSS class.
"""
import xml.etree.ElementTree as ElementTree
import zipfile

from PIL import Image, ImageChops

from support.paths import CORPUS
from support.tools import run

SVG, JDIP = "{http://www.w3.org/2000/svg}", "{http://jdip.sourceforge.org/jdipNS}"
HREF = "{http://www.w3.org/1999/xlink}href"

# Like the real packs, it draws round the origin.
PLAIN_PACK = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'.format("".join(
    f'<symbol id="{name}" viewBox="0 0 10 10" overflow="visible"><circle r="5"/></symbol>'
    for name in ("Army", "Fleet", "SupplyCenter")))


def list_packs():
    """The SVG of a plain symbol pack, and of the real ones where the corpus is at hand."""
    yield PLAIN_PACK
    for path in CORPUS.glob("jdip/symbols/*.zip"):
        with zipfile.ZipFile(path) as archive:
            yield archive.read("symbols.svg")


def find_id(root, name):
    return root.find(f".//*[@id='{name}']")


def render(root, folder):
    ElementTree.ElementTree(root).write(folder / "shown.svg")
    run("rsvg-convert", "-o", folder / "shown.png", folder / "shown.svg")
    return Image.open(folder / "shown.png").convert("RGB")


def draw_piece(root, symbol, place, power):
    is_centre = symbol == "SupplyCenter"
    point = root.find(f".//{JDIP}PROVINCE[@name='{place}']/{JDIP}"
                      + ("SUPPLY_CENTER" if is_centre else "UNIT"))
    size = root.find(f".//{JDIP}SYMBOLSIZE[@name='{symbol}']")
    ElementTree.SubElement(
        find_id(root, "SupplyCenterLayer" if is_centre else "UnitLayer"), SVG + "use",
        {HREF: "#" + symbol, "class": ("sc" if is_centre else "unit") + power, **point.attrib,
         "width": size.get("width"), "height": size.get("height"),
         # Else librsvg 2.54 clips a symbol whose own overflow is visible.
         "overflow": "auto"})


def show_start(folder, drawing, pack):
    """The unpacked plugin's starting position, with its pieces only."""
    root = ElementTree.parse(folder / drawing).getroot()
    variant = ElementTree.parse(folder / "variants.xml").find("VARIANT")
    parts = ElementTree.fromstring(pack)
    root.find(SVG + "defs").extend([*parts.iter(SVG + "symbol"), *parts.iter(SVG + "style")])
    for centre in variant.iter("SUPPLYCENTER"):
        draw_piece(root, "SupplyCenter", centre.get("province"), centre.get("owner"))
    for unit in variant.iter("INITIALSTATE"):
        place = "-".join(filter(None, (unit.get("province"), unit.get("unitcoast"))))
        draw_piece(root, unit.get("unit").title(), place, unit.get("power"))
    return render(root, folder)


def find_colour(picture, colour, near, reach):
    """The middle of the pixels of this colour round a point."""
    left, top = near[0] - reach, near[1] - reach
    part = picture.crop((left, top, left + 2 * reach, top + 2 * reach))
    difference = ImageChops.difference(part, Image.new("RGB", part.size, colour)).convert("L")
    x0, y0, x1, y1 = difference.point(lambda value: value < 3).getbbox()
    return left + (x0 + x1) / 2, top + (y0 + y1) / 2


def fill_shape(folder, drawing, name):
    """The area of the shape with this id, as a mask."""
    root = ElementTree.parse(folder / drawing).getroot()
    alone = ElementTree.Element(root.tag, root.attrib)
    ElementTree.SubElement(alone, SVG + "path", d=find_id(root, name).get("d"), fill="white")
    return render(alone, folder).convert("1")
