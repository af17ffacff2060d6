"""The actions of a title that a player may move to other keys and buttons. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from fliperama.input.actions import Action

ControlKind = Literal["keys", "pad"]
"""Which of an action's two lists of controls is meant."""
StoredBindings = Mapping[str, tuple[str, ...]]
"""The player's changes to the default controls, under names such as "recife/catch/pad"."""

RESERVED = frozenset({"escape", "back", *(f"f{number}" for number in range(1, 13))})
"""Controls that cannot be rebound: they go back, or work the window and the overlay."""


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
        return {
            action: replace(
                action,
                keys=stored.get(self._key(action, "keys"), action.keys),
                pad=stored.get(self._key(action, "pad"), action.pad),
            )
            for action in self.captions
        }

    def rebind(
        self, stored: StoredBindings, action: Action, side: ControlKind, control: str
    ) -> dict[str, tuple[str, ...]]:
        """Return the stored bindings with `control` as the action's only key or button.

        Another action that thereby loses its only control gets this one's old ones in exchange.
        """
        now = {each: getattr(bound, side) for each, bound in self.bound(stored).items()}
        changes = {self._key(action, side): (control,)}
        for other, controls in now.items():
            if other != action and control in controls:
                left = tuple(each for each in controls if each != control)
                changes[self._key(other, side)] = left or now[action]
        return {**stored, **changes}

    def reset(self, stored: StoredBindings) -> dict[str, tuple[str, ...]]:
        """Return the stored bindings without this title's changes."""
        return {key: value for key, value in stored.items() if key.split("/")[0] != self.title}

    def _key(self, action: Action, side: ControlKind) -> str:
        return f"{self.title}/{action.name}/{side}"
