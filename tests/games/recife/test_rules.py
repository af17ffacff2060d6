"""Each number of the design, stated here on its own."""

import numpy as np
import pytest

from fliperama.runs.headless import run_bot
from fliperama.sim.statehash import world_hash
from fliperama_games.recife.contract import RULES
from fliperama_games.recife.rules import balance
from fliperama_games.recife.rules.balance import BLUEFISH, CLOWNFISH, SEAHORSE, TURTLE
from fliperama_games.recife.rules.catching import rank_of
from fliperama_games.recife.rules.commands import Resize, Setup, Tap
from fliperama_games.recife.rules.events import Caught, Missed
from fliperama_games.recife.rules.spawning import spawn
from fliperama_games.recife.rules.step import create, outcome, step, summary

NOWHERE = Tap(640, 5)


def run(world, ticks):
    for _ in range(ticks):
        step(world, [])
    return world


def empty_sea():
    world = create(Setup(1))
    world.creatures.remove(world.creatures.free)
    return world


def place(world, species, x=600):
    """A still creature, and the tap that hits it."""
    world.creatures.add(species=species, x=x, y=351, lane=0.5, size=30, reach_x=40, reach_y=30)
    return Tap(x, 351)


@pytest.fixture(scope="module")
def spawned():
    world = empty_sea()
    for _ in range(6000):
        spawn(world, world.spawning.uniform())
    return world.creatures


@pytest.mark.parametrize(
    ("species", "odds", "size", "speed"),
    [
        (BLUEFISH, 0.44, 29, 92),
        (SEAHORSE, 0.23, 27, 78),
        (TURTLE, 0.18, 38, 63),
        (CLOWNFISH, 0.15, 34, 116),
    ],
)
def test_odds_sizes_and_speeds(spawned, species, odds, size, speed):
    kind = spawned.species == species
    assert kind.mean() == pytest.approx(odds, abs=0.02)
    for values, nominal in ((spawned.size[kind], size), (np.abs(spawned.velocity[kind]), speed)):
        assert values.mean() == pytest.approx(nominal, rel=0.01)
        assert 0.1 * nominal < np.ptp(values) <= 0.3 * nominal


def test_creatures_start_outside_either_side_heading_in(spawned):
    from_left = spawned.x + spawned.reach_x <= 0
    assert (from_left | (spawned.x - spawned.reach_x >= 1280 - 1e-9)).all()
    assert ((spawned.velocity > 0) == from_left).all()
    assert from_left.mean() == pytest.approx(0.5, abs=0.02)


def test_they_swim_between_92_and_the_lower_sea(spawned):
    assert (spawned.y.min(), spawned.y.max()) == pytest.approx((92, 610), abs=1)


def test_the_touch_area_is_at_least_48_across_and_covers_the_body(spawned):
    assert (np.minimum(spawned.reach_x, spawned.reach_y) >= np.maximum(24, spawned.size)).all()


@pytest.mark.parametrize("seed", range(20))
def test_seven_start_out_of_sight_and_are_in_view_within_two_seconds(seed):
    world = create(Setup(seed))
    assert (len(world.creatures), world.in_view().sum()) == (7, 0)
    assert run(world, 60).in_view()[:7].all()


def test_one_more_comes_every_072_seconds_without_drift():
    world, arrivals = empty_sea(), []
    for tick in range(1, 1801):
        step(world, [])
        arrivals += [tick / 30] * len(world.creatures)
        world.creatures.remove(world.creatures.free)
    assert arrivals == pytest.approx([0.72 * n for n in range(1, 84)], abs=1 / 30)


def test_never_more_than_twelve_are_free():
    world = create(Setup(4))
    assert max(run(world, 1).creatures.free.sum() for _ in range(1800)) == 12


def test_fading_creatures_do_not_count_toward_the_twelve():
    world = empty_sea()
    taps = [place(world, TURTLE, x=100 * n) for n in range(12)]
    step(world, taps[:1])
    assert len(run(world, 21).creatures) == 13


