"""Runs programs that are not ours."""
import os
import subprocess


def run(*command, **variables):
    """The output of a command that must succeed without a complaint."""
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60,
                            env={**os.environ, **variables})
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    return result.stdout
