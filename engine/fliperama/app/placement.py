"""Where the window was, so that it comes back there."""

from dataclasses import dataclass, replace

from fliperama.app.flags import LARGEST_SIDE, SMALLEST_SIDE
from fliperama.render.display import Display
from fliperama.store.document import Document
from fliperama.store.profile import Profile

# A window is looked at only once it has been still for this long: in the middle of a change,
# its size may already be the maximized or fullscreen one while its state is not yet.
_SETTLE_SECONDS = 0.5


@dataclass(frozen=True)
class Placement:
    size: tuple[int, int] | None = None
    """In pixels, as last seen neither maximized nor fullscreen. The origin is from then too."""
    origin: tuple[int, int] | None = None
    maximized: bool = False

    def __post_init__(self) -> None:
        if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in self.size or ()):
            raise ValueError(f"no window is {self.size} pixels")


PLACEMENT = Document("window", Placement)


class PlacementSaver:
    """Stores the window's size, place and state whenever they have changed."""

    def __init__(self, display: Display, profile: Profile) -> None:
        self._display, self._profile = display, profile
        self._stored = profile.read(PLACEMENT)
        self._shape: object = None
        self._still_seconds = 0.0

    def update(self, dt: float) -> None:
        shape = self._display.shape
        before = self._still_seconds
        self._still_seconds = before + dt if shape == self._shape else 0.0
        self._shape = shape
        if before < _SETTLE_SECONDS <= self._still_seconds:
            self.store()

    def store(self) -> None:
        display, manager = self._display, self._display.manager
        if manager is None or display.closed or display.minimized or display.fullscreen:
            return
        if manager.is_maximized():
            now = replace(self._stored, maximized=True)
        else:
            width, height = (min(max(side, SMALLEST_SIDE), LARGEST_SIDE) for side in display.size)
            now = Placement((width, height), manager.origin())
        if now != self._stored:
            self._stored = self._profile.update(PLACEMENT, lambda _before: now)
