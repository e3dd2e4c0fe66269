"""A jDip plugin in the real window."""
import io
import xml.etree.ElementTree as ElementTree

from PIL import Image

from support.cli import cli_json
from support.plugins import SKERRY, changed_lines, pack_skerry, read_members


def choose(editor, name, *keys):
    """Opens a drop-down, moves in it and takes that option."""
    editor.click(name, "combo box")
    editor.key(*keys, "Return")


def test_a_province_a_link_and_a_unit_reach_the_zip(launch, tmp_path):
    before = read_members(SKERRY)
    path = pack_skerry(tmp_path, before)
    editor = launch(path)
    at = editor.canvas((800, 600), "Chart")

    editor.key("b")
    editor.drag(at(700, 300), at(450, 400), at(200, 480))
    editor.key("v")
    editor.drag(at(110, 300), at(110, 280), at(110, 260))
    editor.fill("Short name", "fel")
    choose(editor, "Unit", "Down")
    editor.save(path)

    after = read_members(path)
    assert list(after) == list(before)
    assert after["skerry_thumb.png"] == before["skerry_thumb.png"]

    def added(name):
        return [line[1:] for line in changed_lines(before[name], after[name]) if line[0] == "+"]
    assert added("variants.xml") == ['<INITIALSTATE province="fel" power="norland" unit="army"/>']
    assert added("skerry_adjacency.xml") == [
        '<ADJACENCY type="mv" refs="fel nes" />',
        '<PROVINCE shortname="fel" fullname="Highfell">',
        '<ADJACENCY type="mv" refs="nor fel sou" />',
        '<ADJACENCY type="mv" refs="fel nes ske" />',
        '<ADJACENCY type="mv" refs="sou" />\t<!-- an island -->',
    ]
    placement, *shapes = added("skerry.svg")
    assert placement.startswith('<jdipNS:PROVINCE name="fel"><jdipNS:UNIT x="110" y="2')
    assert [line.split()[1] for line in shapes] == ['id="_fel"', 'id="fel"']

    choose(editor, "Variant", "Down")
    editor.key("alt+2")
    editor.shows("0 centres are neutral")
    editor.shows("Islanders (inactive)")


def open_skerry(launch, tmp_path, members=None):
    path = pack_skerry(tmp_path, members)
    return launch(path), path


def read_xml(path, member):
    return ElementTree.fromstring(read_members(path)[member])


def select_row(editor, page, name):
    editor.click(page, "page tab")
    editor.click(editor.find(name, "table cell", within=editor.find(page, "list")))


def test_coasts_a_power_and_a_border_definition(launch, tmp_path):
    editor, path = open_skerry(launch, tmp_path)

    select_row(editor, "Provinces", "Southwold")
    editor.click("Convoyable coast", "check box")
    select_row(editor, "Provinces", "Northmark")
    choose(editor, "Kind", "End", "Up")
    select_row(editor, "Powers", "Sudria")
    editor.fill("Power Name", "Austral")
    select_row(editor, "Borders", "ice")
    choose(editor, "Years", "End")
    editor.fill("Last year", "1070")
    editor.click("Fleet", "check box")
    editor.fill("Border Name", "floes")
    editor.save(path)

    provinces = read_xml(path, "skerry_adjacency.xml")
    assert provinces.find("*[@shortname='sou']").get("isConvoyableCoast") == "true"
    assert "xc" not in [each.get("type") for each in provinces.find("*[@shortname='nor']")]
    rule = provinces.find("*/BORDER[@id='floes']")
    assert (rule.get("year"), rule.get("unitTypes")) == ("1066,1070", "Fleet")
    assert provinces.find("*[@shortname='gre']").get("borders") == "floes"
    assert read_xml(path, "variants.xml").find("*/INITIALSTATE[@province='sou']").get("power") \
        == "austral"
    assert b".unitaustral {" in read_members(path)["skerry.svg"]
    assert cli_json("check", path)["problems"] == []


def test_a_variants_settings_and_a_second_graphic(launch, tmp_path):
    Image.new("RGB", (400, 300), "wheat").save(tmp_path / "Old Chart.png")
    editor, path = open_skerry(launch, tmp_path)

    select_row(editor, "Variants", "Skerry Siege")
    editor.click("Remove Variant", "push button")
    select_row(editor, "Variants", "Skerry")
    choose(editor, "Season", "Down")
    editor.fill("Year, negative for BC", "1100")
    editor.fill("Centres needed to win", "4")
    editor.click("Add a Graphic From a Picture", "push button")
    editor.choose_file("Choose the Map Picture", tmp_path / "Old Chart.png")
    editor.find("Map: Old Chart")
    editor.key("ctrl+z")
    editor.find("Map: Chart")
    editor.key("ctrl+y")
    editor.fill("Description of the Graphic", "Shoals & soundings")
    editor.click("Thumbnail of “Chart”")
    editor.press("Make From the Map")

    editor.click("Place by Clicking", "push button")
    editor.click(editor.canvas((400, 300), "Old Chart")(300, 30))
    editor.key("Escape")
    editor.shows("6 positions on “Old Chart” are guesses.")
    editor.save(path)

    placed = read_xml(path, "oldchart.svg").find(".//*[@name='nor']")
    assert [(float(point.get("x")), float(point.get("y"))) for point in placed[::2]] == [
        (300, 30), (264, 24)]
    assert read_xml(path, "variants.xml").findtext("*[@id='chart']/DESCRIPTION") \
        == "Shoals & soundings"
    assert Image.open(io.BytesIO(read_members(path)["skerry_thumb.png"])).size == (75, 75)

    variant, = read_xml(path, "variants.xml").findall("VARIANT")
    assert variant.find("STARTINGTIME").get("turn") == "Fall, 1100, Movement"
    assert variant.find("*/WINNING_SUPPLY_CENTERS").get("value") == "4"
    assert [use.get("ref") for use in variant.iter("MAP_GRAPHIC")] == ["chart", "oldchart"]
    assert {"oldchart.svg", "oldchart_thumb.png"} < read_members(path).keys()
    assert cli_json("check", path)["problems"] == []


def test_a_slip_in_the_adjacency_file_is_mended_in_the_xml_view(launch, tmp_path):
    members = read_members(SKERRY)
    whole = members["skerry_adjacency.xml"]
    members["skerry_adjacency.xml"] = whole.replace(b"</PROVINCES>", b"")
    editor, path = open_skerry(launch, tmp_path, members)
    editor.key("Escape")

    editor.click("Show in XML", "push button")
    editor.key("ctrl+End")
    editor.type("</PROVINCES>")
    editor.key("alt+1")
    editor.find("Northmark", "table cell")
    editor.save(path)
    assert read_members(path)["skerry_adjacency.xml"].split() == whole.split()
