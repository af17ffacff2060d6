"""An empty level in which a test places what it needs."""

from dataclasses import replace

from fliperama.physics.backends import open_world
from fliperama.sim.clock import ticks_in
from fliperama_games.madstick.rules import balance, step
from fliperama_games.madstick.rules.anatomy import PROP_SIZES
from fliperama_games.madstick.rules.ballistics import aim_at
from fliperama_games.madstick.rules.bodies import add_figure, wake_props
from fliperama_games.madstick.rules.cast import GUNS
from fliperama_games.madstick.rules.commands import Fire, Setup, direction_of
from fliperama_games.madstick.rules.events import Killed
from fliperama_games.madstick.rules.layout import Level


class Yard:
    def __init__(
        self, backend, *, platforms=(), arenas=(), fixtures=(), half=200, goal=190, seed=1
    ):
        level = Level(2, "docks", -half, half, goal, tuple(platforms), (), (), tuple(arenas), ())
        level = replace(level, fixtures=tuple(fixtures))
        physics = open_world(backend, balance.PHYSICS)
        self.world = step.create(Setup(seed, backend, ""), physics, level)
        self.hero = self.world.hero
        self.events = []
        self.wait(0.3)

    def tick(self, *commands):
        self.events += step.step(self.world, commands)

    def wait(self, seconds, until=lambda: False):
        """Whether `until` came true."""
        for _ in range(ticks_in(seconds)):
            self.tick()
            if until():
                return True
        return False

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def enemy(self, kind, x):
        return add_figure(self.world, kind, x, 0)

    def dummy(self, kind, x):
        """An enemy who neither moves nor attacks."""
        figure = self.enemy(kind, x)
        figure.kind = replace(figure.kind, tactic="hold", drops=None)
        figure.rest = figure.ploy_left = 1e6
        self.wait(0.3)
        return figure

    def arm(self, gun):
        self.hero.gun, self.hero.rounds = GUNS[gun], GUNS[gun].rounds

    def styles(self):
        return {style for kill in self.seen(Killed) for style in kill.styles}

    def prop(self, kind, x, z=0):
        self.world.props.add(kind=kind, x=x, z=z + PROP_SIZES[kind].height / 2)
        wake_props(self.world)

    def shoot(self, x, z, *_):
        self.tick(Fire(direction_of(aim_at(self.hero, x, z))))
        self.wait(1, lambda: not len(self.world.bullets))
