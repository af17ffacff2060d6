"""Carries a held control from frames to ticks. Pure."""

from typing import Generic, TypeVar

Value = TypeVar("Value")


class Latch(Generic[Value]):
    """Carries a control's value from frames to ticks, so that no brief press is lost.

    `rest` is the value while nothing is pressed.
    """

    def __init__(self, rest: Value) -> None:
        self._rest = self._latest = self._pushed = rest

    def hold(self, value: Value) -> None:
        """Report the control's value. Call it every frame."""
        self._latest = value
        if value != self._rest:
            self._pushed = value

    def take(self) -> Value:
        """Return the value for one tick: the last one off rest since the tick before, if any."""
        value = self._latest if self._pushed == self._rest else self._pushed
        self._pushed = self._rest
        return value

    def release(self) -> None:
        """Go back to rest, and forget any press that no tick has taken."""
        self._latest = self._pushed = self._rest
