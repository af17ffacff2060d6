"""The whole 3D picture: one stage, on which a match or the camp is drawn."""

from collections.abc import Iterator

from fliperama import ui
from fliperama.render import Atlas, Display, Stage
from fliperama_games.squadx.rules.content import WorldName
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.camera import TrackCamera
from fliperama_games.squadx.view.effects import Effects
from fliperama_games.squadx.view.figures import Figures
from fliperama_games.squadx.view.region import Region
from fliperama_games.squadx.view.surroundings import Surroundings
from fliperama_models.squadx import marks


class Battlefield:
    """The 3D scene. Translucent things are drawn in the order in which they are built."""

    def __init__(self, display: Display) -> None:
        self.rig = TrackCamera()
        self.stage = stage = Stage(display, self.rig.camera)
        atlas = Atlas.of(marks.pictures())
        self.figures = Figures(stage)
        for model in cast.MARKS:
            self.figures.crowd(model)
        self.numbers = ui.Signs(stage)
        self.surroundings = Surroundings(stage, atlas)
        for model in cast.WARNINGS:
            self.figures.crowd(model).node.set_depth_test(False)
        self.effects = Effects(stage, atlas)
        self.headcount = ui.Signs(stage, on_top=True)
        self.region: Region | None = None
        self._regions: dict[WorldName, Region] = {}

    def enter(self, world: WorldName) -> Region:
        """Switch to a world's region. Earlier ones stay cached, so the map builds each once."""
        if world not in self._regions:
            self._regions[world] = Region.of(world)
        if (region := self._regions[world]) is not self.region:
            if self.region:
                self.figures.remove(self.region.boss)
            self.region = region
            self.surroundings.enter(region)
        return region

    def enter_match(self, world: WorldName) -> Region:
        """Switch to a world's region for a match, and free the others."""
        self._regions = {world: self.enter(world)}
        self.stage.display.free_unused()
        return self._regions[world]

    def load(self) -> Iterator[None]:
        """Load the models that any level needs, yielding after each."""
        for model in cast.CAMPAIGN_SOLIDS:
            self.figures.crowd(model)
            yield
