import pytest
from pytest import approx

from fliperama_games.arcana.rules.commands import Dash, Loadout, Move, Setup
from fliperama_games.arcana.rules.events import Beam, Blast, Cast, Dashed, Finished, Hurt, Revived
from fliperama_games.arcana.rules.motion import Body, walk
from fliperama_games.arcana.rules.orbits import planet_offsets
from fliperama_games.arcana.rules.state import ELITE
from fliperama_games.arcana.rules.step import create
from fliperama_games.arcana.rules.vitals import hurt
from fliperama_games.arcana.setups import TOP_UPGRADES
from tests.games.arcana.arena import EVERYTHING, Arena


def test_a_direction_lasts_until_changed_and_diagonals_are_no_quicker():
    arena = Arena().tick(Move.toward(0, 1, 1)).run(29 / 30)
    assert (arena.hero.x, arena.hero.y) == approx((190 / 2**0.5,) * 2)
    stopped = arena.hero.x
    assert arena.tick(Move(0, 0, 0)).run(1).hero.x == stopped
    assert arena.tick(Move.toward(0, 0.5, 0)).run(29 / 30).hero.x == approx(stopped + 95)


def test_a_dash_covers_its_distance_unharmed_and_then_waits_four_seconds():
    arena = Arena().tick(Dash(0))
    hurt(arena.world, arena.hero, [50], arena.events)
    assert arena.run(1).hero.x == approx(850 * 0.18)
    assert arena.hero.health == 100
    arena.run(2.9).tick(Dash(0))
    assert len(arena.seen(Dashed)) == 1
    assert len(arena.run(0.1).tick(Dash(0)).seen(Dashed)) == 2


def test_a_guest_predicts_the_hosts_movement_exactly():
    arena, body = Arena(), Body()
    for tick in range(60):
        move, dash = Move.toward(0, tick % 7 - 3, tick % 5 - 2), tick == 20
        arena.tick(move, *[Dash(0)] * dash)
        body = walk(body, (move.x, move.y), dash, arena.hero.stats.speed)
    assert body == arena.hero.body != Body()


def test_the_spell_goes_for_the_nearest_enemy_at_its_interval():
    arena = Arena(spell=True)
    near, _ = arena.dummy(0, 150), arena.dummy(300)
    arena.run(6.2)
    assert arena.struck("spell") == {near}
    assert len(arena.seen(Cast)) in (10, 11)


def test_the_spell_holds_its_fire_with_nothing_in_range():
    arena = Arena(spell=True)
    arena.dummy(600)
    assert not arena.run(1).seen(Cast)


@pytest.mark.parametrize(("boss", "share"), [(False, 0.6), (True, 0.85)])
def test_a_frost_bolt_slows_for_a_while(boss, share):
    arena = Arena()
    target = arena.guardian() if boss else arena.dummy(300)
    arena.enemies.speed[:] = 62

    def pace():
        before = arena.of(target, "x")
        return before - arena.tick().of(target, "x")

    full = pace()
    arena.cast_once().run(0.6)
    assert pace() == approx(share * full, rel=0.01)
    arena.run(1.2)
    assert pace() == approx(full, rel=0.01)


def test_a_fireball_splashes_sixty_percent_within_75():
    arena = Arena("red")
    target, beside, far = arena.dummy(200), arena.dummy(200, 70), arena.dummy(200, -140)
    arena.cast_once().run(0.5)
    assert [arena.blows("spell", each) for each in (target, beside, far)] == [[1], [0.6], []]


@pytest.mark.parametrize(
    ("hero", "pierced"), [("blue", 1), ("green", 3), ("purple", 2), ("aurora", 2), ("god", 3)]
)
def test_a_shot_passes_through_so_many_and_strikes_none_twice(hero, pierced):
    arena = Arena(hero)
    row = [arena.dummy(190 + 65 * n) for n in range(5)]
    arena.cast_once().run(1.3)
    assert [len(arena.blows("spell", each)) for each in row] == [1] * pierced + [0] * (5 - pierced)


@pytest.mark.parametrize(("hero", "reached"), [("purple", True), ("green", False)])
def test_the_moon_blade_is_wider(hero, reached):
    arena = Arena(hero)
    arena.dummy(100)
    aside = arena.dummy(250, 36)
    assert (aside in arena.cast_once().run(1).struck("spell")) == reached


