import numpy as np
import pytest
from pytest import approx

from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.rules.content import CURSES, REALMS, Swarm
from fliperama_games.arcana.rules.drops import leave_loot
from fliperama_games.arcana.rules.encounters import open_encounter, second_encounter
from fliperama_games.arcana.rules.events import (
    EliteCame,
    EncounterChanged,
    GuardianCame,
    Refused,
    SwarmCame,
)
from fliperama_games.arcana.rules.guardians import guardian_health
from fliperama_games.arcana.rules.spawning import send_elites, send_swarm, send_wave
from fliperama_games.arcana.rules.state import ELITE, THIEF
from fliperama_games.arcana.rules.step import create
from fliperama_games.arcana.rules.vitals import hurt
from tests.games.arcana.arena import Arena, clear, timetable


def times(log, kind):
    return [second for second, event in log if isinstance(event, kind)]


def meeting(kind, *heroes, inside=True):
    arena = Arena(*heroes)
    open_encounter(arena.world, kind, arena.events)
    (encounter,) = arena.world.encounters
    for seat in arena.world.heroes if inside else ():
        arena.place(seat, encounter.x, encounter.y)
    return arena, encounter


def changes(arena):
    return [each.change for each in arena.seen(EncounterChanged)]


def die(world, count, x=0.0, spread=3000):
    places = np.random.default_rng(len(world.drops) + count).uniform(-spread, spread, (2, count))
    leave_loot(world, places[0] + x, places[1], np.full(count, 1.5), np.zeros(count, np.int8))


@pytest.mark.parametrize(("mode", "seconds"), [("quick", 120), ("classic", 300)])
def test_the_timetable_keeps_its_shares_of_the_horde(mode, seconds):
    world = create(Setup(1, mode=mode))
    assert len(world.enemies) == balance.OPENING_WAVE[0]
    log, _ = timetable(world, seconds)
    assert times(log, EliteCame) == approx([0.3 * seconds, 0.6 * seconds, 0.9 * seconds])
    assert times(log, EncounterChanged) == approx([0.2 * seconds, 0.6 * seconds])
    assert (len(times(log, SwarmCame)), times(log, GuardianCame)) == (2, [seconds])


def test_each_realm_has_a_timetable_of_its_own_round_the_same_elites():
    timetables = set()
    for index, realm in enumerate(REALMS.values()):
        log, _ = timetable(Arena(realm=index).world, 119)
        swarms = [(at, event.formation) for at, event in log if isinstance(event, SwarmCame)]
        assert swarms == [(round(each.at * 120), each.formation) for each in realm.swarms]
        assert times(log, EliteCame) == [36, 72, 108]
        timetables.add((tuple(swarms), tuple(times(log, EncounterChanged))))
    assert len({swarms for swarms, _ in timetables}) == len({it for _, it in timetables}) == 6


@pytest.mark.parametrize(("formation", "sides"), [("wall", 1), ("pincer", 2), ("pack", 1)])
def test_other_swarms_come_unseen_from_their_sides_and_leave_a_way_out(formation, sides):
    arena = Arena()
    send_swarm(arena.world, Swarm(0, formation, "beetle"), [])
    angles = np.sort(np.arctan2(arena.enemies.y, arena.enemies.x))
    assert (np.diff(angles, append=angles[0] + 2 * np.pi) > 2).sum() == sides
    assert np.hypot(arena.enemies.x, arena.enemies.y).min() >= balance.SIGHT


def test_a_swarm_closes_in_from_every_side():
    arena = Arena()
    send_swarm(arena.world, Swarm(0, "ring", "mushroom"), [])
    angles = np.sort(np.arctan2(arena.enemies.y, arena.enemies.x))
    assert np.diff(angles, append=angles[0] + 2 * np.pi).max() < 0.3


