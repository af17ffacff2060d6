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
from fliperama_games.arcana.rules.challenges import CHALLENGES
from fliperama_games.arcana.rules.content import (
    CURSES,
    ENCOUNTERS,
    HEROES,
    MAGES,
    MODES,
    OPTIONS,
    PINGS,
    POWERS,
    REALMS,
    RELICS,
    SECRET_HEROES,
    SOURCES,
    UNLOCKS,
    UPGRADES,
    WEAPONS,
)
from fliperama_games.arcana.rules.packing import LAYOUTS, Packed, unpack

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


def most_taken(power: str) -> int:
    """Its ranks and its mastery."""
    return POWERS[power].ranks + balance.MOST_MASTERY * POWERS[power].has_mastery


def _require_within(what: str, value: float, least: float, most: float = 1e18) -> None:
    if not least <= value <= most:
        raise ValueError(f"{what} cannot be {value}")


def _require_place(x: float, y: float) -> None:
    for units in (x, y):
        _require_within("a place", units, -_FARTHEST, _FARTHEST)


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
    challenges: tuple[str, ...] = ()
    """Those completed, whose relics the guardians may offer."""

    def __post_init__(self) -> None:
        require_known("challenge", self.challenges, CHALLENGES)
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
    relics: tuple[str, ...] = ()
    relics_due: int = 0
    skips: int = balance.SKIPS
    banishments: int = balance.BANISHMENTS
    banished: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require_known("power", (*self.ranks, *self.banished), POWERS)
        require_known("relic", self.relics, RELICS)
        require_known("power or relic", self.offer, OPTIONS)
        require_known("source of damage", self.damage, SOURCES)
        # Neither slots nor an evolution's ranks are checked: a retuning must not refuse a save.
        for key, rank in self.ranks.items():
            _require_within(f"the rank of {key}", rank, 1, most_taken(key))
            if not self.ranks.keys() >= POWERS[key].needs.keys():
                raise ValueError(f"the evolution {key} needs {POWERS[key].needs}")
        _require_within("a level", self.level, 1, 10_000)
        _require_within("XP", self.xp, 0, 1e12)
        _require_within("a share of health", self.health, 0, 1)
        _require_within("a charge", self.charge, 0, 1)
        _require_within("the coins spent", self.spent, 0, self.earned)
        counts = self.choices, self.rerolls, self.earned, self.kills, self.rescues
        tools = self.relics_due, self.skips, self.banishments
        for count in (*counts, *tools, *self.damage.values()):
            _require_within("a count", count, 0)


@dataclass(frozen=True)
class SavedEncounter:
    kind: str
    x: float
    y: float
    ends_at: int
    progress: float

    def __post_init__(self) -> None:
        require_known("encounter", [self.kind], ENCOUNTERS)
        _require_place(self.x, self.y)
        _require_within("an encounter's progress", self.progress, 0, 1)


@dataclass(frozen=True)
class SavedField:
    """The fight round a lone hero, so that suspending a run wins nothing. Times are ticks."""

    tables: dict[str, Packed]
    """One for each of `packing.LAYOUTS`."""
    encounters: tuple[SavedEncounter, ...]
    x: float
    y: float
    dash_wait: int
    protected_until: int
    special_at: int
    cooldowns: dict[str, float]
    relic_ready_at: dict[str, int]
    fury: int
    attacks: int
    attack_at: int
    volley: bool
    """Whether the guardian's last attack is a volley that it has yet to fire."""

    def __post_init__(self) -> None:
        _require_place(self.x, self.y)
        _require_within("a fury", self.fury, 0, len(balance.FURY_HEALTH))
        for name, layout in LAYOUTS.items():
            unpack(self.tables.get(name, Packed()), layout)


@dataclass(frozen=True)
class Checkpoint:
    """A run's saved state: realm, clock, builds and, for a suspended run, its field.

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
    """The share of the guardian's health that is left, in a fight with no `field`."""
    encounters_done: tuple[str, ...] = ()
    """In this realm."""
    cursed: bool = False
    loose_xp: float = 0.0
    chests: int = 0
    elites: int = 0
    """What lay on the ground or was still alive, where there is no `field` to hold it."""
    peak_enemies: int = 0
    boss_seconds: tuple[float, ...] = ()
    field: SavedField | None = None
    """With none, the horde gathers anew."""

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
    """Take a power or a relic. It is named, so a late answer never picks from the next offer."""

    power: str

    def __post_init__(self) -> None:
        super().__post_init__()
        require_known("power", [self.power], OPTIONS)


@dataclass(frozen=True)
class Reroll(Command):
    pass


@dataclass(frozen=True)
class Skip(Command):
    """Take nothing from the offer."""


@dataclass(frozen=True)
class Banish(Command):
    """Remove an offered power from the rest of the run."""

    power: str

    def __post_init__(self) -> None:
        super().__post_init__()
        require_known("power", [self.power], OPTIONS)


@dataclass(frozen=True)
class Ping(Command):
    kind: str
    x: int
    y: int
    """A place in the world."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_known("ping", [self.kind], PINGS)
        _require_place(self.x, self.y)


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


COMMANDS = (Move, Dash, CastSpecial, Choose, Reroll, Skip, Banish, Ping, Join, Away, Back, Leave)
