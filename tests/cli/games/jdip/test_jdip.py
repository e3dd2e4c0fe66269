"""jDip plugins on the command line: containers, bad input, checks and conversion."""
import base64
import io
import os
import random
import re
import shutil
import zipfile

import pytest
from PIL import Image

from support.cli import cli, cli_json
from support.plugins import SKERRY, changed_lines, pack_skerry, read_members, write_zip

VARIANTS, ADJACENCY, SVG = "variants.xml", "skerry_adjacency.xml", "skerry.svg"


def plugin(folder, *changes, **extra):
    """Skerry as a zip, with each (member, old, new) applied once."""
    members = read_members(SKERRY) | extra
    for name, old, new in changes:
        if old is None:
            del members[name]
        else:
            assert old.encode() in members[name]
            members[name] = members[name].replace(old.encode(), new.encode(), 1)
    return pack_skerry(folder, members)


def test_every_container_reads_alike(tmp_path):
    zipped = plugin(tmp_path)
    expected = cli_json("info", zipped)
    assert expected["format"] == "jdip"
    assert [(v["name"], v["provinces"], v["powers"], v["supply_centres"], v["units"])
            for v in expected["variants"]] == [("Skerry", 7, 2, 4, 2), ("Skerry Siege", 7, 2, 2, 2)]
    for path in (SKERRY, SKERRY / VARIANTS, shutil.copy(zipped, tmp_path / "anything.jar")):
        assert cli_json("info", path) == expected
    assert cli_json("check", zipped)["problems"] == []


def test_zip_and_folder_round_trip(tmp_path):
    zipped = plugin(tmp_path, **{"notes/läs mig.txt": b"\xff\x00"})
    cli("convert", zipped, tmp_path / "sameVariant.jar")
    assert (tmp_path / "sameVariant.jar").read_bytes() == zipped.read_bytes()

    plain = {"env": os.environ | {"LC_ALL": "C"}}
    cli("convert", zipped, tmp_path / "unpacked", **plain)
    result = cli("convert", tmp_path / "unpacked", tmp_path / "again.zip", **plain)
    assert read_members(tmp_path / "again.zip") == read_members(zipped)
    assert "Variant.zip" in result.stderr


def test_a_zipped_folder_is_lifted(tmp_path):
    members = read_members(SKERRY)
    zipped = write_zip(tmp_path / "a.zip", {f"inner/{n}": c for n, c in members.items()})
    assert "inner/" in cli("convert", zipped, tmp_path / "bVariant.zip").stderr
    assert read_members(tmp_path / "bVariant.zip") == members


def test_a_plugin_needs_its_index(tmp_path):
    assert "no file “variants.xml”" in cli(
        "info", plugin(tmp_path, (VARIANTS, None, None)), status=2).stderr


@pytest.mark.parametrize("change, line, message", [
    ((ADJACENCY, None, None), 14, "The plugin has no file “skerry_adjacency.xml”"),
    ((ADJACENCY, "</PROVINCE>", ""), 10, "skerry_adjacency.xml, line 10: <PROVINCE> is never"),
    ((VARIANTS, '"skerry_adj', '"../skerry_adj'), 14, "outside the plugin"),
    ((VARIANTS, '"skerry_adj', f'"file://{SKERRY}/skerry_adj'), 14, "outside the plugin"),
    ((VARIANTS, ' adjacencyURI="skerry_adjacency.xml"', ""), 14, "name of the file is missing"),
    ((VARIANTS, ADJACENCY, SVG), 2, "should be <PROVINCES>, not <svg>"),
])
def test_unreadable_provinces_are_one_problem_and_nothing_is_lost(tmp_path, change, line, message):
    zipped = plugin(tmp_path, change)
    [problem] = cli_json("check", zipped, status=1)["problems"]
    assert (problem["code"], problem["line"]) == ("missing-file", line)
    assert message in problem["message"]
    assert message in cli("convert", zipped, tmp_path / "Out.xml", status=2).stderr

    cli("convert", zipped, tmp_path / "outVariant.zip")
    assert (tmp_path / "outVariant.zip").read_bytes() == zipped.read_bytes()


