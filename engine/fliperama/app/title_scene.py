"""The way through a title: in by its menu, the bot or a replay, then match, result and retry."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from fliperama.app.app import App
from fliperama.app.results import Choice, result_card, summary_rows, with_unpaid_note
from fliperama.app.scene import Scene
from fliperama.app.session import Session
from fliperama.runs.launch import Launch, seed_for
from fliperama.runs.live import MatchOptions
from fliperama.sim.rules import Player, Rules, World
from fliperama.ui import icons
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.screen import Screen
from fliperama.ui.widget import Widget


class TitleScene(Scene, Generic[World]):
    """A scene with menus and matches. Set `rules`, override the hooks, and call `begin`.

    Given a `setup`, it plays that match with no menu and stores nothing.
    """

    rules: Rules[World]
    session: Session[World] | None

    def __init__(self, app: App, launch: Launch, setup: Any = None) -> None:
        self.app, self.launch, self.name = app, launch, self.rules.title
        self._result: Screen | None = None
        replayed = launch.replay and launch.replay.setup
        self._direct_setup = replayed or setup or self.launched_setup()

    @property
    def direct(self) -> bool:
        """Whether it was opened on a match. It then has no menu, and no match of it counts."""
        return self._direct_setup is not None

    @property
    def has_menu(self) -> bool:
        """Whether `back` leads to a menu, and not out of the title."""
        return not self.direct and type(self).show_menu is not TitleScene.show_menu

    def begin(self) -> None:
        """Show the menu, or play the match that was asked for. Call it once the stage is ready."""
        if self.direct:
            self.play(self._direct_setup)
        else:
            self.show_menu()

    def new_seed(self) -> int:
        """The seed for the next match."""
        return seed_for(self.launch)

    def play(self, setup: Any) -> None:
        """Close the match in hand, and `start` this one."""
        self.close_match()
        self.start(setup)

    def open_session(
        self,
        setup: Any,
        person: Player[World] | None = None,
        options: MatchOptions | None = None,
        rules: Rules[World] | None = None,
    ) -> Session[World]:
        """Make `session`, joined to this scene's hooks. `rules` replace the scene's own for it."""
        self.close_match()
        options = options or MatchOptions()
        session: Session[World] = Session(
            self.app,
            self.launch,
            rules or self.rules,
            setup,
            person=person,
            options=replace(options, practice=options.practice or self.direct),
            on_tick=self.after_tick,
            on_save=lambda: self.save_progress(session),
            on_finish=lambda: self.finish(session),
            on_restart=lambda: self.play_again(session.match.setup),
            ending_seconds=self.ending_seconds,
            pause_rows=self.pause_rows,
        )
        self.session = session
        return session

    def close_match(self) -> None:
        """Store and close the match in hand, if there is one."""
        session, self.session = self.session, None
        if self._result:
            self.app.ui.dismiss(self._result)
        if session:
            session.close()

    def show(self, menu: Screen) -> None:
        """Close the match in hand, and show this menu."""
        self.close_match()
        self.app.ui.show(menu)

    def back(self) -> None:
        """Go to the menu, or out of the title if it has none."""
        if self.has_menu:
            self.show_menu()
        else:
            self.app.leave()

    def quit_match(self) -> None:
        """Go `back` from a match in play, asking first if much of it would be lost."""
        self.confirm(self.back, leaving=True)

    def confirm(self, discard: Callable[[], None], *, leaving: bool = False) -> None:
        """`Session.confirm` for the match in hand. With none, it just calls `discard`."""
        if self.session:
            self.session.confirm(discard, leaving=leaving)
        else:
            discard()

    def show_result(
        self,
        build: Callable[[Size], Widget],
        *,
        name: str = "result",
        dim: float = 0.5,
        grace: float = 0.6,
        on_back: Callable[[], object] | None = None,
    ) -> None:
        """Show a result over its match, under a note if the match does not count.

        For `grace` seconds, a last frantic press does nothing.
        """
        if self.session and not self.session.counts:
            started_counting = not (self.launch.spectating or self.session.options.practice)
            build = partial(with_unpaid_note, build, partly_paid=started_counting)
        self._result = Screen(name, build, on_back=on_back or self.back, dim=dim, grace=grace)
        self.app.ui.show(self._result)

    def retry_choice(self, session: Session[World], *, won: bool) -> Choice:
        """A result's choice to play the same match again."""
        return Choice(_("Repetir") if won else _("Tentar de novo"), session.restart)

    def back_choice(self) -> Choice:
        """A result's choice to go `back`."""
        if self.has_menu:
            return Choice(_("Menu"), self.back, icons.back)
        return Choice(_("Sair"), self.back, icons.home)

    def update(self, dt: float) -> None:
        if self.session and self.session.takes_input:
            self.read_input(self.session, dt)
        elif self.session:
            self.release_input()
        # Each step may have opened another match, or left for the menu.
        if self.session:
            self.session.update(dt)
        if self.session:
            self.draw_match(self.session, 0.0 if self.session.paused else dt)
        else:
            self.draw_menu(dt)

    # The hooks that a title overrides.

    def launched_setup(self) -> Any:
        """The match that the bot or the launch's flags ask for, or None to open the menu."""
        return self.rules.setup_type(self.new_seed()) if self.launch.bot else None

    def show_menu(self) -> None:
        """`show` the title's first screen. With none, the title opens on a match."""
        self.play(self.rules.setup_type(self.new_seed()))

    def start(self, setup: Any) -> None:
        """Call `open_session`, then build the match's picture and show its HUD."""
        self.open_session(setup)

    def play_again(self, setup: Any) -> None:
        """Start a match like the one that had this setup."""
        self.play(replace(setup, seed=self.new_seed()))

    def read_input(self, session: Session[World], dt: float) -> None:
        """Turn `app.input` into commands. It runs only in frames in which a person plays."""

    def release_input(self) -> None:
        """Let go of what was held. It runs in a match's other frames."""

    def after_tick(self) -> None:
        """Capture the world for blending, before the tick's events are sent."""

    def draw_match(self, session: Session[World], dt: float) -> None:
        """Pose the stage for the match. `dt` is 0 while it is paused."""

    def draw_menu(self, dt: float) -> None:
        """Pose the stage while there is no match."""

    def pause_rows(self) -> Sequence[Widget]:
        """The title's own rows of the pause menu."""
        return ()

    def save_progress(self, session: Session[World]) -> None:
        """Store what the match has earned. `LiveMatch` says when this is called."""

    def ending_seconds(self, world: World) -> float:
        """How long an ended match stays on screen before `finish`."""
        return 0.0

    def finish(self, session: Session[World]) -> None:
        """The match is over. By default its result is a card with the summary's figures."""
        won = self.rules.outcome(session.world) == "won"
        choices = self.retry_choice(session, won=won), self.back_choice()
        result = session.match.result()
        self.show_result(lambda size: result_card(size, *summary_rows(result), choices=choices))
