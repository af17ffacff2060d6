import numpy as np
import pytest
from pytest import approx

from fliperama.sim.grid import Grid
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.combat import Combat
from fliperama_games.arcana.rules.commands import Move
from fliperama_games.arcana.rules.content import CREATURES, ENEMY_KINDS, HOSTILE_SHOT_KINDS, REALMS
from fliperama_games.arcana.rules.events import Blast, Deaths, HostileFire, Hurt
from fliperama_games.arcana.rules.spawning import draw_kinds, send_wave
from fliperama_games.arcana.rules.state import CHARGING, ELITE, FOREVER, FUSING, WINDING_UP
from tests.games.arcana.arena import Arena

FIRST_DAMAGE = balance.REALM_DAMAGE[0]


def behaving(behaviour):
    return [key for key, kind in CREATURES.items() if kind.behaviour == behaviour]


def until_state(arena, enemy, state):
    for _ in range(120):
        if arena.tick().of(enemy, "state") == state:
            return
    raise AssertionError(f"it never came to state {state}")


@pytest.mark.parametrize("key", CREATURES)
def test_each_creature_comes_at_its_speed_and_is_sighted(key):
    arena = Arena()
    enemy = arena.creature(key, 620)
    assert 620 - arena.run(1).of(enemy, "x") == approx(CREATURES[key].speed, abs=1)
    assert arena.of(enemy, "max_health") == approx(CREATURES[key].health * balance.REALM_HEALTH[0])
    assert key in arena.world.seen


@pytest.mark.parametrize("key", [*behaving("walker"), "slime"])
def test_a_walker_bites_at_its_own_rhythm(key):
    arena = Arena()
    arena.creature(key, 25)
    bites = [bite.amount for bite in arena.run(2).seen(Hurt)]
    assert bites == approx([CREATURES[key].damage * FIRST_DAMAGE] * 3)


def test_being_surrounded_hurts_once_for_each():
    arena = Arena()
    for x, y in ((25, 0), (-25, 0), (0, 25), (0, -25)):
        arena.creature("mushroom", x, y)
    assert arena.run(0.5).hero.health == approx(100 - 4 * 9 * FIRST_DAMAGE)


@pytest.mark.parametrize("dodges", [False, True])
@pytest.mark.parametrize("key", behaving("charger"))
def test_a_charger_stands_to_aim_and_a_step_aside_avoids_it(key, dodges):
    arena = Arena()
    enemy = arena.creature(key, 220)
    until_state(arena, enemy, WINDING_UP)
    stood = arena.of(enemy, "x")
    arena.tick(Move(0, 0, 32 * dodges))
    until_state(arena, enemy, CHARGING)
    assert arena.of(enemy, "x") == stood
    assert arena.run(0.6).of(enemy, "x") == approx(stood - 0.6 * balance.CHARGE_SPEED)
    assert bool(arena.seen(Hurt)) != dodges


@pytest.mark.parametrize("key", behaving("shooter"))
def test_a_shooter_keeps_its_distance_and_its_shot_hurts(key):
    arena = Arena()
    enemy = arena.creature(key, 380)
    assert arena.until(HostileFire).kind == CREATURES[key].shot
    assert HOSTILE_SHOT_KINDS[arena.world.hostile_shots.kind[0]] == CREATURES[key].shot
    assert arena.until(Hurt).amount == approx(CREATURES[key].damage * FIRST_DAMAGE)
    assert not len(arena.world.hostile_shots)
    assert arena.run(2).of(enemy, "x") > 280


@pytest.mark.parametrize("flees", [False, True])
@pytest.mark.parametrize("key", behaving("exploder"))
def test_an_exploder_fuses_and_bursts_on_whoever_stays(key, flees):
    arena = Arena()
    enemy = arena.creature(key, 100)
    until_state(arena, enemy, FUSING)
    assert arena.tick(Move(0, -32 * flees, 0)).until(Blast).kind == "exploder"
    blow = CREATURES[key].damage * FIRST_DAMAGE * balance.BLAST_DAMAGE
    assert arena.hero.health == approx(100 if flees else 100 - blow)
    assert not (len(arena.enemies) or len(arena.world.drops) or arena.hero.kills)


def test_a_freeze_puts_out_a_fuse():
    arena = Arena()
    enemy = arena.creature("ember_bat", 100)
    arena.enemies.health[:] = 1e6
    until_state(arena, enemy, FUSING)
    assert not arena.special().run(1.9).seen(Blast)


def test_a_slime_splits_in_two_that_split_no_further():
    arena = Arena(spell=True)
    arena.dummy(200, key="slime", health=1)
    arena.until(Deaths)
    assert [ENEMY_KINDS[kind] for kind in arena.enemies.kind] == ["slimelet"] * 2
    assert (arena.run(3).hero.kills, len(arena.enemies)) == (3, 0)


def test_an_elite_is_large_and_tough_and_leaves_a_chest_and_a_magnet():
    arena = Arena()
    common, elite = arena.creature("beetle", 600), arena.creature("beetle", 260, rank=ELITE)
    assert arena.of(elite, "health") == approx(7 * arena.of(common, "health"))
    assert arena.of(elite, "radius") == approx(1.35 * arena.of(common, "radius"))
    arena.enemies.health[1] = 1
    arena.special()
    assert (len(arena.loot("chest")), len(arena.loot("magnet"))) == (1, 1)


def test_a_straggler_comes_round_in_front_out_of_sight():
    arena = Arena()
    enemy = arena.dummy(-1100)
    assert balance.SIGHT < arena.run(0.4).of(enemy, "x") < 800


def test_no_wave_appears_where_any_hero_could_see_it():
    arena = Arena("blue", "red")
    arena.place(1, 700)
    send_wave(arena.world, 150, [])
    for hero in arena.world.heroes.values():
        assert np.hypot(arena.enemies.x - hero.x, arena.enemies.y - hero.y).min() > balance.SIGHT


@pytest.mark.parametrize("realm", range(6))
def test_a_realm_brings_its_own_creatures(realm):
    world = Arena(realm=realm).world
    world.realm.clock = world.horde_ticks // 2
    drawn = {ENEMY_KINDS[kind] for kind in draw_kinds(world, 500)}
    assert drawn == set(REALMS[world.realm.key].creatures)


def test_a_crowd_surrounds_a_hero_without_heaping_up():
    arena = Arena()
    arena.hero.protected_until = FOREVER
    send_wave(arena.world, 180, [])
    arena.enemies.ready_at[:] = FOREVER
    x, y = arena.run(16).enemies.x, arena.enemies.y
    assert 110 < np.median(np.hypot(x, y)) < 260
    assert len(Grid(x, y, 10).pairs(10)[0]) < 20


def test_searching_a_huge_crowd_finds_just_what_measuring_every_pair_would():
    arena = Arena(tide=True, realm=2)
    send_wave(arena.world, 2000, [])
    enemies = arena.enemies
    x, y, radius = enemies.x[:40] + 9, enemies.y[:40], np.linspace(5, 90, 40)
    apart = np.hypot(x[:, None] - enemies.x, y[:, None] - enemies.y)
    expected = np.nonzero(apart <= radius[:, None] + enemies.radius)
    found = Combat(arena.world, []).touching(x, y, radius)
    assert sorted(zip(*found, strict=True)) == sorted(zip(*expected, strict=True)) != []
    assert (np.diff(found[0]) >= 0).all()
