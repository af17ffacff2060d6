import pytest
from pytest import approx

from fliperama_games.arcana.rules.commands import Away, Back, Join, Leave, Loadout, Move, Ping
from fliperama_games.arcana.rules.content import PINGS
from fliperama_games.arcana.rules.events import (
    Cast,
    Combo,
    Convergence,
    Finished,
    Pinged,
    Refused,
    Revived,
)
from fliperama_games.arcana.rules.powers import available, gain_xp, xp_gathered
from fliperama_games.arcana.rules.step import summary
from fliperama_games.arcana.rules.vitals import hurt
from tests.games.arcana.arena import Arena


def pair(apart=0.0, **options):
    arena = Arena("blue", "red", **options)
    arena.place(1, apart)
    return arena, arena.world.heroes[1]


def fell(arena, seat):
    hurt(arena.world, arena.world.heroes[seat], [1000], arena.events)


def test_four_unbroken_seconds_within_44_revive_an_ally():
    arena, ally = pair(43)
    fell(arena, 1)
    arena.run(3.9).place(0, -2)
    assert arena.tick() and ally.revival == 0
    arena.place(0, 0)
    assert arena.run(3.95) and ally.downed
    assert arena.until(Revived, 0.1) == Revived(1, 0)
    assert (ally.health, arena.hero.rescues) == (40, 1)
    assert ally.protected_until == arena.world.tick + 90


def test_the_guardian_rescues_sooner_and_with_more_health():
    arena, ally = pair(ranks={"guardian": 2})
    fell(arena, 1)
    assert arena.run(2) and ally.health == approx(70)


def test_a_fallen_hero_does_nothing_and_is_let_alone_and_all_fallen_lose():
    arena, ally = pair(300, spell=True)
    fell(arena, 1)
    enemy = arena.creature("magma_golem", 310, 200)
    arena.tick(Move(1, 32, 0)).run(1)
    assert (ally.x, {cast.seat for cast in arena.seen(Cast)}) == (300, {0})
    assert arena.of(enemy, "facing_x") < -0.7
    fell(arena, 0)
    assert arena.tick().seen(Finished) == [Finished("lost")]


@pytest.mark.parametrize(("apart", "factor"), [(200, 0.76), (300, 1)])
def test_the_link_quickens_both_while_they_are_near(apart, factor):
    arena, _ = pair(apart, ranks={"link": 3}, spell=True)
    arena.dummy(100, 100)
    seats = [cast.seat for cast in arena.run(8).seen(Cast)]
    assert [seats.count(0), seats.count(1)] == approx([8 / (0.62 * factor)] * 2, abs=1)


@pytest.mark.parametrize(("apart", "healed"), [(200, 4), (300, 0)])
def test_the_bond_heals_allies_nearby(apart, healed):
    arena, ally = pair(apart, ranks={"bond": 2})
    arena.hero.health = ally.health = 50
    assert (arena.run(2).hero.health, ally.health) == approx((50, 50 + healed))


def test_coop_powers_are_offered_only_in_company():
    hero = Arena().hero
    assert set(available(hero, True)) - set(available(hero, False)) == {"link", "bond", "guardian"}


def test_finishing_an_allys_status_doubles_the_combo_and_charges_both():
    arena, ally = pair()
    arena.dummy(100)
    arena.cast_once(0).run(0.3).cast_once(1).run(0.3)
    assert [(each.key, each.seat, each.team) for each in arena.seen(Combo)] == [
        ("thermal_shock", 1, True)
    ]
    assert arena.blows("combo") == [3]
    assert arena.hero.charge == ally.charge > 0


@pytest.mark.parametrize(("wait", "apart", "made"), [(1.4, 400, 1), (1.6, 400, 0), (0, 450, 0)])
def test_two_specials_close_in_time_and_place_converge(wait, apart, made):
    arena, ally = pair(apart)
    arena.dummy(200, 290)
    arena.special(0).run(wait).special(1)
    assert arena.seen(Convergence) == [Convergence((0, 1), 200, 0, 320)] * made
    assert arena.blows("convergence") == [6, 6] * made
    assert ("convergence" in ally.damage_by_source) == made
    assert len(arena.special(0).seen(Convergence)) <= 1


