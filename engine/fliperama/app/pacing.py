"""How often a window updates and draws, by whether anyone is looking at it."""

import time

from fliperama.app.app import App
from fliperama.sim.clock import MAX_TICKS_A_FRAME, TICK_SECONDS

_WATCHED_FPS, _UNFOCUSED_FPS, _HIDDEN_FPS = 30, 15, 10
_ONLINE_HIDDEN_FPS = 60
# A frame this long was a stall, such as a sleeping laptop: none of its time was the player's.
_STALL_SECONDS = 0.5
_MOST_CATCH_UP_SECONDS = 2.0
_LONGEST_UPDATE_SECONDS = (MAX_TICKS_A_FRAME - 1) * TICK_SECONDS
# Timing the swap makes the CPU wait for the GPU, so most frames go without.
_FRAMES_A_SWAP_TIMING = 8


class Pacer:
    def __init__(self, app: App, fps_limit: int) -> None:
        self._app, self._fps_limit = app, fps_limit
        self._started = time.perf_counter()
        self._swap_wait = 0.0
        self._swap_blocks = False

    def play_frame(self) -> None:
        app, last, self._started = self._app, self._started, time.perf_counter()
        dt = self._started - last
        if self._online:
            dt = self._catch_up(dt)
        elif dt >= _STALL_SECONDS:
            dt = TICK_SECONDS
        if not self._online or app.display.focused or app.input.hover:
            self._swap_blocks = False
        app.update(dt, seen=not self._hidden)
        if self._hidden:
            app.display.draw_alone(None)
        else:
            self._draw()

    def rest(self) -> None:
        """Sleep until the next frame is due."""
        app, busy = self._app, time.perf_counter() - self._started
        if app.display.focused and not app.loading:
            app.governor.observe(busy, self._swap_wait)
        time.sleep(max(0.0, 1 / min(self._fps_limit, self._wanted_fps()) - busy))

    @property
    def _online(self) -> bool:
        session = self._app.session
        return session is not None and session.options.shared and session.running

    @property
    def _hidden(self) -> bool:
        return self._app.display.minimized or self._swap_blocks

    def _wanted_fps(self) -> int:
        app, session = self._app, self._app.session
        if app.loading or app.scenes.changing:
            return self._fps_limit
        if self._hidden:
            return _ONLINE_HIDDEN_FPS if self._online else _HIDDEN_FPS
        if not app.display.focused:
            plays_on = session is not None and session.running and not session.paused
            return _WATCHED_FPS if plays_on else _UNFOCUSED_FPS
        return _WATCHED_FPS if session is not None and session.paused else self._fps_limit

    def _catch_up(self, dt: float) -> float:
        """Others play on through a stall, so its ticks are made up. Returns the time left over."""
        dt = min(dt, _MOST_CATCH_UP_SECONDS)
        while dt > _LONGEST_UPDATE_SECONDS:
            self._app.update(_LONGEST_UPDATE_SECONDS, seen=False)
            dt -= _LONGEST_UPDATE_SECONDS
        return dt

    def _draw(self) -> None:
        app, display = self._app, self._app.display
        started = time.perf_counter()
        timed = app.settings.quality == "auto" and display.focused and not app.loading
        if timed and display.frames_drawn % _FRAMES_A_SWAP_TIMING == 0:
            self._swap_wait = display.time_swap()
        app.draw()
        # XWayland holds a covered window's swap for a second at a time, and does not say so.
        stalled = time.perf_counter() - started > _STALL_SECONDS
        self._swap_blocks = stalled and self._online and not display.focused
