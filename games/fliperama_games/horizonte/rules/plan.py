"""The city plan: where the streets run and what stands between them."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

from fliperama.sim import Stream

BLOCK, STREET, PAVEMENT = 34, 12, 3.5
PITCH = BLOCK + STREET
BLOCKS = tuple(PITCH * n for n in range(-2, 3))
"""The middle of each block, on either axis."""
STREETS = tuple(PITCH * n + PITCH // 2 for n in range(-3, 3))
CITY_EDGE = STREETS[-1] + STREET // 2
KERB_HEIGHT = 0.15
LOT = BLOCK / 2 - PAVEMENT

PROMENADE_EDGE, SHORE = -133, -163
LIMITS = (SHORE, -132, 132, 132)
"""West, south, east and north: the sea, and a hedge on the other sides."""

SIGNALLED_JUNCTION = (23, 23)

SOUTH, EAST, NORTH, WEST = range(4)
"""The way that a thing faces, in quarter turns."""


@dataclass(frozen=True)
class Thing:
    kind: str
    x: float
    y: float
    facing: int = SOUTH

    @property
    def heading(self) -> float:
        return self.facing * math.pi / 2

    def to_world(self, right: float, back: float) -> tuple[float, float]:
        for _ in range(self.facing):
            right, back = -back, right
        return self.x + right, self.y + back


LANDMARKS = {
    (0, 0): "square",
    (0, PITCH): "town_hall",
    (PITCH, PITCH): "hospital",
    (-PITCH, -PITCH): "depot",
    (PITCH, -2 * PITCH): "pitch",
}

# The other blocks, as on a map: north is up and the sea is to the left. Each has four lots.
_LOTS = """
    ha vb | ab oa | tu ab | ut oT | To tu
    Hs 1a | s2 va | .. .. | .. .. | uo 3T
    h5 Hv | ac s1 | .. .. | 4t 2o | aT bu
    Hs h3 | .. .. | 3s b4 | ob av | ta ob
    hv 5a | sa bs | vs a1 | .. .. | ba sv
"""
_KINDS = {
    "a": "flats",
    "b": "tall_flats",
    "v": "low_flats",
    "o": "offices",
    "t": "glass_tower",
    "T": "needle_tower",
    "u": "deco_tower",
    "s": "townhouses",
    "c": "chapel",
    "h": "hotel",
    "H": "grand_hotel",
    "1": "bakery",
    "2": "pharmacy",
    "3": "market",
    "4": "diner",
    "5": "surf_shop",
}


def on_road(x: Any, y: Any) -> Any:
    """Whether a place is on a road. It takes numbers or arrays."""
    between = ((x + BLOCK / 2) % PITCH > BLOCK) | ((y + BLOCK / 2) % PITCH > BLOCK)
    return between & (abs(x) < CITY_EDGE) & (abs(y) < CITY_EDGE)


@cache
def things() -> tuple[Thing, ...]:
    """Every building and prop."""
    return (*_buildings(), *_street_furniture(), *_square(), *_seafront(), *_outskirts())


def _buildings() -> list[Thing]:
    found = [Thing(kind, x, y) for (x, y), kind in LANDMARKS.items()]
    for y, row in zip(BLOCKS[::-1], _LOTS.strip().splitlines(), strict=True):
        for x, block in zip(BLOCKS, row.split("|"), strict=True):
            for lot, letter in enumerate(block.replace(" ", "").replace(".", "")):
                east, north = lot % 2, lot < 2
                facing = NORTH if north else SOUTH
                if not east and x in (BLOCKS[0], PITCH):  # towards the sea, or the square
                    facing = WEST
                elif east and x == -PITCH:
                    facing = EAST
                place = x + LOT * (east - 0.5), y + LOT * (north - 0.5)
                found.append(Thing(_KINDS[letter], *place, facing))
    return found


def _street_furniture() -> list[Thing]:
    found, chance, kerbside = [], Stream(1, "furniture"), -BLOCK / 2 + 0.6
    for x in BLOCKS:
        for y in BLOCKS:
            for facing in range(4):
                side, grand = Thing("", x, y, facing), (x, y) in LANDMARKS
                row = (
                    {-12: "lamp", 12: "lamp"} if grand else {-10.5: "tree", 0: "lamp", 10.5: "tree"}
                )
                if not grand and chance.chance(0.5):
                    row[4] = ("litter_bin", "hydrant", "phone", "litter_bin")[chance.below(4)]
                for along, kind in row.items():
                    if kind == "tree" and chance.chance(0.3):
                        kind = ("yellow_ipe", "pink_ipe")[chance.below(2)]
                    found.append(Thing(kind, *side.to_world(along, kerbside), facing))
                # The avenues are for driving; the inner cross streets are for parking.
                if facing % 2 and abs(side.to_world(0, -PITCH / 2)[0]) < STREETS[-1]:
                    kind = ("parked_car", "taxi", "van")[chance.below(3)]
                    place = side.to_world(chance.uniform(-8, 8), -BLOCK / 2 - 1.4)
                    found += [Thing(kind, *place, (facing - 1) % 4)] * chance.chance(0.6)
    return found + [Thing("junction", *SIGNALLED_JUNCTION)]


def _square() -> list[Thing]:
    found = [Thing("fountain", 0, -5)]
    for side, facing in ((-1, EAST), (1, WEST)):
        found += [Thing("bench", side * 3.4, y, facing) for y in (5.5, 10.5)]
        found += [Thing("bench", side * 7.2, -9, facing), Thing("palm", side * 11, -11)]
        found += [Thing("tree", side * 11, 1.5), Thing("litter_bin", side * 3.2, 8)]
    found += [Thing("yellow_ipe", -10.5, 10.5), Thing("pink_ipe", 10.5, 10.5)]
    return found + [Thing("popcorn_cart", -5.6, -1.2, EAST)]


def _seafront() -> list[Thing]:
    chance = Stream(1, "seafront")
    found = [Thing("palm", PROMENADE_EDGE + 0.9, y, chance.below(4)) for y in range(-126, 127, 14)]
    found += [Thing("bench", PROMENADE_EDGE + 0.8, y, WEST) for y in range(-119, 120, 14)]
    found += [Thing("lamp", -CITY_EDGE - 0.7, y, WEST) for y in range(-119, 120, 14)]
    found += [Thing("kiosk", PROMENADE_EDGE - 4.5, y, EAST) for y in range(-105, 106, 42)]
    for y in range(-122, 123, 5):
        kind = ("red_parasol", "blue_parasol", "surfboards", "sandcastle")[
            chance.weighted((4, 4, 1, 1))
        ]
        if abs(y - 40) > 11 and abs(y + 9) > 4:
            found.append(Thing(kind, chance.uniform(-3, 3) - 147 - y % 2 * 7, y, WEST))
    return [*found, Thing("beach_net", -149, 40), Thing("lifeguard", -159.5, -9, WEST)]


def _outskirts() -> list[Thing]:
    found, chance = [], Stream(1, "outskirts")
    for facing in (SOUTH, NORTH, WEST):
        edge = Thing("", 0, 0, facing)
        for along in range(-115, 116, 13):
            kind = ("tree", "yellow_ipe", "pink_ipe")[chance.weighted((6, 1, 1))]
            found.append(Thing(kind, *edge.to_world(along, chance.uniform(125, 129))))
    return found
