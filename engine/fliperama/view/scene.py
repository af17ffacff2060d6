"""The scene that plays a maker's game: its menu, its matches and their results."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from fliperama.app.app import App
from fliperama.app.captions import MOVING, PAUSING
from fliperama.app.results import Choice, result_card
from fliperama.app.session import Session
from fliperama.app.title_scene import TitleScene
from fliperama.input.bindings import ControlSet
from fliperama.runs.launch import Launch
from fliperama.runs.live import MatchOptions
from fliperama.ui import icons
from fliperama.ui.controls import Button
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.screen import Screen
from fliperama.ui.widget import Widget
from fliperama.view import screens
from fliperama.view.actions import caption
from fliperama.view.best import PROGRESS, Progress
from fliperama.view.controls import Controls
from fliperama.view.hud import hud
from fliperama.view.presentation import Presentation
from fliperama.view.spec import Spec
from fliperama.world.rules import summary
from fliperama.world.saved import encoded
from fliperama.world.state import Event, Setup
from fliperama.world.world import World

_ENDING_SECONDS = 0.8
_MOST_TARGETS = 200


class GameScene(TitleScene[World]):
    def __init__(self, spec: Spec, app: App, launch: Launch) -> None:
        self.spec, self.rules = spec, spec.blueprint.rules
        super().__init__(app, launch)
        self.shown: Presentation | None = None
        self._controls: Controls | None = None
        self._hud: Screen | None = None
        self._hud_built_for: object = None
        self._used: dict[str, None] = {}
        """What the rules have asked about. Only that gets a button, a hint and a key to rebind."""
        self._beaten, self._last_saved = False, ""
        self.begin()

    @property
    def has_menu(self) -> bool:
        return not self.direct and self.spec.menu is not None

    def launched_setup(self) -> Setup | None:
        level = self.launch.flags.get("level")
        return Setup(self.new_seed(), level or 1) if level or self.launch.bot else None

    def show_menu(self) -> None:
        level = screens.next_level(self.spec, self._progress)
        if not self.has_menu:
            self._play_level(level)
            return
        # One tick of the world behind the menu tells which controls the game has.
        world = self.rules.create(Setup(self.new_seed(), level, self._progress.saved))
        self.rules.step(world, [])
        self.present(self.presentation_of(self.spec, world))

        def build(size: Size) -> Widget:
            progress, play = self._progress, self._play_level
            return screens.start_menu(size, self.app, self.spec, progress, self._used, play)

        self.show(Screen("start", build, dim=0.25))

    def start(self, setup: Setup) -> None:
        if not self.launch.spectating:
            setup = replace(setup, saved=self._progress.saved)
        session = self.open_session(setup, person=self, options=self.match_options())
        self._last_saved = setup.saved
        self.take_over(session, self.presentation_of(self.spec, session.world))

    def match_options(self) -> MatchOptions:
        return MatchOptions()

    def presentation_of(self, spec: Spec, world: World) -> Presentation:
        return Presentation(self.app, spec.blueprint.id, spec.view, world)

    def present(self, shown: Presentation) -> None:
        # The new one loads its sounds first, so that those in common are not made again.
        shown.draw(1.0, 0.0)
        self.close()
        self.shown, self.stage = shown, shown.stage
        self._learn_controls(shown.world)

    def take_over(self, session: Session[World], shown: Presentation) -> None:
        """Show a session's match, and give it the player's input."""
        self.present(shown)
        self._controls = controls = Controls(self.app, self.spec.actions, self._used, shown)
        self._beaten, shown.follows_aim = False, self.launch.spectating
        session.events.on(Event, shown.hear)
        build = partial(hud, app=self.app, session=session, shown=shown, controls=controls)
        self._hud = self.hud_screen(lambda size: build(size, used=self._used), session.pause)
        self.app.ui.show(self._hud)

    def hud_screen(self, build: Callable[[Size], Widget], pause: Callable[[], None]) -> Screen:
        return Screen("play", build, menu=False, on_back=pause)

    def commands(self, world: World) -> Sequence[object]:
        return self._controls.commands(world) if self._controls else ()

    def read_input(self, session: Session[World], dt: float) -> None:
        if self._controls:
            self._controls.read(dt)

    def release_input(self) -> None:
        if self._controls:
            self._controls.release()

    def after_tick(self) -> None:
        if self.shown:
            self.shown.capture()
            self._learn_controls(self.shown.world)

    def draw_match(self, session: Session[World], dt: float) -> None:
        if shown := self.shown:
            shown.draw(session.alpha, dt)
            wanted = len(shown.requests.hud), len(self._used)
            if self._hud and wanted != self._hud_built_for:
                self._hud_built_for = wanted
                self._hud.invalidate()

    def draw_menu(self, dt: float) -> None:
        if self.shown:
            self.shown.draw(1.0, dt)

    def pause_rows(self) -> Sequence[Widget]:
        return [Button(_("Menu"), self.quit_match, icons.back)] * self.has_menu

    def ending_seconds(self, world: World) -> float:
        return _ENDING_SECONDS

    def save_progress(self, session: Session[World]) -> None:
        world, best = session.world, self.spec.best
        self._store_saved(world)
        if world.outcome == "running":
            return
        level, won = world.level, world.outcome == "won"
        figure = best._figure(world.outcome, summary(world)) if best else None

        def store(progress: Progress) -> Progress:
            if best and figure is not None:
                progress = best._with_figure(progress, level, figure)
            return replace(progress, levels_won=max(progress.levels_won, level * won))

        self._beaten = bool(
            best and figure is not None and best._beats(self._progress, level, figure)
        )
        self.app.profile.update(PROGRESS, store)

    def finish(self, session: Session[World]) -> None:
        world, best = session.world, self.spec.best
        figures, won = dict(world._state.results), world.outcome == "won"
        if best and (figure := best._figure(world.outcome, summary(world))) is not None:
            figures[best.name] = figure
        choices = [self.retry_choice(session, won=won), self.back_choice()]
        if won and world.level < len(self.spec.blueprint.levels) and not self.launch.replay:
            choices.insert(0, Choice(_("Próxima fase"), partial(self._play_level, world.level + 1)))

        def build(size: Size) -> Widget:
            stored = best._stored(self._progress, world.level) if best else None
            rows = screens.result_rows(world.outcome, figures, stored, beaten=self._beaten)
            return result_card(size, *rows, choices=choices, width=480, gap=14)

        self.show_result(build)

    def targets(self) -> list[dict[str, Any]]:
        if self.shown is None:
            return []
        (width, height), found = self.app.display.size, []
        for entity in self.shown.world.all()[:_MOST_TARGETS]:
            if entity.tags and (seen := self.stage.camera.project(entity.world_position)):
                x, y = round(seen[0] * width), round(seen[1] * height)
                found.append({"kind": entity.tags[0], "x": x, "y": y})
        return found

    def close(self) -> None:
        if self.shown:
            self.shown.close()

    @property
    def _progress(self) -> Progress:
        return self.app.profile.read(PROGRESS)

    def _store_saved(self, world: World) -> None:
        try:
            saved = encoded(world.saved)
        except ValueError:  # the match reports that within a second, and the last good data stays
            return
        if saved != self._last_saved:
            self._last_saved = saved
            self.app.profile.update(PROGRESS, lambda progress: replace(progress, saved=saved))

    def _play_level(self, level: int) -> None:
        self.play(Setup(self.new_seed(), level))

    def _learn_controls(self, world: World) -> None:
        known, spec = len(self._used), self.spec
        self._used.update(dict.fromkeys(spec.declared) | world._state.used)
        if known == len(self._used) and self.bindable:
            return
        own = {action: caption(name) for name, action in spec.actions.items() if name in self._used}
        self.bindable = (ControlSet(self.name, spec.identity.name, {**MOVING, **own, **PAUSING}),)
        self.app.bind_controls()
