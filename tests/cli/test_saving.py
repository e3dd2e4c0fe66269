"""A save reaches the right file, and leaves it as its owner had it."""
import os
import shutil
import time

import pytest
from PIL import Image

from support.cli import cli
from support.paths import CASES

EVERY_RULE = CASES / "every-rule.xml"


def test_a_save_has_the_time_of_the_save(tmp_path):
    target = tmp_path / "Isle.xml"
    target.write_text("old")
    os.utime(target, (1e9, 1e9))
    before = time.time()
    cli("convert", EVERY_RULE, target)
    assert target.stat().st_mtime > before - 2


def test_a_save_keeps_mode_and_group(tmp_path):
    groups = {12345} if os.geteuid() == 0 else set(os.getgroups()) - {os.getegid()}
    if not groups:
        pytest.skip("the user has only one group")
    target = tmp_path / "Isle.xml"
    target.write_text("old")
    os.chown(target, -1, min(groups))
    target.chmod(0o660)
    cli("convert", EVERY_RULE, target)
    assert (target.stat().st_gid, target.stat().st_mode & 0o777) == (min(groups), 0o660)


@pytest.mark.parametrize("exists", [True, False], ids=["existing", "dangling"])
def test_a_link_in_a_linked_folder_is_written_through(tmp_path, exists):
    for folder in "home/master", "data/maps", "data/master":
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "home/maps").symlink_to("../data/maps")
    (tmp_path / "data/maps/Isle.xml").symlink_to("../master/Isle.xml")
    if exists:
        (tmp_path / "data/master/Isle.xml").write_text("old")

    cli("convert", EVERY_RULE, tmp_path / "home/maps/Isle.xml")
    assert (tmp_path / "data/master/Isle.xml").read_bytes() == EVERY_RULE.read_bytes()
    assert not list((tmp_path / "home/master").iterdir())


def test_links_in_a_circle_are_refused(tmp_path):
    (tmp_path / "a.xml").symlink_to("b.xml")
    (tmp_path / "b.xml").symlink_to("a.xml")
    cli("convert", EVERY_RULE, tmp_path / "a.xml", status=2)
    assert (tmp_path / "a.xml").is_symlink() and (tmp_path / "b.xml").is_symlink()


@pytest.mark.parametrize("other_name", ["linked/Isle.L.png", "link.png", "hard-link.png"])
def test_render_spares_the_artwork_under_any_name(tmp_path, other_name):
    (tmp_path / "art").mkdir()
    isle, artwork = tmp_path / "art/Isle.xml", tmp_path / "art/Isle.L.png"
    shutil.copy(EVERY_RULE, isle)
    Image.new("RGB", (840, 800), "teal").save(artwork)
    before = artwork.read_bytes()
    (tmp_path / "linked").symlink_to("art")
    (tmp_path / "link.png").symlink_to(artwork)
    os.link(artwork, tmp_path / "hard-link.png")

    assert "own pictures" in cli("render", isle, "-o", tmp_path / other_name, status=2).stderr
    assert artwork.read_bytes() == before
