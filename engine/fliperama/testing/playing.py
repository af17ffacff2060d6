"""A maker's game, open offscreen."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, Self

from fliperama import identity
from fliperama.app.app import App, Options
from fliperama.dev.console import Console
from fliperama.game.game import Game
from fliperama.mistakes import mistake
from fliperama.render.quality import QualityChoice
from fliperama.runs.launch import Launch
from fliperama.sim.clock import ticks_in
from fliperama.store.profile import Profile
from fliperama.testing.driver import Driver
from fliperama.testing.tidiness import assert_tidy
from fliperama.ui.i18n import SOURCE_LANGUAGE, language_for, set_language
from fliperama.ui.text import set_font


class Playing(Driver):
    """A game that the fixture `play` has opened. Time passes only when it is told to."""

    @property
    def world(self) -> Any:
        """The `World` of the match in hand, to read."""
        if self.app.session is None:
            raise AssertionError(f"no match is being played: the screen holds {self.texts}")
        return self.app.session.world

    @property
    def screen(self) -> str:
        """The top screen's name, such as "start", "play", "pause" or "result"."""
        return str(self.state["screen"])

    def wait(self, seconds: float) -> Self:
        """Play for this long, as fast as possible."""
        return self.frames(ticks_in(seconds))

    def wait_for(self, screen: str, seconds: float = 120) -> Self:
        """Play until this screen shows and takes input, or fail after so many seconds."""
        for _ in range(ticks_in(seconds)):
            if (top := self.app.ui.top) and top.name == screen and top.ready:
                return self
            self.frames()
        raise AssertionError(f"{screen!r} did not come in {seconds} s: {self.screen!r} is on")

    def screenshot(self, path: str | PathLike[str]) -> Self:
        """Save the window as a PNG file."""
        self.app.ui.settle(self.app.settings.language)
        self.picture()
        self.app.display.save_screenshot(Path(path))
        return self

    def assert_tidy(self) -> Self:
        """Fail on text that overlaps, is cut or lacks a glyph, or a control too small to touch."""
        assert_tidy(self)
        return self


@contextmanager
def playing(
    game: Game,
    *,
    size: tuple[int, int] = (1280, 720),
    seed: int = 1,
    level: int | None = None,
    bot: bool = False,
    touch: bool = False,
    language: str | None = None,
    quality: QualityChoice = "medium",
    profile: Profile | None = None,
    flags: dict[str, Any] | None = None,
) -> Iterator[Playing]:
    catalog = game._catalog
    languages = catalog.identity.languages
    if (spoken := language_for(language or languages[0], languages)) is None:
        raise mistake(f"the game has no language {language!r}, only {', '.join(languages)}")
    settings = {"language": spoken, "quality": quality, "touch": touch}
    options = Options(size, offscreen=True, mute=True, overrides=settings)
    launch = Launch(seed, bot, flags={"level": level} | (flags or {}))
    try:
        with (
            identity.adopted(catalog.identity),
            closing(App(options, profile or Profile.in_memory(), catalog.packages)) as app,
        ):
            app.addon = Console(app, catalog)
            app.start(lambda app: catalog.titles[0].open(app, launch))
            yield Playing(app).frames(2, dt=0)
    finally:
        set_language(SOURCE_LANGUAGE, ())
        set_font(None)
