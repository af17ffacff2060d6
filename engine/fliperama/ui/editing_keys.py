"""What the keyboard's editing keys and shortcuts do to a line of text."""

import sys

from fliperama.input import actions
from fliperama.input.actions import Action
from fliperama.input.state import Input
from fliperama.ui.clipboard import Clipboard
from fliperama.ui.text_buffer import TextBuffer

_MAC = sys.platform == "darwin"

_CONTROL = Action("control", ("lcontrol", "rcontrol"))
_COMMAND = Action("command", ("lmeta", "rmeta"))
_BACKSPACE, _DELETE = Action("backspace", ("backspace",)), Action("delete", ("delete",))
_INSERT = Action("insert", ("insert",))
_LEFT, _RIGHT = Action("caret left", ("arrow_left",)), Action("caret right", ("arrow_right",))
_HOME, _END = Action("line start", ("home",)), Action("line end", ("end",))

# Ctrl with a letter types its control character. That follows the layout, keeps its place among
# the other characters of the frame, and never comes from AltGr.
_SHORTCUTS = {"\x01": "a", "\x03": "c", "\x16": "v", "\x18": "x"}


def apply_character(line: TextBuffer, character: str, keys: Input, clipboard: Clipboard) -> bool:
    """Returns whether the typed character was a command, and so is not text."""
    # Windows types DEL for Ctrl+Backspace, as the others do for Delete.
    if character == "\b" or (character == "\x7f" and keys.strength(_BACKSPACE)):
        line.delete_to(_reach(line, -1, keys))
        return True
    letter = _SHORTCUTS.get(character)
    if _MAC:  # where Home and the keypad's Enter type such characters too
        letter = (letter or character.lower()) if keys.modifier(_COMMAND) else None
    if letter:
        _apply_shortcut(line, letter, clipboard)
    return bool(letter)


def apply_keys(line: TextBuffer, keys: Input, clipboard: Clipboard) -> None:
    """Apply the keys that type nothing."""
    shift = keys.modifier(actions.SHIFT)
    if keys.pressed(_INSERT) and (shift or keys.modifier(_CONTROL)):
        _apply_shortcut(line, "v" if shift else "c", clipboard)
    if keys.repeated(_DELETE):
        if shift and line.copyable:
            _apply_shortcut(line, "x", clipboard)
        else:
            line.delete_to(_reach(line, 1, keys))
    if step := keys.repeated(_RIGHT) - keys.repeated(_LEFT):
        place = _reach(line, step, keys)
        if line.anchor != line.caret and not shift and place == line.caret + step:
            place = line.selection[step > 0]
        line.move(place, select=shift)
    if step := keys.pressed(_END) - keys.pressed(_HOME):
        line.move(step * len(line.text), select=shift)


def _apply_shortcut(line: TextBuffer, letter: str, clipboard: Clipboard) -> None:
    if letter == "a":
        line.select_all()
    elif letter == "v":
        line.paste(clipboard.paste())
    elif letter in ("c", "x") and line.copyable:
        copied = clipboard.copy(line.copyable)
        if copied and letter == "x":
            line.insert("")


def _reach(line: TextBuffer, step: int, keys: Input) -> int:
    """Where one step from the caret ends: a character, a word or the whole line away."""
    if _MAC and keys.modifier(_COMMAND):
        return len(line.text) if step > 0 else 0
    # Windows reports AltGr as Ctrl and Alt.
    alt = keys.modifier(actions.ALT)
    by_word = alt if _MAC else keys.modifier(_CONTROL) and not alt
    return line.next_word(step) if by_word else line.caret + step
