"""What a tick tells the view. `Hits`, `Deaths` and `Impacts` come at most once a tick."""

from dataclasses import dataclass
from typing import Literal

from fliperama.sim import Floats, Ints, Outcome
from fliperama_games.arcana.rules.content import Formation

Point = tuple[float, float]


@dataclass(frozen=True)
class Hits:
    """One entry for each blow on an enemy."""

    x: Floats
    y: Floats
    amount: Floats
    source: Ints
    """An index into `SOURCES`."""
    owner: Ints
    enemy_id: Ints


@dataclass(frozen=True)
class Deaths:
    x: Floats
    y: Floats
    kind: Ints
    """An index into `ENEMY_KINDS`."""
    rank: Ints
    radius: Floats
    facing_x: Floats


@dataclass(frozen=True)
class Impacts:
    """Where the heroes' shots struck."""

    x: Floats
    y: Floats
    kind: Ints
    """An index into `SHOT_KINDS`. One with a `splash` has burst there."""
    owner: Ints


@dataclass(frozen=True)
class Cast:
    """A hero's automatic attack, a shot of the familiar, a pulse of the aura, or a rune laid."""

    seat: int
    source: Literal["spell", "familiar", "aura", "runes"]
    x: float
    y: float
    aim_x: float = 0.0
    aim_y: float = 0.0


@dataclass(frozen=True)
class SpecialCast:
    """A special was cast. The place is its centre or, for a moon step, where it began."""

    seat: int
    key: str
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Lightning:
    seat: int
    source: Literal["chain", "storm", "storm_runes"]
    path: tuple[Point, ...]


@dataclass(frozen=True)
class Beam:
    """The halo's ray."""

    seat: int
    start: Point
    end: Point


@dataclass(frozen=True)
class Blast:
    kind: Literal["rune", "meteor", "eclipse", "exploder", "phoenix", "burst", "frost"]
    x: float
    y: float
    radius: float
    seat: int = -1
    """-1 for an enemy's."""


@dataclass(frozen=True)
class WarningsStruck:
    """The hostile areas that struck on this tick, as `Warnings` had them."""

    look: Ints
    x: Floats
    y: Floats
    end_x: Floats
    end_y: Floats
    radius: Floats


@dataclass(frozen=True)
class HostileFire:
    kind: str
    """An index into `HOSTILE_SHOT_KINDS`."""
    x: float
    y: float


@dataclass(frozen=True)
class Combo:
    """A combo, reported once a tick for each key: the first of `count`, or the first team combo."""

    key: str
    seat: int
    x: float
    y: float
    team: bool
    count: int


@dataclass(frozen=True)
class Convergence:
    seats: tuple[int, int]
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Picked:
    """All the drops of one kind that a hero picked up on this tick."""

    seat: int
    kind: str
    count: int
    value: float


@dataclass(frozen=True)
class LevelUp:
    seat: int
    level: int


@dataclass(frozen=True)
class Offered:
    seat: int
    offer: tuple[str, ...]
    rerolled: bool = False


@dataclass(frozen=True)
class Chosen:
    seat: int
    power: str
    """One of `OPTIONS`."""
    rank: int
    """0 for a filler or a relic."""


@dataclass(frozen=True)
class ChestOpened:
    """A chest gave a hero a choice of power, and a rank in each of `powers` besides."""

    seat: int
    powers: tuple[str, ...]


@dataclass(frozen=True)
class SpecialReady:
    seat: int


@dataclass(frozen=True)
class Hurt:
    seat: int
    amount: float


@dataclass(frozen=True)
class Healed:
    """A hero was healed instantly. Regeneration is not reported."""

    seat: int
    amount: float


@dataclass(frozen=True)
class Dashed:
    seat: int


@dataclass(frozen=True)
class Downed:
    seat: int


@dataclass(frozen=True)
class Revived:
    seat: int
    by: int
    """The hero's own seat, for the Fênix."""


@dataclass(frozen=True)
class Pinged:
    seat: int
    kind: str
    x: float
    y: float


@dataclass(frozen=True)
class PresenceChanged:
    seat: int
    change: Literal["joined", "away", "back", "left"]


@dataclass(frozen=True)
class EliteCame:
    creature: str
    count: int


@dataclass(frozen=True)
class SwarmCame:
    count: int
    formation: Formation


@dataclass(frozen=True)
class EncounterChanged:
    kind: str
    change: Literal["appeared", "completed", "expired"]
    x: float
    y: float
    seat: int = -1
    """The merchant's customer: it is completed once for each."""


@dataclass(frozen=True)
class GuardianCame:
    guardian: str


@dataclass(frozen=True)
class GuardianAttacked:
    guardian: str
    pattern: str


@dataclass(frozen=True)
class Fury:
    guardian: str
    fury: int
    x: float
    y: float


@dataclass(frozen=True)
class GuardianFell:
    """A guardian died, and all other enemies with it."""

    guardian: str
    x: float
    y: float
    seconds: float


@dataclass(frozen=True)
class RealmEntered:
    realm: str
    lap: int


Reason = Literal[
    "too_few_coins",
    "top_rank",
    "already_owned",
    "hero_locked",
    "mode_locked",
    "arsenal_locked",
    "second_spell_locked",
    "not_charged",
    "no_rerolls",
    "no_skips",
    "no_banishments",
    "cannot_banish",
    "not_offered",
    "hero_taken",
    "seat_taken",
    "not_coop",
]


@dataclass(frozen=True)
class Refused:
    seat: int
    reason: Reason


@dataclass(frozen=True)
class Sighted:
    """One of `DISCOVERIES` appeared, for the first time since the run began or was continued."""

    key: str


@dataclass(frozen=True)
class Finished:
    outcome: Outcome
