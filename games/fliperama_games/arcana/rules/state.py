"""The world of one run. X runs right and Y up the screen, on an endless plane.

Names that end in `_at` or `_until`, and `born`, hold a value of `World.tick`. In each class, what
a view draws comes first, and the rules' own bookkeeping after it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from fliperama.sim import TICK_RATE, Column, Outcome, Stream, Table, ticks_in
from fliperama_games.arcana.rules.commands import Loadout, Phase, Setup
from fliperama_games.arcana.rules.content import (
    CURSES,
    HEROES,
    MODES,
    POWERS,
    REALM_KINDS,
    REALMS,
    RELICS,
    SOURCES,
)
from fliperama_games.arcana.rules.motion import Body

LONG_AGO = -10_000
FOREVER = 2**31 - 1
MOST_STRUCK = 8

COMMON, ELITE, THIEF = range(3)
"""`Enemies.rank`."""
WALKING, WINDING_UP, CHARGING, FUSING, CASTING = range(5)
"""`Enemies.state`. Chargers and shooters wind up, exploders fuse, and guardians cast."""


class Enemies(Table):
    """Creatures and guardians."""

    kind = Column(np.int64)
    """An index into `ENEMY_KINDS`."""
    x = Column(np.float64)
    y = Column(np.float64)
    facing_x = Column(np.float64, 1)
    facing_y = Column(np.float64)
    """A unit vector. From a wind-up to the end of its charge, it is the fixed aim."""
    radius = Column(np.float64)
    health = Column(np.float64)
    max_health = Column(np.float64)
    rank = Column(np.int8)
    state = Column(np.int8)
    state_until = Column(np.int32)
    slowed_until = Column(np.int32)
    frozen_until = Column(np.int32)
    rooted_until = Column(np.int32)
    burning_until = Column(np.int32)
    """A status holds while this is greater than the tick."""
    hurt_at = Column(np.int32, LONG_AGO)
    attacked_at = Column(np.int32, LONG_AGO)

    speed = Column(np.float64)
    damage = Column(np.float64)
    xp = Column(np.float64)
    push_x = Column(np.float64)
    push_y = Column(np.float64)
    pace = Column(np.float64, 1)
    """The share of its speed that the crowd ahead leaves it."""
    ready_at = Column(np.int32)
    """When it may next charge, shoot or light its fuse."""
    combo_at = Column(np.int32, LONG_AGO)
    grazed_at = Column(np.int32, LONG_AGO, width=2)
    """When an orb last hit it, and when a planet did."""
    afflicted_by = Column(np.int8, width=3)
    """The seats that slowed, rooted and burnt it."""


class Missiles(Table):
    """Projectiles. They fly straight at one speed from the tick they are born."""

    kind = Column(np.int64)
    x = Column(np.float64)
    y = Column(np.float64)
    vx = Column(np.float64)
    vy = Column(np.float64)
    """Units a second."""
    born = Column(np.int32)
    ends_at = Column(np.int32)

    damage = Column(np.float64)


class Shots(Missiles):
    """The heroes' projectiles. `kind` indexes `SHOT_KINDS`."""

    owner = Column(np.int64)
    """The seat of the hero who fired it."""
    source = Column(np.int64)
    """An index into `SOURCES`. It tells a spell from a special, ricochet or returning blade."""

    targets = Column(np.int64)
    hits = Column(np.int64)
    returns = Column(np.bool_)
    struck = Column(np.int64, -1, width=MOST_STRUCK)


class HostileShots(Missiles):
    """`kind` is of `HOSTILE_SHOT_KINDS`, and the radius is `balance.HOSTILE_SHOT_RADIUS`."""

    attacker = Column(np.int64)
    """An index into `ATTACKERS`."""


class Zones(Table):
    """The heroes' areas. A meteor, eclipse or burst strikes as it ends; an aegis follows."""

    kind = Column(np.int64)
    """An index into `ZONE_KINDS`."""
    owner = Column(np.int64)
    x = Column(np.float64)
    y = Column(np.float64)
    radius = Column(np.float64)
    """A rune's is that of its blast."""
    born = Column(np.int32)
    ends_at = Column(np.int32)

    damage = Column(np.float64)
    source = Column(np.int64)


class Warnings(Table):
    """Hostile areas: all within `radius` of a segment. A circle's two ends are one point."""

    look = Column(np.int64)
    """Indexes `WARNING_LOOKS`. A "charge" only shows a guardian's path: the body does the harm."""
    x = Column(np.float64)
    y = Column(np.float64)
    end_x = Column(np.float64)
    end_y = Column(np.float64)
    radius = Column(np.float64)
    born = Column(np.int32)
    strikes_at = Column(np.int32)
    ends_at = Column(np.int32)
    """Later than `strikes_at` for one that lingers and keeps hurting."""

    damage = Column(np.float64)
    attacker = Column(np.int64)


