"""The models of Horizonte Sul RP."""

from collections.abc import Callable
from functools import partial

from engine.mesh.model import Model
from procedural_models.horizonte import (
    beach,
    buildings,
    furniture,
    horizon,
    landmarks,
    marks,
    people,
    plants,
    streets,
    vehicles,
)  # fmt: skip

_BUILDERS: tuple[Callable[[], Model], ...] = (
    people.thallison, *people.TOWNSFOLK,
    landmarks.town_hall, landmarks.hospital, landmarks.depot,
    buildings.flats, buildings.tall_flats, buildings.low_flats, buildings.offices,
    buildings.glass_tower, buildings.needle_tower, buildings.deco_tower, buildings.townhouses,
    buildings.chapel, buildings.hotel, buildings.grand_hotel, buildings.bakery,
    buildings.pharmacy, buildings.market, buildings.diner, buildings.surf_shop,
    vehicles.car, vehicles.minibus, vehicles.parked_car, vehicles.taxi, vehicles.van,
    plants.tree, plants.yellow_ipe, plants.pink_ipe, plants.palm, plants.hedge,
    furniture.lamp, furniture.bench, furniture.litter_bin, furniture.hydrant, furniture.phone,
    furniture.fountain, furniture.popcorn_cart,
    streets.pavement, streets.forecourt, streets.road, streets.crossroads, streets.junction,
    streets.square, streets.pitch,
    beach.promenade, beach.sand, beach.sea, beach.kiosk, beach.red_parasol, beach.blue_parasol,
    beach.surfboards, beach.sandcastle, beach.beach_net, beach.lifeguard, beach.sailing_boat,
    beach.gull, horizon.field, horizon.hill, horizon.cloud, marks.light_pool, marks.work_ring,
)  # fmt: skip

MODELS = {builder.__name__: builder for builder in _BUILDERS} | {
    f"thallison {skin}": partial(people.thallison, uniform)
    for skin, uniform in people.UNIFORMS.items()
}
