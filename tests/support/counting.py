"""The smallest game: it counts its ticks and what it is sent, and ends after a set time."""

from dataclasses import dataclass

from fliperama.sim import Rules, ticks_in


@dataclass(frozen=True)
class Setup:
    seed: int
    seconds: int = 90


@dataclass(frozen=True)
class Add:
    amount: int


@dataclass
class World:
    setup: Setup
    tick: int = 0
    total: int = 0


@dataclass
class Adder:
    amount: int

    def commands(self, world):
        return [Add(self.amount)]


def step(world, commands):
    world.tick += 1
    world.total += sum(command.amount for command in commands)
    return [world.tick]


def outcome(world):
    return "won" if world.tick >= ticks_in(world.setup.seconds) else "running"


def summary(world):
    return {"total": world.total}


def bot(setup, skill):
    return Adder(100)


RULES = Rules("counting", 1, Setup, (Add,), World, step, outcome, summary, bot)
