"""The template is current, and each translation of it is complete."""
import pytest

from support.paths import ROOT
from support.tools import run

PO = ROOT / "po"
TEMPLATE = PO / "marchland.pot"
SOURCES = ["src/**/*.[ch]", "ui/**/*.ui", "data/*.in", "data/*.gschema.xml"]
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2"]


def test_the_template_has_the_messages_of_the_source(tmp_path):
    sources = [path for pattern in SOURCES for path in ROOT.glob(pattern)]
    extracted = tmp_path / "extracted.pot"
    run("xgettext", "--from-code=UTF-8", *(f"--keyword={word}" for word in KEYWORDS),
        "--output", extracted, *sources)

    differing = run("msgcomm", "--unique", "--omit-header", "--to-code=UTF-8", extracted, TEMPLATE)
    assert differing == "", "Run build-aux/update-translations"


@pytest.mark.parametrize("language", (PO / "LINGUAS").read_text().split())
def test_a_translation_is_complete_and_installed(prefix, tmp_path, language):
    catalogue = PO / f"{language}.po"
    run("msgfmt", "--check", "--output", tmp_path / "checked.mo", catalogue)
    run("msgcmp", catalogue, TEMPLATE)
    assert "Last-Translator: model-translated" in catalogue.read_text()
    assert (prefix / f"share/locale/{language}/LC_MESSAGES/marchland.mo").is_file()
