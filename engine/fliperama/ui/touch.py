"""Controls for thumbs."""

import math
from collections.abc import Callable

from fliperama.mesh.color import WHITE, faded
from fliperama.ui.controls import Control
from fliperama.ui.geometry import PILL, Rect
from fliperama.ui.i18n import _
from fliperama.ui.labels import Icon, Label
from fliperama.ui.painter import IconArt, Painter
from fliperama.ui.text import BUTTON
from fliperama.ui.widget import Widget


class _TouchControl(Control):
    """A control that acts while it is held, and makes no click."""

    drags = True
    sound = None
    swell = 0.0

    def paint_surface(self, painter: Painter) -> None:
        fill = faded(painter.theme.panel, 0.8 if self.held else 0.55)
        painter.box(self.rect, fill, radius=PILL, border=faded(WHITE, 0.45), border_width=2)


class Stick(_TouchControl):
    """An on-screen joystick, `size` dp across.

    Make it once, outside the screen's build function, so that a rebuild loses nothing.
    """

    def __init__(self, size: float = 128) -> None:
        super().__init__(Widget(), lambda: None)
        self.sized(size, size)
        self.tilt = 0.0, 0.0
        """How far it is pushed, as a (right, up) vector no longer than 1."""

    def drag_to(self, x: float, y: float) -> None:
        (centre_x, centre_y), travel = self.rect.centre, self.rect.width * 0.4
        right, up = (x - centre_x) / travel, (centre_y - y) / travel
        length = max(1.0, math.hypot(right, up))
        self.tilt = right / length, up / length

    def accessible_text(self) -> str:
        return _("Alavanca")

    def release(self) -> None:
        self.tilt = 0.0, 0.0

    def paint_surface(self, painter: Painter) -> None:
        super().paint_surface(painter)
        (x, y), (right, up), size = self.rect.centre, self.tilt, self.rect.width * 0.42
        knob = Rect.around(x + right * size * 0.7, y - up * size * 0.7, size, size)
        painter.box(knob, faded(WHITE, 0.9), faded(WHITE, 0.6), radius=PILL)


class ActionButton(_TouchControl):
    """A round on-screen button that acts when touched, not on release.

    It is lit while `on` returns true. `name` is its accessible text, and shows if it has no icon.
    """

    def __init__(
        self,
        name: str,
        icon: IconArt | None,
        on_touch: Callable[[], object],
        size: float = 64,
        on: Callable[[], bool] = bool,
    ) -> None:
        face = Icon(icon, size * 0.48) if icon else Label(name, BUTTON.at(16), wrap=False)
        super().__init__(face, lambda: None, padding=0 if icon else 6, name=name)
        self.sized(size, size)
        self._on_touch, self._touched, self._on = on_touch, False, on

    def paint_surface(self, painter: Painter) -> None:
        super().paint_surface(painter)
        if self._on():
            painter.box(self.rect, *painter.theme.primary, radius=PILL)

    def drag_to(self, x: float, y: float) -> None:
        if not self._touched:
            self._touched = True
            self._on_touch()

    def release(self) -> None:
        self._touched = False
