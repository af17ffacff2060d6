"""The static city, walked and driven through with real bodies."""

import math
from collections import Counter

import numpy as np
import pytest

import fliperama as fl
from fliperama.sim import Stream
from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.rules.solids import add_solids, front_of

HERO = fl.Capsule(0.45, 1.9)
RUN, JUMP = 9, 9.2
USABLE = {
    "bench", "beach_chair", "mayor_chair", "kiosk", "pastel_stall", "popcorn_cart", "fountain",
    "phone", "cash_machine", "water_cooler", "fishing_spot", "telescope", "kite_reel", "rent_sign",
    "bed", "bus_stop", "stall", "bandstand", "stamp_desk", "nurse_station", "pallet",
}  # fmt: skip


@pytest.fixture(scope="module")
def city():
    space = fl.EmbeddedWorld()
    add_solids(space)
    return space


@pytest.fixture
def hero(city):
    entity = city.add(HERO, (0, -23, 1), body=fl.Character(radius=0.45))
    yield entity
    entity.remove()


def stand(city, hero, x, y, z=0):
    hero.position, hero.velocity = (x, y, z + 1), (0, 0, 0)
    city.step()


def walk(city, hero, way):
    for x, y, z in way:
        for _ in range(30 + round(math.dist((hero.x, hero.y), (x, y)) * 10)):
            gap = np.array((x - hero.x, y - hero.y, 0))
            if (left := np.linalg.norm(gap)) < 0.2:
                break
            hero.walk(tuple(gap / left * min(5, left * 8)))
            city.step()
        assert math.dist((hero.x, hero.y, hero.z - 0.95), (x, y, z)) < 0.35, (x, y, z)


def has_standing_room(city, x, y, z):
    floor = city.ray((x, y, z + 1), (0, 0, -1), 1.5)
    return floor and not city.overlap(HERO, (x, y, floor.point.z + 1.1))


def test_a_stair_leads_to_the_roof_and_the_bed_and_back(city, hero):
    way = plan.ROOF_WAY + plan.FLAT_WAY
    stand(city, hero, *way[0])
    walk(city, hero, way + way[::-1])
    assert way[0][2] == 0 and plan.PLACES["rooftop"][2] > 4


@pytest.mark.parametrize(
    "way",
    [
        [(0, 30), (0, 52.5), (3, 52.5), (3, 55.4), (0, 55.4)],
        [(46, 30), (46, 53), (54, 53)],
        [(-46, -62), (-46, -37), (-37, -37)],
    ],
    ids=["town hall", "hospital", "depot"],
)
def test_each_workplace_has_a_high_room_to_walk_into(city, hero, way):
    stand(city, hero, *way[0])
    walk(city, hero, [(x, y, 0) for x, y in way])
    assert 5.5 < city.ray(hero, (0, 0, 1), 9, layer="wall").point.z < 7


def test_the_pier_leads_to_its_head(city, hero):
    stand(city, hero, -126, -84)
    walk(city, hero, [plan.PLACES["pier"]])


@pytest.mark.parametrize("start", [(-160, 0), (-160, -79)])
def test_one_can_wade_to_the_buoys_and_under_the_pier_and_back(city, hero, start):
    stand(city, hero, *start)
    out = [(-182, start[1], -1.3), (plan.BUOYS, start[1], -1.3)]
    under = [(-181.4, start[1], -1.3), (-181.4, -90, -1.3), (-160, -90, 0)]
    walk(city, hero, out + under)


def test_a_van_drives_up_to_the_lookout(city):
    road = np.array(plan.HILL_ROAD)
    van = city.add(
        fl.Box(1.9, 4.1, 2.2),
        tuple(road[0] + (0, 0, 1.3)),
        rotation=(0, 0, 90),
        body=fl.Vehicle(wheel_radius=0.42),
    )
    for _ in range(30 * 40):
        gaps = np.linalg.norm(road[:, :2] - (van.x, van.y), axis=1)
        if gaps[-1] < 2:
            break
        x, y, _z = road[min(gaps.argmin() + 3, len(road) - 1)]
        turn = math.atan2(x - van.x, van.y - y) - math.radians(van.rotation.z)
        van.drive(float(van.speed < 10), float(np.clip(-2 * math.remainder(turn, math.tau), -1, 1)))
        city.step()
    top, height = gaps[-1] < 2, van.z
    van.remove()
    assert top and height > 26


