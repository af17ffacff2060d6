"""What a tick tells the view: frozen dataclasses, routed by their type."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

Events = list[object]
Event = TypeVar("Event")


class EventRouter:
    def __init__(self) -> None:
        self._handlers: dict[type, list[Callable[[Any], None]]] = {}

    def on(self, kind: type[Event], handler: Callable[[Event], None]) -> None:
        self._handlers.setdefault(kind, []).append(handler)

    def dispatch(self, events: Iterable[object]) -> None:
        for event in events:
            for handler in self._handlers.get(type(event), ()):
                handler(event)
