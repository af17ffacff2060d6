"""The part of Arcana's scene that plays a run, alone, on a split screen or online."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from fliperama import ui
from fliperama.app import Choice, Session, TitleScene
from fliperama.runs import MatchOptions
from fliperama.sim import Rules
from fliperama.ui import _, icons
from fliperama_games.arcana import sounds
from fliperama_games.arcana.contract import RULES
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.controls import ANY, Controls, Scheme
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.preload import preload_interface
from fliperama_games.arcana.view.run import Run
from fliperama_games.arcana.view.saver import RunSaver
from fliperama_games.arcana.view.screens.grimoire import grimoire_screen
from fliperama_games.arcana.view.screens.parts import NOTE
from fliperama_games.arcana.view.screens.pause import extra_buttons
from fliperama_games.arcana.view.screens.result import result_page
from fliperama_games.arcana.view.soundtrack import tune_for
from fliperama_models.arcana.icons import ICONS

_ENDING_SECONDS = {"won": 3.0, "lost": 1.8}


@dataclass(frozen=True)
class RunMenus:
    """What differs in a run's pause menu and result. The last choice is also the way back."""

    pause_rows: Callable[[Session[World]], Sequence[ui.Widget]]
    choices: Callable[[Session[World]], Sequence[Choice]]
    notice: Callable[[], str] = str


class RunScene(TitleScene[World]):
    rules = RULES
    field: Field
    run: Run

    def start(self, setup: Setup) -> None:
        self.play_here(setup, None, partial(super().play_again, setup))

    def play_here(
        self,
        setup: Setup,
        saver: RunSaver | None,
        again: Callable[[], None],
        schemes: Sequence[Scheme] = (),
    ) -> None:
        """At this screen alone. `schemes` has one for each player who shares it."""
        seats = range(len(setup.loadouts) if not setup.coop else 1)
        players = LocalPlayers([Controls(n, schemes[n] if schemes else ANY) for n in seats])
        daily = setup.mode == "daily"
        options = MatchOptions(
            ranked=daily,
            resumable=len(setup.loadouts) == 1 and not (setup.coop or daily),
            resumed=saver is not None and setup.checkpoint is not None,
        )
        self._again = again
        self.play_run(setup, players, saver, options, RunMenus(self._own_rows, self._own_choices))

    def play_run(
        self,
        setup: Setup,
        players: LocalPlayers,
        saver: RunSaver | None,
        options: MatchOptions,
        menus: RunMenus,
        rules: Rules[World] = RULES,
    ) -> None:
        """With no `saver`, nothing is stored."""
        for _step in preload_interface():
            pass
        session = self.open_session(setup, players, replace(options, practice=not saver), rules)
        self._saver, self._menus = saver if session.counts else None, menus
        self.run = Run(self.app, self.field, session, players)

    def show_grimoire(self) -> None:
        self.show(grimoire_screen(self.app, self.show_menu))

    def play_again(self, setup: Setup) -> None:
        self._again()

    def update(self, dt: float) -> None:
        if self.session:
            self.run.begin_frame(dt)
        super().update(dt)

    def read_input(self, session: Session[World], dt: float) -> None:
        self.run.read_input()

    def release_input(self) -> None:
        self.run.release_input()

    def after_tick(self) -> None:
        self.run.picture.capture()

    def draw_match(self, session: Session[World], dt: float) -> None:
        self.run.draw(dt)
        tune = tune_for(session.world)
        fade = 0.25 if tune is sounds.TUNES["fury"] else 1.0  # its drums would blur the boss's
        resting = sounds.TUNES["menu"] if session.finished else None
        self.app.mixer.play_music(tune or resting, fade=fade)

    def pause_rows(self) -> list[ui.Widget]:
        run = self.run
        return [
            *self._menus.pause_rows(run.session),
            extra_buttons(self.app, run.world, run.players),
        ]

    def save_progress(self, session: Session[World]) -> None:
        if self._saver:
            for key in self._saver.store(
                session.world, self.run.players.seats, last=session.last_save
            ):
                self.run.news.challenge_completed(key)

    def ending_seconds(self, world: World) -> float:
        return _ENDING_SECONDS.get(world.outcome, 0)

    def finish(self, session: Session[World]) -> None:
        world, choices = session.world, self._menus.choices(session)
        news = self._saver.news(world.setup.mode) if self._saver else ()
        page = partial(result_page, self.field.art.sheet, world, self.run.players, news)
        goal = self._saver.next_goal() if self._saver else ""
        page = partial(page, self._menus.notice, choices, paid=session.counts, next_goal=goal)
        self.show_result(page, dim=0.8, on_back=choices[-1].on_press)

    def _own_rows(self, session: Session[World]) -> list[ui.Widget]:
        rows: list[ui.Widget] = []
        kept = session.counts and session.options.resumable
        if kept:
            rows.append(ui.Button(_("Suspender para depois"), self.show_menu, ICONS["hourglass"]))
        if self._saver:
            give_up = partial(session.confirm, session.abandon)
            rows.append(ui.Button(_("Encerrar partida"), give_up, icons.close))
        if kept:
            note = _("Suspender ou sair do jogo guarda a partida. Encerrar acaba com ela.")
            rows.append(ui.Label(note, NOTE, "muted"))
        return rows

    def _own_choices(self, session: Session[World]) -> list[Choice]:
        again = Choice(_("Jogar novamente"), session.restart, icons.restart)
        grimoire = Choice(_("Grimório"), self.show_grimoire, ICONS["book"])
        return [again, *([grimoire] if self._saver else []), self.back_choice()]
