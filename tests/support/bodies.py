"""Worlds with bodies, stepped by hand."""

import fliperama as fl
from fliperama.world.state import Setup
from tests.support.makers import game_of


class Bench:
    """A started world, whose rules are whatever `run` is given."""

    def __init__(self, start, floor=True, assets=None):
        def begin(world):
            if floor:
                world.floor = block(world, (80, 80, 1), (0, 0, -0.5))
            start(world)

        self._each = None
        game = game_of(begin, lambda world: self._each and self._each(world), assets=assets)
        self._rules = game.title.rules
        self.world = self._rules.create(Setup(1))

    def run(self, seconds, each=None, watch=None):
        """`each` is the world's tick. It returns what `watch` gives after every tick."""
        self._each, seen = each, []
        for _ in range(round(seconds * 30)):
            self._rules.step(self.world, [])
            seen.append(watch and watch(self.world))
        return seen

    def do(self, action):
        self.run(1 / 30, action)
        return self


def block(world, size, at, rotation=(0, 0, 0), body=None, **more):
    return world.add(fl.Box(*size), at=at, rotation=rotation, body=body or fl.Static(), **more)