def test_xp_coins_and_chests_are_shared_but_hearts_and_crystals_are_not():
    arena, ally = pair(2000)
    arena.hero.health = ally.health = 50
    for key in ("xp", "coin", "chest", "heart", "crystal"):
        arena.drop(key)
    arena.tick()
    assert (ally.xp, ally.coins, bool(ally.offer)) == (arena.hero.xp, arena.hero.coins, True)
    assert (arena.hero.health, arena.hero.charge, ally.health, ally.charge) == (75, 0.25, 50, 0)


def test_each_extra_player_toughens_enemies():
    alone, three = Arena(), Arena("blue", "red", "green")
    health = [each.of(each.creature("imp", 600), "health") for each in (alone, three)]
    assert health[1] == approx(1.6 * health[0])


def test_the_world_goes_on_during_a_choice_and_takes_the_first_after_fifteen_seconds():
    arena, ally = pair()
    ally.queued = 1
    arena.tick()
    first = ally.offer[0]
    assert arena.run(14.9) and not ally.ranks
    assert arena.run(0.1) and (ally.ranks, ally.offer) == ({first: 1}, ())


@pytest.mark.parametrize("kind", PINGS)
def test_a_ping_shows_for_a_while_and_cannot_flood(kind):
    arena, _ = pair()
    arena.tick(Ping(1, kind, 40, -900)).tick(Ping(1, kind, 0, 0))
    assert arena.seen(Pinged) == [Pinged(1, kind, 40, -900)]
    assert [(each.seat, each.kind, each.y) for each in arena.run(3).world.markers] == [
        (1, kind, -900)
    ]
    assert not arena.run(1).world.markers
    assert not Arena().tick(Ping(0, kind, 0, 0)).seen(Pinged)


def test_a_latecomer_arrives_beside_an_ally_and_catches_up():
    arena = Arena(coop=True)
    arena.place(0, 3000, 500)
    gain_xp(arena.world, arena.hero, 1000, [])
    late = arena.tick(Join(2, Loadout("green"))).world.heroes[2]
    assert abs(late.x - 3000) + abs(late.y - 500) < 80
    assert xp_gathered(late) == approx(800)
    assert late.queued + bool(late.offer) == late.level - 1 > 5


@pytest.mark.parametrize(
    ("coop", "seat", "hero", "reason"),
    [
        (True, 1, "blue", "hero_taken"),
        (True, 0, "red", "seat_taken"),
        (False, 1, "red", "not_coop"),
    ],
)
def test_a_join_is_refused_with_its_reason(coop, seat, hero, reason):
    arena = Arena(coop=coop).tick(Join(seat, Loadout(hero)))
    assert (arena.seen(Refused), list(arena.world.heroes)) == ([Refused(seat, reason)], [0])


def test_one_who_is_away_is_idle_and_safe_and_the_world_waits_when_all_are():
    arena, ally = pair(500)
    arena.tick(Move(1, 32, 0), Away(1)).tick(Move(1, 32, 0))
    arena.creature("imp", 510)
    assert arena.run(1) and (ally.x, ally.health) == (500, 100)
    tick = arena.tick(Away(0)).world.tick
    assert arena.run(1).world.tick == tick
    assert arena.tick(Back(1), Move(1, 32, 0)).world.tick == tick + 1
    assert ally.x > 500


def test_the_run_waits_for_an_absent_ally_who_could_still_rescue():
    arena, _ = pair()
    fell(arena.tick(Away(1)), 0)
    assert (arena.run(1).world.outcome, arena.world.frozen) == ("running", True)
    assert arena.tick(Leave(1)).world.outcome == "lost"


def test_one_who_leaves_keeps_a_result_and_frees_seat_and_hero():
    arena, ally = pair(spell=True)
    arena.grant(1, runes=1, burning_ground=1)
    arena.dummy(45)
    ally.kills = 7
    arena.special(1).run(0.5).tick(Leave(1)).run(3)
    assert (arena.world.results, summary(arena.world)["kills"]) == ([arena.hero, ally], 7)
    assert arena.tick(Join(1, Loadout("red"))).world.heroes[1].kills == 0
    assert arena.tick(Leave(0), Leave(1), Join(2, Loadout())).seen(Finished) == [Finished("over")]
    assert 2 not in arena.world.heroes


def test_a_command_for_an_empty_seat_changes_nothing():
    arena = Arena(coop=True).tick(Move(3, 32, 0), Leave(2), Back(1))
    assert (arena.hero.x, arena.events, arena.world.outcome) == (0, [], "running")
