"""What hints call keys and buttons, as the player has bound them and their keyboard marks them."""

from fliperama.input import actions
from fliperama.input.actions import Action
from fliperama.input.state import Input
from fliperama.ui.i18n import N_, _

_WORDS = {
    "space": N_("Espaço"),
    "left_stick": N_("Analógico"),
    "right_stick": N_("Analóg. dir."),
    "dpad": N_("Direcional"),
}
_SIGNS = {
    "lshift": "Shift", "rshift": "Shift", "lcontrol": "Ctrl", "rcontrol": "Ctrl", "lalt": "Alt",
    "ralt": "Alt Gr", "face_a": "A", "face_b": "B", "face_x": "X", "face_y": "Y",
    "lshoulder": "LB", "rshoulder": "RB", "ltrigger": "LT", "rtrigger": "RT", "lstick": "L3",
    "rstick": "R3",
}  # fmt: skip
_ARROWS = {"up": "↑", "left": "←", "down": "↓", "right": "→"}
_MOVES = actions.UP, actions.LEFT, actions.DOWN, actions.RIGHT


def control_name(keys: Input, control: str) -> str:
    """The name to show for a key or a button, such as "Shift" or "LB"."""
    part, _under, way = control.rpartition("_")
    if way in _ARROWS and (part == "arrow" or part in _WORDS):
        return f"{_(_WORDS[part])} {_ARROWS[way]}" if part in _WORDS else _ARROWS[way]
    if control in _WORDS:
        return _(_WORDS[control])
    return _SIGNS.get(control) or keys.key_labels.get(control) or control.replace("_", " ").title()


def action_name(keys: Input, action: Action, *, pad: bool | None = None) -> str:
    """The name of an action's first key or button, as the player has bound it.

    `pad` picks the gamepad or the keyboard. By default it is whichever is in use.
    """
    bound = keys.bound.get(action, action)
    controls = bound.pad if (keys.device == "pad" if pad is None else pad) else bound.keys
    return control_name(keys, controls[0]) if controls else "—"


def _moving_name(keys: Input, ways: tuple[Action, ...], pad: bool | None) -> str:
    pad = keys.device == "pad" if pad is None else pad
    if pad and all(keys.bound.get(way, way).pad == way.pad for way in ways):
        return _(_WORDS["left_stick"])
    names = [action_name(keys, way, pad=pad) for way in ways]
    return ("" if len(names) == 4 == len("".join(names)) else " / ").join(names)


class _Names(dict[str, str]):
    def __init__(self, keys: Input, pad: bool | None) -> None:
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


def with_keys(keys: Input, hint: str, pad: bool | None = None, /, **fields: str) -> str:
    """Fill a hint's placeholders with the player's keys or buttons.

    They are `{move}`, `{sideways}`, and the name of each action of the title being played, with `_`
    for a space. `fields` adds others. `pad` is as in `action_name`.
    """
    names = _Names(keys, pad)
    names.update(fields)
    return hint.format_map(names)
