"""Times opening a map in Marchland and the same map in Tiled, in turn. Needs the package `tiled`.

usage: PYTHONPATH=tests python3 tests/bench/opening.py

The time runs from starting the program to the last change where both show the map. Memory is
the resident size after that. Both programs paint in software.
"""
import mmap
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from support.desktop import HEIGHT, WIDTH, Desktop
from support.grid_map import write_grid, write_picture, write_tiled_grid
from support.paths import BUILD

COUNTS = 500, 5000
ROUNDS = 5
WATCHED_SECONDS = 7
PIXEL_BYTES = 4
SHADES_OF_A_MAP = 100


def read_map(screen):
    """A few runs of pixels from the X server's frame buffer, which ends with its rows."""
    def offset(x, y):
        return len(screen) + PIXEL_BYTES * ((y - HEIGHT) * WIDTH + x)

    return [screen[offset(WIDTH // 2 - 250, y):offset(WIDTH // 2 - 50, y)]
            for y in range(HEIGHT // 4, HEIGHT * 3 // 4, 10)]


def resident_mebibytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def watch(command, home, screen):
    variables = {key: value for key, value in os.environ.items() if not key.endswith("_HOME")}
    variables.update(HOME=home, GTK_A11Y="none", GSK_RENDERER="cairo", GDK_DEBUG="gl-disable",
                     DBUS_SESSION_BUS_ADDRESS="disabled:")
    seen, painted = read_map(screen), None
    started = time.monotonic()
    with subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL) as program:
        while (elapsed := time.monotonic() - started) < WATCHED_SECONDS:
            if seen != (seen := read_map(screen)):
                painted = elapsed
            time.sleep(0.005)
        memory = resident_mebibytes(program.pid)
        program.kill()
    assert painted and len(set(b"".join(seen))) > SHADES_OF_A_MAP, f"{command[0]} shows no map"
    time.sleep(0.5)
    return painted, memory


def compare(folder, count, screen):
    path = write_grid(folder, count)
    commands = ([BUILD / "src/app/marchland", path],
                ["tiled", "--new-instance", write_tiled_grid(write_picture(path), count)])
    # The first round only fills the caches.
    _, *rounds = ([watch(command, folder, screen) for command in commands]
                  for _ in range(1 + ROUNDS))
    ours, theirs = ([statistics.median(values) for values in zip(*runs)] for runs in zip(*rounds))
    for unit, own, other in zip(("s", "MiB"), ours, theirs):
        print(f"{count}: Marchland {own:.3g} {unit}, Tiled {other:.3g} {unit}, "
              f"ratio {own / other:.2f}")


def keep_tiled_offline(home):
    settings = Path(home, ".config/mapeditor.org/tiled.conf")
    settings.parent.mkdir(parents=True)
    settings.write_text("[Install]\nDisplayNews=false\nCheckForUpdates=false\n")


def main():
    desktop = Desktop(shares_screen=True)
    try:
        with desktop.frame_buffer.open("rb") as file, \
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen:
            for count in COUNTS:
                with tempfile.TemporaryDirectory() as folder:
                    keep_tiled_offline(folder)
                    compare(folder, count, screen)
    finally:
        desktop.stop()


if __name__ == "__main__":
    main()
