"""The actions of a title that a player may move to other keys and buttons. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from fliperama.input.actions import Action

Side = Literal["keys", "pad"]
Stored = Mapping[str, tuple[str, ...]]
"""Only what differs from the defaults, under names such as "recife/catch/pad"."""

RESERVED = frozenset({"escape", "back", *(f"f{number}" for number in range(1, 13))})
"""They always lead back, or work the window and the overlay."""


@dataclass(frozen=True)
class ControlSet:
    title: str
    name: str
    captions: Mapping[Action, str]
    """Marked for translation."""

    def bound(self, stored: Stored) -> dict[Action, Action]:
        """Each action as the player has it."""
        return {
            action: replace(
                action,
                keys=stored.get(self._key(action, "keys"), action.keys),
                pad=stored.get(self._key(action, "pad"), action.pad),
            )
            for action in self.captions
        }

    def binding(
        self, stored: Stored, action: Action, side: Side, control: str
    ) -> dict[str, tuple[str, ...]]:
        """An action that thereby loses its only control gets this one's old ones in exchange."""
        now = {each: getattr(bound, side) for each, bound in self.bound(stored).items()}
        changes = {self._key(action, side): (control,)}
        for other, controls in now.items():
            if other != action and control in controls:
                left = tuple(each for each in controls if each != control)
                changes[self._key(other, side)] = left or now[action]
        return {**stored, **changes}

    def resetting(self, stored: Stored) -> dict[str, tuple[str, ...]]:
        return {key: value for key, value in stored.items() if key.split("/")[0] != self.title}

    def _key(self, action: Action, side: Side) -> str:
        return f"{self.title}/{action.name}/{side}"
