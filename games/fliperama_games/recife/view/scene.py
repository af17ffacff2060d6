"""Caça ao Recife from its start card, through a round, to its end card."""

from typing import Any

import numpy as np

from fliperama.app.app import App
from fliperama.app.scene import Scene
from fliperama.app.session import Session, seed_for
from fliperama.app.title import Launch
from fliperama_games.recife import sounds
from fliperama_games.recife.keys import CATCH, CONTROLS
from fliperama_games.recife.record import RECORD
from fliperama_games.recife.rules.balance import SPECIES
from fliperama_games.recife.rules.commands import Resize, Setup, Tap
from fliperama_games.recife.rules.state import World
from fliperama_games.recife.title import RULES
from fliperama_games.recife.view.aquarium import Aquarium
from fliperama_games.recife.view.cards import end_screen, start_screen
from fliperama_games.recife.view.cursor import Cursor
from fliperama_games.recife.view.feedback import Feedback
from fliperama_games.recife.view.hud import Hud
from fliperama_games.recife.view.sea import Sea, in_window
from fliperama_games.recife.view.style import THEME


class RecifeScene(Scene):
    name = RULES.title
    theme = THEME
    bindable = (CONTROLS,)
    sounds = sounds.SOUNDS
    session: Session[World] | None

    def __init__(self, app: App, launch: Launch) -> None:
        self._app, self._launch = app, launch
        self.sea = Sea(app.display)
        self.stage = self.sea.stage
        self.cursor = Cursor(self.stage)
        self._feedback = Feedback(app, self.sea.particles)
        self._told_size = self._window_ocean()
        self._show_start()
        if launch.spectating:
            self._start_round()

    @property
    def world(self) -> World:
        return self.session.world if self.session else self._aquarium.world

    def update(self, dt: float) -> None:
        session = self.session
        if session is None:
            self._aquarium.update(dt, self._window_ocean())
        else:
            self._read_input(session, dt)
            session.update(dt)
        self._app.mixer.play_music(
            sounds.DIVE_TUNE if session and session.running else sounds.SHALLOWS
        )
        self.sea.draw(
            self.world.ocean,
            session.alpha if session else self._aquarium.clock.alpha,
            0 if session and session.paused else dt,
            reduce_motion=self._app.settings.reduce_motion,
        )

    def targets(self) -> list[dict[str, Any]]:
        if self.session is None or not self.session.running or self.session.paused:
            return []
        world, ui, found = self.world, self._app.ui, []
        for row in np.flatnonzero(world.in_view()):
            x, y = in_window(world.ocean, ui.size, world.creatures.x[row], world.creatures.y[row])
            if not self._hud.screen.control_at(x, y):
                kind = SPECIES[world.creatures.species[row]].name
                found.append({"kind": kind, "x": int(x * ui.density), "y": int(y * ui.density)})
        return found

    def _window_ocean(self) -> Resize:
        width, height = self._app.ui.size
        return Resize(round(width), round(height))

    def _read_input(self, session: Session[World], dt: float) -> None:
        keys, density = self._app.input, self._app.ui.density
        if (size := self._window_ocean()) != self._told_size and not session.paused:
            self._told_size = size
            session.send(size)
        playing = session.running and not session.paused and not self._launch.spectating
        if playing and keys.device in ("keyboard", "pad"):
            self.cursor.steer(keys, session.world, dt)
        else:
            self.cursor.hide()
        if not playing:
            return
        for event in keys.pointer_events:
            if event.phase == "down":
                session.send(Tap(round(event.x / density), round(event.y / density)))
        if keys.pressed(CATCH):
            session.send(self.cursor.tap(session.world))

    def _show_start(self) -> None:
        self.session = None
        self._aquarium = Aquarium(self.sea.shoal, self._window_ocean())
        self._app.ui.show(start_screen(self._app, self._start_round))

    def _start_round(self) -> None:
        self._feedback.dive(self.world)
        self._told_size = size = self._window_ocean()
        self.session = session = Session(
            self._app,
            self._launch,
            RULES,
            Setup(seed_for(self._launch), size.width, size.height),
            on_tick=self.sea.shoal.capture,
            on_finish=self._finish_round,
            on_restart=self._start_round,
        )
        self.sea.shoal.follow(session.world.creatures)
        self._hud = Hud(session, self._app.input)
        self._feedback.follow(session.events, session.world.ocean, self._hud)
        self._app.ui.show(self._hud.screen)

    def _finish_round(self) -> None:
        app, tally, new_record = self._app, self.world.tally, False
        if self.session and self.session.counts:
            score, best_combo = tally.score, tally.best_combo
            new_record = score > app.profile.read(RECORD).best_score
            app.profile.update(RECORD, lambda record: record.with_round(score, best_combo))
        self._feedback.finish(new_record=new_record)
        back = app.leave if self._launch.spectating else self._show_start
        app.ui.show(
            end_screen(
                app,
                self._launch,
                tally,
                new_record=new_record,
                on_again=self._start_round,
                on_back=back,
            )
        )
