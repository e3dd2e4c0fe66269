"""marchland-cli detect borders at sea, and with hints."""
import pytest

from support import drawn_coast as coast
from support.cli import cli, cli_json


def detect(path, **hints):
    options = [f"--{kind}={','.join(map(str, place))}" for kind, place in hints.items()]
    found = cli_json("detect", "borders", path, *options)
    return dict(zip(map(frozenset, found["borders"]), found["certainties"])), found["one_way"]


@pytest.mark.parametrize("seed", range(3))
def test_only_lines_cross_the_sea(tmp_path, seed):
    found, one_way = detect(coast.write_map(tmp_path, seed))
    assert set(found) - coast.OVER_RIVER - coast.AT_CORNERS == coast.BY_LAND | coast.BY_SEA
    assert {pair for pair in found if found[pair] >= 0.9} <= coast.BY_LAND | coast.BY_SEA
    assert one_way == [coast.ONE_WAY]
    assert found[frozenset(coast.ONE_WAY)] < 0.9


def test_hints(tmp_path):
    path = coast.write_map(tmp_path)
    found, _ = detect(path, sea=coast.SEA, barrier=coast.RIVER, ignore=coast.LEGEND,
                      inset=coast.INSET)
    assert set(found) - coast.AT_CORNERS == coast.BY_LAND | coast.BY_SEA

    found, _ = detect(path, barrier=coast.RIVER, ignore=(260, 20, 200, 120),
                      inset=(38, 250, 102, 107))
    assert set(found) & (coast.BY_LAND | coast.BY_SEA) \
        == (coast.BY_LAND | coast.BY_SEA) - coast.pairs("Beech-Ship Ship-Gum Cork-Elder Elder-Fig")


@pytest.mark.parametrize("option, cause", [
    ("--sea=12", "X,Y"), ("--sea=a,b", "“a,b”"), ("--barrier=nan,3", "X,Y"),
    ("--ignore=1,2", "X,Y,W,H"), ("--inset=1,2,0,4", "X,Y,W,H"), ("--sea=900,5", "640×440")])
def test_a_bad_hint_is_refused(tmp_path, option, cause):
    assert cause in cli("detect", "borders", coast.write_map(tmp_path), option, status=2).stderr
