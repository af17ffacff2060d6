import math
from dataclasses import dataclass, field

import numpy as np
import pytest

from fliperama.sim import portable
from fliperama.sim.events import EventRouter
from fliperama.sim.statehash import part_hashes, world_hash
from fliperama.sim.stream import Stream
from fliperama.sim.table import Column, Table


def test_a_stream_repeats_and_differs_by_seed_and_by_purpose():
    draws = Stream(7, "loot").uniforms(5).tolist()
    single = Stream(7, "loot")
    assert [single.uniform() for _ in range(5)] == draws
    assert Stream(8, "loot").uniforms(5).tolist() != draws
    assert Stream(7, "spawn").uniforms(5).tolist() != draws


def test_weighted_choice_follows_its_weights_and_never_takes_a_zero():
    stream = Stream(1, "odds")
    counts = np.bincount([stream.weighted([0, 3, 0, 1]) for _ in range(8000)])
    assert counts[0] == counts[2] == 0
    assert counts[1] / 8000 == pytest.approx(0.75, abs=0.02)


def test_below_covers_its_range_and_no_more():
    stream = Stream(1, "dice")
    assert {stream.below(6) for _ in range(300)} == set(range(6))


def test_portable_maths_agrees_with_the_library():
    x, y = Stream(1, "maths").uniforms(8000, -200, 200).reshape(2, -1)
    assert portable.sin(x) == pytest.approx(np.sin(x), abs=1e-10)
    assert portable.cos(x) == pytest.approx(np.cos(x), abs=1e-10)
    assert portable.exp(x / 5) == pytest.approx(np.exp(x / 5), rel=1e-10)
    assert portable.hypot(x, y) == pytest.approx(np.hypot(x, y), rel=1e-14)
    assert portable.atan2(y, x) == pytest.approx(np.arctan2(y, x), abs=1e-10)


@pytest.mark.parametrize(("y", "x"), [(0, 0), (0, 2), (2, 0), (0, -2), (-2, 0), (-3, -3)])
def test_atan2_on_the_axes(y, x):
    assert portable.atan2(y, x) == pytest.approx(math.atan2(y, x), abs=1e-10)


class Coins(Table):
    value = Column(np.int32)


@dataclass
class Boss:
    health: float = 10.0
    phases: list = field(default_factory=lambda: [1, 2])


@dataclass
class World:
    coins: Coins = field(default_factory=Coins)
    boss: Boss = field(default_factory=Boss)
    chance: Stream = field(default_factory=lambda: Stream(1, "chance"))


def add_and_remove_a_coin(world):
    world.coins.add()
    world.coins.remove(np.array([True]))


@pytest.mark.parametrize(
    ("change", "part"),
    [
        (lambda world: world.coins.add(value=3), "coins"),
        (add_and_remove_a_coin, "coins"),
        (lambda world: setattr(world.boss, "health", math.nextafter(10, 11)), "boss"),
        (lambda world: world.boss.phases.reverse(), "boss"),
        (lambda world: setattr(world.boss, "undeclared", 1), "boss"),
        (lambda world: world.chance.uniform(), "chance"),
    ],
)
def test_any_change_shows_in_the_hash_of_its_own_part(change, part):
    world, untouched = World(), World()
    assert world_hash(world) == world_hash(untouched)
    change(world)
    assert world_hash(world) != world_hash(untouched)
    before, after = part_hashes(untouched), part_hashes(world)
    assert [name for name in after if after[name] != before[name]] == [part]


@pytest.mark.parametrize("value", [{1, 2}, object(), np.array([None])])
def test_what_has_no_stable_hash_is_refused(value):
    with pytest.raises(TypeError, match="no stable hash"):
        world_hash(Boss(phases=[value]))


def test_events_reach_the_handlers_of_their_type_in_order():
    router, heard = EventRouter(), []
    router.on(int, heard.append)
    router.on(str, lambda text: heard.append(text.upper()))
    router.dispatch([1, "a", 2.5, 2])
    assert heard == [1, "A", 2]


@pytest.mark.parametrize("bound", [0, -3])
def test_nothing_is_drawn_from_an_empty_range(bound):
    with pytest.raises(ValueError, match=f"below {bound}"):
        Stream(1, "test").below(bound)


@pytest.mark.parametrize("weights", [(), (0, 0), (3, -1), (1, math.nan)])
def test_weights_that_choose_nothing_are_refused(weights):
    with pytest.raises(ValueError, match="weights need"):
        Stream(1, "test").weighted(weights)
