import math

import numpy as np
import pytest

from fliperama.sim.clock import MAX_TICKS_A_FRAME, TickClock
from fliperama.sim.interpolation import Interpolator


@pytest.mark.parametrize("fps", [7, 20, 30, 60, 144, 240])
def test_a_minute_is_1800_ticks_at_any_frame_rate(fps):
    clock = TickClock()
    assert sum(clock.advance(1 / fps) for _ in range(60 * fps)) == 1800


def test_alpha_is_the_share_of_a_tick_left_over():
    clock = TickClock()
    assert clock.advance(1.25 / 30) == 1
    assert clock.alpha == pytest.approx(0.25)


def test_a_stall_is_dropped_not_caught_up_later():
    clock = TickClock()
    assert clock.advance(10) == MAX_TICKS_A_FRAME
    assert clock.advance(1 / 30) == 1


def blended(interpolator, *ticks, alpha=0.5):
    for ids, *columns in ticks:
        interpolator.capture(np.array(ids, int), *map(np.array, columns))
    return interpolator.blend(alpha).tolist()


def test_entities_are_matched_by_id_and_new_ones_are_not_blended():
    assert blended(Interpolator(), ([1, 2], [0, 10]), ([2, 3], [20, 70])) == [[15, 70]]


def test_a_table_may_empty_and_fill_again():
    assert blended(Interpolator(), ([1], [5]), ([], [])) == [[]]
    assert blended(Interpolator(), ([1], [5]), ([], []), ([2], [9])) == [[9]]


def test_a_teleport_is_not_blended():
    ticks = ([1, 2], [0, 0], [0, 0]), ([1, 2], [2, 30], [0, 40])
    assert blended(Interpolator(teleport=10), *ticks) == [[1, 30], [0, 40]]


def test_angles_turn_the_short_way():
    [[angle]] = blended(Interpolator(angles=(0,)), ([1], [math.tau - 0.2]), ([1], [0.4]))
    assert angle == pytest.approx(0.1, abs=1e-5)


@pytest.mark.parametrize(
    ("ids", "words"), [([2, 1], "ascend"), ([1, 1], "ascend"), ([1], "as many values")]
)
def test_ids_that_would_blend_the_wrong_entities_are_refused(ids, words):
    with pytest.raises(ValueError, match=words):
        Interpolator().capture(np.array(ids), np.zeros(2))
