"""Each relic's rule and each cost, and how guardians offer them."""

import numpy as np
import pytest
from pytest import approx

from fliperama_games.arcana.rules.challenges import CHALLENGES, relics_unlocked
from fliperama_games.arcana.rules.commands import (
    Banish,
    CastSpecial,
    Choose,
    Dash,
    Join,
    Loadout,
    Move,
    Reroll,
    Skip,
)
from fliperama_games.arcana.rules.content import OPTIONS, RELICS, SHOT_KINDS, ZONE_KINDS
from fliperama_games.arcana.rules.events import (
    Cast,
    ChestOpened,
    Combo,
    Dashed,
    Offered,
    Refused,
    SpecialCast,
)
from fliperama_games.arcana.rules.state import ELITE
from fliperama_games.arcana.rules.step import create, step
from fliperama_games.arcana.rules.vitals import heal, hurt
from fliperama_games.arcana.setups import daily_setup
from tests.games.arcana.arena import Arena


def holding(relic, *heroes, **ranks):
    return Arena(*heroes, ranks=ranks | {relic: 1})


def spell_blow(arena, **dummy):
    target = arena.dummy(100, **dummy)
    (blow,) = arena.cast_once().run(0.3).blows("spell", target)
    arena.enemies.remove(arena.enemies.id == target)
    return blow


def bitten(arena):
    """A bite of 9, on the next tick."""
    arena.dummy(0)
    arena.enemies.attacked_at[-1], arena.enemies.damage[-1] = -100, 9
    return arena.tick()


def test_rune_boots():
    arena = holding("rune_boots").tick(Dash(0))
    assert [ZONE_KINDS[kind] for kind in arena.world.zones.kind] == ["rune"] * 3
    target = arena.dummy(0, 30)
    assert 4 in arena.run(1).blows("relic", target)


def test_fang():
    arena = holding("fang", aura=1)
    arena.hero.health = 50
    for _ in range(4):
        arena.dummy(60, health=1)
        arena.run(0.5)
    assert arena.hero.health == 54


def test_thorn_cloak():
    arena = holding("thorn_cloak")
    near, _far = arena.dummy(150), arena.dummy(250)
    assert not arena.run(1).blows("relic")
    assert bitten(arena).tick().blows("relic", near) == [5]
    assert len(arena.struck("relic")) == 2


def test_mirror():
    arena = holding("mirror")
    ahead, behind = arena.dummy(100), arena.dummy(-200)
    assert arena.cast_once().run(0.5).struck("spell") == {ahead, behind}


def test_sandglass():
    arena = holding("sandglass")
    assert arena.run(4.5).hero.charge == approx(0.5)


def test_anchor():
    arena = holding("anchor")
    assert spell_blow(arena) == approx(0.9 * 1.8)
    assert spell_blow(arena.tick(Move(0, 1, 0))) == approx(0.9)


def test_frost_spur():
    arena = holding("frost_spur")
    near, far = arena.dummy(-150), arena.dummy(-400)
    arena.tick(Dash(0)).run(1.8)
    assert (arena.has(near, "frozen"), arena.has(far, "frozen")) == (True, False)


def test_scythe():
    for health, survives in ((18, False), (19, True)):
        arena = holding("scythe")
        target = arena.dummy(100, health=health)
        assert arena.cast_once().run(0.3).alive(target) == survives
    guardian = arena.guardian(0.2, x=-100)
    assert arena.cast_once().run(0.3).blows("spell", guardian) and arena.alive(guardian)


def test_glass_heart():
    arena = holding("glass_heart")
    assert spell_blow(arena) == 1.4
    arena.hero.health *= 0.79
    assert spell_blow(arena) == 1


def test_war_drum():
    def pulses(health):
        arena = holding("war_drum", aura=1)
        arena.hero.health = health
        arena.dummy(60)
        return len(arena.run(4.9).blows("aura"))

    assert (pulses(60), pulses(59)) == (10, 17)


def test_ward():
    arena, lost = holding("ward"), []
    for seconds in (0, 1, 7):
        before = arena.run(seconds).hero.health
        hurt(arena.world, arena.hero, [10], [])
        lost.append(before - arena.hero.health)
    assert lost == [0, 10, 0]


