"""The world of one match: all that there is to draw.

X runs across the track, from -4.5 to 4.5, and Y along it from 0. Positions are absolute: the
squad marches and the track stands still. Crowds are tables. Things that come in handfuls are
lists of dataclasses, each with an `id` that no other listed thing of the match has.
"""

import math
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

import numpy as np

from fliperama.sim import Column, Outcome, Stream, Table
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.commands import Upgrades
from fliperama_games.squadx.rules.content import BOSSES, VEHICLES, WEAPONS, BossName, EnemyName
from fliperama_games.squadx.rules.course import Course
from fliperama_games.squadx.rules.formation import Formation, formation_of
from fliperama_games.squadx.rules.pieces import Operation, Prize, StretchKind

ZoneKind = Literal[
    "bomb",
    "missile",
    "barrage",
    "laser",
    "sweep",
    "frost",
    "slam",
    "icicle",
    "meteor",
    "rift",
    "fire",
]
Cause = Literal[
    EnemyName,
    "gate",
    "barrel",
    "spikes",
    "mine",
    "bomb",
    "missile",
    "keg",
    "laser",
    "slam",
    "meteor",
    "fire",
    "collapse",
    "barrage",
    "sweep",
    "icicle",
    "rift",
]
BossPhase = Literal["waiting", "roaring", "resting", "winding", "striking", "dead"]

NEVER = -(10**6)
"""The `hit_tick` of something that has not been hit."""


class Gait(IntEnum):
    WAITING = 0
    RUNNING = 1
    AIMING = 2
    RETREATING = 3


class Enemies(Table):
    kind = Column(np.int8)
    """A row of `content.ENEMIES`, which also has its full health."""
    x = Column(np.float64)
    y = Column(np.float64)
    health = Column(np.float64)
    gait = Column(np.int8)
    hit_tick = Column(np.int32, NEVER)
    stride = Column(np.float64)
    """Units a tick, when it runs."""
    aim = Column(np.float64)
    """Its place across its horde: -1 is the left end and 1 the right."""
    breadth = Column(np.float64)
    """Half the width of its horde, before that narrows to meet the squad."""
    wake_y = Column(np.float64)
    """It waits until the squad has come this far."""
    horde = Column(np.int32)
    """The id that it shares with the rest of its horde; 0 for a boss's minion."""


class Bullets(Table):
    """The shooters' shots, which can be dodged. Velocities are units a tick."""

    x = Column(np.float64)
    y = Column(np.float64)
    vx = Column(np.float64)
    vy = Column(np.float64)


@dataclass(slots=True)
class Vehicle:
    id: int
    kind: int
    """A row of `content.VEHICLES`."""
    x: float
    y: float
    joining_ticks: int = 0
    """Left until it has driven from its barrel to its place."""


@dataclass(slots=True)
class Squad:
    count: int
    x: float = 0.0
    y: float = 0.0
    """Of the front row; the others stand behind it."""
    target_x: float = 0.0
    slide: float = 0.0
    """Its sideways speed, in units a tick."""
    drift: float = 0.0
    """How far the wind has moved it in all."""
    waiting: bool = False
    """See `Setup.waits`."""
    in_melee: bool = False
    next_bite_tick: float = 0.0
    weapon: int = 0
    """A row of `content.WEAPONS`."""
    vehicles: list[Vehicle] = field(default_factory=list)
    frozen_columns: tuple[int, ...] = ()
    """These hold their fire, and slow the slide, for `frozen_ticks` more."""
    frozen_ticks: int = 0
    wounds: float = 0.0
    """The part of a soldier that toughness has saved so far."""

    @property
    def formation(self) -> Formation:
        return formation_of(self.count)


