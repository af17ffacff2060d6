"""One run in a window: its session, picture, HUD and choices, up to its last moment."""

from collections.abc import Callable, Sequence

from fliperama.app.app import App
from fliperama.app.session import Session
from fliperama.ui.screen import Screen
from fliperama_games.arcana.rules.commands import Command
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.bank import Bank
from fliperama_games.arcana.view.controls import MENU
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.hud.layout import Hud
from fliperama_games.arcana.view.hud.news import News
from fliperama_games.arcana.view.picture import RunPicture
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.screens.choice import choice_screen
from fliperama_games.arcana.view.soundtrack import Soundtrack

_ENDING_SECONDS = {"won": 3.0, "lost": 1.8}

Opener = Callable[["Run"], Session[World]]
"""Makes the session, with the run as its `person`, `after_tick` and `settle`."""


class Run:
    """With no `bank`, nothing is stored. `on_over` comes once the ending has played out."""

    def __init__(
        self,
        app: App,
        field: Field,
        opener: Opener,
        players: LocalPlayers,
        bank: Bank | None,
        on_over: Callable[[], None],
    ) -> None:
        self._app, self.bank, self._on_over = app, bank, on_over
        self.session = session = opener(self)
        self.world = world = session.world
        self.players = players
        seats = self.players.seats
        self.picture = RunPicture(app, field, world, session.events, seats)
        self.hud = Hud(app, world, field, self.players, session.launch, session.pause)
        Soundtrack(app.mixer, session.events, world, seats)
        News(session.events, world, self.players, self.hud.toasts)
        self._choice: tuple[object, Screen] | None = None
        self._ended_seconds = 0.0
        self._pads = self._own_pads()
        self.over = False
        app.ui.show(self.hud.screen)

    def commands(self, world: World) -> Sequence[Command]:
        return [
            command for controls in self.players.controls for command in controls.commands(world)
        ]

    def after_tick(self) -> None:
        self.picture.capture()
        if self.bank and self.session.counts:
            self.bank.keep_up(self.world, self.players.seats)

    def settle(self, *, abandoned: bool = False) -> None:
        if self.bank and self.session.counts:
            self.bank.store(self.world, self.players.seats, abandoned=abandoned)

    def abandon(self) -> None:
        self.settle(abandoned=True)
        self.over = True
        self._on_over()

    def update(self, dt: float) -> None:
        app, session = self._app, self.session
        playing = app.ui.top in (self.hud.screen, self._choice and self._choice[1])
        pads, self._pads = self._pads, self._own_pads()
        if (playing and app.input.pressed(MENU)) or pads - self._pads:
            session.pause()
        for controls, pane in zip(self.players.controls, self.picture.field.panes, strict=True):
            if playing and not session.launch.spectating:
                controls.read(app.input, self.world, pane, app.ui.density)
            else:
                controls.let_go()
        if not self.over:
            session.update(dt)
        if app.ui.top in (self.hud.screen, self._choice and self._choice[1]):
            self._offer_choice()
        self.hud.panels.teach()
        self.picture.draw(session.alpha, 0 if session.paused else dt)
        if not session.running and not self.over:
            self._ended_seconds += dt
            if self._ended_seconds >= _ENDING_SECONDS.get(self.world.outcome, 0):
                self.over = True
                self._on_over()

    def _own_pads(self) -> set[int | None]:
        """Those that have a hero of their own on a split screen, and are plugged in."""
        sources = {controls.scheme.source for controls in self.players.controls}
        return sources & set(self._app.gamepads.sources.values())

    def _offer_choice(self) -> None:
        if self.world.coop or self.session.launch.spectating:
            return
        controls, ui = self.players.controls[0], self._app.ui
        hero = self.world.heroes[controls.seat]
        offered = hero.offer and self.session.running and (hero.offer, hero.queued, hero.rerolls)
        if self._choice and self._choice[0] != offered:
            self._choice = None
            ui.pop()
        if offered and not self._choice:
            self._choice = offered, choice_screen(hero, controls, self._app.input)
            ui.push(self._choice[1])
