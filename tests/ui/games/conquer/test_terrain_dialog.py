from gi.repository import GLib

from support.cli import cli_json


def open_dialog(launch):
    editor = launch()
    editor.activate("generate", GLib.Variant("s", "terrain"))
    editor.wait(lambda: editor.title() == "Terrain Map", "the dialog")
    return editor


def test_the_dialog_makes_what_the_command_does(launch, tmp_path):
    made = cli_json("generate", "terrain", "continents", "-o", tmp_path / "cli.xml", "--seed", 4,
                    "--players", 3, "--teams", 3, "--territories", 24)
    editor = open_dialog(launch)

    # Pressed ahead of the preview, Create waits for a warning to be read.
    editor.click("Territories", "spin button")
    editor.key("ctrl+a")
    editor.type("180")
    editor.key("alt+a")
    editor.shows("more than the site’s 630 × 600")
    assert editor.title() == "Terrain Map"

    for name, number in (("Territories", "24"), ("Players", "3"), ("Teams", "5")):
        editor.click(name, "spin button")
        editor.key("ctrl+a")
        editor.type(number)
        editor.key("Tab")
    editor.fill("Seed", "4")
    editor.shows(f"{made['title']} has {made['continents']} continents")
    editor.click("Create")

    editor.wait(lambda: editor.title() == f"• {made['title']}", "the new map")
    editor.key("ctrl+s")
    editor.choose_file("Save the Map", tmp_path / "World.xml")
    editor.wait((tmp_path / "World.L.png").exists, "the pictures")
    for ending in ("xml", "L.png"):
        saved, expected = tmp_path / f"World.{ending}", tmp_path / f"cli.{ending}"
        assert saved.read_bytes() == expected.read_bytes()
