"""Tells a press that was meant from one of a flurry."""

import math

from fliperama.input import Input, actions
from fliperama_games.arcana.keys import SPECIAL

_KEY_SECONDS = 0.3
_SPECIAL_SECONDS = 0.7
"""Its key also confirms in menus, and a player in a tight spot taps it over and over."""


class KeyRest:
    def __init__(self) -> None:
        self._seconds = 0.0
        self._pressed_at: dict[object, float] = {}

    def advance(self, dt: float) -> None:
        self._seconds += dt

    def press(self, key: object, rest: float = _KEY_SECONDS) -> bool:
        """Note a press. Returns whether the key had rested for this long before it."""
        before, self._pressed_at[key] = self._pressed_at.get(key, -math.inf), self._seconds
        return self._seconds - before >= rest

    def cards_opened(self) -> None:
        """A special that was on its way as they opened must not choose."""
        self.press(SPECIAL)

    def guard(self, keys: Input) -> None:
        """A screen's `on_keys`: drop the presses that would confirm with no rest."""
        if keys.pressed(actions.CONFIRM):
            tapped = keys.pressed(SPECIAL)
            if not (self.press(SPECIAL, _SPECIAL_SECONDS) if tapped else self.press("confirm")):
                keys.swallow_presses()
        downs = [event for event in keys.pointer_events if event.phase == "down"]
        if downs and not self.press("pointer"):
            keys.pointer_events = [event for event in keys.pointer_events if event not in downs]
