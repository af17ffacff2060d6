"""The static scenery, placed from the city's plan, and its signs."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from fliperama import ui
from fliperama.mesh import WHITE, Color, Model, rgb
from fliperama.render import Piece
from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.rules.plan import BLOCKS, CITY_EDGE, PROMENADE_EDGE, STREETS
from fliperama_models.horizonte import MODELS, beach, buildings, terrain

_YIELDING = {
    "tree", "yellow_ipe", "pink_ipe", "palm", "wild_tree", "young_tree", "purple_tree", "bush",
    "red_parasol", "blue_parasol", "lamp", "stall", "pastel_stall", "bus_stop", "stamp_desk",
    "cash_machine",
}  # fmt: skip

# The x, y and z of the foot, and the height. The last two stand in the sea.
_HILLS = (
    (-85, 265, 32, 72), (10, 270, 34, 54), (115, 280, 32, 86), (275, 190, 44, 64),
    (350, 30, 52, 95), (310, -120, 46, 60), (175, -265, 36, 78), (40, -255, 34, 52),
    (-80, -260, 32, 66), (-235, 265, -1, 88), (-330, -150, -1, 30),
)  # fmt: skip


class _Words(NamedTuple):
    text: str
    forward: float
    """How far they stand out from the middle of their thing."""
    height: float
    size: float
    color: Color = WHITE
    side: int = 0
    """Quarter turns from its front."""
    right: float = 0


_NAVY, _AMBER = rgb(0x1B3F94), rgb(0xFFB03B)
_SHOPS = {
    "bakery": "Padaria Sol",
    "pharmacy": "Farmácia",
    "market": "Mercadinho",
    "diner": "Açaí & Pastel",
    "surf_shop": "Onda Boa Surf",
    "hotel": "Hotel Maresia",
    "grand_hotel": "Horizonte Palace",
}
_LETTERING = {
    **{
        kind: [_Words(name, buildings.HALF + 0.34, buildings.FASCIA_HEIGHT, 0.85)]
        for kind, name in _SHOPS.items()
    },
    "town_hall": [
        _Words("PREFEITURA", 7.85, 8.75, 1.3, _NAVY),
        _Words("Atendimento", -12.3, 3.6, 0.9, _NAVY, side=1, right=4),
    ],
    "hospital": [
        _Words("HOSPITAL", 9.15, 5.5, 0.95),
        _Words("Recepção", -12.3, 5.7, 0.7, _NAVY, side=1, right=2.5),
    ],
    "depot": [
        _Words("TRANSPORTADORA", 1.1, 7.3, 1.55, _AMBER),
        _Words("Expedição", -12.3, 4.1, 0.6, _NAVY, side=3, right=-4.5),
    ],
    "kiosk": [_Words("Água de coco", 3.15, 3.52, 0.42)],
    "pastel_stall": [_Words("PASTEL", 1.11, 3.03, 0.48, rgb(0xB02A28))],
    "cash_machine": [_Words("Caixa 24h", 0.42, 2.21, 0.22, rgb(0xB02A28))],
    "bus_stop": [_Words("Ônibus · Circular", 0.57, 3.36, 0.34)],
    "rent_sign": [_Words("ALUGA-SE", 0.06, 1.85, 0.26, rgb(0xB02A28))],
    "bandstand": [_Words("Forró na Areia", 2.53, 4.72, 0.5, rgb(0xFFE05A))],
    "pier": [
        _Words("Píer do Sol", -0.79, 4.8, 0.72, side=1),
        _Words("Volte sempre", 1.21, 4.8, 0.66, side=3),
    ],
    "lookout": [
        _Words("Mirante", 12.95, 5.55, 1),
        _Words("Boa descida", -12.45, 5.55, 0.75, side=2),
    ],
    "showroom": [
        _Words("Garagem do Sul", -1.87, 4.7, 0.72, right=1.4),
        _Words("Garagem do Sul", 2.23, 4.7, 0.72, side=2, right=-1.4),
    ],
    "market_flags": [
        _Words("Feira Livre", forward, 5.25, 0.85, side=side)
        for side in (0, 2)
        for forward in (13.07, -12.93)
    ],
}


def pieces() -> Iterator[Piece]:
    model = cache(lambda name: MODELS[name]())
    for thing in (*plan.things(), *plan.wilds()):
        yield Piece(
            model(thing.kind),
            (thing.x, thing.y, thing.z),
            thing.heading,
            thing.scale,
            hides_near_camera=thing.kind.partition(".")[0] in _YIELDING,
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
    for y in range(-5 * beach.STRIP, 6 * beach.STRIP, beach.STRIP):
        yield Piece(model("promenade"), (-CITY_EDGE, y, 0))
        yield Piece(model("sand"), (PROMENADE_EDGE, y, 0))
    yield from (Piece(Model(chunk)) for chunk in terrain.chunks())
    for x, y, z, height in _HILLS:
        yield Piece(model("hill"), (x, y, z), heading=x, scale=height)


def lettering(*, rented: bool) -> Iterator[ui.Sign]:
    for thing in plan.things():
        for words in _LETTERING.get(thing.kind, ()):
            text = "ALUGADO" if rented and thing.kind == "rent_sign" else words.text
            wall = thing.holding("", facing=words.side)
            at = wall.point(words.right, -words.forward, words.height)
            yield ui.Sign(text, at, words.size, words.color, heading=wall.heading)
