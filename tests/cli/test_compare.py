"""marchland-cli compare. What counts as a change is tested in test-comparison.c."""
import shutil

import pytest
from PIL import Image

from support.cli import cli, cli_json
from support.grid_map import write_grid
from support.paths import CASES


@pytest.fixture
def old(tmp_path):
    return write_grid(tmp_path, 16)


def revise(old, *replacements, encoding="UTF-8"):
    text = old.read_text().replace("UTF-8", encoding)
    for before, after in replacements:
        text = text.replace(before, after)
    new = old.with_name("new.xml")
    new.write_text(text, encoding=encoding)
    return new


def test_comments_and_encoding_are_no_change(old):
    new = revise(old, ("<borders>", "<borders><!-- ö -->"), encoding="UTF-16")
    assert cli_json("compare", old, new) == {"changes": []}
    assert cli("compare", old, new).stdout == "The two versions mean the same.\n"


def test_changes_as_json_bbcode_and_picture(old, tmp_path):
    new = revise(old, (">Territory 5<", ">[b]Aspen<"),
                 ("Zone 0</name>\n\t\t<bonus>4", "Zone 0</name><bonus>5"))
    assert cli_json("compare", old, new)["changes"] == [
        {"kind": "renamed", "subject": "[b]Aspen", "message": "Territory 5 renamed [b]Aspen"},
        {"kind": "bonus", "subject": "Zone 0", "message": "Zone 0 +4, now +5"}]
    assert cli("compare", old, new, "--bbcode").stdout == (
        "[b]Changes[/b]\n[list]\n[*]Territory 5 renamed (b)Aspen\n[*]Zone 0 +4, now +5\n[/list]\n")

    def has_marks(version):
        cli("compare", old, version, "--picture", tmp_path / "out.png")
        return (0xF8, 0xE4, 0x5C) in Image.open(tmp_path / "out.png").convert("RGB").getdata()

    assert has_marks(new) and not has_marks(old)


def test_the_picture_never_replaces_the_old_version_s_own(old):
    art = old.with_suffix(".L.png")
    Image.new("RGB", (840, 800)).save(art)
    before = art.read_bytes()
    cli("compare", old, revise(old), "--picture", art, status=2)
    assert art.read_bytes() == before


def test_a_bad_second_file_is_named_with_its_fault(old, tmp_path):
    broken = revise(old, ("</map>", "</mop>"))
    assert cli("compare", old, broken, status=2).stderr.startswith(f"{broken}:")
    other = shutil.copy(CASES / "every-rule.xml", tmp_path)
    result = cli("compare", old, other, status=2)
    assert "every-rule.xml" in result.stderr and "unrelated" in result.stderr and not result.stdout
