"""The models of Horizonte Sul RP."""

from functools import partial

from fliperama.mesh import Registry, by_name
from fliperama_models.horizonte import (
    beach,
    buildings,
    furniture,
    horizon,
    landmarks,
    marks,
    people,
    plants,
    props,
    rides,
    streets,
    vehicles,
)  # fmt: skip

_IN_UNIFORM = {
    "Civil": "civilian", "Polícia": "police", "Exército": "army", "Hospital": "hospital",
    "Prefeitura": "town_hall", "Privada": "private", "Admin": "admin",
}  # fmt: skip
THALLISONS = {None: "thallison"} | {skin: f"thallison.{name}" for skin, name in _IN_UNIFORM.items()}
"""The player's model for each skin."""

MODELS = Registry(__name__, {
    "characters": {
        "thallison": people.thallison,
        **{THALLISONS[skin]: partial(people.thallison, u) for skin, u in people.UNIFORMS.items()},
        **by_name(*people.TOWNSFOLK),
    },
    "creatures": by_name(beach.gull),
    "vehicles": by_name(
        vehicles.car, vehicles.minibus, vehicles.parked_car, vehicles.taxi, vehicles.van,
        beach.sailing_boat, *rides.BUILDERS,
    ),
    "buildings": by_name(
        landmarks.town_hall, landmarks.hospital, landmarks.depot,
        buildings.flats, buildings.tall_flats, buildings.low_flats, buildings.offices,
        buildings.glass_tower, buildings.needle_tower, buildings.deco_tower, buildings.townhouses,
        buildings.chapel, buildings.hotel, buildings.grand_hotel, buildings.bakery,
        buildings.pharmacy, buildings.market, buildings.diner, buildings.surf_shop, beach.kiosk,
        beach.lifeguard,
    ),
    "items": by_name(
        furniture.lamp, furniture.bench, furniture.litter_bin, furniture.hydrant, furniture.phone,
        furniture.fountain, furniture.popcorn_cart, beach.red_parasol, beach.blue_parasol,
        beach.surfboards, beach.sandcastle, beach.beach_net, *props.BUILDERS,
    ),
    "scenery": by_name(
        plants.tree, plants.yellow_ipe, plants.pink_ipe, plants.palm, plants.hedge,
        streets.pavement, streets.forecourt, streets.road, streets.crossroads, streets.junction,
        streets.square, streets.pitch, beach.promenade, beach.sand, beach.sea, horizon.field,
        horizon.hill, horizon.cloud,
    ),
    "marks": by_name(marks.light_pool, marks.work_ring),
})  # fmt: skip
