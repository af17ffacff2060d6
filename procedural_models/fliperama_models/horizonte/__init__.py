"""The models of Horizonte Sul RP."""

from functools import partial

from fliperama.mesh import Registry, by_name
from fliperama_models.horizonte import (
    bandstand,
    beach,
    buildings,
    furniture,
    hill_road,
    horizon,
    interiors,
    landmarks,
    market,
    marks,
    people,
    pier,
    plants,
    props,
    rides,
    rooftop,
    streets,
    terrain,
    vehicles,
    woods,
    workplaces,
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
        beach.lifeguard, rooftop.terrace_house, pier.pier, hill_road.lookout, bandstand.bandstand,
    ),
    "items": market.STALLS | by_name(
        furniture.lamp, furniture.bench, furniture.litter_bin, furniture.hydrant, furniture.phone,
        furniture.fountain, furniture.popcorn_cart, furniture.cone, furniture.cash_machine,
        furniture.water_cooler, furniture.telescope, furniture.kite_reel, furniture.bus_stop,
        beach.red_parasol, beach.blue_parasol, beach.beach_chair, beach.surfboards,
        beach.sandcastle, beach.beach_net, beach.buoy, market.pastel_stall, pier.fishing_spot,
        rooftop.bed, rooftop.rent_sign, interiors.mayor_chair, landmarks.clock_hand, streets.goal,
        workplaces.stamp_desk, workplaces.nurse_station, workplaces.pallet, *props.BUILDERS,
    ),
    "scenery": by_name(
        plants.tree, plants.yellow_ipe, plants.pink_ipe, plants.palm,
        streets.pavement, streets.forecourt, streets.road, streets.crossroads, streets.junction,
        streets.square, streets.pitch, streets.showroom, streets.police_bay, streets.army_bay,
        streets.roadworks, market.market_flags, beach.promenade, beach.sand, beach.sea,
        interiors.town_hall_room, interiors.hospital_room, interiors.depot_room, rooftop.terrace,
        pier.pier_railing, hill_road.hill_road, hill_road.hill_parapets, terrain.verge,
        woods.wild_tree, woods.young_tree, woods.purple_tree, woods.bush, woods.grove,
        woods.boulder, woods.crag, woods.mossy_crag, horizon.hill, horizon.cloud,
    ),
    "marks": by_name(marks.light_pool, marks.work_ring),
})  # fmt: skip
