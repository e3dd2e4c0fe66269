"""marchland-cli generate terrain."""
import json
import xml.etree.ElementTree as ET

import pytest
from PIL import Image

from support.cli import cli, cli_json
from support.paths import CASES

OPTIONS = ["--players", 4, "--teams", 4, "--territories", 30, "--seed", 11]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    path = tmp_path_factory.mktemp("terrain") / "World.xml"
    return path, cli_json("generate", "terrain", "continents", "-o", path, *OPTIONS)


def test_the_map_is_as_asked_and_has_no_problems(made):
    path, result = made
    root = ET.parse(path).getroot()
    assert (result["width"], result["height"], result["seed"]) == (192, 160, 11)
    names = [name.text for name in root.findall("territory/name")]
    assert len(names) == 30 and names == sorted(names)
    assert len(root.findall("positions/position")) == 4
    assert all(int(bonus.text) > 0 for bonus in root.findall("continent/bonus"))
    assert [t.findtext("neutral") for t in root.findall("territory[bonus='1']")][:1] == ["3"]
    assert cli_json("check", path)["problems"] == []


@pytest.mark.parametrize("key, letter, size", [("small", "S", (630, 600)),
                                               ("large", "L", (840, 800))])
def test_every_number_lands_on_an_army_circle(made, key, letter, size):
    path, _ = made
    picture = Image.open(path.with_suffix(f".{letter}.png")).convert("L")
    assert picture.size == size
    for territory in cli_json("info", path)["territories"]:
        x, y = territory[key][0] + 4, territory[key][1] - 22
        darkest, _ = picture.crop((x - 5, y - 5, x + 5, y + 5)).getextrema()
        assert darkest > 185, territory["name"]


def test_a_seed_gives_the_same_files(made, tmp_path):
    path, _ = made
    cli("generate", "terrain", "continents", "-o", tmp_path / path.name, *OPTIONS)
    files = sorted(path.parent.iterdir())
    assert len(files) == 4
    for file in files:
        assert (tmp_path / file.name).read_bytes() == file.read_bytes()


def test_a_script_error_names_its_line_and_writes_nothing(tmp_path):
    script = tmp_path / "bad.rms"
    script.write_text("[MAP_SETUP]\nbase_z=3\n[LAND]\nterrain=LAVA\n", encoding="utf-16")
    result = cli("generate", "terrain", script, "-o", tmp_path / "out.xml", status=2)
    assert f"{script}:2: warning: " in result.stderr
    assert f"{script}:4: error: " in result.stderr and "LAVA" in result.stderr
    assert list(tmp_path.iterdir()) == [script]


@pytest.mark.parametrize("option, value, word", [
    ("--players", 13, "players"), ("--teams", 9, "teams"), ("--mapscale", 0, "scale"),
    ("--territories", 7, "territories"), ("--territories", 501, "territories")])
def test_settings_out_of_range(tmp_path, option, value, word):
    result = cli("generate", "terrain", "heartland", "-o", tmp_path / "out.xml", option, value,
                 status=2)
    assert f"{word} must be from" in result.stderr


def test_metadata_is_shown_and_titles_the_map(tmp_path):
    script = ["generate", "terrain", CASES / "named.rms", "-o", tmp_path / "M.xml", "--seed", 1,
              "--territories", 12]
    result = cli(*script)
    assert "Script: Twin Lakes\nAuthor: Marchland\nPlayers: 2-4\nTeams: 2\n" in result.stdout
    assert "named.rms:4: warning: The script is meant for 2-4 players, not 8." in result.stderr

    result = cli(*script, "--players", 4, "--json")
    assert json.loads(result.stdout)["title"] == "Twin Lakes" and "meant for" not in result.stderr


def test_settings_without_an_effect_are_named(tmp_path):
    script = tmp_path / "idle.rms"
    script.write_text("[MAP_SETUP]\nbase_x=2\nbase_y=2\n[GAME_SETUP]\n"
                      "[LAND]\nplayer_lands=true\nplacement_radius=0.4\n"
                      "[OBJECT]\ntype=SHEEP\nchance=0.5\nmin_distance=3\n"
                      "[CONNECTION]\ntype=team\nislands=all_players\n")
    told = cli("generate", "terrain", script, "-o", tmp_path / "M.xml", "--players", 2,
               "--territories", 6, "--seed", 1).stderr
    for name in ["GAME_SETUP", "placement_radius", "chance", "min_distance", "islands"]:
        assert f"“{name}” does not apply" in told
    assert "SHEEP and FORAGE do not show" in told
