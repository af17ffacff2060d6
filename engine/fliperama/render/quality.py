"""Levels of picture quality, and the governor that picks one by the frame rate."""

from dataclasses import dataclass
from statistics import median
from typing import Literal

QualityChoice = Literal["auto", "low", "medium", "high"]


@dataclass(frozen=True)
class Quality:
    """One level of picture quality."""

    name: str
    scene_scale: float
    """The scene's resolution as a share of the window's. The interface is never scaled."""
    multisamples: int
    blur: bool
    light_models: bool = False
    sun_shadows: bool = False


HIGH = Quality("high", 1.0, multisamples=4, blur=True, sun_shadows=True)
MEDIUM = Quality("medium", 1.0, multisamples=0, blur=True, sun_shadows=True)
LOW = Quality("low", 0.5, multisamples=0, blur=False, light_models=True)

NAMED: dict[QualityChoice, Quality] = {"low": LOW, "medium": MEDIUM, "high": HIGH}
LADDER = (
    LOW,
    Quality("soft", 0.75, multisamples=0, blur=False, light_models=True),
    Quality("plain", 1.0, multisamples=0, blur=False),
    MEDIUM,
    HIGH,
)

_SAMPLE_SECONDS = 0.6
_FEWEST_FRAMES = 4
_FIRST_RETRY_SECONDS = 2.0
_SMOOTH_FRAME_SECONDS = 1 / 55


class Governor:
    """Picks the quality: a step down when frames run late, and a step up after a smooth spell.

    Vertical sync hides how much time a frame has to spare, so trying is the only way to know. Each
    failure makes the next try wait four times as long.
    """

    def __init__(self, *, software: bool) -> None:
        # With no GPU, 30 fps is the aim, and multisampling is never worth its cost.
        self._budget = 1 / 32 if software else 1 / 48
        self._top = LADDER.index(MEDIUM if software else HIGH)
        self._step = 0 if software else self._top
        self.reset()

    @property
    def quality(self) -> Quality:
        return LADDER[self._step]

    def reset(self) -> None:
        """Start measuring afresh, as for a new scene or a new window size."""
        self._frames: list[float] = []
        self._smooth_seconds = 0.0
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._trying = False

    def observe(self, frame_seconds: float) -> None:
        self._frames.append(frame_seconds)
        span = sum(self._frames)
        if span < _SAMPLE_SECONDS or len(self._frames) < _FEWEST_FRAMES:
            return
        typical = median(self._frames)  # which ignores a lone stall
        self._frames.clear()
        self._smooth_seconds = (
            self._smooth_seconds + span if typical < _SMOOTH_FRAME_SECONDS else 0.0
        )
        if typical > self._budget:
            self._step = max(0, self._step - 1)
            self._retry_seconds *= 4 if self._trying else 1
            self._trying = False
        elif self._step < self._top and self._smooth_seconds > self._retry_seconds:
            self._step += 1
            self._smooth_seconds, self._trying = 0.0, True
