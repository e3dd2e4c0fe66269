"""Reading Conquest and Domination maps."""
import pytest
from PIL import Image

from support.cli import cli, cli_json
from support.risk import GAMES, SIZE, make_isles

BORDERS = {"Alder": ["Birch", "Dogwood"], "Birch": ["Alder", "Cedar"], "Cedar": ["Birch", "Fir"],
           "Dogwood": ["Alder", "Gärten"], "Gärten": ["Dogwood", "Fir", "Birch"],
           "Fir": ["Gärten", "Cedar"]}
CONTINENTS = [{"name": "North Isle", "bonus": 3, "components": ["Alder", "Birch", "Cedar"]},
              {"name": "Süd", "bonus": 0, "components": ["Dogwood", "Gärten", "Fir"]}]


def borders(info):
    return {territory["name"]: territory["borders"] for territory in info["territories"]}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("encoding, end", [("cp1252", "\r\n"), ("utf-8", "\n"),
                                           ("utf-8-sig", "\r"), ("utf-16", " \r\n")])
def test_reads_any_encoding_and_line_end(tmp_path, game, encoding, end):
    path = make_isles(tmp_path, game)
    path.write_bytes(end.join(path.read_text("cp1252").splitlines()).encode(encoding))
    info = cli_json("info", path)
    assert (info["format"], borders(info), info["continents"]) == (game, BORDERS, CONTINENTS)


@pytest.mark.parametrize("game", GAMES)
def test_import_makes_both_pictures_and_allows_for_the_offset(tmp_path, game):
    cli("convert", make_isles(tmp_path, game), tmp_path / "Out.xml")
    birch = cli_json("info", tmp_path / "Out.xml")["territories"][1]
    assert (birch["large"], birch["small"]) == ([60 - 4, 20 + 22], [45 - 4, 15 + 22])
    assert Image.open(tmp_path / "Out.L.png").size == SIZE
    assert Image.open(tmp_path / "Out.S.png").size == (90, 60)


def test_a_big_picture_is_reduced_with_its_points(tmp_path):
    path = make_isles(tmp_path, "conquest")
    Image.new("1", (1680, 200)).save(tmp_path / "isles.bmp")
    assert "from 1680 × 200 to 840 × 100" in cli("convert", path, tmp_path / "Out.xml").stderr
    assert Image.open(tmp_path / "Out.S.png").size == (630, 75)
    assert cli_json("info", tmp_path / "Out.xml")["territories"][1]["large"] == [30 - 4, 10 + 22]


def test_conquest_oddities(tmp_path):
    path = make_isles(tmp_path, "conquest", ("isles.bmp", "ISLES.BMP"),
                      ("Fir,100,60,Süd,Gärten,", " Fir , 100,60 , SÜD,GÄRTEN,cedar,Fir,,"))
    info = cli_json("info", path)
    assert (borders(info), info["continents"]) == (BORDERS, CONTINENTS)
    assert cli("info", path).stderr.endswith("were left out: Fir.\n")


def test_translations_are_said_to_be_left_out(tmp_path):
    path = make_isles(tmp_path, "domination")
    for name in ("Isles_de", "isles_pt_BR", "Isles_extra_de", "Other_de"):
        (tmp_path / f"{name}.properties").write_text("Fir=Tanne")
    assert "left out: Isles_de.properties, isles_pt_BR.properties.\n" in cli("info", path).stderr


def test_repeated_names_get_a_free_number(tmp_path):
    path = make_isles(tmp_path, "domination", ("Birch", "Alder"), ("Cedar", "Alder_2"))
    assert list(borders(cli_json("info", path)))[:3] == ["Alder", "Alder 3", "Alder 2"]
    assert "Alder → Alder 3" in cli("info", path).stderr


def test_a_misspelt_neighbour_is_kept(tmp_path):
    path = make_isles(tmp_path, "conquest", ("Gärten,Cedar", "Gärten,Ceder"))
    assert "Isles.map:19: warning: “Fir” borders “Ceder”" in cli("info", path).stderr
    assert borders(cli_json("info", path))["Fir"] == ["Gärten", "Ceder"]


