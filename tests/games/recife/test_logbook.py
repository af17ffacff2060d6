"""Medals, the best rounds, the daily dive and the album, with no window."""

import numpy as np
import pytest

from fliperama_games.recife.logbook import BACKDROP, LOGBOOK, SHELVES, Logbook, Round, daily_seed
from fliperama_games.recife.record import Record
from fliperama_games.recife.rewards import MEDAL_SCORES, medals_for, share_of_next_medal
from fliperama_games.recife.round_log import RoundLog
from fliperama_games.recife.rules.balance import RANK_SCORES
from fliperama_games.recife.rules.commands import Setup, Tap
from fliperama_games.recife.rules.step import create, schedule
from fliperama_games.recife.view.style import UNLOCK_NAMES
from fliperama_models.recife import MODELS


def flawless_round(setup, miss_at=None):
    world, log = create(setup), RoundLog()
    step = schedule(log.note)
    while not world.clock.over:
        creatures = world.creatures
        taps = [
            Tap(round(creatures.x[n]), round(creatures.y[n]))
            for n in np.flatnonzero(world.in_view())
        ]
        step(world, [Tap(-500, -500)] if world.clock.tick == miss_at else taps[:1])
    return world, log


def with_rounds(*rounds):
    logbook = Logbook()
    for dive in rounds:
        logbook = logbook.with_round(dive, {"turtle": 10}, (dive.score,))
    return logbook


def test_medals_lie_above_the_titles_with_a_bar_from_each_to_the_next():
    assert MEDAL_SCORES[0] > RANK_SCORES[-1]
    assert [medals_for(score) for score in (260, 749, 750, 8499, 9000)] == [0, 0, 1, 4, 5]
    assert [share_of_next_medal(score) for score in (375, 750, 7250, 9000)] == [0.5, 0, 0.5, 1]


@pytest.mark.parametrize("ocean", [(1280, 720), (360, 640)], ids=str)
def test_the_last_medal_takes_a_near_perfect_round(ocean):
    world, log = flawless_round(Setup(1, *ocean))
    assert 0.9 * world.tally.score < MEDAL_SCORES[-1] <= world.tally.score
    assert (log.accuracy, sum(log.catches)) == (100, world.tally.best_combo)
    assert (len(log.pace), log.pace[-1]) == (60, world.tally.score)


def test_one_miss_halfway_costs_the_two_best_medals_and_full_accuracy():
    world, log = flawless_round(Setup(1), miss_at=900)
    assert (medals_for(world.tally.score), log.misses, log.accuracy) == (3, 1, 98)


def test_the_five_best_rounds_are_kept_with_the_pace_of_the_first():
    logbook = with_rounds(
        *(Round(score, day="2030-01-01") for score in (30, 0, 70, 10, 60, 20, 50))
    )
    assert [dive.score for dive in logbook.rounds] == [70, 60, 50, 30, 20]
    assert (logbook.pace, logbook.caught("turtle")) == ((70,), 70)
    assert LOGBOOK.decode(1, LOGBOOK.encode(logbook)) == logbook


def test_a_record_from_before_the_logbook_is_listed_and_raced():
    logbook, record = with_rounds(Round(500, day="2030-01-01")), Record(4000, 50)
    assert [dive.score for dive in logbook.best_rounds(record)] == [4000, 500]
    pace = [logbook.record_at(record, second, 60) for second in range(61)]
    assert (pace[0], pace[-1], pace) == (0, 4000, sorted(set(pace)))


def test_the_daily_keeps_the_days_best_and_counts_days_in_a_row():
    days = "2029-12-31", "2030-01-01", "2030-01-01"
    rounds = [
        Round(score, day=day, daily=True) for score, day in zip((900, 500, 300), days, strict=True)
    ]
    daily = with_rounds(*rounds, Round(9000, day="2030-01-02")).daily
    assert (daily.best_score, daily.streak_on("2030-01-02"), daily.streak_on("2030-01-03")) == (
        500,
        2,
        0,
    )
    assert daily.with_round(Round(10, day="2030-01-05", daily=True)).streak == 1
    assert daily_seed(days[0]) != daily_seed(days[1]) == daily_seed(days[2])


def test_only_what_lifetime_catches_have_unlocked_can_be_chosen():
    short, enough = (Logbook(catches={"turtle": count, "bluefish": 85}) for count in (34, 35))
    for shelf, key in (("turtle", "lagoon"), (BACKDROP, "sunset")):
        assert short.choosing(shelf, key) == short
        assert enough.choosing(shelf, key).choice(shelf) == key
    assert Logbook(chosen={"turtle": "plaid"}).choice("turtle") == ""


@pytest.mark.parametrize("shelf", SHELVES)
def test_every_unlock_has_a_name_and_a_model(shelf):
    for unlock in SHELVES[shelf][1:]:
        assert unlock.key in UNLOCK_NAMES
        assert f"{'water' if shelf == BACKDROP else shelf}.{unlock.key}" in MODELS
