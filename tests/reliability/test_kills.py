import sys

import pytest

from tests.support.program import ROOT, fliperama, json_lines

pytestmark = pytest.mark.slow

KILLS = sys.executable, "-m", "tests.reliability.kills"


@pytest.mark.parametrize(("work", "count"), [("store", 200), ("game", 2), ("maker", 5)])
def test_kills_at_random_moments_lose_nothing_that_was_stored(work, count):
    [report] = json_lines(fliperama(work, count, command=KILLS, cwd=ROOT, timeout=600))
    assert report["kills"] == count
    assert report["progress"] > 0 or report["mid_write"] == count
