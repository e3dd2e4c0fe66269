from gi.repository import GLib

from support.battleland import HEXES, read_board
from support.cli import cli

MARGIN = 12
ROW = 3 ** 0.5


def locate_hexes(editor):
    """A function from a hex's label, and a shift in side lengths, to the screen."""
    left, top, width, height = editor.screen_box(editor.find("Board"))
    scale = min((width - 2 * MARGIN) / 9.5, (height - 2 * MARGIN) / (6 * ROW))

    def locate(label, down=0):
        x, y = next(key for key in HEXES if HEXES[key] == label)
        return (round(left + width / 2 + scale * (1.5 * x - 3.75)),
                round(top + height / 2 + scale * (ROW * (y + x % 2 / 2 - 3) + down)))
    return locate


def test_the_dialog_makes_what_the_command_does(launch, tmp_path):
    cli("generate", "hex", "oasis", "-o", tmp_path / "cli.xml", "--seed", 4)
    editor = launch()
    editor.activate("generate", GLib.Variant("s", "hex"))
    editor.wait(lambda: editor.title() == "Hex Board", "the dialog")
    first_seed = editor.field_text("Seed")
    editor.key("ctrl+r")
    assert editor.field_text("Seed") != first_seed
    editor.key("alt+s")
    editor.type("4")
    editor.key("alt+a")

    editor.wait(lambda: editor.title() == "• Oasis", "the new map")
    editor.key("ctrl+s")
    editor.choose_file("Save the Map", tmp_path / "Oasis.xml")
    editor.wait((tmp_path / "Oasis.S.png").exists, "the pictures")
    assert (tmp_path / "Oasis.xml").read_bytes() == (tmp_path / "cli.xml").read_bytes()


def test_a_battleland_is_edited_by_clicking(launch, tmp_path):
    path = tmp_path / "Field.xml"
    path.write_text('<battlemap terrain="Field" tower="False">\n<!-- mine -->\n</battlemap>\n')
    editor = launch(path)
    at = locate_hexes(editor)
    editor.click("Sand", "push button")
    editor.drag(at("A3"), at("A2"), at("A1"))
    editor.click("Elevation 2")
    editor.click(at("A2"))
    editor.click("Cliff", "push button")
    editor.click(at("A2", down=0.7))
    editor.click("Lake", "push button")
    editor.drag(at("D4"), at("D3"))
    editor.key("ctrl+z", "Up", "Up", "space")
    editor.save(path)

    board = read_board(path)
    assert board["A2"] == ("Sand", 2, {"A1": "c"})
    assert {label: hex[0] for label, hex in board.items() if hex[0] != "Plains"} == {
        "A1": "Sand", "A2": "Sand", "A3": "Sand", "D5": "Lake"}
    assert "<!-- mine -->" in path.read_text()

    editor.click("XML")
    editor.wait(lambda: 'terrain="Lake"' in editor.field_text("XML Text"), "the board as text")
    editor.key("ctrl+Home", "End")
    editor.type("<battlehex x='4' y='1' terrain='Bog' elevation='0'/>"
                "<startlist><battlehexref label='E5'/></startlist>")
    editor.shows("E5 is in the start list")
    editor.click("Edit")
    editor.key("ctrl+m")
    editor.click("Take off the List")
    assert editor.save(path).find("startlist") is None
    assert read_board(path)["E5"][0] == "Bog"

    editor.activate("export-game")
    editor.shows("Writes Field-conquer-club.xml")
    editor.key("Escape")
    editor.wait(lambda: editor.title() == "Field", "the board")
    editor.key("alt+m")
    editor.wait(lambda: editor.title() == "• Field", "the new map")
