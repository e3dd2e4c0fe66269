"""A jDip map's click areas in the real window."""
import re
import xml.etree.ElementTree as ElementTree

from PIL import Image, ImageChops, ImageDraw

from support.plugins import SKERRY, pack_skerry, read_members

SIZE = (500, 400)


def draw_chart(path):
    """A sea to the north of two lands, whose border bends far to the east."""
    image = Image.new("RGB", SIZE, "wheat")
    pen = ImageDraw.Draw(image)
    pen.rectangle((-5, -5, 505, 100), "lightblue", "black", 2)
    pen.line([(250, 100), (250, 260), (400, 320), (400, 400)], "black", 2)
    image.save(path, quality=90)


def rasterise(path, size):
    """The polygon through the points of an SVG path, which its curves stay close to."""
    image = Image.new("1", size)
    for ring in path.split("M")[1:]:
        ImageDraw.Draw(image).polygon([float(n) for n in re.findall(r"-?[\d.]+", ring)], 1)
    return image


def test_a_flat_picture_gets_outlines_and_links(launch, tmp_path):
    draw_chart(tmp_path / "chart.jpg")
    editor = launch()
    editor.activate("new-jdip")
    editor.choose_file("Choose the Map Picture", tmp_path / "chart.jpg")
    at = editor.canvas(SIZE, "chart")
    editor.key("t")
    editor.click(at(250, 50))
    editor.type("Bay\n")

    editor.key("ctrl+b")
    editor.shows("Suggested (3)")
    editor.click("Add 3 Sure Borders", "push button")
    editor.click("Back", "push button")
    editor.shows("3 provinces have only a rough shape.")
    editor.click("Trace Regions", "push button")
    editor.find("Trace Again")
    editor.drag(at(450, 150), at(450, 100), at(450, 40))

    path = tmp_path / "ChartVariant.zip"
    editor.key("ctrl+s")
    editor.choose_file("Save the Map", path)
    editor.wait(path.exists, "the plugin")
    members = read_members(path)
    provinces = {each.get("fullname"): each
                 for each in ElementTree.fromstring(members["chart_adjacency.xml"])}
    assert {name: sorted(each.get("type") for each in province.iter("ADJACENCY"))
            for name, province in provinces.items()} == {
        "Westland": ["mv", "xc"], "Eastland": ["mv", "xc"], "Bay": ["xc"]}

    shapes = {each.get("id"): each.get("d")
              for each in ElementTree.fromstring(members["chart.svg"]).iter()}
    east = provinces["Eastland"].get("shortname")
    assert shapes["_" + east] == shapes[east]
    area = rasterise(shapes[east], SIZE)
    assert all(map(area.getpixel, [(256, 110), (450, 45), (410, 380)]))
    assert not any(map(area.getpixel, [(244, 110), (400, 45), (350, 380)]))


def test_hand_drawn_areas_are_shown_and_change_only_when_unlocked(launch, tmp_path):
    path = pack_skerry(tmp_path)
    editor = launch(path)
    at = editor.canvas((800, 600), "Chart")
    plain = editor.grab(at(40, 40), at(50, 50))
    editor.click("Picture", "page tab")
    editor.shows("9 hand-drawn shapes are locked.")
    editor.wait(lambda: ImageChops.difference(plain, editor.grab(at(40, 40), at(50, 50))).getbbox(),
                "the click areas")

    editor.click("Brush")
    editor.drag(at(40, 250), at(40, 200), at(40, 120))
    editor.toasts("Unlock a hand-drawn shape to change it")
    editor.click(at(110, 300))
    editor.click("Unlock Selected", "push button")
    editor.drag(at(40, 250), at(40, 200), at(40, 120))
    editor.save(path)

    before, after = (members["skerry.svg"].decode().splitlines()
                     for members in (read_members(SKERRY), read_members(path)))
    changed, = set(after) - set(before)
    assert 'id="hig"' in changed
    assert rasterise(re.search(' d="([^"]*)"', changed)[1], (800, 600)).getpixel((40, 130))
