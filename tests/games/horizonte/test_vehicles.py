"""Getting, driving and leaving each vehicle."""

import math
from dataclasses import replace
from itertools import combinations

import pytest

from fliperama_games.horizonte.rules import balance, plan
from fliperama_games.horizonte.rules.commands import Drive, Unstick, Use, Wear
from fliperama_games.horizonte.rules.events import Reason, Refused
from fliperama_games.horizonte.rules.verbs import Verb
from tests.games.horizonte.outing import EAST, EXTREMES_FIRST, NORTH, VEHICLES, WEST, Outing

each_vehicle = pytest.mark.parametrize("name", EXTREMES_FIRST)
FOR_SALE = [it for it in balance.VEHICLES if it.price]
ON_LOAN = [it for it in balance.VEHICLES if it.skin]


@pytest.fixture(scope="module")
def empty_city():
    return Outing(cars=False, people=False)


@pytest.fixture
def out(empty_city):
    empty_city.reset()
    return empty_city


@pytest.mark.parametrize("vehicle", FOR_SALE, ids=lambda it: it.name)
def test_one_for_sale_takes_its_whole_price_in_cash_once(out, vehicle):
    out.stand_beside(vehicle.name).citizen.money = vehicle.price - 1
    before = replace(out.citizen)
    assert out.tick(Use()) == [Refused(Reason.NO_MONEY, vehicle.price)]
    assert (out.citizen, out.ride(vehicle.name).owned, out.world.act) == (before, False, None)
    out.citizen.money += 1
    out.tick(Use())
    assert (out.citizen.money, out.offer) == (0, Verb.ENTER)
    out.tick(Use())
    assert out.world.driving is out.ride(vehicle.name)


@pytest.mark.parametrize("vehicle", ON_LOAN, ids=lambda it: it.name)
def test_a_service_lends_its_vehicle_only_to_its_skin(out, vehicle):
    out.stand_beside(vehicle.name)
    for skin in balance.SKINS:
        if skin != vehicle.skin:
            out.tick(Wear(skin))
            assert Refused(Reason.NO_UNIFORM, skin=vehicle.skin) in out.tick(Use())
            assert out.world.hero and not out.world.driving
    out.tick(Wear(vehicle.skin), Use())
    assert (out.world.driving, out.citizen.money) == (out.ride(vehicle.name), 2500)


def test_a_shift_at_the_depot_earns_the_truck_which_gets_out_of_its_bay(out):
    out.stand(-46, -57).tick(Use())
    out.wait(1.6)
    out.stand(-36, -59).tick(Use())
    assert out.world.driving is out.ride("truck")
    out.tick(Drive(100))
    assert out.wait(3, lambda: out.body.x > -32)
    out.follow(out.legs.drive((-23, -57), (-23, -69), (-23, -90), stop=False))
    assert math.dist(out.here[:2], (-23, -90)) < 4
    assert not out.did(Verb.RESCUE)


@pytest.mark.parametrize("name", VEHICLES[:-1])
def test_each_drives_straight_out_of_its_bay(out, name):
    x, y, heading = out.ride(name).vehicle.bay
    out.board(name, x, y, heading)
    out.tick(Drive(100, -60 if x > 0 else 60))
    assert out.wait(3, lambda: math.dist(out.here[:2], (x, y)) > 6)


def handling(out, name):
    """Its top speed, the seconds to 95% of that, and the width of its turn at 10 a second."""
    car, speeds = out.board(name, -115, -118, NORTH), []
    out.tick(Drive(100))
    out.wait(7, lambda: speeds.append(car.speed))
    top = max(speeds)
    seconds = next(n for n, speed in enumerate(speeds) if speed > 0.95 * top) / 30
    car = out.board(name, -115, -60, NORTH)
    out.wait(0.3)
    car.velocity = (0, 10, 0)
    out.tick(Drive(0, 100))
    out.wait(0.4)
    return top, seconds, 2 * car.speed / abs(math.radians(car.spin.z))


def test_no_two_handle_alike(out):
    measured = {name: handling(out, name) for name in VEHICLES}
    for vehicle in balance.VEHICLES:
        assert measured[vehicle.name][0] == pytest.approx(vehicle.top_speed, rel=0.03)
        assert measured[vehicle.name][0] > balance.RUN_SPEED
    for one, other in combinations(measured.values(), 2):
        assert one != pytest.approx(other, rel=0.15)


