"""The ways to run an app: in real time, or as fast as possible up to one picture."""

import time
from collections.abc import Callable

from fliperama.app.app import App
from fliperama.app.pacing import Pacer
from fliperama.sim.clock import TICK_SECONDS


def run(app: App, fps_limit: int, after_frame: Callable[[], None]) -> None:
    """Until the app is told to quit."""
    pacer = Pacer(app, fps_limit)
    while not app.finished:
        pacer.play_frame()
        after_frame()
        pacer.rest()


def time_after(app: App, frames: int) -> float:
    """Draw so many frames as fast as possible, and return the time of day in seconds."""
    for _ in range(frames):
        app.update(TICK_SECONDS)
        app.draw()
    return time.time()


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
