"""marchland-cli detect, on pictures drawn here."""
import math

import pytest

from support.cli import cli, cli_json
from support.drawn_map import BORDERS, CENTRES, NAMES, draw, write_map
from support.paths import ROOT


def suggested(*arguments):
    return {frozenset(pair) for pair in cli_json("detect", "borders", *arguments)["borders"]}


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif"])
def test_circles(tmp_path, suffix):
    picture = tmp_path / f"art.{suffix}"
    draw(picture)
    circles = cli_json("detect", "circles", picture)["circles"]
    assert len(circles) == len(CENTRES)
    for circle, centre in zip(circles, CENTRES):
        assert math.dist((circle["x"], circle["y"]), centre) < 0.7
        assert abs(circle["radius"] - 11) < 1.5
    assert len(cli("detect", "circles", picture).stdout.splitlines()) == len(CENTRES)


def test_no_circles_is_said(tmp_path):
    draw(tmp_path / "art.png", circles=False)
    result = cli("detect", "circles", tmp_path / "art.png")
    assert result.stdout == ""
    assert "no army circles" in result.stderr


def test_borders_ignore_those_of_the_map(tmp_path):
    draw(tmp_path / "Wood.L.png")
    assert suggested(write_map(tmp_path / "Wood.xml", borders={frozenset(("Alder", "Fir"))})) \
        == BORDERS


def test_another_picture_at_another_size(tmp_path):
    draw(tmp_path / "Wood.L.png", outlines=False)
    draw(tmp_path / "double.png", scale=2, size=(960, 660))
    path = write_map(tmp_path / "Wood.xml")
    assert suggested(path, "--image", tmp_path / "double.png") == BORDERS
    assert suggested(path) == set()
    assert "no outlines" in cli("detect", "borders", path).stderr


def test_names_ignore_those_of_the_map(tmp_path):
    printed = ["Rowan", "Hazel", "Maple", "Poplar", "Spruce"]
    draw(tmp_path / "Wood.L.png", names=printed)
    path = write_map(tmp_path / "Wood.xml")
    names = cli_json("detect", "names", path)["names"]
    assert [(name["territory"], name["text"]) for name in names] \
        == list(zip(NAMES, [*printed, None]))

    # As Notepad saves it.
    (tmp_path / "list.txt").write_text(
        "Yew\r\nSpruce\r\nPoplar\r\nMaple\r\nHäzel\r\nRowan\r\n", "utf-16")
    lines = cli("detect", "names", path, "--names", tmp_path / "list.txt").stdout.splitlines()
    assert [line.split("\t")[1] for line in lines] == ["Rowan", "Häzel", *printed[2:], "Yew"]


def test_names_say_what_is_missing(tmp_path, monkeypatch):
    draw(tmp_path / "Wood.L.png")
    path = write_map(tmp_path / "Wood.xml")
    assert "plain text" in cli("detect", "names", path, "--names", tmp_path / "Wood.L.png",
                               status=2).stderr
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    message, = cli("detect", "names", path, status=2).stderr.splitlines()
    assert "tesseract-ocr-eng" in message


def test_unusable_input(tmp_path):
    path = write_map(tmp_path / "Wood.xml")
    assert "--image" in cli("detect", "borders", path, status=2).stderr
    assert "gone.png" in cli("detect", "borders", path, "--image", tmp_path / "gone.png",
                             status=2).stderr
    assert "Wood.xml" in cli("detect", "circles", path, status=2).stderr


@pytest.mark.parametrize("size", "SL")
def test_islets_and_letters_of_the_sample_are_no_circles(size):
    sample = ROOT / "data/samples"
    assert len(cli_json("detect", "circles", sample / f"Saltmarch.{size}.jpg")["circles"]) \
        == len(cli_json("info", sample / "Saltmarch.xml")["territories"])