def test_a_creature_crosses_at_its_speed_bobbing_and_is_removed_well_outside():
    world = create(Setup(2))
    velocity, path = world.creatures.velocity[0], []
    while run(world, 1).creatures.id[0] == 0:
        path.append((world.creatures.x[0], world.creatures.y[0]))
    x, y = np.array(path).T
    assert np.diff(x) == pytest.approx(velocity / 30)
    assert 12 <= np.ptp(y) <= 28
    assert np.abs(np.diff(y)).max() < 1.3
    assert abs(x[-1] - 640) > 640 + 70


@pytest.mark.parametrize(
    ("species", "points"), [(BLUEFISH, 10), (TURTLE, 15), (SEAHORSE, 20), (CLOWNFISH, 25)]
)
def test_values(species, points):
    world = empty_sea()
    assert step(world, [place(world, species)]) == [Caught(species, 600, 351, points, 0, 1)]
    assert world.tally.score == points


def test_each_earlier_catch_of_a_combo_adds_two_and_a_miss_ends_it():
    world = empty_sea()
    taps = [place(world, BLUEFISH, x=100 * n) for n in range(5)]
    events = step(world, [*taps[:4], NOWHERE, taps[4]])
    assert [event.bonus for event in events if isinstance(event, Caught)] == [0, 2, 4, 6, 0]
    assert events[4] == Missed(640, 5, lost_combo=4)
    assert summary(world) == {"score": 62, "combo": 1, "best_combo": 4, "seconds_left": 60}


def test_a_tap_takes_only_the_frontmost():
    world = empty_sea()
    *_, tap = (place(world, species) for species in (BLUEFISH, CLOWNFISH, TURTLE, BLUEFISH))
    for expected in ([0, 1, 0, 0], [0, 1, 0, 1], [1, 1, 0, 1], [1, 1, 1, 1]):
        step(world, [tap])
        assert world.creatures.caught.tolist() == expected


def test_a_caught_creature_rises_fades_and_is_neither_hit_nor_miss():
    world = empty_sea()
    tap = place(world, TURTLE)
    step(world, [tap])
    assert step(world, [tap]) == []
    assert (world.tally.score, world.tally.combo) == (15, 1)
    assert run(world, 20).creatures.y[0] == pytest.approx(351 - 42 * 22 / 30)
    assert 0 not in run(world, 6).creatures.id


def test_the_round_lasts_exactly_sixty_seconds_and_then_nothing_moves():
    world = create(Setup(1))
    assert [run(world, n).clock.seconds_left for n in (0, 29, 1, 1769)] == [60, 60, 59, 1]
    assert outcome(world) == "running"
    assert (outcome(run(world, 1)), world.clock.seconds_left) == ("over", 0)
    final, creatures = world_hash(world), world.creatures
    assert step(world, [Tap(round(creatures.x[0]), round(creatures.y[0]))]) == []
    assert world_hash(world) == final


def test_the_closing_titles_begin_at_80_160_and_260():
    assert [rank_of(score) for score in (0, 79, 80, 159, 160, 259, 260)] == [0, 0, 1, 1, 2, 2, 3]


def test_a_resize_keeps_in_view_what_was_in_view():
    world = run(create(Setup(1)), 200)
    seen = world.in_view().copy()
    world.creatures.velocity *= 1e-9
    step(world, [Resize(360, 400)])
    assert world.in_view().tolist() == seen.tolist()
    assert world.creatures.y.max() <= 400 - balance.BOTTOM_MARGIN + 14


def test_the_bots_rank_as_their_skills_say():
    good, average, idle = (
        np.mean(
            [
                run_bot(RULES, skill, None, Setup(seed)).replay.result.summary["score"]
                for seed in range(3)
            ]
        )
        for skill in ("good", "average", "idle")
    )
    assert good > 2 * average > idle == 0


def test_the_rules_of_this_version_still_give_the_same_world():
    """If this changes on purpose, raise the version: stored replays would no longer verify."""
    result = run_bot(RULES, "good", None, Setup(1)).replay.result
    assert (RULES.version, result.hash) == (1, "997d63c1203762ae")
