"""The world of one visit. Headings are radians, and at 0 a thing faces south."""

import math
import struct
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

import fliperama as fl
from fliperama.sim import Column, Mask, Table
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.commands import Drive, Move
from fliperama_games.horizonte.rules.verbs import Pose, Verb

Point = tuple[float, float, float]

MINUTES_A_DAY = 24 * 60


class Travellers(Table):
    loop = Column(np.int64)
    distance = Column(np.float64)
    leader = Column(np.int64)
    """The row of the next one ahead on its loop. Nobody overtakes, and nobody is removed."""
    speed = Column(np.float64)
    x = Column(np.float64)
    y = Column(np.float64)
    east = Column(np.float64)
    north = Column(np.float64)
    """With `east`, the way ahead."""
    look = Column(np.int64)
    opens = Column(np.float64)
    closes = Column(np.float64, 24)
    """It is out of doors between these two hours."""
    present = Column(np.bool_, True)


class Cars(Travellers):
    is_bus = Column(np.bool_)
    room = Column(np.float64, 10)
    """How far it may go, as its driver last saw."""


class People(Travellers):
    """First those who stroll round loops, and then guests, who walk to a spot and stay a while."""

    z = Column(np.float64)
    pace = Column(np.float64)
    waits = Column(np.bool_)
    way_x = Column(np.float64, width=4)
    way_y = Column(np.float64, width=4)
    """A guest's entry, spot, first turn and exit."""
    legs = Column(np.float64, 1, width=3)
    """The lengths between those."""
    pose = Column(np.int64)
    heading = Column(np.float64)
    """With `pose`, how a guest stays at the spot."""
    queue = Column(np.int64, -1)
    """The workplace at which a guest waits to be served."""
    leaving = Column(np.bool_)
    aside_x = Column(np.float64)
    aside_y = Column(np.float64)
    """How far they have stepped off their way."""
    gesture = Column(np.int64)
    gesture_ticks = Column(np.int64)
    greeted_at = Column(np.int64, -(10**6))

    def bound_for(self, spot: Point) -> Mask:
        """The guests who are at that spot, or on their way to it."""
        theirs = (self.way_x[:, 1] == spot[0]) & (self.way_y[:, 1] == spot[1])
        found: Mask = theirs & self.present & ~self.leaving
        return found


@dataclass(slots=True)
class Body:
    """Where he is, on foot or aboard, as the last tick left him."""

    x: float = balance.START[0]
    y: float = balance.START[1]
    z: float = 0.0
    heading: float = math.pi
    rise: float = 0.0
    grounded: bool = True
    swimming: bool = False
    speed: float = 0.0
    """Over the ground, as it really moved in the last tick."""
    intent: Move = field(default_factory=Move)
    wheel: Drive = field(default_factory=Drive)
    work_ticks: int = 0
    blocking_ticks: int = 0
    """For how long a car has been waiting for him."""
    stuck_ticks: int = 0


@dataclass(slots=True)
class Act:
    """What he is busy with. He first walks to `stand`, and is then shown on the `seat`, if any."""

    pose: Pose
    length: int = 0
    """In ticks. With 0, it lasts until he moves."""
    prop: str = ""
    stand: tuple[float, float] | None = None
    heading: float | None = None
    seat: Point | None = None
    verb: Verb | None = None
    ticks: int = 0
    """Since he got there."""
    age: int = 0
    via: list[tuple[float, float]] = field(default_factory=list)
    """The turns on his way to `stand`, round what is in between."""


@dataclass(frozen=True)
class Offer:
    verb: Verb
    subject: str = ""
    price: int = 0
    index: int = 0
    """Which spot, vehicle, workplace, bin or person."""


@dataclass(slots=True)
class Ride:
    """A vehicle that he can drive. Its entity is static while it is parked."""

    vehicle: balance.Vehicle
    entity: Any
    owned: bool = False
    at_home: bool = True
    rolled: float = 0.0
    leaving_ticks: int = 0
    """Since he asked to get out."""
    blocking_ticks: int = 0


@dataclass(slots=True)
class Litter:
    """A bin or a cone. It has an entity only while he is near."""

    kind: str
    home: Point
    position: Point
    rotation: Point = (0.0, 0.0, 0.0)
    fallen: bool = False
    entity: Any = None

    def hashed_state(self) -> object:
        """All that changes, packed: walking dozens of these would slow every thirtieth tick."""
        number = self.entity.id if self.entity else -1
        return struct.pack("<6d?q", *self.position, *self.rotation, self.fallen, number)


