"""Installs the build away from its own prefix."""
import subprocess

from support.paths import BUILD


def install(folder):
    """Returns the folder below this one that has `bin` and `share`."""
    subprocess.run(["meson", "install", "--quiet", "--no-rebuild", "-C", BUILD,
                    "--destdir", folder], check=True)
    return next(folder.rglob("bin/marchland-cli")).parents[1]
