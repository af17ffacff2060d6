"""What makes aim and timing matter, and what bodies do."""

import math
from itertools import pairwise

import pytest

from fliperama.physics.backends import BACKENDS
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import PropKind, Slot
from fliperama_games.madstick.rules.ballistics import KEY_AIM_SECONDS, key_aim, laser
from fliperama_games.madstick.rules.bodies import add_figure
from fliperama_games.madstick.rules.commands import Jump, Move, Roll
from fliperama_games.madstick.rules.events import (
    Broke,
    Dodged,
    Fired,
    Hurt,
    Stunt,
)
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.layout import Platform
from tests.games.madstick.yard import Yard

pytestmark = pytest.mark.parametrize("backend", BACKENDS)


def test_the_aiming_key_takes_time_to_reach_the_chest_and_never_finds_the_head(backend):
    yard = Yard(backend)
    yard.dummy("recruit", -7)
    assert math.cos(key_aim(yard.world, 0)) > 0.9
    hit = laser(yard.world, yard.hero, key_aim(yard.world, KEY_AIM_SECONDS)).hit
    assert hit.figure is not None
    assert hit.slot != Slot.HEAD


@pytest.mark.parametrize(("slot", "spoilt"), [(Slot.CHEST, False), (Slot.HEAD, True)])
def test_only_a_shot_to_the_head_spoils_an_enemys_aim(backend, slot, spoilt):
    yard = Yard(backend)
    enemy = yard.enemy("trooper", 7)
    yard.wait(2, lambda: enemy.warning)
    strike(yard.world, enemy, Blow("bullet", 15, 0, slot), [])
    assert (enemy.warning == 0) == spoilt


def test_flipping_on_the_spot_under_three_gunmen_is_fatal(backend):
    yard = Yard(backend)
    for kind, x in (("recruit", 8), ("rifleman", -9), ("recruit", -6)):
        yard.enemy(kind, x)
    while yard.hero.alive and yard.world.seconds < 35:
        yard.tick(Jump())
        yard.wait(0.2)
        yard.tick(Jump())
        yard.wait(2, lambda: yard.hero.grounded)
    assert not yard.hero.alive


def test_a_gunman_leads_a_steady_runner(backend):
    yard = Yard(backend, platforms=[Platform(12, 12.2, 5.9, 6, "deck")])
    yard.tick(Move(50))
    yard.wait(2.2)
    add_figure(yard.world, "sentry", 12.4, 6)
    assert yard.wait(3, lambda: yard.seen(Fired))
    fired_at = yard.hero.x
    assert yard.wait(1, lambda: yard.seen(Hurt))
    assert yard.hero.x > fired_at + 0.7


def test_a_shot_rolled_through_lets_one_stunt_heal(backend):
    yard = Yard(backend)
    yard.hero.health, yard.world.focus = 50, 100
    enemy = yard.enemy("sentry", 9)
    yard.wait(4, lambda: len(yard.world.bullets) and yard.world.bullets.x[0] < 4)
    enemy.rest = 99
    yard.tick(Roll())
    yard.wait(0.5)
    assert len(yard.seen(Dodged)) == 1
    enemy.down = 99  # so that the hero does not land on him and kick
    for _ in range(2):
        yard.tick(Jump())
        yard.wait(0.2)
        yard.tick(Jump())
        yard.wait(2, lambda: yard.hero.grounded)
    assert [stunt.healed for stunt in yard.seen(Stunt)] == [7.5, 0]


def test_a_hit_halves_the_combo_and_a_pause_ends_it(backend):
    yard = Yard(backend)
    tally = yard.world.tally
    tally.combo, tally.combo_left = 6, balance.COMBO_SECONDS
    strike(yard.world, yard.hero, Blow("bullet", 1, 0), [])
    assert tally.combo == 3
    yard.wait(balance.COMBO_SECONDS + 0.1)
    assert tally.combo == 0


def test_a_killing_shot_throws_the_body_across_the_screen(backend):
    yard = Yard(backend)
    enemy = yard.dummy("recruit", 4)
    yard.shoot(*enemy.poses[Slot.HEAD])
    yard.wait(3)
    assert enemy.x > 4 + 10


def test_a_thrown_body_bowls_over_those_behind_it_for_a_bonus(backend):
    yard = Yard(backend)
    first, *behind = (yard.dummy("recruit", x) for x in (5, 6.5, 8))
    yard.shoot(*first.poses[Slot.HEAD])
    yard.wait(0.7)
    assert all(each.limp for each in behind)
    assert "body" in yard.styles()


def test_a_kicked_crate_outruns_the_hero_and_splinters_on_a_wall(backend):
    yard = Yard(backend, platforms=[Platform(11, 12, 0, 9, "block")])
    yard.prop(PropKind.CRATE, 2)
    yard.tick(Move(100))
    assert yard.wait(2, lambda: yard.seen(Broke))
    assert yard.seen(Broke)[0].x > yard.hero.x + 4


@pytest.mark.parametrize("kind", ["rifleman", "thug", "bucket"])
def test_living_enemies_do_not_stand_inside_each_other(backend, kind):
    yard = Yard(backend)
    crowd = [yard.enemy(kind, 9 + 0.01 * n) for n in range(3)]
    yard.hero.health = 10_000
    yard.wait(0.8)
    for _ in range(40):
        yard.tick()
        places = sorted(each.x for each in crowd if each.grounded and not each.limp)
        assert all(right - left > 0.6 for left, right in pairwise(places))


def test_a_shield_stops_shots_and_runners_but_not_a_shot_from_behind(backend):
    yard = Yard(backend)
    bearer = yard.enemy("shield", 7)
    bearer.rest, bearer.facing = 99, -1
    yard.wait(0.3)
    yard.shoot(*bearer.poses[Slot.HEAD])
    yard.tick(Move(100))
    yard.wait(1.5)
    yard.tick(Roll())
    yard.wait(1)
    assert (bearer.health, yard.hero.x < bearer.x) == (bearer.kind.health, True)
    yard.tick(Jump())
    yard.wait(0.2)
    yard.tick(Jump())
    yard.wait(2, lambda: yard.hero.grounded)
    yard.tick(Move())
    yard.wait(0.2)
    yard.shoot(*bearer.poses[Slot.HEAD])
    assert "behind" in yard.styles()


@pytest.mark.parametrize(("kicks", "climbs"), [(False, False), (True, True)])
def test_only_a_wall_kick_gets_up_a_high_wall(backend, kicks, climbs):
    yard = Yard(backend, platforms=[Platform(3, 30, 0, 5, "block")])
    yard.tick(Move(100), Jump())
    yard.wait(0.45 if kicks else 0.1)
    yard.tick(Jump())
    yard.wait(2)
    assert (yard.hero.x > 3) == climbs
