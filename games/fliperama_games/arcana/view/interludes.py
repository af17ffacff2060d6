"""What stops a solo run, one screen at a time: ceremonies, and then the cards."""

from collections import deque

from fliperama import ui
from fliperama.app import App, Session
from fliperama.render import Sheet
from fliperama_games.arcana.rules.events import ChestOpened, Chosen
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.names import category_of
from fliperama_games.arcana.view.screens.ceremony import (
    Ceremony,
    chest_ceremony,
    evolution_ceremony,
)
from fliperama_games.arcana.view.screens.choice import choice_screen
from fliperama_games.arcana.view.screens.power_cards import offer_state


class Interludes:
    def __init__(self, app: App, sheet: Sheet, session: Session[World], controls: Controls) -> None:
        self._app, self._sheet, self._session, self._controls = app, sheet, session, controls
        self._ceremonies: deque[Ceremony] = deque()
        self._shown_for: object = None
        self.screen: ui.Screen | None = None
        session.events.on(ChestOpened, self._chest_opened)
        session.events.on(Chosen, self._chosen)

    def hold(self, dt: float) -> None:
        """Before a frame's ticks, with no menu on top: the run waits for its ceremonies."""
        if self._ceremonies:
            self._ceremonies[0].seconds += dt
            if self._ceremonies[0].over:
                self._ceremonies.popleft()
        self._session.paused = bool(self._ceremonies)
        cards = not isinstance(self._shown_for, Ceremony) and self.screen
        self._controls.sees_cards = bool(cards and cards.ready)

    def show(self) -> None:
        """After a frame's ticks, with no menu on top: open the screen that is due."""
        hero = self._session.world.heroes[self._controls.seat]
        due: object = None
        if not self._session.running:
            self._ceremonies.clear()
        elif self._ceremonies or hero.offer:
            due = self._ceremonies[0] if self._ceremonies else (offer_state(hero), hero.queued)
        if due == self._shown_for:
            return
        if self.screen:
            self._app.ui.pop()
        self._shown_for, self.screen = due, None
        if isinstance(due, Ceremony):
            self.screen = due.screen
        elif due:
            self.screen = choice_screen(hero, self._controls, self._app.input)
        if self.screen:
            self._app.ui.push(self.screen)

    def _chest_opened(self, event: ChestOpened) -> None:
        ceremony = chest_ceremony(self._sheet, self._app.mixer, event.powers, self._controls.rest)
        self._ceremonies.append(ceremony)

    def _chosen(self, event: Chosen) -> None:
        if category_of(event.power) == "evolution":
            self._ceremonies.append(
                evolution_ceremony(self._sheet, event.power, self._controls.rest)
            )
