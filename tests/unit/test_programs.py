"""Runs each C test program that the build has, so that one report covers every test."""
import json
import subprocess

import pytest

from support.paths import BUILD

PROGRAMS = json.loads((BUILD / "meson-info/intro-tests.json").read_text())


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program["name"])
def test_program(program):
    result = subprocess.run(program["cmd"], capture_output=True, text=True, errors="replace",
                            timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