@each_vehicle
@pytest.mark.parametrize(("throttle", "heading"), [(30, WEST), (100, WEST), (100, NORTH + 25)])
def test_it_climbs_a_kerb_without_tipping(out, name, throttle, heading):
    out.board(name, -116, -30 if heading == WEST else -41, heading)
    out.tick(Drive(throttle))
    out.check = lambda: out.tilt < 15 or pytest.fail(f"it leans by {out.tilt}")
    assert out.wait(5, lambda: out.body.x < -124)


@each_vehicle
def test_it_climbs_the_hill_road_and_he_gets_out_on_the_slope(out, name):
    road = [(x, y) for x, y, _z in plan.HILL_ROAD[::2]]
    out.board(name, 105, road[0][1], EAST)
    out.check = lambda: not out.world.driving or out.tilt < 25 or pytest.fail(f"{out.tilt}")
    out.follow(out.legs.drive(*road[:20], stop=False))
    out.get_out()
    assert out.stands_free() and out.body.grounded and out.body.z > 5
    out.tick(Use())
    assert out.world.driving is out.ride(name)
    out.follow(out.legs.drive(*road[21:-1], stop=False))
    assert "lookout" in out.world.visit.found and out.body.z > 25
    assert not out.did(Verb.RESCUE)


@pytest.mark.parametrize("name", ["bicycle", "own_van", "truck"])
@pytest.mark.parametrize("where", ["wall on the right", "wall on the left", "pier", "at speed"])
def test_he_gets_out_onto_free_ground_and_can_get_in_again(out, name, where):
    wall = out.world.space.ray((0, 62, 1), (0, -1, 0), layer="wall").point.y
    beside_wall = wall + out.ride(name).vehicle.size[0] / 2 + 0.3
    places = {
        "wall on the right": (0, beside_wall, EAST),
        "wall on the left": (0, beside_wall, WEST),
        "pier": (-183, -84, WEST),
        "at speed": (-115, -100, NORTH),
    }
    out.board(name, *places[where])
    out.tick(Drive(100 * (where == "at speed")))
    out.wait(4 if where == "at speed" else 0.5)
    floor = out.body.z
    out.get_out()
    assert out.stands_free() and out.body.z == pytest.approx(floor, abs=0.4)
    assert (out.offer, out.did(Verb.RESCUE)) == (Verb.ENTER, [])


@pytest.mark.parametrize("place", balance.WORKPLACES, ids=lambda it: it.name)
def test_one_left_in_a_work_ring_can_be_taken_again(out, place):
    out.board("bicycle", place.x + 1, place.y - 1, NORTH)
    out.get_out()
    assert out.offer is Verb.WORK
    out.tick(Use(second=True))
    assert out.world.driving


@each_vehicle
def test_he_gets_out_of_one_that_is_upside_down(out, name):
    car = out.board(name, -115, -50, NORTH)
    car.position, car.rotation = car.position + (0, 0, 0.3), (0, 180, 180)
    out.wait(0.5)
    out.get_out()
    assert out.stands_free()
    assert out.ride(name).entity.rotation[:2] == pytest.approx((0, 0), abs=10)


@each_vehicle
def test_the_sea_puts_it_back_on_the_road(out, name):
    out.board(name, -152, 47, WEST)
    out.tick(Drive(100))
    assert out.wait(8, lambda: out.did(Verb.RESCUE))
    assert out.did(Verb.SPLASH) and plan.on_road(*out.here[:2])


@each_vehicle
def test_against_a_wall_the_rescue_is_offered_and_stays_for_one_finger(out, name):
    out.board(name, 25, -8, EAST)
    assert out.world.offers[1].verb is Verb.HONK
    out.tick(Drive(100))
    assert out.wait(6, lambda: out.world.offers[1].verb is Verb.RESCUE)
    out.tick(Drive())
    out.wait(1)
    out.tick(Use(second=True))
    assert out.did(Verb.RESCUE) and plan.on_road(*out.here[:2])
    out.tick(Drive(100))
    assert out.wait(2, lambda: out.body.speed > 5)


@pytest.mark.parametrize("place", [(0, 52, 0), (-190, 0, -1.3), plan.PLACES["lookout"]])
def test_unstick_on_foot_leads_to_free_road(out, place):
    out.stand(*place).tick(Unstick())
    out.wait(0.3)
    on_the_hill = min(math.dist(out.here, it) for it in plan.HILL_ROAD) < 0.5
    assert out.stands_free() and (plan.on_road(*out.here[:2]) or on_the_hill)