@pytest.mark.parametrize(
    ("setup", "limit"), [({}, 180), ({"curses": ("swarm",)}, 216), ({"tide": True}, 2000)]
)
def test_the_crowd_has_a_limit_that_an_elite_neither_passes_nor_waits_for(setup, limit):
    arena = Arena(**setup)
    send_wave(arena.world, 5000, [])
    send_swarm(arena.world, Swarm(0, "ring", "mushroom"), [])
    send_elites(arena.world, 1, [])
    arena.guardian()
    assert (len(arena.enemies), (arena.enemies.rank == ELITE).sum()) == (limit, 1)


def test_enemies_toughen_within_a_realm_and_their_xp_follows():
    arena = Arena(realm=1)
    early = arena.creature("mushroom", 600)
    arena.world.realm.clock = arena.world.horde_ticks
    late = arena.creature("mushroom", 600)
    assert arena.of(late, "health") == approx(1.6 * arena.of(early, "health"))
    assert arena.of(late, "xp") > arena.of(early, "xp")


def test_the_swarm_curse_swells_waves():
    plain, cursed = (timetable(create(Setup(1, curses=c)), 30)[1] for c in ((), ("swarm",)))
    assert cursed == approx(1.35 * plain, abs=2)


def test_frenzy_quickens_enemies():
    arena = Arena(curses=("frenzy",))
    enemy = arena.creature("mushroom", 600)
    assert 600 - arena.run(1).of(enemy, "x") == approx(62 * 1.15, abs=1)


def test_frailty_deepens_wounds():
    arena = Arena(curses=("frailty",))
    hurt(arena.world, arena.hero, [20], [])
    assert arena.hero.health == 75


@pytest.mark.parametrize(("curses", "healed"), [((), 25), (("hunger",), 12.5)])
def test_a_heart_heals_25_and_hunger_halves_it(curses, healed):
    arena = Arena(curses=curses)
    arena.hero.health = 10
    arena.drop("heart")
    assert arena.tick().hero.health == 10 + healed


def test_tyranny_toughens_guardians():
    plain, cursed = (guardian_health(Arena(curses=c).world) for c in ((), ("tyranny",)))
    assert cursed == approx(1.4 * plain)


def test_nobility_doubles_the_elites():
    world = create(Setup(1, curses=("nobility",)))
    timetable(world, 36)
    assert (world.enemies.rank == ELITE).sum() == 2


@pytest.mark.parametrize(
    ("setup", "coins"),
    [
        *(
            ({"curses": (key,)}, pay)
            for key, pay in zip(CURSES, (125, 120, 125, 115, 125, 120), strict=True)
        ),
        ({"curses": tuple(CURSES)}, 230),
        ({"mode": "classic"}, 40),
    ],
)
def test_curses_and_modes_change_what_coins_are_worth(setup, coins):
    arena = Arena(**setup)
    arena.drop("coin", value=100)
    assert arena.tick().hero.earned == approx(coins)


def test_drops_fall_at_their_odds():
    arena, counts = Arena(), np.zeros(6)
    for _ in range(100):
        die(arena.world, 100)
        counts += np.bincount(arena.world.drops.kind, minlength=6)
        clear(arena.world.drops)
    assert counts / 10_000 == approx([1, 0.05, 0.2, 0.2, 0, 0], abs=0.012)


@pytest.mark.parametrize("spread", [100, 5000])
def test_a_full_ground_merges_xp_and_loses_none(spread):
    arena, deaths = Arena(), 0
    arena.drop("chest", 9000)
    for count in (1, 150, 40, 3, 2000, 1, 1, 60):
        die(arena.world, count, spread=spread)
        deaths += count
        assert len(arena.world.drops) <= 220
        assert arena.loot("xp").sum() == approx(1.5 * deaths)
    assert len(arena.loot("chest")) == 1
    assert len(arena.loot("coin"))


def test_at_the_limit_a_new_gem_joins_the_one_beside_it():
    arena = Arena()
    for n in range(220):
        arena.drop("xp", 1000 + 300 * n)
    arena.drop("xp", 1610, value=7)
    assert arena.loot("xp").tolist() == [1, 1, 8] + [1] * 217