class Drops(Table):
    kind = Column(np.int64)
    """An index into `DROP_KINDS`."""
    x = Column(np.float64)
    y = Column(np.float64)
    value = Column(np.float64, 1)
    """XP or coins."""
    pulled_by = Column(np.int64, -1)
    """The seat that it flies to, or -1."""
    born = Column(np.int32)
    ends_at = Column(np.int32, FOREVER)


@dataclass(frozen=True)
class Weapon:
    """A weapon's or a signature's figures, with its evolutions, mastery and relics counted."""

    damage: float
    """A factor on the hero's damage."""
    count: int = 1
    interval: float = 0.0
    radius: float = 0.0
    seconds: float = 0.0


@dataclass(frozen=True)
class Stats:
    """What a hero's kind, level, upgrades, powers and relics add up to."""

    max_health: float
    damage: float
    interval: float
    speed: float
    armour: float
    shots: int
    pickup: float
    dash_cooldown: int
    """In ticks."""
    spell: float
    """A factor on the damage, for the spell."""
    weapons: dict[str, Weapon]
    """Those held, and the signature."""


Presence = Literal["here", "away", "left"]


@dataclass
class Hero:
    seat: int
    loadout: Loadout
    stats: Stats
    body: Body
    health: float
    presence: Presence = "here"
    charge: float = 0.0
    """The special is ready at 1."""
    protected_until: int = 0
    downed: bool = False
    revival: float = 0.0
    """From 0 to 1, while an ally stands by."""
    hurt_at: int = LONG_AGO
    attacked_at: int = LONG_AGO
    special_at: int = LONG_AGO
    level: int = 1
    xp: float = 0.0
    """Toward `balance.level_cost(level)`."""
    ranks: dict[str, int] = field(default_factory=dict)
    """How often each power was taken, in the order first taken. Past its top rank is mastery."""
    relics: list[str] = field(default_factory=list)
    offer: tuple[str, ...] = ()
    """Of `OPTIONS`: all powers, or all relics."""
    offer_until: int = 0
    """When co-op takes the first of the offer."""
    queued: int = 0
    """Choices that wait behind the offer."""
    rerolls: int = 0
    skips: int = 0
    banishments: int = 0
    felled_by: tuple[str, str] | None = None
    """One of `ATTACKERS` and one of `WOUNDS`: the last blow that brought the hero down."""
    phoenix_used: bool = False
    earned: float = 0.0
    spent: int = 0
    kills: int = 0
    rescues: int = 0
    damage: list[float] = field(default_factory=lambda: [0.0] * len(SOURCES))
    """Dealt by each of `SOURCES`."""

    direction: tuple[int, int] = (0, 0)
    cooldowns: dict[str, float] = field(default_factory=dict)
    """Seconds until each weapon acts."""
    banished: list[str] = field(default_factory=list)
    relics_due: int = 0
    """Offers of relics that wait behind the offer."""
    relic_ready_at: dict[str, int] = field(default_factory=dict)
    casts: int = 0
    converged: bool = False
    """The last special has already been part of a Convergência."""

    @property
    def kind(self) -> str:
        return self.loadout.hero

    @property
    def special(self) -> str:
        return HEROES[self.kind].specials[self.loadout.second_spell]

    @property
    def x(self) -> float:
        return self.body.x

    @property
    def y(self) -> float:
        return self.body.y

    @property
    def standing(self) -> bool:
        return self.presence == "here" and not self.downed

    @property
    def health_share(self) -> float:
        return self.health / self.stats.max_health

    @property
    def coins(self) -> int:
        return int(self.earned) - self.spent

    @property
    def damage_by_source(self) -> dict[str, float]:
        return {key: dealt for key, dealt in zip(SOURCES, self.damage, strict=True) if dealt}

    def rank(self, power: str) -> int:
        return rank_in(self.ranks, power)

    def mastery(self, power: str) -> int:
        return mastery_in(self.ranks, power)

    def cost(self, figure: str) -> float:
        """The factor that the hero's relics put on a figure."""
        return cost_of(self.relics, figure)

    def use_relic(self, key: str, tick: int, rest: float) -> bool:
        """Whether the relic is held and ready. If so, it then rests for that many seconds."""
        if key not in self.relics or self.relic_ready_at.get(key, 0) > tick:
            return False
        self.relic_ready_at[key] = tick + ticks_in(rest)
        return True

    @property
    def choosing_relic(self) -> bool:
        return bool(self.offer) and self.offer[0] in RELICS


def rank_in(ranks: dict[str, int], power: str) -> int:
    return min(ranks[power], POWERS[power].ranks) if power in ranks else 0


def mastery_in(ranks: dict[str, int], power: str) -> int:
    return ranks.get(power, 0) - rank_in(ranks, power)


def cost_of(relics: Sequence[str], figure: str) -> float:
    factor = 1.0
    for key in relics:
        if RELICS[key].cost == figure:
            factor *= RELICS[key].factor
    return factor


