"""One match on the battlefield."""

from games.squadx.rules.state import World
from games.squadx.view import cast
from games.squadx.view.battlefield import Battlefield
from games.squadx.view.boss import BossView
from games.squadx.view.frame import Frame
from games.squadx.view.gunfire import Gunfire
from games.squadx.view.horde import HordeView
from games.squadx.view.obstacles import draw_obstacles
from games.squadx.view.squad import SquadView
from games.squadx.view.warnings import Warnings


class MatchView:
    """It reads the world and never writes it."""

    def __init__(self, field: Battlefield, world: World) -> None:
        self.field, self.world = field, world
        figures, effects = field.figures, field.effects
        region = field.settle_in(world.course.level.world)
        field.rig.reset()
        for model in cast.solids_of(world):
            figures.crowd(model)
        self.squad = SquadView(figures, world)
        self.horde = HordeView(figures, world)
        self.gunfire = Gunfire(figures, effects)
        self.warnings = Warnings(figures, effects)
        self._boss = world.boss and BossView(figures, effects, world.boss, region.boss)
        self._before = self._latest = world.squad.x, world.squad.y
        self._seconds = 0.0

    def capture(self) -> None:
        """After each tick."""
        self._before, self._latest = self._latest, (self.world.squad.x, self.world.squad.y)
        self.squad.capture()
        self.horde.capture()
        self.warnings.capture(self.world)

    def draw(self, alpha: float, dt: float, *, light: bool, calm: bool) -> None:
        field = self.field
        self._seconds += dt
        x, y = (a + (b - a) * alpha for a, b in zip(self._before, self._latest, strict=True))
        field.rig.follow(self.world, x, y, dt, calm=calm)
        horizon = field.surroundings.draw(self._seconds, light=light, calm=calm)
        frame = Frame(self.world, alpha, dt, self._seconds, x, y, horizon, light, calm)
        field.headcount.draw(self.squad.draw(frame))
        field.numbers.draw(draw_obstacles(field.figures, frame))
        self.horde.draw(frame)
        if self._boss:
            self._boss.draw(frame)
        self.warnings.draw(frame)
        self.gunfire.draw(frame)
        field.figures.flush()
        field.effects.flush(dt, calm=calm)
