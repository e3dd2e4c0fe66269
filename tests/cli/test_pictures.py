"""Finding and reading a map's pictures."""
import os

import pytest
from PIL import Image, ImageChops, ImageOps

from support.cli import cli, cli_json
from support.pictures import encode, noise, save_turned
from support.risk import make_isles

SIZE = (96, 64)
KINDS = {"png": ("PNG", {}), "jpeg": ("JPEG", {}), "progressive": ("JPEG", {"progressive": True}),
         "gif": ("GIF", {})}


def write_map(path):
    path.write_text("<map><territory><name>Alder</name><coordinates><smallx>40</smallx>"
                    "<smally>999</smally><largex>40</largex><largey>999</largey></coordinates>"
                    "</territory></map>")
    return path


@pytest.fixture
def vale(tmp_path):
    return write_map(tmp_path / "Vale.xml")


def render(path, *options, **arguments):
    cli("render", path, "-o", path.parent / "out.png", *options, **arguments)
    return Image.open(path.parent / "out.png").convert("RGB")


def findings(path, code="bad-picture"):
    return [problem["message"] for problem in cli_json("check", path)["problems"]
            if problem["code"] == code]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_is_turned_as_a_browser_turns_it(vale, orientation):
    path = save_turned(vale.with_name("Vale.L.jpg"), SIZE, orientation)
    expected = ImageOps.exif_transpose(Image.open(path))
    shown = render(vale)
    assert shown.size == expected.size
    assert ImageChops.difference(shown, expected).convert("L").getextrema()[1] < 16


def test_checks_and_exports_go_by_the_turned_picture(vale):
    save_turned(vale.with_name("Vale.L.jpg"), (820, 300))
    assert "300×820" in findings(vale, "image-size")[0]
    cli("convert", vale, vale.with_name("Out.map"), "--to", "domination")
    assert Image.open(vale.with_name("Out_pic.png")).size == (300, 820)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("padding", [0, 500])
def test_a_cut_off_picture_is_reported(vale, kind, padding):
    whole = encode(noise(SIZE), KINDS[kind][0], **KINDS[kind][1])
    vale.with_name("Vale.L.png").write_bytes(whole[:-200] + bytes(padding))
    assert findings(vale) == ["“Vale.L.png” cannot be used. The picture is cut off or damaged."]
    assert "cut off" in cli("render", vale, "-o", vale.with_name("out.png"), status=2).stderr


def test_a_progressive_jpeg_that_lacks_a_whole_scan_is_cut_off(vale):
    whole = encode(noise(SIZE), "JPEG", progressive=True)
    vale.with_name("Vale.L.jpg").write_bytes(whole[:whole.rindex(b"\xff\xda")])
    assert "cut off" in findings(vale)[0]


@pytest.mark.parametrize("kind, end_mark", zip(KINDS, [12, 2, 2, 1]))
def test_the_end_mark_and_what_follows_it_do_not_matter(vale, kind, end_mark):
    whole = encode(noise(SIZE), KINDS[kind][0], **KINDS[kind][1])
    pixels = set()
    for content in (whole, whole[:-end_mark], whole[:-1], whole + b"\r\nfrom the web\0"):
        vale.with_name("Vale.L.png").write_bytes(content)
        assert findings(vale) == []
        pixels.add(render(vale).tobytes())
    assert len(pixels) == 1


@pytest.mark.parametrize("name, content, cause", [
    ("Vale.L.png", b"RIFF\x20\0\0\0WEBPVP8 " + bytes(24), "WebP format"),
    ("Vale.L.png", b"<html>Not found</html>", "not a PNG, JPEG or GIF"),
    ("Vale.S.png", b"", "not a PNG, JPEG or GIF"),
    ("Vale.L.png", encode(noise(SIZE), "BMP"), "does not take BMP"),
    ("Vale.L.bmp", encode(noise(SIZE), "BMP"), "does not take BMP"),
    ("Vale.L.bmp", encode(noise(SIZE), "BMP")[:-9], "cut off"),
    ("Vale.L.png", b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "take SVG"),
], ids=range(7))
def test_a_picture_that_the_site_cannot_show(vale, name, content, cause):
    vale.with_name(name).write_bytes(content)
    [message] = findings(vale)
    assert name in message and cause in message


@pytest.mark.parametrize("title, best, others", [
    ("Vale", "ValeLarge4.0.png", ["ValeSmall4.0.png", "ValeLarge3.9.png", "ValeLarge.png"]),
    ("Vale", "Vale large v4.10.jpg", ["Vale large v4.9.jpg", "Valerian Large 9.png"]),
    ("Vale", "vale_v2_L.png", ["Vale_L.png", "Vale-888-large.png", "ValeLarge88.png"]),
    ("Vale", "Vale.L.jpg", ["ValeLarge4.0.png", "Vale2.L.bmp"]),
    ("Vale", "Vale3.L.png", ["Vale3.L.gif", "Vale2.L.png", "Vale.L.png"]),
    ("Vale2", "Vale2.L.png", ["Vale3.L.png"]),
    ("Vale_v4.0", "ValeLarge4.0.png", ["ValeLarge4.1.png"]),
    ("Kiev", "Kiev2.L.png", ["Kie3.L.png"]),
    ("Route 88", "Route88Large.png", ["Route66Large.png"]),
    ("New World", "NewWorld-large.gif", ["New.L.png"]),
])
def test_pictures_are_found_by_the_names_people_give_them(tmp_path, title, best, others):
    Image.new("RGB", SIZE).save(tmp_path / best)
    for name in others:
        Image.new("RGB", (9, 9)).save(tmp_path / name)
    assert render(write_map(tmp_path / f"{title}.xml")).size == SIZE


def test_render_says_that_a_picture_is_missing(vale):
    Image.new("RGB", SIZE).save(vale.with_name("Vale.L.png"))
    out = vale.with_name("out.png")
    assert cli("render", vale, "-o", out).stderr == ""
    for told in (cli("render", vale, "-o", out, "--size", "small").stderr,
                 cli("render", vale, "-o", vale.parent, "--test-pictures").stderr):
        assert told.count("warning: No picture was found") == 1 and "“small”" in told


@pytest.mark.parametrize("mode", ["1", "P", "RGB"])
def test_bmp_needs_no_loader(tmp_path, mode):
    original = make_isles(tmp_path, "conquest")
    picture = noise((121, 80), mode)
    picture.save(tmp_path / "isles.bmp")
    (tmp_path / "loaders.cache").touch()
    bare = os.environ | {"GDK_PIXBUF_MODULE_FILE": str(tmp_path / "loaders.cache")}
    cli("convert", original, tmp_path / "Out.map", env=bare)
    for edge in [(0, 0, 121, 1), (120, 0, 121, 80)]:
        assert Image.open(tmp_path / "Out.bmp").crop(edge).tobytes() \
            == picture.convert("RGB").crop(edge).tobytes()


def test_transparent_sea_is_neither_land_nor_outline_in_conquest(vale):
    picture = Image.new("RGBA", SIZE)
    picture.putpixel((1, 0), (10, 20, 30, 255))
    picture.save(vale.with_name("Vale.L.png"))
    cli("convert", vale, vale.with_name("Out.map"), "--to", "conquest")
    written = Image.open(vale.with_name("Out.bmp"))
    assert [written.getpixel((x, 0)) for x in (0, 1)] == [(200, 220, 240), (10, 20, 30)]
