"""Importing from and exporting to other games, in the window."""
from PIL import Image

from support.cli import cli_json
from support.risk import make_isles

EXPORT = "Export to Another Game"


def test_an_import_is_saved_as_xml_and_harms_no_file(launch, tmp_path):
    original = make_isles(tmp_path, "domination")
    before = original.read_bytes()
    (tmp_path / "Isles.L.png").write_text("the artist's")
    editor = launch(original)
    editor.shows("The cards and 1 mission")
    editor.key("Escape")

    editor.wait(lambda: editor.title() == "Isles")
    editor.key("ctrl+s")
    editor.choose_file("Save the Map", tmp_path / "Isles.")
    editor.shows("Isles.L.png")
    assert (tmp_path / "Isles.L.png").read_text() == "the artist's"
    editor.key("alt+r")

    editor.wait((tmp_path / "Isles.marchland").exists, "the save")
    saved = cli_json("info", tmp_path / "Isles.xml")
    assert saved == cli_json("info", original) | {"format": "conquer-club"}
    assert (tmp_path / "Isles.L.png").read_bytes().startswith(b"\x89PNG")
    assert original.read_bytes() == before


def test_export_lists_the_losses_first(launch, every_rule, tmp_path):
    (tmp_path / "Out.cards").write_text("my missions")
    editor = launch(every_rule)
    editor.activate("export-game")
    editor.wait(lambda: editor.title() == EXPORT)
    editor.shows("Conquest cannot hold all of this map")
    editor.click("Domination")
    editor.shows("Domination cannot hold all of this map")
    editor.shows("Bombardments are left out: Maple.")

    editor.key("alt+e")
    editor.choose_file("Export the Map", tmp_path / "Out.map")
    editor.shows("which the folder already has")
    assert not (tmp_path / "Out.map").exists()
    editor.press("Replace")

    editor.wait((tmp_path / "Out.map").exists)
    editor.settle()
    info = cli_json("info", tmp_path / "Out.map")
    assert (info["format"], len(info["territories"])) == ("domination", 20)
    assert (tmp_path / "Out.cards").read_text().startswith("[cards]")


def test_an_export_spares_the_original_and_keeps_the_pictures_size(launch, tmp_path):
    original = make_isles(tmp_path, "conquest")
    Image.new("RGB", (1200, 200), "white").save(tmp_path / "isles.bmp")
    before = (tmp_path / "isles.bmp").read_bytes()
    editor = launch(original)
    editor.shows("the picture is reduced")
    editor.key("Escape")
    editor.wait(lambda: editor.title() == "Isles")

    editor.activate("export-game")
    editor.wait(lambda: editor.title() == EXPORT)
    editor.shows("keeps its full size")
    editor.key("alt+e")
    editor.choose_file("Export the Map", tmp_path / "isles.txt")
    editor.shows("The map was read from this file")
    editor.key("Escape")
    editor.wait(lambda: editor.title() == EXPORT)
    assert (tmp_path / "isles.bmp").read_bytes() == before

    editor.key("alt+e")
    editor.choose_file("Export the Map", tmp_path / "Out.map")
    editor.wait((tmp_path / "Out.bmp").exists)
    assert Image.open(tmp_path / "Out.bmp").size == (1200, 200)


def test_saving_an_import_spares_its_picture(launch, tmp_path):
    original = make_isles(tmp_path, "domination", ("isles.png", "Isles.L.png"))
    Image.new("RGB", (1200, 800)).save(tmp_path / "Isles.L.png")
    editor = launch(original)
    editor.shows("the picture is reduced")
    editor.key("Escape")
    editor.wait(lambda: editor.title() == "Isles")

    editor.key("ctrl+s")
    editor.choose_file("Save the Map", tmp_path / "Isles.xml")
    editor.shows("The map was read from this file")
    assert Image.open(tmp_path / "Isles.L.png").size == (1200, 800)
    assert not (tmp_path / "Isles.xml").exists()
