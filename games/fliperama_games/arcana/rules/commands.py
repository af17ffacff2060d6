"""What a run starts from, and all that can be done to it.

Each class raises ValueError for what no player could produce. A command that is well formed but
comes at the wrong moment, as one may over a network, changes nothing.
"""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal

from fliperama.sim import MAX_SEED
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import (
    CURSES,
    ENCOUNTERS,
    HEROES,
    MAGES,
    MODES,
    PINGS,
    POWERS,
    REALMS,
    SECRET_HEROES,
    SOURCES,
    UNLOCKS,
    UPGRADES,
    WEAPONS,
)

Phase = Literal["horde", "boss", "transition"]

MOVE_STEPS = 32
MOST_SIEGE = 200_000
_FARTHEST = 10**9


def require_known(what: str, keys: Iterable[str], known: Collection[str]) -> None:
    for key in keys:
        if key not in known:
            raise ValueError(f"there is no {what} {key!r}. Valid choices: {', '.join(known)}")


def require_upgrades(upgrades: dict[str, int]) -> None:
    require_known("upgrade", upgrades, UPGRADES)
    for key, rank in upgrades.items():
        _require_within(f"the rank of {key}", rank, 0, len(UPGRADES[key].prices))


def _require_within(what: str, value: float, least: float, most: float = 1e18) -> None:
    if not least <= value <= most:
        raise ValueError(f"{what} cannot be {value}")


@dataclass(frozen=True)
class Loadout:
    """The hero, upgrades and unlocks that one player starts with."""

    hero: str = "blue"
    upgrades: dict[str, int] = field(default_factory=dict)
    """The rank held of each."""
    unlocks: tuple[str, ...] = ()
    """Keys of `UNLOCKS` and `SECRET_HEROES`."""
    weapon: str | None = None
    """The starting weapon, which needs Arsenal."""
    second_spell: bool = False

    def __post_init__(self) -> None:
        require_known("hero", [self.hero], HEROES)
        require_known("unlock", self.unlocks, (*UNLOCKS, *SECRET_HEROES))
        require_upgrades(self.upgrades)
        if self.hero not in (*MAGES, *self.unlocks):
            raise ValueError(f"the hero {self.hero} is locked")
        if self.weapon is not None:
            require_known("weapon", [self.weapon], WEAPONS)
            if "arsenal" not in self.unlocks:
                raise ValueError("a starting weapon needs the unlock arsenal")
        if self.second_spell and "second_spell" not in self.unlocks:
            raise ValueError("the other special needs the unlock second_spell")

    def bonus(self, upgrade: str) -> float:
        return UPGRADES[upgrade].step * self.upgrades.get(upgrade, 0)


