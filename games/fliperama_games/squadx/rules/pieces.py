"""The parts that a level is laid out from. Their sizes are relative to the expected squad."""

from dataclasses import dataclass
from typing import Literal

Operation = Literal["add", "multiply", "divide", "weapon"]
Prize = Literal["weapon", "vehicle", "soldiers", "coins"]
StretchKind = Literal["wind", "ice", "fork"]
HordeShape = Literal["wall", "wedge", "flank", "pincer", "column"]


@dataclass(frozen=True)
class GatePlan:
    operation: Operation
    amount: float
    """A factor or divisor; for "add", a share of the expected squad, which may be negative; for
    "weapon", its row."""
    pump_seconds: float = 0.0
    """If not zero, the expected squad's fire raises it by that squad's size in this time."""
    limit: float = 0.0
    """The share of the expected squad that fire can raise it to."""


@dataclass(frozen=True)
class GatesPlan:
    gates: tuple[GatePlan, ...]
    """Left to right, sharing the track's width."""
    swing: int = 0
    """If not zero they are narrower, and slide from side to side, starting towards this one."""


@dataclass(frozen=True)
class BarrelPlan:
    x: float
    ahead: float
    prize: Prize
    amount: float
    """A row of the weapons or vehicles; for soldiers, a share of the expected squad."""
    seconds: float
    """How long the expected squad takes to break it."""


@dataclass(frozen=True)
class HordePlan:
    shape: HordeShape
    side: int
    weight: float
    ahead: float = 0.0


@dataclass(frozen=True)
class SpikesPlan:
    x: float
    ahead: float
    half_width: float


@dataclass(frozen=True)
class MinePlan:
    x: float
    ahead: float


@dataclass(frozen=True)
class RaidPlan:
    passes: int


@dataclass(frozen=True)
class StretchPlan:
    kind: StretchKind
    ahead: float
    length: float
    side: int = 0


@dataclass(frozen=True)
class SlabPlan:
    ahead: float


Piece = (
    GatesPlan | BarrelPlan | HordePlan | SpikesPlan | MinePlan | RaidPlan | StretchPlan | SlabPlan
)


@dataclass(frozen=True)
class Beat:
    """One decision, or one fight. A piece stands `ahead` of the beat's y."""

    y: float
    pieces: tuple[Piece, ...]