def damage(zipped, member):
    whole = zipped.read_bytes()
    with zipfile.ZipFile(zipped) as archive:
        at = archive.getinfo(member).header_offset + 100
    zipped.write_bytes(whole[:at] + bytes(20) + whole[at + 20:])
    return zipped


def test_damaged_zips(tmp_path):
    zipped = damage(plugin(tmp_path), VARIANTS)
    assert "“variants.xml” cannot be unpacked" in cli("info", zipped, status=2).stderr
    zipped.write_bytes(zipped.read_bytes()[:-40])
    assert "damaged or cut off" in cli("info", zipped, status=2).stderr


@pytest.mark.parametrize("member", [SVG, ADJACENCY])
def test_a_damaged_member_is_named_and_never_overwritten(tmp_path, member):
    zipped = damage(plugin(tmp_path, (VARIANTS, "altnames", "altname")), member)
    before = zipped.read_bytes()
    assert cli("info", zipped).stderr.count(f"“{member}” cannot be unpacked") == 1
    cli("convert", zipped, tmp_path / "sameVariant.zip")
    assert (tmp_path / "sameVariant.zip").read_bytes() == before

    assert "Save under a new name" in cli("check", zipped, "--fix", zipped, status=2).stderr
    assert zipped.read_bytes() == before
    fixed = tmp_path / "fixedVariant.zip"
    assert "only the original" in cli("check", zipped, "--fix", fixed, status=1).stderr
    assert read_members(fixed).keys() == read_members(SKERRY).keys() - {member}


def test_too_much_unpacked(tmp_path):
    zipped = plugin(tmp_path, big=bytes(65 << 20))
    assert "larger than 64 MB" in cli("info", zipped, status=2).stderr


def test_nothing_is_written_outside_the_folder(tmp_path):
    zipped = plugin(tmp_path, **{"../stray.txt": b"x"})
    assert "leads out" in cli("convert", zipped, tmp_path / "out", status=2).stderr
    assert list(tmp_path.iterdir()) == [zipped]


def test_only_the_plugins_own_pictures_are_shown(tmp_path):
    Image.new("RGB", (8, 8), "lime").save(tmp_path / "green.png")
    green = (tmp_path / "green.png").read_bytes()
    images = "".join(f'<image x="{100 * i}" width="100" height="100" xlink:href="{href}"/>'
                     for i, href in enumerate(("art/in%20side.png", tmp_path / "green.png",
                                               (tmp_path / "green.png").as_uri(), "green.png")))
    zipped = plugin(tmp_path, (SVG, '<g id="UnitLayer"/>', f'<g id="UnitLayer">{images}</g>'),
                    **{"art/in side.png": green})
    cli("convert", zipped, tmp_path / "Out.xml")
    picture = Image.open(tmp_path / "Out.L.png").convert("RGB")
    assert [picture.getpixel((100 * i + 50, 50)) == (0, 255, 0) for i in range(4)] == [
        True, False, False, False]


def test_no_reference_in_an_svg_opens_a_file(tmp_path):
    # Opening a pipe that nobody writes to would never return.
    os.mkfifo(tmp_path / "pipe")
    uri = (tmp_path / "pipe").as_uri()
    zipped = plugin(
        tmp_path,
        (SVG, "<svg ", f'<?xml-stylesheet type="text/css" href="{uri}"?>'
                       f'<!DOCTYPE svg SYSTEM "{uri}"><svg '),
        (SVG, ".invisible {", f'@import url("{uri}"); .invisible {{'),
        (SVG, '<g id="UnitLayer"/>',
         f'<g id="UnitLayer"><use xlink:href="{uri}#a"/>'
         f'<filter id="f"><feImage xlink:href="{uri}"/></filter>'
         f'<rect width="9" height="9" filter="url(#f)" fill="url({uri}#a)"/></g>'))
    cli("convert", zipped, tmp_path / "Out.xml")
    assert Image.open(tmp_path / "Out.L.png").size == (800, 600)


