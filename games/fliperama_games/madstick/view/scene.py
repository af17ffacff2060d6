"""Mad Stick from its front page, through a fight, to its result."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from fliperama import ui
from fliperama.app import App, Choice, Launch, Session, TitleScene
from fliperama.ui import _, icons
from fliperama_games.madstick import sounds
from fliperama_games.madstick.contract import RULES
from fliperama_games.madstick.keys import CONTROLS, RETRY
from fliperama_games.madstick.progress import PROGRESS, Result
from fliperama_games.madstick.rules.commands import LAST_LEVEL, Setup
from fliperama_games.madstick.rules.state import World
from fliperama_games.madstick.setups import benchmark_setup, endless_setup, level_setup
from fliperama_games.madstick.view import screens
from fliperama_games.madstick.view.backdrop import Backdrop
from fliperama_games.madstick.view.camera import Framing, SideCamera
from fliperama_games.madstick.view.challenges import challenge_rows
from fliperama_games.madstick.view.controls import Controls
from fliperama_games.madstick.view.feedback import Feedback
from fliperama_games.madstick.view.fight import Fight
from fliperama_games.madstick.view.hud import GUN_ICONS, Hud
from fliperama_games.madstick.view.page import panel_width
from fliperama_games.madstick.view.ragdolls import Ragdolls
from fliperama_games.madstick.view.streetscape import Streetscape
from fliperama_games.madstick.view.style import LEVEL_TIPS, THEME, hero_outfit
from fliperama_games.madstick.view.wardrobe import item_name, wardrobe_screen
from fliperama_models.madstick import WORN, pictures

_SLOWEST_SOUND = 0.62


class StickScene(TitleScene[World]):
    rules = RULES
    theme = THEME
    bindable = (CONTROLS,)
    sounds = sounds.SOUNDS

    def __init__(self, app: App, launch: Launch, setup: Setup | None = None) -> None:
        self._physics = launch.flags.get("fisica")
        super().__init__(app, launch, setup)
        self.street = Streetscape(app.display)
        self.stage = self.street.stage
        self._ragdolls = Ragdolls(self.stage)
        self._backdrop = Backdrop(self.street, self._ragdolls)
        self.fight = Fight(self.street, self._ragdolls)
        self.feedback = Feedback(app, self.street, self.fight)
        self._seconds, self._speed, self._frame = 0.0, 1.0, 0.0
        self.begin()

    def load(self) -> Iterator[None]:
        """All that an enemy may wear or a kill may spell, so that the first costs no frame."""
        for name in WORN:
            self._ragdolls.crowd(name)
        toasted = pictures.skull, pictures.heart, *GUN_ICONS.values()
        return ui.preload_glyphs(toasted, [ui.NUMBER], "+×.!", at_once=True)

    def update(self, dt: float) -> None:
        session = self.session
        if session and session.device and not session.paused and self.app.input.pressed(RETRY):
            self._retry(session)
        self._frame, timing = dt, self.feedback.timing
        # The benchmark measures a tick in every frame.
        if session and session.world.mode != "brawl" and not session.paused:
            dt = timing.pass_time(dt, reduce_motion=self.app.settings.reduce_motion)
        super().update(dt)
        session, mixer = self.session, self.app.mixer
        fighting = session is not None and session.world.won is None
        mixer.play_music(sounds.FIGHT if fighting else sounds.MENU)
        slowed = (
            session is not None
            and not session.paused
            and ((fighting and session.world.bullet_time) or timing.subject is not None)
        )
        self._speed = ui.approach(self._speed, _SLOWEST_SOUND if slowed else 1, 9, self._frame)
        mixer.set_speed(self._speed)

    def draw_menu(self, dt: float) -> None:
        self._seconds += dt * (not self.app.settings.reduce_motion)
        size = self.app.ui.size
        aspect, covered = size.width / size.height, panel_width(size) / size.width
        half_height = max(2.9, 4.0 / aspect / (1 - covered))
        outfit = hero_outfit(self.app.profile.read(PROGRESS))
        middle = (
            (half_height * aspect * covered, half_height * 0.62)
            if covered
            else (0, 2 - half_height * 0.58)
        )
        self._backdrop.draw(outfit, self._seconds, middle, half_height)
        self.feedback.update(dt)

    def read_input(self, session: Session[World], dt: float) -> None:
        world = session.world
        self.controls.one_finger = self._one_finger()
        self.controls.read(world, dt, self.app.ui.density, self._to_world)
        self.hud.tutorial.update(world, dt)

    def _retry(self, session: Session[World]) -> None:
        if session.world.won is None:
            session.confirm(session.restart)
        elif _has_checkpoint(session.world):
            self._resume(session)
        else:  # the fight is decided, so there is nothing left to lose
            session.restart()

    def _resume(self, session: Session[World]) -> None:
        course, setup = session.world.course, session.match.setup
        assert isinstance(setup, Setup)
        seed = self.new_seed()
        self.play(replace(setup, seed=seed, checkpoint=course.next_arena, score=course.gate_score))

    def play_again(self, setup: Setup) -> None:
        super().play_again(replace(setup, checkpoint=0, score=0))

    def release_input(self) -> None:
        self.controls.release()

    def draw_match(self, session: Session[World], dt: float) -> None:
        app, reduce_motion = self.app, self.app.settings.reduce_motion
        game_dt = dt * session.world.time_scale
        self._seconds += game_dt
        size = app.ui.size
        self.stage.camera.fit(size.width / size.height)
        subject = None if reduce_motion else self.feedback.timing.subject
        framing = Framing(
            self.stage.camera.aspect,
            thumbs=session.device == "touch" or self.controls.one_finger,
            card=session.finished,
            subject=None if subject is None else session.world.figures.get(subject),
        )
        view = self.camera.follow(
            *self.fight.hero_place(session.alpha),
            framing,
            0.0 if session.paused else self._frame,
            reduce_motion=reduce_motion,
        )
        self.street.draw(*view, self._seconds)
        self.fight.draw(session.alpha, game_dt, self._seconds, reduce_motion=reduce_motion)
        self.feedback.update(game_dt)

    def _to_world(self, x: float, y: float) -> tuple[float, float]:
        width, height = self.app.display.size
        return self.street.to_world(x / width, y / height)

    def _one_finger(self) -> bool:
        """Unless the player has chosen, it is for touch screens that report only one."""
        chosen, keys = self.app.profile.read(PROGRESS).one_finger, self.app.input
        return keys.device == "touch" and keys.one_pointer_only if chosen is None else chosen

    def launched_setup(self) -> Setup | None:
        level = self.launch.flags.get("fase")
        if level == 0:
            return endless_setup(self.new_seed(), self._physics)
        if level or self.launch.bot:
            return level_setup(self.new_seed(), level or 1, self._physics)
        return None

    def show_menu(self) -> None:
        app, back = self.app, self.show_menu
        screen = screens.front_screen(
            app,
            self._one_finger,
            on_level=self._play_level,
            on_endless=lambda: self.play(endless_setup(self.new_seed(), self._physics)),
            on_levels=lambda: self.show(screens.levels_screen(app, self._play_level, back)),
            on_wardrobe=lambda: self.show(wardrobe_screen(app, back)),
        )
        self.fight.hide()
        self.show(screen)

    def _play_level(self, level: int) -> None:
        self.play(level_setup(self.new_seed(), level, self._physics))

    def start(self, setup: Setup) -> None:
        app, progress = self.app, self.app.profile.read(PROGRESS)
        self.controls = Controls(app.input)
        session = self.open_session(setup, self.controls)
        self._before, self._stored = progress, Result.of(session.world)
        self.camera, self.hud = SideCamera(session.world), Hud(session, app.input, self.controls)
        self._backdrop.hide()
        self.fight.follow(session.world, hero_outfit(progress))
        self.feedback.follow(
            session.world, session.events, self.camera, self.hud, blood=progress.blood
        )
        app.ui.show(self.hud.screen)
        if (tip := LEVEL_TIPS.get(session.world.level.number)) and not setup.checkpoint:
            self.hud.toasts.show(_(tip), color="highlight", seconds=5)

    def after_tick(self) -> None:
        self.fight.capture()
        self.feedback.each_tick()

    def pause_rows(self) -> list[ui.Widget]:
        menu = [] if self.direct else [ui.Button(_("Menu do jogo"), self.quit_match, icons.back)]
        return [*menu, *(self._challenges(self.session.world) if self.session else ())]

    def _challenges(self, world: World) -> list[ui.Widget]:
        return challenge_rows(world, self._before.challenges.get(str(world.level.number), ()))

    def save_progress(self, session: Session[World]) -> None:
        """What the match has added since this was last called."""
        result = Result.of(session.world)
        if result != self._stored:
            added, self._stored = result.since(self._stored), result
            self.app.profile.update(PROGRESS, lambda kept: kept.with_result(added))

    def _news(self) -> list[str]:
        before, after = self._before, self.app.profile.read(PROGRESS)
        beaten = (
            after.best_scores != before.best_scores or after.endless_score > before.endless_score
        )
        items = [item_name(item) for item in after.earned if item not in before.earned]
        return [_("Novo recorde!")] * beaten + items

    def finish(self, session: Session[World]) -> None:
        result = Result.of(session.world)
        choices = [self.retry_choice(session, won=result.won), self.back_choice()]
        # A win that did not count opens no level.
        is_open = self.direct or self.app.profile.read(PROGRESS).is_open(result.level + 1)
        if result.won and 0 < result.level < LAST_LEVEL and is_open and self.launch.replay is None:
            choices.insert(
                0, Choice(_("Próxima fase"), partial(self._play_level, result.level + 1))
            )
        if _has_checkpoint(session.world) and self.launch.replay is None:
            choices.insert(0, Choice(_("Voltar ao portão"), partial(self._resume, session)))
        challenges = partial(self._challenges, session.world)
        page = partial(screens.result_page, result, challenges, self._news(), choices)
        self.show_result(page, dim=0.1, grace=0.35)


def _has_checkpoint(world: World) -> bool:
    return world.won is False and world.course.next_arena > 0


def heaviest_scene(app: App) -> StickScene:
    return StickScene(app, Launch(seed=1, bot=True), benchmark_setup())
