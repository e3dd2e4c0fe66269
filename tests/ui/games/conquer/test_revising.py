"""Territories are split, merged, copied and pasted, and a generated map is redrawn."""
import shutil

from support.cli import cli
from support.maps import borders, find, grid_point


def test_copy_between_maps_duplicate_and_see_what_is_needed(launch, every_rule, tmp_path):
    other = shutil.copy(every_rule, tmp_path / "other.xml")
    editor = launch(other, every_rule)
    editor.wait(lambda: editor.title().startswith("every-rule"), "the second map")
    at = editor.canvas()
    editor.click(at(*grid_point("Fir")))
    editor.find("Needed By")
    editor.key("ctrl+k")
    editor.click(at(120, 200))
    editor.type("Yew\n")
    editor.key("ctrl+d")
    editor.click(at(*grid_point("Alder")))
    editor.click(at(*grid_point("Birch")), hold="shift")
    editor.key("ctrl+j")
    editor.click(at(120, 200))
    editor.key("ctrl+c")
    links = borders(editor.save(every_rule))
    assert "Birch" not in links and "Cedar" in links["Alder"]
    assert "Fir" in links["Yew"] and set(links["Yew 2"]) == set(links["Yew"])

    editor.key("ctrl+w")
    editor.wait(lambda: editor.title().startswith("other"), "the other map")
    editor.click(editor.canvas()(600, 600))
    editor.key("ctrl+v")
    assert "Yew" in borders(editor.save(other))["Fir"]


def test_redraw_a_generated_map(launch, tmp_path):
    path = tmp_path / "Isle.xml"
    cli("generate", "terrain", "continents", "-o", path, "--territories", 12, "--seed", 1)
    before = path.with_suffix(".L.png").read_bytes()
    editor = launch(path)
    editor.click(editor.find("Map: Large"))
    editor.key("period", "F2")
    editor.type("Renamed\n")
    editor.key("Escape")
    editor.click("Redraw Pictures")
    editor.toasts("Redrew both pictures")
    assert find(editor.save(path), "territory", "Renamed") is not None
    assert path.with_suffix(".L.png").read_bytes() != before