FAULTS = [
    ("error", "unknown-name", ADJACENCY, '"gre war"', '"gre war xyz"'),
    ("error", "unknown-name", ADJACENCY, 'borders="ice"', 'borders="fog"'),
    ("error", "unknown-name", ADJACENCY, 'from="nes-nc', 'from="nes-ec'),
    ("error", "unknown-name", VARIANTS, 'homepower="norland"', 'homepower="any"'),
    ("error", "unknown-name", VARIANTS, 'ref="chart"', 'ref="globe"'),
    ("error", "unknown-name", SVG, '<path id="ske"', '<g id="oops"/><path id="ske"'),
    ("error", "duplicate-territory", ADJACENCY, '"Warm Sea"', '"NMK"'),
    ("error", "bad-layers", ADJACENCY, '"Highfell"', '"Highfell" isConvoyableCoast="true"'),
    ("error", "bad-value", ADJACENCY, 'season="fall"', 'year="1901"'),
    ("error", "bad-value", ADJACENCY, 'season="fall"', 'phase="adjustment"'),
    ("error", "bad-value", VARIANTS, '"Skerry" version="1.0"', '"Skerry" version="1.0.1"'),
    ("error", "bad-value", VARIANTS, 'ANY_OWNED', 'any_owned'),
    ("error", "bad-value", VARIANTS, '"Insular"', '""'),
    ("error", "bad-turn", VARIANTS, "1066, Movement", "1066, Adjustment"),
    ("error", "bad-turn", VARIANTS, "F1070M", "F0000M"),
    ("error", "no-description", VARIANTS, "The island holds out.", " "),
    ("error", "no-victory-condition", VARIANTS, 'value="5"', 'value="0"'),
    ("error", "duplicate-variant", VARIANTS, '"Skerry Siege"', '"skerry"'),
    ("error", "bad-unit", VARIANTS, 'province="sou" power', 'province="war" power'),
    ("error", "bad-unit", VARIANTS, 'province="nor" power', 'province="hig" power'),
    ("error", "bad-unit", VARIANTS, 'unitcoast="sc"', 'unitcoast="ec"'),
    ("error", "missing-default", ADJACENCY, '<!ATTLIST ADJACENCY type', '<!ATTLIST OTHER type'),
    ("error", "missing-file", SVG, None, None),
    ("error", "missing-name", VARIANTS, 'title="Chart"', 'title=""'),
    ("error", "bad-svg", SVG, 'id="UnitLayer"', 'id="Units"'),
    ("error", "no-colour", SVG, 'power="sudria"', 'power="other"'),
    ("warning", "no-description", ADJACENCY, "Frozen in the fall.", ""),
    ("error", "bad-value", ADJACENCY, 'season="fall"', 'orderTypes="Move"'),
    ("warning", "missing-file", "skerry_thumb.png", None, None),
    ("warning", "one-way-border", ADJACENCY, '"gre war"', '"gre"'),
    ("warning", "empty-adjacency", ADJACENCY, 'refs="ske"', 'refs=""'),
    ("warning", "stacked-units", VARIANTS, 'province="sou" power', 'province="nor" power'),
    ("warning", "victory-too-high", VARIANTS, 'value="3"', 'value="5"'),
    ("warning", "no-centre-point", VARIANTS, 'province="ske" />', 'province="hig" />'),
    ("warning", "no-click-shape", SVG, '<path id="ske"', '<path'),
]


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: f"{fault[1]} {fault[4]}")
def test_one_fault_gives_one_problem(tmp_path, fault):
    severity, code, *change = fault
    zipped = plugin(tmp_path, change)
    problems = cli_json("check", zipped, status=int(severity == "error"))["problems"]
    assert [(p["severity"], p["code"]) for p in problems] == [(severity, code)]
    assert problems[0]["line"] > 0

    cli("convert", zipped, tmp_path / "outVariant.zip")
    assert (tmp_path / "outVariant.zip").read_bytes() == zipped.read_bytes()


def encode(picture, kind):
    stream = io.BytesIO()
    picture.save(stream, kind, compress_level=0)
    return stream.getvalue()


def inline(content):
    return "data:image/png;base64," + base64.b64encode(content).decode()


