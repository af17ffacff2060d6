"""Arcana from its loading bar, through its menus and a run, to the result."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from fliperama.app.app import App
from fliperama.app.scene import Scene
from fliperama.app.session import Session, seed_for
from fliperama.app.title import Launch
from fliperama.ui import icons
from fliperama.ui.controls import Button
from fliperama.ui.i18n import _
from fliperama.ui.widget import Widget
from fliperama_games.arcana import sounds
from fliperama_games.arcana.contract import RULES, started_at
from fliperama_games.arcana.keys import CONTROLS
from fliperama_games.arcana.progress import PROGRESS, Suspended
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.setups import benchmark_setup, bot_setup, daily_setup
from fliperama_games.arcana.view.art import load_art
from fliperama_games.arcana.view.bank import Bank
from fliperama_games.arcana.view.camp import Camp
from fliperama_games.arcana.view.controls import ANY, Controls, Scheme
from fliperama_games.arcana.view.coop import Coop
from fliperama_games.arcana.view.field import Field, empty_stage
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.preload import preload_interface, preload_menus
from fliperama_games.arcana.view.run import Opener, Run
from fliperama_games.arcana.view.screens.codex import codex_screen
from fliperama_games.arcana.view.screens.daily import daily_screen
from fliperama_games.arcana.view.screens.grimoire import grimoire_screen
from fliperama_games.arcana.view.screens.loading import loading_screen
from fliperama_games.arcana.view.screens.menu import MenuActions, menu_screen
from fliperama_games.arcana.view.screens.pause import extra_buttons
from fliperama_games.arcana.view.screens.preparation import preparation_screen
from fliperama_games.arcana.view.screens.result import result_screen
from fliperama_games.arcana.view.soundtrack import tune_for
from fliperama_games.arcana.view.style import THEME
from fliperama_models.arcana.icons import ICONS

_WORK_A_FRAME_SECONDS = 0.3


class ArcanaScene(Scene):
    """Given a setup, it plays that run instead of opening the menu, and stores nothing."""

    name = RULES.title
    theme = THEME
    bindable = (CONTROLS,)
    session: Session[World] | None
    field: Field

    def __init__(self, app: App, launch: Launch, setup: Setup | None = None) -> None:
        self._app, self._launch, self._given = app, launch, setup
        self.stage = empty_stage(app.display)
        self.run: Run | None = None
        self._camp: Camp | None = None
        self._loaded = 0.0
        self._coop = Coop(app, launch, self)
        app.ui.show(loading_screen(lambda: self._loaded))

    def load(self) -> Iterator[None]:
        baking, shown_at = load_art(self._app.display), time.monotonic()
        try:
            while True:
                self._loaded = next(baking)
                if time.monotonic() - shown_at > _WORK_A_FRAME_SECONDS:
                    yield
                    shown_at = time.monotonic()
        except StopIteration as done:
            self.field = Field(self.stage, done.value)
        # Only now, because synthesis would slow the baking down.
        self.sounds = sounds.ALL
        self._app.mixer.load(self.sounds)
        self._camp = Camp(self.field)
        if self._given:
            self._replay_or_bot(self._given)
        else:
            if not self._coop.open_as_launched():
                self.show_menu()
            yield from preload_interface()
            yield from preload_menus()

    def update(self, dt: float) -> None:
        app = self._app
        self._coop.update()
        if run := self.run:
            run.update(dt)
        if self.run:
            tune = tune_for(self.run.world)
            fade = 0.25 if tune is sounds.TUNES["fury"] else 1.0  # its drums would blur the boss's
            resting = sounds.TUNES["menu"] if self.run.over else None
            app.mixer.play_music(tune or resting, fade=fade)
        elif self._camp:
            hero = app.profile.read(PROGRESS).choices.hero
            self._camp.draw(hero, app.ui.size, dt, reduce_motion=app.settings.reduce_motion)
            app.mixer.play_music(sounds.TUNES["menu"])

    def save(self) -> None:
        if self.run:
            self.run.settle()

    def close(self) -> None:
        try:
            self.leave_run()
        finally:
            self._coop.close()

    def leave_run(self, *, abandoned: bool = False) -> None:
        if self.run:
            self.run.settle(abandoned=abandoned)
        self._app.recorder.finish()
        self.run = self.session = None

    def show_menu(self) -> None:
        self.leave_run()
        app, sheet, back = self._app, self.field.art.sheet, self.show_menu
        actions = MenuActions(
            solo=lambda: app.ui.show(preparation_screen(app, sheet, self._play_solo, back)),
            resume=self._resume,
            daily=self._show_daily,
            coop=self._coop.show_menu,
            grimoire=self._show_grimoire,
            codex=lambda: app.ui.show(codex_screen(app, sheet, back)),
        )
        app.ui.show(menu_screen(app, actions))

    def _show_grimoire(self) -> None:
        self.leave_run()
        self._app.ui.show(grimoire_screen(self._app, self.show_menu))

    def _show_daily(self) -> None:
        app, day = self._app, datetime.now(UTC).date().isoformat()
        setup = daily_setup(day)

        def play() -> None:
            self.play(setup, Bank(app.profile, day=day), again=play)

        app.ui.show(daily_screen(app, self.field.art.sheet, day, setup, play, self.show_menu))

    def _play_solo(self) -> None:
        profile = self._app.profile
        self.play(
            profile.read(PROGRESS).setup(seed_for(self._launch)), Bank(profile), self._play_solo
        )

    def _resume(self, suspended: Suspended) -> None:
        self.play(suspended.setup, Bank(self._app.profile, suspended.run_id), self._play_solo)

    def _replay_or_bot(self, setup: Setup) -> None:
        self.play(
            setup, None, lambda: self._replay_or_bot(replace(setup, seed=seed_for(self._launch)))
        )

    def play(
        self,
        setup: Setup,
        bank: Bank | None,
        again: Callable[[], None],
        schemes: Sequence[Scheme] = (),
    ) -> None:
        """At this screen alone. `schemes` has one for each player who shares it."""

        def restart() -> None:
            self.leave_run(abandoned=True)
            again()

        def open_session(run: Run) -> Session[World]:
            session = Session(
                self._app,
                self._launch,
                RULES,
                setup,
                person=run,
                on_tick=run.after_tick,
                on_finish=run.settle,
                on_restart=restart,
            )
            session.pause_extras = partial(self._pause_extras, run, restart)
            session.ranked = setup.mode == "daily"
            return session

        seats = range(len(setup.loadouts) if not setup.coop else 1)
        players = LocalPlayers([Controls(n, schemes[n] if schemes else ANY) for n in seats])
        self.begin(open_session, players, bank, partial(self._show_result, restart))

    def begin(
        self, opener: Opener, players: LocalPlayers, bank: Bank | None, on_over: Callable[[], None]
    ) -> None:
        for _step in preload_interface():
            pass
        self.run = Run(self._app, self.field, opener, players, bank, on_over)
        self.session = self.run.session

    def _pause_extras(self, run: Run, restart: Callable[[], None]) -> list[Widget]:
        stored = run.bank and run.session.counts
        suspendable = stored and not run.world.coop and run.world.setup.mode != "daily"
        return [
            *(
                [Button(_("Suspender e voltar"), self.show_menu, ICONS["hourglass"])]
                if suspendable
                else []
            ),
            *([Button(_("Encerrar partida"), run.abandon, icons.close)] if run.bank else []),
            extra_buttons(self._app, run.world, run.players),
        ]

    def _show_result(self, again: Callable[[], None]) -> None:
        run = self.run
        assert run is not None
        back = self._app.leave if self._given else self.show_menu

        def buttons() -> list[Widget]:
            return [
                Button(_("Jogar novamente"), again, icons.restart, primary=True).sized(height=50),
                *([Button(_("Grimório"), self._show_grimoire, ICONS["book"])] if run.bank else []),
                Button(_("Sair") if self._given else _("Menu"), back, icons.home),
            ]

        self.show_result(buttons, back)

    def show_result(
        self,
        buttons: Callable[[], Sequence[Widget]],
        back: Callable[[], None],
        notice: Callable[[], str] = str,
    ) -> None:
        run = self.run
        assert run is not None
        self.session = None  # nothing is left to pause
        self._app.ui.show(
            result_screen(
                self.field.art.sheet,
                run.world,
                seats=run.players.seats,
                name_of=run.players.name_of,
                news=run.bank.news(run.world.setup.mode) if run.bank else (),
                notice=notice,
                buttons=buttons,
                on_back=back,
            )
        )


def open_title(app: App, launch: Launch) -> ArcanaScene:
    if launch.replay is not None:
        assert isinstance(launch.replay.setup, Setup)
        return ArcanaScene(app, launch, launch.replay.setup)
    flags, players = launch.flags, launch.flags.get("players") or 1
    if flags.get("host") or flags.get("join") or (players > 1 and not launch.bot):
        return ArcanaScene(app, launch)
    if launch.bot or flags.get("fase") or flags.get("chefao"):
        setup = bot_setup(seed_for(launch), players=players)
        return ArcanaScene(app, launch, started_at(setup, flags))
    return ArcanaScene(app, launch)


def heaviest_scene(app: App) -> ArcanaScene:
    return ArcanaScene(app, Launch(seed=1, bot=True), benchmark_setup())
