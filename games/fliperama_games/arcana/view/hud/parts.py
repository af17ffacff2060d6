"""The widgets that only this HUD has."""

from collections.abc import Callable

from fliperama import ui
from fliperama.input import Input
from fliperama.mesh import WHITE, Color, faded
from fliperama_games.arcana.view.controls import STICK_TRAVEL, Controls
from fliperama_games.arcana.view.style import INK

_SPENT = 0.45, 0.45, 0.55, 1.0


class Placed(ui.Box):
    """Lays out its content in a given rectangle of the window."""

    def __init__(self, content: ui.Widget, place: ui.Rect) -> None:
        super().__init__(content)
        self._place = place

    def arrange(self, rect: ui.Rect) -> None:
        super().arrange(self._place)


class Ability(ui.ActionButton):
    """A button that fills as it recharges, with its key or its name under it."""

    def __init__(
        self,
        name: str,
        icon: ui.IconArt,
        on_touch: Callable[[], object],
        size: float,
        color: Color,
        share: Callable[[], float],
        caption: Callable[[], str],
    ) -> None:
        super().__init__(name, icon, on_touch, size)
        self._icon, self._color, self._share, self._caption = icon, color, share, caption

    def paint(self, painter: ui.Painter) -> None:
        rect, share, color = self.rect, min(1.0, self._share()), self._color
        ready = share >= 1
        if ready:
            painter.box(rect, faded(color, 0.7), radius=ui.PILL, softness=rect.width * 0.35)
        painter.box(rect, faded(INK, 0.85), radius=ui.PILL)
        with painter.clipped(rect._replace(y=rect.bottom - rect.height * share)):
            painter.box(rect, faded(color, 0.25), faded(color, 0.6), radius=ui.PILL)
        painter.box(
            rect, radius=ui.PILL, border=WHITE if ready else faded(WHITE, 0.3), border_width=2.5
        )
        painter.icon(
            self._icon,
            rect.inset(rect.width * (0.22 if self.held else 0.17)),
            WHITE if ready else _SPENT,
        )
        text = ui.BUTTON.at(13).layout(self._caption())
        painter.text(text, rect.centre[0] - text.width / 2, rect.bottom - 1, WHITE, INK)


class ThumbStick(ui.Widget):
    """Shows the virtual stick under the finger or, on touch, a hint of where to press."""

    def __init__(self, controls: Controls, keys: Input) -> None:
        super().__init__()
        self._controls, self._keys = controls, keys

    def paint(self, painter: ui.Painter) -> None:
        thumb = self._controls.thumb
        if thumb and thumb.dragged:
            base, tip, opacity = thumb.base, thumb.tip, 1.0
        elif self._keys.device == "touch":
            base = tip = STICK_TRAVEL + 26, self.rect.bottom - STICK_TRAVEL - 30
            opacity = 0.5
        else:
            return
        ring, knob = (
            ui.Rect.around(*base, 2 * STICK_TRAVEL, 2 * STICK_TRAVEL),
            ui.Rect.around(*tip, 46, 46),
        )
        painter.box(
            ring,
            faded(INK, 0.4 * opacity),
            radius=ui.PILL,
            border=faded(WHITE, 0.5 * opacity),
            border_width=2,
        )
        painter.box(
            knob, faded(WHITE, 0.85 * opacity), faded(WHITE, 0.55 * opacity), radius=ui.PILL
        )
