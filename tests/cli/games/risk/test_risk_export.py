"""Writing Conquest and Domination maps, and how `convert` chooses a format."""
import random
from xml.sax.saxutils import escape

import pytest
from PIL import Image, ImageDraw

from support import drawn_map
from support.cli import cli, cli_json
from support.paths import CASES
from support.risk import GAMES, POINTS, SIZE, make_isles


def write_xml(path, names, borders, points=None, continents=()):
    def tags(tag, indices):
        return "".join(f"<{tag}>{escape(names[i])}</{tag}>" for i in indices)

    points = points or [(20 + i % 20 * 30, 50 + i // 20 * 30) for i in range(len(names))]
    path.write_text("<map>" + "".join(
        f"<continent><name>Zone {number}</name><bonus>1</bonus>"
        f"<components>{tags('territory', members)}</components></continent>"
        for number, members in enumerate(continents)) + "".join(
        f"<territory>{tags('name', [i])}<borders>{tags('border', borders[i])}</borders>"
        f"<coordinates><largex>{x}</largex><largey>{y}</largey></coordinates></territory>"
        for i, (x, y) in enumerate(points)) + "</map>", "utf-8")
    return path


@pytest.mark.parametrize("source", GAMES)
@pytest.mark.parametrize("target", GAMES)
def test_to_conquer_club_and_on(tmp_path, source, target):
    original = make_isles(tmp_path, source)
    cli("convert", original, tmp_path / "Via.xml")
    cli("convert", tmp_path / "Via.xml", tmp_path / "Out.map", "--to", target)
    assert cli_json("info", tmp_path / "Out.map") == cli_json("info", original) | {"format": target}


def test_conquest_keeps_its_settings_and_encoding(tmp_path):
    original = make_isles(tmp_path, "conquest", ("isles.bmp", "Out.bmp"))
    cli("convert", original, tmp_path / "Via.xml")
    cli("convert", tmp_path / "Via.xml", tmp_path / "Out.map", "--to", "conquest")
    assert (tmp_path / "Out.map").read_text("cp1252") == original.read_text("cp1252")


@pytest.mark.parametrize("source", GAMES)
def test_domination_gets_all_four_files_and_the_regions(tmp_path, source):
    cli("convert", make_isles(tmp_path, source), tmp_path / "Via.xml")
    cli("convert", tmp_path / "Via.xml", tmp_path / "Out.map", "--to", "domination")
    text = (tmp_path / "Out.map").read_text("latin-1")
    assert "[files]\npic Out_pic.png\nmap Out_map.gif\ncrd Out.cards\n" in text
    assert "\n5 Gärten 2 60 60\n" in text
    assert source == "conquest" or "North_Isle 3 #FFC800\nSüd 0 #102030\n" in text
    assert Image.open(tmp_path / "Out_pic.png").size == SIZE
    assert (tmp_path / "Out.cards").read_text().splitlines() == [
        "[cards]", "Infantry 1", "Cavalry 2", "Cannon 3", "Infantry 4", "Cavalry 5", "Cannon 6",
        "wildcard", "wildcard"]
    if source == "conquest":
        make_isles(tmp_path, "domination")
    written, expected = (Image.open(tmp_path / name).convert("RGB").tobytes()
                         for name in ("Out_map.gif", "isles.gif"))
    assert written == expected


def test_without_a_picture_each_country_gets_the_nearest_ground(tmp_path):
    points = [(x - 4, y + 22) for x, y in POINTS[:5]] + [(60 - 4 + 8, 60 + 22)]
    source = write_xml(tmp_path / "In.xml", list("ABCDEF"), [[]] * 6, points)
    assert "a disc" in cli("convert", source, tmp_path / "Out.map", "--to", "domination").stderr
    index = Image.open(tmp_path / "Out_map.gif").convert("L")
    assert [index.getpixel(point) for point in [*POINTS[:5], (68, 60), (39, 20), (41, 20)]] == [
        1, 2, 3, 4, 5, 6, 1, 2]


def test_regions_are_traced_for_domination(tmp_path):
    drawn_map.draw(tmp_path / "In.L.png")
    source = drawn_map.write_map(tmp_path / "In.xml", borders=drawn_map.BORDERS)
    told = cli("convert", source, tmp_path / "Out.map", "--to", "domination").stderr
    assert "traced from the picture. That is a guess" in told and "disc" not in told

    index = Image.open(tmp_path / "Out_map.gif").convert("L")
    for number in range(6):
        left, top = 30 + 140 * (number % 3), 30 + 135 * (number // 3)
        assert index.crop((left + 6, top + 6, left + 134, top + 129)).getextrema() \
            == (number + 1, number + 1)
    assert index.getpixel((10, 10)) == 255


@pytest.mark.parametrize("game", GAMES)
def test_the_small_part_of_a_split_map_is_named(tmp_path, game):
    source = write_xml(tmp_path / "In.xml", list("ABCDEF"), [[1], [0], [3], [2, 4], [3, 5], [4]])
    told = cli("convert", source, tmp_path / "Out.map", "--to", game).stderr
    assert "to the main part: A, B." in told and "C, D" not in told.split("no bonus")[0]


def test_a_dead_end_at_the_first_country_is_named(tmp_path):
    source = write_xml(tmp_path / "In.xml", list("ABCDEF"), [[], [0, 2], [3], [4], [5], [1]])
    assert "no border leads out of these: A." in cli(
        "convert", source, tmp_path / "Out.map", "--to", "domination").stderr


def test_conquest_can_fill_each_territory_from_its_point(tmp_path):
    original = make_isles(tmp_path, "domination", ("Birch 1 60 20", "Birch 1 40 20"))
    result = cli("convert", original, tmp_path / "Out.map", "--to", "conquest")
    assert "moved into it: Birch." in result.stderr
    picture = Image.open(tmp_path / "Out.bmp")
    for territory in cli_json("info", tmp_path / "Out.map")["territories"]:
        point = (territory["large"][0] + 4, territory["large"][1] - 22)
        assert picture.getpixel(point) == (255, 255, 255)
        ImageDraw.floodfill(picture, point, (255, 0, 0))
    assert (6 * 37 * 37, (255, 0, 0)) in picture.getcolors()


@pytest.mark.parametrize("game", GAMES)
def test_every_lost_rule_is_listed(tmp_path, game):
    told = cli("convert", CASES / "every-rule.xml", tmp_path / "Out.map", "--to", game).stderr
    for loss in ["Bombardments are left out: Maple.", "always open: Alder, Thorn.",
                 "Neutral starts are left out: Alder, Elm, Maple, Pine, Thorn.",
                 "ordinary territories: Maple.", "decay are left out: Alder, Elm, Larch,",
                 "Objectives are left out: Crown.", "Losing conditions are left out: a corner.",
                 "4 starting positions", "minimum reinforcement", "scale of reinforcements",
                 "left out: Both Shores, Orchards, Mills, Swamp, Any Corner.",
                 "new one with no bonus: Dogwood,", "and 2 more."]:
        assert loss in told
    assert [(continent["name"], continent["bonus"])
            for continent in cli_json("info", tmp_path / "Out.map")["continents"]] == [
        ("North", 3), ("South", 2), ("Other Lands", 0)]


@pytest.mark.parametrize("game, excesses", [
    ("conquest", ["territories is 255, and the map has 256", "continents is 32, and the map has 33",
                  "10 neighbours: T0.", "with an earlier one are left out: Zone 33."]),
    ("domination", ["territories is 254, and the map has 256", "cannot click them: T254, T255.",
                    "to the main part: T12,", "refuses a split map"])])
def test_limits_are_listed(tmp_path, game, excesses):
    source = write_xml(tmp_path / "In.xml", [f"T{i}" for i in range(256)],
                       [range(1, 12)] + [[]] * 255,
                       continents=[[i] for i in range(32)] + [range(32, 256), [0]])
    told = cli("convert", source, tmp_path / "Out.map", "--to", game).stderr
    assert [excess for excess in excesses if excess not in told] == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_any_names_keep_the_graph(tmp_path, game, seed):
    dice = random.Random(seed)
    names = sorted({"".join(dice.choices("aAß,;=[]_ 2€Łж&", k=dice.randint(1, 3))).strip() or "x"
                    for _ in range(120)})
    others = [[j for j in range(len(names)) if j != i] for i in range(len(names))]
    borders = [dice.sample(candidates, dice.randint(0, 4)) for candidates in others]
    source = write_xml(tmp_path / "In.xml", names, borders)
    told = cli("convert", source, tmp_path / "Łж, [a].map", "--to", game).stderr
    assert "cannot spell or tell apart" in told

    assert "warning" not in cli("info", tmp_path / "Łж, [a].map").stderr
    territories = cli_json("info", tmp_path / "Łж, [a].map")["territories"]
    written = [territory["name"] for territory in territories]
    assert [[written.index(name) for name in each["borders"]] for each in territories] == borders


def test_the_ending_chooses_the_format(tmp_path):
    cli("convert", make_isles(tmp_path, "domination"), tmp_path / "Same.map")
    assert cli_json("info", tmp_path / "Same.map")["format"] == "domination"
    unclear = cli("convert", CASES / "every-rule.xml", tmp_path / "Out.map", status=2)
    assert "--to: conquest, domination" in unclear.stderr
    assert not (tmp_path / "Out.map").exists()


def test_a_failed_export_writes_nothing(tmp_path):
    (tmp_path / "Out.cards").mkdir()
    result = cli("convert", CASES / "every-rule.xml", tmp_path / "Out.map", "--to", "domination",
                 status=2)
    assert "Out.cards: error:" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["Out.cards"]
