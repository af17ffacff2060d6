"""The model viewer: pick a model, turn it, and play its clips."""

from collections.abc import Callable, Mapping

import numpy as np

from engine.app.app import App
from engine.app.scene import Scene
from engine.mesh.colour import WHITE, rgb
from engine.mesh.model import Model
from engine.render.cameras import PerspectiveCamera
from engine.render.crowd import Crowd
from engine.render.stage import Light, Stage
from engine.ui import icons
from engine.ui.controls import GlassButton, Segment
from engine.ui.geometry import Size
from engine.ui.i18n import _, number
from engine.ui.labels import Label
from engine.ui.layout import START, STRETCH, Column, Row, Spacer, Wrap
from engine.ui.panels import Panel
from engine.ui.screen import Screen
from engine.ui.scroll import Scroll
from engine.ui.text import EYEBROW, SMALL, TITLE
from engine.ui.widget import Widget

Shelves = Mapping[str, Mapping[str, Callable[[], Model]]]
"""Models by name, under the name of their title."""

_DYE = rgb(0x35C4D8)
_RADIANS_A_DP = 0.008
_MOST_CLIPS = 16


class GalleryScene(Scene):
    name = "gallery"

    def __init__(self, app: App, shelves: Shelves) -> None:
        self._app, self._shelves = app, shelves
        self.stage = Stage(
            app.display, PerspectiveCamera(30, near=0.5, far=60), Light(sky=rgb(0x46598C))
        )
        self._entries = [(shelf, name) for shelf, models in shelves.items() for name in models]
        self._crowd: Crowd | None = None
        self._grip: tuple[float, float] | None = None
        self._seconds = self.heading = self._elevation = self.distance = 0.0
        self._screen = Screen("gallery", self._build, on_back=app.leave)
        app.ui.show(self._screen)
        self._select(self._entries[0])

    def update(self, dt: float) -> None:
        keys, density = self._app.input, self._app.ui.density
        for event in keys.pointer_events:
            if self._grip and event.phase == "move":
                self.heading -= (event.x - self._grip[0]) / density * _RADIANS_A_DP
                rise = (event.y - self._grip[1]) / density * _RADIANS_A_DP
                self._elevation = min(1.5, max(-1.5, self._elevation + rise))
            self._grip = (event.x, event.y) if event.phase in ("down", "move") else None
        self.distance = min(20.0, max(1.8, self.distance * 0.9**keys.wheel))
        self.stage.camera.orbit((0, 0, 0), self.distance, self.heading, self._elevation)
        self._seconds += dt
        model = self._model
        low, high = model.mesh.bounds()
        scale = 2 / float(np.linalg.norm(high - low))  # every model is shown two units across
        assert self._crowd is not None
        self._crowd.draw(
            *(low + high) * -scale / 2,
            scale=scale,
            clip=self._clip,
            phase=self._seconds / model.clips[self._clip].seconds % 1,
            tint=WHITE if model.flat else _DYE,
        )

    def _select(self, entry: tuple[str, str]) -> None:
        if self._crowd is not None:
            self._crowd.remove()
        self._entry, self._clip = entry, 0
        self._model = self._shelves[entry[0]][entry[1]]()
        self._crowd = Crowd(self.stage, self._model)
        self.heading, self._elevation = (0.0, 0.0) if self._model.flat else (0.5, 0.25)
        self.distance = 5.2

    def _step(self, by: int) -> None:
        self._select(self._entries[(self._entries.index(self._entry) + by) % len(self._entries)])

    def _facts(self) -> str:
        text = _("{triangles} triângulos · {joints} articulações")
        model = self._model
        return text.format(
            triangles=number(len(model.mesh.triangles)), joints=len(model.skeleton.joints)
        )

    def _build(self, size: Size) -> Widget:
        heading = Column(
            Label(lambda: self._entry[1], TITLE.at(26), wrap=False),
            Label(self._facts, SMALL, "muted"),
        )
        top = Row(
            GlassButton(_("Anterior"), lambda: self._step(-1), icons.back),
            heading.growing(),
            GlassButton(_("Próximo"), lambda: self._step(1), icons.forward),
            gap=8,
        )
        bottom = Column(
            Wrap(*map(self._clip_button, range(_MOST_CLIPS)), gap=6),
            Label(_("Arraste para girar · roda do mouse para aproximar"), SMALL, "muted"),
            gap=8,
        )
        viewer = Column(top, Spacer(), bottom, align=STRETCH).growing()
        leave = GlassButton(_("Sair"), self._app.leave, icons.home)
        if size.width < 900:
            return Column(Row(leave, justify=START), viewer, gap=6, padding=10, align=STRETCH)
        shelf = Panel(Scroll(self._list()), padding=(0, 8), radius=22).sized(210)
        corner = Column(leave, justify=START, align=1).sized(210)
        return Row(shelf, viewer, corner, gap=24, padding=14, align=STRETCH)

    def _list(self) -> Widget:
        def button(entry: tuple[str, str]) -> Widget:
            return Segment(entry[1], lambda: self._entry == entry, lambda: self._select(entry))

        rows: list[Widget] = []
        for shelf, models in self._shelves.items():
            rows.append(Label(shelf.upper(), EYEBROW, "accent").sized(height=34))
            rows += [button((shelf, name)) for name in models]
        return Column(*rows, gap=5, padding=(16, 4), align=STRETCH, justify=START)

    def _clip_button(self, index: int) -> Widget:
        def name() -> str:
            return self._model.clips[index].name if index < len(self._model.clips) else ""

        def play() -> None:
            self._clip, self._seconds = index, 0.0

        button = Segment(name, lambda: self._clip == index, play).sized(80)
        return button.when(lambda: index < len(self._model.clips))
