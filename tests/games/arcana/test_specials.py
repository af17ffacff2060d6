import numpy as np
import pytest
from pytest import approx

from fliperama_games.arcana.rules.commands import CastSpecial, Move
from fliperama_games.arcana.rules.content import HEROES
from fliperama_games.arcana.rules.events import GuardianFell, Refused, SpecialCast, SpecialReady
from fliperama_games.arcana.rules.state import ELITE
from tests.games.arcana.arena import Arena


def protected_for(arena, seat=0):
    return (arena.world.heroes[seat].protected_until - arena.world.tick) / 30


@pytest.mark.parametrize("second", [False, True])
@pytest.mark.parametrize("hero", HEROES)
def test_a_special_takes_a_full_charge_and_the_second_spell_swaps_it(hero, second):
    arena = Arena(hero, second=second)
    arena.hero.charge = 0.75
    assert arena.tick(CastSpecial(0)).seen(Refused) == [Refused(0, "not_charged")]
    assert [cast.key for cast in arena.special().seen(SpecialCast)] == [
        HEROES[hero].specials[second]
    ]
    assert arena.hero.charge == 0
    assert not len(arena.run(6).world.zones)


def test_four_crystals_charge_it_and_others_wait_out_the_afterglow():
    arena = Arena()
    for _ in range(4):
        assert not arena.seen(SpecialReady)
        arena.drop("crystal")
        arena.tick()
    assert arena.seen(SpecialReady)
    arena.tick(CastSpecial(0)).drop("crystal")
    assert arena.run(4.9).hero.charge == 0
    assert arena.run(0.2).hero.charge == 0.25


def test_the_frost_nova_strikes_freezes_and_clears_shots():
    arena = Arena()
    near, _ = arena.dummy(270), arena.dummy(0, 320)
    arena.enemies.speed[0] = 60
    arena.hostile_shot(-200)
    arena.hostile_shot(-400)
    frozen_at = arena.special().of(near, "x")
    assert arena.blows("special") == arena.blows("special", near) == [4]
    assert arena.world.hostile_shots.x.tolist() == [-400]
    assert arena.run(1.9).of(near, "x") == frozen_at > arena.run(0.3).of(near, "x")


def test_hail_wears_down_and_slows_for_three_and_a_half_seconds():
    arena = Arena(second=True)
    near, _ = arena.dummy(220), arena.dummy(0, 270)
    assert arena.special().run(3).has(near, "slowed")
    assert arena.run(2).struck("special") == {near}
    assert sum(arena.blows("special")) == approx(2.4 * 3.5)


def test_the_meteor_falls_on_the_thickest_crowd_and_leaves_embers():
    arena = Arena("red")
    arena.dummy(-120)
    crowd = [arena.dummy(300, y) for y in (-70, 0, 70)]
    assert not arena.special().run(0.55).blows("special")
    assert arena.run(5).struck("special") == set(crowd)
    first, *embers = arena.blows("special", crowd[1])
    assert first == 9
    assert sum(embers) == approx(3, abs=0.5)


def test_the_flame_aegis_follows_its_mage_and_burns_shots():
    arena = Arena("red", second=True)
    ahead = arena.dummy(380, 90)
    arena.hostile_shot(300, -60)
    arena.special().tick(Move(0, 32, 0)).run(2).tick(Move(0, 0, 0))
    assert not len(arena.world.hostile_shots)
    assert set(arena.run(4).blows("special", ahead)) == {1.5}
    assert len(arena.blows("special")) == 7  # from passing it to the end of five seconds


def test_the_thorn_garden_holds_and_pricks_for_four_seconds():
    arena = Arena("green")
    near, _ = arena.dummy(180), arena.dummy(0, 230)
    arena.enemies.speed[0] = 60
    held_at = arena.special().of(near, "x")
    assert arena.run(3.9).of(near, "x") == held_at > arena.run(1).of(near, "x")
    assert (arena.struck("special"), sum(arena.blows("special"))) == ({near}, 8)


def test_the_bloom_heals_within_320_and_throws_sixteen_thorns():
    arena = Arena("green", "red", "blue", second=True)
    arena.place(1, 300)
    arena.place(2, 340)
    for hero in arena.world.heroes.values():
        hero.health = 10
    assert [hero.health for hero in arena.special().world.heroes.values()] == [40, 40, 10]
    assert arena.world.shots.damage.tolist() == [42] * 16


def test_the_moon_step_blinks_and_its_eight_blades_return():
    arena = Arena("purple")
    target = arena.dummy(170, 200)
    assert (arena.special().hero.x, len(arena.world.shots)) == (170, 8)
    assert arena.run(2).blows("special", target) == [3, 3]


def test_the_eclipse_pulls_and_then_bursts():
    arena = Arena("purple", second=True)
    middle, edge = arena.dummy(200), arena.dummy(200, 210)
    assert arena.special().run(2.1).of(edge, "y") < 50
    assert not arena.blows("special")
    assert arena.run(0.2).blows("special", middle) == arena.blows("special", edge) == [8]


@pytest.mark.parametrize(
    ("hero", "radius", "blow", "health", "seconds"),
    [
        ("developer", 600, 24 * 4, 260, 3),
        ("aurora", 300, 6 * 1.35, 10, 1.5),
        ("god", 300, 9, 10, 1.5),
    ],
)
def test_rewrite_dawn_and_big_bang_strike_clear_and_protect(hero, radius, blow, health, seconds):
    arena = Arena(hero)
    near, _ = arena.dummy(radius - 5), arena.dummy(0, radius + 30)
    arena.hostile_shot(5 - radius)
    arena.hostile_shot(-5 - radius)
    arena.hero.health = 10
    assert arena.special().blows("special") == arena.blows("special", near) == [approx(blow)]
    assert (len(arena.world.hostile_shots), arena.hero.health) == (1, health)
    assert protected_for(arena) == seconds


@pytest.mark.parametrize("hero", ["aurora", "god"])
def test_the_dawn_crown_and_the_constellation_throw_twelve_all_round(hero):
    arena = Arena(hero, second=True).special()
    shots = arena.world.shots
    assert shots.damage.tolist() == approx([3 * arena.hero.stats.damage] * 12)
    assert np.diff(np.sort(np.arctan2(shots.vy, shots.vx))) == approx(np.pi / 6, abs=0.01)


def test_restore_slays_all_present_with_their_loot_and_spares_those_who_follow():
    arena = Arena("developer", second=True)
    arena.dummy(900, rank=ELITE)
    arena.dummy(300, key="slime")
    assert (arena.special().hero.kills, len(arena.loot("chest")), len(arena.loot("xp"))) == (
        2,
        1,
        2,
    )
    assert len(arena.run(1).enemies) == 2  # the slime's young


def test_restore_fells_a_guardian_and_the_realm_goes_on():
    arena = Arena("developer", second=True)
    arena.guardian()
    assert arena.special().seen(GuardianFell)
    arena.world.drops.value[:] = 0
    assert arena.decline_relics().run(2).world.realm.key == "crypt"


def test_restore_heals_and_protects_living_allies_and_hunger_still_counts():
    arena = Arena("developer", "red", "blue", "green", second=True, curses=("hunger",))
    heroes = arena.world.heroes
    arena.place(1, 590)
    arena.place(2, 610)
    arena.place(3, 100)
    heroes[1].health = heroes[2].health = 10
    heroes[3].health, heroes[3].downed = 0, True
    arena.special()
    assert [heroes[seat].health for seat in (1, 2, 3)] == [60, 10, 0]
    assert protected_for(arena, 0) == protected_for(arena, 1) == 5
