"""The rules sheet, the pictures for colour blindness, layers, and the forum's folder."""
import re
import shutil

from PIL import Image

from support.cli import cli, cli_json
from support.paths import CASES, ROOT

EVERY_RULE = CASES / "every-rule.xml"


def sentences(path):
    return [rule["sentence"] for rule in cli_json("describe", path)["rules"]]


def write_map(path, continents, borders=""):
    path.write_text(f"<map>{continents}"
                    f"<territory><name>A</name><borders>{borders}</borders></territory>"
                    + "".join(f"<territory><name>{name}</name></territory>" for name in "BCD")
                    + "</map>", encoding="utf-8")
    return path


def continent(name, bonus, territories, more="", required=""):
    parts = "".join(f"<territory>{territory}</territory>" for territory in territories)
    return (f"<continent><name>{name}</name><bonus>{bonus}</bonus>"
            f"<components>{parts}{more}</components>"
            f"{required and f'<required>{required}</required>'}</continent>")


def test_everything_unusual_is_told():
    assert set(sentences(EVERY_RULE)) >= {
        "North: Hold Alder, Birch and Cedar for +3.",
        "Orchards: Hold Olive and any 1 of 3 others for +1, up to +6. It consists of Olive, "
        "Gärten, Hazel & Holly and Ivy. "
        "In all it pays +1 for 2 held, +3 for 3 held, +6 for 4 held.",
        "Alder attacks Thorn only for a player who holds North.",
        "Maple bombards Alder and Thorn.",
        "Alder, Elm, Pine and Thorn start neutral with 4 unless dealt in a position.",
        "Maple is a killer neutral: it resets to 6 at the start of its holder’s turn.",
        "Larch loses 1 each turn, down to 1.",
        "Position 1: Alder with 5 and Fir with 3.",
        "Crown: Hold Both Shores and Ivy for a round to win."}


def test_helpers_are_told_within_what_they_serve(tmp_path):
    path = write_map(tmp_path / "Map.xml",
                     continent("Two", 0, "ABC", required=2) + continent("Key", 0, "CD", required=1)
                     + continent("Realm", 4, "D", "<continent>Two</continent>"),
                     '<border condition="Key">B</border><border>C</border>')
    assert sentences(path)[1:] == [
        "Realm: Hold D and Two for +4. “Two” means any 2 of A, B and C.",
        "A attacks C one way.",
        "A attacks B only for a player who holds C or D. There is no way back."]


def test_a_gun_that_reaches_nearly_all_names_the_rest(tmp_path):
    path = tmp_path / "Map.xml"
    path.write_text("<map><territory><name>Gun</name><bombardments>"
                    + "".join(f"<bombardment>T{n}</bombardment>" for n in range(2, 20))
                    + "</bombardments></territory>"
                    + "".join(f"<territory><name>T{n}</name></territory>" for n in range(20))
                    + "</map>", encoding="utf-8")
    assert sentences(path)[1:] == ["Gun bombards every other territory but T0 and T1."]


def test_names_stay_text(tmp_path):
    path = write_map(tmp_path / "My [b]Map.xml", continent("[/list]&lt;i&gt;%s", 2, "AB"))
    post = cli("describe", path, "--bbcode").stdout
    assert "[b](/list)<i>%s:[/b]" in post and "My (b)Map" in post

    assert cli("describe", path, "-o", tmp_path / "rules.pdf").stderr == ""
    assert (tmp_path / "rules.pdf").read_bytes().startswith(b"%PDF")
    assert "was read from this file" in cli("describe", path, "-o", path, status=2).stderr

    result = cli_json("forum", path, "-o", tmp_path / "post")
    assert "There is no large picture." in result["not_ready"]
    post = (tmp_path / "post/My_[b]Map-post.txt").read_text(encoding="utf-8")
    assert len(re.findall(r"\[b\]", post)) == post.count("[/b]")
    assert post.count("[list]") == post.count("[/list]")


def test_the_folder_for_the_forum(tmp_path):
    old = shutil.copytree(ROOT / "data/samples", tmp_path / "old") / "Saltmarch.xml"
    new = old.with_name("Salt March.xml")
    new.write_text(old.read_text(encoding="utf-8").replace("Skarn", "Scar"), encoding="utf-8")
    folder = tmp_path / "post"

    cli("forum", new, "-o", folder, "--since", CASES / "not-well-formed.xml", status=2)
    assert not folder.exists()
    result = cli_json("forum", new, "-o", folder, "--since", old)
    assert sorted(result["files"]) == sorted(path.name for path in folder.iterdir()) == sorted(
        "Salt_March" + ending for ending in [
            ".xml", ".S.jpg", ".L.jpg", "-post.txt",
            "-88-small.png", "-888-small.png", "-88-large.png",
            "-888-large.png", "-protanopia.png", "-deuteranopia.png", "-tritanopia.png"])
    assert "Protanopia: Highfell and The Skerries may be hard to tell apart." in result["not_ready"]
    assert (folder / "Salt_March.xml").read_bytes() == new.read_bytes()
    assert (folder / "Salt_March.L.jpg").read_bytes() == old.with_suffix(".L.jpg").read_bytes()
    post = (folder / "Salt_March-post.txt").read_text(encoding="utf-8")
    for part in ("Skarn renamed Scar", "41 Territories", "Highfell:", "bombards", "Drop odds"):
        assert part in post

    # The green Weald and the red Saltings both turn yellow.
    seen = Image.open(folder / "Salt_March-deuteranopia.png").convert("RGB")
    for red, green, blue in map(seen.getpixel, [(560, 170), (330, 480)]):
        assert red >= green > blue


def test_a_layer_has_only_the_numbers(tmp_path):
    cli("render", EVERY_RULE, "-o", tmp_path / "layer.png", "--transparent")
    cli("render", EVERY_RULE, "-o", tmp_path / "whole.png")
    layer, whole = (Image.open(tmp_path / name).convert("RGBA")
                    for name in ("layer.png", "whole.png"))
    assert layer.size == whole.size
    assert layer.getpixel((120, 120))[3] == 0
    assert layer.getchannel("A").crop((40, 40, 120, 120)).getbbox() == (32, 34, 48, 46)
    assert Image.alpha_composite(whole, layer).tobytes() == whole.tobytes()
