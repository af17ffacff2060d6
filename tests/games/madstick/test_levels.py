"""Arenas, the modes, and whole levels played by bots."""

from dataclasses import replace
from itertools import combinations

import pytest

from fliperama.physics.backends import BACKENDS
from fliperama.runs.match import Match
from fliperama.sim.stream import Stream
from fliperama_games.madstick.contract import RULES
from fliperama_games.madstick.rules import balance, step
from fliperama_games.madstick.rules.anatomy import Slot
from fliperama_games.madstick.rules.cast import KINDS
from fliperama_games.madstick.rules.commands import AutoRun, Jump, Move
from fliperama_games.madstick.rules.events import ArenaCleared, Fired, WaveBegan
from fliperama_games.madstick.rules.grades import grade
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.layout import Arena, Lesson, Platform
from fliperama_games.madstick.rules.levels import LEVELS
from fliperama_games.madstick.rules.waves import endless_wave
from fliperama_games.madstick.setups import benchmark_setup, endless_setup, level_setup
from fliperama_models.madstick.places import PLACES
from tests.games.madstick.yard import Yard

on_both = pytest.mark.parametrize("backend", BACKENDS)


def play(setup, skill, ticks=None):
    match, bot = Match(RULES, setup), RULES.bot(setup, skill)
    while match.running and match.tick != ticks:
        match.advance(bot.commands(match.world))
    return match


def slay(world):
    for enemy in world.enemies:
        strike(world, enemy, Blow("melee", 9999, 0, piercing=True), [])


def test_three_districts_each_end_in_a_boss_of_their_own():
    assert [level.number for level in LEVELS] == list(range(1, 13))
    assert [level.district for level in LEVELS] == ["docks"] * 4 + ["works"] * 4 + ["downtown"] * 4
    bosses = {
        level.number: kind
        for level in LEVELS
        for arena in level.arenas
        for wave in arena.waves
        for kind in wave
        if KINDS[kind].boss
    }
    assert bosses == {4: "brute", 8: "gunner", 12: "bomber"}
    assert [level.number for level in LEVELS if level.goal is None] == [4, 8, 12]
    assert len({level.platforms for level in LEVELS}) == 12


def test_each_level_has_its_own_place_and_something_that_no_other_has():
    def things(level):
        solids = {(each.look, each.top > 5, each.bottom > 0) for each in level.platforms}
        return (
            {each.kind for each in level.fixtures} | solids | {each.lesson for each in level.cues}
        )

    assert {level.place for level in LEVELS} == set(PLACES)
    for level in LEVELS:
        elsewhere = set().union(*(things(other) for other in LEVELS if other is not level))
        assert things(level) - elsewhere, level.number


def test_the_shooting_lesson_cannot_end_on_a_kick_and_the_barrels_stay_put():
    world = RULES.create(level_setup(1, 1))
    posts = {
        cue.lesson: [p for p in world.level.posts if cue.left < p.x < cue.right + 9]
        for cue in world.level.cues
    }
    assert posts["shoot"][0].z > 2 + balance.MELEE_REACH / 2
    assert {KINDS[post.kind].tactic for post in posts["kick"] + posts["barrel"]} == {"hold"}


@on_both
def test_a_checkpoint_starts_past_its_gate_with_the_score_and_caps_the_grade(backend):
    world = RULES.create(replace(level_setup(1, 2, backend), checkpoint=2, score=999_999))
    RULES.step(world, [])
    gate = world.level.arenas[1].right
    assert gate < world.hero.x < gate + 3
    assert all(enemy.x > gate for enemy in world.enemies)
    assert (world.tally.score, grade(world)) == (999_999, "")
    world.won = True
    assert grade(world) == "B"
    world.course.resumed = False
    assert grade(world) == "S"
    world.won = None
    strike(world, world.hero, Blow("melee", 30, 0), [])
    world.won = True
    assert grade(world) == "A"


@pytest.mark.slow
@pytest.mark.parametrize(("backend", "level"), [("pybullet", 4), ("panda", 7), ("pybullet", 11)])
def test_the_masher_loses(backend, level):
    assert play(level_setup(1, level, backend), "masher").result().outcome == "lost"


def test_the_first_level_teaches_each_control_in_its_own_place():
    cues = LEVELS[0].cues
    assert {cue.lesson for cue in cues} == set(Lesson.__args__)
    assert all(first.right <= second.left for first, second in combinations(cues, 2))
    assert RULES.create(level_setup(1, 1)).lesson == "run"


