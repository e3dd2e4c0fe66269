"""The sample map is sound, complete and true to its pictures."""
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageStat

from support.cli import cli_json
from support.paths import CASES, ROOT

SAMPLE = ROOT / "data/samples/Saltmarch.xml"


def forms(path):
    return {(parent.tag, child.tag, attribute, child.get("type"))
            for parent in ElementTree.parse(path).iter() for child in parent
            for attribute in ("", *child.attrib)}


def test_uses_every_rule():
    assert forms(SAMPLE) >= forms(CASES / "every-rule.xml")


def test_its_only_problem_is_the_tunnel():
    problems = cli_json("check", SAMPLE, "--odds")["problems"]
    assert [problem["code"] for problem in problems] == ["one-way-border"]


@pytest.mark.parametrize("size", ["small", "large"])
def test_numbers_sit_in_their_circles(size):
    picture = Image.open(SAMPLE.with_suffix(f".{size[0].upper()}.jpg")).convert("L")
    for territory in cli_json("info", SAMPLE)["territories"]:
        x, y = territory[size][0] + 4, territory[size][1] - 22
        darkest, _ = ImageStat.Stat(picture.crop((x - 7, y - 6, x + 7, y + 6))).extrema[0]
        assert darkest > 200, territory["name"]
