"""A save that cannot be finished changes no file, and leaves none behind."""
import shutil
import subprocess

import pytest

from support.cli import PROGRAM
from support.paths import CASES, ROOT

IN_A_NAMESPACE = ["unshare", "--map-root-user", "--mount"]
SAVE_ON_A_SMALL_DISK = """
mount -t tmpfs -o size=64k none disk && cp old/* disk && mount -o "remount,$1" disk || exit 77
"$2" convert "$3" disk/Map.map --to domination
status=$?
cp -a disk after && exit $status
"""


@pytest.mark.parametrize("mode, cause", [("rw", "The disk is full."),
                                         ("ro", "The folder is read-only.")])
def test_several_files_are_written_together_or_not_at_all(tmp_path, mode, cause):
    for name in ("disk", "old"):
        (tmp_path / name).mkdir()
    shutil.copy(CASES / "hand-typed.xml", tmp_path / "old/Map.cards")
    if subprocess.run([*IN_A_NAMESPACE, "true"], capture_output=True).returncode != 0:
        pytest.skip("this system lets no test mount a disk of its own")

    result = subprocess.run([*IN_A_NAMESPACE, "sh", "-c", SAVE_ON_A_SMALL_DISK, "sh", mode, PROGRAM,
                             ROOT / "data/samples/Saltmarch.xml"],
                            cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert result.returncode == 2 and cause in result.stderr, result.stderr
    assert {path.name: path.read_bytes() for path in (tmp_path / "after").iterdir()} \
        == {"Map.cards": (CASES / "hand-typed.xml").read_bytes()}
