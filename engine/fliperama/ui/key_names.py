"""What hints call keys and buttons, as the player has bound them and their keyboard marks them."""

from collections.abc import Sequence

from fliperama.input import actions
from fliperama.input.actions import Action
from fliperama.input.state import Input, PadLayout
from fliperama.ui.i18n import N_, _
from fliperama.ui.symbols import CIRCLE, CROSS, SQUARE, TRIANGLE

_WORDS = {
    "space": N_("Espaço"),
    "lshift": N_("Shift esq."),
    "rshift": N_("Shift dir."),
    "lcontrol": N_("Ctrl esq."),
    "rcontrol": N_("Ctrl dir."),
    "mouse2": N_("Mouse meio"),
    "mouse3": N_("Mouse dir."),
    "left_stick": N_("Analógico"),
    "right_stick": N_("Analóg. dir."),
    "dpad": N_("Direcional"),
}
_SIGNS = {"lalt": "Alt", "ralt": "Alt Gr", "mouse4": "Mouse 4", "mouse5": "Mouse 5"}
_PAIRS = {"Shift": {"lshift", "rshift"}, "Ctrl": {"lcontrol", "rcontrol"}}

_XBOX = {
    "face_a": "A", "face_b": "B", "face_x": "X", "face_y": "Y", "lshoulder": "LB",
    "rshoulder": "RB", "ltrigger": "LT", "rtrigger": "RT", "lstick": "LS", "rstick": "RS",
    "rgrip": "P1", "rgrip2": "P2", "lgrip": "P3", "lgrip2": "P4",
}  # fmt: skip
_PLAYSTATION = _XBOX | {
    "face_a": CROSS, "face_b": CIRCLE, "face_x": SQUARE, "face_y": TRIANGLE, "lshoulder": "L1",
    "rshoulder": "R1", "ltrigger": "L2", "rtrigger": "R2", "lstick": "L3", "rstick": "R3",
    "guide": "PS",
}  # fmt: skip
_SWITCH = _XBOX | {
    "lshoulder": "L", "rshoulder": "R", "ltrigger": "ZL", "rtrigger": "ZR", "start": "+",
    "back": "\N{MINUS SIGN}", "guide": "Home", "share": "Capture",
}  # fmt: skip
_BUTTONS: dict[PadLayout, dict[str, str]] = {
    "xbox": _XBOX,
    "xbox_one": _XBOX | {"start": "Menu", "back": "View", "guide": "Xbox"},
    "ps3": _PLAYSTATION | {"back": "Select"},
    "ps4": _PLAYSTATION | {"start": "Options", "back": "Share"},
    "ps5": _PLAYSTATION | {"start": "Options", "back": "Create", "share": "Mute"},
    "switch": _SWITCH,
}
_ARROWS = {"up": "↑", "left": "←", "down": "↓", "right": "→"}
_MOVES = actions.UP, actions.LEFT, actions.DOWN, actions.RIGHT


def control_name(keys: Input, control: str, source: int | None = None) -> str:
    """The name to show for a key or a button, such as "Enter" or "LB". `source` picks the pad."""
    part, _under, way = control.rpartition("_")
    if way in _ARROWS and (part == "arrow" or part in _WORDS):
        return f"{_(_WORDS[part])} {_ARROWS[way]}" if part in _WORDS else _ARROWS[way]
    if control in _WORDS:
        return _(_WORDS[control])
    return (
        _BUTTONS[keys.pad_layout(source)].get(control)
        or _SIGNS.get(control)
        or keys.key_labels.get(control)
        or control.replace("_", " ").title()
    )


def control_names(keys: Input, controls: Sequence[str], source: int | None = None) -> list[str]:
    """The names of an action's keys or buttons. Both Shift keys together are just "Shift"."""
    paired = {key: name for name, pair in _PAIRS.items() if pair <= set(controls) for key in pair}
    names = (paired.get(control) or control_name(keys, control, source) for control in controls)
    return list(dict.fromkeys(names))


def action_name(keys: Input, action: Action, *, pad: bool | int | None = None) -> str:
    """The name of an action's first key or button, as the player has bound it.

    `pad` is False for the keyboard, True for the pad that was used last, or one pad's source
    number. By default it is whichever is in use.
    """
    bound = keys.bound.get(action, action)
    controls = bound.pad if (keys.device == "pad" if pad is None else pad) else bound.keys
    source = None if isinstance(pad, bool) else pad
    return control_names(keys, controls, source)[0] if controls else "—"


def _moving_name(keys: Input, ways: tuple[Action, ...], pad: bool | int | None) -> str:
    pad = keys.device == "pad" if pad is None else pad
    if pad and all(keys.bound.get(way, way).pad == way.pad for way in ways):
        return _(_WORDS["left_stick"])
    names = [action_name(keys, way, pad=pad) for way in ways]
    return ("" if len(names) == 4 == len("".join(names)) else " / ").join(names)


class _Names(dict[str, str]):
    def __init__(self, keys: Input, pad: bool | int | None) -> None:
        self._keys, self._pad = keys, pad

    def __missing__(self, field: str) -> str:
        keys = self._keys
        if field in ("move", "sideways"):
            return _moving_name(keys, _MOVES if field == "move" else _MOVES[1::2], self._pad)
        name = field.replace("_", " ")
        for action in keys.bound:
            if action.name == name:
                return action_name(keys, action, pad=self._pad)
        known = ["move", "sideways", *(action.name.replace(" ", "_") for action in keys.bound)]
        raise KeyError(f"a hint names {{{field}}}; the actions are {', '.join(known)}")


def with_keys(keys: Input, hint: str, pad: bool | int | None = None, /, **fields: str) -> str:
    """Fill a hint's placeholders with the player's keys or buttons.

    They are `{move}`, `{sideways}`, and the name of each action of the title being played, with `_`
    for a space. `fields` adds others. `pad` is as in `action_name`.
    """
    names = _Names(keys, pad)
    names.update(fields)
    return hint.format_map(names)
