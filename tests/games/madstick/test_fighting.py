"""Shots, blows, props and score."""

import math

import pytest

from fliperama.physics.backends import BACKENDS
from fliperama.sim.clock import TICK_SECONDS
from fliperama_games.madstick.rules import balance, step
from fliperama_games.madstick.rules.anatomy import PROP_MASS, PropKind, Slot
from fliperama_games.madstick.rules.ballistics import laser
from fliperama_games.madstick.rules.bodies import add_figure
from fliperama_games.madstick.rules.commands import Aim, Fire, Holster, Jump, Move
from fliperama_games.madstick.rules.events import (
    Broke,
    Ended,
    Exploded,
    Fired,
    HelmetLost,
    Hurt,
    Killed,
    Ricochet,
    Struck,
    Thump,
)
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.layout import Platform
from tests.games.madstick.yard import Yard

pytestmark = pytest.mark.parametrize("backend", BACKENDS)
CRATE, BARREL = PropKind.CRATE, PropKind.BARREL


def test_a_shot_lands_where_the_laser_said_even_on_the_run(backend):
    sheet = Platform(12, 12.01, 0, 30, "block")  # far thinner than a bullet's step
    yard = Yard(backend, platforms=[sheet, Platform(-9, -8, 0, 30, "block")])
    for index, direction in enumerate((0, 150, 420, 1500, 1810, 2400, 2700, 3500)):
        yard.tick(Move(60 if index % 2 else -60), Aim(direction))
        yard.wait(0.3)
        shot = Fire(direction)
        promised = laser(yard.world, yard.hero, shot.radians).points[-1]
        yard.tick(shot)
        yard.wait(1, lambda: not len(yard.world.bullets))
        landed = yard.seen(Ricochet)[index]
        assert math.dist(promised, (landed.x, landed.z)) < 0.02


def test_bullets_drop(backend):
    yard = Yard(backend)
    points = laser(yard.world, yard.hero, 0).points
    assert points[-1][1] == pytest.approx(0, abs=1e-6)
    assert 17 < points[-1][0] < 21


def test_holstering_cancels_and_an_early_shot_waits_for_the_gun(backend):
    yard = Yard(backend)
    yard.tick(Aim(0))
    yard.tick(Holster())
    assert not yard.seen(Fired)
    yard.tick(Fire(0))
    yard.tick(Fire(100))
    assert len(yard.seen(Fired)) == 1
    yard.wait(0.4)
    assert len(yard.seen(Fired)) == 2


def test_a_hit_staggers_and_a_third_throws_a_limp_body_that_thumps_and_settles(backend):
    yard = Yard(backend)
    enemy = yard.dummy("recruit", 6)
    yard.shoot(*enemy.poses[Slot.CHEST])
    yard.wait(1.2)
    assert (enemy.health, enemy.grounded) == (25, True)
    assert enemy.x > 6.1
    yard.shoot(*enemy.poses[Slot.CHEST])
    yard.wait(1.2)
    yard.shoot(*enemy.poses[Slot.CHEST])
    assert yard.wait(7, lambda: enemy.settled)
    assert enemy.x > 8.5
    assert enemy.poses[Slot.HEAD].z < 0.9
    assert max(thump.force for thump in yard.seen(Thump)) > 4000
    assert list(yard.world.physics.figures) == [yard.hero.id]


def test_a_thump_is_as_loud_as_the_fall(backend):
    forces = []
    for height in (1, 4):
        yard = Yard(backend)
        yard.prop(CRATE, 5, height)
        yard.wait(1.5)
        forces.append(sum(thump.force for thump in yard.seen(Thump)))
    stopping_force = PROP_MASS * math.sqrt(2 * balance.GRAVITY) / TICK_SECONDS
    assert forces[0] == pytest.approx(stopping_force, rel=0.15)
    assert forces[1] > 1.8 * forces[0]


def test_a_helmet_saves_one_headshot(backend):
    yard = Yard(backend)
    enemy = yard.dummy("bucket", 6)
    yard.shoot(*enemy.poses[Slot.HEAD])
    assert (enemy.health, enemy.helmet, len(yard.seen(HelmetLost))) == (50, False, 1)
    yard.wait(1.5)
    yard.shoot(*enemy.poses[Slot.HEAD])
    assert [(kill.styles, kill.points) for kill in yard.seen(Killed)] == [(("headshot",), 200)]


def test_a_vest_halves_a_body_shot(backend):
    yard = Yard(backend)
    yard.shoot(*yard.dummy("rifleman", 6).poses[Slot.CHEST])
    assert [hurt.damage for hurt in yard.seen(Hurt)] == [7.5]


