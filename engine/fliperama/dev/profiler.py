"""The time that each system of a title's rules takes, with no mark on the rules themselves."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from types import FunctionType
from typing import Any

from fliperama.sim.events import Events

Step = Callable[[Any, Sequence[Any]], Events]


class TimedStep:
    """A copy of a `step` function in which each system is timed.

    A system is a function that `step`'s module imports from the title. The copy has globals of its
    own, so the rules are untouched and cost nothing more once it is dropped.
    """

    def __init__(self, step: Step) -> None:
        self.systems: defaultdict[str, float] = defaultdict(float)
        self.seconds, self.ticks = 0.0, 0
        self._step = step
        if isinstance(step, FunctionType):
            scope, package = dict(step.__globals__), step.__module__.rpartition(".")[0]
            for name, value in step.__globals__.items():
                if isinstance(value, FunctionType) and value.__module__ == step.__module__:
                    scope[name] = _within(scope, value)
                elif isinstance(value, FunctionType) and value.__module__.startswith(package):
                    scope[name] = self._timed(name, value)
            self._step = _within(scope, step)

    def __call__(self, world: Any, commands: Sequence[Any]) -> Events:
        started = time.perf_counter()
        events = self._step(world, commands)
        self.seconds += time.perf_counter() - started
        self.ticks += 1
        return events

    def reset(self) -> None:
        self.systems.clear()
        self.seconds, self.ticks = 0.0, 0

    def _timed(self, name: str, system: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*arguments: Any, **options: Any) -> Any:
            started = time.perf_counter()
            result = system(*arguments, **options)
            self.systems[name] += time.perf_counter() - started
            return result

        return timed


def _within(scope: dict[str, Any], function: FunctionType) -> FunctionType:
    copy = FunctionType(function.__code__, scope, None, function.__defaults__, function.__closure__)
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy
