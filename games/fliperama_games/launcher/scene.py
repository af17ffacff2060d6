"""The launcher."""

from collections.abc import Iterator, Sequence

from fliperama import ui
from fliperama.app import App, Launch, Scene, Title
from fliperama_games.launcher import sounds
from fliperama_games.launcher.arcade import Arcade, hall_stage
from fliperama_games.launcher.menu import home_page
from fliperama_games.launcher.posters import LivePoster


class LauncherScene(Scene):
    name = "launcher"
    sounds = sounds.SOUNDS

    def __init__(self, app: App, titles: Sequence[Title], launch: Launch) -> None:
        self._app, self._launch = app, launch
        self.bindable = [title.controls for title in titles if title.controls]
        self.stage = hall_stage(app.display)
        self._arcade: Arcade | None = None
        self._posters = [LivePoster(app.display, title) for title in titles]
        self._seconds = 0.0
        app.ui.show(ui.Screen("home", lambda size: home_page(app, size, self._posters, self._play)))

    def load(self) -> Iterator[None]:
        for poster in self._posters:
            poster.load()
            yield
        self._arcade = Arcade(self.stage)

    def update(self, dt: float) -> None:
        app, reduce_motion = self._app, self._app.settings.reduce_motion
        app.mixer.play_music(sounds.LOBBY)
        if self._arcade is not None:
            self._seconds += dt
            self._arcade.pose(self._seconds, reduce_motion=reduce_motion)
        for poster in self._posters:
            poster.update(0 if reduce_motion else dt, app.ui.density)

    def close(self) -> None:
        for poster in self._posters:
            poster.close()

    def _play(self, title: Title) -> None:
        launch = self._launch
        self._app.enter(lambda app: title.open(app, launch))
