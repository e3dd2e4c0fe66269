"""The problems panel, the XML view, and repairing a file that is not well-formed."""
from pathlib import Path


def borders(root, name):
    return [border.text for border in root.findall(f"territory[name='{name}']/borders/border")]


def test_show_fix_and_accept(launch, every_rule):
    path = Path(every_rule)
    birch = "<border>Birch</border>"
    strays = "".join(f"<border>{name}</border>" for name in ("Pine", "Olive", "Ivy", "Rowan"))
    path.write_text(path.read_text().replace(birch, "<border>Brch</border>" + strays, 1))
    editor = launch(path)
    panel = editor.find("Problems").get_parent().get_parent()

    def find(text):
        return editor.find(text, within=panel, partial=True)

    closed = editor.screen_box(find("1 error"))
    editor.key("ctrl+m", "Return")
    # With the list open, the counts have the whole bar.
    bar, counts = map(editor.screen_box, (editor.find("Problems"), find("1 error")))
    assert counts[2] > bar[2] - closed[2]
    editor.wait(lambda: editor.field_text("Territory Name") == "Alder", "the culprit")
    editor.click(find("Use “Birch”"))

    find("One-way borders (4)")
    editor.click(find("Fix All"))
    assert "Alder" in borders(editor.save(path), "Olive")
    editor.key("ctrl+z")
    editor.click(editor.find("Accept All", within=find("One-way borders (4)").get_parent()))
    root = editor.save(path)
    assert ("Birch" in borders(root, "Alder"), "Alder" in borders(root, "Olive")) == (True, False)
    assert path.with_suffix(".marchland").read_text().count("one-way-border") == 4
    assert not editor.lookup("One-way borders (4)", within=panel)

    editor.click(find("Accepted"))
    editor.click(find("Reopen All"))
    editor.save(path)
    assert not path.with_suffix(".marchland").exists()


def test_type_in_the_xml_view(launch, every_rule):
    path = Path(every_rule)
    original = path.read_bytes().replace(b"\n", b"\r\n")
    path.write_bytes(original)
    editor = launch(path)
    editor.click("Birch")
    editor.click("XML", "page tab")
    editor.shows("Line 142")

    # Broken text outlasts a change of page, and saving asks about it.
    editor.key(*["Down"] * 12, "End", "Return")
    editor.type("<neutral>7")
    editor.shows("<neutral> is never closed")
    editor.key("alt+1", "ctrl+s")
    editor.click("Repair the Text")
    editor.find("Discard Typing")
    editor.type("</neutral>")
    assert editor.save(path).findtext("territory[name='Birch']/neutral") == "7"
    assert path.read_bytes().count(b"\n") == path.read_bytes().count(b"\r\n")

    editor.key("ctrl+z")
    editor.save(path)
    assert path.read_bytes() == original
