"""A match in a window: pausing, restarting, and asking before play is thrown away."""

from collections.abc import Callable, Sequence
from functools import partial

from fliperama.app.menus import confirm_screen, pause_screen
from fliperama.app.shell import Shell
from fliperama.input.state import Device
from fliperama.runs.launch import Launch
from fliperama.runs.live import LiveMatch, MatchOptions, nothing
from fliperama.sim.rules import Player, Rules, Setup, World
from fliperama.ui import icons
from fliperama.ui.controls import GlassButton
from fliperama.ui.geometry import PILL
from fliperama.ui.i18n import _
from fliperama.ui.labels import Icon, Label
from fliperama.ui.layout import Row
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Screen
from fliperama.ui.text import EYEBROW
from fliperama.ui.widget import Widget


class Session(LiveMatch[World]):
    """A `LiveMatch` with a pause menu. Keep it in the scene's `session`, and the app closes it.

    `on_restart` opens a new session in place of this one. `pause_rows` makes the title's own rows
    of the pause menu.
    """

    def __init__(
        self,
        app: Shell,
        launch: Launch,
        rules: Rules[World],
        setup: Setup,
        *,
        person: Player[World] | None = None,
        options: MatchOptions | None = None,
        on_tick: Callable[[], None] = nothing,
        on_save: Callable[[], None] = nothing,
        on_finish: Callable[[], None] = nothing,
        on_restart: Callable[[], None] | None = None,
        ending_seconds: Callable[[World], float] = lambda world: 0.0,
        pause_rows: Callable[[], Sequence[Widget]] = tuple,
    ) -> None:
        super().__init__(
            launch,
            rules,
            setup,
            person=person,
            options=options,
            recorder=app.recorder,
            on_tick=on_tick,
            on_save=on_save,
            on_finish=on_finish,
            ending_seconds=ending_seconds,
        )
        self._app, self._pause_rows = app, pause_rows
        self._on_restart = None if self.options.shared else on_restart
        self._menu: Screen | None = None
        self._question: Screen | None = None

    @property
    def device(self) -> Device | None:
        """What the person plays with. None while the bot or a replay plays."""
        return None if self.launch.spectating else self._app.input.device

    @property
    def takes_input(self) -> bool:
        """Whether a person is playing at this moment, with no menu in the way."""
        return self.device is not None and self.running and self._menu is None

    def game_time(self, dt: float) -> float:
        """How long a frame of `dt` seconds lasts for the scene."""
        if self.options.shared or self.paused or not (self.running or self.pace.seeking):
            return dt
        fixed = self.fixed_speed or self.launch.spectating
        return self.pace.scaled(dt if fixed else dt * self._app.settings.game_speed)

    def pause(self) -> None:
        """Open the pause menu, under which a shared match runs on.

        Bot play and a replay that has ended have none: there, this leaves the title.
        """
        if self.launch.bot or (self.launch.replay and not self.running):
            self._app.leave()
        elif self.running and self._menu is None:
            self._menu = pause_screen(
                self._app,
                resume=self.resume,
                restart=self._on_restart and partial(self.confirm, self.restart),
                leave=partial(self.confirm, self._app.leave, leaving=True),
                extras=self._pause_rows,
            )
            self.paused = not self.options.shared
            self._app.ui.push(self._menu)

    def resume(self) -> None:
        """Close the pause menu, and all that was opened from it."""
        menu, self._menu, self.paused = self._menu, None, False
        if menu:
            self._app.ui.dismiss(menu)

    def toggle_pause(self) -> None:
        """What the pause key does."""
        if self._menu is not None and self._app.ui.top is self._menu:
            self.resume()
        elif not self.launch.bot:
            self.pause()

    def interrupt(self) -> None:
        """Pause for a person who has lost the window or the pad, unless others play on."""
        if self.options.pauses_itself and not (self.launch.spectating or self.options.shared):
            self.pause()

    def restart(self) -> None:
        """Give the match up for a new one, with no question asked."""
        if self._on_restart:
            self.close(abandon=True)
            self._on_restart()

    def confirm(self, discard: Callable[[], None], *, leaving: bool = False) -> None:
        """Call `discard`, but ask first if that would cost the player more than a minute of play.

        `leaving` says that it only leaves the match, which a resumable one survives.
        """
        if not self.would_lose_play(leaving=leaving):
            discard()
            return
        self._ask(
            _("Abandonar a partida?"),
            _("Você não poderá continuá-la de onde parou."),
            _("Sim, abandonar"),
            discard,
        )

    def confirm_not_counting(self, then: Callable[[], None]) -> None:
        """Ask whether the match may stop counting. If so, resume it and call `then`."""

        def stop() -> None:
            self.stop_counting()
            self.resume()
            then()

        self._ask(
            _("Deixar de contar esta partida?"),
            _("O que você já ganhou fica salvo. O resto não paga nada, nem poderá ser continuado."),
            _("Sim, deixar de contar"),
            stop,
        )

    @property
    def asking(self) -> bool:
        """Whether one of its questions is on screen."""
        return self._question is not None and self._app.ui.top is self._question

    def pause_button(self) -> Widget:
        """A HUD's button for `pause`. Under the bot it is the way out."""
        if self.launch.bot:
            return GlassButton(_("Sair"), self.pause, icons.home)
        return GlassButton(_("Pausar"), self.pause, icons.pause)

    def badge(self) -> Widget:
        """A HUD's badge, which shows only while the bot or a replay plays."""
        icon, text = (icons.robot, _("BOT")) if self.launch.bot else (icons.play, _("REPLAY"))
        content = Row(Icon(icon, 20), Label(text, EYEBROW), gap=7)
        return Panel(content, padding=(13, 6), radius=PILL).when(lambda: self.launch.spectating)

    def close(self, *, abandon: bool = False) -> None:
        self.resume()
        super().close(abandon=abandon)

    def _ask(self, question: str, warning: str, yes: str, on_yes: Callable[[], None]) -> None:
        if self.asking:
            self._app.ui.pop()
        self.pause()
        self._question = confirm_screen(
            self._app, question, warning, keep=_("Não, voltar"), discard=yes, on_discard=on_yes
        )
        self._app.ui.push(self._question)

    def _finish(self) -> None:
        self.resume()
        super()._finish()
