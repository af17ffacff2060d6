"""The function keys that work in every scene, and what they put on screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from fliperama.app.app import App
from fliperama.app.title import Catalog
from fliperama.dev.replay_bar import ReplayBar, times
from fliperama.dev.seeking import Seeker
from fliperama.errors import UserError
from fliperama.files import dated
from fliperama.input.actions import Action
from fliperama.render.target import overlay_root
from fliperama.runs.pace import Pace
from fliperama.ui.geometry import PILL, Size
from fliperama.ui.i18n import _
from fliperama.ui.interface import Interface
from fliperama.ui.labels import Label
from fliperama.ui.layout import CENTRE, END, STRETCH, Box, Column, Row
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Screen
from fliperama.ui.text import BUTTON
from fliperama.ui.widget import Widget

if TYPE_CHECKING:
    from fliperama.dev.overlay import Overlay

OVERLAY, SCREENSHOT = Action("overlay", ("f3",)), Action("screenshot", ("f12",))
FREEZE, STEP = Action("freeze", ("f5",)), Action("step", ("f6",))
SLOWER, FASTER = Action("slower", ("f7",)), Action("faster", ("f8",))

_SHAPES_SORT, _SORT = 1, 2


class Console:
    """While it has nothing to show it lays out and draws nothing."""

    def __init__(self, app: App, catalog: Catalog) -> None:
        self._app, self._catalog = app, catalog
        root = overlay_root()
        self.ui = Interface(app.display, root, app.mixer.play)
        self._region = app.display.output.make_display_region()
        self._region.set_sort(_SORT)
        self._region.set_camera(root.find("camera"))
        self._region.set_active(False)
        self.overlay: Overlay | None = None
        self.bar: ReplayBar | None = None
        self._shown: tuple[object, ...] = ()
        self._wants_screenshot = False

    def operate(self) -> None:
        keys = self._app.input
        if self.bar and self.bar.seeker.scene is self._app.scene:
            self.ui.operate(keys)
            self.bar.operate()
            self.bar.seeker.update()
        if self.overlay:
            self.overlay.operate()
        if keys.pressed(OVERLAY):
            self._toggle_overlay()
        self._wants_screenshot |= keys.pressed(SCREENSHOT)
        if self.overlay and (pace := self._pace()):
            self._read_pace_keys(pace)

    def update(self, dt: float) -> None:
        app, pace = self._app, self._pace()
        self._follow_replay()
        altered = pace if pace and not self.bar and (pace.frozen or pace.speed != 1) else None
        shown = self.overlay, self.bar, altered, app.scene and app.scene.problem
        if shown != self._shown:
            self._shown = shown
            self.ui.clear()
            self._region.set_active(any(shown))
            if any(shown):
                screen = Screen("console", self._build, menu=False)
                screen.presence = 1
                self.ui.show(screen)
        if self.overlay:
            self.overlay.update(dt)
        if self.ui.top:
            self.ui.update(dt, app.settings.language)
            self.ui.paint(None, reduce_motion=app.settings.reduce_motion, curtain=0)

    def after_draw(self) -> None:
        if self.overlay and (self.overlay.due or not self.overlay.draw_calls):
            own = self._region, self.overlay.shapes.region
            self.overlay.draw_calls = self._app.display.draw_calls(apart_from=own)
        if self._wants_screenshot:
            self._wants_screenshot = False
            self._save_screenshot()

    def dismiss(self) -> None:
        if self.overlay:
            self._toggle_overlay()

    def _pace(self) -> Pace | None:
        session = self._app.session
        free = session and session.running and not session.fixed_speed
        return session.pace if session and free else None

    def _read_pace_keys(self, pace: Pace) -> None:
        keys, session = self._app.input, self._app.session
        if keys.pressed(FREEZE):
            change = pace.toggle
        elif keys.repeated(STEP):
            change = pace.step
        elif shift := keys.pressed(FASTER) - keys.pressed(SLOWER):
            change = partial(pace.shift, shift)
        else:
            return
        if session is None or not session.counts:
            change()
        else:
            session.confirm_not_counting(change)

    def _toggle_overlay(self) -> None:
        from fliperama.dev.overlay import Overlay

        if self.overlay:
            self.overlay.close()
            # Its keys go with it, and only a replay has a bar to set the pace by.
            if not self.bar and (pace := self._pace()):
                pace.speed, pace.frozen = 1.0, False
        self.overlay = None if self.overlay else Overlay(self._app, self._catalog, _SHAPES_SORT)

    def _follow_replay(self) -> None:
        scene = self._app.scene
        if self.bar and self.bar.seeker.scene is not scene:
            self.bar = None
        if scene and scene.session and (replay := scene.session.launch.replay):
            if not self.bar:
                self.bar = ReplayBar(self._app, Seeker(scene, scene.session, replay.result.ticks))
            self.bar.seeker.follow(scene.session)

    def _build(self, size: Size) -> Widget:
        above = [self.overlay.build(size)] if self.overlay else []
        below = [self.bar.build(size)] if self.bar else []
        if self._shown[2]:
            below = [Panel(Label(self._pace_text, BUTTON.at(16), "highlight"), (18, 9), PILL)]
        if problem := self._app.scene and self._app.scene.problem:
            from fliperama.dev.gallery.parts import ErrorPanel

            heading = _("Corrija o erro e salve de novo")
            below = [ErrorPanel(heading, lambda: problem).sized(min(760, size.width - 20))]
        rest = Box(*above, align=(END, CENTRE)).growing()
        return Column(rest, Row(*below), padding=10, align=STRETCH)

    def _pace_text(self) -> str:
        session = self._app.session
        if session and session.pace.frozen:
            return _("Parado no tick {tick} · F5 continua").format(tick=session.match.tick)
        return _("Velocidade {speed}").format(speed=times(session.pace.speed if session else 1))

    def _save_screenshot(self) -> None:
        app = self._app
        if app.data_dir is None or app.scene is None:
            return
        try:
            path = dated(app.data_dir.absolute() / "screenshots", app.scene.name, ".png")
            app.display.save_screenshot(path)
        except UserError as error:
            app.ui.notify(_("Não foi possível salvar a foto.\n{problem}").format(problem=error))
        else:
            app.ui.notify(_("Foto salva em {path}").format(path=path))
