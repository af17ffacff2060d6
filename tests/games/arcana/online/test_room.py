"""Who gets in, who stays, and what a bad guest can do."""

from dataclasses import asdict

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.net.messages import HOLD_SECONDS, encode
from fliperama.sim.clock import ticks_in
from fliperama_games.arcana.online import guest as guest_module
from fliperama_games.arcana.online.host import LOBBY_SECONDS, RESULT_SECONDS
from fliperama_games.arcana.online.messages import Terms
from fliperama_games.arcana.online.simulated_room import CODE
from fliperama_games.arcana.rules import events
from fliperama_games.arcana.rules.commands import CastSpecial, Leave, Loadout, Move
from fliperama_games.arcana.rules.powers import share_xp
from tests.games.arcana.online.rooms import cut, gathered, playing, ticket_of, until


def refusal(room, **options):
    guest = room.join(**options).guest
    until(room, lambda: guest.problem or guest.lobby)
    return guest.problem


def test_a_closed_room_admits_only_its_code():
    room = gathered(0, closed=True)
    assert [refusal(room, code=code) for code in ("", "0123456789", CODE)] == [
        "needs_code",
        "wrong_code",
        None,
    ]
    assert room.host.listing is None


def test_a_fifth_player_and_another_version_are_told_so(monkeypatch):
    room = gathered(3)
    assert refusal(room) == "full"
    monkeypatch.setattr(guest_module, "PROTOCOL_VERSION", "arcana 0")
    assert refusal(room) == "version"


def test_a_guest_who_never_picks_a_hero_loses_its_seat():
    room = gathered(2)
    silent = room.join().guest
    silent.client.send = lambda message: None
    room.run(ticks_in(5))
    assert refusal(room) == "full"
    room.run(ticks_in(11))
    assert (silent.problem, refusal(room)) == ("kicked", None)


def test_heroes_are_unique_and_everyone_sees_the_lobby():
    room = gathered(2)
    first, second = (client.guest for client in room.guests)
    room.host.terms = Terms("classic", ("swarm",))
    first.wish(Loadout("green"))
    second.wish(Loadout("god", unlocks=("god",)))
    room.host.wish(Loadout("red"))
    room.run(4)
    assert [(it.name, it.hero) for it in first.lobby.players] == [
        ("", "blue"),
        ("G0", "red"),
        ("G1", "god"),
    ]
    assert first.lobby.terms == room.host.terms
    assert (room.host.listing.players, room.host.listing.mode) == (3, "classic")


def test_a_guest_s_upgrades_reach_its_hero_even_past_an_empty_seat():
    room = gathered(2)
    room.host.room.kick(1)
    room.guests[1].guest.wish(Loadout("purple", {"vigour": 5}, ("second_spell",), None, True))
    room.run(3)
    room.start()
    room.run(10)
    hero = room.guests[1].guest.run.hero
    assert (hero.seat, hero.special, hero.stats.max_health) == (2, "eclipse", 130)


def test_one_who_is_kicked_stays_out():
    room = playing()
    room.host.room.kick(1)
    room.run(3)
    assert room.guests[0].guest.problem == "kicked"
    assert list(room.world.heroes) == [0]
    assert refusal(room, ticket=ticket_of(room.guests[0])) == "kicked"


def wishing(**loadout):
    return b"M" + msgpack.packb(("Wish", {"loadout": asdict(Loadout()) | loadout, "enter": True}))


@pytest.mark.parametrize(
    "packets",
    [
        [wishing(upgrades={"vigour": 6})],
        [wishing(hero="god")],
        [wishing(weapon="orbs")],
        [wishing(second_spell=True)],
        [encode(CastSpecial(0))],
        [encode(Leave(1))],
        [b"S\x01" + bytes(4) + b"\xff\xff\x00\x00" + bytes([127, 0, 0])],
        [b"S\x01abc"],
        [b"S"],
        [b""],
        [bytes(3000)],
        [encode(CastSpecial(1))] * 1000,
    ],
)
def test_a_bad_guest_is_dropped_and_the_others_play_on(packets):
    room = playing(2)
    bad, good = room.guests
    for packet in packets:
        bad.dialer.link.far_end.send(packet)
    room.run(20)
    assert list(room.world.heroes) == list(good.guest.run.world.heroes) == [0, 2]
    assert bad.guest.problem and not good.guest.problem


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=5,
)
MESSAGES = st.tuples(
    st.sampled_from(["Wish", "Choose", "Ping", "Reroll", "Hello"]),
    st.dictionaries(st.sampled_from(["loadout", "enter", "power", "kind", "x", "y"]), VALUES),
).map(lambda it: b"M" + msgpack.packb((it[0], {"seat": 1} | it[1])))


