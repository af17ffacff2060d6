"""One match on the battlefield."""

from fliperama_games.squadx.rules.state import World
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.barricades import Barricades
from fliperama_games.squadx.view.battlefield import Battlefield
from fliperama_games.squadx.view.boss import BossView
from fliperama_games.squadx.view.frame import Frame
from fliperama_games.squadx.view.gunfire import Gunfire
from fliperama_games.squadx.view.horde import HordeView
from fliperama_games.squadx.view.obstacles import draw_obstacles
from fliperama_games.squadx.view.squad import SquadView
from fliperama_games.squadx.view.terrain import draw_terrain
from fliperama_games.squadx.view.warnings import Warnings


class MatchView:
    """Draws a match. It reads the world and never writes it."""

    def __init__(self, field: Battlefield, world: World) -> None:
        self.field, self.world = field, world
        figures, effects = field.figures, field.effects
        region = field.enter_match(world.course.level.world)
        field.rig.reset()
        for model in cast.solids_of(world):
            figures.crowd(model)
        self.squad = SquadView(figures, world)
        self.horde = HordeView(figures, world)
        self.gunfire = Gunfire(figures, effects)
        self.warnings = Warnings(figures, effects)
        self.barricades = Barricades(figures, effects, world)
        self._boss = world.boss and BossView(figures, effects, world.boss, region.boss)
        self._before = self._latest = world.squad.x, world.squad.y
        self._seconds = 0.0

    def capture(self) -> None:
        """Call after each tick."""
        self._before, self._latest = self._latest, (self.world.squad.x, self.world.squad.y)
        self.squad.capture()
        self.horde.capture()
        self.warnings.capture(self.world)

    def draw(self, alpha: float, dt: float, *, light: bool, reduce_motion: bool) -> None:
        field = self.field
        self._seconds += dt
        x, y = (a + (b - a) * alpha for a, b in zip(self._before, self._latest, strict=True))
        self.barricades.advance(dt)
        y += self.barricades.charged
        field.rig.follow(self.world, x, y, dt, reduce_motion=reduce_motion)
        horizon = field.surroundings.draw(self._seconds, light=light, reduce_motion=reduce_motion)
        frame = Frame(self.world, alpha, dt, self._seconds, x, y, horizon, light, reduce_motion)
        field.headcount.draw(self.squad.draw(frame, self.barricades))
        draw_terrain(field.figures, field.effects, frame)
        field.numbers.draw(self.barricades.draw(frame) + draw_obstacles(field.figures, frame))
        self.horde.draw(frame)
        if self._boss:
            self._boss.draw(frame)
        self.warnings.draw(frame)
        self.gunfire.draw(frame)
        field.figures.flush()
        field.effects.flush(dt, reduce_motion=reduce_motion)
