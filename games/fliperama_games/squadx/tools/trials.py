"""Bots playing unrecorded, which is all that the balancing tools need."""

from collections.abc import Iterator

from fliperama_games.squadx.bot import Bot, Talent
from fliperama_games.squadx.rules.commands import Setup
from fliperama_games.squadx.rules.difficulty import Difficulty, Sample
from fliperama_games.squadx.rules.state import World
from fliperama_games.squadx.rules.step import create, step
from fliperama_games.squadx.setups import typical_setup


def watch(setup: Setup, skill: Talent, difficulty: Difficulty | None = None) -> Iterator[World]:
    """The world after each tick."""
    world, bot = create(setup, difficulty), Bot(setup, skill)
    while world.outcome == "running":
        step(world, bot.commands(world))
        yield world


def play(setup: Setup, skill: Talent = "good", difficulty: Difficulty | None = None) -> World:
    *_, world = watch(setup, skill, difficulty)
    return world


def sample(level: int, seed: int, difficulty: Difficulty) -> Sample:
    world = play(typical_setup(seed, level), "good", difficulty)
    return Sample(seed, world.tick, world.squad.count, world.tally.soldiers_lost, world.tally.kills)
