"""Conquer Club files come out as they went in, or with a message that leads to the mistake."""
import os
import xml.etree.ElementTree as ElementTree

import pytest

from support.cli import cli, cli_json
from support.paths import CASES

EVERY_RULE = (CASES / "every-rule.xml").read_text(encoding="utf-8")


def convert(tmp_path, content):
    (tmp_path / "in.xml").write_bytes(content)
    result = cli("convert", tmp_path / "in.xml", tmp_path / "out.xml")
    return (tmp_path / "out.xml").read_bytes(), result.stderr


def declaring(encoding):
    return EVERY_RULE.replace("UTF-8", encoding)


@pytest.mark.parametrize("content", [
    EVERY_RULE.encode(),
    EVERY_RULE.encode("utf-8-sig"),
    EVERY_RULE.replace("\n", "\r\n").encode(),
    EVERY_RULE.replace("\n", "\r").encode(),
    EVERY_RULE.replace("\n", "").encode(),
    EVERY_RULE.partition("\n")[2].encode(),
    declaring("UTF-16").encode("utf-16"),
    ("\ufeff" + declaring("UTF-16")).encode("utf-16-be"),
    declaring("ISO-8859-1").encode("latin-1"),
    declaring("windows-1252").encode("cp1252"),
    EVERY_RULE.replace("Gärten", "G&#x00E4;rten").replace(">3<", "> +03 <").encode(),
    EVERY_RULE.replace("Hazel &amp; Holly", "<![CDATA[Hazel & Holly]]>").encode(),
    EVERY_RULE.replace("<map>", "<map x='1'><smallwidth>600</smallwidth><!-- & -->").encode(),
], ids=["plain", "bom", "crlf", "cr", "one-line", "undeclared", "utf-16", "utf-16-be", "latin-1",
        "cp1252", "references", "cdata", "unknown-tags"])
def test_unedited_file_keeps_its_bytes_and_meaning(tmp_path, content):
    assert convert(tmp_path, content) == (content, "")
    assert cli_json("info", tmp_path / "in.xml") == cli_json("info", CASES / "every-rule.xml")


@pytest.mark.parametrize("name", ["unknown-name", "bad-value", "missing-coordinates"])
def test_slips_are_written_back(tmp_path, name):
    content = (CASES / f"faults/{name}.xml").read_bytes()
    assert convert(tmp_path, content)[0] == content


@pytest.mark.parametrize("content", [
    (CASES / "faults/tag-order.xml").read_bytes(),
    (CASES / "faults/continent-order.xml").read_bytes(),
    EVERY_RULE.encode("cp1252"),
    EVERY_RULE.encode("utf-16"),
    b"\n \n" + EVERY_RULE.encode(),
], ids=["tag-order", "continent-order", "cp1252", "utf-16", "blank-lines"])
def test_saving_mends_and_says_so(tmp_path, content):
    saved, messages = convert(tmp_path, content)
    assert saved == EVERY_RULE.encode()
    assert "note:" in messages


def test_hand_typed_file_is_put_in_order(tmp_path):
    saved, _ = convert(tmp_path, (CASES / "hand-typed.xml").read_bytes())
    root = ElementTree.fromstring(saved)
    assert [child.findtext("name", child.tag).strip() for child in root] == [
        "minreinforcement", "reinforcements", "Towns", "Whole River",
        "Köln", "Bonn", "Neuß", "Mill & Weir"]
    assert saved.count(b"<!--") == 3 and b"<transforms>" in saved
    assert b"<neutral>2</neutral> <!-- cathedral -->\r\n" in saved


def test_info_gives_stored_coordinates_and_names():
    info = cli_json("info", CASES / "every-rule.xml")
    assert info["format"] == "conquer-club"
    assert info["territories"][0] == {"name": "Alder", "small": [56, 82], "large": [76, 102],
                                      "borders": ["Fir", "Birch", "Thorn"], "bombardments": []}
    assert [continent["bonus"] for continent in info["continents"]] == [3, 2, 8, None, 3, -2, 0]


@pytest.mark.parametrize("content, line, cause", [
    ((CASES / "not-well-formed.xml").read_text(encoding="utf-8"), 56, "never closed"),
    ("".join(EVERY_RULE.splitlines(True)[:100])[:-4], 100, "cut off"),
    (EVERY_RULE.replace("&amp;", "&"), 91, "&amp;"),
    (EVERY_RULE.replace("</divisor>", "</divider>", 1), 8, "does not match"),
    ("<map>\n</mop>\n", 2, "does not match"),
    ("\n<html></html>", 2, "not a map"),
    ("Dear diary", 1, "not a map"),
    ("", 1, "empty"),
    ("<map>" + "<a>" * 300, 1, "nested"),
    ('<!DOCTYPE map [<!ENTITY e SYSTEM "other.xml">]><map>&e;</map>', 1, "entity"),
    ("<map>" + "<territory/>" * 50001 + "</map>", 1, "50000"),
], ids=["slip", "cut-off", "ampersand", "typo", "last-typo", "html", "text", "empty", "deep",
        "entity", "many"])
def test_bad_input_names_file_line_and_cause(tmp_path, content, line, cause):
    (tmp_path / "bad.xml").write_text(content, encoding="utf-8")
    message = cli("info", "bad.xml", status=2, cwd=tmp_path).stderr
    assert message.startswith(f"bad.xml:{line}: error: ") and cause in message


def test_saving_keeps_links_and_permissions(tmp_path):
    target = tmp_path / "target.xml"
    target.write_text("old")
    target.chmod(0o640)
    (tmp_path / "link.xml").symlink_to("target.xml")
    cli("convert", CASES / "every-rule.xml", tmp_path / "link.xml")
    assert (tmp_path / "link.xml").is_symlink()
    assert target.read_text(encoding="utf-8") == EVERY_RULE
    assert target.stat().st_mode & 0o777 == 0o640
    assert sorted(os.listdir(tmp_path)) == ["link.xml", "target.xml"]
