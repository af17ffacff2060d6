"""The static scenery, placed from the city's plan, and its signs."""

import math
from collections.abc import Iterator
from functools import cache

from fliperama import ui
from fliperama.mesh import WHITE, Color, rgb
from fliperama.render import Piece
from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.rules.plan import BLOCKS, CITY_EDGE, LIMITS, PROMENADE_EDGE, STREETS
from fliperama_models.horizonte import MODELS, beach, buildings, horizon

_YIELDING = {"tree", "yellow_ipe", "pink_ipe", "palm", "red_parasol", "blue_parasol", "lamp"}

# x, y and height. The last stands in the sea.
_HILLS = (
    (-85, 215, 78), (10, 240, 58), (105, 244, 92), (215, 150, 66), (245, 30, 100), (220, -85, 60),
    (150, -215, 84), (30, -225, 56), (-80, -220, 70), (-215, 235, 88), (-330, -150, 30),
)  # fmt: skip

_FASCIA = buildings.HALF + 0.34, buildings.FASCIA_HEIGHT, 0.85, WHITE
# The words, how far in front of the middle, how high, their size and their colour.
_LETTERING: dict[str, tuple[str, float, float, float, Color]] = {
    "town_hall": ("PREFEITURA", 7.85, 8.75, 1.3, rgb(0x1B3F94)),
    "hospital": ("HOSPITAL", 9.15, 4.3, 0.95, WHITE),
    "depot": ("TRANSPORTADORA", 1.1, 7.3, 1.55, rgb(0xFFB03B)),
    "bakery": ("Padaria Sol", *_FASCIA),
    "pharmacy": ("Farmácia", *_FASCIA),
    "market": ("Mercadinho", *_FASCIA),
    "diner": ("Açaí & Pastel", *_FASCIA),
    "surf_shop": ("Onda Boa Surf", *_FASCIA),
    "hotel": ("Hotel Maresia", *_FASCIA),
    "grand_hotel": ("Horizonte Palace", *_FASCIA),
    "kiosk": ("Água de coco", 3.15, 3.52, 0.42, WHITE),
}


def pieces() -> Iterator[Piece]:
    model = cache(lambda name: MODELS[name]())
    for thing in plan.things():
        yield Piece(
            model(thing.kind),
            (thing.x, thing.y, 0),
            thing.heading,
            hides_near_camera=thing.kind in _YIELDING,
        )
    for x in BLOCKS:
        for y in BLOCKS:
            yield Piece(model("pavement"), (x, y, 0))
            if plan.LANDMARKS.get((x, y)) not in ("square", "pitch"):
                yield Piece(model("forecourt"), (x, y, 0))
    for street in STREETS:
        for along in BLOCKS:
            yield Piece(model("road"), (along, street, 0))
            yield Piece(model("road"), (street, along, 0), math.pi / 2)
        yield from (Piece(model("crossroads"), (street, other, 0)) for other in STREETS)
    for y in range(-10 * beach.STRIP, 11 * beach.STRIP, beach.STRIP):
        yield Piece(model("promenade"), (-CITY_EDGE, y, 0))
        yield Piece(model("sand"), (PROMENADE_EDGE, y, 0))
    for column, row in ((0, -1), (0, 1), (1, -1), (1, 0), (1, 1)):
        yield Piece(model("field"), (column * horizon.FIELD_SIZE, row * horizon.FIELD_SIZE, 0))
    for x, y, height in _HILLS:
        yield Piece(model("hill"), (x, y, -1), heading=x, scale=height)
    west, south, east, north = LIMITS
    for along in range(west + 7, east + 6, 12):
        yield from (Piece(model("hedge"), (along, y, 0)) for y in (south - 0.8, north + 0.8))
    for along in range(south + 6, north, 12):
        yield Piece(model("hedge"), (east + 0.8, along, 0), math.pi / 2)


def lettering() -> Iterator[ui.Sign]:
    for thing in plan.things():
        if thing.kind in _LETTERING:
            words, forward, height, size, color = _LETTERING[thing.kind]
            yield ui.Sign(
                words, (*thing.to_world(0, -forward), height), size, color, heading=thing.heading
            )