def test_a_kill_from_the_air_is_aerial(backend):
    yard = Yard(backend)
    enemy = yard.dummy("recruit", 5)
    yard.tick(Jump())
    yard.wait(0.2)
    yard.shoot(*enemy.poses[Slot.HEAD])
    assert yard.seen(Killed)[0].styles == ("headshot", "aerial")


def test_up_close_he_kicks_then_whips_and_the_felled_get_up(backend):
    yard = Yard(backend)
    enemy = yard.dummy("trooper", 0.9)
    assert enemy.limp
    assert yard.wait(3, lambda: enemy.grounded and enemy.poise == 1)
    assert enemy.x > 3
    assert enemy.poses[Slot.HEAD].z > 1.5
    yard.tick(Move(100))
    yard.wait(2, lambda: enemy.limp)
    assert [event.blow for event in yard.seen(Struck)] == ["kick", "whip"]


@pytest.mark.parametrize("distance", [2, 5, 8])
def test_a_kicked_crate_kills(backend, distance):
    yard = Yard(backend)
    yard.prop(CRATE, 2)
    yard.dummy("recruit", 2 + distance)
    yard.tick(Move(100))
    yard.wait(1, lambda: yard.seen(Struck))
    yard.tick(Move())
    yard.wait(1.5)
    assert [kill.styles for kill in yard.seen(Killed)] == [("crate",)]


def test_shots_drive_a_crate_to_a_wall_and_break_it(backend):
    yard = Yard(backend, platforms=[Platform(9, 10, 0, 9, "block")])
    yard.prop(CRATE, 4)
    for _ in range(6):
        if not yard.wait(0.8, lambda: yard.seen(Broke)):
            yard.shoot(yard.world.props.x[0], yard.world.props.z[0])
    assert yard.seen(Broke)[0].x > 7
    assert not yard.world.physics.props


def test_barrels_chain_hurt_everyone_and_build_a_combo(backend):
    yard = Yard(backend)
    for x in (3, 6, 9):
        yard.prop(BARREL, x)
    yard.dummy("recruit", 7.5)
    yard.dummy("recruit", 11)
    yard.shoot(3, 0.5)
    yard.wait(1)
    assert len(yard.seen(Exploded)) == 3
    assert 70 < yard.hero.health < 90
    first, second = yard.seen(Killed)
    assert (first.points, second.points, second.styles) == (175, 550, ("barrel", "multi"))
    yard.wait(balance.COMBO_SECONDS)
    tally = yard.world.tally
    assert (tally.score, tally.combo, tally.best_combo, tally.prop_kills) == (725, 0, 2, 2)


def test_a_wall_shields_from_a_blast(backend):
    yard = Yard(backend, platforms=[Platform(1, 1.5, 0, 3, "block")])
    yard.prop(BARREL, 2.2)
    yard.world.props.fuse = 0.1
    yard.wait(0.5)
    assert yard.seen(Exploded)
    assert yard.hero.health == 100


def test_a_kicked_barrel_goes_off_at_a_safe_distance(backend):
    yard = Yard(backend)
    yard.prop(BARREL, 3)
    yard.tick(Move(100))
    yard.wait(1, lambda: yard.seen(Struck))
    yard.tick(Move())
    assert yard.wait(2, lambda: yard.seen(Exploded))
    assert yard.hero.health == 100


def test_defeat_leaves_the_hero_limp_and_deaf_to_commands(backend):
    yard = Yard(backend)
    strike(yard.world, yard.hero, Blow("bullet", 999, 0), yard.events)
    yard.tick(Jump(), Fire(0))
    assert step.outcome(yard.world) == "running"
    yard.wait(2)
    assert (step.outcome(yard.world), yard.seen(Ended)) == ("lost", [Ended(False)])
    assert yard.hero.z < 0.5
    assert not yard.seen(Fired)


def test_one_who_dies_inside_another_slips_out_and_leaves_him_standing(backend):
    yard = Yard(backend)
    neighbour, victim = yard.dummy("recruit", 6.05), yard.enemy("recruit", 6)
    strike(yard.world, victim, Blow("melee", 999, 1.4), [])
    jolts = []
    yard.wait(2.5, lambda: jolts.append(math.hypot(neighbour.vx, neighbour.vz)))
    assert max(jolts) < 0.3
    assert victim.z < 0.5


def test_a_body_that_falls_on_the_living_from_above_jolts_them(backend):
    yard = Yard(backend)
    below, victim = yard.dummy("recruit", 6), add_figure(yard.world, "recruit", 6.05, 3)
    strike(yard.world, victim, Blow("melee", 999, math.pi / 2), [])
    jolts = []
    yard.wait(1.5, lambda: jolts.append(math.hypot(below.vx, below.vz)))
    assert max(jolts) > 0.3
