"""Input beyond a limit is refused in every format, without using much memory."""
import base64
import json
import re
import resource
import struct
import zlib

import pytest

from support.cli import cli
from support.paths import BUILD, CASES
from support.plugins import SKERRY, read_members, write_zip
from support.risk import GAMES, make_isles

MEGABYTE = 1024 * 1024
TOO_MANY = 50001
OPTIONS = {option["name"]: option["value"]
           for option in json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())}


def cap_memory():
    # AddressSanitizer reserves terabytes of addresses.
    if "address" not in OPTIONS["b_sanitize"]:
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MEGABYTE, 1024 * MEGABYTE))


def capped(*arguments, status=2):
    """What the command says on standard error."""
    return cli(*arguments, status=status, preexec_fn=cap_memory).stderr


def write(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def pad(path, size):
    """Lengthens a file with a hole, which takes no room."""
    with open(path, "ab") as file:
        file.truncate(size)
    return path


def skerry_with(path, name, content):
    members = read_members(SKERRY) | {name: content}
    if path.suffix == ".zip":
        return write_zip(path, members)
    path.mkdir()
    for member, data in members.items():
        write(path / member, data)
    return path


# Files

@pytest.mark.parametrize("start", ["<map>", "<battlemap>", "<VARIANTS>", "PK\3\4",
                                   "[Territories]\n", "[countries]\n"])
@pytest.mark.parametrize("size", [64 * MEGABYTE + 1, 4096 * MEGABYTE])
def test_large_map(tmp_path, start, size):
    assert "larger than 64 MB" in capped("info", pad(write(tmp_path / "Big", start), size))


def test_map_without_an_end():
    assert "larger than 64 MB" in capped("info", "/dev/zero")


def test_large_sidecar_leaves_the_map_readable(tmp_path):
    pad(tmp_path / "Big.marchland", 4096 * MEGABYTE)
    assert "larger than 64 MB" in capped("info", write(tmp_path / "Big.xml", "<map/>"), status=0)


def test_large_plugin_folder(tmp_path):
    folder = skerry_with(tmp_path / "Big", "a.png", b"")
    pad(folder / "a.png", 40 * MEGABYTE)
    pad(folder / "b.png", 40 * MEGABYTE)
    assert "larger than 64 MB" in capped("info", folder)


def make_zip_of_zeros(megabytes, stated_size):
    """A flushed block of a deflate stream can be repeated, which is quicker than packing it all."""
    packer = zlib.compressobj(wbits=-15)
    block = packer.compress(bytes(MEGABYTE)) + packer.flush(zlib.Z_FULL_FLUSH)
    data, name = block * megabytes + packer.flush(), b"variants.xml"
    fields = struct.pack("<5H3I2H", 20, 0, 8, 0, 33, 0, len(data), stated_size, len(name), 0)
    member = b"PK\3\4" + fields + name + data
    entry = b"PK\1\2\x14\0" + fields + bytes(14) + name
    return member + entry + b"PK\5\6" + struct.pack("<4H2IH", 0, 0, 1, 1, len(entry),
                                                    len(member), 0)


@pytest.mark.parametrize("stated_size, cause", [
    (2000 * MEGABYTE, "larger than 64 MB"),
    # Later versions of libarchive stop at the stated size.
    (100, "larger than 64 MB|cannot be unpacked"),
])
def test_zip_that_unpacks_to_gigabytes(tmp_path, stated_size, cause):
    path = write(tmp_path / "Big.zip", make_zip_of_zeros(2000, stated_size))
    assert re.search(cause, capped("info", path))


def run_script(tmp_path, generator, script):
    arguments = ([CASES / "every-rule.xml", "--sides", 2, "--rules", script]
                 if generator == "starts" else [script])
    return capped("generate", generator, *arguments, "-o", tmp_path / "Out.xml")


@pytest.mark.parametrize("generator", ["hex", "terrain", "starts"])
def test_large_script(tmp_path, generator):
    script = pad(tmp_path / "script", 4096 * MEGABYTE)
    assert "larger than 4 MB" in run_script(tmp_path, generator, script)


# Nesting

def nest(root, depth):
    return f"<{root}>" + "<a>" * (depth - 1) + "</a>" * (depth - 1) + f"</{root}>"


@pytest.mark.parametrize("root", ["map", "battlemap"])
def test_nesting(tmp_path, root):
    capped("info", write(tmp_path / "Deep.xml", nest(root, 256)), status=0)
    for depth in (257, 100000):
        assert "256 deep" in capped("info", write(tmp_path / "Deep.xml", nest(root, depth)))


@pytest.mark.parametrize("name, root, status", [("variants.xml", "VARIANTS", 2),
                                                ("skerry_adjacency.xml", "PROVINCES", 2),
                                                ("skerry.svg", "svg", 0)])
def test_nesting_in_a_plugin(tmp_path, name, root, status):
    path = skerry_with(tmp_path / "Deep.zip", name, nest(root, 257))
    assert "256 deep" in capped("info", path, status=status)


@pytest.mark.parametrize("generator, text", [("hex", "AREA " + "SURROUNDINGSOF(" * 5000),
                                             ("starts", "(" * 100000)], ids=["hex", "starts"])
def test_nesting_in_a_script(tmp_path, generator, text):
    assert "nested" in run_script(tmp_path, generator, write(tmp_path / "script", text))


# Territories, and other things that a small file can hold by the million

def repeat(line, count=TOO_MANY):
    return "".join(line.format(number + 1) for number in range(count))


CROWDS = {
    "conquer-club": ("<map>", "<territory><name>T{0}</name></territory>", "</map>"),
    "conquer-club-continents": ("<map>", "<continent><name>C{0}</name></continent>", "</map>"),
    "conquest": ("[Continents]\nC=1\n[Territories]\n", "T{0},1,1,C\n", ""),
    "conquest-continents": ("[Continents]\n", "C{0}=1\n", "[Territories]\n"),
    "domination": ("[continents]\nC 1 red\n[countries]\n", "{0} T{0} 1 1 1\n", "[borders]\n"),
    "domination-continents": ("[continents]\n", "C{0} 1 red\n", "[countries]\n[borders]\n"),
}


@pytest.mark.parametrize("crowd", CROWDS)
def test_too_many_territories(tmp_path, crowd):
    head, line, tail = CROWDS[crowd]
    assert "more than 50000" in capped("info", write(tmp_path / "Big", head + repeat(line) + tail))


def test_too_many_provinces(tmp_path):
    provinces = repeat('<PROVINCE shortname="p{0}" fullname="P{0}"/>')
    path = skerry_with(tmp_path / "Big", "skerry_adjacency.xml",
                       f"<PROVINCES>{provinces}</PROVINCES>")
    assert "more than 50000" in capped("info", path)


SWARMS = {
    "tags": ("<map>", "<a/>", "</map>"),
    "lines": ("[Territories]\n", "\n", ""),
    "neighbours": ("[Territories]\nA,1,1,C", ",A", ""),
    "borders": ("[countries]\n1 A 1 1 1\n[borders]\n1", " 1", ""),
}


@pytest.mark.parametrize("swarm", SWARMS)
def test_swarm_within_the_size_limit(tmp_path, swarm):
    head, piece, tail = SWARMS[swarm]
    path = write(tmp_path / "Big", head + piece * (63 * MEGABYTE // len(piece)) + tail)
    assert "more than 2000000" in capped("info", path)
    path.unlink()


def test_swarm_of_unknown_names(tmp_path):
    names = ",".join(f"n{number}" for number in range(900_000))
    capped("info", write(tmp_path / "Big.map", f"[Territories]\nA,1,1,C,{names}"), status=0)


def test_swarm_in_a_sidecar(tmp_path):
    write(tmp_path / "Big.marchland", "[Notes]\n1=" + ";" * 40 * MEGABYTE)
    assert "more than 2000000" in capped("info", write(tmp_path / "Big.xml", "<map/>"), status=0)


def test_swarm_in_an_attribute(tmp_path):
    province = '<PROVINCE shortname="a"><ADJACENCY refs="' + "b " * MEGABYTE + '"/></PROVINCE>'
    path = skerry_with(tmp_path / "Big", "skerry_adjacency.xml",
                       f"<PROVINCES>{province * 3}</PROVINCES>")
    assert "more than 2000000" in capped("info", path)


def test_warnings_are_cut_short(tmp_path):
    path = write(tmp_path / "Odd.map", "[Map]\n" + "odd=1\n" * 5000 + "[Territories]\n")
    lines = capped("info", path, status=0).splitlines()
    assert len(lines) == 1001 and "left out" in lines[-1]


# Entities and other files

@pytest.mark.parametrize("declarations, body, cause", [
    ('<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9)),
     "&e9;", "short piece of plain text"),
    (f'<!ENTITY e "{"x" * 256}">', "&e;" * 100000, "too much text"),
    (f'<!ATTLIST a b CDATA "{"x" * 100000}">', "<a/>" * 100000, "too much text"),
    ("<!ATTLIST a" + repeat(' b{0} CDATA ""', 20) + ">", "<a/>" * 200000,
     "more than 2000000|too much text"),
    ('<!ENTITY e SYSTEM "Beside.txt">', "&e;", "short piece of plain text"),
    ('<!ENTITY % e SYSTEM "Beside.txt"> %e;', "", "short piece of plain text"),
], ids=["nested", "repeated", "long-default", "many-defaults", "external", "external-parameter"])
def test_declarations_do_not_multiply_or_reach_out(tmp_path, declarations, body, cause):
    write(tmp_path / "Beside.txt", "")
    path = write(tmp_path / "Map.xml", f"<!DOCTYPE map [{declarations}]><map>{body}</map>")
    assert re.search(cause, capped("info", path))


def test_external_dtd_is_not_read(tmp_path):
    dtd = write(tmp_path / "map.dtd", "This would be an error.")
    path = write(tmp_path / "Map.xml", f'<!DOCTYPE map SYSTEM "{dtd.as_uri()}"><map/>')
    assert capped("info", path, status=0) == ""


# Pictures, as headers that promise far more than they hold

def png(width, height):
    chunks = [b"IHDR" + struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0),
              b"IDAT" + zlib.compress(bytes(1000)), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(f">I{len(chunk)}sI", len(chunk) - 4, chunk, zlib.crc32(chunk))
        for chunk in chunks)


def jpeg(width, height):
    return (b"\xff\xd8\xff\xc0" + struct.pack(">HB2H4B", 11, 8, height, width, 1, 1, 0x11, 0)
            + b"\xff\xda" + struct.pack(">H6B", 8, 1, 1, 0, 0, 63, 0) + bytes(99) + b"\xff\xd9")


def gif(width, height):
    size = struct.pack("<2H", width, height)
    return b"GIF89a" + size + b"\x80" + bytes(8) + b"," + bytes(4) + size + b"\0\2\2D\1\0;"


def bmp(width, height):
    return b"BM" + struct.pack("<6I2H", 0, 0, 54, 40, width, height, 1, 24) + bytes(99)


def svg(width, height, content=""):
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f"{content}</svg>").encode()


def png_in_svg(width, height):
    data = base64.encodebytes(png(width, height)).decode()
    return svg(100, 100, f'<image width="9" height="9" href="data:image/png;base64,{data}"/>')


@pytest.mark.parametrize("encode", [png, jpeg, gif, bmp, svg, png_in_svg])
@pytest.mark.parametrize("size", [(16385, 1), (1, 16385), (8001, 8000), (20000, 20000)])
def test_large_picture(tmp_path, encode, size):
    message = capped("detect", "circles", write(tmp_path / "Big", encode(*size)))
    assert "{} × {} pixels".format(*size) in message


def test_large_picture_files(tmp_path):
    assert "larger than 256 MB" in capped(
        "detect", "circles", pad(write(tmp_path / "Big.png", png(9, 9)), 4096 * MEGABYTE))
    assert "larger than 64 MB" in capped(
        "detect", "circles", pad(write(tmp_path / "Big.svg", svg(9, 9)), 65 * MEGABYTE))


@pytest.mark.parametrize("padding", [0, 9 * MEGABYTE])
def test_nesting_in_a_picture(tmp_path, padding):
    content = " " * padding + "<g>" * 100000 + "</g>" * 100000
    path = write(tmp_path / "Deep.svg", svg(9, 9, content))
    assert "256 deep" in capped("detect", "circles", path)


def test_large_picture_of_a_map(tmp_path):
    path = write(tmp_path / "Big.xml", "<map/>")
    write(tmp_path / "Big.L.png", png(20000, 20000))
    assert "64 megapixels" in capped("render", path, "-o", tmp_path / "Out.png")


@pytest.mark.parametrize("game", GAMES)
def test_large_pictures_of_an_import(tmp_path, game):
    path = make_isles(tmp_path, game)
    for name in ("isles.bmp", "isles.png", "isles.gif"):
        write(tmp_path / name, png(20000, 20000))
    assert "64 megapixels" in capped("info", path, status=0)


@pytest.mark.parametrize("drawing", [svg(20000, 20000), svg(99, 99, '<image href="big.png"/>')],
                         ids=["itself", "linked"])
def test_large_picture_in_a_plugin(tmp_path, drawing):
    folder = skerry_with(tmp_path / "Big", "skerry.svg", drawing)
    write(folder / "big.png", png(20000, 20000))
    assert "64 megapixels" in capped("render", folder, "-o", tmp_path / "Out.png")


@pytest.mark.parametrize("width, height", [(16385, 1), (20000, 20000)])
def test_large_regions(tmp_path, width, height):
    cells = base64.b64encode(zlib.compress(bytes(2 * 16385))).decode()
    write(tmp_path / "Big.marchland",
          f"[Regions]\npicture=large\nwidth={width}\nheight={height}\ncells={cells}\n")
    assert "regions are damaged" in capped("info", write(tmp_path / "Big.xml", "<map/>"), status=0)
