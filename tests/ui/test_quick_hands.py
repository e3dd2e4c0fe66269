"""Input that comes before the window has finished with the last: mid-animation, mid-job."""
import contextlib
import fcntl
import shutil
import signal

import pytest
from gi.repository import GLib
from PIL import Image

from support.drawn_map import NAMES, draw, write_map
from support.maps import borders, centre, find
from support.paths import CASES, ROOT


@pytest.fixture
def sample(tmp_path):
    return shutil.copytree(ROOT / "data/samples", tmp_path / "sample") / "Saltmarch.xml"


@pytest.mark.parametrize("keys", [
    "ctrl+a Delete ctrl+z",
    "ctrl+a Delete Escape ctrl+z",
    "period Delete period Delete period Delete ctrl+z ctrl+z ctrl+z",
], ids=["undone", "escaped", "replaced"])
def test_a_message_goes_as_soon_as_it_comes(launch, sample, keys):
    editor = launch(sample)
    for _ in range(3):
        editor.burst(*keys.split())
        editor.rest()
    editor.key("alt+2")
    editor.click("Odds", "page tab")
    editor.key("ctrl+z", "ctrl+z")
    assert editor.title() == "Saltmarch"


def test_a_message_undoes_only_its_own_edit(launch, every_rule):
    editor = launch(every_rule)
    editor.key("period", "Delete")
    message = editor.toasts("Deleted Alder").get_parent()
    editor.click(editor.find("Undo", "push button", message, partial=True))
    assert editor.title() == "every-rule"

    editor.key("period", "Delete")
    editor.toasts("Deleted")
    editor.key("period", "Right")
    editor.rest()
    assert not editor.lookup("Deleted", partial=True, skip="MlEditor")


@pytest.mark.parametrize("stage", ["trial", "chooser", "question"])
def test_the_window_closes_during_an_export(launch, sample, tmp_path, stage):
    from support.editor import xdotool

    # Noise is slow to encode.
    Image.effect_noise((2000, 2000), 80).save(sample.with_suffix(".L.jpg"))
    (tmp_path / "Out.bmp").write_text("the artist's")
    other = shutil.copy(CASES / "every-rule.xml", tmp_path / "other.xml")
    editor = launch(other, sample)
    editor.wait(lambda: editor.title() == "Saltmarch")
    # With an edit to ask about in the other map, the program outlasts Quit.
    editor.activate("select-next", GLib.Variant("i", 1))
    editor.activate("delete")
    editor.activate("export-game", window=2)
    if stage != "trial":
        editor.shows("Writes")
        editor.key("alt+e")
        editor.wait(lambda: editor.title() == "Export the Map")
    if stage == "question":
        editor.choose_file("Export the Map", tmp_path / "Out.map")
        editor.shows("which the folder already has")

    # As from the dock.
    editor.activate("quit", window=None)
    editor.settle(with_workers=True)
    if stage == "chooser":
        xdotool("search", "--name", "Export the Map", "windowactivate")
        editor.choose_file("Export the Map", tmp_path / "Out.map")
    editor.wait(lambda: {window.get_name() for window in editor.windows()}
                == {"• other", "Save Changes?"}, "the map and its dialogs to go")
    assert not (tmp_path / "Out.map").exists()


@contextlib.contextmanager
def stalled(path):
    """Whoever opens the file waits until the block ends. Yields a test for whether one does."""
    handler = signal.signal(signal.SIGIO, signal.SIG_IGN)
    with open(path, "rb") as file:
        fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK)
        try:
            yield lambda: fcntl.fcntl(file, fcntl.F_GETLEASE) != fcntl.F_WRLCK
        finally:
            fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_UNLCK)
            signal.signal(signal.SIGIO, handler)


def test_an_export_is_cancelled_while_it_converts(launch, sample, tmp_path):
    editor = launch(sample)
    editor.activate("export-game")
    editor.shows("Writes")
    editor.key("alt+e")
    editor.wait(lambda: editor.title() == "Export the Map")
    with stalled(sample.with_suffix(".L.jpg")) as is_being_opened:
        editor.choose_file("Export the Map", tmp_path / "Out.map")
        editor.wait(is_being_opened, "the export to reach the picture")
        editor.wait(lambda: editor.title() == "Export to Another Game")
        editor.key("alt+c")
        editor.wait(lambda: len(editor.windows()) == 1, "the dialog to go")
    editor.settle(with_workers=True)
    assert not list(tmp_path.glob("Out*"))

    editor.activate("export-game")
    editor.shows("Writes")


def test_a_name_is_begun_before_the_button_is_up(launch, every_rule):
    editor = launch(every_rule)
    editor.key("t")
    editor.drag(editor.canvas()(600, 500), release=False)
    editor.type("Ye")
    editor.release()
    editor.type("w\n")
    assert centre(editor.save(every_rule), "Yew", "large") == pytest.approx((600, 500), abs=1)


def test_names_typed_ahead_of_the_window_arrive_whole(launch, every_rule):
    from support.editor import xdotool

    editor = launch(every_rule)
    at = editor.canvas()
    with editor.frozen():
        xdotool("key", "t", "mousemove", *at(600, 500), "click", 1, "key", *"Yew", "Return")
        xdotool("mousemove", *at(700, 500), "click", 1, "key", *"Box", "Return")
        xdotool("key", "F2", *"Bay", "Return", "ctrl+g", *"Hedge", "Return")
        xdotool("key", "b", "Return", *"yew", "Return", *"bay", "Return")
    root = editor.save(every_rule)
    assert borders(root)["Yew"] == ["Bay"]
    assert find(root, "continent", "Hedge").findtext("components/territory") == "Bay"


def test_circles_are_named_in_one_breath(launch, tmp_path):
    draw(tmp_path / "Wood.L.png")
    path = write_map(tmp_path / "Wood.xml", centres=[])
    editor = launch(path)
    editor.activate("add-at-circles")
    editor.find("New Name")
    editor.burst(*(key for name in NAMES for key in (*name, "Return")))
    assert list(borders(editor.save(path))) == NAMES
