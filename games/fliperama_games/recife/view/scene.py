"""Caça ao Recife from its start card, through a round, to its end card."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

import numpy as np

from fliperama import ui
from fliperama.app import App, Launch, Session, TitleScene
from fliperama.runs import MatchOptions
from fliperama.sim import TICK_RATE
from fliperama.ui import icons
from fliperama_games.recife import sounds
from fliperama_games.recife.contract import RULES
from fliperama_games.recife.keys import CATCH, CONTROLS
from fliperama_games.recife.logbook import LOGBOOK, Round, daily_seed
from fliperama_games.recife.record import RECORD
from fliperama_games.recife.rewards import MEDAL_SCORES
from fliperama_games.recife.rules.balance import ROUND_TICKS, SPECIES
from fliperama_games.recife.rules.commands import Resize, Setup, Tap
from fliperama_games.recife.rules.state import World
from fliperama_games.recife.rules.step import schedule
from fliperama_games.recife.view.aquarium import Aquarium
from fliperama_games.recife.view.cards import Dive, end_card, start_screen
from fliperama_games.recife.view.cursor import Cursor
from fliperama_games.recife.view.feedback import Feedback
from fliperama_games.recife.view.hud import Hud
from fliperama_games.recife.view.sea import Sea, in_window
from fliperama_games.recife.view.style import THEME
from fliperama_models.recife import marks

_BAND_FADE = 0.3


def today() -> str:
    return datetime.now(UTC).date().isoformat()


class RecifeScene(TitleScene[World]):
    rules = RULES
    theme = THEME
    bindable = (CONTROLS,)
    sounds = sounds.SOUNDS
    world: World
    """The round's, or behind the start card the aquarium's."""
    _told_size: Resize

    def __init__(self, app: App, launch: Launch) -> None:
        super().__init__(app, launch)
        self.sea = Sea(app.display)
        self.stage = self.sea.stage
        self.cursor = Cursor(self.stage)
        self._feedback = Feedback(app, self.sea.particles)
        self._dive = Dive()
        if self.direct:  # the dive starts among its creatures
            self._fill_aquarium()
        self.begin()

    def load(self) -> Iterator[None]:
        """These first show in the thick of a round."""
        medals = (marks.medal_icon(number) for number in range(len(MEDAL_SCORES)))
        return ui.preload_glyphs((*medals, marks.star_icon, icons.flame), at_once=True)

    def update(self, dt: float) -> None:
        session, size = self.session, self._window_ocean()
        if session and size != self._told_size and not session.paused:
            self._told_size = size
            session.send(size, from_person=False)
        super().update(dt)
        diving = self.session and self.session.running
        tune, fade = (self.sea.bloom.tune, _BAND_FADE) if diving else (sounds.SHALLOWS, 1.0)
        self.app.mixer.play_music(tune, fade=fade)

    def draw_menu(self, dt: float) -> None:
        self._aquarium.update(dt, self._window_ocean())
        self._draw(self._aquarium.clock.alpha, dt)

    def draw_match(self, session: Session[World], dt: float) -> None:
        self._draw(session.alpha, dt)

    def targets(self) -> list[dict[str, Any]]:
        if self.session is None or not self.session.running or self.session.paused:
            return []
        world, ui, found = self.world, self.app.ui, []
        for row in np.flatnonzero(world.in_view()):
            x, y = in_window(world.ocean, ui.size, world.creatures.x[row], world.creatures.y[row])
            if not self._hud.screen.control_at(x, y):
                kind = SPECIES[world.creatures.species[row]].name
                found.append({"kind": kind, "x": int(x * ui.density), "y": int(y * ui.density)})
        return found

    def launched_setup(self) -> Setup | None:
        return self._new_setup() if self.launch.bot else None

    def show_menu(self) -> None:
        self._fill_aquarium()
        self.sea.bloom.restart()
        self.show(
            start_screen(self.app, today, self._begin_dive, partial(self._begin_dive, daily=True))
        )

    def play_again(self, setup: Setup) -> None:
        self._begin_dive(daily=bool(self._dive.day))

    def start(self, setup: Setup) -> None:
        self._feedback.dive(self.world)
        day = today()
        self._dive = Dive(day if setup.seed == daily_seed(day) else "")
        self._told_size = self._window_ocean()
        rules = replace(RULES, step=schedule(self._dive.log.note))
        session = self.open_session(setup, None, MatchOptions(ranked=bool(self._dive.day)), rules)
        self.sea.bloom.restart()
        self.world = session.world
        self.sea.shoal.follow(self.world.creatures)
        racing = session.counts and self.app.profile.read(RECORD).best_score > 0
        self._hud = Hud(session, self.app.input, self._lead if racing else None)
        self._feedback.follow(session.events, self.world, self._hud)
        self.app.ui.show(self._hud.screen)

    def read_input(self, session: Session[World], dt: float) -> None:
        keys, density = self.app.input, self.app.ui.density
        if keys.device in ("keyboard", "pad"):
            self.cursor.steer(keys, self.world, dt)
        else:
            self.cursor.hide()
        for event in keys.pointer_events:
            if event.phase == "down":
                session.send(Tap(round(event.x / density), round(event.y / density)))
        if keys.pressed(CATCH):
            session.send(self.cursor.tap(self.world))

    def release_input(self) -> None:
        self.cursor.hide()

    def after_tick(self) -> None:
        self.sea.shoal.capture()

    def save_progress(self, session: Session[World]) -> None:
        if not self.world.clock.over:
            return
        profile, tally, dive = self.app.profile, self.world.tally, self._dive
        played = Round(
            tally.score, tally.best_combo, dive.log.accuracy, dive.day or today(), bool(dive.day)
        )
        catches = {kind.name: count for kind, count in zip(SPECIES, dive.log.catches, strict=True)}
        pace, held = tuple(dive.log.pace), profile.read(LOGBOOK).unlocked()
        dive.new_record = played.score > profile.read(RECORD).best_score
        profile.update(RECORD, lambda record: record.with_round(played.score, played.best_combo))
        profile.update(LOGBOOK, lambda logbook: logbook.with_round(played, catches, pace))
        dive.unlocked = [each for each in profile.read(LOGBOOK).unlocked() if each not in held]

    def finish(self, session: Session[World]) -> None:
        self._feedback.finish(new_record=self._dive.new_record)
        card = partial(end_card, self.app, session, self._dive, self.back)
        self.show_result(card, name="end", dim=0.35)

    def _window_ocean(self) -> Resize:
        width, height = self.app.ui.size
        return Resize(round(width), round(height))

    def _new_setup(self) -> Setup:
        size = self._window_ocean()
        return Setup(self.new_seed(), size.width, size.height)

    def _begin_dive(self, *, daily: bool = False) -> None:
        setup = self._new_setup()
        self.play(replace(setup, seed=daily_seed(today())) if daily else setup)

    def _lead(self) -> int:
        """It changes once a second, so that both rounds are compared at the same moment."""
        profile, pace = self.app.profile, self._dive.log.pace
        record = profile.read(LOGBOOK).record_at(
            profile.read(RECORD), len(pace), ROUND_TICKS // TICK_RATE
        )
        return (pace[-1] if pace else 0) - record

    def _fill_aquarium(self) -> None:
        self._told_size = self._window_ocean()
        self._aquarium = Aquarium(self.sea.shoal, self._told_size)
        self.world = self._aquarium.world

    def _draw(self, alpha: float, dt: float) -> None:
        self.sea.dress(self.app.profile.read(LOGBOOK))
        self.sea.bloom.update(self.world.tally.combo, dt)
        self.sea.draw(self.world.ocean, alpha, dt, reduce_motion=self.app.settings.reduce_motion)