@pytest.mark.parametrize("game, old, new, status, message", [
    ("conquest", "Birch,60,20", "Birch,6o,20", 0, ":14: warning: “Birch” has no coordinates"),
    ("conquest", "Süd=0", "Süd=x", 0, ":10: warning: The bonus “x”"),
    ("conquest", "60,Süd,Alder", "60,Sud,Alder", 0, ":17: warning: “Dogwood” lies in “Sud”"),
    ("conquest", "isles.bmp", "old.bmp", 0, "so “Isles.bmp” is used"),
    ("conquest", "Süd=0", "Süd", 2, ":10: error: A continent needs"),
    ("conquest", ",60,Süd,Gärten,Cedar", "", 2, ":19: error: A territory needs"),
    ("conquest", "[Territories]", "[Lands]", 2, ":19: error: The file ends without a [Terr"),
    ("domination", "isles.png", "gone.png", 0, ":5: warning: The picture “gone.png” is not"),
    ("domination", "isles.gif", "isles.cards", 0, "isles.cards: warning: This is not a PNG"),
    ("domination", "crd", "crd ", 0, "The cards and 1 mission in “isles.cards” are left out"),
    ("domination", "crd", "prv", 0, ":7: note: The preview picture is left out"),
    ("domination", "crd", "ogg", 0, ":7: note: The setting “ogg isles.cards” is left out"),
    ("domination", "; Six", "\n; Six", 0, ":2: note: The file’s comments are left out"),
    ("domination", "6 5 3", "6 5 9", 0, ":27: warning: No country has the number “9”"),
    ("domination", "6 5 3", "", 0, ":26: warning: The file ends without the borders of “Fir”"),
    ("domination", "6 Fir 2", "6 Fir 3", 0, ":19: warning: “Fir” lies in continent 3"),
    ("domination", "6 Fir", "7 Fir", 0, "no country’s number were left out: 6."),
    ("domination", "6 Fir", "5 Fir", 2, ":19: error: Two countries have the number 5"),
    ("domination", "6 Fir", "6 Fir Tree", 2, ":19: error: A country needs"),
    ("domination", "North_Isle", "North Isle", 2, ":10: error: A continent needs"),
])
def test_bad_input_is_named(tmp_path, game, old, new, status, message):
    assert message in cli("info", make_isles(tmp_path, game, (old, new)), status=status).stderr


@pytest.mark.parametrize("way", ["../", "..\\", "{}/", "file://{}/"])
def test_nothing_outside_the_folder_is_read(tmp_path, way):
    Image.new("RGB", SIZE).save(tmp_path / "outside.png")
    (tmp_path / "map").mkdir()
    path = make_isles(tmp_path / "map", "domination",
                      ("isles.png", way.format(tmp_path) + "outside.png"))
    assert "is not in the map’s folder" in cli("convert", path, tmp_path / "Out.xml").stderr
    assert not (tmp_path / "Out.L.png").exists()


def test_xml_that_mentions_a_section_is_xml(tmp_path):
    (tmp_path / "a.map").write_text("<map><!--\n[Territories]\n--></map>")
    assert cli_json("info", tmp_path / "a.map")["format"] == "conquer-club"


def test_a_fixed_map_is_saved_as_its_ending_says(tmp_path):
    path = make_isles(tmp_path, "conquest", ("Gärten,Cedar", "Gärten,Cédar"))
    cli("check", path, "--fix", tmp_path / "Fixed.xml")
    info = cli_json("info", tmp_path / "Fixed.xml")
    assert (info["format"], borders(info)) == ("conquer-club", BORDERS)


@pytest.mark.parametrize("game, stray", [("domination", "[map]"), ("conquest", "[files]")])
def test_a_stray_header_of_the_other_game_does_not_mislead(tmp_path, game, stray):
    path = make_isles(tmp_path, game)
    path.write_bytes(stray.encode() + b"\n" + path.read_bytes())
    info = cli_json("info", path)
    assert (info["format"], borders(info)) == (game, BORDERS)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("line", [1, 3, 12])
def test_a_zero_byte_is_named_with_its_line(tmp_path, game, line):
    path = make_isles(tmp_path, game)
    lines = path.read_bytes().split(b"\n")
    lines[line - 1] += b"\0"
    path.write_bytes(b"\n".join(lines))
    assert f"Isles.map:{line}: error: The file is damaged: there is a zero byte" \
        in cli("info", path, status=2).stderr


@pytest.mark.parametrize("game", GAMES)
def test_utf16_without_a_mark_is_no_damage(tmp_path, game):
    path = make_isles(tmp_path, game)
    expected = cli_json("info", path)
    path.write_text(path.read_text("cp1252"), "utf-16-le")
    assert cli_json("info", path) == expected