@dataclass(slots=True)
class Lorry:
    """The Transportadora's flatbed, which takes each load round the block."""

    distance: float
    x: float = 0.0
    y: float = 0.0
    east: float = 0.0
    north: float = 0.0
    speed: float = 0.0
    load: int = 0
    waiting: int = 0
    """The crates on the pallet."""
    away: bool = False


@dataclass(slots=True)
class Trip:
    """A ride on the minibus. While he waits at the stop, it has no `bus`."""

    stop: int
    bus: int | None = None
    ending: bool = False


@dataclass(slots=True)
class Citizen:
    money: int = balance.START_MONEY
    bank: int = balance.START_BANK
    level: int = 1
    xp: int = 0
    karma: int = balance.START_KARMA
    job: str = balance.CIVILIAN
    organisation: str = balance.NO_ORGANISATION
    rank: str = ""
    skin: str | None = None
    """None is the dark and gold uniform that he arrives in."""
    god: bool = False
    invisible: bool = False


@dataclass(slots=True)
class Visit:
    """What he has, and has done."""

    snack: str = ""
    bites: int = 0
    catch: int = 0
    """The fish that he last landed."""
    goals: int = 0
    has_flat: bool = False
    driven: float = 0.0
    activities: list[str] = field(default_factory=list)
    found: list[str] = field(default_factory=list)
    deeds: dict[str, int] = field(default_factory=dict)
    """How often each has changed his karma, day by day."""


@dataclass(slots=True)
class Clock:
    first_minute: int
    tick: int = 0
    minutes_slept: int = 0
    paid_days: int = 0
    """The midnights at which the bank has paid its interest."""
    busy_until: dict[str, int] = field(default_factory=dict)

    @property
    def minute(self) -> int:
        """Since the first day's midnight."""
        return self.first_minute + self.minutes_slept + self.tick * 60 // balance.TICKS_AN_HOUR

    @property
    def hour(self) -> float:
        start = (self.first_minute + self.minutes_slept) / 60
        return (start + self.tick / balance.TICKS_AN_HOUR) % 24

    @property
    def time_of_day(self) -> str:
        return f"{self.minute // 60 % 24:02}:{self.minute % 60:02}"

    @property
    def signal(self) -> Literal["green", "amber", "red"]:
        """The traffic lights on the avenue at the square's corner."""
        after_green = self.tick % balance.SIGNAL_CYCLE_TICKS - balance.SIGNAL_GREEN_TICKS
        if after_green < 0:
            return "green"
        return "amber" if after_green < balance.SIGNAL_AMBER_TICKS else "red"

    def is_between(self, opens: Any, closes: Any) -> Any:
        """It takes hours or arrays of them. The span may pass midnight."""
        return (self.hour - opens) % 24 < closes - opens + 24 * (closes < opens)

    def allows(self, what: str, ticks: int) -> bool:
        """Whether this may happen now. If so, it then may not for so many ticks."""
        if self.tick < self.busy_until.get(what, 0):
            return False
        self.busy_until[what] = self.tick + ticks
        return True


@dataclass(slots=True)
class World:
    clock: Clock
    space: fl.EmbeddedWorld
    lorry: Lorry
    hero: Any = None
    """His entity, while he is on foot."""
    body: Body = field(default_factory=Body)
    citizen: Citizen = field(default_factory=Citizen)
    visit: Visit = field(default_factory=Visit)
    act: Act | None = None
    offers: tuple[Offer | None, Offer | None] = (None, None)
    rides: list[Ride] = field(default_factory=list)
    driving: Ride | None = None
    trip: Trip | None = None
    cars: Cars = field(default_factory=Cars)
    car_bodies: dict[int, Any] = field(default_factory=dict)
    """The entities of the cars near him, by row. The lorry's row is -1."""
    people: People = field(default_factory=People)
    strollers: int = 0
    """How many of the people walk a route."""
    unserved: list[bool] = field(default_factory=lambda: [False] * len(balance.WORKPLACES))
    """At each workplace, whether he has worked for somebody who has not left yet."""
    litter: list[Litter] = field(default_factory=list)
    ball: Any = None
    ball_out_ticks: int = 0
