"""The source avoids what is known to fail on Windows and macOS, where the tests do not run."""
import re

import pytest

from support.paths import ROOT

COMMENT = r"/\*.*?\*/"
STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""


def find(pattern, files, skipped):
    """The places where files have the pattern, outside of what is skipped."""
    return [f"{path.relative_to(ROOT)}:{text.count(chr(10), 0, found.start()) + 1}: {found[0]}"
            for names in files for path in ROOT.glob(names) if not path.name.startswith("ml-keys.")
            for text in [path.read_text(encoding="utf-8")]
            for found in re.finditer(f"{skipped}|(?P<fault>{pattern})", text, re.S)
            if found["fault"]]


def test_no_name_is_a_macro_of_windows_h():
    assert find(r"\b(near|far|small|hyper|pascal|cdecl|interface|NEAR|FAR|IN|OUT|OPTIONAL)\b",
                ["src/**/*.[ch]", "tests/**/*.[ch]"], f"{COMMENT}|{STRING}") == []


@pytest.mark.parametrize("pattern", ["GDK_CONTROL_MASK", r"(<|&lt;)(?i:control|ctrl|ctl)(>|&gt;)"])
def test_shortcuts_use_the_primary_modifier(pattern):
    """Write ML_PRIMARY_MASK and <Primary>, which src/app/core/ml-keys.h explains."""
    assert find(pattern, ["src/**/*.[ch]", "ui/**/*.ui"], COMMENT) == []


def test_text_goes_through_g_print():
    """A Windows console does not show the C library's UTF-8. Data has ml_cli_print_data()."""
    found = find(r"\b(v?f?printf|f?puts|putchar) \(", ["src/**/*.c"], f"{COMMENT}|{STRING}")
    assert [place.split(":")[0] for place in found] == ["src/cli/ml-cli.c"]
