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
    bloom: bool = False


HIGH = Quality("high", 1.0, multisamples=4, blur=True, sun_shadows=True, bloom=True)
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
_NO_GAIN, _NOTABLY_SLOWER = 1.07, 1.25


class Governor:
    """Picks the quality: a step down when frames run late, and a step up after a smooth spell.

    Trying is the only way to know what a step costs. Each failed step up makes the next try wait
    four times as long. If even the lowest step runs late, those that gained nothing are undone.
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
        self._span = self._smooth_seconds = 0.0
        self._late: dict[int, float] = {}
        """What each step cost, on the way down."""
        self._accepted = 0.0
        """A late frame's time that no lower step improves on."""
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._trying = False

    def observe(self, frame_seconds: float, waited: float = 0.0) -> None:
        """Take in a frame, of whose time `waited` went on waiting for the screen's refresh."""
        self._frames.append(max(0.0, frame_seconds - waited))
        self._span += frame_seconds
        if self._span < _SAMPLE_SECONDS or len(self._frames) < _FEWEST_FRAMES:
            return
        typical, span = median(self._frames), self._span  # the median ignores a lone stall
        self._frames, self._span = [], 0.0
        smooth = typical < _SMOOTH_FRAME_SECONDS
        self._smooth_seconds = self._smooth_seconds + span if smooth else 0.0
        if typical > max(self._budget, self._accepted * _NOTABLY_SLOWER):
            self._step_down(typical)
            return
        self._late = {}
        if typical <= self._budget:
            self._accepted = 0.0
        if self._step < self._top and self._smooth_seconds > self._retry_seconds:
            self._step += 1
            self._smooth_seconds, self._trying = 0.0, True

    def _step_down(self, typical: float) -> None:
        self._retry_seconds *= 4 if self._trying else 1
        self._trying, self._accepted = False, 0.0
        self._late[self._step] = typical
        if self._step:
            self._step -= 1
            return
        least = min(self._late.values())
        self._step = max(step for step, cost in self._late.items() if cost <= least * _NO_GAIN)
        self._accepted, self._late = self._late[self._step], {}
