"""Named actions, and those that every title shares."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Action:
    name: str
    keys: tuple[str, ...] = ()
    """By position, named as on a US keyboard: "w" is the same key on AZERTY."""
    pad: tuple[str, ...] = ()
    """Panda3D's button names, or a stick's direction such as "left_stick_up"."""

    def __post_init__(self) -> None:
        for controls in (self.keys, self.pad):
            if isinstance(controls, str):  # "space" would also answer to S, P and A
                raise TypeError(f"{self.name}: controls go in a tuple, as in ({controls!r},)")


UP = Action("up", ("w", "arrow_up"), ("left_stick_up", "dpad_up"))
DOWN = Action("down", ("s", "arrow_down"), ("left_stick_down", "dpad_down"))
LEFT = Action("left", ("a", "arrow_left"), ("left_stick_left", "dpad_left"))
RIGHT = Action("right", ("d", "arrow_right"), ("left_stick_right", "dpad_right"))
# Menus keep these whatever is rebound, so that nobody can lock themselves out.
MENU_UP, MENU_DOWN, MENU_LEFT, MENU_RIGHT = (
    replace(action, name=f"menu {action.name}") for action in (UP, DOWN, LEFT, RIGHT)
)
CONFIRM = Action("confirm", ("enter", "space"), ("face_a",))
BACK = Action("back", ("escape",), ("face_b", "back"))
NEXT = Action("next", ("tab",))
SHIFT = Action("shift", ("lshift", "rshift"))
PAUSE = Action("pause", ("p", "pause"), ("start",))
FULLSCREEN = Action("fullscreen", ("f11",))
