"""One match in a window: its session, picture, HUD and steering, up to its last cheer."""

from collections.abc import Callable

from fliperama.app.app import App
from fliperama.app.session import Session
from fliperama.app.title import Launch
from fliperama.audio.sound import Tune
from fliperama.ui import icons
from fliperama.ui.controls import Button
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.widget import Widget
from fliperama_games.squadx import sounds
from fliperama_games.squadx.rules.commands import Setup
from fliperama_games.squadx.title import RULES
from fliperama_games.squadx.view.battlefield import Battlefield
from fliperama_games.squadx.view.feedback import Feedback
from fliperama_games.squadx.view.hud import Hud
from fliperama_games.squadx.view.match_view import MatchView
from fliperama_games.squadx.view.messages import Messages
from fliperama_games.squadx.view.steering import Steering
from fliperama_games.squadx.view.tips import Tips

_CURTAIN_CALL_SECONDS, _BOSS_FALL_SECONDS = 1.5, 2.6


class Bout:
    """`on_result` comes on the last tick, and `on_over` once the ending has played out."""

    def __init__(
        self,
        app: App,
        field: Battlefield,
        launch: Launch,
        setup: Setup,
        tips: Tips,
        *,
        on_result: Callable[[], None],
        on_over: Callable[[], None],
        on_restart: Callable[[], None],
        on_exit: Callable[[], None],
        footer: Callable[[Size], Widget] | None,
    ) -> None:
        self._app, self._tips, self._on_over = app, tips, on_over
        self._steering = Steering()
        self.session = session = Session(
            app,
            launch,
            RULES,
            setup,
            person=self._steering,
            on_tick=self._after_tick,
            on_finish=on_result,
            on_restart=on_restart,
        )
        session.pause_extras = lambda: [
            Button(_("Sair da fase"), on_exit, icons.close),
            *([footer(Size(340, 300))] if footer else []),  # where keys and pads can reach it
        ]
        self.world = session.world
        self.view = MatchView(field, self.world)
        self.hud = Hud(session, app, self._steering, on_exit, footer)
        Feedback(session.events, self.view, app.mixer)
        self._news = Messages(session.events, self.world, self.hud, field.stage.camera, app.ui)
        self._ended_seconds: float = 0.0
        self.over = False
        app.ui.show(self.hud.screen)

    @property
    def tune(self) -> Tune | None:
        if not self.session.running:
            return sounds.MENU if self.over else None
        return sounds.BOSS if self.world.boss_in_view else sounds.LEVEL

    def update(self, dt: float) -> None:
        app, session = self._app, self.session
        if session.paused or session.launch.spectating:
            self._steering.let_go()
        else:
            across = self.view.field.rig.track_units_across()
            self._steering.read(app.input, self.world, across / app.display.size[0])
        session.update(dt)
        light, reduce_motion = app.quality.light_models, app.settings.reduce_motion
        self.view.draw(
            session.alpha, 0 if session.paused else dt, light=light, reduce_motion=reduce_motion
        )
        if not session.running and not self.over:
            self._ended_seconds += dt
            slain = self.world.boss is not None and self.world.boss.phase == "dead"
            if self._ended_seconds >= (_BOSS_FALL_SECONDS if slain else _CURTAIN_CALL_SECONDS):
                self.over = True
                self._on_over()

    def _after_tick(self) -> None:
        self.view.capture()
        self._news.after_tick()
        if not self.session.launch.spectating and (tip := self._tips.due(self.world)):
            self._news.advise(tip)
