"""Runs a maker's View over its world, and sees that it changes nothing there."""

from collections.abc import Callable
from functools import partial

from fliperama.mistakes import mistake
from fliperama.sim.clock import TICK_RATE
from fliperama.system import FROZEN
from fliperama.view.view import View, blank
from fliperama.world.rules import call_with_optional, line_of
from fliperama.world.snapshot import SIMPLE, Snapshot, UnhashableError
from fliperama.world.state import Event
from fliperama.world.store import Store, only_rules_write
from fliperama.world.tracing import first_line_that
from fliperama.world.world import World, attributes

_VALUES_CHECKED_A_CALL = 60


class ViewRunner:
    """A write to an entity or an attribute fails by itself. One into a list or a dict cannot, so
    those are compared before and after: in each call, or in every few where they are large.
    """

    def __init__(self, kind: type[View], world: World) -> None:
        self.world = world
        self.view = blank(kind, Store(world._store.project))
        self.requests = self.view._requests
        self._unchecked: dict[object, int] = {}
        self._size = 0
        self._call(self.view.start, world)

    def update(self, dt: float) -> None:
        view = self.view
        view.dt, view.time = dt, view.time + dt
        if dt and view._timers.running:
            self._call(view._timers.advance, dt * TICK_RATE)
        if type(view).update is not View.update:
            self._call(view.update, self.world)
        self.requests.advance(dt)

    def hear(self, event: Event) -> None:
        for handler in self.requests.handlers.get(event.name, ()):
            self._call(handler, event)

    def _call(self, hook: Callable[..., object], argument: object) -> None:
        run = partial(call_with_optional, hook, argument)
        if FROZEN or (skips := self._unchecked.get(hook, 0)):
            self._unchecked[hook] = 0 if FROZEN else skips - 1
            run()
            return
        before = self._containers()
        run()
        after, self._unchecked[hook] = self._containers(), self._size // _VALUES_CHECKED_A_CALL
        if changed := [name for name in after if after[name] != before.get(name)]:
            line = first_line_that(lambda: self._containers() != after, run) or line_of(hook)
            raise mistake(only_rules_write(f"writing into world.{changed[0]}"), line)

    def _containers(self) -> dict[str, object]:
        found: dict[str, object] = {}
        snapshot = Snapshot()
        for name, value in attributes(self.world).items():
            try:
                found[name] = None if type(value) in SIMPLE else snapshot.of(value, name)
            except UnhashableError as error:  # the rules report their own, at its line
                found[name] = str(error)
        self._size = snapshot.size
        return found
