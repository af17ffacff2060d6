"""The time that a tick takes, and each of its systems."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from fliperama.sim.events import Events
from fliperama.sim.schedule import Schedule, System

Step = Callable[[Any, Sequence[Any]], Events]


class TimedStep:
    """Wraps a step to time it. One that is not a `Schedule` is timed only as a whole."""

    def __init__(self, step: Step) -> None:
        self.systems: defaultdict[str, float] = defaultdict(float)
        self.seconds, self.ticks = 0.0, 0
        self._step = step.wrapped(self._timed) if isinstance(step, Schedule) else step

    def __call__(self, world: Any, commands: Sequence[Any]) -> Events:
        started = time.perf_counter()
        events = self._step(world, commands)
        self.seconds += time.perf_counter() - started
        self.ticks += 1
        return events

    def reset(self) -> None:
        self.systems.clear()
        self.seconds, self.ticks = 0.0, 0

    def _timed(self, system: System) -> System:
        name = system.__name__.lstrip("_")

        def timed(*arguments: Any) -> None:
            started = time.perf_counter()
            system(*arguments)
            self.systems[name] += time.perf_counter() - started

        return timed
