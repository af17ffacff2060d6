"""Named actions, and those that every title shares."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Action:
    """Something that a player can do, with its default keys and gamepad buttons."""

    name: str
    keys: tuple[str, ...] = ()
    """Keys by position, named as on a US keyboard: "w" is the same key on AZERTY."""
    pad: tuple[str, ...] = ()
    """Buttons and triggers ("face_a", "dpad_up", "ltrigger"), or a stick's "left_stick_up"."""

    def __post_init__(self) -> None:
        for controls in (self.keys, self.pad):
            if isinstance(controls, str):  # "space" would also answer to S, P and A
                raise TypeError(f"{self.name}: controls go in a tuple, as in ({controls!r},)")


UP = Action("up", ("w", "arrow_up"), ("left_stick_up", "dpad_up"))
"""Move up or forward: W, the arrow, the left stick or the D-pad."""
DOWN = Action("down", ("s", "arrow_down"), ("left_stick_down", "dpad_down"))
"""Move down or back: S, the arrow, the left stick or the D-pad."""
LEFT = Action("left", ("a", "arrow_left"), ("left_stick_left", "dpad_left"))
"""Move left: A, the arrow, the left stick or the D-pad."""
RIGHT = Action("right", ("d", "arrow_right"), ("left_stick_right", "dpad_right"))
"""Move right: D, the arrow, the left stick or the D-pad."""
# Menus keep these whatever is rebound, so that nobody can lock themselves out.
MENU_UP = replace(UP, name="menu up")
"""Move a menu's focus up."""
MENU_DOWN = replace(DOWN, name="menu down")
"""Move a menu's focus down."""
MENU_LEFT = replace(LEFT, name="menu left")
"""Move a menu's focus left, or lower a slider."""
MENU_RIGHT = replace(RIGHT, name="menu right")
"""Move a menu's focus right, or raise a slider."""
CONFIRM = Action("confirm", ("enter", "space"), ("face_a",))
"""Press the focused control: Enter, Space or the pad's A."""
BACK = Action("back", ("escape",), ("face_b", "back"))
"""Leave a screen: Escape, or the pad's B or Back."""
NEXT = Action("next", ("tab",))
"""Move the focus to the next control: Tab."""
SHIFT = Action("shift", ("lshift", "rshift"))
"""Either Shift key. It reverses `NEXT`."""
ALT = Action("alt", ("lalt", "ralt"))
"""Either Alt key."""
PAUSE = Action("pause", ("p", "pause"), ("start",))
"""Pause the game: P, Pause or the pad's Start."""
FULLSCREEN = Action("fullscreen", ("f11",))
"""Switch between a window and the full screen: F11."""
