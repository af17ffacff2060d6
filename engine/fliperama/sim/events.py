"""What a tick tells the view: frozen dataclasses, routed by their type."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

Events = list[object]
"""The events that one tick produced, in order."""
Event = TypeVar("Event")


class EventRouter:
    """Calls the handlers that are registered for each event's class."""

    def __init__(self) -> None:
        self._handlers: dict[type, list[Callable[[Any], None]]] = {}

    def on(self, kind: type[Event], handler: Callable[[Event], None]) -> None:
        """Call `handler` with each event of exactly this class, not of its subclasses."""
        self._handlers.setdefault(kind, []).append(handler)

    def dispatch(self, events: Iterable[object]) -> None:
        """Pass each event to its handlers. An event that has none is skipped."""
        for event in events:
            for handler in self._handlers.get(type(event), ()):
                handler(event)
