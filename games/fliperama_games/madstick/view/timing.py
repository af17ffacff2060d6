"""Hit-stop and the slow close-up. They change how fast ticks are shown, and never the rules."""

HEAVY_BLOW, CRUSHING_BLOW = 0.05, 0.11
"""Seconds for which each stops the picture."""
CLOSE_UP_SECONDS = 1.3
_CLOSE_UP_SPEED = 0.28
_BREATH = 0.35  # between stops, or a chain of blasts would stutter


class Timing:
    def __init__(self) -> None:
        self._stop = self._since_stop = self._close_up = 0.0
        self._subject = 0

    @property
    def subject(self) -> int | None:
        """The figure in close-up, if any."""
        return self._subject if self._close_up else None

    def stop(self, seconds: float) -> None:
        if self._since_stop > _BREATH or seconds > HEAVY_BLOW:
            self._stop, self._since_stop = max(self._stop, seconds), 0.0

    def close_up(self, figure: int) -> None:
        self._subject, self._close_up = figure, CLOSE_UP_SECONDS

    def pass_time(self, dt: float, *, reduce_motion: bool) -> float:
        """How much of the game a frame of `dt` seconds shows."""
        if reduce_motion:
            self._stop = self._close_up = 0.0
        stopped = min(self._stop, dt)
        self._stop -= stopped
        self._since_stop += dt
        speed = _CLOSE_UP_SPEED if self._close_up else 1.0
        self._close_up = max(0.0, self._close_up - dt)
        return (dt - stopped) * speed
