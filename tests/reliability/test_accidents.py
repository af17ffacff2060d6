import sys

import pytest

from fliperama_games.catalog import CATALOG
from tests.support.program import ROOT, fliperama

pytestmark = pytest.mark.slow

ACCIDENTS = sys.executable, "-m", "tests.reliability.accidents"


@pytest.mark.parametrize("title", CATALOG.by_id)
def test_no_key_sticks_and_no_time_is_skipped(x_display, title):
    run = fliperama(title, command=ACCIDENTS, cwd=ROOT, timeout=600, DISPLAY=x_display)
    assert run.returncode == 0, run.stderr
    assert run.stdout.split() == ["resize", "lose_focus", "minimize", "stall", "unplug"]