@dataclass(slots=True)
class Gate:
    """One of a row. The squad takes the one that its middle goes through.

    A row spans the track, unless it moves.
    """

    id: int
    x: float
    y: float
    half_width: float
    operation: Operation
    value: int
    """An "add" gate's is negative for −N. A "weapon" gate's is a row of `content.WEAPONS`."""
    cost: float = 0.0
    """The damage that raises a shootable gate by one; 0 on all others."""
    limit: int = 0
    """The highest that fire can raise it."""
    charge: float = 0.0
    hit_tick: int = NEVER
    swing: float = 0.0
    """How far it slides to each side, the first way by its sign."""

    @property
    def shootable(self) -> bool:
        return self.cost > 0

    @property
    def harmful(self) -> bool:
        return self.operation == "divide" or self.value < 0

    @property
    def padlocked(self) -> bool:
        return self.harmful and not self.shootable

    def shift_at(self, tick: float) -> float:
        """How far it is from the middle of its swing, which it crosses at an even speed."""
        return self.swing * (abs((4 * tick / balance.GATE_SWING_TICKS - 1) % 4 - 2) - 1)

    def applied_to(self, count: int) -> int:
        if self.operation == "weapon":
            return count
        if self.operation == "divide":
            return -(-count // self.value)
        after = count * self.value if self.operation == "multiply" else count + self.value
        return max(0, min(balance.MAX_SOLDIERS, after))


@dataclass(slots=True)
class Target:
    """Something that stops the shots of the columns within `radius` of it."""

    id: int
    x: float
    y: float
    radius: float
    health: float
    max_health: float
    hit_tick: int = field(default=NEVER, kw_only=True)


@dataclass(slots=True)
class Barrel(Target):
    prize: Prize
    amount: int
    """Soldiers or coins; for a weapon or a vehicle, its row."""


@dataclass(slots=True)
class Mine(Target):
    pass


@dataclass(slots=True)
class Keg(Target):
    """One of the warlord's rolling, explosive barrels."""

    homing: float = 0.0
    """How fast it veers towards the squad, in units a second."""


@dataclass(slots=True)
class Missile(Target):
    """It flies straight down its lane to the zone with the same id, whose `progress` it shares."""


@dataclass(slots=True)
class Strip:
    """Ground that takes a share of each column that walks on it."""

    id: int
    x: float
    y: float
    half_width: float
    half_depth: float
    trodden: float = 0.0
    """The share of the squad that has already taken losses from it."""


@dataclass(slots=True)
class Spikes(Strip):
    half_depth: float = balance.SPIKES_HALF_DEPTH


@dataclass(slots=True)
class Slab(Strip):
    """Weak road. It cracks on the side on which the squad comes, and then falls into the lava."""

    cracked_tick: int | None = None

    def fallen(self, tick: int) -> bool:
        return self.cracked_tick is not None and tick >= self.cracked_tick + balance.SLAB_TICKS


@dataclass(slots=True)
class Stretch:
    """A length of road that is windy, icy, or split by a wall."""

    kind: StretchKind
    near: float
    far: float
    side: int = 0
    """That the wind blows towards."""


@dataclass(slots=True)
class Zone:
    """A marked rectangle of ground that is struck when `ticks_left` runs out.

    Fire is the exception: it burns until then. A laser's reaches from the squad to the boss.
    """

    id: int
    kind: ZoneKind
    x: float
    y: float
    half_width: float
    half_depth: float
    ticks: int
    ticks_left: int

    @property
    def progress(self) -> float:
        return 1 - self.ticks_left / self.ticks


@dataclass(slots=True)
class Plane:
    """An air raid. Each pass flies at the squad, and is over its bombs as they land."""

    passes_left: int
    """After this one."""
    x: float = 0.0
    y: float = 0.0
    corridor_x: float = 0.0
    """The middle of the safe ground, `balance.CORRIDOR_HALF_WIDTH` to each side."""
    pass_tick: int = 0
    """Bombs land at `balance.BOMB_WARNING_TICKS`; a pass ends at `balance.RAID_PASS_TICKS`."""


@dataclass(slots=True)
class Boss:
    """It stands at x = 0 from the start of the match, and cannot be hurt while "waiting".

    It roars as the squad halts, then goes round: resting, winding, striking. An attack's warnings
    appear as "striking" begins.
    """

    kind: int
    """A row of `content.BOSSES`."""
    y: float
    health: float
    max_health: float
    x: float = 0.0
    phase: BossPhase = "waiting"
    phase_ticks: int = 1
    phase_ticks_left: int = 1
    furious: bool = False
    hit_tick: int = NEVER
    gap_x: float | None = None
    """While the mech's shield is up, `balance.SHIELD_DISTANCE` in front of it: the middle of the
    gap, which is open `balance.GAP_HALF_WIDTH` to each side."""
    fight_ticks: int = 0
    waves: int = 0
    next_wave_tick: int = balance.FIRST_WAVE_TICKS
    missiles_due: int = 0
    attacks: int = 0
    """How many it has launched."""
    glaze_ticks: int = 0
    """Left until the ice that the yeti spread under the squad melts."""

    @property
    def name(self) -> BossName:
        return BOSSES[self.kind].name

    @property
    def awake(self) -> bool:
        return self.phase not in ("waiting", "dead")

    @property
    def phase_progress(self) -> float:
        return 1 - self.phase_ticks_left / self.phase_ticks


@dataclass(slots=True)
class Tally:
    kills: int = 0
    coins: int = 0
    """The loot so far. Only a win keeps it."""
    peak_soldiers: int = 0
    losses: dict[Cause, int] = field(default_factory=dict)

    @property
    def soldiers_lost(self) -> int:
        return sum(self.losses.values())

    @property
    def worst_first(self) -> list[tuple[Cause, int]]:
        return sorted(self.losses.items(), key=lambda loss: -loss[1])


@dataclass(slots=True)
class World:
    course: Course
    """`course.level` has the world, style, trait and star thresholds."""
    upgrades: Upgrades
    squad: Squad
    crowding: Stream
    attacking: Stream
    boss: Boss | None = None
    tick: int = 0
    outcome: Outcome = "running"
    tally: Tally = field(default_factory=Tally)
    enemies: Enemies = field(default_factory=Enemies)
    bullets: Bullets = field(default_factory=Bullets)
    gates: list[Gate] = field(default_factory=list)
    """Nearest first. A row is removed as it is crossed."""
    barrels: list[Barrel] = field(default_factory=list)
    mines: list[Mine] = field(default_factory=list)
    spikes: list[Spikes] = field(default_factory=list)
    slabs: list[Slab] = field(default_factory=list)
    stretches: list[Stretch] = field(default_factory=list)
    kegs: list[Keg] = field(default_factory=list)
    missiles: list[Missile] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    plane: Plane | None = None
    raids: list[tuple[float, int]] = field(default_factory=list)
    """Those to come: where each starts, and its passes."""
    beats_placed: int = 0
    last_id: int = 0

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    @property
    def progress(self) -> float:
        """Along the track, from 0 to 1."""
        return self.squad.y / self.course.length if self.marching else 1.0

    @property
    def marching(self) -> bool:
        return self.squad.y < self.course.length

    @property
    def speed(self) -> float:
        """Of the march, in units a second. Bombs are aimed at a squad that keeps its pace."""
        slowed = self.squad.in_melee and self.plane is None
        return self.course.speed * self.marching * (balance.MELEE_MARCH if slowed else 1)

    @property
    def boss_in_view(self) -> bool:
        """Whether the progress bar should show the boss's health instead."""
        return self.boss is not None and self.boss.y - self.squad.y < 0.6 * balance.SIGHT

    @property
    def firepower(self) -> float:
        """Damage a second, if every shot lands."""
        squad = self.squad
        soldiers = squad.count * WEAPONS[squad.weapon].gun.damage_per_second
        guns = (VEHICLES[vehicle.kind].gun.damage_per_second for vehicle in squad.vehicles)
        return (soldiers + math.fsum(guns)) * self.upgrades.damage_factor

    @property
    def stars(self) -> int:
        won = self.outcome == "won" and self.course.mode == "campaign"
        return self.course.level.stars_for(self.squad.count) if won else 0
