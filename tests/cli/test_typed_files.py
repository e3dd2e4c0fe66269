"""Files as people type, paste and save them: read as meant, or refused with line and cause."""
import base64
import os

import pytest

from support.cli import cli, cli_json
from support.paths import CASES
from support.plugins import SKERRY, pack_skerry, read_members


def one_territory(name, encoding=None):
    declaration = f'<?xml version="1.0" encoding="{encoding}"?>\n' if encoding else ""
    return f"{declaration}<map>\n<territory>\n<name>{name}</name>\n</territory>\n</map>\n"


def write(tmp_path, content, name="in.xml"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


def first_name(path, *options):
    return cli_json("info", path, *options)["territories"][0]["name"]


@pytest.mark.parametrize("content, line, cause", [
    ("Code: Select all\n" + one_territory("A", "UTF-8"), 1, "above the XML"),
    (one_territory("A") + "[/code]\n", 6, "below the XML"),
    (one_territory("A", "UTF-8").upper().replace("?XML VERSION", "?xml version")
     .replace("ENCODING", "encoding"), 2, "<MAP> has capital letters"),
    ("\n<territory/>\n<territory/>\n", 2, "only a part of a map"),
    ("<continent><name>A</name></continent>", 1, "only a part of a map"),
    (one_territory("A").replace("<name>", "<name x=“y”>"), 3, "curly quotes"),
    (one_territory("A").replace("<name>", "<name x=y>"), 3, "lacks its quotes"),
    (one_territory("A").replace("</name>", "<name>"), 3, "lacks its “/”"),
    (one_territory("A").replace("</name>", "</name"), 4, "lacks its “>”"),
    (one_territory("A < B"), 3, "&lt;"),
    (one_territory("Qu&eacute;bec"), 3, "“&eacute;” belongs to web pages"),
    (one_territory("A&zzz;"), 3, "does not know “&zzz;”"),
    (one_territory("A") + "<territory/>", 6, "More follows"),
    ("{\\rtf1\\ansi <map>\\par }", 1, "Rich Text"),
    ('<map version="1.10" tilewidth="16"><layer name="Ground"/></map>', 1, "such as Tiled"),
    ('<map version="1.0.1">\n<node TEXT="Ideas"/></map>', 1, "another program"),
    (one_territory("東京①", "Shift_JIS").encode("cp932"), 4, "not in Shift_JIS"),
    (one_territory("A", "UTF-16").encode("utf-16")[:-7], 6, "not in UTF-16"),
])
def test_the_cause_is_named(tmp_path, content, line, cause):
    write(tmp_path, content)
    message = cli("check", "in.xml", status=2, cwd=tmp_path).stderr
    assert message.startswith(f"in.xml:{line}: error: ") and cause in message


@pytest.mark.parametrize("content", [
    "<map/>", "<map><smallwidth>600</smallwidth></map>", "<map x='1'><territory/></map>",
    "<map xmlns:xsi='x' xsi:y='z'><smallwidth/></map>",
])
def test_a_bare_map_is_still_a_map(tmp_path, content):
    assert cli_json("info", write(tmp_path, content))["format"] == "conquer-club"


@pytest.mark.parametrize("content, name", [
    (one_territory("Café €").encode("cp1252"), "Café €"),
    (one_territory("Köln, Caf@").encode().replace(b"@", b"\xe9"), "Köln, Café"),
    (one_territory("Köln", "US-ASCII"), "Köln"),
    (one_territory("Köln", "ISO-8859-1").encode("utf-8-sig"), "Köln"),
    (one_territory("Köln", "UTF-16"), "Köln"),
    (one_territory("Köln").encode("utf-16-le"), "Köln"),
    (one_territory("Москва", "windows-1251").encode("cp1251"), "Москва"),
    (one_territory("חיפה", "windows-1255").encode("cp1255"), "חיפה"),
    (one_territory("東京", "ISO-2022-JP").encode("iso-2022-jp"), "東京"),
])
def test_text_survives_opening_and_saving(tmp_path, content, name):
    cli("convert", write(tmp_path, content), tmp_path / "out.xml")
    assert first_name(tmp_path / "in.xml") == first_name(tmp_path / "out.xml") == name


def test_a_guess_is_named_and_can_be_overruled(tmp_path):
    path = write(tmp_path, one_territory("Москва").encode("cp1251"))
    warning = cli("convert", path, tmp_path / "out.xml").stderr.splitlines()[0]
    assert all(word in warning for word in ("warning:", "Windows-1252", "guess", "--encoding"))
    assert "a guess. If the names" in cli("check", path, status=1).stderr

    assert "warning" not in cli("convert", path, path, "--encoding", "windows-1251").stderr
    assert path.read_text(encoding="utf-8") == one_territory("Москва")


def test_a_chosen_encoding_is_saved_as_the_declared_one(tmp_path):
    path = write(tmp_path, one_territory("東京①", "Shift_JIS").encode("cp932"))
    cli("convert", path, path, "--encoding", "cp932")
    assert path.read_bytes() == one_territory("東京&#x2460;", "Shift_JIS").encode("shift-jis")


def test_choosing_the_declared_encoding_changes_nothing(tmp_path):
    content = one_territory("Москва", "windows-1251").encode("cp1251")
    path = write(tmp_path, content)
    assert cli("convert", path, path, "--encoding", "cp1251").stderr == ""
    assert path.read_bytes() == content


@pytest.mark.parametrize("encoding", ["klingon", ""])
def test_an_unknown_encoding_is_refused(encoding):
    result = cli("info", CASES / "every-rule.xml", "--encoding", encoding, status=2)
    assert "is not known" in result.stderr


def test_other_games_take_an_encoding(tmp_path):
    conquest = "[Map]\n[Continents]\nСевер=2\n[Territories]\nМосква,10,10,Север\n"
    path = write(tmp_path, conquest.encode("cp1251"), "in.map")
    assert first_name(path, "--encoding", "windows-1251") == "Москва"

    members = read_members(SKERRY)
    members["variants.xml"] = members["variants.xml"].replace(
        b"</VARIANTS>", "<!-- Москва --></VARIANTS>".encode("cp1251"))
    plugin = pack_skerry(tmp_path, members)
    assert "guess" in cli("info", plugin).stderr
    cli("convert", plugin, plugin, "--encoding", "windows-1251")
    assert "Москва" in read_members(plugin)["variants.xml"].decode()


def test_a_drawing_may_embed_a_large_picture(tmp_path):
    members = read_members(SKERRY)
    picture = members["skerry_thumb.png"] + os.urandom(8_700_000)
    image = b'<image href="data:image/png;base64,' + base64.b64encode(picture) + b'"/>'
    members["skerry.svg"] = members["skerry.svg"].replace(b"</svg>", image + b"</svg>")
    assert cli_json("check", pack_skerry(tmp_path, members))["problems"] == []
