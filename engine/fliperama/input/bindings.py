"""The actions of a title that a player may move to other keys and buttons. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from fliperama.input.actions import Action

ControlKind = Literal["keys", "pad"]
"""Which of an action's two lists of controls is meant."""
StoredBindings = Mapping[str, tuple[str, ...]]
"""The player's changes to the default controls, under names such as "title/action/pad"."""

RESERVED = frozenset({"escape", "back", *(f"f{number}" for number in range(1, 13))})
"""Controls that cannot be rebound: they go back, or work the window and the overlay."""

# Profiles from a Mac may hold these names for the D-pad.
_RENAMED = {f"hat_{way}": f"dpad_{way}" for way in ("up", "down", "left", "right")}


@dataclass(frozen=True)
class ControlSet:
    """The actions of one title that a player may rebind in the settings."""

    title: str
    """The title's id, under which changes are stored."""
    name: str
    """What the settings call this set."""
    captions: Mapping[Action, str]
    """Each action's caption in the settings, marked for translation."""

    def bound(self, stored: StoredBindings) -> dict[Action, Action]:
        """Map each action to a copy that has the player's controls."""
        keys, pad = self.controls(stored, "keys"), self.controls(stored, "pad")
        return {each: replace(each, keys=keys[each], pad=pad[each]) for each in self.captions}

    def controls(self, stored: StoredBindings, side: ControlKind) -> dict[Action, tuple[str, ...]]:
        """Each action's keys or buttons. A default gives way to the player's own use of it."""
        chosen = {
            action: tuple(_RENAMED.get(name, name) for name in stored[key])
            for action in self.captions
            if (key := self._key(action, side)) in stored
        }
        taken = {name for names in chosen.values() for name in names}
        return {
            action: chosen.get(action, tuple(n for n in getattr(action, side) if n not in taken))
            for action in self.captions
        }

    def owner(self, stored: StoredBindings, side: ControlKind, control: str) -> Action | None:
        """The action that has this key or button, if any has."""
        now = self.controls(stored, side)
        return next((action for action, controls in now.items() if control in controls), None)

    def rebind(
        self,
        stored: StoredBindings,
        action: Action,
        side: ControlKind,
        control: str,
        replacing: str | None = None,
    ) -> dict[str, tuple[str, ...]]:
        """Return the stored bindings with `control` added to an action, or `replacing` one of its.

        The action keeps its others. Another that had `control` gets the replaced one in exchange.
        """
        now = self.controls(stored, side)
        if replacing not in now[action]:  # another window may have moved it meanwhile
            replacing = None
        changes = {
            other: _exchanged(controls, control, replacing)
            for other, controls in now.items()
            if control in controls
        }
        own = _exchanged(now[action], replacing, control) if replacing else (*now[action], control)
        changes[action] = tuple(dict.fromkeys(own))
        return {**stored, **{self._key(each, side): new for each, new in changes.items()}}

    def unbind(
        self, stored: StoredBindings, action: Action, side: ControlKind, control: str
    ) -> dict[str, tuple[str, ...]]:
        """Return the stored bindings with one key or button taken from an action."""
        left = _exchanged(self.controls(stored, side)[action], control, None)
        return {**stored, self._key(action, side): left}

    def reset(self, stored: StoredBindings) -> dict[str, tuple[str, ...]]:
        """Return the stored bindings without this title's changes."""
        return {key: value for key, value in stored.items() if key.split("/")[0] != self.title}

    def _key(self, action: Action, side: ControlKind) -> str:
        return f"{self.title}/{action.name}/{side}"


def _exchanged(controls: tuple[str, ...], old: str, new: str | None) -> tuple[str, ...]:
    """With `new` in the place of `old`, or without `old` if there is no new one."""
    return tuple(filter(None, (new if each == old else each for each in controls)))
