"""No command replaces the files that its map was read from with poorer ones."""
import shutil

import pytest
from PIL import Image

from support.cli import cli, cli_json
from support.paths import CASES, DATA
from support.risk import GAMES, POINTS, make_isles


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_refused(folder, spared, *arguments):
    before = contents(folder)
    told = cli(*arguments, status=2, cwd=folder).stderr
    assert f"{spared}: error:" in told and "another name" in told
    assert contents(folder) == before


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("command", [("convert", "Isles.map"), ("check", "Isles.map", "--fix")])
def test_an_unchanged_import_written_onto_itself_stays_as_it_is(tmp_path, game, command):
    make_isles(tmp_path, game)
    before = contents(tmp_path)
    assert "left as it is" in cli(*command, "Isles.map", cwd=tmp_path).stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize("game, spared, arguments", [
    ("domination", "isles.cards", "convert Isles.map isles.txt"),
    ("domination", "isles.cards", "convert Isles.map link/isles.map"),
    ("domination", "isles.cards", "check Isles.map --fix isles.map"),
    ("domination", "Isles.map", "convert Isles.map Isles.map --to conquest"),
    ("domination", "Isles.map", "convert Isles.map Isles.map --to conquer-club"),
    ("domination", "Isles.map", "generate starts Isles.map --sides 2 -o Isles.map"),
    ("domination", "isles.png", "render Isles.map -o isles.png"),
    ("conquest", "isles.bmp", "convert Isles.map isles.txt"),
])
def test_the_files_of_an_import_are_spared(tmp_path, game, spared, arguments):
    make_isles(tmp_path, game)
    (tmp_path / "link").symlink_to(".")
    assert_refused(tmp_path, spared, *arguments.split())


def test_a_fix_is_not_written_over_an_import(tmp_path):
    make_isles(tmp_path, "conquest", ("Gärten,Cedar", "Garten,Cedar"))
    assert_refused(tmp_path, "Isles.map", "check", "Isles.map", "--fix", "Isles.map")


def test_a_picture_with_the_sites_name_is_not_reduced_in_place(tmp_path):
    make_isles(tmp_path, "domination", ("isles.png", "Isles.L.png"))
    Image.new("RGB", (1200, 800)).save(tmp_path / "Isles.L.png")
    assert_refused(tmp_path, "Isles.L.png", "convert", "Isles.map", "Isles.xml")


@pytest.mark.parametrize("spared, arguments", [
    ("Vale_pic.png", "Vale.map --to domination"), ("Vale.xml", "Vale.xml --to conquest"),
    ("Vale.marchland", "Vale.marchland --to conquest"), ("Vale_pic.png", "Vale_pic.png")])
def test_the_files_of_a_conquer_club_map_are_spared(tmp_path, spared, arguments):
    shutil.copy(CASES / "every-rule.xml", tmp_path / "Vale.xml")
    Image.new("L", (90, 90)).save(tmp_path / "Vale_pic.png")
    (tmp_path / "Vale.marchland").write_text(
        "[Marchland]\nversion=1\n[Pictures]\nlarge=Vale_pic.png\n")
    assert_refused(tmp_path, spared, "convert", "Vale.xml", *arguments.split())
    cli("convert", "Vale.xml", "Vale.txt", cwd=tmp_path)


@pytest.mark.parametrize("spared, arguments", [
    ("variants.xml", "convert skerry skerry/variants.xml"),
    ("skerry.svg", "convert skerry/variants.xml skerry/skerry.svg"),
    ("skerry.svg", "render skerry -o skerry/skerry.svg")])
def test_the_members_of_a_plugin_are_spared(tmp_path, spared, arguments):
    shutil.copytree(next((DATA / "jdip").rglob("variants.xml")).parent, tmp_path / "skerry")
    assert_refused(tmp_path, spared, *arguments.split())


@pytest.mark.parametrize("out, spared", [("Keep.xml", "Keep.xml"), ("Keep.txt", "Keep.marchland")])
def test_a_battleland_and_its_notes_are_spared(tmp_path, out, spared):
    cli("generate", "hex", "fens", "--seed", 1, "--to", "battleland", "-o", tmp_path / "Keep.xml")
    (tmp_path / "Keep.marchland").write_text("[Marchland]\nversion=1\n[Notes]\n1=topic;;;mine;\n")
    assert_refused(tmp_path, spared, "convert", "Keep.xml", out, "--to", "conquer-club")


def test_missions_survive_a_journey_through_conquer_club(tmp_path):
    cli("convert", make_isles(tmp_path, "domination"), tmp_path / "Via.xml")
    missions = (tmp_path / "isles.cards").read_text()
    back = ("convert", tmp_path / "Via.xml", tmp_path / "isles.map", "--to", "domination")
    assert "kept as “isles.cards~”" in cli(*back).stderr
    cli(*back)
    assert (tmp_path / "isles.cards~").read_text() == missions


@pytest.mark.parametrize("command", [("convert", "Isles.map"), ("check", "Isles.map", "--fix")])
def test_a_large_picture_keeps_its_size_and_points(tmp_path, command):
    make_isles(tmp_path, "conquest", ("Birch,60,20", "Birch,1001,23"))
    Image.new("RGB", (2400, 200), "white").save(tmp_path / "isles.bmp")
    told = cli(*command, "Out.map", cwd=tmp_path).stderr
    assert Image.open(tmp_path / "Out.bmp").size == (2400, 200)
    assert "\nBirch,1001,23," in (tmp_path / "Out.map").read_text("cp1252")
    assert "picture keeps its full size" in told


def test_a_large_picture_keeps_its_size_in_the_other_game(tmp_path):
    original = make_isles(tmp_path, "conquest")
    Image.new("RGB", (1200, 200)).save(tmp_path / "isles.bmp")
    cli("convert", original, tmp_path / "Out.map", "--to", "domination")
    assert [Image.open(tmp_path / name).size for name in ("Out_pic.png", "Out_map.gif")] \
        == [(1200, 200)] * 2
    text = (tmp_path / "Out.map").read_text("latin-1")
    assert [(x, y) for x, y in POINTS if f" {x} {y}\n" not in text] == []
    assert cli_json("info", tmp_path / "Out.map")["format"] == "domination"
