from xml.etree import ElementTree

import pytest

from support.battleland import is_connected, list_ways, read_board
from support.cli import cli, cli_json

ENTRIES = [{"A1", "A2", "A3"}, {"D6", "E5", "F4"}, {"D1", "E1", "F1"}]


def read_borders(path):
    return {t["name"]: set(t["borders"]) for t in cli_json("info", path)["territories"]}


def test_a_board_becomes_a_map(tmp_path):
    board, out = tmp_path / "board.xml", tmp_path / "Map.xml"
    cli("generate", "hex", "citadel", "-o", board, "--to", "battleland", "--seed", 3)
    cli("convert", board, out)
    ways = list_ways(read_board(board))

    assert cli_json("info", board)["format"] == "battleland"
    assert read_borders(out) == ways
    assert [{t.text for t in p} for p in ElementTree.parse(out).iter("position")] == [
        entry & set(ways) for entry in ENTRIES]
    assert (tmp_path / "Map.S.png").exists() and (tmp_path / "Map.L.png").exists()
    cli("check", out)


def test_one_way_slopes_leave_the_map_connected(tmp_path):
    cli("generate", "hex", "highlands", "-o", tmp_path / "M.xml", "--one-way-slopes", "--seed", 1)
    borders = read_borders(tmp_path / "M.xml")

    assert any(name not in borders[other] for name in borders for other in borders[name])
    assert is_connected(borders)
    assert cli_json("check", tmp_path / "M.xml")["problems"] == []


def test_a_split_board_is_rolled_again_only_for_a_map(tmp_path):
    script = tmp_path / "cliffs.rnd"
    script.write_text("PAIR (p,*)(p,*) HEXSIDES c,35.")
    cli("generate", "hex", script, "-o", tmp_path / "b.xml", "--to", "battleland", "--seed", 2)
    result = cli_json("generate", "hex", script, "-o", tmp_path / "M.xml", "--seed", 2)

    assert not is_connected(list_ways(read_board(tmp_path / "b.xml")))
    assert result["rolls"] > 1 and is_connected(read_borders(tmp_path / "M.xml"))


def test_the_seed_decides(tmp_path):
    def roll(name, seed):
        cli("generate", "hex", "fens", "-o", tmp_path / name, "--to", "battleland", "--count", 3,
            "--seed", seed)
        return [path.read_bytes() for path in sorted((tmp_path / name).iterdir())]

    assert roll("a", 1) == roll("b", 1) != roll("c", 2)
    assert len(set(roll("a", 1))) == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_scripts_from_any_editor(tmp_path, encoding):
    script, out = tmp_path / "s.rnd", tmp_path / "b.xml"
    script.write_bytes("TITLE “Höhe & <Tal>”\r\nAREA C3 HAZARDS t".encode(encoding))
    cli("generate", "hex", script, "-o", out, "--to", "battleland")

    assert ElementTree.parse(out).getroot().get("terrain") == "Höhe & <Tal>"
    assert read_board(out)["C3"][0] == "Tree"


def test_an_error_names_line_and_cause(tmp_path):
    script = tmp_path / "s.rnd"
    script.write_text("# lava\nAREA C3 HAZARDS Lava\n")
    message = cli("generate", "hex", script, "-o", tmp_path / "M.xml", status=2).stderr

    assert message.startswith(f"{script}:2: error: ") and "Lava" in message
    assert list(tmp_path.iterdir()) == [script]


def test_a_citadel_has_seven_start_hexes_and_titles_of_one_word(tmp_path):
    assert cli("generate", "hex", "citadel", "-o", tmp_path, "--to", "battleland", "--count", 30,
               "--seed", 1).stderr == ""
    roots = [ElementTree.parse(path).getroot() for path in tmp_path.iterdir()]
    assert [(len(root.find("startlist")), root.get("subtitle")) for root in roots] \
        == [(7, "Find_the_gate")] * 30


def test_a_short_start_list_is_a_warning(tmp_path):
    script, board = tmp_path / "short.rnd", tmp_path / "board.xml"
    script.write_text("STARTLIST C3 D3 D4\nTOWER\n")
    assert "warning: The start list has 3 hexes" in cli(
        "generate", "hex", script, "-o", board, "--to", "battleland").stderr

    board.write_text(board.read_text().replace("Randomized", "Two words", 1))
    assert [(p["code"], p["severity"]) for p in cli_json("check", board)["problems"]] == [
        ("short-start-list", "warning"), ("title-form", "note")]