def test_keg():
    arena = holding("keg")
    arena.dummy(100, health=1)
    beside, _far = arena.dummy(140, 60), arena.dummy(300, 100)
    assert arena.cast_once().run(0.4).struck("relic") == {beside}


def test_dagger():
    arena = holding("dagger").tick(CastSpecial(0))
    assert (len(arena.seen(SpecialCast)), arena.hero.health) == (1, 88)
    assert arena.tick(CastSpecial(0)).hero.health == 88
    arena.run(4).hero.health = 12
    assert arena.tick(CastSpecial(0)).seen(Refused) == [Refused(0, "not_charged")] * 2


def test_bell():
    arena = holding("bell")
    arena.dummy(100)
    assert arena.special().run(3).blows("special") == [4, 4]
    blinking = holding("bell", "purple").special().run(3)
    assert (len(blinking.seen(SpecialCast)), blinking.hero.x) == (2, 170)


def test_lodestone():
    arena = holding("lodestone")
    for key in ("xp", "coin", "heart", "crystal"):
        arena.drop(key, -900)
    assert len(arena.run(1).world.drops) == 4
    assert len(arena.tick(Dash(0)).run(2).world.drops) == len(arena.loot("crystal")) == 1


def test_midas():
    arena = holding("midas")
    arena.drop("coin")
    assert arena.tick().world.shots.damage.tolist() == [28] * 6


def test_loaded_die():
    arena = holding("loaded_die", orbs=1)
    arena.drop("chest")
    assert arena.tick().seen(ChestOpened) == [ChestOpened(0, ("orbs", "orbs"))]


def test_spyglass():
    arena = holding("spyglass")
    row = [arena.dummy(100 + 60 * n) for n in range(5)]
    assert arena.cast_once().run(1).struck("spell") == set(row[:3])


def test_ember_sandals():
    arena = holding("ember_sandals")
    behind = arena.dummy(0, 40)
    assert not arena.run(1).blows("relic")
    assert arena.tick(Move(0, 32, 0)).run(1).struck("relic") == {behind}
    assert arena.has(behind, "burning")


def test_chalice():
    assert bitten(holding("chalice")).hero.charge == 0.25


def test_prism():
    arena, kinds = holding("prism"), set()
    arena.dummy(150)
    for _ in range(5):
        kinds.add(SHOT_KINDS[arena.cast_once().world.shots.kind[-1]])
        arena.run(0.5)
    assert kinds == {"frost_bolt", "fireball", "thorn", "moon_blade"}
    assert {each.key for each in arena.seen(Combo)} == {"thermal_shock", "eclipse"}


def test_feather():
    assert len(holding("feather").tick(Dash(0)).run(1.6).tick(Dash(0)).seen(Dashed)) == 2


def test_horn():
    assert spell_blow(holding("horn"), rank=ELITE) == 1.5


def test_vow():
    arena = Arena(ranks={"aura": 1, "vow": 1}, spell=True)
    arena.dummy(60)
    assert set(arena.run(1).blows("aura")) == {round(0.45 * 1.45, 4)}
    assert {each.source for each in arena.seen(Cast)} == {"aura"}


def test_sceptre():
    arena = holding("sceptre")
    arena.dummy(400)
    counts = [len(arena.cast_once().world.shots) for _ in range(4)]
    assert np.diff(counts, prepend=0).tolist() == [1, 1, 1, 1 + 8]


def test_grail():
    arena = holding("grail")
    near, _far = arena.dummy(250), arena.dummy(320)
    arena.drop("heart")
    assert arena.run(0.1).blows("relic") == arena.blows("relic", near) == [6]


def test_comet():
    arena = holding("comet")
    target = arena.dummy(300)
    assert arena.run(7).blows("relic", target).count(6) == 2


def test_last_candle():
    arena = holding("last_candle")
    hurt(arena.world, arena.hero, [1000], [])
    assert (arena.hero.health, arena.hero.downed) == (1, False)
    hurt(arena.run(4).world, arena.hero, [1000], [])
    assert arena.hero.downed


def test_every_relic_has_its_test_and_a_key_of_its_own():
    assert all(f"test_{key}" in globals() for key in RELICS)
    assert len(set(OPTIONS)) == len(OPTIONS)


def picked(key, figure):
    def measure(arena):
        arena.hero.health = 10
        before = figure(arena.hero)
        arena.drop(key)
        return round(figure(arena.tick().hero) - before, 2)

    return measure


