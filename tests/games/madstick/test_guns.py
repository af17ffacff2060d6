"""The guns that enemies drop."""

import pytest

from fliperama.physics.backends import BACKENDS
from fliperama_games.madstick.rules.anatomy import Slot
from fliperama_games.madstick.rules.commands import Fire, Jump, Move
from fliperama_games.madstick.rules.events import Armed, Exploded, Fired, Hurt, Killed
from fliperama_games.madstick.rules.harm import Blow, strike
from tests.games.madstick.yard import Yard

pytestmark = pytest.mark.parametrize("backend", BACKENDS)


def test_a_dropped_gun_is_picked_up_and_gives_way_to_the_pistol_when_empty(backend):
    yard = Yard(backend)
    while not yard.world.pickups:
        strike(yard.world, yard.enemy("bucket", 5), Blow("melee", 999, 0), [])
    yard.tick(Move(100))
    assert yard.wait(2, lambda: yard.seen(Armed))
    for _ in range(7):
        yard.tick(Move(), Fire(900))
        yard.wait(0.6)
    assert [shot.weapon for shot in yard.seen(Fired)] == ["shotgun"] * 6 + ["pistol"]


def test_the_shotguns_recoil_is_a_second_jump_even_in_a_fall(backend):
    yard = Yard(backend)
    yard.arm("shotgun")
    yard.tick(Jump())
    yard.wait(1, lambda: yard.hero.vz < -4)
    height = yard.hero.z
    yard.tick(Fire(2700))
    yard.wait(1, lambda: yard.hero.vz < 0)
    assert yard.hero.z > height + 2


def test_the_twin_guns_fire_a_burst_for_each_pull(backend):
    yard = Yard(backend)
    yard.arm("submachine_gun")
    yard.tick(Fire(0))
    yard.wait(1)
    assert (len(yard.seen(Fired)), yard.hero.rounds) == (6, 42)


def test_the_rifle_pierces_a_line_of_vests(backend):
    yard = Yard(backend)
    yard.arm("sniper")
    line = [yard.dummy("rifleman", x) for x in (4, 7, 10)]
    yard.shoot(*line[1].poses[Slot.CHEST])
    assert [hurt.cause for hurt in yard.seen(Hurt) if hurt.damage] == ["bullet"] * 3
    assert not yard.world.enemies


def test_a_grenade_that_lands_in_a_group_kills_it(backend):
    yard = Yard(backend)
    yard.arm("launcher")
    yard.dummy("recruit", 11.5)
    yard.dummy("recruit", 12.7)
    yard.shoot(11, 0)
    assert (len(yard.seen(Exploded)), len(yard.seen(Killed)), yard.hero.health) == (1, 2, 100)
