"""What a guest sees and feels of the host's run."""

import inspect
import math
from collections import Counter
from dataclasses import is_dataclass, replace

import numpy as np
import pytest

from fliperama.sim.clock import TICK_SECONDS
from fliperama_games.arcana.online import event_rows
from fliperama_games.arcana.online.bench import besieged, measure
from fliperama_games.arcana.online.playback import DELAY_TICKS
from fliperama_games.arcana.online.tables import SIGHT
from fliperama_games.arcana.progress import Progress, Report
from fliperama_games.arcana.rules import drops, events
from fliperama_games.arcana.rules.challenges import CHALLENGES, relics_unlocked
from fliperama_games.arcana.rules.commands import Banish, Choose, Dash, Loadout, Move, Ping, Skip
from fliperama_games.arcana.rules.content import GUARDIANS, RELICS
from fliperama_games.arcana.rules.ground import patches_near
from fliperama_games.arcana.rules.motion import Body
from fliperama_games.arcana.rules.powers import grant, share_chest, share_choice
from fliperama_games.arcana.rules.vitals import hurt
from fliperama_games.arcana.setups import at_guardian, at_realm
from tests.games.arcana.online.rooms import gathered, playing, until


def thick(setup):
    return besieged(setup, 6)


def test_the_guest_s_world_is_the_host_s_a_tenth_of_a_second_ago():
    room, past = playing(3, adapt=thick, bots=True), {}
    world, copy = room.world, room.guests[0].guest.run.world
    for _ in range(90):
        room.run()
        past[world.tick] = {
            name: (table.id.copy(), table.x.copy(), table.y.copy())
            for name in ("enemies", "shots", "drops", "zones")
            if len(table := getattr(world, name))
        }
        if copy.tick in past and copy.tick % 2 == 0:
            for name, (ids, x, y) in past[copy.tick].items():
                seen = getattr(copy, name)
                rows = np.searchsorted(ids, seen.id)
                assert len(seen) > 0.9 * len(ids)
                assert np.hypot(seen.x - x[rows], seen.y - y[rows]).max() < 2, name
    assert world.tick - copy.tick == pytest.approx(DELAY_TICKS, abs=1)
    assert [hero.ranks for hero in copy.heroes.values()] == [
        it.ranks for it in world.heroes.values()
    ]


def test_only_what_is_near_is_told_besides_the_guardian_and_chests():
    room = playing(adapt=lambda setup: at_guardian(setup, "root"))
    world, copy = room.world, room.guests[0].guest.run.world
    world.heroes[1].body = replace(world.heroes[1].body, x=9000.0, y=0.0)
    x = 9000 + np.array([SIGHT - 5, SIGHT + 5, 3000])
    drops.scatter(world, np.array([drops.XP, drops.COIN, drops.CHEST]), x, np.zeros(3))
    room.run(8)
    assert copy.drops.kind.tolist() == [drops.XP, drops.CHEST]
    assert copy.boss_row is not None


def test_every_event_has_a_form():
    kinds = {kind for _name, kind in inspect.getmembers(events, is_dataclass)}
    flattened = {events.Lightning, events.Beam, events.Convergence, events.Offered}
    flattened.add(events.ChestOpened)
    assert kinds - flattened <= event_rows.FORMS.keys()


@pytest.mark.parametrize("guardian", GUARDIANS)
def test_a_guest_gets_the_host_s_events_once_each(guardian):
    room = playing(1, adapt=lambda setup: at_guardian(setup, guardian), bots=True)
    room.run(10)
    room.guests[0].orders.append(Ping(1, "help", 5, 6))
    at_host, at_guest = [], []
    for _ in range(300):
        room.run()
        at_host.append(room.happened)
        at_guest += room.guests[0].happened
    settled, whole = ([e for tick in ticks for e in tick] for ticks in (at_host[:-6], at_host))
    assert {type(event) for event in settled} <= {type(event) for event in at_guest}
    for kind in (events.Pinged, events.GuardianAttacked, events.Chosen, events.LevelUp):
        least, got, most = (
            Counter(e for e in it if type(e) is kind) for it in (settled, at_guest, whole)
        )
        assert least <= got <= most
    assert events.Pinged(1, "help", 5, 6) in at_guest


def test_one_s_own_hero_answers_on_the_next_tick_of_a_bad_link():
    room = playing(1, 0.15, 0.05)
    client, hero = room.guests[0], room.world.heroes[1]
    run, start = client.guest.run, hero.x
    client.orders.append(Move(1, 32, 0))
    room.run()
    assert run.hero.x - start == pytest.approx(hero.stats.speed * TICK_SECONDS, abs=0.1)
    assert hero.x == start
    client.orders.append(Dash(1))
    room.run()
    assert client.happened.count(events.Dashed(1)) == 1
    room.run(20)
    client.orders.append(Move(1, 0, 0))
    room.run(30)
    assert hero.x > start + 250 and math.dist((hero.x, hero.y), (run.hero.x, run.hero.y)) < 0.1
    assert client.guest.ping == pytest.approx(150, abs=15)


@pytest.mark.slow
def test_snapshots_are_small_and_corrections_short_in_the_thick_of_it():
    figures = measure(15, 0.15, 0.05, 6, 1)
    assert figures["snapshot_bytes"]["p95"] <= 2000
    assert figures["correction_units"]["p95"] < 10


