"""The ways to run an app: in real time, or as fast as possible up to one picture."""

import time
from collections.abc import Callable

from fliperama.app.app import App
from fliperama.sim.clock import TICK_SECONDS

_MINIMISED_FPS_LIMIT = 30
# A frame this long was a stall, such as a sleeping laptop: none of its time was the player's.
_STALL_SECONDS = 0.5


def run(app: App, fps_limit: int, after_frame: Callable[[], None]) -> None:
    """Until the app is told to quit."""
    last = time.perf_counter()
    while not app.finished:
        started = time.perf_counter()
        app.update(started - last if started - last < _STALL_SECONDS else TICK_SECONDS)
        last = started
        app.draw()
        after_frame()
        busy = time.perf_counter() - started
        if not app.loading:
            app.governor.observe(busy)
        limit = min(fps_limit, _MINIMISED_FPS_LIMIT) if app.display.minimized else fps_limit
        time.sleep(max(0.0, 1 / limit - busy))


def fast_forward(app: App, ticks: int) -> None:
    """Advance without drawing, then draw the result with its menus fully open."""
    app.update(0)
    while app.loading and not app.finished:
        app.update(0)
    for _ in range(ticks):
        if app.finished:
            break
        app.update(TICK_SECONDS)
    app.ui.settle(app.settings.language)
    app.compose()
    if app.addon:
        app.addon.update(1)
    app.draw()
