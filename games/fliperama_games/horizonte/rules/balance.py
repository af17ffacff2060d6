"""Every tuning number. A unit is about a metre; x runs east, y north and z up."""

import math
from dataclasses import dataclass

from fliperama.sim import ticks_in

PLAYER_NAME = "THALLISON"
START = (0.0, 7.0)

WALK_SPEED = 7.0
RUN_SPEED = 11.0
# He is at a run in one tick.
WALK_ACCELERATION = 330.0
JUMP_SPEED = 9.0
GRAVITY = 24.0
BODY_RADIUS, BODY_HEIGHT = 0.45, 1.9
SEA_LEVEL, SWIMMING_DEPTH, SWIMMING_SHARE = -0.12, 0.85, 0.55

START_MONEY = 2500
START_BANK = 8000
START_KARMA = 50
START_MINUTE = 8 * 60
TICKS_AN_HOUR = ticks_in(45)

WORK_RANGE = 5.0
WORK_PAY = 80
WORK_XP = 35
WORK_TICKS = ticks_in(1.5)
TASK_TICKS = ticks_in(1.3)

PAYDAY_TICKS = ticks_in(60)
PAYDAY_XP = 25
SALARIES = (180, 250, 340, 470, 650, 890, 1230, 1690, 2320, 3200)
"""For each band of ten levels."""

MAX_LEVEL = 100
MAX_KARMA = 100
MAX_MONEY = 999_999_999
MAX_LINE_LENGTH = 200
MAX_NAME_LENGTH = 24

CIVILIAN = "Civil"
NO_ORGANISATION = "Nenhuma"
SKINS = (CIVILIAN, "Polícia", "Exército", "Hospital", "Prefeitura", "Privada", "Admin")


@dataclass(frozen=True)
class Workplace:
    name: str
    job: str
    x: float
    y: float
    post: tuple[float, float]
    """Where he stands to work."""
    heading: float


WORKPLACES = (
    Workplace("Prefeitura", "Servidor público", 0, 34, (-1.35, 34), -math.pi / 2),
    Workplace("Hospital", "Hospital", 46, 34, (44.6, 34), -math.pi / 2),
    Workplace("Transportadora", "Transportadora", -46, -57, (-45.6, -54.4), math.pi),
)


@dataclass(frozen=True)
class Vehicle:
    """One that he can drive. Each has a `price`, or goes with the `skin` of its service."""

    name: str
    size: tuple[float, float, float]
    bay: tuple[float, float, float]
    """Its x and y, and its heading in degrees."""
    mass: float
    top_speed: float
    acceleration: float
    grip: float
    price: int = 0
    skin: str = ""

    def hashed_state(self) -> object:
        return self.name


VEHICLES = (
    Vehicle("bicycle", (0.9, 1.9, 1.1), (18.6, 7, 90), 90, 14, 6.5, 1.5, price=600),
    Vehicle("scooter", (0.9, 2.0, 1.2), (18.6, 1.5, 90), 170, 20, 11, 1.35, price=3200),
    Vehicle("own_van", (1.9, 4.1, 2.2), (18.6, -5, 0), 1200, 21, 6.5, 0.85, price=14_000),
    Vehicle("patrol_car", (1.9, 4.3, 1.7), (-18.6, 40, 0), 1300, 27, 13, 1.25, skin="Polícia"),
    Vehicle("ambulance", (2.2, 4.8, 2.6), (55.5, 36.5, 0), 2200, 25, 9.5, 0.95, skin="Hospital"),
    Vehicle("jeep", (1.9, 3.8, 1.8), (-18.6, 50, 0), 1500, 19, 15, 1.1, skin="Exército"),
    Vehicle("truck", (2.6, 8.8, 3.8), (-38.5, -56.8, 90), 7000, 16, 5, 0.7, skin="Privada"),
)
WHEEL_RADIUS = 0.42
CRASH_SPEED = 4.0
"""A vehicle that loses this much speed in one tick has crashed."""
STUCK_TICKS = ticks_in(1.5)
"""For how long he is stuck before the way out is offered."""
GETTING_OUT_SPEED = 1.5
MOST_TICKS_TO_GET_OUT = ticks_in(4)
DEEPEST_FORD = 0.6
TOW_TICKS = ticks_in(25)
"""For how long an empty vehicle may hold up the traffic."""


