"""The manual that F1 shows is installed whole, and its links lead somewhere."""
import re


def list_anchors(page):
    return [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-"))
            for heading in re.findall("^#+ (.*)", page.read_text(encoding="utf-8"), re.M)]


def test_every_link_leads_somewhere(prefix):
    links = [(page, path, anchor) for page in (prefix / "share/doc/marchland/docs").glob("*.md")
             for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)",
                                            page.read_text(encoding="utf-8"))]
    assert links
    assert [(page.name, path, anchor) for page, path, anchor in links
            for target in [page.parent / path if path else page]
            if not target.is_file() or anchor and anchor not in list_anchors(target)] == []
