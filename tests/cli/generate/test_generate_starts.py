from xml.etree import ElementTree

import pytest

from support.cli import cli, cli_json
from support.paths import CASES, ROOT

SAMPLE = ROOT / "data/samples/Saltmarch.xml"


def generate(out, *options, source=SAMPLE):
    return cli_json("generate", "starts", source, "-o", out, "--seed", 1, *options)


@pytest.mark.parametrize("preset", ["city-states", "empires"])
def test_the_map_gets_the_reported_positions(tmp_path, preset):
    out = tmp_path / "Out.xml"
    result = generate(out, "--sides", 3, "--rules", preset)
    written = [[t.text for t in p] for p in ElementTree.parse(out).iter("position")]

    assert written == result["positions"] and len(written) == 3
    assert len({len(position) for position in written}) == 1
    assert generate(tmp_path / "Again.xml", "--sides", 3, "--rules", preset) == result
    cli("check", out)


def test_a_game_is_rescaled_and_matched(tmp_path):
    module = tmp_path / "game.g"
    module.write_text('(game-module "game") (terrain-type home) (unit-type u (start-with 1))\n'
                      "(set country-separation-min 8) (table favored-terrain (u home 0))")
    continent = cli_json("info", SAMPLE)["continents"][0]
    result = generate(tmp_path / "Out.xml", "--sides", 6, "--rules", module,
                      "--match", continent["name"] + "=home")

    assert result["settings"]["separation_min"] == 8 > result["used"]["separation_min"] > 0
    assert result["used"]["terrain"] == {continent["name"]: "home"}
    assert not {position[0] for position in result["positions"]} & set(continent["components"])


def test_pins(tmp_path):
    name = cli_json("info", SAMPLE)["territories"][5]["name"]

    result = generate(tmp_path / "Out.xml", "--sides", 2, "--pin", name + "=2")

    assert result["positions"][1] == [name]


def test_refusals(tmp_path):
    module, out = tmp_path / "m.g", tmp_path / "Out.xml"
    module.write_text("; rules\n(set country-radius-min 2\n")

    def refuse(*options):
        return cli("generate", "starts", CASES / "hand-typed.xml", "-o", out, *options,
                   status=2).stderr

    assert refuse("--sides", 2, "--rules", module).startswith(f"{module}:2: error: ")
    assert "each of the 50 sides" in refuse("--sides", 50)
    assert "--sides" in refuse()
    assert not out.exists()


def test_what_a_module_says_of_starts_is_used_or_named(tmp_path):
    result = cli("generate", "starts", SAMPLE, "-o", tmp_path / "Out.xml", "--sides", 2,
                 "--rules", CASES / "placed-units.g")
    for told in [":5: note: “people-see-chance” does not apply", ":6: note: “unit-defaults”",
                 ":7: note: Units that the module places itself"]:
        assert told in result.stderr
    assert [len(p) for p in ElementTree.parse(tmp_path / "Out.xml").iter("position")] == [2, 2]


def test_settings_without_an_effect_are_named(tmp_path):
    module = tmp_path / "idle.g"
    module.write_text("(terrain-type lava (country-terrain-max 0)) (set growth-stop-chance 5)\n"
                      "(add lava country-people-chance 50) (city 11 12 1)")
    told = cli("generate", "starts", SAMPLE, "-o", tmp_path / "Out.xml", "--sides", 2,
               "--rules", module).stderr
    for name in ["“growth-stop-chance”", "“country-people-chance”", "“city”", "apply: lava."]:
        assert name in told
