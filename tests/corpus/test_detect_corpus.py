"""The finders keep their targets on other people's maps."""
import pytest

from support.detection import list_maps, pool, read_names, score_borders, score_circles
from support.paths import needs_corpus

pytestmark = needs_corpus


def test_circles():
    scores = [score_circles(name) for name in ("Classic", "Route_66")]
    assert sum(score.found for score in scores) >= 0.98 * sum(score.labelled for score in scores)
    assert max(score.extra for score in scores) <= 4


@pytest.mark.parametrize("has_list, least", [(False, 0.85), (True, 0.97)])
def test_names(tmp_path, has_list, least):
    results = [is_right for path in list_maps("conquer-club")
               for is_right, _ in read_names(path, tmp_path / "names.txt" if has_list else None)]
    assert sum(results) >= least * len(results)


@pytest.mark.parametrize("folder, least_precision, least_recall", [
    ("conquest", 0.97, 0.80), ("domination", 0.88, 0.82), ("conquer-club", 0.95, 0.90)])
def test_borders(folder, least_precision, least_recall):
    precision, recall = pool([score_borders(path) for path in list_maps(folder)])
    assert precision >= least_precision
    assert recall >= least_recall
