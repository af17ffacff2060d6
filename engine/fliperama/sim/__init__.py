"""Deterministic building blocks for rules. Pure: no Panda3D, clock, file or socket."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.arrays import Array, Floats, Ints, Mask
    from fliperama.sim import portable
    from fliperama.sim.clock import TICK_RATE, TICK_SECONDS, TickClock, ticks_in
    from fliperama.sim.events import EventRouter, Events
    from fliperama.sim.grid import Grid
    from fliperama.sim.interpolation import Interpolator
    from fliperama.sim.rules import Outcome, Rules, Skill, Summary
    from fliperama.sim.schedule import Schedule
    from fliperama.sim.statehash import world_hash
    from fliperama.sim.stream import MAX_SEED, Stream
    from fliperama.sim.table import Column, Table
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "MAX_SEED",
    "TICK_RATE",
    "TICK_SECONDS",
    "Array",
    "Column",
    "EventRouter",
    "Events",
    "Floats",
    "Grid",
    "Interpolator",
    "Ints",
    "Mask",
    "Outcome",
    "Rules",
    "Schedule",
    "Skill",
    "Stream",
    "Summary",
    "Table",
    "TickClock",
    "portable",
    "ticks_in",
    "world_hash",
]
