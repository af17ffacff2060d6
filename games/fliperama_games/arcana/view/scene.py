"""Arcana from its loading bar, through its menus and a run, to the result."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime

from fliperama.app import App, Launch
from fliperama.ui import _
from fliperama_games.arcana import sounds
from fliperama_games.arcana.contract import started_at
from fliperama_games.arcana.keys import CONTROLS
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.setups import benchmark_setup, bot_setup, daily_setup
from fliperama_games.arcana.view.art import load_art
from fliperama_games.arcana.view.camp import Camp
from fliperama_games.arcana.view.coop import Coop
from fliperama_games.arcana.view.field import Field, empty_stage
from fliperama_games.arcana.view.preload import preload_interface, preload_menus
from fliperama_games.arcana.view.run_scene import RunScene
from fliperama_games.arcana.view.saver import RunSaver
from fliperama_games.arcana.view.screens.challenges import challenges_screen
from fliperama_games.arcana.view.screens.codex import codex_screen
from fliperama_games.arcana.view.screens.daily import daily_screen
from fliperama_games.arcana.view.screens.loading import loading_screen
from fliperama_games.arcana.view.screens.menu import MenuActions, menu_screen
from fliperama_games.arcana.view.screens.preparation import preparation_screen
from fliperama_games.arcana.view.style import THEME

_WORK_A_FRAME_SECONDS = 0.3


class ArcanaScene(RunScene):
    theme = THEME
    bindable = (CONTROLS,)

    def __init__(self, app: App, launch: Launch, setup: Setup | None = None) -> None:
        super().__init__(app, launch, setup)
        self.stage = empty_stage(app.display)
        self._camp: Camp | None = None
        self._loaded = 0.0
        self._coop = Coop(self)
        app.ui.show(loading_screen(lambda: self._loaded))

    def load(self) -> Iterator[None]:
        baking, shown_at = load_art(self.app.display), time.monotonic()
        try:
            while True:
                progress = next(baking)
                self._loaded = progress or self._loaded
                if progress is None or time.monotonic() - shown_at > _WORK_A_FRAME_SECONDS:
                    yield
                    shown_at = time.monotonic()
        except StopIteration as done:
            self.field = Field(self.stage, done.value)
        # Only now, because synthesis would slow the baking down.
        self.sounds = sounds.ALL
        self.app.mixer.load(self.sounds)
        self._camp = Camp(self.field)
        if self.direct or not self._coop.open_as_launched():
            self.begin()
        if not self.direct:
            yield from preload_interface()
            yield from preload_menus()

    def launched_setup(self) -> Setup | None:
        flags, bot = self.launch.flags, self.launch.bot
        players = flags.get("players") or 1
        if flags.get("host") or flags.get("join") or (players > 1 and not bot):
            return None
        if bot or flags.get("fase") or flags.get("chefao"):
            return started_at(bot_setup(self.new_seed(), players=players), flags)
        return None

    def update(self, dt: float) -> None:
        self._coop.update()
        super().update(dt)

    def draw_menu(self, dt: float) -> None:
        if self._camp:
            app, hero = self.app, self.app.profile.read(PROGRESS).choices.hero
            self._camp.draw(hero, app.ui.size, dt, reduce_motion=app.settings.reduce_motion)
            app.mixer.play_music(sounds.TUNES["menu"])

    def close(self) -> None:
        self._coop.close()

    def show_menu(self) -> None:
        self.close_match()  # first, so that the menu offers the run that this suspends
        app, sheet, back = self.app, self.field.art.sheet, self.show_menu
        actions = MenuActions(
            solo=lambda: self.show(preparation_screen(app, sheet, self._play_solo, back)),
            resume=self._resume,
            daily=self._show_daily,
            coop=self._coop.show_menu,
            grimoire=self.show_grimoire,
            codex=lambda: self.show(codex_screen(app, sheet, back)),
            challenges=lambda: self.show(challenges_screen(app, back)),
        )
        self.show(menu_screen(app, actions))

    def _show_daily(self) -> None:
        app, day = self.app, datetime.now(UTC).date().isoformat()
        setup = daily_setup(day)

        def play() -> None:
            self.play_here(setup, RunSaver(app.profile, day=day), again=play)

        self.show(daily_screen(app, self.field.art.sheet, day, setup, play, self.show_menu))

    def _play_solo(self) -> None:
        setup = self.app.profile.read(PROGRESS).setup(self.new_seed())
        self.play_here(setup, RunSaver(self.app.profile), self._play_solo)

    def _resume(self) -> None:
        """The run as it is stored now, which another window may have played on or ended."""
        profile = self.app.profile
        profile.reload()
        if suspended := profile.read(PROGRESS).suspended:
            saver = RunSaver(profile, suspended.run_id, checkpoint=suspended)
            self.play_here(suspended.setup, saver, self._play_solo)
        else:
            self.show_menu()
            self.app.ui.notify(_("Essa partida já terminou em outra janela."))


def heaviest_scene(app: App) -> ArcanaScene:
    return ArcanaScene(app, Launch(seed=1, bot=True), benchmark_setup())
