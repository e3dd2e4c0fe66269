"""Real jDip plugins open with their known counts and defects, and save unchanged."""
import csv
import functools
import re
from collections import Counter

import pytest

from support.cli import cli, cli_json
from support.paths import CORPUS, needs_corpus
from support.plugins import read_members

pytestmark = needs_corpus
JDIP = CORPUS / "jdip"


def table(name):
    if not JDIP.is_dir():
        return []
    with open(JDIP / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


PLUGINS = sorted({row["plugin"] for row in table("COUNTS.tsv")})


@functools.cache
def info(plugin):
    return cli_json("info", JDIP / plugin)


def count_board(board):
    provinces = board["provinces"]
    own = {p["short_name"] for p in provinces}
    edges = set()
    for province in provinces:
        for layer, targets in province["adjacency"].items():
            for target in targets:
                name, _, coast = target.partition("-")
                assert name in own
                edges.add(((province["short_name"], layer),
                           (name, coast or ("mv" if layer == "mv" else "xc"))))
    kinds = Counter(p["kind"] for p in provinces)
    return {
        "sea": kinds["sea"],
        "inland": kinds["inland"],
        "coastal": kinds["coastal"] + kinds["multi-coast"],
        "multi_coast": kinds["multi-coast"],
        "unique_names": sum(len(p["aliases"]) for p in provinces),
        "border_defs": len(board["border_definitions"]),
        "directed_location_edges": len(edges),
        "one_way_location_edges": sum((b, a) not in edges for a, b in edges),
        "province_pairs": len({frozenset((a[0], b[0])) for a, b in edges if a[0] != b[0]}),
    }


@pytest.mark.parametrize("row", [pytest.param(row, id=row["variant"])
                                 for row in table("COUNTS.tsv")])
def test_counts(row):
    plugin = info(row["plugin"])
    variant = next(v for v in plugin["variants"] if v["name"] == row["variant"])
    found = variant | count_board(plugin["adjacency_files"][variant["adjacency_file"]])
    expected = {key: row[key] for key in row
                if key not in ("plugin", "variant") and not key.startswith("jdip_")}
    assert {key: str(found[key]) for key in expected} == expected


@pytest.mark.parametrize("plugin", PLUGINS)
def test_saves_unchanged(plugin, tmp_path):
    cli("convert", JDIP / plugin, tmp_path / "outVariant.zip")
    assert read_members(tmp_path / "outVariant.zip") == read_members(JDIP / plugin)


CODES = {
    "isolated (self link only)": "no-borders",
    "supply centre without SUPPLY_CENTER point": "no-centre-point",
    "no MouseLayer shape": "no-click-shape",
    "one-way edge": "one-way-border",
    "target lacks that layer": "missing-layer",
    "repeated ADJACENCY type": "repeated-adjacency",
    "repeated ref": "repeated-entry",
    "placement for unknown province": "unknown-name",
    "MouseLayer id unknown": "unknown-name",
    "no placement": "missing-coordinates",
    "duplicate id": "duplicate-id",
}


@pytest.mark.parametrize("plugin", PLUGINS)
def test_defects_are_reported_and_no_others_of_their_kind(plugin):
    expected = Counter()
    for row in table("ANOMALIES.tsv"):
        if row["plugin"] == plugin:
            expected[row["file"], CODES[row["kind"]]] += int(row["count"])

    has_errors = any(code in ("unknown-name", "missing-coordinates") for _, code in expected)
    problems = cli_json("check", JDIP / plugin, status=int(has_errors))["problems"]
    found = Counter((re.sub(".*/", "", p["file"]), p["code"]) for p in problems
                    if p["code"] in CODES.values())
    # The table does not list centres that a variant repeats.
    del found["variants.xml", "repeated-entry"]
    assert found == expected


def test_standard_becomes_a_conquer_club_map(tmp_path):
    cli("convert", JDIP / "zips/stdVariants.zip", tmp_path / "Standard.xml")
    territories = cli_json("info", tmp_path / "Standard.xml")["territories"]
    assert len(territories) == 75, "all but Switzerland"
    assert sum(len(t["borders"]) for t in territories) == 2 * 206
