"""The bot's day, and that a visit repeats."""

import pytest

from fliperama.runs.headless import run_bot, verify
from fliperama.runs.match import Match
from fliperama_games.horizonte.bot import Bot
from fliperama_games.horizonte.contract import RULES
from fliperama_games.horizonte.rules.balance import TICKS_AN_HOUR, WORKPLACES
from fliperama_games.horizonte.rules.commands import Setup
from fliperama_games.horizonte.rules.events import Did, KarmaChanged, Worked
from fliperama_games.horizonte.rules.verbs import Verb


def play(setup, skill):
    """Each tick's world and events."""
    match, bot = Match(RULES, setup), Bot(setup, skill)
    while True:
        yield match.world, match.advance(bot.commands(match.world))


def after(ticks, setup, skill):
    ticking, happened = play(setup, skill), []
    for _ in range(ticks):
        world, events = next(ticking)
        happened += events
    return world, happened


def test_in_its_first_minute_it_works_buys_and_drives():
    world, happened = after(1800, Setup(1), "good")
    assert {it.place for it in happened if isinstance(it, Worked)} == set(WORKPLACES[:2])
    assert {"work", "wish", "sit", "talk", "bank", "buy", "drive"} <= set(world.visit.activities)
    assert world.visit.driven > 150


@pytest.mark.slow
@pytest.mark.parametrize("skill", ["good", "average"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_in_a_day_it_drives_decently_and_does_ten_kinds_of_thing(seed, skill):
    world, happened = after(24 * TICKS_AN_HOUR, Setup(seed), skill)
    done = set(world.visit.activities)
    lost = [it for it in happened if isinstance(it, KarmaChanged) and it.change < 0]
    assert {it.place for it in happened if isinstance(it, Worked)} == set(WORKPLACES)
    assert world.visit.driven > 500
    assert len(done - {"work", "buy", "drive"}) >= 10 and {"minibus", "sleep"} <= done
    assert len(lost) <= 2 and world.citizen.karma > 50
    assert happened.count(Did(Verb.RESCUE)) <= 2


def test_two_worlds_in_one_process_do_not_affect_each_other():
    setup = Setup(1, vehicle="scooter")
    alone, _ = after(200, setup, "good")
    own, other = play(setup, "good"), play(Setup(2, vehicle="truck"), "good")
    for _ in range(200):
        (world, _), _ = next(own), next(other)
    assert RULES.summary(world) == RULES.summary(alone)
    assert world.driving.entity.position == alone.driving.entity.position
    assert (world.people.x == alone.people.x).all() and (world.cars.x == alone.cars.x).all()


def test_a_recorded_match_verifies():
    replay = run_bot(RULES, "good", 900, Setup(1)).replay
    assert verify(replay)[1] is None
