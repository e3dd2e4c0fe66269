"""The sidebar's territories and income."""
from gi.repository import GLib


def test_sorting_badges_and_income_limits(launch, tmp_path):
    def rows():
        return [(cell.get_name(), cell.get_description()) for cell in editor.widgets(listed)
                if cell.get_role_name() == "table cell"]

    def sort(item):
        editor.click("Sort")
        editor.press(item)
        return [name for name, _ in rows()]

    def territory(name, rules=""):
        return (f"<territory><name>{name}</name><coordinates><smallx>9</smallx><smally>9</smally>"
                f"<largex>9</largex><largey>9</largey></coordinates>{rules}</territory>")

    path = tmp_path / "map.xml"
    path.write_text(
        "<map><positions><position><territory>Cell 10</territory></position></positions>"
        + territory("Cell 10", "<neutral>2</neutral><bonus>1</bonus>") + territory("Zed")
        + territory("Cell 2", '<neutral killer="yes">5</neutral>') + territory("Ängel") + "</map>",
        encoding="utf-8")
    editor = launch(path)
    listed = editor.find("Territories", "list")
    assert dict(rows())["Cell 10"].endswith("P1, N2, +1")
    assert dict(rows())["Cell 2"].endswith("K5")
    assert sort("By Name") == ["Ängel", "Cell 2", "Cell 10", "Zed"]
    assert sort("By Neutral Troops") == ["Cell 2", "Cell 10", "Zed", "Ängel"]
    assert sort("Reversed") == ["Cell 10", "Cell 2", "Zed", "Ängel"]
    editor.key("period")
    editor.fill("Starts neutral with", "7")
    assert [name for name, _ in rows()][:2] == ["Cell 2", "Cell 10"]

    editor.activate("side-page", GLib.Variant("s", "income"))
    editor.fill("Income cap", "2")
    editor.toasts("The cap cannot be below the least troops, 3")
    editor.fill("Income cap", "6")
    assert [segment.findtext("upper") for segment in editor.save(path).find("reinforcements")] == [
        "18", "9999"]
    editor.fill("Flat income", "5")
    assert editor.field_text("Income cap") == ""
    root = editor.save(path)
    assert (root.findtext("minreinforcement"), len(root.find("reinforcements"))) == ("5", 1)
    editor.fill("Flat income", "")
    root = editor.save(path)
    assert root.find("minreinforcement") is None and root.find("reinforcements") is None
