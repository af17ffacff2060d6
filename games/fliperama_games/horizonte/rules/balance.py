"""Every tuning number. A unit is about a metre; x runs east, y north and z up."""

from dataclasses import dataclass

from fliperama.sim import ticks_in

PLAYER_NAME = "THALLISON"
START = (0.0, 7.0)

WALK_SPEED = 7.0
RUN_SPEED = 11.0
JUMP_SPEED = 9.0
GRAVITY = 24.0
BODY_RADIUS = 0.45
STEP_HEIGHT = 0.3

START_MONEY = 2500
START_BANK = 8000
START_KARMA = 50
START_MINUTE = 8 * 60
TICKS_AN_HOUR = ticks_in(45)

WORK_RANGE = 5.0
WORK_PAY = 80
WORK_XP = 35
WORK_TICKS = ticks_in(1.5)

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


WORKPLACES = (
    Workplace("Prefeitura", "Servidor público", 0, 34),
    Workplace("Hospital", "Hospital", 46, 34),
    Workplace("Transportadora", "Transportadora", -46, -57),
)

CARS_A_LOOP = 10
CAR_SPEED = 9.0
CAR_ACCELERATION = 5.0
CAR_BRAKING = 26.0
CAR_HALF_LENGTH, CAR_HALF_WIDTH = 2.1, 1.05

SIGNAL_CYCLE_TICKS = ticks_in(24)
SIGNAL_GREEN_TICKS, SIGNAL_AMBER_TICKS = ticks_in(15), ticks_in(2.5)


def xp_needed(level: int) -> int:
    return 100 + 35 * level


def salary(level: int) -> int:
    return SALARIES[(level - 1) // 10]
