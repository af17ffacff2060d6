"""Mad Stick from its front page, through a fight, to its result."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from fliperama.app.app import App
from fliperama.app.scene import Scene
from fliperama.app.session import Session, seed_for
from fliperama.app.title import Launch
from fliperama.sim.clock import ticks_in
from fliperama.ui import icons
from fliperama.ui.controls import Button
from fliperama.ui.easing import approach
from fliperama.ui.i18n import _
from fliperama.ui.preload import at_once, preload_icons, preload_letters
from fliperama.ui.screen import Screen
from fliperama.ui.text import NUMBER
from fliperama_games.madstick import sounds
from fliperama_games.madstick.keys import CONTROLS, RETRY
from fliperama_games.madstick.progress import PROGRESS, Result
from fliperama_games.madstick.rules.commands import LAST_LEVEL, Setup
from fliperama_games.madstick.rules.state import World
from fliperama_games.madstick.setups import benchmark_setup, endless_setup, level_setup
from fliperama_games.madstick.title import RULES
from fliperama_games.madstick.view import screens
from fliperama_games.madstick.view.camera import SideCamera
from fliperama_games.madstick.view.controls import Controls
from fliperama_games.madstick.view.feedback import Feedback
from fliperama_games.madstick.view.fight import Fight
from fliperama_games.madstick.view.hud import Hud
from fliperama_games.madstick.view.page import panel_width
from fliperama_games.madstick.view.ragdolls import Ragdolls
from fliperama_games.madstick.view.streetscape import Streetscape
from fliperama_games.madstick.view.style import THEME, hero_outfit
from fliperama_games.madstick.view.tableau import Tableau
from fliperama_games.madstick.view.wardrobe import item_name, wardrobe_screen
from fliperama_models.madstick import WORN, pictures

_SLOWEST_SOUND = 0.62
_TICKS_BETWEEN_SAVES = ticks_in(10)


class StickScene(Scene):
    """Given a setup, it plays that match with no menus, and stores nothing."""

    name = RULES.title
    theme = THEME
    bindable = (CONTROLS,)
    sounds = sounds.SOUNDS
    session: Session[World] | None

    def __init__(self, app: App, launch: Launch, setup: Setup | None = None) -> None:
        self._app, self._launch, self._counts = app, launch, setup is None
        self._physics = launch.flags.get("fisica")
        self.street = Streetscape(app.display)
        self.stage = self.street.stage
        self._ragdolls = Ragdolls(self.stage)
        self._tableau = Tableau(self.street, self._ragdolls)
        self.fight = Fight(self.street, self._ragdolls)
        self.feedback = Feedback(app, self.street, self.fight)
        self._seconds, self._speed = 0.0, 1.0
        if setup is None:
            self._show_front()
        else:
            self._play(setup)

    def load(self) -> Iterator[None]:
        """All that an enemy may wear or a kill may spell, so that the first costs no frame."""
        for name in WORN:
            self._ragdolls.crowd(name)
        toasted = pictures.skull, pictures.heart
        return at_once(preload_icons(toasted), preload_letters(NUMBER, "+×.!"))

    def update(self, dt: float) -> None:
        playing = self.session and not (self.session.paused or self._launch.spectating)
        if playing and self._app.input.pressed(RETRY):
            self._retry()
        session, mixer = self.session, self._app.mixer
        if session is None:
            self._draw_menu(dt)
        else:
            self._draw_fight(session, dt)
        fighting = session is not None and session.world.won is None
        mixer.play_music(sounds.FIGHT if fighting else sounds.MENU)
        slowed = (
            session is not None and fighting and session.world.bullet_time and not session.paused
        )
        self._speed = approach(self._speed, _SLOWEST_SOUND if slowed else 1, 9, dt)
        mixer.set_speed(self._speed)

    def close(self) -> None:
        self.save()

    def _draw_menu(self, dt: float) -> None:
        self._seconds += dt * (not self._app.settings.reduce_motion)
        size = self._app.ui.size
        aspect, covered = size.width / size.height, panel_width(size) / size.width
        half_height = max(2.9, 4.0 / aspect / (1 - covered))
        outfit = hero_outfit(self._app.profile.read(PROGRESS))
        middle = (
            (half_height * aspect * covered, half_height * 0.62)
            if covered
            else (0, 2 - half_height * 0.58)
        )
        self._tableau.draw(outfit, self._seconds, middle, half_height)
        self.feedback.update(dt)

    def _draw_fight(self, session: Session[World], dt: float) -> None:
        app, reduce_motion = self._app, self._app.settings.reduce_motion
        if not self._launch.spectating:
            self.controls.one_finger = self._one_finger()
            if session.paused or not session.running:
                self.controls.let_go()
            else:
                self.controls.read(session.world, dt, app.ui.density, self._to_world)
        session.update(dt)
        dt *= not session.paused
        game_dt = dt * session.world.time_scale
        self._seconds += game_dt
        size = app.ui.size
        self.stage.camera.fit(size.width / size.height)
        view = self.camera.follow(
            *self.fight.hero_place(session.alpha),
            self.stage.camera.aspect,
            dt,
            reduce_motion=reduce_motion,
        )
        self.street.draw(*view, self._seconds)
        self.fight.draw(session.alpha, game_dt, self._seconds, reduce_motion=reduce_motion)
        self.feedback.update(game_dt)

    def _to_world(self, x: float, y: float) -> tuple[float, float]:
        width, height = self._app.display.size
        return self.street.to_world(x / width, y / height)

    def _one_finger(self) -> bool:
        """Unless the player has chosen, it is for touch screens that report only one."""
        chosen, keys = self._app.profile.read(PROGRESS).one_finger, self._app.input
        return keys.device == "touch" and keys.one_pointer_only if chosen is None else chosen

    def _leave_match(self) -> None:
        self.save()
        self._app.recorder.finish()
        if self.session:
            self.session.world.physics.world.close()
        self.session = None

    def _show(self, screen: Screen) -> None:
        self._leave_match()
        self.fight.hide()
        self._app.ui.show(screen)

    def _show_front(self) -> None:
        app, back = self._app, self._show_front
        screen = screens.front_screen(
            app,
            self._one_finger,
            on_level=self._play_level,
            on_endless=lambda: self._play(endless_setup(seed_for(self._launch), self._physics)),
            on_levels=lambda: self._show(screens.levels_screen(app, self._play_level, back)),
            on_wardrobe=lambda: self._show(wardrobe_screen(app, back)),
        )
        self._show(screen)

    def _play_level(self, level: int) -> None:
        self._play(level_setup(seed_for(self._launch), level, self._physics))

    def _retry(self) -> None:
        self._play(replace(self._setup, seed=seed_for(self._launch)))

    def _play(self, setup: Setup) -> None:
        self._leave_match()
        app, progress = self._app, self._app.profile.read(PROGRESS)
        self._setup, self.controls = setup, Controls(app.input)
        self.session = session = Session(
            app,
            self._launch,
            RULES,
            setup,
            person=self.controls,
            on_tick=self._after_tick,
            on_finish=self._show_result,
            on_restart=self._retry,
        )
        self._before, self._stored = progress, Result.of(session.world)
        if self._counts:
            session.pause_extras = lambda: [Button(_("Menu do jogo"), self._show_front, icons.back)]
        self.camera, self.hud = SideCamera(session.world), Hud(session, app.input, self.controls)
        self._tableau.hide()
        self.fight.follow(session.world, hero_outfit(progress))
        self.feedback.follow(
            session.world, session.events, self.camera, self.hud, blood=progress.blood
        )
        app.ui.show(self.hud.screen)

    def _after_tick(self) -> None:
        self.fight.capture()
        self.feedback.each_tick()
        if self.session and self.session.match.tick % _TICKS_BETWEEN_SAVES == 0:
            self.save()

    def save(self) -> None:
        """What the match has added since this was last called."""
        if self.session is None or not self._counts or not self.session.counts:
            return
        result = Result.of(self.session.world)
        if result != self._stored:
            added, self._stored = result.since(self._stored), result
            self._app.profile.update(PROGRESS, lambda kept: kept.with_result(added))

    def _news(self) -> list[str]:
        before, after = self._before, self._app.profile.read(PROGRESS)
        beaten = (
            after.best_scores != before.best_scores or after.endless_score > before.endless_score
        )
        items = [item_name(item) for item in after.earned if item not in before.earned]
        return [_("Novo recorde!")] * beaten + items

    def _show_result(self) -> None:
        assert self.session is not None
        self.save()
        result = Result.of(self.session.world)
        back: Callable[[], None] = self._show_front if self._counts else self._app.leave
        choices = [
            (_("Repetir") if result.won else _("Tentar de novo"), self._retry),
            (_("Menu") if self._counts else _("Sair"), back),
        ]
        if result.won and 0 < result.level < LAST_LEVEL and self._launch.replay is None:
            choices.insert(0, (_("Próxima fase"), partial(self._play_level, result.level + 1)))
        self._app.ui.show(screens.result_screen(result, self._news(), choices, back))


def open_title(app: App, launch: Launch) -> StickScene:
    level = launch.flags.get("fase")
    if launch.replay is not None:
        assert isinstance(launch.replay.setup, Setup)
        return StickScene(app, launch, launch.replay.setup)
    if level or launch.bot:
        return StickScene(
            app, launch, level_setup(seed_for(launch), level or 1, launch.flags.get("fisica"))
        )
    return StickScene(app, launch)


def heaviest_scene(app: App) -> StickScene:
    return StickScene(app, Launch(seed=1, bot=True), benchmark_setup())
