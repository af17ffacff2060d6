"""The camera against the city's real walls."""

import math

import pytest

import fliperama as fl
from fliperama.render.cameras import PerspectiveCamera
from fliperama.sim.stream import Stream
from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.rules.commands import Drive, Jump, Move, Setup
from fliperama_games.horizonte.rules.step import create, step
from fliperama_games.horizonte.rules.walking import put_on_foot
from fliperama_games.horizonte.view.camera import NEAREST, FollowCamera, Subject

NEAR_PLANE = fl.Sphere(0.36)


def follow(camera, world):
    feet = fl.Vec3(world.body.x, world.body.y, max(world.body.z, -0.6))
    subject = Subject(feet + (0, 0, 1.43), feet + (0, 0, 1.7))
    if ride := world.driving:
        anchor = ride.entity.position + (0, 0, 0.6)
        subject = Subject(anchor, anchor, 10, world.body.heading, ride.entity)
    camera.update(subject, 1 / 30)
    assert world.space.overlap(NEAR_PLANE, camera.eye, layer="wall") == []
    if way := camera.eye - subject.anchor:
        assert world.space.ray(subject.anchor, way, way.length, layer="wall") is None


def test_backing_into_a_wall_keeps_him_in_third_person():
    world = create(Setup(1))
    put_on_foot(world, (36, -22, -0.15))
    camera, nearest = FollowCamera(PerspectiveCamera(), world.space), math.inf
    camera.heading = math.pi
    for _ in range(90):
        step(world, [Move(0, 100)])
        follow(camera, world)
        nearest = min(nearest, camera.distance)
    assert world.body.y > -14.2
    assert nearest > NEAREST / 2
    assert camera.distance > NEAREST - 0.1


@pytest.mark.parametrize(
    "start", [(0, 48, 0), (46, 48, 0), (-46, -42, 0), plan.FLAT_WAY[-2], (36, -15, 0)], ids=str
)
def test_on_foot_it_sees_through_no_wall_and_never_collapses(start):
    world, chance = create(Setup(1)), Stream(1, "camera")
    put_on_foot(world, start)
    camera = FollowCamera(PerspectiveCamera(), world.space)
    for _leg in range(16):
        move = Move(chance.randint(-100, 100), chance.randint(-100, 100), running=True)
        step(world, [move, *[Jump()] * chance.chance(0.3)])
        turn = chance.uniform(-0.15, 0.15), chance.uniform(-0.05, 0.05)
        for _ in range(15):
            step(world, [])
            camera.turn(*turn)
            follow(camera, world)
            assert camera.distance > NEAREST / 2


def test_at_full_speed_it_sees_through_no_wall():
    world, chance = create(Setup(1, vehicle="patrol_car")), Stream(2, "camera")
    camera = FollowCamera(PerspectiveCamera(), world.space)
    for _leg in range(20):
        throttle = -100 if world.body.speed < 1 and chance.chance(0.5) else 100
        step(world, [Drive(throttle, chance.randint(-100, 100))])
        for _ in range(30):
            step(world, [])
            follow(camera, world)
    assert world.visit.driven > 60