@dataclass(frozen=True)
class SavedHero:
    level: int = 1
    xp: float = 0.0
    """Toward the next level."""
    ranks: dict[str, int] = field(default_factory=dict)
    health: float = 1.0
    """A share of full health. At 0 the hero is down."""
    charge: float = 0.0
    choices: int = 0
    """Powers still to choose, the open offer included."""
    offer: tuple[str, ...] = ()
    rerolls: int = 0
    phoenix_used: bool = False
    earned: float = 0.0
    spent: int = 0
    kills: int = 0
    rescues: int = 0
    damage: dict[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require_known("power", (*self.ranks, *self.offer), POWERS)
        require_known("source of damage", self.damage, SOURCES)
        for key, rank in self.ranks.items():
            _require_within(f"the rank of {key}", rank, 1, POWERS[key].ranks)
            if any(self.ranks.get(need, 0) < least for need, least in POWERS[key].needs.items()):
                raise ValueError(f"the evolution {key} needs {POWERS[key].needs}")
        _require_within("a level", self.level, 1, 10_000)
        _require_within("XP", self.xp, 0, 1e12)
        _require_within("a share of health", self.health, 0, 1)
        _require_within("a charge", self.charge, 0, 1)
        _require_within("the coins spent", self.spent, 0, self.earned)
        counts = self.choices, self.rerolls, self.earned, self.kills, self.rescues
        for count in (*counts, *self.damage.values()):
            _require_within("a count", count, 0)


@dataclass(frozen=True)
class Checkpoint:
    """A run's saved state: realm, clock and builds, not the world itself.

    `rules.checkpoints.checkpoint_of` takes one.
    """

    realm: int = 0
    """From 0."""
    lap: int = 0
    phase: Phase = "horde"
    seconds: float = 0.0
    """Time since the phase began."""
    run_seconds: float = 0.0
    heroes: tuple[SavedHero, ...] = (SavedHero(),)
    """One for each of the setup's loadouts."""
    guardian_left: float = 1.0
    """The share of the guardian's health that is left, during its fight."""
    encounters_done: tuple[str, ...] = ()
    """In this realm."""
    cursed: bool = False
    loose_xp: float = 0.0
    """Lying on the ground."""
    chests: int = 0
    """Lying on the ground."""
    elites: int = 0
    """Still alive."""
    peak_enemies: int = 0
    boss_seconds: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        _require_within("the realm", self.realm, 0, len(REALMS) - 1)
        _require_within("a guardian's share of health", self.guardian_left, 1e-12, 1)
        require_known("phase", [self.phase], ("horde", "boss", "transition"))
        require_known("encounter", self.encounters_done, ENCOUNTERS)
        for count in (self.lap, self.chests, self.elites):
            _require_within("a count", count, 0, 10_000)
        for amount in (self.seconds, self.run_seconds, self.loose_xp, *self.boss_seconds):
            _require_within("a time or an amount", amount, 0, 1e12)


@dataclass(frozen=True)
class Setup:
    """All that a run starts from. `setups.py` builds the daily, later starts and the siege."""

    seed: int
    loadouts: tuple[Loadout, ...] = (Loadout(),)
    """One a seat, from seat 0: the host's."""
    mode: str = "quick"
    curses: tuple[str, ...] = ()
    tide: bool = False
    """Maré."""
    coop: bool = False
    """Others may join, so a choice never stops the world. Two loadouts or more imply it."""
    checkpoint: Checkpoint | None = None
    siege: int = 0
    """For benchmarks: this many enemies are kept alive, the clock stops, and no hero falls."""

    def __post_init__(self) -> None:
        _require_within("the seed", self.seed, 0, MAX_SEED)
        _require_within("the number of players", len(self.loadouts), 1, balance.MAX_PLAYERS)
        _require_within("a siege's size", self.siege, 0, MOST_SIEGE)
        require_known("mode", [self.mode], MODES)
        require_known("curse", self.curses, CURSES)
        if len(set(self.curses)) < len(self.curses):
            raise ValueError("a curse is named twice")
        if len({loadout.hero for loadout in self.loadouts}) < len(self.loadouts):
            raise ValueError("two players cannot be the same hero")
        if self.mode == "endless" and "endless" not in self.loadouts[0].unlocks:
            raise ValueError("the mode endless is locked")
        if self.mode == "daily" and not self._fit_for_daily():
            raise ValueError("the daily is played whole, by plain mages, with no upgrade or Maré")
        if self.checkpoint and len(self.checkpoint.heroes) != len(self.loadouts):
            raise ValueError("the checkpoint is for another number of players")

    def _fit_for_daily(self) -> bool:
        plain = all(each.hero in MAGES and each == Loadout(each.hero) for each in self.loadouts)
        return plain and not (self.tide or self.checkpoint)


@dataclass(frozen=True)
class Command:
    seat: int

    def __post_init__(self) -> None:
        _require_within("a seat", self.seat, 0, balance.MAX_PLAYERS - 1)


@dataclass(frozen=True)
class Move(Command):
    """Walk this way until told otherwise. `MOVE_STEPS` is full speed, and (0, 0) stops."""

    x: int
    y: int

    def __post_init__(self) -> None:
        super().__post_init__()
        for steps in (self.x, self.y):
            _require_within("a direction", steps, -MOVE_STEPS, MOVE_STEPS)

    @classmethod
    def toward(cls, seat: int, x: float, y: float) -> "Move":
        """From a stick or keys. A length of 1 or more is full speed."""
        scale = MOVE_STEPS / max(1.0, math.sqrt(x * x + y * y))
        return cls(seat, round(x * scale), round(y * scale))


@dataclass(frozen=True)
class Dash(Command):
    """Dash the way that the hero is walking, or else facing."""


@dataclass(frozen=True)
class CastSpecial(Command):
    pass


@dataclass(frozen=True)
class Choose(Command):
    """Take an offered power. It is named, so a late answer never picks from the next offer."""

    power: str

    def __post_init__(self) -> None:
        super().__post_init__()
        require_known("power", [self.power], POWERS)


@dataclass(frozen=True)
class Reroll(Command):
    pass


@dataclass(frozen=True)
class Ping(Command):
    kind: str
    x: int
    y: int
    """A place in the world."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_known("ping", [self.kind], PINGS)
        for units in (self.x, self.y):
            _require_within("a place", units, -_FARTHEST, _FARTHEST)


@dataclass(frozen=True)
class Join(Command):
    """Take a free seat in a co-op run."""

    loadout: Loadout


@dataclass(frozen=True)
class Away(Command):
    """The connection dropped: the hero stands aside, unharmed and idle, until `Back`."""


@dataclass(frozen=True)
class Back(Command):
    pass


@dataclass(frozen=True)
class Leave(Command):
    """Leave for good. The run is over when the last player leaves, so alone this abandons it."""


COMMANDS = (Move, Dash, CastSpecial, Choose, Reroll, Ping, Join, Away, Back, Leave)
