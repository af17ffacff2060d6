"""Named actions, and those that every title shares."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Action:
    name: str
    keys: tuple[str, ...] = ()
    """By position, named as on a US keyboard: "w" is the same key on AZERTY."""
    pad: tuple[str, ...] = ()
    """Panda3D's button names, or a stick's direction such as "left_stick_up"."""


UP = Action("up", ("arrow_up", "w"), ("dpad_up", "left_stick_up"))
DOWN = Action("down", ("arrow_down", "s"), ("dpad_down", "left_stick_down"))
LEFT = Action("left", ("arrow_left", "a"), ("dpad_left", "left_stick_left"))
RIGHT = Action("right", ("arrow_right", "d"), ("dpad_right", "left_stick_right"))
CONFIRM = Action("confirm", ("enter", "space"), ("face_a",))
BACK = Action("back", ("escape",), ("face_b", "back"))
NEXT = Action("next", ("tab",))
SHIFT = Action("shift", ("lshift", "rshift"))
PAUSE = Action("pause", ("p", "pause"), ("start",))
FULLSCREEN = Action("fullscreen", ("f11",))
