"""What is solid, as boxes that stand on the ground."""

from functools import cache
from typing import NamedTuple

from fliperama_games.horizonte.rules.plan import LOT, things


class Obstacle(NamedTuple):
    west: float
    south: float
    east: float
    north: float
    top: float


def _centred(width: float, depth: float, top: float, x: float = 0, y: float = 0) -> Obstacle:
    return Obstacle(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2, top)


_BUILDING_HEIGHTS = {
    "flats": 17, "tall_flats": 23.5, "low_flats": 14, "offices": 20, "glass_tower": 40,
    "needle_tower": 52, "deco_tower": 35, "townhouses": 11, "chapel": 20, "hotel": 23.5,
    "grand_hotel": 30, "bakery": 8, "pharmacy": 11, "market": 8, "diner": 8, "surf_shop": 8,
}  # fmt: skip
_TRUNK, _POST, _CAR = [_centred(0.5, 0.5, 5)], [_centred(0.25, 0.25, 2.6)], [_centred(2, 4.2, 1.6)]

SHAPES: dict[str, list[Obstacle]] = {
    **{kind: [_centred(LOT, LOT, top)] for kind, top in _BUILDING_HEIGHTS.items()},
    "town_hall": [
        _centred(26, 17, 22, y=4),
        _centred(13, 3, 12, y=-6),
        *(_centred(0.3, 0.3, 9, x, -11) for x in (-10.5, -8, 8, 10.5)),
    ],
    "hospital": [
        _centred(26, 18, 20, y=3.5),
        _centred(2.3, 5, 2.6, 9.5, -9.5),
        *(_centred(0.4, 0.4, 4, x, -8.5) for x in (-4, 4)),
    ],
    "depot": [
        _centred(26, 14, 10.5, y=6),
        _centred(2.6, 9, 3.8, 8.5, -6.5),
        _centred(2.6, 6.2, 5.2, -10.8, -6),
        _centred(3, 1.5, 1.4, -5.5, -2.5),
    ],
    "square": [],
    "pitch": [_centred(0.2, 0.2, 2.4, x, y) for x in (-12, 12) for y in (-2.6, 2.6)],
    "junction": [_centred(0.3, 0.3, 6, x, y) for x, y in ((-6.5, -6.5), (6.5, 6.5))],
    "fountain": [_centred(6.4, 4.4, 0.7), _centred(4.4, 6.4, 0.7), _centred(1.2, 1.2, 2.8)],
    **dict.fromkeys(("tree", "yellow_ipe", "pink_ipe", "palm"), _TRUNK),
    **dict.fromkeys(("phone", "red_parasol", "blue_parasol"), _POST),
    "lamp": [_centred(0.25, 0.25, 5.5)],
    **dict.fromkeys(("parked_car", "taxi"), _CAR),
    "van": [_centred(2, 4.2, 2.2)],
    "bench": [_centred(2.2, 0.7, 0.55)],
    "litter_bin": [_centred(0.55, 0.55, 1)],
    "hydrant": [_centred(0.4, 0.4, 0.8)],
    "popcorn_cart": [_centred(1.7, 1, 2.2)],
    "kiosk": [_centred(4, 4, 4.6)],
    "surfboards": [_centred(2, 0.3, 2.4)],
    "sandcastle": [_centred(1.4, 1.4, 0.6)],
    "beach_net": [_centred(9, 0.2, 2.6)],
    "lifeguard": [_centred(2.4, 2.4, 5.4)],
}

_CELL, _CELL_MARGIN = 8, 1.5


@cache
def obstacles() -> tuple[Obstacle, ...]:
    found = []
    for thing in things():
        for shape in SHAPES[thing.kind]:
            corners = thing.to_world(*shape[:2]), thing.to_world(*shape[2:4])
            (west, east), (south, north) = map(sorted, zip(*corners, strict=True))
            found.append(Obstacle(west, south, east, north, shape.top))
    return tuple(found)


@cache
def _cells() -> dict[tuple[int, int], list[Obstacle]]:
    def span(low: float, high: float) -> range:
        return range(int((low - _CELL_MARGIN) // _CELL), int((high + _CELL_MARGIN) // _CELL) + 1)

    cells: dict[tuple[int, int], list[Obstacle]] = {}
    for box in obstacles():
        for column in span(box.west, box.east):
            for row in span(box.south, box.north):
                cells.setdefault((column, row), []).append(box)
    return cells


def obstacles_near(x: float, y: float) -> list[Obstacle]:
    """The obstacles within a step and a body's width of a place, and perhaps a few more."""
    return _cells().get((int(x // _CELL), int(y // _CELL)), [])