def showing(*uris):
    images = "".join(f'<image x="{100 * i}" width="100" height="100" xlink:href="{uri}"/>'
                     for i, uri in enumerate(uris))
    return SVG, '<g id="UnitLayer"/>', f'<g id="UnitLayer">{images}</g>'


def test_embedded_pictures_become_8_bit_png(tmp_path):
    jpeg = encode(Image.new("RGB", (8, 8), "gray"), "JPEG")
    deep = encode(Image.new("I", (8, 8), 0x8080), "PNG")
    inner = ('<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink" '
             f'width="8" height="8"><image width="8" height="8" l:href="{inline(jpeg)}"/></svg>')
    zipped = plugin(tmp_path, showing("art/a b.jpg", "deep.png", inline(jpeg), "inner.svg"),
                    **{"art/a b.jpg": jpeg, "deep.png": deep, "inner.svg": inner.encode()})
    problems = cli_json("check", zipped, status=1)["problems"]
    assert [p["code"] for p in problems] == ["embedded-picture"] * 4

    fixed = tmp_path / "fixedVariant.zip"
    assert cli_json("check", zipped, "--fix", fixed)["problems"] == []
    members = read_members(fixed)
    first, second, *rest = re.findall(r'<image [^>]*href="([^"]*)"',
                                      (members[SVG] + members["inner.svg"]).decode())
    assert (first, second, rest.pop(1)) == ("art/a%20b.png", "deep_2.png", "inner.svg")
    for png in [members["art/a b.png"], members[second]] + [
            base64.b64decode(uri.partition(",")[2]) for uri in rest]:
        assert (png[1:4], png[24]) == (b"PNG", 8)
        assert Image.open(io.BytesIO(png)).convert("L").getpixel((4, 4)) == 128


@pytest.mark.parametrize("kept, padding, cause", [(None, 63, "larger than 64 MB"),
                                                  (30, 0, "cannot be converted")])
def test_a_picture_that_cannot_become_a_png_says_why(tmp_path, kept, padding, cause):
    noise = Image.frombytes("RGB", (700, 700), random.Random(1).randbytes(700 * 700 * 3))
    zipped = plugin(tmp_path, showing("art.jpg"),
                    **{"art.jpg": encode(noise, "JPEG")[:kept], "padding": bytes(padding << 20)})
    result = cli("check", zipped, "--fix", tmp_path / "fixedVariant.zip", status=1)
    assert result.stderr.count(cause) == 1
    assert "[embedded-picture]" in result.stderr and "fixed:" not in result.stdout


@pytest.mark.parametrize("is_inline", [True, False])
def test_a_large_embedded_picture_is_shown(tmp_path, is_inline):
    """Past the 10 MB that libxml2 allows a value, in an SVG that declares an entity."""
    picture = Image.frombytes("RGB", (1800, 1800), random.Random(1).randbytes(1800 * 1800 * 3))
    picture.paste("lime", (0, 0, 1800, 400))
    png = encode(picture, "PNG")
    members = read_members(SKERRY) | {"large.png": png}
    _, old, new = showing(inline(png) if is_inline else "large.png")
    text = members[SVG].decode().replace(old, new).replace(
        "<svg ", '<!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]><svg ', 1)
    members[SVG] = text.replace('xmlns="http://www.w3.org/2000/svg"', 'xmlns="&ns_svg;"').encode()
    for name, content in members.items():
        (tmp_path / name).write_bytes(content)

    cli("render", tmp_path / VARIANTS, "-o", tmp_path / "out.png")
    assert Image.open(tmp_path / "out.png").convert("RGB").getpixel((50, 10)) == (0, 255, 0)


def test_a_power_gets_a_name_of_one_word(tmp_path):
    zipped = plugin(tmp_path, (VARIANTS, 'POWER name="Sudria"', 'POWER name="St. Sudria\'s Land"'),
                    (VARIANTS, '"Sudrian"', '"Sudrian" altnames="Sudria"'),
                    (SVG, 'power="sudria"', 'power="st. sudria\'s land"'))
    [problem] = cli_json("check", zipped, status=1)["problems"]
    assert problem["code"] == "bad-power-name"

    fixed = tmp_path / "fixedVariant.zip"
    assert cli_json("check", zipped, "--fix", fixed)["problems"] == []
    assert b'name="St-Sudrias-Land"' in read_members(fixed)[VARIANTS]
    assert b".unitst-sudrias-land {" in read_members(fixed)[SVG]


