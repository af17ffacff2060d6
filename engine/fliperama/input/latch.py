"""Carries a held control from frames to ticks. Pure."""

from typing import Generic, TypeVar

Value = TypeVar("Value")


class Latch(Generic[Value]):
    """A push that comes and goes between two ticks still reaches the second."""

    def __init__(self, rest: Value) -> None:
        self._rest = self._latest = self._pushed = rest

    def hold(self, value: Value) -> None:
        """Each frame."""
        self._latest = value
        if value != self._rest:
            self._pushed = value

    def take(self) -> Value:
        """Each tick."""
        value = self._latest if self._pushed == self._rest else self._pushed
        self._pushed = self._rest
        return value

    def let_go(self) -> None:
        self._latest = self._pushed = self._rest
