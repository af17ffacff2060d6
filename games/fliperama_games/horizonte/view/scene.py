"""Horizonte Sul RP: the player is in the city from the first frame."""

from collections.abc import Iterator, Sequence

from fliperama import ui
from fliperama.app import App, Launch, Session, TitleScene
from fliperama.ui import _
from fliperama_games.horizonte import sounds
from fliperama_games.horizonte.contract import RULES
from fliperama_games.horizonte.keys import CHAT, CONTROLS
from fliperama_games.horizonte.rules.balance import START_MINUTE
from fliperama_games.horizonte.rules.career import workplace_in_range
from fliperama_games.horizonte.rules.commands import Setup
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.view import controls
from fliperama_games.horizonte.view.camera import FollowCamera
from fliperama_games.horizonte.view.city import City
from fliperama_games.horizonte.view.feedback import Feedback
from fliperama_games.horizonte.view.hero import Hero
from fliperama_games.horizonte.view.hud import Hud, Sheet
from fliperama_games.horizonte.view.minimap import Minimap
from fliperama_games.horizonte.view.street_life import StreetLife
from fliperama_games.horizonte.view.style import THEME
from fliperama_games.horizonte.view.townscape import pieces
from fliperama_models.horizonte import icons

_BODY_IN_THE_WAY = 1.1  # a camera this close would show only the back of his cap


class CityScene(TitleScene[World]):
    rules = RULES
    theme = THEME
    bindable = (CONTROLS,)
    sounds = sounds.SOUNDS
    session: Session[World]

    def __init__(self, app: App, launch: Launch) -> None:
        super().__init__(app, launch)
        self.city = City(app.display, list(pieces()))
        self.stage = self.city.stage
        self.life, self.hero = StreetLife(self.city), Hero(self.city)
        self._minimap = Minimap(lambda: self.session.world.body, lambda: self.hero.heading)
        self._seconds = 0.0
        self.begin()

    def load(self) -> Iterator[None]:
        toasted = icons.briefcase, icons.money, icons.level, icons.shirt
        return ui.preload_glyphs(toasted, [ui.BUTTON], "+·.,:!$", at_once=True)

    def launched_setup(self) -> Setup:
        """There is no menu, and progress lasts only for the visit."""
        return Setup(self.new_seed(), self.launch.flags.get("hora", START_MINUTE))

    def start(self, setup: Setup) -> None:
        app = self.app
        self.camera = FollowCamera(self.stage.camera)
        self._controls = controls.Controls(app.input, self.camera)
        session = self.open_session(setup, self._controls)
        self.life.follow(session.world)
        self.hero.follow(session.world)
        self.hud = Hud(session, app.input, self._controls, self.camera, self._minimap)
        self._feedback = Feedback(
            app, self.city, self.camera, session.world, self.hud, session.events
        )
        app.ui.show(self.hud.screen)

    def update(self, dt: float) -> None:
        self.app.mixer.play_music(sounds.BOSSA)
        if not self.session.paused:
            self._look_around(dt)
        super().update(dt)

    def read_input(self, session: Session[World], dt: float) -> None:
        self._controls.play(session)
        self.hud.teach(dt)

    def draw_match(self, session: Session[World], dt: float) -> None:
        app = self.app
        self._seconds += dt
        self.hud.update(dt)
        feet, short_view = self.hero.place(session.alpha), app.quality.light_models
        self.camera.update(feet, dt)
        self.hero.draw(feet, dt, shown=self.camera.distance > _BODY_IN_THE_WAY)
        east, north = self.camera.to_world(0, 32)
        focus = feet[0] + east, feet[1] + north, 0
        self.city.attended = workplace_in_range(session.world.body)
        self.city.draw(session.world.clock, self._seconds, focus, short_view=short_view)
        self.life.draw(session.alpha, self._seconds, short_view=short_view)
        self.city.particles.update(dt)

    def _look_around(self, dt: float) -> None:
        """A spectator may too."""
        keys = self.app.input
        self._controls.look(dt, self.app.ui.density, on_press=self.hud.dismiss)
        keys.wants_capture = (
            self.camera.first_person and not self.hud.open and self.app.display.focused
        )
        if keys.pressed(CHAT):
            self.hud.toggle("chat")
        if not self.session.device and self.session.world.body.speed and not keys.pointers_down:
            self.camera.swing_behind(self.hero.heading, 1.8, dt)

    def after_tick(self) -> None:
        self.life.capture()
        self.hero.capture()
        self._feedback.each_tick(self.hero.footfalls)

    def finish(self, session: Session[World]) -> None:
        """A visit has no end, but a replay of one does."""
        self.app.ui.notify(_("Fim do replay."))

    def pause_rows(self) -> Sequence[ui.Widget]:
        def unfold(sheet: Sheet) -> None:  # a pad has no other way to these panels
            self.session.resume()
            self.hud.toggle(sheet)

        rows: list[ui.Widget] = [
            ui.Button(_("Painel administrativo"), lambda: unfold("admin"), icons.shield)
        ]
        if self.hud.folded and self.app.input.device in ("keyboard", "pad"):
            rows += [
                ui.Button(_("Meus dados"), lambda: unfold("status"), icons.money),
                ui.Button(_("Ajuda"), lambda: unfold("help"), icons.question),
            ]
        note = _(
            "O progresso vale só para esta visita: ao sair ou recomeçar, tudo volta ao início."
        )
        return [*rows, ui.Label(note, ui.SMALL, "muted")]


def heaviest_scene(app: App) -> CityScene:
    """Dusk has shadows and lamps at once, and the bot's round passes all of the city."""
    return CityScene(app, Launch(seed=1, bot=True, flags={"hora": 17 * 60 + 40}))
