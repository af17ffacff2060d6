"""Soak tests: long runs of the real app, to see if memory grows. Each returns one JSON object."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

import psutil
from tqdm import tqdm

from fliperama.app.app import App, Options
from fliperama.app.title import Catalog, Title
from fliperama.runs.launch import Launch
from fliperama.sim.clock import TICK_SECONDS, ticks_in
from fliperama.store.profile import Profile
from fliperama.system import return_free_memory

# Long frames, of which few are drawn, let an hour of play pass in minutes.
_TICKS_A_FRAME, _FRAMES_A_PICTURE = 8, 25
_FRAMES_A_VISIT = 8
_MOST_FRAMES_BETWEEN_MATCHES = 300


class Soak:
    """Measures memory growth from the end of the first minute, or first round of the titles."""

    def __init__(self, catalog: Catalog, options: Options) -> None:
        self._catalog = catalog
        self._app = App(options, Profile.in_memory(), catalog.packages)
        self._frames = self._ticks = self._matches = self._idle_frames = 0
        self._drew_play = False

    def play(self, title: Title, minutes: int) -> dict[str, Any]:
        """The bot plays, and each result screen's main button leads to the next match."""
        self._app.start(lambda app: title.open(app, Launch(bot=True)))
        steps = [partial(self._play_until, ticks_in(60 * n)) for n in range(1, minutes + 1)]
        report = self._measure(title.id, steps, warm_up=1)
        return report | {"minutes": minutes, "matches": self._matches + 1}

    def change_titles(self, changes: int) -> dict[str, Any]:
        """Go from the launcher into each title in turn, for two seconds of bot play, and back."""
        home, titles = self._catalog.launcher, self._catalog.titles
        self._app.start(lambda app: home.open(app, titles, Launch()))
        steps = [partial(self._visit, titles[n % len(titles)]) for n in range(changes)]
        report = self._measure("changes", steps, warm_up=min(len(titles), changes))
        return report | {"changes": changes}

    def _measure(self, name: str, steps: list[partial[None]], warm_up: int) -> dict[str, Any]:
        sizes, kept = [], []
        with closing(self._app):
            self._arrive()
            for step in tqdm(steps, name, leave=False, disable=None):
                step()
                sizes.append(_resident_mb())
                if len(sizes) in (warm_up, len(steps)):
                    kept.append(self._kept_mb())
        first = sizes[warm_up - 1]
        return {
            "name": name,
            "first_mb": first,
            "last_mb": sizes[-1],
            "most_mb": max(sizes),
            "growth_percent": round(100 * (sizes[-1] / first - 1), 1),
            "kept_growth_percent": round(100 * (kept[-1] / kept[0] - 1), 1),
            "kept_first_mb": kept[0],
            "kept_last_mb": kept[-1],
            "samples_mb": sizes,
        }

    def _kept_mb(self) -> float:
        """Resident memory, less a software renderer's scratch, which varies with each frame."""
        self._app.display.finish_drawing()
        return_free_memory()
        return _resident_mb()

    def _play_until(self, ticks: int) -> None:
        app = self._app
        # A software renderer holds less after a picture of a menu, so each sample follows play.
        while self._ticks < ticks or not self._drew_play:
            session = app.session
            before = session.match.tick if session else 0
            self._frame()
            played = session.match.tick - before if session else 0
            self._ticks += played
            self._idle_frames = 0 if played else self._idle_frames + 1
            if self._idle_frames > _MOST_FRAMES_BETWEEN_MATCHES:
                raise RuntimeError("no match has followed the last one")
            if (top := app.ui.top) and top.menu and top.ready and top.focus:
                self._matches += 1
                top.focus.on_press()

    def _visit(self, title: Title) -> None:
        self._go(lambda: self._app.enter(lambda app: title.open(app, Launch(bot=True))))
        self._go(self._app.leave)

    def _go(self, change: Callable[[], None]) -> None:
        change()
        self._arrive()
        for _ in range(_FRAMES_A_VISIT):
            self._frame()
        self._app.draw()

    def _arrive(self) -> None:
        while not self._app.loading:
            self._frame()
        while self._app.loading:
            self._frame()

    def _frame(self) -> None:
        self._app.update(_TICKS_A_FRAME * TICK_SECONDS)
        self._frames += 1
        if self._frames % _FRAMES_A_PICTURE == 0:
            self._app.draw()
            self._drew_play = not ((top := self._app.ui.top) and top.menu)


def _resident_mb() -> float:
    return round(psutil.Process().memory_info().rss / 1e6, 1)
