"""Creatures that swim behind the start card. They are no match: nothing is timed or scored."""

from fliperama.sim import TickClock, ticks_in
from fliperama_games.recife.rules.commands import Resize, Setup
from fliperama_games.recife.rules.spawning import spawn_on_schedule
from fliperama_games.recife.rules.step import create
from fliperama_games.recife.rules.swimming import remove_departed, resize_ocean, swim
from fliperama_games.recife.view.shoal import Shoal

_SEED = 14  # opens with all four kinds in view


class Aquarium:
    def __init__(self, shoal: Shoal, size: Resize) -> None:
        self._shoal = shoal
        self.clock = TickClock()
        self.world = create(Setup(_SEED, size.width, size.height))
        for _ in range(ticks_in(3.5)):
            self._tick()
        shoal.follow(self.world.creatures)

    def update(self, dt: float, size: Resize) -> None:
        for _ in range(self.clock.advance(dt)):
            resize_ocean(self.world, size)
            self._tick()
            self._shoal.capture()

    def _tick(self) -> None:
        self.world.clock.tick += 1
        remove_departed(self.world)
        spawn_on_schedule(self.world)
        swim(self.world)
