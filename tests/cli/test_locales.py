"""Results depend neither on the locale nor on how the folder is spelt."""
import os
import shutil

import pytest

from support.cli import cli
from support.locales import compile_locale
from support.paths import CASES, DATA, ROOT
from support.plugins import SKERRY

PRESETS = ROOT / "data/presets"
COMMANDS = [
    "info every-rule.xml --json",
    "check hand-typed.xml --fix fixed.xml --json",
    "deal every-rule.xml --players 3 --seed 5 --json",
    "odds every-rule.xml --players 3 --seed 5 --deals 200 --json",
    "odds every-rule.xml --players 3 --seed 5 --deals 200 --csv",
    "playtest every-rule.xml --players 3 --games 8 --log games.jsonl --json",
    "playtest every-rule.xml --players 3 --games 8 --csv",
    "render every-rule.xml --links -o drawn.svg",
    "convert Saltmarch.xml conquest/Saltmarch.map --to conquest --json",
    "convert conquest/Saltmarch.map conquest/Back.xml --json",
    "convert Saltmarch.xml domination/Saltmarch.map --to domination --json",
    "convert domination/Saltmarch.map domination/Back.xml --json",
    "info skerry --json",
    "check skerry --json",
    "convert skerry Skerry.xml --json",
    "detect circles Saltmarch.S.jpg --json",
    "generate starts Saltmarch.xml --rules empires.g --sides 3 --seed 5 -o Starts.xml --json",
    "generate hex highlands.rnd --to battleland --seed 5 -o Board.xml --json",
    "generate terrain inland-sea.rms --players 2 --territories 12 --seed 5 -o Sea.xml --json",
]


def work_in(folder, variables):
    """Everything that the commands print or write."""
    shutil.copytree(ROOT / "data/samples", folder)
    shutil.copytree(SKERRY, folder / "skerry")
    for source in (CASES / "every-rule.xml", CASES / "hand-typed.xml", DATA / "risk/conquest.map",
                   PRESETS / "starts/empires.g", PRESETS / "hex/highlands.rnd",
                   PRESETS / "terrain/inland-sea.rms"):
        shutil.copy(source, folder)
    for game in ("conquest", "domination"):
        (folder / game).mkdir()

    results = {command: cli(*command.split(), cwd=folder, env={**os.environ, **variables})
               .stdout.replace(str(folder), "") for command in COMMANDS}
    results.update((path.relative_to(folder), path.read_bytes())
                   for path in folder.rglob("*") if path.is_file())
    return results


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return work_in(tmp_path_factory.mktemp("plain") / "maps", {})


# Both have a decimal comma, and Turkish has capitals of its own for i.
@pytest.mark.parametrize("name", ["de_DE", "tr_TR", "C"])
def test_the_same_results_in_an_awkward_folder(expected, tmp_path, name):
    variables = compile_locale(tmp_path, name) if name != "C" else {"LC_ALL": "C"}
    results = work_in(tmp_path / "Işık’s cartes à 100% & #1", {**variables, "LC_MESSAGES": "C"})

    assert results.keys() == expected.keys()
    assert [key for key in expected if results[key] != expected[key]] == []
