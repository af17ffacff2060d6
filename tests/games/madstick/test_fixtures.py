"""Each place's machines and traps."""

import math

import pytest

from fliperama.physics.backends import BACKENDS
from fliperama_games.madstick.rules import machinery
from fliperama_games.madstick.rules.anatomy import Slot
from fliperama_games.madstick.rules.ballistics import laser
from fliperama_games.madstick.rules.bodies import add_figure
from fliperama_games.madstick.rules.commands import Fire
from fliperama_games.madstick.rules.events import (
    Exploded,
    Hurt,
    Killed,
)
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.layout import Fixture, Platform
from tests.games.madstick.yard import Yard

pytestmark = pytest.mark.parametrize("backend", BACKENDS)


@pytest.mark.parametrize(
    ("fixture", "mark", "style"),
    [
        (Fixture("load", 7, 3.6), (7, 4.2), "load"),
        (Fixture("slick", 7, 5), (5.5, 0), "fire"),
        (Fixture("glass", 6, 0.2), (6, 3.5), "glass"),
        (Fixture("mine", 6, 0.9), (6, 0), "mine"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_trap_waits_for_a_shot_and_then_kills(backend, fixture, mark, style):
    yard = Yard(backend, fixtures=[fixture])
    yard.dummy("recruit", 7)
    yard.wait(1)
    assert not yard.seen(Hurt)
    yard.shoot(*mark)
    yard.wait(1.2)
    assert (yard.styles(), yard.hero.health) == ({style}, 100)


def test_a_belt_carries_an_enemy_under_a_press(backend):
    yard = Yard(backend, fixtures=[Fixture("belt", 7, 6, 3), Fixture("press", 10.6, 2.2)])
    yard.dummy("recruit", 5)
    assert yard.wait(8, lambda: yard.seen(Killed))
    assert yard.styles() == {"press"}


def test_a_wrecking_ball_strikes_whoever_stands_in_its_way(backend):
    yard = Yard(backend, fixtures=[Fixture("ball", 9, 10)])
    yard.dummy("recruit", 9)
    yard.wait(3)
    assert yard.styles() == {"ball"}


def test_a_vent_throws_the_hero_up_unharmed(backend):
    yard = Yard(backend, fixtures=[Fixture("vent", 0, 1.6)])
    assert yard.wait(4, lambda: yard.hero.z > 4.5)
    assert yard.hero.health == 100


def test_a_chute_drops_lit_barrels(backend):
    yard = Yard(backend, fixtures=[Fixture("chute", 9, 1.2)])
    assert yard.wait(10, lambda: yard.seen(Exploded))
    assert yard.seen(Exploded)[0].x == pytest.approx(9, abs=2)


def test_a_shot_banks_off_steel_where_the_laser_said_and_kills_behind_cover(backend):
    plates = Platform(2, 8, 4.7, 5.1, "steel"), Platform(7, 7.8, 0, 1.9, "block")
    yard = Yard(backend, platforms=plates)
    yard.dummy("recruit", 10)
    shots = (Fire(direction) for direction in range(250, 500, 5))
    arcs = ((shot, laser(yard.world, yard.hero, shot.radians).hit) for shot in shots)
    shot, promised = next(
        (s, hit) for s, hit in arcs if hit and hit.figure and hit.slot == Slot.HEAD
    )
    yard.tick(shot)
    yard.wait(1)
    assert "ricochet" in yard.styles()
    assert math.dist(promised[:2], (yard.seen(Hurt)[0].x, yard.seen(Hurt)[0].z)) < 0.3


def test_no_corpse_is_left_in_the_air_where_a_load_hung(backend):
    yard = Yard(backend, fixtures=[Fixture("load", 7, 8)])
    corpse = add_figure(yard.world, "sentry", 7, machinery.LOAD_BOTTOM + machinery.LOAD_HEIGHT)
    strike(yard.world, corpse, Blow("melee", 99, 1.2, kill_throw=0.5), [])
    yard.wait(4)
    assert corpse.z > machinery.LOAD_BOTTOM
    yard.shoot(5, 3.8)
    yard.wait(1)
    assert corpse.z < 2