@pytest.mark.parametrize(
    ("hero", "figures"),
    [
        ("developer", (500, 56, 0.31, 256.5, 12, 3)),
        ("aurora", (150, 18.9, 0.527, 209, 3, 1)),
        ("god", (500, 21, 0.527, 228, 12, 1)),
    ],
)
def test_the_unlockable_heroes_have_the_promised_figures(hero, figures):
    stats = Arena(hero).hero.stats
    found = stats.max_health, stats.damage, stats.interval, stats.speed, stats.armour, stats.shots
    assert found == approx(figures)


def test_source_code_pierces_six_slows_and_bursts():
    arena = Arena("developer")
    row = [arena.dummy(250 + 45 * n, key="slimelet") for n in range(7)]
    arena.cast_once().run(0.9)
    assert sum(4 in arena.blows("spell", each) for each in row) == 6
    assert 2.4 in arena.blows("spell", row[-1])
    assert arena.has(row[0], "slowed")


def test_only_the_developer_recharges_unaided():
    arena = Arena("developer", "aurora").run(9.9)
    assert arena.hero.charge < 1
    assert arena.run(0.1).hero.charge == 1
    assert arena.world.heroes[1].charge == 0


def test_the_halo_burns_the_nearest_within_280_every_five_seconds():
    arena = Arena("aurora")
    arena.dummy(320)
    assert not arena.run(1).seen(Beam)
    near = arena.dummy(0, 250)
    arena.run(9)
    assert arena.blows("halo") == arena.blows("halo", near) == [2.5 * 1.35] * 2


def test_two_planets_wound_by_contact_with_or_without_orbs():
    arena = Arena("god")
    on_path, inside = arena.dummy(0, 128), arena.dummy(0, -82)
    assert len(planet_offsets(arena.hero, 0)[0]) == 2
    assert arena.run(2).struck("planets") == {on_path}
    arena.grant(orbs=1)
    assert inside in arena.run(2).struck("orbs")


def test_armour_comes_off_each_blow_down_to_two():
    arena = Arena(ranks={"armour": 4})
    hurt(arena.world, arena.hero, [10, 3], arena.events)
    assert arena.seen(Hurt) == [Hurt(0, 4 + 2)]


def test_a_lone_hero_who_falls_loses():
    arena = Arena()
    hurt(arena.world, arena.hero, [100], arena.events)
    assert arena.tick().seen(Finished) == [Finished("lost")]


def test_upgrades_raise_what_they_name():
    hero = Arena(upgrades=TOP_UPGRADES).hero
    stats = hero.stats
    found = stats.max_health, stats.damage, stats.interval, stats.speed, stats.armour, stats.pickup
    assert found == approx((130, 14 * 1.15, 0.62 * 0.88, 190 * 1.12, 2, 150))
    assert (hero.charge, hero.rerolls, hero.ranks) == (approx(0.6), 1 + 3, {"familiar": 1})


def test_wisdom_and_greed_raise_what_is_picked_up():
    arena = Arena(upgrades={"wisdom": 5, "greed": 3})
    arena.drop("xp", value=4)
    arena.drop("coin", value=10)
    assert (arena.tick().hero.xp, arena.hero.coins) == (approx(4 * 1.25 * 1.15), 13)


def test_the_phoenix_revives_once_at_half_health():
    arena = Arena(upgrades={"phoenix": 1})
    hurt(arena.world, arena.hero, [500], arena.events)
    assert (arena.hero.health, arena.seen(Revived)) == (50, [Revived(0, 0)])
    assert [blast.kind for blast in arena.seen(Blast)] == ["phoenix"]
    hurt(arena.run(3).world, arena.hero, [500], arena.events)
    assert arena.tick().world.outcome == "lost"


def test_the_arsenal_gives_the_chosen_weapon_from_the_start():
    loadout = Loadout("red", {"familiar_pact": 1}, EVERYTHING, "chain")
    assert create(Setup(1, (loadout,))).heroes[0].ranks == {"familiar": 1, "chain": 1}


def test_damage_is_credited_by_source_without_overkill():
    arena = Arena(ranks={"aura": 1})
    arena.dummy(200, health=5, rank=ELITE)
    arena.cast_once().run(0.5)
    arena.dummy(50)
    arena.run(0.5)
    assert arena.hero.damage_by_source == approx({"spell": 5, "aura": 14 * 0.45})
    assert arena.hero.kills == 1
