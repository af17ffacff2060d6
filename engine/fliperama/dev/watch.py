"""`--watch`: a saved file restarts the game, which is then played again up to the same tick."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path

from fliperama.app.app import App
from fliperama.dev.gallery.reloading import FileWatcher, explain
from fliperama.dev.loading import fresh_modules, load_game, project_modules
from fliperama.errors import UserError, complain, tell_terminal
from fliperama.project_files import FOLDERS, files_in
from fliperama.render.cameras import OrthographicCamera
from fliperama.render.stage import Stage
from fliperama.runs.launch import Launch
from fliperama.runs.live import MatchOptions
from fliperama.runs.match import Match
from fliperama.ui.geometry import Size
from fliperama.ui.layout import Box
from fliperama.ui.screen import Layers, Screen
from fliperama.ui.widget import Widget
from fliperama.view.scene import GameScene
from fliperama.view.spec import Spec
from fliperama.world.state import Setup
from fliperama.world.world import World

_LOOK_SECONDS = 0.2


class WatchedScene(GameScene):
    """An error in a new version leaves the old one playing. One in play holds it at that tick."""

    def __init__(self, spec: Spec, app: App, launch: Launch) -> None:
        self.stage = Stage(app.display, OrthographicCamera())  # in case the first start fails
        self._folder = spec.blueprint.project
        self._broken: set[Path] = set()
        self._halted = False
        self._wanted: Setup | None = None
        self._unwatched_seconds = 0.0
        super().__init__(spec, app, launch)
        self._files = FileWatcher(self._watched)

    def match_options(self) -> MatchOptions:
        # The editor takes the focus, and a pause menu would hide what has changed.
        return MatchOptions(practice=True, pauses_itself=False)

    def show_menu(self) -> None:
        self._wanted = None
        with self._halting():
            super().show_menu()

    def start(self, setup: Setup) -> None:
        self._wanted = setup
        with self._halting():
            super().start(setup)
            self._halted = False

    def hud_screen(self, build: Callable[[Size], Widget], pause: Callable[[], None]) -> Screen:
        def guarded(size: Size) -> Widget:
            with self._halting():
                return Layers(*(_Guard(layer, self._halting) for layer in build(size).children))
            return Widget()

        return super().hud_screen(guarded, pause)

    def update(self, dt: float) -> None:
        self._unwatched_seconds += dt
        if self._unwatched_seconds >= _LOOK_SECONDS:
            self._unwatched_seconds = 0.0
            self.look_for_changes()
        away = not (self.app.display.focused or self.launch.bot)
        if not self._halted:
            with self._halting():
                super().update(0.0 if away else dt)

    def look_for_changes(self) -> None:
        if not self._files.changes():
            return
        try:
            with fresh_modules(self._folder):
                spec = load_game(self.spec.script, self.spec.blueprint.id)
                self._switch_to(spec)
        except (Exception, SystemExit) as error:  # code that is being edited can raise anything
            self._show(error)
        self._files.relist()

    def _switch_to(self, spec: Spec) -> None:
        """Nothing of the old version is let go until the new one has reached the same tick."""
        old = self.session
        rules, setup = spec.blueprint.rules, old.match.setup if old else self._wanted
        match: Match[World] = Match(rules, setup or Setup(self.new_seed()))
        commands = old.match.commands_since(0) if old else {}
        while old and match.running and match.tick < old.match.tick:
            match.advance(commands.get(match.tick, ()))
        shown = self.presentation_of(spec, match.world)
        shown.draw(1.0, 0.0)
        shown.compile()

        self.spec, self.rules, self.bindable = spec, rules, ()
        self.problem, self._halted, self._broken = "", False, set()
        self.app.reload_language()
        if setup is None:
            shown.close()
            self.show_menu()
            return
        if old and self.shown:
            shown.director.keep_turn_of(self.shown.director)
        was_paused = bool(old and old.paused)
        options = replace(self.match_options(), under_way=match)
        session = self.open_session(setup, person=self, options=options)
        session.pace = old.pace if old else session.pace
        self.take_over(session, shown)
        if was_paused:
            session.pause()
        complain(f"reloaded, at tick {match.tick}")

    @contextmanager
    def _halting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not self._halted:
                self._show(error)
            self._halted = True

    def _show(self, error: BaseException) -> None:
        plain = isinstance(error, UserError)
        self.problem = str(error) if plain else explain(error, self._folder)
        tell_terminal(self.problem if plain else "".join(traceback.format_exception(error)))
        # A module that fails to import is not among the imported ones.
        names = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
        files = map(Path, [*names, getattr(error, "filename", None) or ""])
        self._broken |= {path for path in files if self._folder in path.parents}

    def _watched(self) -> Iterator[Path]:
        yield from (*self._folder.glob("[!.]*.py"), self.spec.script, *self._broken)
        yield from project_modules(self._folder).values()
        for name in FOLDERS:
            yield from files_in(self._folder / name)


class _Guard(Box):
    """A HUD's functions are called by the interface, outside the scene's own update."""

    def __init__(
        self, content: Widget, halting: Callable[[], AbstractContextManager[None]]
    ) -> None:
        super().__init__(content)
        self._halting = halting

    def update(self, dt: float) -> bool:
        with self._halting():
            return super().update(dt)
        self.set_children([])
        self.children = []
        return True