def test_nothing_starts_inside_a_platform():
    for level in LEVELS:
        for thing in (*level.props, *level.posts):
            for solid in level.platforms:
                beside = not solid.left - 0.3 < thing.x < solid.right + 0.3
                assert beside or not solid.bottom - 1.8 < thing.z < solid.top, (level.number, thing)


@on_both
def test_an_arena_holds_the_hero_until_its_waves_are_dead(backend):
    yard = Yard(backend, arenas=[Arena(2, 22, (("sniper",), ("sniper", "sniper")))], goal=30)
    yard.tick(Move(100))
    yard.wait(5)
    assert 20 < yard.hero.x < 22
    assert [gate.closed for gate in yard.world.gates[2:]] == [True, True]
    yard.wait(12, lambda: slay(yard.world))
    assert yard.seen(WaveBegan) == [WaveBegan(1, 2, None), WaveBegan(2, 2, None)]
    assert len(yard.seen(ArenaCleared)) == 1
    assert step.outcome(yard.world) == "won"


def test_a_loiterer_is_hunted():
    yard = Yard("panda")
    assert not yard.wait(balance.LOITER_SECONDS - 1, lambda: yard.world.enemies)
    assert yard.wait(8, lambda: yard.seen(Fired))


@pytest.mark.slow
@pytest.mark.parametrize(("backend", "level"), [("pybullet", 4), ("panda", 9)])
def test_the_good_bot_wins(backend, level):
    assert play(level_setup(1, level, backend), "good").result().outcome == "won"


@pytest.mark.slow
@on_both
def test_only_running_right_loses(backend):
    assert play(level_setup(1, 3, backend), "idle").result().outcome == "lost"


@pytest.mark.slow
@pytest.mark.parametrize(("backend", "level"), [("pybullet", 6), ("panda", 10)])
def test_with_one_finger_the_hero_finds_his_own_way(backend, level):
    world = RULES.create(level_setup(1, level, backend))
    RULES.step(world, [AutoRun(True)])
    for _ in range(4000):
        RULES.step(world, [])
        world.hero.health = 100
        slay(world)
        if world.won:
            break
    assert world.won


def test_endless_waves_grow_and_bring_each_boss_in_turn():
    waves = [endless_wave(number, Stream(1, "test")) for number in range(1, 21)]
    assert len(waves[0]) < len(waves[8]) < len(waves[18])
    bosses = [wave[0] for wave in waves if KINDS[wave[0]].boss]
    assert bosses == ["brute", "gunner", "bomber", "brute"]


def test_endless_play_keeps_few_bodies_and_ends_as_over():
    world = RULES.create(endless_setup(1))
    while world.tally.kills < 2 * balance.MOST_CORPSES:
        assert world.seconds < 120
        world.hero.health = 100
        RULES.step(world, [])
        if world.enemies and world.enemies[0].grounded:
            slay(world)
    assert len(world.figures) < balance.MOST_CORPSES + 9
    assert len(world.parts) == len(Slot) * len(world.figures)
    world.hero.mercy = 0
    strike(world, world.hero, Blow("bullet", 100, 0), [])
    for _ in range(60):
        RULES.step(world, [])
    assert RULES.outcome(world) == "over"


def test_the_benchmark_simulates_its_whole_load():
    setup = benchmark_setup()
    world, bot = RULES.create(setup), RULES.bot(setup, "good")
    for _ in range(150):
        assert min(len(world.physics.figures) - 12, len(world.physics.props) - 30) == 0
        RULES.step(world, bot.commands(world))
    assert world.tally.kills


def test_the_tables_mirror_the_figures():
    world = play(level_setup(1, 3), "good", 400).world
    poses = [pose for figure in world.figures.values() for pose in figure.poses]
    assert world.parts.x.tolist() == [pose.x for pose in poses]
    assert world.parts.angle.tolist() == [pose.angle for pose in poses]
    assert world.parts.figure[:: len(Slot)].tolist() == list(world.figures)


@on_both
def test_the_bot_leaves_a_deck_by_a_gate_to_reach_the_enemy_under_it(backend):
    deck = Platform(16, 22, 2.3, 2.6, "deck")
    yard = Yard(backend, platforms=[deck], arenas=[Arena(2, 22, (("sniper",),))], goal=30)
    yard.tick(Move(100))
    yard.wait(3, lambda: yard.hero.x > 12)
    yard.tick(Jump())
    yard.wait(0.25)
    yard.tick(Jump())
    yard.wait(3)
    slay(yard.world)
    below, bot = yard.dummy("recruit", 21.4), RULES.bot(level_setup(1, 1, backend), "good")
    assert (yard.hero.x > 21, yard.hero.z > 3) == (True, True)
    for _ in range(600):
        yard.tick(*bot.commands(yard.world))
    assert not below.alive
