import subprocess

import pytest

from support.paths import BUILD


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """A folder with the `bin` and `share` that `meson install` makes."""
    staged = tmp_path_factory.mktemp("installed")
    subprocess.run(["meson", "install", "--quiet", "--no-rebuild", "-C", BUILD,
                    "--destdir", staged], check=True)
    return next(staged.rglob("bin/marchland-cli")).parents[1]
