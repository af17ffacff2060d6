import pytest

from fliperama.input.wheel import WheelFilter


def scrolled(events, apart):
    wheel = WheelFilter()
    return sum(wheel.notches(5 + n * apart) for n in range(events))


def test_a_wheels_notches_count_whole():
    assert scrolled(6, apart=0.1) == pytest.approx(6)


@pytest.mark.parametrize("rate", [60, 120])
def test_half_a_second_on_a_trackpad_scrolls_a_few_notches_at_any_rate(rate):
    assert scrolled(rate // 2, apart=1 / rate) == pytest.approx(7, abs=0.2)
