"""One run in a window: its picture, sound, HUD and choice of powers."""

from fliperama.app import App, Session
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.controls import MENU
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.hud.layout import Hud
from fliperama_games.arcana.view.hud.news import News
from fliperama_games.arcana.view.interludes import Interludes
from fliperama_games.arcana.view.picture import RunPicture
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.soundtrack import SoundEffects


class Run:
    def __init__(
        self, app: App, field: Field, session: Session[World], players: LocalPlayers
    ) -> None:
        self._app, self.session, self.players = app, session, players
        self.world = world = session.world
        self.picture = RunPicture(app, field, world, session.events, players.seats)
        self.hud = Hud(app, session, field, players)
        SoundEffects(app.mixer, session.events, world, players.seats)
        self.news = News(session.events, world, players, self.hud.toasts)
        self._interludes: Interludes | None = None
        if not world.coop and session.device:
            self._interludes = Interludes(app, field.art.sheet, session, players.controls[0])
        self._pads = self._own_pads()
        app.ui.show(self.hud.screen)

    @property
    def _on_top(self) -> bool:
        return self._app.ui.top in (self.hud.screen, self._interludes and self._interludes.screen)

    def begin_frame(self, dt: float) -> None:
        for controls in self.players.controls:
            controls.rest.advance(dt)
        if self._interludes and self._on_top:
            self._interludes.hold(dt)
        self._pause_if_asked()

    def _pause_if_asked(self) -> None:
        """By the menu's key, or by unplugging any player's pad."""
        pads, self._pads = self._pads, self._own_pads()
        if (self._on_top and self._app.input.pressed(MENU)) or pads - self._pads:
            self.session.pause()

    def read_input(self) -> None:
        if self.session.paused:  # for a ceremony, which a press may skip
            return
        app, pane = self._app, self.picture.field.panes[0]  # only a lone player has the pointer
        for controls in self.players.controls:
            controls.read(app.input, self.world, pane, app.ui.density)

    def release_input(self) -> None:
        for controls in self.players.controls:
            controls.release()

    def draw(self, dt: float) -> None:
        if self._interludes and self._on_top:
            self._interludes.show()
        if self.session.device:
            self.hud.panels.teach()
        self.picture.draw(self.session.alpha, dt)

    def _own_pads(self) -> set[int | None]:
        """Those that have a hero of their own on a split screen, and are plugged in."""
        sources = {controls.scheme.source for controls in self.players.controls}
        return sources & set(self._app.devices.gamepads.sources.values())
