"""Crashes, other programs and failing disks take nothing from the mapmaker."""
import os
import resource
import shutil
import signal
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest
from gi.repository import Gio
from PIL import Image

from support.maps import centre
from support.paths import CASES

# The superuser may write anywhere, unless it gives that right up.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def drafts(tmp_path, name="draft.ini"):
    return list(tmp_path.glob(f"home/.local/state/marchland/drafts/*/{name}"))


def drafted(tmp_path, name, text):
    return any(text in path.read_text(encoding="utf-8") for path in drafts(tmp_path, name))


def replace_in(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def test_killed_while_editing_and_while_saving(launch, every_rule, tmp_path):
    original = every_rule.read_bytes()
    editor = launch(every_rule)
    editor.key("period", "F2")
    editor.type("Aspen\n")
    editor.key("alt+3")
    editor.shows("Line")
    editor.key("ctrl+End")
    editor.type("<!-- half a thought")
    editor.wait(lambda: drafted(tmp_path, "draft.ini", "half a thought"), "the draft")
    editor.kill()
    assert every_rule.read_bytes() == original

    editor = launch(every_rule)
    editor.shows("“every-rule”, edited on")
    editor.key("Return")
    editor.wait(lambda: editor.title() == "• every-rule" and len(editor.windows()) == 1)
    editor.find("Discard Typing")
    editor.key("ctrl+End")
    editor.type(" -->")
    editor.wait(lambda: drafted(tmp_path, "map.xml", "half a thought -->"), "the draft")

    # The system ends a program that writes past this limit, here in the middle of the map.
    resource.prlimit(editor.process.pid, resource.RLIMIT_CORE, (0, 0))
    resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (len(original) // 2,) * 2)
    editor.key("ctrl+s")
    assert editor.process.wait(30) == -signal.SIGXFSZ
    editor.kill()
    assert every_rule.read_bytes() == original

    editor = launch()
    editor.press("Recover")
    editor.save(every_rule)
    expected = original.replace(b">Alder<", b">Aspen<") + b"<!-- half a thought -->"
    assert every_rule.read_bytes() == expected
    assert not drafts(tmp_path, "*")


def test_killed_while_mending(launch, tmp_path):
    path = shutil.copy(CASES / "not-well-formed.xml", tmp_path / "Trees.xml")
    editor = launch(path)
    editor.shows("Line 56")
    editor.key("End", *["Left"] * len("/territory>"))
    editor.type("<")
    editor.wait(lambda: drafts(tmp_path), "the draft")
    editor.kill()

    editor = launch()
    editor.press("Recover")
    editor.shows("Repaired.")
    editor.click("Open as Map")
    editor.save(path)
    assert path.read_bytes() == (CASES / "every-rule.xml").read_bytes()
    assert not drafts(tmp_path, "*")


def test_another_program_changes_the_file(launch, every_rule):
    editor = launch(every_rule)
    replace_in(every_rule, "Birch", "Beech")
    editor.find("Beech")
    assert editor.title() == "every-rule"

    replace_in(every_rule, "</map>", "</mop>")
    editor.toasts("Not reloaded. every-rule.xml, line")
    editor.key("period", "Right")
    replace_in(every_rule, "</mop>", "<!-- theirs --></map>")
    editor.press("Keep My Edits")
    editor.wait(lambda: editor.title() == "• every-rule")
    editor.key("ctrl+s")
    editor.shows("Overwrite the Changed File?")
    editor.press("Cancel")
    assert "theirs" in every_rule.read_text(encoding="utf-8")

    replace_in(every_rule, "Cedar", "Cherry")
    editor.press("Reload")
    editor.wait(lambda: editor.title() == "every-rule")
    editor.find("Cherry")
    editor.key("ctrl+z")
    assert centre(editor.save(every_rule), "Alder", "large") == (81, 80)


def test_a_read_only_folder_and_a_vanished_one(launch, tmp_path):
    folder = tmp_path / "maps"
    folder.mkdir()
    path = shutil.copy(CASES / "every-rule.xml", folder / "Trees.xml")
    folder.chmod(0o555)
    editor = launch(path, wrapper=AS_A_USER)
    editor.key("period", "Right", "ctrl+s")
    editor.shows("Trees.xml: The folder is read-only.")
    editor.press("Close")
    editor.wait(lambda: editor.title() == "• Trees")

    folder.chmod(0o755)
    shutil.rmtree(folder)
    editor.toasts("moved or deleted")
    editor.key("ctrl+s")
    editor.shows("The folder does not exist.")
    editor.press("Save As…")
    editor.choose_file("Save the Map", tmp_path / "Rescued.xml")
    editor.wait(lambda: editor.title() == "Rescued")
    root = ElementTree.parse(tmp_path / "Rescued.xml").getroot()
    assert centre(root, "Alder", "large") == (81, 80)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_told_to_end_just_after_an_edit(launch, every_rule, tmp_path, ending):
    # Under nohup, the editor would inherit the order to ignore SIGHUP.
    editor = launch(every_rule, wrapper=["env", "--default-signal"])
    editor.key("period", "F2")
    editor.type("Half a na")
    editor.process.send_signal(ending)
    assert editor.process.wait(30) == -ending
    editor.kill()
    assert drafted(tmp_path, "map.xml", "Half a na")


@pytest.fixture
def another_session(desktop):
    """The environment of a process that does not find the first one to hand over to."""
    accessibility = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)[0]
    with subprocess.Popen(["dbus-daemon", "--session", "--nofork", "--print-address"],
                          stdout=subprocess.PIPE, text=True) as bus:
        yield {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip(),
               "AT_SPI_BUS_ADDRESS": accessibility}
        bus.terminate()


def test_a_live_draft_is_not_offered(another_session, launch, every_rule, tmp_path):
    first = launch(every_rule)
    first.key("period", "Right")
    first.wait(lambda: drafts(tmp_path), "the draft")
    live = drafts(tmp_path)[0].parent
    abandoned = shutil.copytree(live, live.with_name("abandoned"))

    second = launch(environment=another_session)
    second.press("Discard")
    second.wait(lambda: not abandoned.exists(), "the other draft to go")
    assert drafts(tmp_path) == [live / "draft.ini"]


def test_a_linked_map_is_one_map(launch, every_rule, tmp_path):
    (tmp_path / "links").mkdir()
    link = tmp_path / "links/Trees.xml"
    link.symlink_to(every_rule)
    editor = launch(link, every_rule)
    assert len(editor.windows()) == 1

    replace_in(every_rule, "Birch", "Beech")
    editor.find("Beech")


def test_a_linked_picture_is_watched(launch, every_rule, tmp_path):
    (tmp_path / "art").mkdir()
    artwork = tmp_path / "art/draft.png"
    Image.new("RGB", (840, 800), "red").save(artwork)
    (tmp_path / "every-rule.L.png").symlink_to(artwork)
    editor = launch(every_rule)
    x, y = editor.canvas()(700, 600)

    def shows(colour):
        return editor.grab((x, y), (x + 1, y + 1)).getpixel((0, 0))[:3] == colour
    editor.wait(lambda: shows((255, 0, 0)), "the picture")
    Image.new("RGB", (840, 800), "blue").save(artwork)
    editor.wait(lambda: shows((0, 0, 255)), "the new picture")
