"""What surrounds the maps: several windows, their size, and the standard dialogs."""
import shutil

from support.maps import centre, grid_point
from support.paths import CASES


def test_two_maps_keep_their_own_edits(launch, every_rule, tmp_path):
    other = shutil.copy(CASES / "every-rule.xml", tmp_path / "other.xml")
    editor = launch(every_rule)
    editor.key("period", "Right", "ctrl+o")
    editor.choose_file("Open a Map", other)
    editor.wait(lambda: editor.title() == "other")

    x, y = grid_point("Alder")
    editor.key("period", "Down")
    assert centre(editor.save(other), "Alder", "large") == (x, y + 1)
    editor.key("ctrl+w")
    editor.wait(lambda: editor.title() == "• every-rule")
    assert centre(editor.save(every_rule), "Alder", "large") == (x + 1, y)


def test_the_size_is_remembered_and_each_dialog_opens(launch, every_rule):
    from support.editor import xdotool

    def size():
        return editor.screen_box(editor.top_window())[2:]

    editor = launch(every_rule)
    for keys, text in [("ctrl+comma", "Preferences"), ("ctrl+question", "Search the list"),
                       ("F10 Up Return", "The Marchland contributors")]:
        editor.key(*keys.split())
        editor.wait(lambda: editor.title() != "every-rule", "the dialog")
        editor.shows(text)
        editor.key("Escape")
        editor.wait(lambda: editor.title() == "every-rule")

    first = size()
    xdotool("getactivewindow", "windowsize", 1180, 680)
    resized = editor.wait(lambda: size() != first and size(), "the new size")
    editor.key("ctrl+q")
    editor.process.wait()
    editor = launch(every_rule)
    assert size() == resized


def test_a_screen_reader_may_ask_for_a_dialog_that_has_just_closed(launch, every_rule):
    editor = launch(every_rule)
    for keys in ("ctrl+comma", "ctrl+question", "ctrl+o"):
        editor.key(keys)
        editor.wait(lambda: editor.title() != "every-rule" and len(editor.windows()) == 2)
        editor.settle(with_workers=True)
        editor.key("Escape")
        editor.wait(lambda: editor.title() == "every-rule" and len(editor.windows()) == 1)
        # GTK answers with its last window, which it cannot do for a hidden one.
        assert editor.application.get_child_at_index(1) in (None, editor.top_window())


def test_a_colour_chooser_leaves_no_hidden_window(launch):
    editor = launch("--sample")
    editor.click("Continents", "page tab")
    editor.key("ctrl+f")
    editor.type("Highfell\n")
    for answer in ("alt+c", "alt+s"):
        editor.click(editor.find("Colour", "push button", partial=True))
        editor.wait(lambda: len(editor.windows()) == 2 and "Saltmarch" not in editor.title())
        editor.key(answer)
        editor.wait(lambda: len(editor.windows()) == 1 and "Saltmarch" in editor.title())
        assert editor.application.get_child_at_index(1) in (None, editor.top_window())
    assert editor.is_enabled("undo")
