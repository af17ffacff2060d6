"""The city plan: where the streets run, and what stands between and beyond them."""

from functools import cache

from fliperama_games.horizonte.rules.plan.grid import (
    BLOCK,
    BLOCKS,
    BUOYS,
    CITY_EDGE,
    EAST,
    KERB_HEIGHT,
    LANDMARKS,
    LIMITS,
    LOT,
    NORTH,
    PAVEMENT,
    PITCH,
    PROMENADE_EDGE,
    SHORE,
    SIGNALLED_JUNCTION,
    SOUTH,
    STREET,
    STREETS,
    WEST,
    Point,
    Thing,
    on_road,
)  # fmt: skip
from fliperama_games.horizonte.rules.plan.hills import HILL_ROAD, LOOKOUT, hill, wilds
from fliperama_games.horizonte.rules.plan.places import (
    CLOCK_FACES,
    DEPOT,
    FLAT_WAY,
    FOOTBALL_PITCH,
    HOSPITAL,
    MARKET,
    ROOF_WAY,
    SHOWROOM,
    TOWN_HALL,
    on_roof,
    places,
)  # fmt: skip
from fliperama_games.horizonte.rules.plan.seafront import BANDSTAND, PIER_HEAD, seafront
from fliperama_games.horizonte.rules.plan.town import buildings, town

__all__ = [
    "BLOCK", "BLOCKS", "BUOYS", "CITY_EDGE", "CLOCK_FACES", "EAST", "FLAT_WAY", "HILL_ROAD",
    "KERB_HEIGHT", "LANDMARKS", "LIGHTS", "LIMITS", "LOT", "NORTH", "PAVEMENT", "PITCH", "PLACES",
    "PROMENADE_EDGE", "ROOF_WAY", "SHORE", "SIGNALLED_JUNCTION", "SOUTH", "STREET", "STREETS",
    "WEST", "Point", "Thing", "buildings", "loose_things", "on_road", "things", "wilds",
]  # fmt: skip

PLACES: dict[str, Point] = {
    "pier": PIER_HEAD,
    "rooftop": ROOF_WAY[-1],
    "lookout": LOOKOUT.point(0, 0),
    "market": MARKET.point(0, 0),
    "bandstand": BANDSTAND.point(0, -6.5),
    "pitch": FOOTBALL_PITCH.point(0, 0),
    "showroom": SHOWROOM.point(1.5, 3.6),
}
"""Somewhere free to stand in each."""

_WARM, _COOL, _PARTY = 0xFFD9A0, 0xE4F4FF, 0xFF9AD0
LIGHTS: tuple[tuple[float, float, float, float, int, bool], ...] = (
    *((*TOWN_HALL.point(x, 4.5, 4.6), 12, _WARM, True) for x in (-5, 5)),
    *((*HOSPITAL.point(x, 4.5, 4.6), 12, _COOL, True) for x in (-5, 5)),
    *((*DEPOT.point(x, 6.5, 4.6), 12, _WARM, True) for x in (-5, 5)),
    (*on_roof(-2.7, 3.6, 2.8), 6, _WARM, True),
    (*on_roof(-1, -3, 3.2), 9, _WARM, False),
    (*PIER_HEAD[:2], PIER_HEAD[2] + 4.5, 15, _WARM, False),
    (*LOOKOUT.point(-3, 2, 5), 18, _WARM, False),
    (*BANDSTAND.point(0, -3.5, 3.6), 13, _PARTY, False),
)
"""The x, y, z, range and colour of each point light, and whether it is on by day too."""

_LOOSE = "litter_bin", "cone"


@cache
def _everything() -> tuple[Thing, ...]:
    return (*town(), *places(), *seafront(), *hill())


@cache
def things() -> tuple[Thing, ...]:
    """Every building, and every prop that stays where it is."""
    return tuple(thing for thing in _everything() if thing.kind not in _LOOSE)


@cache
def loose_things() -> tuple[Thing, ...]:
    """What can be knocked over."""
    return tuple(thing for thing in _everything() if thing.kind in _LOOSE)
