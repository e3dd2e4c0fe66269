"""A variant made in the window from a JPEG is fit to publish."""
import math
import re
import xml.etree.ElementTree as ElementTree
import zipfile

from PIL import Image, ImageChops, ImageColor, ImageDraw

from support import jdip_view
from support.cli import cli_json
from support.jdip_view import JDIP
from support.tools import run

SIZE = 720, 480
# Ness is a cape between two seas. Westland and Eastland lie where every new variant has them.
OUTLINES = {
    "nth": ("#a8cde8", [(0, 0), (720, 0), (720, 240), (0, 240)]),
    "sth": ("#8fbcd9", [(0, 240), (720, 240), (720, 480), (0, 480)]),
    "wes": ("#e3d3a2", [(0, 130), (350, 130), (350, 350), (0, 350)]),
    "eas": ("#c5d6a0", [(350, 130), (490, 130), (490, 350), (350, 350)]),
    "nes": ("#e6bfa5", [(490, 130), (640, 170), (720, 240), (640, 310), (490, 350)]),
}
CLICKS = {"nth": (360, 70), "sth": (360, 420), "nes": (560, 240)}
SHIFT = 20, 0


def draw_map(path):
    picture = Image.new("RGB", SIZE)
    pen = ImageDraw.Draw(picture)
    for colour, corners in OUTLINES.values():
        pen.polygon(corners, colour, "black", 2)
    picture.save(path, quality=92)


def choose(editor, name, *keys):
    editor.click(name, "combo box")
    editor.key(*keys, "Return")


def make_variant(editor, picture):
    editor.activate("new-jdip")
    editor.choose_file("Choose the Map Picture", picture)
    at = editor.canvas(SIZE, "Cape")

    editor.click("Powers")
    editor.click("New Power")
    editor.type("Cape Folk\n")

    editor.click(at(20, 20))
    editor.key("t")
    editor.shows("type the province’s name")
    for name, short in ("North Sea", "nth"), ("South Sea", "sth"), ("Ness", "nes"):
        editor.click(at(*CLICKS[short]))
        editor.type(name + "\n")
    choose(editor, "Kind", "Home", "Down", "Down")
    editor.click("Supply centre", "check box")
    choose(editor, "Owned by", "End")
    choose(editor, "Unit", "Down", "Down")
    choose(editor, "Unit’s power", "End")

    editor.click(at(20, 20))
    editor.key("Escape", "m")
    editor.drag(at(*CLICKS["nth"]), at(460, 150), at(*CLICKS["nes"]))
    editor.drag(at(*CLICKS["sth"]), at(460, 330), at(*CLICKS["nes"]))
    editor.key("b")
    editor.drag(at(432, 240), at(500, 240), at(*CLICKS["nes"]))
    editor.key("v")
    editor.drag(at(*CLICKS["nes"]), at(600, 260), at(560 + SHIFT[0], 240 + SHIFT[1]))

    editor.click("Picture", "page tab")
    editor.click("Trace Regions", "push button")
    editor.find("Trace Again")


def assert_valid(folder):
    for name in "variants.xml", "cape_adjacency.xml", "cape.svg":
        run("xmllint", "--noout", "--nonet", "--valid", folder / name)
    assert ElementTree.parse(folder / "variants.xml").getroot().get("version") == "1.0"
    assert Image.open(folder / "cape_thumb.png").size == (75, 75)
    assert re.findall('<image .*href="(.*)"', (folder / "cape.svg").read_text()) == [
        "cape_artwork.png"]
    header = (folder / "cape_artwork.png").read_bytes()
    assert (header[1:4], header[24]) == (b"PNG", 8)


def assert_pieces_lie_under_the_clicks(folder):
    root = ElementTree.parse(folder / "cape.svg")
    colours = {entry.get("power"): ImageColor.getrgb(entry.get("color"))
               for entry in root.iter(JDIP + "POWERCOLOR")}
    assert list(colours) == ["red", "blue", "cape-folk"]
    assert min(math.dist(a, b) for a in colours.values() for b in colours.values() if a != b) > 100
    assert len(set(colours.values())) == 3

    # Units are 20 across. The coast and the centre began beside the unit, and moved with it.
    x, y = CLICKS["nes"][0] + SHIFT[0], CLICKS["nes"][1] + SHIFT[1]
    pieces = [("red", (288, 240), 12), ("blue", (432, 240), 12),
              ("cape-folk", (x, y - 30), 14), ("cape-folk", (x - 18, y + 10), 9)]
    for pack in jdip_view.list_packs():
        shown = jdip_view.show_start(folder, "cape.svg", pack)
        for power, point, reach in pieces:
            found = jdip_view.find_colour(shown, colours[power], point, reach)
            assert math.dist(found, point) < 2.5


def assert_shapes_follow_the_picture(folder):
    truth = Image.new("L", SIZE)
    for index, (_, corners) in enumerate(OUTLINES.values()):
        ImageDraw.Draw(truth).polygon(corners, index)

    for index, name in enumerate(OUTLINES):
        area = truth.point(lambda value, index=index: 255 * (value == index), "1")
        for shape in name, "_" + name:
            wrong = ImageChops.logical_xor(area, jdip_view.fill_shape(folder, "cape.svg", shape))
            assert wrong.histogram()[255] < 0.06 * area.histogram()[255], shape

    x, y = CLICKS["nes"][0] + SHIFT[0], CLICKS["nes"][1] + SHIFT[1]
    for coast, side in ("nes-nc", -30), ("nes-sc", 30):
        area = jdip_view.fill_shape(folder, "cape.svg", coast)
        assert area.getpixel((x, y + side)) and not area.getpixel((x, y - side))


def test_a_variant_from_a_jpeg(launch, tmp_path):
    draw_map(tmp_path / "Cape.L.jpg")
    editor = launch()
    make_variant(editor, tmp_path / "Cape.L.jpg")

    editor.key("ctrl+m")
    editor.shows("Call it “Cape-Folk”")
    editor.press("Rename")
    editor.click("Variants", "page tab")
    editor.click("Duplicate Variant")
    editor.type("Second\n")

    path = tmp_path / "CapeVariant.zip"
    editor.key("ctrl+s")
    editor.choose_file("Save the Map", path)
    editor.wait(path.exists, "the plugin")
    folder = tmp_path / "unpacked"
    with zipfile.ZipFile(path) as archive:
        archive.extractall(folder)

    assert cli_json("check", path)["problems"] == []
    info = cli_json("info", path)
    assert [(v["name"], v["powers"], v["units"]) for v in info["variants"]] == [
        ("Cape", 3, 3), ("Second", 3, 3)]
    [board] = info["adjacency_files"].values()
    assert {p["short_name"]: p["adjacency"] for p in board["provinces"]}["nes"] == {
        "mv": ["eas"], "nc": ["nth"], "sc": ["sth"]}
    assert_valid(folder)
    assert_pieces_lie_under_the_clicks(folder)
    assert_shapes_follow_the_picture(folder)
