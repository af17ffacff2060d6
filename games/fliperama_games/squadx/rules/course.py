"""The fixed part of a match: a layout, and the squad that it is sized for."""

from dataclasses import dataclass
from functools import cached_property

from fliperama.sim import world_hash
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.commands import Mode, Setup
from fliperama_games.squadx.rules.content import BOSSES, WEAPONS
from fliperama_games.squadx.rules.difficulty import Difficulty
from fliperama_games.squadx.rules.difficulty_table import TABLE
from fliperama_games.squadx.rules.layout import layout_of
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.pieces import Beat, GatePlan, GatesPlan

ARENA_WEAPON = 1
_ARENA_GATES = Beat(16, (GatesPlan((GatePlan("multiply", 2), GatePlan("add", 0.75))),))
_ARENA_LENGTH = 26.0


@dataclass(frozen=True)
class Course:
    level: Level
    mode: Mode
    beats: tuple[Beat, ...]
    length: float
    """The y of the finish line, or of where the squad halts before the boss."""
    speed: float
    difficulty: Difficulty

    @property
    def has_boss(self) -> bool:
        return self.mode != "campaign" or self.level.boss is not None

    @property
    def horde_pressure(self) -> float:
        """At a world's end the boss is the test, so the pressure goes to its minions instead."""
        return balance.REMATCH_HORDES if self.level.closes_world else self.difficulty.pressure

    @property
    def wave_pressure(self) -> float:
        waves = BOSSES[self.level.world_index].rematch_waves * self.level.closes_world
        return 1 + self.difficulty.pressure * waves

    def hashed_state(self) -> object:
        return self._digest

    @cached_property
    def _digest(self) -> str:
        return world_hash(tuple(getattr(self, name) for name in self.__dataclass_fields__))


def course_of(setup: Setup, difficulty: Difficulty | None = None) -> Course:
    """`difficulty` stands in for the table's row while that is being calibrated."""
    level = Level(setup.level)
    if setup.mode == "campaign":
        layout = layout_of(level)
        sizing = difficulty or TABLE[setup.level]
        return Course(level, setup.mode, layout.beats, layout.length, layout.speed, sizing)
    each = WEAPONS[ARENA_WEAPON].gun.damage_per_second * setup.upgrades.damage_factor
    soldiers = (balance.ARENA_SOLDIERS, 2 * balance.ARENA_SOLDIERS)
    sizing = Difficulty(1.0, soldiers, tuple(round(count * each) for count in soldiers))
    if setup.mode == "siege":
        return Course(level, setup.mode, (), 0.0, balance.MARCH_SPEED, sizing)
    return Course(level, setup.mode, (_ARENA_GATES,), _ARENA_LENGTH, balance.MARCH_SPEED, sizing)