@dataclass
class Encounter:
    kind: str
    x: float
    y: float
    """A thief's follows its row among the enemies."""
    radius: float
    ends_at: int
    progress: float = 0.0
    """From 0 to 1, while a hero stands inside."""
    served: list[int] = field(default_factory=list)
    """The seats that have bought from a merchant."""

    enemy_id: int = -1
    refused: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Marker:
    """A ping that still shows."""

    seat: int
    kind: str
    x: float
    y: float
    born: int
    ends_at: int


@dataclass
class Realm:
    index: int = 0
    """From 0. It changes when the transition ends."""
    lap: int = 0
    phase: Phase = "horde"
    clock: int = 0
    """Ticks into the phase."""
    boss_id: int = -1
    """The guardian's id among the enemies, during its fight."""
    fury: int = 0
    """0, 1 or 2."""
    cursed: bool = False
    """Whether the shrine's curse was taken."""

    encounters_done: list[str] = field(default_factory=list)
    owed: float = 0.0
    """The fraction of an enemy that the last wave left over."""
    attacks: int = 0
    attack_at: int = 0
    volley: str = ""
    """The pattern that the guardian fires when its cast ends."""

    @property
    def key(self) -> str:
        return REALM_KINDS[self.index]

    @property
    def number(self) -> int:
        """From 1, counting on through the laps."""
        return 1 + self.index + len(REALM_KINDS) * self.lap

    @property
    def guardian(self) -> str:
        return REALMS[self.key].guardian

    @property
    def ground(self) -> str:
        return REALMS[self.key].ground

    @property
    def commonest(self) -> str:
        return next(iter(REALMS[self.key].creatures))

    @property
    def tier(self) -> int:
        """The index into the tables of difficulty. After one lap, each realm is as the last."""
        return len(REALM_KINDS) - 1 if self.lap else self.index


@dataclass
class Chance:
    spawns: Stream
    drops: Stream
    offers: Stream
    attacks: Stream
    encounters: Stream
    chests: Stream


@dataclass
class World:
    setup: Setup
    chance: Chance
    tick: int = 0
    """The run's own time. It stops while the world is `frozen`, and resumes from a checkpoint."""
    countdown: int = 0
    """Ticks until a continued run moves again."""
    outcome: Outcome = "running"
    """It is "over" when everyone has left, and at the end of a siege."""
    heroes: dict[int, Hero] = field(default_factory=dict)
    """By seat."""
    departed: list[Hero] = field(default_factory=list)
    """Those who left while others played on, for the results."""
    realm: Realm = field(default_factory=Realm)
    enemies: Enemies = field(default_factory=Enemies)
    shots: Shots = field(default_factory=Shots)
    hostile_shots: HostileShots = field(default_factory=HostileShots)
    zones: Zones = field(default_factory=Zones)
    warnings: Warnings = field(default_factory=Warnings)
    drops: Drops = field(default_factory=Drops)
    encounters: list[Encounter] = field(default_factory=list)
    markers: list[Marker] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)
    """Keys of `DISCOVERIES`."""
    peak_enemies: int = 0
    boss_seconds: list[float] = field(default_factory=list)
    """How long each beaten guardian's fight took."""
    unreported: list[object] = field(default_factory=list)
    """Events from creating the world, which the first step returns."""

    @property
    def coop(self) -> bool:
        return self.setup.coop or len(self.setup.loadouts) > 1

    @property
    def frozen(self) -> bool:
        """Whether time is stopped: for a lone player's choice or countdown, or with all away."""
        if self.outcome != "running":
            return False
        choosing = not self.coop and any(hero.offer for hero in self.heroes.values())
        return choosing or self.countdown > 0 or not self.standing

    @property
    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes.values() if hero.standing]

    @property
    def leader(self) -> Hero:
        """The first standing hero, or else the first hero."""
        return next(iter(self.standing or self.heroes.values()))

    @property
    def results(self) -> list[Hero]:
        """Everyone who took part."""
        return [*self.heroes.values(), *self.departed]

    @property
    def horde_ticks(self) -> int:
        return MODES[self.setup.mode].horde_seconds * TICK_RATE

    @property
    def boss_row(self) -> int | None:
        if self.realm.boss_id < 0:
            return None
        row = int(self.enemies.rows_of(np.array([self.realm.boss_id]))[0])
        return row if row >= 0 else None

    @property
    def guardian_left(self) -> float | None:
        """The share of the guardian's health that is left, during its fight."""
        if (row := self.boss_row) is None:
            return None
        return float(self.enemies.health[row] / self.enemies.max_health[row])

    def last_in(self, seat: int) -> Hero | None:
        """The hero who has this seat, or who last left it."""
        heroes = *self.heroes.values(), *reversed(self.departed)
        return next((hero for hero in heroes if hero.seat == seat), None)

    def curse(self, key: str) -> float:
        """A curse's strength, or 1 in a run without it."""
        return CURSES[key].strength if key in self.setup.curses else 1.0