def test_a_second_press_does_not_take_from_the_next_offer():
    room = playing(1, 0.15)
    client = room.guests[0]
    for _ in range(2):
        share_choice(room.world)
    until(room, lambda: client.guest.run.hero.offer)
    for power in client.guest.run.hero.offer:
        client.orders.append(Choose(1, power))
        room.run(2)
    room.run(20)
    assert sum(client.guest.run.hero.ranks.values()) == 1 and client.guest.run.hero.offer


def test_a_guest_is_offered_its_own_relics_and_the_host_refuses_any_other():
    room = gathered(0)
    client = room.join(loadout=Loadout(challenges=tuple(CHALLENGES)))
    until(room, lambda: room.host.lobby.present == 2)
    host, hero = room.start().heroes.values()
    starting = relics_unlocked(())
    hero.relics = list(starting)
    host.relics_due = hero.relics_due = 1
    until(room, lambda: client.guest.run and client.guest.run.hero.offer)
    run = client.guest.run
    assert set(host.offer) <= set(starting) and run.hero.offer == hero.offer
    assert not set(hero.offer) & set(starting)
    client.guest.client.send(
        Choose(1, next(k for k in RELICS if k not in (*starting, *hero.offer)))
    )
    room.run(10)
    assert hero.relics == starting
    client.orders.append(Choose(1, taken := hero.offer[1]))
    until(room, lambda: taken in run.hero.relics)
    assert run.hero.stats.dash_cooldown == hero.stats.dash_cooldown


def test_a_guest_banishes_and_skips_once_each():
    room = playing()
    client, hero = room.guests[0], room.world.heroes[1]
    hero.queued = 3
    for _ in range(2):
        until(room, lambda: client.guest.run.hero.offer == hero.offer != ())
        client.orders.append(Banish(1, hero.offer[0]))
        room.run(35)
        client.orders.append(Skip(1))
        room.run(35)
        assert (len(hero.banished), hero.queued) == (1, 1)
    assert (client.guest.run.hero.skips, client.guest.run.hero.banishments) == (0, 0)


def test_a_guest_sees_its_chest_its_mastery_and_what_felled_it():
    room = playing()
    client, world, hero = room.guests[0], room.world, room.world.heroes[1]
    for option in (*["orbs"] * 5, "loaded_die"):
        grant(hero, option)
    share_chest(world, world.unreported)
    hero.protected_until = 0
    hurt(world, hero, [1000], world.unreported, ("beetle", "bite"))
    until(room, lambda: events.ChestOpened(1, ("orbs", "orbs")) in client.happened)
    copy = client.guest.run.hero
    assert (copy.mastery("orbs"), copy.felled_by) == (2, ("beetle", "bite"))


@pytest.mark.parametrize("realm", [2, 4, 6])
def test_a_guest_predicts_its_walk_over_ice_mire_and_wells(realm):
    room = playing(1, 0.15, adapt=lambda setup: at_realm(setup, realm))
    client, hero = room.guests[0], room.world.heroes[1]
    x, y, _radius, _phase = patches_near(room.world.realm.ground, [(0, 0)], 0)
    hero.body = Body(x[0] - 30, y[0])
    room.run(20)
    client.guest.run.prediction.corrections.clear()
    for move in (Move(1, 32, 0), Move(1, -32, 0), Move(1, 0, 0)):
        client.orders.append(move)
        room.run(12)
    assert max(client.guest.run.prediction.corrections) < 0.5


def test_a_win_reaches_the_guest_s_own_profile():
    room = playing()
    world, run = room.world, room.guests[0].guest.run
    world.tick, world.realm.index, world.boss_seconds = 7 * world.horde_ticks, 5, [20.0] * 6
    world.heroes[1].earned, world.heroes[0].earned, world.outcome = 321.9, 5, "won"
    room.host.observe(world, [])
    until(room, lambda: run.world.outcome == "won")
    banked = Progress().with_report(Report.of(run.world, "run", 1))
    assert (banked.coins, banked.wins, banked.records["quick"].hero) == (321, 1, "red")
    assert {"red", "swift"} <= set(banked.completed)


@pytest.mark.parametrize(
    "lie",
    [
        lambda world: setattr(world, "boss_seconds", [1.0] * 6),
        lambda world: setattr(world.realm, "index", 5),
        lambda world: setattr(world.realm, "lap", 3),
        lambda world: setattr(world, "outcome", "won"),
        lambda world: setattr(world.heroes[1], "kills", 10**8),
        lambda world: setattr(world.heroes[1], "level", 9000),
        lambda world: setattr(world.heroes[1], "spent", 10**6),
    ],
)
def test_a_host_that_claims_the_impossible_is_left_and_none_of_it_is_kept(lie):
    room = playing()
    guest = room.guests[0].guest
    lie(room.world)
    room.host.observe(room.world, [])
    room.host.observe(room.world, [])
    room.world = None
    until(room, lambda: guest.run.world.outcome != "running")
    report = Report.of(guest.run.world, "run", 1)
    assert guest.problem == "bad_host"
    assert (report.outcome, report.spent, report.score.realm, report.score.level) == (
        "over",
        0,
        1,
        1,
    )
    assert report.score.guardians == report.score.kills == 0


def test_a_host_cannot_pour_coins_into_a_guest():
    room = playing()
    room.world.heroes[1].earned = 1e9
    room.run(10)
    assert 0 < room.guests[0].guest.run.hero.coins < 1100
