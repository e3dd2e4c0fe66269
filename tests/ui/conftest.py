import shutil

import pytest
from gi.repository import GLib

from support.desktop import HEIGHT, WIDTH, Desktop
from support.paths import CASES

# Overwrites freed memory, so that its use crashes even in libraries that ASan does not watch.
SPOIL_FREED = {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0:glibc.malloc.perturb=165",
               "ASAN_OPTIONS": "detect_leaks=0:max_free_fill_size=4096"}


@pytest.fixture(scope="session")
def desktop():
    # AT-SPI warns of trifles, which must not end the test run itself.
    GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
    started = Desktop()
    yield started
    started.stop()


@pytest.fixture
def launch(desktop, tmp_path):
    """Starts the editor with some arguments. After the test, a crash or a critical fails it.

    The screen as the test left it is kept in its folder, as last.png.
    """
    # Imported late: AT-SPI connects to whichever bus the environment names at that moment.
    from support.editor import Editor

    home = tmp_path / "home"
    home.mkdir()
    editors = []

    def start(*arguments, environment=None, driver=Editor, **options):
        editors.append(driver(home, *arguments, environment=SPOIL_FREED | (environment or {}),
                              **options))
        return editors[-1]

    yield start
    if editors:
        editors[-1].grab((0, 0), (WIDTH, HEIGHT)).save(tmp_path / "last.png", compress_level=1)
    for editor in editors:
        editor.stop()


@pytest.fixture
def every_rule(tmp_path):
    """A copy of the map that uses every rule. Its large centres are (80 + 80 i, 80 + 80 j)."""
    return shutil.copy(CASES / "every-rule.xml", tmp_path / "every-rule.xml")


@pytest.fixture
def wayland(desktop, tmp_path, monkeypatch):
    """The `driver` for an editor on Wayland. Ask for it before `launch`, so that it ends later."""
    from support.wayland import WaylandEditor, run_compositor

    with run_compositor(tmp_path) as compositor:
        monkeypatch.setenv("MARCHLAND_DESKTOP_PIDS", str(compositor.pid), prepend=" ")
        yield WaylandEditor
