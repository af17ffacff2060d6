"""A camera that follows a character through a level."""

import pytest

import fliperama as fl
from tests.support.bodies import block
from tests.support.makers import game_of
from tests.support.seeing import look_of


def following(play, build, way):
    def start(world):
        block(world, (80, 80, 1), (0, 0, -0.5))
        build(world)
        world.hero = world.add(fl.Capsule(), at=(0, 0, 0.9), body=fl.Character())

    look = look_of(lambda view, world: view.camera.follow(world.hero, 10, pitch=20))
    game = game_of(start, lambda world: world.hero.walk(way), view=look)
    window = play(game, size=(160, 90), quality="low")
    camera, world = window.app.scenes.top.stage.camera.node, window.world
    for _ in range(75):
        window.frames()
        eye = fl.Vec3(*camera.get_pos())
        assert world.overlap(fl.Sphere(0.25), eye) in ([], [world.hero])
        seen = world.ray(eye, world.hero.position - eye)
        assert seen is None or seen.entity is world.hero
    return eye - world.hero.position


def test_in_the_open_it_keeps_its_place(play):
    away = following(play, lambda world: None, (0, 0))
    assert away == pytest.approx((0, -9.4, 3.42), abs=0.05)


def test_it_rises_over_a_wall_that_the_hero_backs_toward(play):
    away = following(play, lambda world: block(world, (60, 0.3, 4), (0, -6, 2)), (0, -1.4))
    assert away.z > 6 and away.length > 7


def test_it_swings_past_a_tower(play):
    away = following(play, lambda world: block(world, (2, 2, 40), (0, -4, 20)), (0, 0))
    assert abs(away.x) > 4 and away.length > 7


def test_in_a_tunnel_it_comes_closer(play):
    def build(world):
        block(world, (4, 60, 0.2), (0, 0, 2.6))
        for x in (-2, 2):
            block(world, (0.2, 60, 3), (x, 0, 1.5))

    assert following(play, build, (1, 4)).length < 6