def test_xp_and_chests_wait_for_ever_and_coins_do_not():
    arena = Arena()
    for key in ("xp", "chest", "coin"):
        arena.drop(key, 400)
    arena.run(21)
    assert [len(arena.loot(key)) for key in ("xp", "chest", "coin")] == [1, 1, 0]


def test_a_magnet_brings_all_xp_however_far_and_a_chest_gives_a_power():
    arena = Arena()
    arena.drop("xp", 5000, value=2)
    arena.drop("coin", 400)
    arena.drop("magnet")
    assert (arena.run(3).hero.xp, len(arena.loot("coin"))) == (2.5, 1)
    arena.drop("chest")
    assert len(arena.tick().hero.offer) == 3


def test_the_seed_draws_each_second_encounter():
    drawn = {second_encounter(Arena(seed=seed).world) for seed in range(12)}
    assert drawn == {"merchant", "shrine", "thief"}


def test_the_altar_gives_a_power_for_fifteen_seconds_inside():
    arena, altar = meeting("altar")
    arena.run(10).place(0, altar.x + 200, altar.y)
    assert arena.run(2) and altar.progress == approx(10 / 15)
    arena.place(0, altar.x, altar.y)
    assert not arena.run(4.9).hero.offer
    assert arena.run(0.1).hero.offer
    assert changes(arena) == ["appeared", "completed"]


def test_defending_the_altar_draws_more_enemies():
    defended, ignored = (
        timetable(meeting("altar", inside=x)[0].world, 10)[1] for x in (True, False)
    )
    assert defended > 1.25 * ignored


@pytest.mark.parametrize("kind", ["altar", "merchant", "shrine"])
def test_an_ignored_encounter_goes_away(kind):
    arena, _ = meeting(kind, inside=False)
    assert changes(arena.run(45)) == ["appeared", "expired"]
    assert not (arena.hero.offer or arena.world.encounters)


def test_the_merchant_sells_once_to_each_and_refuses_the_poor_once():
    arena, _ = meeting("merchant", "blue", "red")
    rich, poor = arena.world.heroes.values()
    rich.earned, poor.earned = 50, 19
    arena.run(4)
    assert (rich.coins, bool(rich.offer), rich.queued) == (30, True, 0)
    assert (poor.coins, poor.offer, arena.seen(Refused)) == (19, (), [Refused(1, "too_few_coins")])
    poor.earned = 20
    assert (arena.run(1).world.encounters, poor.coins, bool(poor.offer)) == ([], 0, True)


def test_the_shrine_rewards_all_and_enemies_hurt_more_until_the_realm_ends():
    arena, _ = meeting("shrine", "blue", "red")
    arena.place(1, 5000)
    assert not arena.run(1.9).world.realm.cursed
    arena.run(0.1)
    assert [(hero.coins, bool(hero.offer)) for hero in arena.world.heroes.values()] == [
        (25, True)
    ] * 2
    hurt(arena.world, arena.hero, [10], [])
    assert arena.hero.health == 87
    arena.world.realm.phase = "transition"
    assert not arena.run(4).world.realm.cursed


def test_the_thief_flees_and_drops_its_chest_when_caught():
    arena, thief = meeting("thief", inside=False)
    before = np.hypot(thief.x, thief.y)
    assert arena.enemies.rank.tolist() == [THIEF]
    assert np.hypot(arena.run(0.2).enemies.x[0], thief.y) == approx(before + 27, abs=1)
    arena.place(0, thief.x - 150, thief.y)
    arena.enemies.health[:] = 1
    assert changes(arena.special().tick()) == ["appeared", "completed"]
    assert len(arena.loot("chest")) == 1


def test_the_thief_escapes_with_it_after_twenty_seconds():
    arena, _ = meeting("thief", inside=False)
    assert len(arena.run(19.9).enemies) == 1
    assert changes(arena.run(0.1)) == ["appeared", "expired"]
    assert not (len(arena.enemies) or len(arena.world.drops))
