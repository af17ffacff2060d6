import sys

import pytest

from tests.reliability.rampage import FRAMES_A_SCREEN, SCREENS
from tests.support.program import ROOT, fliperama, json_lines

pytestmark = pytest.mark.slow

RAMPAGE = sys.executable, "-m", "tests.reliability.rampage"
CUT_OFF = "unshare", "-rn", "sh", "-ec", 'PATH="$PATH:/sbin" ip link set lo up; exec "$@"', "sh"


@pytest.mark.parametrize("place", SCREENS)
def test_random_input_on_every_screen_raises_nothing(x_display, place):
    command = *CUT_OFF, *RAMPAGE
    run = fliperama(place, 1, 200, command=command, cwd=ROOT, timeout=900, DISPLAY=x_display)
    [spent] = json_lines(run)
    assert "Traceback" not in run.stderr
    reached = {name for name, frames in spent.items() if frames >= FRAMES_A_SCREEN}
    assert reached >= set(SCREENS[place].split())
    assert spent["exits"] > 0
