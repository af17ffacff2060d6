"""What a world does later, or little by little."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from fliperama.mistakes import choices, mistake, shown
from fliperama.sim.clock import TICK_RATE
from fliperama.world.colors import as_color
from fliperama.world.entity import Entity
from fliperama.world.snapshot import check_hashable
from fliperama.world.store import Store
from fliperama.world.vector import Vec3, as_factors, as_number, as_vector

Ease = Literal["smooth", "linear", "in", "out", "back"]

_EASES: dict[str, Callable[[float], float]] = {
    "smooth": lambda t: t * t * (3 - 2 * t),
    "linear": lambda t: t,
    "in": lambda t: t * t * t,
    "out": lambda t: 1 - (1 - t) * (1 - t) * (1 - t),
    "back": lambda t: 1 + (t - 1) * (t - 1) * (2.7 * (t - 1) + 1.7),
}
_ROUNDING = 1e-6  # of a tick: 0.1 s is three of them, though 0.1 * 30 is a little more


class Timer:
    """A call or a tween that is under way, as `after`, `every` and `tween` return it."""

    def __init__(self, store: Store, seconds: float, callback: Any, *, repeats: bool) -> None:
        store.check_unlocked()
        if as_number(seconds, "the time in seconds") < 0 or (repeats and not seconds):
            raise mistake(f"the time must be {'above' if repeats else 'at least'} 0, not {seconds}")
        if not callable(callback):
            raise mistake(
                f"a timer takes a function, not {shown(callback)}. Name it with no (), or use "
                "a lambda"
            )
        if not store.is_scenery:
            check_hashable(callback, "the timer's function")
        self._store, self._callback, self._repeats = store, callback, repeats
        self._ticks = self._ticks_left = seconds * TICK_RATE
        self._active = True

    @property
    def active(self) -> bool:
        """False once it has finished or been canceled."""
        return self._active

    @property
    def seconds_left(self) -> float:
        """Until it next fires, or finishes."""
        return max(0.0, self._ticks_left) / TICK_RATE if self._active else 0.0

    def cancel(self) -> None:
        """Stop it where it is."""
        self._store.check_unlocked()
        self._active = False

    def hashed_state(self) -> object:
        return self._ticks, self._ticks_left, self._repeats, self._active, self._callback

    def _advance(self, ticks: float) -> None:
        self._ticks_left -= ticks
        while self._active and self._ticks_left <= _ROUNDING:
            self._ticks_left += self._ticks * self._repeats
            self._active = self._repeats
            self._callback()


@dataclass
class _Change:
    start: Any
    end: Any


class Tween(Timer):
    def __init__(
        self,
        store: Store,
        target: Any,
        seconds: float,
        ease: str,
        then: Callable[[], object] | None,
        ends: dict[str, Any],
    ) -> None:
        super().__init__(store, seconds, _nothing if then is None else then, repeats=False)
        if ease not in _EASES:
            raise mistake(f"there is no ease {ease!r}. {choices(ease, _EASES, 'eases')}")
        if not ends:
            raise mistake("tween needs something to change, as in tween(door, 1, z=3)")
        if not store.is_scenery:
            check_hashable(target, "what is tweened")
        self._target, self._ease = target, ease
        self._changes = {name: _change(target, name, end) for name, end in ends.items()}

    def hashed_state(self) -> object:
        return super().hashed_state(), self._target, self._ease, self._changes

    def _give_way_to(self, newer: "Tween") -> None:
        if newer._target is self._target:
            for name in newer._changes:
                self._changes.pop(name, None)
            self._active &= bool(self._changes)

    def _advance(self, ticks: float) -> None:
        if isinstance(self._target, Entity) and not self._target.alive:
            self._active = False
            return
        left = self._ticks_left - ticks
        share = 1.0 if left <= _ROUNDING else _EASES[self._ease](1 - left / self._ticks)
        for name, change in self._changes.items():
            value = change.start + (change.end - change.start) * share
            if name == "color":  # an ease may overshoot
                value = Vec3(*(min(max(each, 0), 1) for each in value))
            setattr(self._target, name, change.end if share == 1 else value)
        super()._advance(ticks)


class Timers:
    """Those of one world or view, run in the order in which they were started."""

    def __init__(self) -> None:
        self.running: list[Timer] = []

    def start(self, timer: Timer) -> Timer:
        if isinstance(timer, Tween):
            for older in self.running:
                if isinstance(older, Tween):
                    older._give_way_to(timer)
        self.running.append(timer)
        return timer

    def advance(self, ticks: float = 1) -> None:
        """A view's are advanced by a frame's share of a tick."""
        for timer in self.running[:]:
            if timer.active:
                timer._advance(ticks)
        self.running = [timer for timer in self.running if timer.active]


def _nothing() -> None:
    pass


def _change(target: Any, name: str, end: Any) -> _Change:
    if not isinstance(target, Entity) and not hasattr(target, name):
        raise mistake(f"{shown(target)} has no {name} to tween")
    start = getattr(target, name)
    if isinstance(start, tuple):
        convert = {"color": as_color, "scale": as_factors}.get(name, as_vector)
        return _Change(as_vector(start, name), convert(end, name))
    as_number(end, name)
    return _Change(as_number(start, f"{name}, to be tweened,"), end)
