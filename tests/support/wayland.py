"""Runs the editor as a Wayland client of Weston, whose screen is a window on the tests' X server.

So xdotool still moves the pointer and presses keys, but the editor sees only Wayland.
"""
import contextlib
import os
import subprocess
from pathlib import Path

from support.desktop import HEIGHT, PATIENCE, WIDTH, wait_for
from support.editor import Atspi, Editor, extents, xdotool

SOCKET = "wayland-test"
# The kiosk shell fills the screen with a main window and centres its dialogs. Clients repeat a key
# themselves, which a late release must not set off.
CONFIG = "[core]\nshell=kiosk-shell.so\nidle-time=0\n[keyboard]\nrepeat-rate=0\n"


@contextlib.contextmanager
def run_compositor(folder):
    """Yields its process."""
    config = Path(folder, "weston.ini")
    config.write_text(CONFIG)
    process = subprocess.Popen(
        ["weston", "--backend=x11-backend.so", "--use-pixman", "--fullscreen", f"--width={WIDTH}",
         f"--height={HEIGHT}", f"--socket={SOCKET}", f"--config={config}",
         f"--log={folder}/weston.log"], env=dict(os.environ, G_DEBUG=""))
    try:
        wait_for(lambda: "Weston" in xdotool("getactivewindow", "getwindowname", check=False)
                 and Path(os.environ["XDG_RUNTIME_DIR"], SOCKET).exists(), "the compositor")
        # Its pointer follows ours by steps, from wherever it began. The edges stop both alike.
        xdotool("mousemove", 0, 0, "mousemove", WIDTH - 1, HEIGHT - 1, "mousemove", 0, 0)
        yield process
    finally:
        process.terminate()
        process.wait()


class WaylandEditor(Editor):
    """No client may ask Wayland about another's windows, so AT-SPI is asked instead."""

    def __init__(self, home, *arguments, environment, **options):
        super().__init__(home, *arguments, **options, environment=environment | {
            "GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": SOCKET, "DISPLAY": ""})

    def has_focus(self):
        return self.title() != ""

    def title(self):
        names = [window.get_name() for window in self.windows()
                 if window.get_state_set().contains(Atspi.StateType.VISIBLE)]
        return names[-1] if names else ""

    def _frame_origin(self):
        frame = extents(self.top_window())
        return (WIDTH - frame.width) // 2, (HEIGHT - frame.height) // 2

    def copy(self, text):
        subprocess.run(["wl-copy"], input=text.encode(), check=True, timeout=PATIENCE,
                       env=dict(os.environ, WAYLAND_DISPLAY=SOCKET),
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.rest()
