import pytest

from support.cli import cli_json
from support.paths import CORPUS, needs_corpus


@needs_corpus
@pytest.mark.parametrize("name", ["Classic", "Route_66"])
def test_live_map_has_no_error(name):
    problems = cli_json("check", CORPUS / f"conquer-club/{name}.xml")["problems"]
    assert [problem for problem in problems if problem["severity"] == "error"] == []
