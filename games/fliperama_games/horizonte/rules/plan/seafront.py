"""The promenade, the beach and the pier."""

from fliperama.sim import Stream
from fliperama_games.horizonte.rules.plan.grid import (
    BUOYS,
    CITY_EDGE,
    EAST,
    NORTH,
    PROMENADE_EDGE,
    SOUTH,
    WEST,
    Thing,
)
from fliperama_models.horizonte import beach, pier

PIER = Thing("pier", PROMENADE_EDGE, -84)
PIER_HEAD = PIER.point((pier.NECK + pier.TIP) / 2, 0, pier.DECK)
BANDSTAND = Thing("bandstand", -148, -42, EAST)

_KIOSKS = range(-105, 106, 42)
# The middle of each stretch of sand that has no parasols, and half its length.
_OPEN_SAND = ((40, 11), (-9, 4), (PIER.y, 8), (BANDSTAND.y, 10))


def seafront() -> list[Thing]:
    return [*_promenade(), *_beach(), *_pier()]


def _promenade() -> list[Thing]:
    chance, edge = Stream(1, "promenade"), PROMENADE_EDGE
    rows = range(-119, 120, 14)
    return [
        *(
            Thing("palm", edge + 0.9, y, chance.below(4))
            for y in range(-126, 127, 14)
            if y != PIER.y
        ),
        *(Thing("bench", edge + 0.8, y, WEST) for y in rows if y not in _KIOSKS),
        *(Thing("lamp", -CITY_EDGE - 0.7, y, WEST) for y in rows),
        *(Thing("kiosk", edge - 4.5, y, EAST) for y in _KIOSKS),
        Thing("pastel_stall", edge + 1.2, -73.3, EAST),
        Thing("cash_machine", edge + 0.6, -17.2, EAST),
    ]


def _beach() -> list[Thing]:
    chance, found = Stream(1, "seafront"), []
    for y in range(-122, 123, 5):
        kinds = "red_parasol", "blue_parasol", "surfboards", "sandcastle"
        kind, x = kinds[chance.weighted((4, 4, 1, 1))], chance.uniform(-3, 3) - 147 - y % 2 * 7
        if all(abs(y - middle) > half for middle, half in _OPEN_SAND):
            found.append(spot := Thing(kind, x, y, WEST))
            if kind.endswith("parasol"):
                found.append(spot.holding("beach_chair", -1, -0.3))
    return [
        *found,
        BANDSTAND,
        Thing("beach_net", -149, 40),
        Thing("lifeguard", -159.5, -9, WEST),
        Thing("kite_reel", -150, -9, EAST),
        *(Thing("buoy", BUOYS, y, z=beach.SEA_LEVEL) for y in range(-132, 133, 12)),
    ]


def _pier() -> list[Thing]:
    rail = pier.HALF_WIDTH - 0.45
    on_deck = [
        *(("lamp", x, rail, SOUTH) for x in (-14, -42)),
        *(("lamp", x, -rail, NORTH) for x in (-28, -54)),
        ("lamp", -61, pier.HALF_HEAD - 0.45, SOUTH),
        ("bench", -35, rail - 0.3, SOUTH),
        *(("bench", pier.NECK - 0.8, y, WEST) for y in (-5.2, 5.2, 8.4)),
        *(("fishing_spot", pier.TIP + 0.6, y, EAST) for y in (-4.5, -1, 2.5, 6)),
        ("telescope", pier.TIP + 0.9, 9.2, EAST),
    ]
    return [PIER, PIER.holding("pier_railing"), *(PIER.holding(*it, pier.DECK) for it in on_deck)]
