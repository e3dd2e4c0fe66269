"""`read` and `detect continents`, on a painted map."""
import os

import pytest

from support.cli import cli, cli_json
from support.painted_map import BORDERS, CONTINENTS, NAMES, UNLABELLED, paint


def test_a_first_draft_holds_what_is_sure(tmp_path):
    picture = paint(tmp_path)
    (tmp_path / "out").mkdir()
    path, names = tmp_path / "out/Draft.xml", tmp_path / "names.txt"
    names.write_text("\r\n".join(name for name in NAMES if name != UNLABELLED), "utf-8-sig")

    counts = cli_json("read", picture, "-o", path, "--small", tmp_path / "Wood.S.png",
                      "--names", names)
    assert counts["names"] == {"sure": 11, "doubtful": 1}
    info = cli_json("info", path)
    true_name = dict(zip((territory["name"] for territory in info["territories"]), NAMES))
    assert {name for name in true_name if name != true_name[name]} == {"Territory 7"}
    assert {frozenset((true_name[territory["name"]], true_name[other]))
            for territory in info["territories"] for other in territory["borders"]} == BORDERS
    assert [[true_name[name] for name in continent["components"]]
            for continent in info["continents"]] == list(CONTINENTS.values())
    assert [continent["bonus"] for continent in info["continents"]] == [3, 3, 3]

    # The draft finds its pictures from another folder.
    assert cli_json("detect", "continents", path)["continents"] \
        == [continent["components"] for continent in info["continents"]]


def test_hints_count_and_no_language_data_is_needed(tmp_path):
    result = cli("read", paint(tmp_path), "-o", tmp_path / "Draft.xml", "--ignore", "0,250,580,140",
                 env=os.environ | {"TESSDATA_PREFIX": str(tmp_path)})
    assert "tesseract-ocr-eng" in result.stderr
    assert "Borders: 10 sure" in result.stdout


@pytest.mark.parametrize("option", ["--small", "--names"])
def test_a_missing_file_is_named_and_nothing_is_written(tmp_path, option):
    result = cli("read", paint(tmp_path), "-o", tmp_path / "Draft.xml", option, tmp_path / "gone",
                 status=2)
    assert "gone" in result.stderr
    assert not (tmp_path / "Draft.xml").exists()
