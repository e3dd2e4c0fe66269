"""Where the tests find the build and their data."""
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("MARCHLAND_BUILD", ROOT / "_build")).resolve()
DATA = ROOT / "tests/data"
CASES = DATA / "cases"

# Other people's maps, which are not part of the project.
CORPUS = Path(os.environ.get("MARCHLAND_CORPUS", "/nonexistent"))
needs_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason="MARCHLAND_CORPUS is not set")
