"""The places in town that have something to do: the jobs, the market, the pitch and the roof."""

import math

from fliperama_games.horizonte.rules.plan.grid import (
    EAST,
    KERB_HEIGHT,
    NORTH,
    SOUTH,
    WEST,
    Point,
    Thing,
)
from fliperama_games.horizonte.rules.plan.town import buildings
from fliperama_models.horizonte import landmarks, rooftop

_BUILDINGS = {thing.kind: thing for thing in buildings()}
TOWN_HALL, HOSPITAL, DEPOT, FOOTBALL_PITCH, HOUSE = (
    _BUILDINGS[kind] for kind in ("town_hall", "hospital", "depot", "pitch", "terrace_house")
)
MARKET = Thing("market_flags", -23, 0, z=-KERB_HEIGHT)
SHOWROOM = Thing("showroom", 18.6, 0, EAST)

_TOWER = TOWN_HALL.point(*landmarks.CLOCK_MIDDLE)
CLOCK_FACES = tuple(
    (
        *Thing("", *_TOWER[:2], facing, _TOWER[2]).point(0, -landmarks.CLOCK_REACH),
        facing * math.pi / 2,
    )
    for facing in range(4)
)
"""The x, y, z and heading of the middle of each, just off its surface."""


def on_roof(right: float, back: float, up: float = 0) -> Point:
    return HOUSE.point(right, back, rooftop.TERRACE + up)


ROOF_WAY = (
    HOUSE.point(rooftop.STAIR_X, -8.5),
    HOUSE.point(rooftop.STAIR_X, rooftop.STAIR_FOOT - 0.6),
    on_roof(rooftop.STAIR_X, 4.3),
    on_roof(2.7, 4.3),
    on_roof(2.7, -0.4),
    on_roof(0.8, -1.8),
)
"""From the pavement, up the stair, to the terrace, in straight lines."""
FLAT_WAY = on_roof(0.3, -1.1), on_roof(-2.7, -1.1), on_roof(-2.7, 2.4), on_roof(-3.6, 4.8)
"""On from there. The first is in front of the rent sign, and the last is beside the bed."""


def places() -> list[Thing]:
    return [
        *_workplaces(),
        *_market(),
        *_roof(),
        SHOWROOM,
        Thing("police_bay", -18.6, 40),
        Thing("army_bay", -18.6, 50),
        FOOTBALL_PITCH.holding("goal", -12, 0, EAST),
        FOOTBALL_PITCH.holding("goal", 12, 0, WEST),
    ]


def _workplaces() -> list[Thing]:
    return [
        TOWN_HALL.holding("town_hall_room"),
        TOWN_HALL.holding("stamp_desk", -2.4, -12, EAST),
        TOWN_HALL.holding("mayor_chair", 0, 10.4),
        TOWN_HALL.holding("cash_machine", 5, -3.5, NORTH),
        *(TOWN_HALL.holding("bench", 11.8, y, WEST) for y in (2.6, 5.4)),
        *(TOWN_HALL.holding("bench", -4.8, y, WEST) for y in (1.4, 4.4)),
        HOSPITAL.holding("hospital_room"),
        HOSPITAL.holding("nurse_station", -2.4, -10.7),
        HOSPITAL.holding("cash_machine", -12, -1.4, EAST),
        HOSPITAL.holding("water_cooler", 12.1, 3.2, WEST),
        *(HOSPITAL.holding("bench", x, 0.4, WEST) for x in (7.6, 11.8)),
        HOSPITAL.holding("bench", 7.6, 3.2, WEST),
        DEPOT.holding("depot_room"),
        DEPOT.holding("pallet", 2, -8.4),
        DEPOT.holding("water_cooler", 12.1, 7.6, WEST),
        DEPOT.holding("bench", 7.5, 0.3, NORTH),
    ]


def _market() -> list[Thing]:
    west = "stall.fruit", "stall.fish", "stall.greens", "stall.flowers", "stall.fruit"
    east = "stall.flowers", "stall.greens", "pastel_stall", "stall.fruit", "stall.fish"
    return [MARKET] + [
        MARKET.holding(kind, x, 4.5 * n - 9, facing)
        for kinds, x, facing in ((west, -3.65, EAST), (east, 3.65, WEST))
        for n, kind in enumerate(kinds)
    ]


def _roof() -> list[Thing]:
    up_there: tuple[tuple[str, float, float, int], ...] = (
        ("beach_chair", -3.6, -3.8, SOUTH),
        ("beach_chair", -1.8, -3.8, SOUTH),
        ("kite_reel", 1, -5.8, NORTH),
        ("rent_sign", 0.3, 0.2, SOUTH),
        ("bed", -5.3, 5.15, SOUTH),
    )
    return [HOUSE.holding("terrace"), *(HOUSE.holding(*it, rooftop.TERRACE) for it in up_there)]