def test_a_file_uri_within_the_plugin_is_followed(tmp_path):
    folder = tmp_path / "my plugin"
    cli("convert", plugin(tmp_path, (VARIANTS, f'"{SVG}"', f'"file:{SVG}"'),
                          (VARIANTS, ADJACENCY, (folder / ADJACENCY).as_uri()),
                          showing("file:///skerry_thumb.png")), folder)
    assert [(p["severity"], p["code"]) for p in cli_json("check", folder)["problems"]] == [
        ("warning", "file-uri")] * 3

    fixed = tmp_path / "fixedVariant.zip"
    assert cli_json("check", folder, "--fix", fixed)["problems"] == []
    assert read_members(fixed)[VARIANTS] == (SKERRY / VARIANTS).read_bytes()


def test_older_form_is_read_and_converted(tmp_path):
    old = ('<GRAPHIC uri="skerry.svg" thumburi="skerry_thumb.png" title="Chart" '
           'description="A &amp; B" default="true" />')
    zipped = plugin(tmp_path, (VARIANTS, '<MAP_GRAPHIC ref="chart" default="true" />', old),
                    (VARIANTS, '<MAP_GRAPHIC ref="chart" />', old),
                    (VARIANTS, "<MAP_DEFINITION", "<!--"), (VARIANTS, '.png" />', '.png" -->'),
                    (VARIANTS, "altnames", "altname"))
    assert [p["code"] for p in cli_json("check", zipped)["problems"]] == ["nonstandard-form"] * 2

    fixed = tmp_path / "fixedVariant.zip"
    assert cli_json("check", zipped, "--fix", fixed)["problems"] == []
    lines = changed_lines(read_members(zipped)[VARIANTS], read_members(fixed)[VARIANTS])
    assert [line[1:] for line in lines if line[0] == "+"] == [
        '<MAP_DEFINITION id="map" title="Chart" URI="skerry.svg" thumbURI="skerry_thumb.png">',
        "<DESCRIPTION>A &amp; B</DESCRIPTION>",
        "</MAP_DEFINITION>",
        '<MAP_GRAPHIC default="true" ref="map" />',
        '<POWER name="Norland" adjective="Norlandic" altnames="North" />',
        '<MAP_GRAPHIC default="true" ref="map" />',
    ]


@pytest.mark.parametrize("game, name", [("conquer-club", "Out.xml"), ("domination", "Out.map")])
def test_an_impassable_province_is_left_out_of_a_conversion(tmp_path, game, name):
    zipped = plugin(tmp_path, ("skerry_adjacency.xml", "<!-- beyond it -->",
                               '<PROVINCE shortname="alp" fullname="Alps">'
                               '<ADJACENCY type="mv" refs="alp" /></PROVINCE>'))
    told = cli("convert", zipped, tmp_path / name, "--to", game).stderr
    assert "“Alps” is linked to no other province, so it is left out." in told
    assert "split" not in told
    assert len(cli_json("info", tmp_path / name)["territories"]) == 7


def test_conversion_to_conquer_club(tmp_path):
    losses = cli("convert", SKERRY, tmp_path / "Skerry.xml").stderr
    for word in ("Only the variant “Skerry”", "fleets", "coasts", "Border definitions", "victory"):
        assert word in losses

    info = cli_json("info", tmp_path / "Skerry.xml")
    ness = next(t for t in info["territories"] if t["name"] == "Ness")
    assert sorted(ness["borders"]) == ["Grey Sea", "Highfell", "Northmark", "Southwold", "Warm Sea"]
    assert ness["large"] == [300 - 4, 300 + 22]
    assert [(c["name"], c["components"]) for c in info["continents"]] == [
        ("Norland", ["Northmark"]), ("Sudria", ["Southwold"])]
    assert Image.open(tmp_path / "Skerry.S.png").size == (600, 450)
    cli("check", tmp_path / "Skerry.xml")
