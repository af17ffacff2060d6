from itertools import pairwise
from pathlib import Path

import pytest

from fliperama.sim.statehash import world_hash
from fliperama_games.squadx.bot import Bot
from fliperama_games.squadx.rules import difficulty_table
from fliperama_games.squadx.rules.commands import Setup
from fliperama_games.squadx.rules.content import BOSS_NAMES, MECHANICS, TRAITS, WORLDS
from fliperama_games.squadx.rules.difficulty_table import TABLE
from fliperama_games.squadx.rules.events import BarrelBroken, GateCrossed, SoldiersLost
from fliperama_games.squadx.rules.layout import layout_of
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.pieces import (
    BarrelPlan,
    GatesPlan,
    RaidPlan,
    SlabPlan,
    StretchPlan,
)
from fliperama_games.squadx.rules.step import create, step, summary
from fliperama_games.squadx.setups import typical_setup
from fliperama_games.squadx.tools.search import is_fresh
from fliperama_games.squadx.tools.table_file import table_source
from fliperama_games.squadx.tools.trade_offs import trade_offs
from fliperama_games.squadx.tools.trials import play

ALL_LEVELS = [Level(number) for number in range(1, 51)]


def pieces(level, kind):
    beats = layout_of(level).beats
    return [piece for beat in beats for piece in beat.pieces if isinstance(piece, kind)]


def test_five_worlds_of_ten_each_meet_their_boss_twice():
    assert [level.world for level in ALL_LEVELS] == [world for world in WORLDS for _ in range(10)]
    bosses = {level.number: level.boss for level in ALL_LEVELS if level.boss}
    assert bosses == {5 * (index + 1): BOSS_NAMES[index // 2] for index in range(10)}


def test_styles_and_traits_change_from_level_to_level():
    for one, following in pairwise(ALL_LEVELS):
        assert one.style != following.style
    for first in range(0, 50, 10):
        assert {level.trait for level in ALL_LEVELS[first : first + 10]} == set(TRAITS)


def test_a_style_says_what_there_is_most_of():
    for level in ALL_LEVELS:
        rows, barrels = len(pieces(level, GatesPlan)), len(pieces(level, BarrelPlan))
        assert rows >= (5 if level.style == "gates" else 3)
        assert barrels >= (8 if level.style == "barrels" else 4)


def test_no_two_levels_are_alike_and_each_takes_45_to_75_seconds():
    layouts = [layout_of(level) for level in ALL_LEVELS]
    assert len({layout.beats for layout in layouts}) == 50
    assert all(45 <= layout.length / layout.speed <= 75 for layout in layouts)


def test_the_plane_comes_from_level_6_in_two_or_three_passes():
    raids = {level.number: pieces(level, RaidPlan) for level in ALL_LEVELS}
    assert min(number for number, found in raids.items() if found) == 6
    assert {raid.passes for found in raids.values() for raid in found} == {2, 3}


def test_the_seed_varies_the_combat_but_not_the_layout():
    one, other = create(Setup(1, 8)), create(Setup(2, 8))
    assert one.gates == other.gates != []
    assert one.barrels == other.barrels
    hashes = [world_hash(play(typical_setup(seed, 8))) for seed in (1, 1, 2)]
    assert hashes[0] == hashes[1] != hashes[2]


def test_at_least_half_of_the_gate_rows_of_every_world_are_trade_offs():
    for first in range(0, 50, 10):
        rows = [row for level in ALL_LEVELS[first : first + 10] for row in trade_offs(level)]
        assert sum(rows) >= len(rows) / 2 > 10


def mechanics_in(level):
    found = {stretch.kind for stretch in pieces(level, StretchPlan)}
    found |= {"moving_gates" for row in pieces(level, GatesPlan) if row.swing}
    return found | {"collapse" for _slab in pieces(level, SlabPlan)}


def test_each_world_adds_a_mechanic_which_all_its_levels_have_and_no_earlier_one():
    assert mechanics_in(Level(1)) == mechanics_in(Level(2)) == set()
    for level in ALL_LEVELS[2:]:
        known = MECHANICS[: level.world_index + 1]
        assert known[-1] in mechanics_in(level) <= set(known)


@pytest.mark.parametrize("number", TABLE)
def test_the_difficulty_table_is_not_stale(number):
    assert is_fresh(number, TABLE[number]), "run `fliperama calibrate`"


def test_the_difficulty_table_is_as_the_tool_writes_it():
    assert list(TABLE) == list(range(1, 51))
    assert Path(difficulty_table.__file__).read_text() == table_source(TABLE)


@pytest.mark.slow
def test_balance_over_the_first_30_levels():
    def wins(make, skill, seeds):
        worlds = (play(make(seed, level), skill) for seed in seeds for level in range(1, 31))
        return [summary(world) for world in worlds if world.outcome == "won"]

    good = wins(typical_setup, "good", range(1, 5))
    assert 0.5 <= len(good) / 120 <= 0.75
    assert sum(won["soldiers_lost"] > 0 for won in good) >= 0.75 * len(good)
    assert len(wins(Setup, "good", (1, 2))) / 60 <= 0.12
    assert len(wins(typical_setup, "idle", (1,))) / 30 <= 0.07
    assert len(wins(typical_setup, "average", (1,))) / 30 <= len(good) / 120 - 0.15
    assert len(wins(typical_setup, "greedy", (1, 2, 3))) / 90 <= len(good) / 120 - 0.15


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 2])
def test_the_average_bot_wins_85_percent_of_the_gentle_levels(number):
    wins = sum(play(typical_setup(seed, number), "average").outcome == "won" for seed in range(20))
    assert wins >= 17


@pytest.mark.parametrize(("number", "skill"), [(7, "good"), (27, "average"), (43, "average")])
def test_every_soldier_is_accounted_for(number, skill):
    """The events alone, with each gate's own arithmetic, give the squad's size on every tick."""
    setup = typical_setup(1, number)
    world, bot = create(setup), Bot(setup, skill)
    count, lost, gained = setup.upgrades.starting_soldiers, 0, 0
    while world.outcome == "running":
        happened = step(world, bot.commands(world))
        for event, following in pairwise([*happened, None]):
            gain = 0
            if isinstance(event, GateCrossed):
                assert (event.before, event.after) == (count, event.gate.applied_to(count))
                gain = max(0, event.after - count)
                if event.after < count:
                    assert (following.cause, following.count) == ("gate", count - event.after)
            elif isinstance(event, BarrelBroken) and event.barrel.prize == "soldiers":
                gain = event.barrel.amount
                assert following.count == gain
            elif isinstance(event, SoldiersLost):
                count, lost = count - event.count, lost + event.count
            count, gained = count + gain, gained + gain
        assert (world.squad.count, world.tally.soldiers_lost) == (count, lost)
    assert lost > 0 and gained > 0
