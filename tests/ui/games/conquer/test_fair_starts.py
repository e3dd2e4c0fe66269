from gi.repository import GLib

from support.cli import cli_json
from support.maps import centre


def list_positions(root):
    return [[territory.text for territory in position] for position in root.iter("position")]


def open_dialog(editor):
    editor.activate("fair-starts")
    editor.wait(lambda: editor.title() == "Fair Starts", "the dialog")


def test_the_dialog_places_what_the_command_does(launch, every_rule, tmp_path):
    expected = cli_json("generate", "starts", every_rule, "-o", tmp_path / "cli.xml", "--sides", 3,
                        "--territories", 2, "--seed", 5)
    editor = launch(every_rule)
    before = every_rule.read_bytes()
    open_dialog(editor)
    editor.shows("This replaces the map’s 4 starting positions")
    editor.key("alt+s")
    editor.type("5")
    for name, number in ("Sides", "3"), ("Territories Each", "2"):
        left, top, _, height = editor.screen_box(editor.find(name, "spin button"))
        editor.click((left + 12, top + height // 2))
        editor.key("ctrl+a")
        editor.type(number)
    editor.key("alt+a")

    editor.wait(lambda: editor.title().startswith("•"), "the edit")
    root = editor.save(every_rule)
    assert list_positions(root) == expected["positions"]

    # The result is on show: the Starts page marks the first position in red.
    x, y = editor.canvas()(*centre(root, expected["positions"][0][0], "large"))

    def count_red():
        return list(editor.grab((x - 7, y - 7), (x + 7, y + 7)).getdata()).count((255, 0, 0))
    assert count_red() > 20
    editor.activate("side-page", GLib.Variant("s", "territories"))
    editor.wait(lambda: count_red() == 0, "the badge to go")

    editor.key("ctrl+z")
    editor.save(every_rule)
    assert every_rule.read_bytes() == before


def test_a_script_error_names_its_line(launch, every_rule):
    editor = launch(every_rule)
    open_dialog(editor)
    editor.key("alt+p")
    editor.click("Script Text")
    editor.key("ctrl+a")
    editor.type("; rules")
    editor.key("Return")
    editor.type("(add lava country-terrain-min 1")
    editor.shows("2: This bracket is never closed")

    editor.type(")")
    editor.shows("should have “lava” nearby")
    editor.key("Escape")
    editor.wait(lambda: editor.title() == "every-rule", "the unchanged map")
    open_dialog(editor)
    editor.key("alt+p")
    assert editor.field_text("Script Text").startswith("; rules")


def test_every_tag_of_a_large_map_can_be_set(launch, tmp_path):
    path = tmp_path / "Ring.xml"
    count = 42
    continents = "".join(f"<continent><name>Zone {n}</name><bonus>1</bonus><components>"
                         f"<territory>T{n}</territory></components></continent>"
                         for n in range(count))
    territories = "".join(f"<territory><name>T{n}</name><borders>"
                          f"<border>T{(n - 1) % count}</border><border>T{(n + 1) % count}</border>"
                          "</borders></territory>" for n in range(count))
    path.write_text(f"<map>{continents}{territories}</map>")
    editor = launch(path)
    open_dialog(editor)
    editor.press("Show 2 More Tags")
    editor.find("Zone 41")


def test_painted_tags_and_pins_steer_the_generator(launch, every_rule, tmp_path):
    editor = launch(every_rule)
    at = editor.canvas()
    editor.activate("paint-terrain")
    editor.type("forest")
    editor.drag(at(80, 160), at(160, 160))
    editor.activate("pin-territories")
    editor.click(at(240, 160))
    editor.key("Escape")
    editor.save(every_rule)

    (tmp_path / "m.g").write_text("(terrain-type forest)")
    result = cli_json("generate", "starts", every_rule, "-o", tmp_path / "out.xml", "--sides", 2,
                      "--rules", tmp_path / "m.g")
    pinned = [territory["name"] for territory in cli_json("info", every_rule)["territories"]
              if territory["large"] == [240 - 4, 160 + 22]]
    assert result["positions"][0] == pinned
    assert result["used"]["terrain"] == {"forest": "forest"}
