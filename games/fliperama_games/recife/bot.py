"""A diver who sees only what is on screen, takes time to aim, and sometimes misses."""

from dataclasses import dataclass

import numpy as np

from fliperama.sim import Skill, Stream, ticks_in
from fliperama_games.recife.rules.balance import ROUND_TICKS, SPECIES
from fliperama_games.recife.rules.commands import Setup, Tap
from fliperama_games.recife.rules.state import World


@dataclass(frozen=True)
class SkillLevel:
    seconds_between_taps: tuple[float, float]
    aim_error: float
    """The furthest that a tap strays from its target on each axis, in dp."""


REFLEXES: dict[Skill, SkillLevel] = {
    "good": SkillLevel((0.55, 1.05), aim_error=16),
    "average": SkillLevel((1.2, 2.4), aim_error=48),
}

# Creatures are left to swim this share of the way in: nobody spots them at the very edge.
NOTICED_AFTER = 0.2


class Bot:
    def __init__(self, setup: Setup, skill: Skill) -> None:
        self._reflexes = REFLEXES.get(skill)
        self._stream = Stream(setup.seed, "bot")
        self._next_tap = 0

    def commands(self, world: World) -> list[Tap]:
        if self._reflexes is None or world.clock.tick < self._next_tap:
            return []
        creatures, width = world.creatures, world.ocean.width
        crossed = np.where(creatures.velocity > 0, creatures.x, width - creatures.x) / width
        hurrying = world.clock.tick > ROUND_TICKS - ticks_in(4)
        rows = np.flatnonzero(world.in_view() & (hurrying | (crossed > NOTICED_AFTER))).tolist()
        if not rows:
            return []
        row = max(rows, key=lambda row: SPECIES[creatures.species[row]].points * crossed[row])
        pause = self._stream.uniform(*self._reflexes.seconds_between_taps)
        self._next_tap = world.clock.tick + ticks_in(pause)
        dx, dy = self._stream.uniforms(2, -1, 1) * self._reflexes.aim_error
        return [Tap(round(creatures.x[row] + dx), round(creatures.y[row] + dy))]
