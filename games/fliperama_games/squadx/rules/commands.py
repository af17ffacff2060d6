"""What a match starts from, and all that can be done to it."""

from dataclasses import astuple, dataclass, field
from typing import Literal, get_args

from fliperama.sim import MAX_SEED
from fliperama_games.squadx.rules import balance

UpgradeName = Literal["damage", "reinforcements", "toughness", "loot"]
UPGRADES: tuple[UpgradeName, ...] = get_args(UpgradeName)

Mode = Literal["campaign", "arena", "siege"]

STEPS_A_UNIT = 100
_EDGE = round(balance.HALF_TRACK * STEPS_A_UNIT)


@dataclass(frozen=True)
class Upgrades:
    """The rank held of each, and what those ranks do."""

    damage: int = 0
    reinforcements: int = 0
    toughness: int = 0
    loot: int = 0

    def __post_init__(self) -> None:
        if not all(0 <= rank <= balance.MAX_RANK for rank in astuple(self)):
            raise ValueError(f"ranks run from 0 to {balance.MAX_RANK}: {self}")

    def rank(self, name: UpgradeName) -> int:
        return int(getattr(self, name))

    @property
    def damage_factor(self) -> float:
        """For soldiers and vehicles alike."""
        return 1 + balance.DAMAGE_A_RANK * self.damage

    @property
    def starting_soldiers(self) -> int:
        return balance.STARTING_SOLDIERS + balance.SOLDIERS_A_RANK * self.reinforcements

    @property
    def loss_factor(self) -> float:
        """For losses to enemies and bosses. Gates and the track's hazards ignore it."""
        return 1 / (1 + balance.TOUGHNESS_A_RANK * self.toughness)

    @property
    def loot_percent(self) -> int:
        """Added to a level's reward and loot."""
        return round(100 * balance.LOOT_A_RANK * self.loot)


@dataclass(frozen=True)
class Setup:
    """All that a match starts from. `setups.py` builds the arena's and the benchmark's."""

    seed: int
    level: int = 1
    upgrades: Upgrades = field(default_factory=Upgrades)
    mode: Mode = "campaign"
    """An arena is a few steps and then the boss of the level's world. A siege is an arena where
    both sides are kept at full strength for two minutes."""
    waits: bool = False
    """For a new player: the squad halts before the first gate until it has been steered."""

    def __post_init__(self) -> None:
        if not 0 <= self.seed <= MAX_SEED:
            raise ValueError(f"seed {self.seed} is out of range")
        if not 1 <= self.level <= balance.LEVELS:
            raise ValueError(f"there is no level {self.level}: they run from 1 to {balance.LEVELS}")
        if self.mode not in get_args(Mode):
            raise ValueError(f"there is no mode {self.mode!r}")


@dataclass(frozen=True)
class Steer:
    """A drag: slide to this place, and finish the slide with no further command."""

    steps: int
    """Hundredths of a unit from the middle of the track."""

    def __post_init__(self) -> None:
        if abs(self.steps) > _EDGE:
            raise ValueError(f"{self.steps} is off the track")

    @classmethod
    def to(cls, x: float) -> "Steer":
        """The command to slide to x, which is rounded and kept on the track."""
        return cls(max(-_EDGE, min(_EDGE, round(x * STEPS_A_UNIT))))


@dataclass(frozen=True)
class Lean:
    """A key or a stick, sent on every tick that it is held. The squad coasts a step after it."""

    percent: int
    """From -100, left at full speed, to 100."""

    def __post_init__(self) -> None:
        if abs(self.percent) > 100:
            raise ValueError(f"nobody leans {self.percent}%")


Command = Steer | Lean