@dataclass(frozen=True)
class Snack:
    price: int
    bites: int


SNACKS = {
    "coconut": Snack(12, 4),
    "pastel": Snack(15, 3),
    "popcorn": Snack(8, 4),
    "cup": Snack(0, 1),
}
STALL_HOURS = (6, 2)
MARKET_HOURS = (6, 12)
BEACH_HOURS = (9.5, 16)
SUNSET_HOURS = (16.7, 19)
BAND_HOURS = (19.5, 1.5)


@dataclass(frozen=True)
class Fish:
    name: str
    price: int
    by_day: float
    """With `by_night`, how often it bites."""
    by_night: float


# Fishing with attention pays more than standing in a ring and tapping.
FISH = (
    Fish("sardine", 150, 6, 2),
    Fish("mullet", 300, 4, 3),
    Fish("snook", 700, 2, 3),
    Fish("grouper", 1400, 0.7, 1.5),
    Fish("dorado", 3000, 0.3, 0.5),
)
BITE_WAIT_SECONDS, BITE_SECONDS = (3.0, 7.0), 1.6

BANKNOTES = 1000
"""What the cash machine moves at a time."""
INTEREST_PERCENT = 2
INTEREST_PAUSE = 12 * TICKS_AN_HOUR
"""Of time online, so that sleeping day after day earns nothing."""
FARE, WISH, RENT = 5, 1, 1500
WAKING_MINUTE = 7 * 60
KICK_SPEED, KICK_RISE = 15.0, 4.0
BALL_RETURN_TICKS = ticks_in(2.5)
CRATES_A_LOAD = 3

DOOR_REACH = 1.7
BALL_REACH = 2.0
LITTER_REACH = 2.0
WATER_REACH = 3.0
BUS_DOOR_REACH = 2.5
# A key that is still down from walking up to it cancels nothing.
ACT_GRACE_TICKS = ticks_in(0.45)

LITTER_MASSES = {"cone": 3.0, "litter_bin": 9.0}
LITTER_FLYING_SPEED = 3.5
LITTER_TIPPED_DEGREES = 50.0
LITTER_FALLEN_SHARE = 0.15

NOTICE_WITHIN = 5.5
GREET_WITHIN = 2.4
EARSHOT = 12.0
GESTURE_TICKS = ticks_in(1.7)
GREETING_PAUSE_TICKS = ticks_in(60)
DODGE_WARNING_SECONDS = 0.55
DODGE_LEAD_IN = 1.2
STEP_ASIDE_SPEED = 4.5
LEAP_ASIDE_SPEED = 10.0
STEP_BACK_SPEED = 1.4
FRIGHTENING_SPEED = 6.0

LOVED, SHUNNED = 70, 30
"""The karma at which greetings change."""
KARMA = {
    "tidied": 2, "wished": 2, "released": 3, "greeted": 1, "kind": 1,
    "knocked": -2, "scared": -2, "crashed": -3, "rude": -4, "towed": -5,
}  # fmt: skip
KARMA_PAUSES = {"wished": 300, "greeted": 15, "kind": 15, "scared": 2, "crashed": 2, "knocked": 1}
"""The seconds before the same deed counts again."""
KARMA_A_DAY = {"tidied": 9, "wished": 3, "released": 4, "greeted": 8, "kind": 6}
"""How often each good deed counts in 24 hours online."""

GLANCE_TICKS = 3
"""Drivers and strollers look about them this often, and in turn, which keeps each tick short."""

CARS_A_LOOP = 10
CAR_SPEED = 9.0
CAR_ACCELERATION = 5.0
CAR_BRAKING = 26.0
CAR_STOPPING_GAP = 1.6
CAR_GENTLE_BRAKING = 7.0
HONK_AFTER_TICKS = ticks_in(1.5)
HONK_PAUSE_TICKS = ticks_in(6)
CAR_HALF_LENGTH, CAR_HALF_WIDTH = 2.1, 1.05

LORRY_SPEED = 7.0
LORRY_STOPPING_GAP = 1.2

SIGNAL_CYCLE_TICKS = ticks_in(24)
SIGNAL_GREEN_TICKS, SIGNAL_AMBER_TICKS = ticks_in(15), ticks_in(2.5)


def xp_needed(level: int) -> int:
    return 100 + 35 * level


def salary(level: int) -> int:
    return SALARIES[(level - 1) // 10]
