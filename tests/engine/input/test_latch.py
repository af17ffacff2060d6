from fliperama.input.latch import Latch


def test_a_push_between_two_ticks_reaches_one_tick():
    latch = Latch(0)
    for frame in (0, 3, 0):
        latch.hold(frame)
    assert [latch.take(), latch.take()] == [3, 0]


def test_a_hold_reaches_every_tick_of_a_long_frame_until_it_is_let_go():
    latch = Latch(0)
    latch.hold(2)
    latch.hold(-1)
    assert [latch.take(), latch.take()] == [-1, -1]
    latch.hold(-1)
    latch.release()
    assert latch.take() == 0
