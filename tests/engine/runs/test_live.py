"""A match's life, with no app and no window."""

from dataclasses import replace

import pytest

from fliperama.app import Launch
from fliperama.runs import LiveMatch, MatchOptions
from fliperama.runs.headless import run_bot, verify
from fliperama.runs.recorder import Recorder
from fliperama.runs.replay_file import load_replay
from fliperama.sim import TICK_SECONDS, ticks_in
from tests.support.counting import RULES, Add, Adder, Setup


class Watched:
    def __init__(self, launch=None, seconds=90, rules=RULES, **options):
        self.saves, self.finishes = [], 0
        self.live = LiveMatch(
            launch or Launch(),
            rules,
            Setup(1, seconds),
            person=Adder(1),
            on_save=lambda: self.saves.append((self.live.world.tick, self.live.abandoned)),
            on_finish=self._finish,
            **options,
        )

    def _finish(self):
        self.finishes += 1

    def play(self, seconds):
        for _ in range(ticks_in(seconds)):
            self.live.update(TICK_SECONDS)
        return self.live


def a_replay():
    return run_bot(RULES, "good", 45, Setup(7)).replay


def test_a_person_the_bot_or_a_replay_is_in_command():
    totals = []
    for launch in (Launch(), Launch(bot=True), Launch(replay=a_replay())):
        match = Watched(launch)
        match.live.send(Add(1000))
        match.live.send(Add(50_000), from_person=False)
        totals.append(match.play(2).world.total)
    assert totals == [51_060, 56_000, 4500]


def test_it_is_stored_every_ten_seconds_and_once_at_its_end():
    match = Watched(seconds=30)
    live = match.play(40)
    live.save()
    live.close()
    assert match.saves == [(300, False), (600, False), (900, False)]


def test_it_is_stored_before_its_ending_plays_out():
    match = Watched(seconds=1, ending_seconds=lambda world: 2)
    match.play(2.5)
    assert (match.saves, match.finishes) == ([(30, False)], 0)
    match.play(5)
    assert (match.saves, match.finishes) == ([(30, False)], 1)


def test_a_match_that_had_already_ended_is_stored_and_finished():
    match = Watched(seconds=0)
    match.play(1)
    assert (match.saves, match.finishes) == ([(0, False)], 1)


@pytest.mark.parametrize("abandon", [False, True])
def test_closing_stores_it_and_releases_its_world_once(abandon):
    released = []
    match = Watched(rules=replace(RULES, release=released.append))
    live = match.play(1)
    live.close(abandon=abandon)
    live.close()
    match.play(1)
    assert (match.saves, released, live.world.tick) == ([(30, abandon)], [live.world], 30)


@pytest.mark.parametrize(("ending", "finishes"), [("close", 0), ("abandon", 1)])
def test_an_event_may_end_it_in_the_middle_of_a_frame(ending, finishes):
    match = Watched()
    match.live.events.on(int, lambda tick: getattr(match.live, ending)())
    match.live.update(4 * TICK_SECONDS)
    match.live.abandon()
    assert (match.live.world.tick, len(match.saves), match.finishes) == (1, 1, finishes)


def test_abandoning_goes_straight_to_the_result():
    match = Watched(ending_seconds=lambda world: 2)
    match.play(1).abandon()
    assert (match.saves, match.finishes) == ([(30, True)], 1)
    match.play(1).close()
    assert (match.saves, match.finishes, match.live.world.tick) == ([(30, True)], 1, 30)


@pytest.mark.parametrize(
    "way",
    [
        {"launch": Launch(bot=True)},
        {"launch": Launch(replay=a_replay())},
        {"options": MatchOptions(practice=True)},
    ],
    ids=["bot", "replay", "practice"],
)
def test_a_match_that_does_not_count_is_never_stored(way):
    match = Watched(seconds=12, **way)
    match.play(13).close()
    assert (match.live.counts, match.saves, match.finishes) == (False, [], 1)


def test_what_was_earned_before_it_stopped_counting_is_kept():
    match = Watched(seconds=12)
    match.play(1).stop_counting()
    match.play(12).close()
    assert match.saves == [(30, False)]


@pytest.mark.parametrize(
    ("seconds", "way", "giving_up", "leaving"),
    [
        (60, {}, False, False),
        (61, {}, True, True),
        (91, {}, False, False),
        (61, {"launch": Launch(bot=True)}, False, False),
        (61, {"options": MatchOptions(resumable=True)}, True, False),
        (61, {"options": MatchOptions(resumable=True, practice=True)}, True, True),
        (1, {"options": MatchOptions(resumable=True, resumed=True)}, True, False),
    ],
)
def test_more_than_a_minute_of_a_persons_play_is_worth_a_question(seconds, way, giving_up, leaving):
    live = Watched(**way).play(seconds)
    assert live.would_lose_play(leaving=False) == giving_up
    assert live.would_lose_play(leaving=True) == leaving


def test_remote_players_add_commands_and_see_each_tick():
    class Remote(Adder):
        def observe(self, world, events):
            seen.extend(events)

    seen = []
    live = Watched(options=MatchOptions(remote=Remote(10))).play(0.1)
    assert (live.world.total, seen) == (33, [1, 2, 3])


@pytest.mark.parametrize("replayable", [True, False])
def test_it_is_recorded_when_it_closes_even_if_storing_fails(tmp_path, replayable):
    def fail():
        raise OSError

    path = tmp_path / "run.replay"
    options, recorder = MatchOptions(replayable=replayable), Recorder(path)
    live = LiveMatch(Launch(), RULES, Setup(1), options=options, recorder=recorder, on_save=fail)
    live.update(4 * TICK_SECONDS)
    with pytest.raises(OSError):
        live.close()
    assert path.exists() == replayable == (not recorder.problems)
    if replayable:
        played, difference = verify(load_replay(path, {"counting": RULES}))
        assert (played.replay.result.ticks, difference) == (4, None)