def test_the_hill_road_is_never_steep():
    steps = np.diff(plan.HILL_ROAD, axis=0)
    assert (np.abs(steps[:, 2]) < 0.17 * np.hypot(steps[:, 0], steps[:, 1])).all()


EDGES = [(x, y) for x in (-190, -150, -60, 40, 115) for y in (-118, 118)]


@pytest.mark.parametrize("start", [*EDGES, (115, -60), (115, 60), (189, -5), (185, 55)])
def test_running_and_jumping_outwards_stays_on_the_map_and_gets_nobody_stuck(city, hero, start):
    chance, (west, south, east, north) = Stream(1, str(start)), plan.LIMITS
    stand(city, hero, *start, city.ray((*start, 60), (0, 0, -1), 70).point.z)

    def run(angle, ticks):
        for _ in range(ticks):
            hero.walk((RUN * math.cos(angle), RUN * math.sin(angle), 0))
            hero.jump(JUMP)
            city.step()
            assert west < hero.x < east and south < hero.y < north and hero.z > -0.5

    outwards = math.atan2(start[1], start[0])
    for _ in range(8):
        run(outwards + chance.uniform(-1, 1), 45)
    end = hero.position
    for turn in (0, 1, -1):
        run(outwards + math.pi + turn, 40)
    assert (hero.position - end).length > 5


def test_there_is_room_to_stand_at_each_place_and_before_all_that_can_be_used(city):
    usable = [it for it in plan.things() if it.kind.partition(".")[0] in USABLE]
    assert {it.kind.partition(".")[0] for it in usable} == USABLE
    assert [it for it in usable if not has_standing_room(city, *front_of(it))] == []
    assert [name for name, at in plan.PLACES.items() if not has_standing_room(city, *at)] == []


def test_each_seller_has_room_behind_the_stall(city):
    stalls = [it for it in plan.things() if "stall" in it.kind]
    assert len(stalls) > 8
    assert [it for it in stalls if not has_standing_room(city, *it.point(0, 1.2))] == []


@pytest.mark.parametrize(
    "area",
    [
        (17.1, -11, 21, 11),
        (-20.2, 36, -17.1, 54),
        (54, 24, 57, 40),
        (-43, -58.3, -24, -55.3),
        (-67.2, -53.3, -24.8, -49.7),
        (-74.9, -63, -63.1, -29),
        (-28.9, -63, -17.1, -29),
        (-25.5, -17, -20.5, 17),
        (-13, 33.5, -3, 34.5),
        (33, 33.5, 43, 34.5),
    ],
)
def test_bays_lanes_and_queues_are_clear(city, area):
    west, south, east, north = area
    high = 2 if north - south < 2 else 3.7
    middle = (west + east) / 2, (south + north) / 2, 0.2 + high / 2
    assert not city.overlap(fl.Box(east - west, north - south, high), middle)


def test_loose_things_stand_free_on_the_ground(city):
    loose = plan.loose_things()
    assert Counter(it.kind for it in loose)["cone"] == 20
    for it in loose:
        assert city.ray((it.x, it.y, 1), (0, 0, -1), 2).point.z == pytest.approx(it.z, abs=0.02)
        assert not city.overlap(fl.Cylinder(0.3, 0.8), (it.x, it.y, it.z + 0.5))


@pytest.mark.parametrize("side", [-1, 1])
def test_a_net_stops_a_hard_shot(city, side):
    x, y, _z = plan.PLACES["pitch"]
    ball = city.add(fl.Sphere(0.2), (x + side * 8, y, 1), body=fl.Rigid(mass=0.5))
    ball.velocity, farthest = (side * 25, 0, 0), 0
    for _ in range(30):
        city.step()
        farthest = max(farthest, side * (ball.x - x))
    ball.remove()
    assert 12.3 < farthest < 13.4
