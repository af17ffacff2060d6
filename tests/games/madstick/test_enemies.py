"""Tactics, warnings, and the three bosses."""

import pytest

from fliperama.physics.backends import BACKENDS
from fliperama_games.madstick.rules.anatomy import PropKind, Slot
from fliperama_games.madstick.rules.ballistics import aim_at
from fliperama_games.madstick.rules.bodies import add_figure
from fliperama_games.madstick.rules.cast import ENEMIES
from fliperama_games.madstick.rules.commands import Aim, Jump, Roll, direction_of
from fliperama_games.madstick.rules.events import (
    Exploded,
    Fired,
    Hurt,
    Moved,
    Slammed,
    Struck,
    Warned,
)
from fliperama_games.madstick.rules.layout import Platform
from tests.games.madstick.yard import Yard

pytestmark = pytest.mark.parametrize("backend", BACKENDS)


@pytest.mark.parametrize("kind", ENEMIES, ids=lambda kind: kind.name)
def test_each_enemy_warns_before_an_attack_that_hurts(backend, kind):
    yard = Yard(backend)
    enemy = yard.enemy(kind.name, 9)
    assert yard.wait(5, lambda: yard.seen(Warned))
    warned = yard.world.seconds
    assert yard.wait(2, lambda: yard.seen(Fired | Struck))
    assert yard.world.seconds - warned >= kind.weapon.warning - 1e-6
    assert (enemy.aim is not None) == bool(kind.weapon.speed)
    assert yard.wait(1, lambda: yard.hero.health < 100)


@pytest.mark.parametrize("dodge", [Jump(), Roll()])
def test_a_bullet_can_be_dodged(backend, dodge):
    yard = Yard(backend)
    yard.enemy("recruit", 9)
    assert yard.wait(4, lambda: len(yard.world.bullets) and yard.world.bullets.x[0] < 4)
    yard.tick(dodge)
    yard.wait(1)
    assert not yard.seen(Hurt)


@pytest.mark.parametrize(
    ("kind", "start", "least", "most"), [("bucket", 12, 3, 4.2), ("rifleman", 3, 6.8, 9)]
)
def test_one_closes_in_and_another_backs_off(backend, kind, start, least, most):
    yard = Yard(backend)
    enemy = yard.enemy(kind, start)
    enemy.rest = 99
    yard.wait(4)
    assert least < enemy.x < most


def test_an_acrobat_dodges_only_when_aimed_at(backend):
    yard = Yard(backend)
    enemy = yard.enemy("acrobat", 6)
    enemy.rest = 99
    yard.tick(Aim(900))
    yard.wait(1)
    assert not yard.seen(Moved)
    yard.tick(Aim(direction_of(aim_at(yard.hero, *enemy.poses[Slot.CHEST][:2]))))
    yard.wait(0.2)
    assert yard.seen(Moved)[0].move in ("jump", "roll")


def test_an_enemy_holds_fire_behind_a_wall_and_climbs_it(backend):
    yard = Yard(backend, platforms=[Platform(5, 6, 0, 1.8, "block")])
    enemy = yard.enemy("recruit", 9)
    assert yard.wait(5, lambda: yard.seen(Warned))
    assert enemy.x < 6.5


def test_an_enemy_hops_a_heap_that_it_cannot_push(backend):
    yard = Yard(backend, platforms=[Platform(2, 4, 0, 0.5, "block")])
    for x in (4.45, 5.3, 6.15):
        yard.prop(PropKind.CRATE, x)
    enemy = yard.enemy("thug", 9)
    assert yard.wait(6, lambda: enemy.x < 3)


def test_a_thug_comes_down_to_a_cornered_hero(backend):
    yard = Yard(backend, half=4, platforms=[Platform(0.8, 2.8, 0, 1.6, "block")])
    add_figure(yard.world, "thug", 1.2, 1.6)
    assert yard.wait(4, lambda: yard.seen(Struck))


def ploys(backend, kind, seconds, phase=2):
    yard = Yard(backend)
    yard.hero.health = 10_000
    boss, seen = yard.enemy(kind, 9), set()
    boss.phase = boss.helped = phase
    yard.wait(seconds, lambda: seen.add(boss.ploy))
    assert yard.world.boss is boss
    return yard, seen - {"none"}


def test_the_brute_charges_and_slams(backend):
    yard, seen = ploys(backend, "brute", 10)
    assert seen == {"roar", "charge", "leap"}
    assert yard.seen(Slammed)
    assert [hurt.cause for hurt in yard.seen(Hurt) if hurt.figure == 0].count("slam") >= 2


def test_the_gunner_leaps_and_fires_long_bursts(backend):
    yard, seen = ploys(backend, "gunner", 9)
    assert seen == {"roar", "leap"}
    assert len(yard.seen(Fired)) >= 12


def test_the_bomber_lobs_barrels_at_the_hero(backend):
    yard, seen = ploys(backend, "bomber", 4, phase=1)
    assert seen == {"lob"}
    assert len(yard.seen(Exploded)) == 1
    assert "barrel" in [hurt.cause for hurt in yard.seen(Hurt) if hurt.figure == 0]
