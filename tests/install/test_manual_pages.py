"""The man pages say what --help says."""
import re

import pytest

from support.tools import run


def read_page(prefix, program):
    """The text under each heading. A command's heading loses its arguments."""
    text = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=500n",
               prefix / f"share/man/man1/{program}.1")
    assert "@" not in text
    parts = re.split(r"^(?:   )?(\S.*)\n", text, flags=re.MULTILINE)
    return {re.sub(r"( [A-Z]+)+$", "", heading) if heading[0].islower() else heading: body
            for heading, body in zip(parts[1::2], parts[2::2])}


def list_options(text):
    """The options that start a line, as in "-o, --output=OUT"."""
    lists = re.findall(r"^ +((?:--?\w[\w-]*(?:, )?)+)", text, flags=re.MULTILINE)
    return {option for found in lists for option in found.split(", ")}


def test_the_page_of_the_editor_has_its_options(prefix):
    options = list_options(run(prefix / "bin/marchland", "--help"))
    assert "--sample" in options
    assert list_options(read_page(prefix, "marchland")["OPTIONS"]) == options


def test_the_page_of_the_command_line_has_each_command_with_its_options(prefix):
    program = prefix / "bin/marchland-cli"
    page = read_page(prefix, "marchland-cli")
    commands = re.findall(r"^  (\w+(?: \w+)?)  ", run(program, "--help"), flags=re.MULTILINE)
    assert "generate hex" in commands
    assert {heading for heading in page if heading.islower()} == set(commands)

    common = list_options(page["OPTIONS"])
    for command in set(commands) - {"generate hex", "generate terrain", "detect circles", "read"}:
        page[command] += page["ENCODINGS"]
    assert {command: list_options(page[command]) | common for command in commands} == {
        command: list_options(run(program, *command.split(), "--help")) for command in commands}


@pytest.mark.parametrize("program", ["marchland", "marchland-cli"])
def test_a_page_names_the_version(prefix, program):
    version = run(prefix / "bin" / program, "--version").split()[1]
    assert f'"Marchland {version}"' in (prefix / f"share/man/man1/{program}.1").read_text()
