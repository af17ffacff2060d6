"""A game's actions, with their default keys and buttons. Pure."""

import string
from collections.abc import Collection, Iterable

from fliperama.input import actions
from fliperama.input.actions import Action
from fliperama.input.bindings import RESERVED
from fliperama.input.pad import BUTTONS
from fliperama.input.state import MOUSE_BUTTONS
from fliperama.mistakes import choices, mistake, shown
from fliperama.ui.i18n import N_

STANDARD = {
    Action("jump", ("space",), ("face_a",)): N_("Saltar"),
    Action("fire", ("f",), ("rtrigger",)): N_("Atirar"),
    Action("use", ("e",), ("face_x",)): N_("Usar"),
    Action("run", ("lshift", "rshift"), ("ltrigger",)): N_("Correr"),
    Action("click", ("enter",), ("rshoulder",)): N_("Clicar"),
}

_SPARE_KEYS = "q", "r", "c", "x", "z", "v", "g", "t", *"1234567890"
_SPARE_BUTTONS = "face_y", "lshoulder", "lstick", "rstick"
_KEYS = (
    *string.ascii_lowercase, *string.digits, *"`-=[]\\;',./", *MOUSE_BUTTONS,
    "space", "enter", "tab", "backspace", "delete", "insert", "home", "end", "page_up",
    "page_down", "caps_lock", "lshift", "rshift", "lcontrol", "rcontrol", "lalt", "ralt",
    "arrow_up", "arrow_down", "arrow_left", "arrow_right",
)  # fmt: skip
_WAYS = "up", "down", "left", "right"
_PAD = (
    *(name for name in BUTTONS if name not in RESERVED), "ltrigger", "rtrigger",
    *(f"{side}_stick_{way}" for side in ("left", "right") for way in _WAYS),
)  # fmt: skip
_NOT_NAMES = "move", "stick", "aim", "eye", "point", "pointer", "target", "pause", *_WAYS


def game_actions(own: Iterable[str | Action]) -> dict[str, Action]:
    """The standard ones and the maker's, by name. A bare name gets a spare key and button."""
    given = list(map(_checked, own))
    found = {each.name: each for each in (*STANDARD, *given) if isinstance(each, Action)}
    for name in given:
        if isinstance(name, str) and name not in found:
            taken = {c for each in (*found.values(), actions.PAUSE) for c in each.keys + each.pad}
            found[name] = Action(name, _spare(_SPARE_KEYS, taken), _spare(_SPARE_BUTTONS, taken))
    return found


def caption(name: str) -> str:
    """Untranslated."""
    standard = {action.name: text for action, text in STANDARD.items()}
    return standard.get(name) or name.replace("_", " ").capitalize()


def _spare(controls: Iterable[str], taken: Collection[str]) -> tuple[str, ...]:
    return tuple(each for each in controls if each not in taken)[:1]


def _checked(action: str | Action) -> str | Action:
    name = action.name if isinstance(action, Action) else action
    if not isinstance(name, str) or not name.isidentifier():
        raise mistake(f'an action is one word, such as "dash", or an fl.Action, not {shown(name)}')
    if name in _NOT_NAMES:
        raise mistake(f"{name!r} is the engine's own, and cannot be an action: use another name")
    if not isinstance(action, Action):
        return action
    for controls, known, noun in ((action.keys, _KEYS, "key"), (action.pad, _PAD, "button")):
        for control in controls:
            if control not in known:
                words = [each for each in known if len(each) > 1]
                raise mistake(
                    f"{name}: there is no {noun} {control!r} to bind. "
                    f"{choices(control, words, f'named {noun}s')}"
                )
    return Action(name, tuple(action.keys), tuple(action.pad))
