"""One run in a window: its picture, sound, HUD and choice of powers."""

from fliperama import ui
from fliperama.app import App, Session
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.controls import MENU
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.hud.layout import Hud
from fliperama_games.arcana.view.hud.news import News
from fliperama_games.arcana.view.picture import RunPicture
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.screens.choice import choice_screen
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
        News(session.events, world, players, self.hud.toasts)
        self._choice: tuple[object, ui.Screen] | None = None
        self._pads = self._own_pads()
        app.ui.show(self.hud.screen)

    @property
    def _on_top(self) -> bool:
        return self._app.ui.top in (self.hud.screen, self._choice and self._choice[1])

    def pause_if_asked(self) -> None:
        """By the menu's key, or by unplugging any player's pad."""
        pads, self._pads = self._pads, self._own_pads()
        if (self._on_top and self._app.input.pressed(MENU)) or pads - self._pads:
            self.session.pause()

    def read_input(self) -> None:
        app = self._app
        for controls, pane in zip(self.players.controls, self.picture.field.panes, strict=True):
            controls.read(app.input, self.world, pane, app.ui.density)

    def release_input(self) -> None:
        for controls in self.players.controls:
            controls.release()

    def draw(self, dt: float) -> None:
        if self._on_top:
            self._offer_choice()
        if self.session.device:
            self.hud.panels.teach()
        self.picture.draw(self.session.alpha, dt)

    def _own_pads(self) -> set[int | None]:
        """Those that have a hero of their own on a split screen, and are plugged in."""
        sources = {controls.scheme.source for controls in self.players.controls}
        return sources & set(self._app.devices.gamepads.sources.values())

    def _offer_choice(self) -> None:
        if self.world.coop or self.session.device is None:
            return
        controls, interface = self.players.controls[0], self._app.ui
        hero = self.world.heroes[controls.seat]
        offered = hero.offer and self.session.running and (hero.offer, hero.queued, hero.rerolls)
        if self._choice and self._choice[0] != offered:
            self._choice = None
            interface.pop()
        if offered and not self._choice:
            self._choice = offered, choice_screen(hero, controls, self._app.input)
            interface.push(self._choice[1])
