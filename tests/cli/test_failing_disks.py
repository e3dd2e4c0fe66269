"""A save that cannot be finished changes no file, and leaves none behind."""
import shutil
import subprocess

import pytest

from support.cli import PROGRAM
from support.paths import CASES, ROOT

IN_A_NAMESPACE = ["unshare", "--map-root-user", "--mount"]
SAVE_ON_A_SMALL_DISK = """
mount -t tmpfs -o size=64k none disk && cp old/* disk && mount -o "remount,$1" disk || exit 77
shift
"$@"
status=$?
cp -a disk after && exit $status
"""
# Nothing can be renamed over a mount point, as on Windows over a file that is open elsewhere.
SAVE_OVER_A_HELD_FILE = 'mount --bind Map.xml Map.xml && "$1" convert "$2" Map.xml'


def skip_without_mounts():
    if subprocess.run([*IN_A_NAMESPACE, "true"], capture_output=True).returncode != 0:
        pytest.skip("this system lets no test mount a disk of its own")


@pytest.mark.parametrize("command, options, mode, cause", [
    ("convert", "disk/Map.map --to domination", "rw", "The disk is full."),
    ("convert", "disk/Map.map --to domination", "ro", "The folder is read-only."),
    ("playtest", "--players 2 --log disk/Map.cards", "rw", "The disk is full."),
    ("playtest", "--players 2 --log disk/log", "ro", "The folder is read-only.")])
def test_several_files_are_written_together_or_not_at_all(tmp_path, command, options, mode, cause):
    for name in ("disk", "old"):
        (tmp_path / name).mkdir()
    shutil.copy(CASES / "hand-typed.xml", tmp_path / "old/Map.cards")
    skip_without_mounts()

    result = subprocess.run([*IN_A_NAMESPACE, "sh", "-c", SAVE_ON_A_SMALL_DISK, "sh", mode, PROGRAM,
                             command, ROOT / "data/samples/Saltmarch.xml", *options.split()],
                            cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert result.returncode == 2 and cause in result.stderr, result.stderr
    assert {path.name: path.read_bytes() for path in (tmp_path / "after").iterdir()} \
        == {"Map.cards": (CASES / "hand-typed.xml").read_bytes()}


def test_a_held_file_is_not_blamed_on_its_folder(tmp_path):
    skip_without_mounts()
    (tmp_path / "Map.xml").write_text("old")
    result = subprocess.run([*IN_A_NAMESPACE, "sh", "-c", SAVE_OVER_A_HELD_FILE, "sh", PROGRAM,
                             CASES / "hand-typed.xml"],
                            cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert result.returncode == 2 and "another program has it open" in result.stderr, result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"Map.xml": "old"}
