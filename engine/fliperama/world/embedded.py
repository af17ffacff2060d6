"""A world that a title's own rules hold and step."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from fliperama.mesh.wires import Colliders
from fliperama.mistakes import mistake
from fliperama.sim.rules import Outcome, Summary
from fliperama.world.entity import Entity, place_of
from fliperama.world.provenance import mismatch, provenance
from fliperama.world.state import Event, Setup, State
from fliperama.world.store import Store
from fliperama.world.vector import VectorLike
from fliperama.world.world import World


class EmbeddedWorld(World):
    """Entities and bodies for a `Title` that has its own commands and view.

    Keep it in the title's world, whose hash then covers it, and call `step` once a tick. It may be
    changed at any time. The title's rules start and end the match, so it has no `start` or `tick`
    of its own, and cannot be won or lost. Files are sought in `project`/assets.
    """

    def __init__(self, seed: int = 0, project: Path = Path()) -> None:
        if (type(self).start, type(self).tick) != (World.start, World.tick):
            raise mistake("nothing calls an EmbeddedWorld's start or tick: use your title's rules")
        state = State(Setup(seed), Store(project))
        vars(self).update(_state=state, _store=state.store, _timers=state.timers)

    def step(self) -> list[Event]:
        """Run a tick's timers, physics and contacts. It returns what was emitted since the last."""
        state = self._state
        state.ticks += 1
        state.timers.advance()
        if state.store.physics:
            state.store.physics.step(self.gravity)
        state.store.sweep()
        events, state.events = state.events, []
        return events

    def outlines(self, near: Entity | VectorLike, reach: float) -> Colliders:
        """The bodies within `reach` meters of a place, for a `Title`'s `colliders`."""
        from fliperama.world.body_outlines import body_outlines

        physics = self._store.physics
        return body_outlines(physics, place_of(near, "near"), reach) if physics else []

    def provenance(self) -> Summary:
        """What its physics repeats on. Add it to the title's summary, for `mismatch` to read."""
        return provenance(self._store)

    @staticmethod
    def mismatch(summary: Summary, project: Path = Path()) -> str | None:
        """For `Rules.mismatch`: why a match with this summary would not repeat here."""
        return mismatch(project, summary)

    def _finish(self, outcome: Outcome, results: dict[str, Any]) -> None:
        raise mistake("an EmbeddedWorld cannot end a match: your title's `outcome` does that")

    if not TYPE_CHECKING:

        def __new__(cls, *arguments: Any, **options: Any):
            return object.__new__(cls)
