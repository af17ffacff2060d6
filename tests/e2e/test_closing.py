"""The window's own close button."""

import sys

import pytest

from tests.support.program import PATIENCE, ROOT

pytestmark = pytest.mark.slow

AFTER_A_MINUTE = f"""\
import sys
sys.path.insert(0, {str(ROOT)!r})
from fliperama.runs import live
live._MOST_TICKS_LOST_UNASKED = 5
import main
sys.exit(main.main())
"""
SMALL = "--size", "640x360", "--quality", "low"


def test_it_closes_at_once_when_little_would_be_lost(window):
    game = window("horizonte", *SMALL)
    game.press_close_button()
    assert game.process.wait(PATIENCE) == 0


def test_it_asks_before_it_throws_a_long_match_away_and_a_second_press_is_a_yes(window):
    game = window("horizonte", *SMALL, command=(sys.executable, "-c", AFTER_A_MINUTE))
    game.wait(lambda state: state["tick"] > 5)
    game.press_close_button()
    assert game.wait_for_screen("confirm")["paused"]
    game.key("Return")
    game.wait_for_screen("pause")
    game.press_close_button()
    game.wait_for_screen("confirm")
    game.press_close_button()
    assert game.process.wait(PATIENCE) == 0
