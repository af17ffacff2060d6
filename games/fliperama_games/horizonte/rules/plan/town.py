"""The blocks: their buildings, and what stands on their pavements."""

from fliperama.sim import Stream
from fliperama_games.horizonte.rules.plan.grid import (
    BLOCK,
    BLOCKS,
    EAST,
    KERB_HEIGHT,
    LANDMARKS,
    LOT,
    NORTH,
    PITCH,
    SIGNALLED_JUNCTION,
    SOUTH,
    STREETS,
    WEST,
    Thing,
)

# The other blocks, as on a map: north is up and the sea is to the left. Each has four lots.
# Those below the lookout are low, so that it sees over them.
_LOTS = """
    ha vb | ab oa | tu ab | uT ot | Tt uo
    Hs ra | s2 va | .. .. | .. .. | vs 3s
    h5 Hv | ac s1 | .. .. | 4v 2o | s1 av
    Hs h3 | .. .. | 3s b4 | ot uT | tu Tb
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
    "r": "terrace_house",
    "1": "bakery",
    "2": "pharmacy",
    "3": "market",
    "4": "diner",
    "5": "surf_shop",
}

_ROADWORKS = ((69, 0), (23, -46), (-69, 46))
_BUS_STOPS = (
    Thing("bus_stop", 0, -16.4, SOUTH),
    Thing("bus_stop", -108.4, 6, WEST),
    Thing("bus_stop", 108.4, 6, EAST),
)

# West, south, east and north of each place where nothing is parked or planted.
_KEPT_CLEAR = (
    (17, -17, 29, 17),  # the showroom
    (-29, -17, -17, 17),  # the market
    (-23, 29, -17, 63),  # the police's and the army's bays
    (51, 29, 60, 33),  # the ambulance's way out
    (-33, -61, -29, -49),  # the truck's way out
    (-75, -63, -63, -29),  # the streets beside the depot
    (-29, -63, -17, -29),
    *((x - 6, y - 12, x + 6, y + 12) for x, y in _ROADWORKS),
    *((stop.x - 3, stop.y - 3, stop.x + 3, stop.y + 3) for stop in _BUS_STOPS),
)


def town() -> list[Thing]:
    kerbside = [
        thing
        for thing in _street_furniture()
        if not any(w < thing.x < e and s < thing.y < n for w, s, e, n in _KEPT_CLEAR)
    ]
    return [*buildings(), *kerbside, *_BUS_STOPS, *_square(), *_roadworks(), Thing("verge", 0, 0)]


def buildings() -> list[Thing]:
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
                    found += [Thing(kind, *place, (facing - 1) % 4, -KERB_HEIGHT)] * chance.chance(
                        0.6
                    )
    return found + [Thing("junction", *SIGNALLED_JUNCTION)]


def _square() -> list[Thing]:
    found = [Thing("fountain", 0, -5)]
    for side, facing in ((-1, EAST), (1, WEST)):
        found += [Thing("bench", side * 3.4, y, facing) for y in (5.5, 10.5)]
        found += [Thing("bench", side * 7.2, -9, facing), Thing("palm", side * 11, -11)]
        found += [Thing("tree", side * 11, 1.5), Thing("litter_bin", side * 3.2, 8)]
    found += [Thing("yellow_ipe", -10.5, 10.5), Thing("pink_ipe", 10.5, 10.5)]
    return found + [Thing("popcorn_cart", -5.6, -1.2, EAST), Thing("cash_machine", 12.6, 5, EAST)]


def _roadworks() -> list[Thing]:
    found = []
    for x, y in _ROADWORKS:
        works = Thing("roadworks", x + 3.6, y, z=-KERB_HEIGHT)
        ring = (0.8, -3.6), (-1.1, -2.6), (-1.7, 0), (-1.1, 2.6), (0.8, 3.6)
        found += [works, *(works.holding("cone", *place) for place in ring)]
    return found + [Thing("cone", 122.5, 29.5 + 1.5 * n) for n in range(5)]
