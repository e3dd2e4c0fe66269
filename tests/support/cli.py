"""Runs marchland-cli."""
import json
import subprocess

from support.paths import BUILD

PROGRAM = BUILD / "src/cli/marchland-cli"


def cli(*arguments, status=0, **options):
    result = subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True,
                            encoding="utf-8", timeout=300, **options)
    assert result.returncode == status, result.stderr
    return result


def cli_json(*arguments, status=0):
    return json.loads(cli(*arguments, "--json", status=status).stdout)
