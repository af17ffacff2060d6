"""Running, jumping, rolling, flipping, and Focus."""

import math

import pytest

from fliperama.physics.backends import BACKENDS
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import PropKind, Slot
from fliperama_games.madstick.rules.commands import (
    Aim,
    AutoRun,
    Concentrate,
    Fire,
    Holster,
    Jump,
    Move,
    Roll,
)
from fliperama_games.madstick.rules.events import BulletTime, Moved, Stunt
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.layout import Platform
from fliperama_games.madstick.rules.pieces import BEAM_CLEARANCE
from tests.games.madstick.yard import Yard

pytestmark = pytest.mark.parametrize("backend", BACKENDS)


def tilt(figure):
    return abs(math.remainder(figure.poses[Slot.CHEST].angle, math.tau))


def flip(yard, delay=0.2):
    yard.tick(Jump())
    yard.wait(delay)
    yard.tick(Jump())
    yard.wait(2, lambda: yard.hero.grounded or yard.hero.limp)


def test_the_hero_stands_still_and_as_tall_as_a_person(backend):
    yard = Yard(backend)
    yard.wait(5)
    assert abs(yard.hero.x) < 0.1
    assert yard.hero.poses[Slot.HEAD].z + 0.19 == pytest.approx(1.8, abs=0.08)


def test_full_speed_comes_within_a_fifth_of_a_second(backend):
    yard = Yard(backend)
    yard.tick(Move(100))
    assert yard.wait(5 / 30, lambda: yard.hero.vx > 0.98 * yard.hero.kind.speed)


def test_running_and_turning_never_topples_him(backend):
    yard = Yard(backend)
    for turn in range(30):
        yard.tick(Move((100, -100, 35, -100, 100, 0)[turn % 6]))
        fallen = yard.wait(0.1 + turn % 7 / 5, lambda: yard.hero.z < 0.8 or tilt(yard.hero) > 0.7)
        assert not fallen


@pytest.mark.parametrize("run", [0, 100])
def test_both_feet_are_off_the_ground_one_tick_after_the_press(backend, run):
    yard = Yard(backend)
    yard.tick(Move(run))
    yard.wait(0.5)
    yard.tick(Jump())
    shins = (yard.hero.poses[slot] for slot in (Slot.NEAR_SHIN, Slot.FAR_SHIN))
    assert min(shin.z - 0.21 * abs(math.cos(shin.angle)) - 0.075 for shin in shins) > 0.1


def test_a_jump_pressed_just_before_landing_is_the_next_jump(backend):
    yard = Yard(backend)
    yard.tick(Jump())
    yard.wait(2, lambda: yard.hero.vz < 0 and yard.hero.z < 1.5)
    yard.tick(Jump())
    yard.wait(0.2)
    assert [e.move for e in yard.seen(Moved)] == ["jump", "land", "jump"]


def test_a_flip_landed_upright_fills_focus_and_heals_only_after_a_kill(backend):
    yard = Yard(backend)
    yard.hero.health = 50
    flip(yard)
    assert (yard.world.focus, yard.hero.health) == (80, 50)
    yard.wait(0.3)
    flip(yard)
    assert (yard.world.focus, yard.hero.health) == (100, 50)
    strike(yard.world, yard.enemy("thug", 9), Blow("melee", 99, 0), [])
    flip(yard)
    assert yard.hero.health == 57.5
    assert [stunt.turns for stunt in yard.seen(Stunt)] == [1, 1, 1]


def test_a_flip_cut_short_is_no_stunt_and_he_gets_up(backend):
    yard = Yard(backend)
    yard.tick(Jump())
    yard.wait(0.2)
    yard.tick(Jump())
    yard.wait(2, lambda: yard.hero.vz < -8)
    yard.tick(Jump())
    yard.wait(1, lambda: yard.hero.grounded or yard.hero.limp)
    assert tilt(yard.hero) > 1
    yard.wait(2)
    assert not yard.seen(Stunt)
    assert yard.hero.grounded
    assert tilt(yard.hero) < 0.2


def test_aiming_in_the_air_spends_focus_on_bullet_time(backend):
    yard = Yard(backend)
    yard.tick(Aim(0))
    yard.wait(0.3)
    assert (yard.world.time_scale, yard.world.focus) == (1, balance.FIRST_FOCUS)
    yard.tick(Jump())
    yard.wait(1.2)
    assert yard.world.time_scale == pytest.approx(1 / 3)
    assert not yard.hero.grounded
    assert yard.world.focus < balance.FIRST_FOCUS - 20
    yard.tick(Holster())
    yard.tick()
    assert yard.world.time_scale == 1


def test_held_bullet_time_ends_with_the_focus(backend):
    yard = Yard(backend)
    yard.tick(Concentrate(True))
    yard.wait(4)
    assert yard.seen(BulletTime) == [BulletTime(True), BulletTime(False)]
    assert (yard.world.focus, yard.world.time_scale) == (0, 1)
    assert yard.hero.z == pytest.approx(0.975, abs=0.04)


@pytest.mark.parametrize("dive", [Move(100, crouch=True), Roll()])
def test_a_runner_has_to_crawl_under_a_beam_and_a_roll_keeps_its_speed(backend, dive):
    reached = []
    for commands in ((), (dive,)):
        yard = Yard(backend, platforms=[Platform(3, 5, BEAM_CLEARANCE, 6, "beam")])
        yard.tick(Move(100))
        yard.wait(1, lambda yard=yard: yard.hero.x > 1.3)
        yard.tick(*commands)
        yard.wait(0.5)
        reached.append(yard.hero.x)
    assert reached[0] < 4.2
    assert reached[1] > 5.3


def test_he_walks_up_a_step_and_must_jump_a_block(backend):
    yard = Yard(
        backend, platforms=[Platform(2, 6, 0, 0.5, "block"), Platform(6, 99, 0, 2.2, "block")]
    )
    yard.tick(Move(100))
    yard.wait(2)
    assert 5 < yard.hero.x < 6
    yard.tick(Jump())
    yard.wait(1.5)
    assert yard.hero.x > 8
    assert yard.hero.z == pytest.approx(3.15, abs=0.15)


def test_he_can_stand_on_a_crate_and_jump_from_it(backend):
    yard = Yard(backend)
    yard.tick(Jump())
    yard.wait(0.3)
    yard.prop(PropKind.CRATE, yard.hero.x)
    yard.wait(2)
    assert yard.hero.grounded
    assert yard.hero.z == pytest.approx(1.78, abs=0.1)


def test_recoil_moves_him_but_never_takes_control(backend):
    yard = Yard(backend)
    yard.tick(Fire(0))
    yard.wait(0.6)
    assert -1.5 < yard.hero.x < -0.5
    yard.tick(Move(100))
    for _ in range(60):
        yard.tick(Fire(0))
        assert not yard.hero.limp
    assert yard.hero.x > 8


def test_one_who_runs_by_himself_is_not_stranded_on_a_crate_at_a_beam(backend):
    yard = Yard(backend, platforms=[Platform(0.6, 2.6, BEAM_CLEARANCE, 6, "beam")])
    yard.tick(Jump())
    yard.wait(0.35)
    yard.prop(PropKind.CRATE, 0.5)
    yard.tick(AutoRun(True))
    assert yard.wait(4, lambda: yard.hero.x > 3.2)
