"""What Windows, macOS and a sandbox do to files, staged on this system."""
import os
import shutil
import unicodedata
import zipfile

import pytest

from support.cli import cli, cli_json
from support.paths import CASES
from support.plugins import SKERRY, read_members, write_zip

UTF8_NAMES = 0x800
TYPED = "skärgård.svg"
DECOMPOSED = unicodedata.normalize("NFD", TYPED)


def rename_drawing(stored, typed):
    members = read_members(SKERRY)
    members[stored] = members.pop("skerry.svg")
    members["variants.xml"] = members["variants.xml"].replace(b"skerry.svg", typed.encode())
    return members


def test_a_folder_is_packed_without_clutter_and_with_names_as_typed(tmp_path):
    members = rename_drawing(DECOMPOSED, TYPED)
    clutter = ["Thumbs.db", "Desktop.ini", ".DS_Store", "Icon\r", "__MACOSX/variants.xml"]
    for name, content in (members | dict.fromkeys(clutter, b"x")).items():
        (tmp_path / "skerry" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "skerry" / name).write_bytes(content)

    assert cli_json("check", tmp_path / "skerry") == cli_json("check", SKERRY)
    cli("convert", tmp_path / "skerry", tmp_path / "skerryVariant.zip")
    with zipfile.ZipFile(tmp_path / "skerryVariant.zip") as packed:
        assert set(packed.namelist()) == set(members) - {DECOMPOSED} | {TYPED}
        assert packed.getinfo(TYPED).flag_bits & UTF8_NAMES


@pytest.mark.parametrize("stored, typed", [(DECOMPOSED, TYPED), (TYPED, DECOMPOSED)])
def test_a_member_is_found_however_its_accents_are_stored(tmp_path, stored, typed):
    # macOS writes UTF-8 without saying so.
    stand_in = "x" * len(stored.encode())
    zipped = write_zip(tmp_path / "skerryVariants.zip", rename_drawing(stand_in, typed))
    zipped.write_bytes(zipped.read_bytes().replace(stand_in.encode(), stored.encode()))
    assert cli_json("check", zipped)["problems"] == cli_json("check", SKERRY)["problems"]


@pytest.mark.parametrize("name, cards", [("Who? Me: 1", "Who_ Me_ 1.cards"), ("Con", "_Con.cards")])
def test_files_that_we_name_can_exist_on_windows(tmp_path, name, cards):
    cli("convert", CASES / "every-rule.xml", tmp_path / f"{name}.map", "--to", "domination")
    assert (tmp_path / cards).exists()


def test_the_document_portal_gets_one_file_or_none(tmp_path):
    granted = tmp_path / "doc/1a2b3c"
    granted.mkdir(parents=True)
    sandbox = dict(os.environ, XDG_RUNTIME_DIR=str(tmp_path))
    source = shutil.copy(CASES / "every-rule.xml", tmp_path)

    assert "only one file in this folder" in cli(
        "convert", source, granted / "Out.map", "--to", "domination", status=2, env=sandbox).stderr
    assert list(granted.iterdir()) == []
    cli("convert", source, granted / "Out.xml", env=sandbox)
    (granted / "whole").mkdir()
    cli("convert", source, granted / "whole/Out.map", "--to", "domination", env=sandbox)
