import shutil

import pytest

from support.cli import cli, cli_json
from support.paths import CASES

FAULTS = {
    "and-conditions": ("warning", [132]),
    "bad-minimum": ("error", [3]),
    "bad-segment": ("error", [13]),
    "bad-troops": ("error", [28]),
    "bad-value": ("error", [53]),
    "collection-required": ("error", [81]),
    "continent-cycle": ("error", [58, 74]),
    "continent-order": ("error", [55, 56]),
    "duplicate-territory": ("error", [424]),
    "killer-in-continent": ("warning", [67, 75]),
    "missing-coordinates": ("error", [221]),
    "one-way-border": ("warning", [232]),
    "option-on-continent": ("error", [73]),
    "position-reuse": ("error", [24]),
    "repeated-entry": ("error", [220]),
    "required-too-high": ("error", [113]),
    "segment-gap": ("warning", [11]),
    "segment-overlap": ("error", [11]),
    "self-reference": ("error", [222]),
    "tag-order": ("warning", [393]),
    "unknown-name": ("error", [220]),
}


def codes(result):
    return [problem["code"] for problem in result["problems"]]


@pytest.mark.parametrize("path", sorted((CASES / "faults").iterdir()), ids=lambda path: path.stem)
def test_fault_gives_its_code_level_and_line(path):
    level, lines = FAULTS[path.stem]
    problems = cli_json("check", path, status=int(level == "error"))["problems"]
    assert [(found["severity"], found["line"]) for found in problems
            if found["code"] == path.stem] == [(level, line) for line in lines]
    assert {found["code"] for found in problems if found["severity"] == "error"} <= {path.stem}


def test_clean_map():
    result = cli("check", CASES / "every-rule.xml")
    assert (result.stdout, result.stderr) == ("No problems.\n", "")


def test_message_names_file_line_and_remedy():
    path = CASES / "faults/unknown-name.xml"
    assert cli("check", path, status=1).stderr == (
        f"{path}:220: error: “Gärten” borders “Dogwod”, but there is no such territory. "
        "Did you mean “Dogwood”? [unknown-name]\n")


def test_slip_is_unreadable_input():
    assert ":56: error:" in cli("check", CASES / "not-well-formed.xml", status=2).stderr


@pytest.mark.parametrize("code", ["repeated-entry", "self-reference", "collection-required",
                                  "continent-order", "tag-order"])
def test_fix_gives_a_clean_map(code, tmp_path):
    out = tmp_path / "out.xml"
    assert codes(cli_json("check", CASES / f"faults/{code}.xml", "--fix", out)) == []
    assert sorted(out.read_bytes().splitlines()) == sorted(
        (CASES / "every-rule.xml").read_bytes().splitlines())


def test_fix_changes_only_the_name_and_reports_what_remains(tmp_path):
    path, out = tmp_path / "in.xml", tmp_path / "out.xml"
    typed = (CASES / "faults/unknown-name.xml").read_bytes()
    path.write_bytes(typed.replace(b"Dogwod", b"dogWood"))
    result = cli_json("check", path, "--fix", out)
    assert (result["fixed"], codes(result)) == (1, ["one-way-border"])
    assert out.read_bytes() == path.read_bytes().replace(b"dogWood", b"Dogwood")


@pytest.mark.parametrize("code", ["one-way-border", "and-conditions", "missing-coordinates",
                                  "option-on-continent", "position-reuse", "unknown-name"])
def test_fix_leaves_choices_to_the_author(code, tmp_path):
    path, out = CASES / f"faults/{code}.xml", tmp_path / "out.xml"
    cli("check", path, "--fix", out, status=int(FAULTS[code][0] == "error"))
    assert out.read_bytes() == path.read_bytes()


def test_fix_rewrites_typed_forms(tmp_path):
    out = tmp_path / "out.xml"
    assert codes(cli_json("check", CASES / "hand-typed.xml", "--fix", out)) == ["transforms"]
    text = out.read_text()
    assert "factor='1.5'" in text and "<required>2</required>" in text and text.count("<!--") == 3


def test_accepted_warning_stays_quiet(tmp_path):
    path = shutil.copy(CASES / "faults/one-way-border.xml", tmp_path / "Map.xml")
    (tmp_path / "Map.marchland").write_text(
        "[Marchland]\nversion=1\n[Notes]\n"
        "1=accepted;territory:Hazel & Holly;territory:Gärten;one-way-border;\n")
    assert codes(cli_json("check", path)) == []
    assert codes(cli_json("check", path, "--accepted")) == ["one-way-border"]
