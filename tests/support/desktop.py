"""A private X server, window manager and session bus for the UI tests."""
import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT = 1440, 900
PATIENCE = int(os.environ.get("MARCHLAND_PATIENCE", 30))  # seconds
# With mouse bindings Openbox holds each click for a moment, in which a key can overtake it.
OPENBOX_CONFIG = '<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>'


def wait_for(condition, what="the condition", timeout=PATIENCE):
    """Polls until condition() is true, and returns it."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.04)
    return result


class Desktop:
    """Starts everything and points this process's environment at it."""

    def __init__(self, width=WIDTH, height=HEIGHT, shares_screen=False):
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.processes = []
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "GTK_A11Y", "NO_AT_BRIDGE"):
            os.environ.pop(name, None)
        os.environ["XDG_RUNTIME_DIR"] = self.folder.name

        server = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                            "-screen", "0", f"{width}x{height}x24",
                            *(("-fbdir", self.folder.name) if shares_screen else ()))
        self.frame_buffer = Path(self.folder.name, "Xvfb_screen0")
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        bus = self.start("dbus-daemon", "--session", "--nofork", "--print-address")
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()

        ready = Path(self.folder.name, "ready")
        config = Path(self.folder.name, "rc.xml")
        config.write_text(OPENBOX_CONFIG)
        self.start("openbox", "--sm-disable", "--config-file", config,
                   "--startup", f"touch {ready}")
        wait_for(ready.exists, "the window manager")
        os.environ["MARCHLAND_DESKTOP_PIDS"] = " ".join(str(own.pid) for own in self.processes)

    def start(self, *command):
        environment = dict(os.environ, HOME=self.folder.name, G_DEBUG="")
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                   text=True, env=environment, start_new_session=True)
        self.processes.append(process)
        return process

    def stop(self):
        for process in reversed(self.processes):
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
        self.folder.cleanup()
