"""The whole 3D picture: one stage, on which a match or the camp is drawn."""

from collections.abc import Iterator

from engine.render.display import Display
from engine.render.stage import Stage
from engine.render.textures import Atlas
from engine.ui.signs import Signs
from games.squadx.rules.content import WorldName
from games.squadx.rules.state import World
from games.squadx.view import cast
from games.squadx.view.boss import BossView
from games.squadx.view.camera import TrackCamera
from games.squadx.view.effects import Effects
from games.squadx.view.figures import Figures
from games.squadx.view.frame import Frame
from games.squadx.view.gunfire import Gunfire
from games.squadx.view.horde import HordeView
from games.squadx.view.obstacles import draw_obstacles
from games.squadx.view.region import Region
from games.squadx.view.squad import SquadView
from games.squadx.view.surroundings import Surroundings
from games.squadx.view.warnings import Warnings
from procedural_models.squadx import marks


class Battlefield:
    """The order of construction is the order in which translucent things are painted."""

    def __init__(self, display: Display) -> None:
        self.rig = TrackCamera()
        self.stage = stage = Stage(display, self.rig.camera)
        atlas = Atlas.of(marks.pictures())
        self.figures = Figures(stage)
        for model in cast.MARKS:
            self.figures.crowd(model)
        self.numbers = Signs(stage)
        self.surroundings = Surroundings(stage, atlas)
        for model in cast.WARNINGS:
            self.figures.crowd(model).node.set_depth_test(False)
        self.effects = Effects(stage, atlas)
        self.headcount = Signs(stage, on_top=True)
        self.region: Region | None = None
        self._regions: dict[WorldName, Region] = {}

    def enter(self, world: WorldName) -> Region:
        """Those left behind are kept, so that leafing through the map builds each only once."""
        if world not in self._regions:
            self._regions[world] = Region.of(world)
        if (region := self._regions[world]) is not self.region:
            if self.region:
                self.figures.remove(self.region.boss)
            self.region = region
            self.surroundings.enter(region)
        return region

    def settle_in(self, world: WorldName) -> Region:
        """Enter it for a match, and free the others."""
        self._regions = {world: self.enter(world)}
        self.stage.display.free_unused()
        return self._regions[world]

    def load(self) -> Iterator[None]:
        """The models of any level, one at a time."""
        for model in cast.CAMPAIGN_SOLIDS:
            self.figures.crowd(model)
            yield


class MatchView:
    """One match on the battlefield. It reads the world and never writes it."""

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
