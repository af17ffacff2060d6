"""What is known of a level before it is played."""

from dataclasses import dataclass

from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import (
    BOSSES,
    MECHANICS,
    STYLES,
    WORLDS,
    BossName,
    Mechanic,
    Style,
    Trait,
    WorldName,
)
from fliperama_games.squadx.rules.difficulty_table import TABLE

# Seven long, so that it falls out of step with the three styles and the ten levels of a world.
_TRAIT_CYCLE: tuple[Trait, ...] = ("swarm", "rush", "elite", "traps", "swarm", "ambush", "scarcity")


@dataclass(frozen=True)
class Level:
    number: int

    @property
    def world_index(self) -> int:
        return (self.number - 1) // balance.LEVELS_A_WORLD

    @property
    def world(self) -> WorldName:
        return WORLDS[self.world_index]

    @property
    def mechanic(self) -> Mechanic | None:
        """Its world's own. The gentle levels have none."""
        return None if self.gentle else MECHANICS[self.world_index]

    @property
    def gentle(self) -> bool:
        return self.number <= balance.GENTLE_LEVELS

    @property
    def forgiving(self) -> bool:
        return self.world_index < balance.FORGIVING_WORLDS

    @property
    def style(self) -> Style:
        return STYLES[(self.number - 1) % len(STYLES)]

    @property
    def trait(self) -> Trait:
        return _TRAIT_CYCLE[(self.number - 1) % len(_TRAIT_CYCLE)]

    @property
    def boss(self) -> BossName | None:
        return None if self.number % balance.LEVELS_A_BOSS else BOSSES[self.world_index].name

    @property
    def closes_world(self) -> bool:
        return self.number % balance.LEVELS_A_WORLD == 0

    @property
    def reward(self) -> int:
        return balance.level_reward(self.number)

    @property
    def star_soldiers(self) -> tuple[int, int]:
        """The survivors that earn the second star and the third. Winning earns the first."""
        return TABLE[self.number].star_soldiers

    def stars_for(self, survivors: int) -> int:
        return sum(survivors >= needed for needed in (1, *self.star_soldiers))
