"""Text that is meant as a map reaches the window, and its encoding can be chosen there."""
from support.paths import CASES

EVERY_RULE = (CASES / "every-rule.xml").read_text(encoding="utf-8")
MOSCOW = "<map>\n<territory>\n<name>Москва</name>\n</territory>\n</map>\n"


def test_a_forum_post_is_repaired_click_by_click(launch, tmp_path):
    path = tmp_path / "Trees.txt"
    path.write_text("Code: Select all\n" + EVERY_RULE.replace("ä", "&auml;")
                    .replace('"yes"', "“yes”"), encoding="utf-8")
    editor = launch(path, path)
    assert len(editor.windows()) == 1
    editor.shows("Line 1: Some text, such as a forum’s heading")
    editor.click("Remove Text Above", "push button")
    editor.click("Write “ä”", "push button")
    editor.shows("curly quotes")
    editor.key("F8")
    editor.click("Open as Map")
    editor.save(path)
    assert path.read_text(encoding="utf-8") == EVERY_RULE


def test_the_xml_view_offers_the_same_repairs(launch, every_rule):
    editor = launch(every_rule)
    editor.key("alt+3")
    editor.shows("Line")
    editor.key("ctrl+End", "Up")
    editor.type("<extra>A & B</extra>")
    editor.click("Write “&amp;”", "push button")
    assert editor.save(every_rule).findtext("extra") == "A & B"


def test_a_guess_is_not_saved_unasked(launch, tmp_path):
    path = tmp_path / "Russia.xml"
    path.write_bytes(MOSCOW.encode("cp1251"))
    editor = launch(path)
    editor.find("Ìîñêâà")
    editor.key("ctrl+s")
    editor.shows("read as Windows-1252")
    editor.press("Reopen With Encoding…")
    editor.click("Cyrillic (Windows-1251)")
    editor.wait(lambda: editor.title() == "Russia")
    editor.find("Москва")
    assert path.read_bytes() == MOSCOW.encode("cp1251")

    editor.key("ctrl+s")
    editor.shows("rewritten")
    assert path.read_text(encoding="utf-8") == MOSCOW


def test_a_misdeclared_file_is_reopened_with_another_encoding(launch, tmp_path):
    path = tmp_path / "Japan.xml"
    text = '<?xml version="1.0" encoding="Shift_JIS"?>\n' + MOSCOW.replace("Москва", "東京①")
    path.write_bytes(text.encode("cp932"))
    editor = launch(path)
    editor.shows("Line 4: The character shown as")
    editor.press("Reopen With Encoding…")
    editor.click("Japanese (CP932)")
    editor.wait(lambda: editor.title() == "Japan" and len(editor.windows()) == 1)
    editor.find("東京①")


def test_an_import_is_reopened_with_another_encoding(launch, tmp_path):
    path = tmp_path / "Russia.map"
    path.write_bytes("[Map]\n[Continents]\nN=2\n[Territories]\nМосква,9,9,N\n".encode("cp1251"))
    editor = launch(path)
    editor.press("Close")
    editor.activate("reopen-with-encoding")
    editor.click("Cyrillic (Windows-1251)")
    editor.press("Close")
    editor.wait(lambda: editor.title() == "Russia" and len(editor.windows()) == 1)
    editor.find("Москва")
