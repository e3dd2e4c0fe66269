"""Transforms are kept as written, and every result says that it leaves them out."""
import pytest

from support.cli import cli, cli_json
from support.small_maps import TRANSFORMS, group, ring, write_map

TREES = ring("Ash", "Box", "Elm", "Fir")
WOOD = group("Wood", ["Ash", "Box"])
MINIMUM = "<minreinforcement>2</minreinforcement>"
COMMANDS = [["deal", "--players", 2], ["income", "--hold", "Ash"], ["odds", "--deals", 100],
            ["odds", "--deals", 100, "--players", 2]]


def findings(*arguments):
    return [(problem["code"], problem["severity"], problem["line"])
            for problem in cli_json("check", *arguments)["problems"]]


@pytest.mark.parametrize("rules, line", [([MINIMUM, WOOD, TRANSFORMS], 5),
                                         ([TRANSFORMS, MINIMUM, WOOD], 3)])
def test_misplaced_transforms_move_only_by_their_fix(tmp_path, rules, line):
    path, out = write_map(tmp_path / "Map.xml", TREES, *rules), tmp_path / "out.xml"
    assert findings(path) == [("tag-order", "warning", line), ("transforms", "note", line)]
    cli("convert", path, out)
    assert out.read_bytes() == path.read_bytes()
    assert findings(path, "--fix", out) == [("transforms", "note", 4)]
    assert out.read_bytes() == write_map(path, TREES, MINIMUM, TRANSFORMS, WOOD).read_bytes()


@pytest.mark.parametrize("command", COMMANDS + [COMMANDS[2] + [form] for form in
                                                ("--csv", "--bbcode", "--advice")])
@pytest.mark.parametrize("rules, extras, has_any", [([WOOD], {}, False),
                                                    ([TRANSFORMS, WOOD], {}, True),
                                                    ([WOOD], {"Elm": TRANSFORMS}, True)])
def test_results_say_what_they_leave_out(tmp_path, command, rules, extras, has_any):
    path = write_map(tmp_path / "Map.xml", TREES, *rules, extras=extras)
    result = cli(*command, path)
    assert ("transforms" in result.stdout, "’s transforms" in result.stderr) == (has_any, has_any)
    if command in COMMANDS:
        assert cli_json(*command, path)["transforms_left_out"] == has_any


def test_drawn_drop_and_conversion_say_so(tmp_path):
    path = write_map(tmp_path / "Map.xml", TREES, TRANSFORMS, WOOD)
    assert "’s transforms" in cli("render", path, "-o", tmp_path / "a.png", "--players", 2).stderr
    assert ": transforms" in cli("convert", path, tmp_path / "a.map", "--to", "conquest").stderr
