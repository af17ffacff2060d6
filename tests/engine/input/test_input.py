import math

import pytest

from fliperama.input.actions import CONFIRM, DOWN, RIGHT, Action
from fliperama.input.state import KEYBOARD, Input, PointerEvent


@pytest.fixture
def keys():
    return Input()


def test_a_press_shorter_than_a_frame_arrives_once(keys):
    keys.set_control(KEYBOARD, "space", 1)
    keys.set_control(KEYBOARD, "space", 0)
    assert (keys.pressed(CONFIRM), keys.strength(CONFIRM)) == (True, 1)
    keys.begin_frame(0.01)
    assert (keys.pressed(CONFIRM), keys.strength(CONFIRM)) == (False, 0)


def test_a_held_key_repeats_after_a_delay_but_is_pressed_once(keys):
    presses, repeats = 0, []
    for frame in range(100):
        keys.begin_frame(0.01)
        keys.set_control(KEYBOARD, "s", 1)  # as the system's own auto-repeat reports it
        presses += keys.pressed(DOWN)
        repeats += [frame] * keys.repeated(DOWN)
    assert presses == 1
    assert repeats[0] == 0
    assert 40 <= repeats[1] <= 52
    assert len(repeats) == 7


def test_diagonals_are_no_faster(keys):
    keys.set_control(KEYBOARD, "w", 1)
    keys.set_control(KEYBOARD, "arrow_left", 1)
    assert keys.direction() == pytest.approx((-math.sqrt(0.5), math.sqrt(0.5)))


def test_any_number_of_fingers_are_tracked_apart(keys):
    for finger in range(10):
        keys.move_pointer(PointerEvent(finger, "down", finger, 0), "touch")
    keys.move_pointer(PointerEvent(3, "move", 50, 60), "touch")
    keys.move_pointer(PointerEvent(4, "up", 4, 0), "touch")
    assert len(keys.pointers_down) == 9
    assert (keys.pointers_down[3], keys.hover, keys.device) == ((50, 60), None, "touch")


def test_losing_focus_lets_go_of_keys_and_cancels_pointers(keys):
    keys.set_control(KEYBOARD, "d", 1)
    keys.move_pointer(PointerEvent(0, "down", 5, 6), "mouse")
    keys.begin_frame(0.01)
    keys.lose_focus()
    keys.move_pointer(PointerEvent(0, "up", 5, 6), "mouse")
    assert keys.strength(RIGHT) == 0
    assert keys.pointer_events == [PointerEvent(0, "cancel", 5, 6)]


@pytest.mark.parametrize("controls", [{"keys": "space"}, {"pad": "face_a"}])
def test_a_bare_string_is_not_taken_for_its_letters(controls):
    with pytest.raises(TypeError, match="jump: controls go in a tuple"):
        Action("jump", **controls)


@pytest.mark.parametrize(
    ("second_frame", "modified"),
    [
        ([("tab", 1), ("tab", 0), ("lshift", 0)], True),
        ([("lshift", 0), ("tab", 1)], False),
    ],
)
def test_a_modifier_counts_if_it_was_held_when_the_key_went_down(second_frame, modified):
    keys, shift = Input(), Action("shift", ("lshift",))
    keys.set_control(KEYBOARD, "lshift", 1)
    keys.begin_frame(0.03)
    for name, strength in second_frame:
        keys.set_control(KEYBOARD, name, strength)
    assert keys.modifier(shift) == modified
    keys.begin_frame(0.03)
    assert not keys.modifier(shift)
