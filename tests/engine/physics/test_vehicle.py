import math

import numpy as np
import pytest

import fliperama as fl
from tests.support.bodies import Bench, block
from tests.support.gltf_files import Sample
from tests.support.makers import game_of


def on_a_plain(build=None, rotation=(0, 0, 0), **options):
    def start(world):
        block(world, (2000, 2000, 1), (0, 0, -0.5))
        if build:
            build(world)
        body = fl.Vehicle(**options)
        world.car = world.add(fl.Box(1.8, 4, 1.4), (0, 0, 1.2), rotation=rotation, body=body)

    (bench := Bench(start, floor=False)).run(1.5)
    return bench, bench.world.car


def driving(*controls, **options):
    return lambda world: world.car.drive(*controls, **options)


def tilt(car):
    x, y, _ = np.radians(car.rotation)
    return math.degrees(math.acos(math.cos(x) * math.cos(y)))


def test_it_rests_on_its_springs_at_its_models_height():
    bench, car = on_a_plain()
    assert car.grounded and car.z == pytest.approx(0.7, abs=0.02)
    assert np.ptp(bench.run(5, watch=lambda world: car.position), axis=0).max() < 0.005


@pytest.mark.parametrize("heading", [0, 90])
def test_it_stays_parked_on_a_slope(heading):
    def build(world):
        block(world, (30, 30, 1), (0, 0, -0.2), (0, 15, 0))

    bench, car = on_a_plain(build, rotation=(0, 0, heading))
    assert np.ptp(bench.run(10, watch=lambda world: car.position), axis=0).max() < 0.1


def test_it_runs_straight_to_its_top_speed_brakes_and_reverses():
    bench, car = on_a_plain(top_speed=25)
    bench.run(6, driving(1))
    assert car.speed == pytest.approx(25, abs=0.6) and abs(car.x) < 0.2 and car.y < -100
    bench.run(1.1, driving(-1))
    assert abs(car.speed) < 2
    bench.run(3, driving(-1))
    assert -10 < car.speed < -7


@pytest.mark.parametrize("top_speed", [4, 12, 28, 50])
def test_at_full_lock_it_turns_right_as_hard_as_it_can_hold(top_speed):
    bench, car = on_a_plain(top_speed=top_speed)
    bench.run(7, driving(1))
    states = bench.run(4, driving(1, 1), lambda world: (car.rotation.z, car.slip, tilt(car)))
    headings, slips, tilts = np.transpose(states)
    turning = -math.radians(headings[-1] - headings[-31])
    assert turning * car.speed > min(0.7 * 1.2 * 1.8 * 9.81, car.speed**2 / 5)
    assert slips.max() < 0.2 * top_speed + 1 and tilts.max() < 12


def test_a_tall_van_on_small_wheels_keeps_moving_at_speed():
    def start(world):
        world.add(fl.Terrain(np.zeros((40, 40)), 800), body=fl.Static("mesh"))
        world.car = world.add(fl.Box(2, 2.6, 3), (0, 0, 2), body=fl.Vehicle(top_speed=50))

    bench = Bench(start, floor=False)
    places = bench.run(8, driving(1), lambda world: world.car.y)
    assert np.diff(places[-60:]).max() < -45 / 30


def test_the_handbrake_drifts_without_a_spin_and_it_straightens_afterwards():
    bench, car = on_a_plain()
    bench.run(4, driving(1))
    angles = bench.run(2, driving(1, 1, handbrake=True), lambda it: math.atan2(car.slip, car.speed))
    assert 20 < math.degrees(max(angles)) < 50 and car.speed > 10
    bench.run(1.5, driving(1))
    assert car.slip < 0.5


def test_it_flies_off_a_ramp_and_lands_on_its_wheels():
    bench, car = on_a_plain(lambda world: block(world, (8, 10, 1), (0, -60, 0.5), (-15, 0, 0)))
    states = bench.run(7, driving(1), lambda world: (car.z, tilt(car), car.speed))
    heights, tilts, speeds = np.transpose(states)
    assert heights.max() > 3 and tilts.max() < 40 and speeds[75:].min() > 20 and car.grounded


@pytest.mark.parametrize("recovers", [True, False])
def test_it_gets_back_on_its_wheels(recovers):
    bench, car = on_a_plain(rotation=(0, 180, 40), recovers=recovers)
    bench.run(2)
    if not recovers:
        assert tilt(car) > 170
        bench.do(lambda world: car.recover()).run(1)
    assert tilt(car) < 3 and car.grounded
    assert car.forward == pytest.approx((math.sin(0.7), -math.cos(0.7), 0), abs=0.05)


def test_it_finds_its_wheels_by_name_and_the_view_turns_them(play, assets):
    sample = Sample()
    disc = [
        (x, 0.5 * math.sin(n), 0.5 * math.cos(n))
        for n in np.arange(4) * math.pi / 2
        for x in (0, 0.2)
    ]
    wheel = {
        "attributes": {"POSITION": sample.add(disc)},
        "indices": sample.add([0, 2, 4, 1, 5, 7], np.uint8),
    }
    sample.json["meshes"].append({"primitives": [wheel]})
    names = {"Wheel.FL": (1, 2), "tire_fr": (-1, 2), "wheel-back-left": (1, -1), "TyreRR": (-1, -1)}
    sample.json["nodes"] = [{"mesh": 0, "translation": [0, 0.5, 0]}] + [
        {"name": name, "mesh": 1, "translation": [x, 0.5, z]}
        for name, (x, z) in (names | {"steering_wheel": (0, 0)}).items()
    ]
    sample.json["scenes"] = [{"nodes": list(range(6))}]
    sample.save(assets / "car.gltf")

    def start(world):
        block(world, (200, 200, 1), (0, 0, -0.5))
        world.car = world.add("car.gltf", body=fl.Vehicle())

    window = play(game_of(start, driving(0.2, 1), assets=assets), size=(160, 90), quality="low")
    car = window.wait(1).world.car
    assert [(it.front, it.radius) for it in car._car.wheels] == [(True, 0.5)] * 2 + [
        (False, 0.5)
    ] * 2
    nodes = window.app.scenes.top.shown.requests.nodes_of(car)
    front, back, unturned = (nodes[n][:3, :3] for n in (1, 3, 5))
    assert abs(front[2, 0]) > 0.3 and abs(back[2, 0]) < 1e-6 and abs(back[1, 2]) > 0.05
    assert unturned == pytest.approx(np.eye(3))