@given(st.lists(MESSAGES | st.binary(max_size=20).map(b"S\x01".__add__), min_size=1, max_size=5))
def test_nothing_that_a_guest_sends_stops_the_run(packets):
    room = playing()
    for packet in packets:
        room.guests[0].dialer.link.far_end.send(packet)
    before = room.world.tick
    room.run(4)
    assert room.world.tick == before + 4


def test_a_late_guest_lands_beside_an_ally_with_xp_to_catch_up():
    room = playing()
    share_xp(room.world, 400, [])
    guest = room.join(enter=False).guest
    room.run(10)
    assert guest.lobby.phase == "running" and not guest.run
    guest.enter()
    until(room, lambda: guest.run)
    assert guest.run.hero.level > 3 and guest.run.hero.kind == "green"
    assert abs(guest.run.hero.x - room.world.heroes[0].x) < 100


def test_a_dropped_guest_is_held_and_comes_back_by_itself():
    room = playing()
    client = room.guests[0]
    cut(client)
    until(room, lambda: room.world.heroes[1].presence == "away")
    room.run(ticks_in(HOLD_SECONDS - 3))
    assert 0 < client.guest.client.seconds_to_return < 4
    client.dialer.offline = False
    until(room, lambda: events.PresenceChanged(1, "back") in client.happened)
    before = room.world.heroes[1].x
    client.orders.append(Move(1, 32, 0))
    room.run(30)
    assert room.world.heroes[1].x > before + 150
    assert room.world.tick - client.guest.run.world.tick < 6


def test_after_the_hold_the_seat_is_free_and_the_guest_is_told():
    room = playing()
    client = room.guests[0]
    cut(client)
    until(room, lambda: client.guest.problem, 40)
    room.run(30)
    assert (client.guest.problem, client.guest.run.world.outcome) == ("lost", "over")
    assert [hero.seat for hero in room.world.departed] == [1]
    assert refusal(room, ticket=ticket_of(client), returning=True) == "seat_lost"


def test_a_restarted_program_gets_its_hero_back_but_a_second_window_does_not():
    room = playing()
    room.world.heroes[1].kills, ticket = 77, ticket_of(room.guests[0])
    assert refusal(room, ticket=ticket) is None
    assert room.guests[1].guest.seat == 2
    cut(room.guests.pop(0))
    guest = room.join(ticket=ticket, returning=True).guest
    until(room, lambda: guest.run)
    assert guest.seat == 1 and guest.run.hero.kills >= 77


def test_when_the_host_leaves_guests_are_told_and_keep_their_coins():
    room = playing()
    room.world.heroes[1].earned = 41
    room.run(2)
    room.host.close()
    room.run(2)
    guest = room.guests[0].guest
    assert (guest.problem, guest.run.world.outcome, guest.run.hero.coins) == (
        "host_left",
        "over",
        41,
    )


def test_a_lobby_expires_after_twenty_minutes():
    room = gathered()
    for _ in range(LOBBY_SECONDS - 1):
        room.network.wait(1)
    room.run()
    assert room.host.problem is None
    room.run(60)
    assert room.guests[0].guest.problem == room.host.problem == "expired"


def test_the_result_outlasts_loss_and_the_room_plays_again_or_closes():
    room = playing(1, 0.1, 0.3)
    guest = room.guests[0].guest
    for _round in range(2):
        for hero in room.world.heroes.values():
            hero.downed = True
        until(room, lambda: guest.run.world.outcome == "lost")
        room.run(ticks_in(RESULT_SECONDS - 12))
        assert guest.problem is None
        if guest.run.start.round == 1:
            room.host.reopen()
            room.start()
            until(room, lambda: guest.run.world.outcome == "running")
    until(room, lambda: guest.problem == "finished", 15)
