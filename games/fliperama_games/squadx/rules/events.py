"""What a tick reports to the view. The things that they hold may have left the world."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from fliperama_games.squadx.rules.content import AttackName
from fliperama_games.squadx.rules.state import Barrel, Cause, Gate, Slab, Vehicle, Zone

Struck = Literal["nothing", "enemy", "barrel", "gate", "mine", "keg", "missile", "shield", "boss"]


class Shot(NamedTuple):
    """Shots land at once: a tracer goes from (x, y) to (end_x, end_y)."""

    x: float
    y: float
    end_x: float
    end_y: float
    struck: Struck


@dataclass(frozen=True)
class SquadFired:
    """One shot for each column whose turn it was."""

    weapon: int
    shots: tuple[Shot, ...]


@dataclass(frozen=True)
class VehicleFired:
    vehicle: Vehicle
    shot: Shot


@dataclass(frozen=True)
class EnemiesFell:
    """All that died in a tick, by fire or else by reaching the squad."""

    kinds: tuple[int, ...]
    x: tuple[float, ...]
    y: tuple[float, ...]
    by_contact: bool


@dataclass(frozen=True)
class EnemiesFired:
    """Where the shooters stood. Their shots are in `world.bullets`."""

    x: tuple[float, ...]
    y: tuple[float, ...]


@dataclass(frozen=True)
class SoldiersLost:
    count: int
    cause: Cause
    x: float
    y: float


@dataclass(frozen=True)
class GateCrossed:
    gate: Gate
    before: int
    after: int


@dataclass(frozen=True)
class GatesMissed:
    """The squad passed beside a moving row."""


@dataclass(frozen=True)
class GateRaised:
    gate: Gate


@dataclass(frozen=True)
class BarrelBroken:
    """Shot open. An event for its prize follows."""

    barrel: Barrel


@dataclass(frozen=True)
class BarrelRammed:
    """The squad ran into it, and the prize is gone."""

    barrel: Barrel


@dataclass(frozen=True)
class WeaponTaken:
    weapon: int


@dataclass(frozen=True)
class VehicleJoined:
    vehicle: Vehicle
    replaced: Vehicle | None


@dataclass(frozen=True)
class SoldiersJoined:
    count: int
    x: float
    y: float


@dataclass(frozen=True)
class CoinsTaken:
    """Also in place of a weapon or a vehicle that would be no gain."""

    coins: int
    x: float
    y: float


@dataclass(frozen=True)
class Exploded:
    source: Literal["bomber", "mine", "keg", "missile", "shell"]
    """A missile here was shot down; one that lands is a `ZoneStruck`."""
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class SlabCracked:
    slab: Slab


@dataclass(frozen=True)
class SlabFell:
    slab: Slab


@dataclass(frozen=True)
class PlaneCame:
    """The bomber began a pass."""

    corridor_x: float
    first_pass: bool


@dataclass(frozen=True)
class ZoneMarked:
    zone: Zone


@dataclass(frozen=True)
class ZoneStruck:
    zone: Zone


@dataclass(frozen=True)
class SquadFroze:
    columns: tuple[int, ...]


@dataclass(frozen=True)
class BossWoke:
    kind: int


@dataclass(frozen=True)
class BossAttacked:
    attack: AttackName


@dataclass(frozen=True)
class BossEnraged:
    kind: int


@dataclass(frozen=True)
class ShieldMoved:
    gap_x: float


@dataclass(frozen=True)
class MinionsCame:
    wave: int
    count: int


@dataclass(frozen=True)
class BossFell:
    """Its minions fall with it, and the match is won on the same tick."""

    kind: int
    x: float
    y: float


@dataclass(frozen=True)
class Finished:
    won: bool
    stars: int
