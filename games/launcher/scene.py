"""The launcher."""

from collections.abc import Iterator, Sequence

from engine.app.app import App
from engine.app.scene import Scene
from engine.app.title import Launch, Title
from engine.ui.screen import Screen
from games.launcher import sounds
from games.launcher.arcade import Arcade, hall_stage
from games.launcher.menu import home_page
from games.launcher.posters import LivePoster


class LauncherScene(Scene):
    name = "launcher"
    sounds = sounds.SOUNDS

    def __init__(self, app: App, titles: Sequence[Title], launch: Launch) -> None:
        self._app, self._launch = app, launch
        self.bindable = [title.controls for title in titles]
        self.stage = hall_stage(app.display)
        self._arcade: Arcade | None = None
        self._posters = [LivePoster(app.display, title) for title in titles]
        self._seconds = 0.0
        app.ui.show(Screen("home", lambda size: home_page(app, size, self._posters, self._play)))

    def load(self) -> Iterator[None]:
        for poster in self._posters:
            poster.load()
            yield
        self._arcade = Arcade(self.stage)

    def update(self, dt: float) -> None:
        app, calm = self._app, self._app.settings.reduce_motion
        app.mixer.play_music(sounds.LOBBY)
        if self._arcade is not None:
            self._seconds += dt
            self._arcade.pose(self._seconds, calm=calm)
        for poster in self._posters:
            poster.update(0 if calm else dt, app.ui.density)

    def close(self) -> None:
        for poster in self._posters:
            poster.close()

    def _play(self, title: Title) -> None:
        launch = self._launch
        self._app.enter(lambda app: title.open(app, launch))
