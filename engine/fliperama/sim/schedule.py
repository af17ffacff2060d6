"""A title's step, written as the list of its systems."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from operator import attrgetter, itemgetter
from typing import Any

from fliperama.sim.events import Events

System = Callable[..., object]


@dataclass(frozen=True)
class _Group:
    condition: Callable[[Any], object]
    systems: tuple[System | _Group, ...]


class Schedule:
    """A step that runs these systems in order. Give it to `Rules`, and F3 times each system.

    A system is a function whose parameters are named `world`, `commands` or `events`, in any
    order. Each keyword adds another name: its function is called with the world and the events
    at the start of every tick, and makes something for that tick's systems to share.
    """

    def __init__(self, *systems: System | _Group, **shared: Callable[[Any, Events], object]):
        self._systems, self._shared = systems, shared
        self._plan = self._planned(systems, lambda system: system)

    @staticmethod
    def when(condition: str | Callable[[Any], object], *systems: System | _Group) -> _Group:
        """Systems that run only if the condition is true as their turn comes.

        It is a function of the world, or the name of an attribute: "mines" or "squad.count".
        """
        return _Group(attrgetter(condition) if isinstance(condition, str) else condition, systems)

    def __call__(self, world: Any, commands: Sequence[Any]) -> Events:
        events: Events = []
        values: tuple[Any, ...] = world, commands, events
        for make in self._shared.values():
            values += (make(world, events),)
        skipping = 0
        for function, pick, guarded in self._plan:
            if skipping:
                skipping -= 1
            elif pick:
                function(*pick(values))
            elif not function(world):
                skipping = guarded
        return events

    def wrapped(self, wrap: Callable[[System], System]) -> Schedule:
        """A copy that calls `wrap(system)` in place of each system."""
        schedule = copy(self)
        schedule._plan = self._planned(self._systems, wrap)
        return schedule

    def _planned(
        self, systems: Sequence[System | _Group], wrap: Callable[[System], System]
    ) -> list[Any]:
        """A flat list, which runs quicker than nested groups.

        A system comes with what picks its arguments, and a condition with how many it guards.
        """
        plan: list[Any] = []
        for each in systems:
            if isinstance(each, _Group):
                guarded = self._planned(each.systems, wrap)
                plan += [(each.condition, None, len(guarded)), *guarded]
            else:
                plan.append((wrap(each), _picker(list(self._places(each))), 0))
        return plan

    def _places(self, system: System) -> Iterator[int]:
        known = ["world", "commands", "events", *self._shared]
        for name in inspect.signature(system).parameters:
            if name not in known:
                raise TypeError(
                    f"the system {system.__name__} asks for {name!r}. "
                    f"A system's parameters are among: {', '.join(known)}"
                )
            yield known.index(name)


def _picker(places: Sequence[int]) -> Callable[[tuple[Any, ...]], Any]:
    if len(places) > 1:
        return itemgetter(*places)
    # With one index, itemgetter would not return a tuple.
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))