def healing(arena):
    arena.hero.health = 10
    heal(arena.world, arena.hero, 20, [])
    return arena.hero.health - 10


def harm(arena):
    hurt(arena.world, arena.hero, [20], [])
    return 100 - arena.hero.health


def dash_wait(arena):
    return arena.tick(Dash(0)).hero.body.dash_wait


def shot_damage(arena):
    arena.dummy(300)
    return arena.cast_once().world.shots.damage.max(initial=0)


def special_blow(arena):
    arena.dummy(100)
    return arena.special().blows("special")[0]


def guardian_blow(arena):
    arena.guardian(x=100)
    return arena.cast_once().run(0.3).blows("spell")[0]


def aura_blow(arena):
    arena.grant(aura=1)
    arena.dummy(60)
    return arena.tick().blows("aura")[0]


COSTS = {
    "dash": dash_wait,
    "hearts": picked("heart", lambda hero: hero.health),
    "crystals": picked("crystal", lambda hero: hero.charge),
    "xp": picked("xp", lambda hero: hero.xp),
    "coins": picked("coin", lambda hero: hero.earned),
    "speed": lambda arena: arena.tick(Move(0, 32, 0)).hero.x,
    "spell": shot_damage,
    "damage": shot_damage,
    "harm": harm,
    "healing": healing,
    "health": lambda arena: arena.hero.health,
    "pickup": lambda arena: arena.hero.stats.pickup,
    "interval": lambda arena: arena.hero.stats.interval,
    "options": lambda arena: len(arena.offered()),
    "guardians": guardian_blow,
    "creatures": spell_blow,
    "weapons": aura_blow,
    "special": special_blow,
}


@pytest.mark.parametrize("relic", RELICS)
def test_each_relic_exacts_its_cost(relic):
    measure, factor = COSTS[RELICS[relic].cost], RELICS[relic].factor
    assert factor != 1
    assert measure(holding(relic)) / measure(Arena()) == approx(factor, abs=0.01)


def after_a_guardian(*heroes, **options):
    arena = Arena(*heroes, **options)
    arena.world.realm.phase = "transition"
    arena.until(Offered)
    return arena


def test_a_guardian_offers_three_relics_and_then_the_next_realm_a_power():
    arena = after_a_guardian()
    offer = arena.hero.offer
    assert len(set(offer) & set(relics_unlocked(()))) == 3
    assert arena.tick(Banish(0, offer[0])).seen(Refused) == [Refused(0, "cannot_banish")]
    other = arena.tick(Reroll(0)).hero.offer
    assert len({*offer, *other} & set(RELICS)) == 6
    arena.tick(Choose(0, other[2])).until(Offered)
    assert (arena.hero.relics, arena.hero.choosing_relic) == ([other[2]], False)


def test_turning_relics_down_is_free():
    hero = after_a_guardian().tick(Skip(0)).hero
    assert (hero.offer, hero.relics, hero.skips, hero.coins) == ((), [], 1, 0)


def relics_offered(world):
    hero, seen = world.heroes[0], set()
    for _ in range(80):
        hero.offer, hero.relics_due = (), 1
        step(world, ())
        seen.update(hero.offer)
    return seen


def test_only_unlocked_relics_are_offered_and_none_twice():
    arena = Arena(challenges=("slayer",), ranks={"fang": 1})
    assert relics_offered(arena.world) == {*relics_unlocked(()), "keg"} - {"fang"}


def test_the_daily_has_every_relic_but_the_vow_waits_for_two_weapons():
    assert relics_offered(create(daily_setup("2030-01-01"))) == set(RELICS) - {"vow"}
    armed = Arena(challenges=tuple(CHALLENGES), ranks={"orbs": 1, "aura": 1})
    assert "vow" in relics_offered(armed.world)


def test_with_every_relic_held_the_run_goes_on():
    arena = Arena(ranks=dict.fromkeys(relics_unlocked(()), 1))
    arena.world.realm.phase = "transition"
    assert arena.run(4).world.realm.key == "crypt"


def test_a_latecomer_is_offered_as_many_relics_as_the_team_has():
    arena = Arena(coop=True, ranks={"fang": 1, "mirror": 1})
    hero = arena.tick(Join(1, Loadout("red"))).world.heroes[1]
    assert (hero.choosing_relic, hero.relics_due) == (True, 1)
