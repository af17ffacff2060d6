"""Finds one level's difficulty by playing it."""

import math
from dataclasses import replace
from statistics import fmean, median_high
from typing import NamedTuple

from fliperama.sim import Skill
from fliperama_games.squadx.rules.commands import Setup
from fliperama_games.squadx.rules.content import WEAPONS
from fliperama_games.squadx.rules.difficulty import Difficulty
from fliperama_games.squadx.rules.layout import layout_of
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.placing import readable
from fliperama_games.squadx.setups import typical_setup, typical_upgrades
from fliperama_games.squadx.tools.trials import play, sample, watch


class Aim(NamedTuple):
    """A level is as hard as it can be while this bot wins so many of each trial's matches."""

    skill: Skill
    matches: int
    wins: int
    refinements: int
    """Further trials. Eight matches can mislead a halving, and these walk back from that."""


FIRST_SEED = 10**12
"""Far above the seeds that play, `sim` and `stress` use unless told to."""

SURVEY_PRESSURE, SURVEY_ROUNDS, SURVEY_MATCHES = 0.7, 3, 3
USUAL = Aim("good", matches=8, wins=4, refinements=10)
BOSS = Aim("good", matches=48, wins=41, refinements=0)
GENTLE = Aim("average", matches=48, wins=45, refinements=0)
LOWEST_PRESSURE, HIGHEST_PRESSURE, HALVINGS = 0.3, 5.0, 6
FIRST_NUDGE = 0.4
SHOPLESS_MATCHES, SHOPLESS_STEP, SHOPLESS_STEPS = 8, 1.06, 4
STAR_MATCHES, SAMPLES = 12, 2
_MEASURED_AHEAD = 12.0


def calibrate_level(number: int) -> Difficulty:
    level = Level(number)
    difficulty = first_guess(level)
    for _ in range(SURVEY_ROUNDS):
        difficulty = survey(level, difficulty)
    if level.gentle:
        difficulty = _hardest(level, difficulty, GENTLE)
    else:
        difficulty = _hardest(level, difficulty, BOSS if level.boss else USUAL)
        difficulty = _beyond_the_shopless(level, difficulty)
    difficulty = replace(difficulty, star_soldiers=_star_soldiers(level, difficulty))
    samples = (sample(number, seed, difficulty) for seed in _seeds(level, "samples", SAMPLES))
    return replace(difficulty, samples=tuple(samples))


def is_fresh(number: int, difficulty: Difficulty) -> bool:
    """Whether the row's sample matches still go as they did."""
    if len(difficulty.soldiers) != len(layout_of(Level(number)).beats) + 1:
        return False
    stored = difficulty.samples
    return bool(stored) and all(sample(number, old.seed, difficulty) == old for old in stored)


def first_guess(level: Level) -> Difficulty:
    soldiers = layout_of(level).planned_soldiers
    each = WEAPONS[0].gun.damage_per_second * typical_upgrades(level.number).damage_factor
    return Difficulty(SURVEY_PRESSURE, soldiers, tuple(round(count * each) for count in soldiers))


def survey(level: Level, difficulty: Difficulty) -> Difficulty:
    """Measure the typical squad on the way to each beat. Its size feeds back into the gates."""
    layout = layout_of(level)
    marks = [beat.y - _MEASURED_AHEAD for beat in layout.beats] + [layout.length]
    soldiers: list[list[int]] = [[] for _ in marks]
    firepower: list[list[int]] = [[] for _ in marks]
    for seed in _seeds(level, "survey", SURVEY_MATCHES):
        passed = 0
        for world in watch(typical_setup(seed, level.number), "good", difficulty):
            if world.squad.count and world.squad.y >= _mark(level, marks, passed):
                soldiers[passed].append(world.squad.count)
                firepower[passed].append(max(1, round(world.firepower)))
                passed += 1
                if passed == len(marks):
                    break
    return replace(
        difficulty,
        soldiers=_medians(soldiers, difficulty.soldiers),
        firepower=_medians(firepower, difficulty.firepower),
    )


def _mark(level: Level, marks: list[float], index: int) -> float:
    """A beat is measured just after the one before it, so that its own prizes do not count."""
    beats = layout_of(level).beats
    return min(marks[index], beats[index - 1].y + 7) if 0 < index < len(beats) else marks[index]


def _medians(measured: list[list[int]], fallback: tuple[int, ...]) -> tuple[int, ...]:
    pairs = zip(measured, fallback, strict=True)
    return tuple(median_high(values) if values else old for values, old in pairs)


def _hardest(level: Level, difficulty: Difficulty, aim: Aim) -> Difficulty:
    count = HALVINGS + aim.refinements
    seeds = _seeds(level, "pressure", aim.matches * count)
    trials = [[typical_setup(seed, level.number) for seed in seeds[i::count]] for i in range(count)]
    fair, unfair = LOWEST_PRESSURE, HIGHEST_PRESSURE
    for setups in trials[:HALVINGS]:
        middle = math.sqrt(fair * unfair)
        if _wins_at_least(aim.wins, setups, aim.skill, _pressed(difficulty, middle)):
            fair = middle
        else:
            unfair = middle
    walk = [fair]
    for index, setups in enumerate(trials[HALVINGS:]):
        pressed = _pressed(difficulty, walk[-1])
        wins = sum(play(setup, aim.skill, pressed).outcome == "won" for setup in setups)
        nudge = FIRST_NUDGE / (1 + index / 2) * (wins - aim.wins) / aim.matches
        walk.append(walk[-1] * (1 + nudge))
    settled = fmean(walk[len(walk) // 2 :])
    return _pressed(difficulty, max(LOWEST_PRESSURE, min(HIGHEST_PRESSURE, settled)))


def _beyond_the_shopless(level: Level, difficulty: Difficulty) -> Difficulty:
    setups = [Setup(seed, level.number) for seed in _seeds(level, "shopless", SHOPLESS_MATCHES)]
    for _ in range(SHOPLESS_STEPS):
        if not _wins_at_least(1, setups, "good", difficulty):
            break
        difficulty = _pressed(difficulty, difficulty.pressure * SHOPLESS_STEP)
    return difficulty


def _wins_at_least(needed: int, setups: list[Setup], skill: Skill, difficulty: Difficulty) -> bool:
    """Stops as soon as the rest of the matches cannot change the answer."""
    spare = len(setups) - needed
    for setup in setups:
        if play(setup, skill, difficulty).outcome == "won":
            needed -= 1
        else:
            spare -= 1
        if needed == 0 or spare < 0:
            break
    return needed == 0


def _star_soldiers(level: Level, difficulty: Difficulty) -> tuple[int, int]:
    """Two stars for a usual win of the typical player, and three for their very best."""
    setups = [typical_setup(seed, level.number) for seed in _seeds(level, "stars", STAR_MATCHES)]
    counts = (play(setup, "good", difficulty).squad.count for setup in setups)
    survivors = sorted(filter(None, counts)) or [difficulty.soldiers[-1] // 4]
    second = max(5, readable(0.9 * survivors[len(survivors) // 3]))
    return second, max(readable(survivors[-1]), readable(1.25 * second + 5))


def _pressed(difficulty: Difficulty, pressure: float) -> Difficulty:
    return replace(difficulty, pressure=round(pressure, 3))


def _seeds(level: Level, purpose: str, count: int) -> range:
    stage = ("survey", "pressure", "shopless", "stars", "samples").index(purpose)
    first = FIRST_SEED + 10_000 * level.number + 1000 * stage
    return range(first, first + count)
