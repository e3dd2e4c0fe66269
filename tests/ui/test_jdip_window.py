"""A jDip plugin in the real window."""
from PIL import Image

from support.cli import cli_json
from support.plugins import SKERRY, changed_lines, read_members, write_zip


def choose(editor, name, *keys):
    """Opens a drop-down, moves in it and takes that option."""
    editor.click(name, "combo box")
    editor.key(*keys, "Return")


def test_a_province_a_link_and_a_unit_reach_the_zip(launch, tmp_path):
    before = read_members(SKERRY)
    path = write_zip(tmp_path / "skerryVariants.zip", before)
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
    assert placement.startswith('<jdipNS:PROVINCE name="fel"><jdipNS:UNIT x="95" y="24')
    assert [line.split()[1] for line in shapes] == ['id="_fel"', 'id="fel"']

    choose(editor, "Variant", "Down")
    editor.key("alt+2")
    editor.shows("0 centres are neutral")
    editor.shows("Islanders (inactive)")


def test_a_new_variant_from_a_picture(launch, tmp_path):
    Image.new("RGB", (500, 400), "wheat").save(tmp_path / "far shores.png")
    editor = launch()
    editor.activate("new-jdip")
    editor.choose_file("Choose the Map Picture", tmp_path / "far shores.png")

    editor.click("Powers")
    editor.click("New Power")
    editor.type("Green")
    editor.key("Return")
    editor.click("Variants")
    editor.click("Duplicate Variant")
    editor.type("Second")
    editor.key("Return")

    path = tmp_path / "FarShoresVariant.zip"
    editor.key("ctrl+s")
    editor.choose_file("Save the Map", path)
    editor.wait(path.exists, "the plugin")
    assert [(v["name"], v["powers"], v["units"]) for v in cli_json("info", path)["variants"]] == [
        ("far shores", 3, 2), ("Second", 3, 2)]
    assert cli_json("check", path)["problems"] == []
