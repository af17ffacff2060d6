"""Playing a level that has been won at twice the speed. Its ticks and its pay are the same."""

from dataclasses import dataclass

from fliperama import ui
from fliperama.mesh import faded
from fliperama.ui import _
from fliperama_models.squadx import icons


@dataclass
class DoubleSpeed:
    """The player's wish, which lasts for the visit."""

    wanted: bool = False

    def set(self, wanted: bool) -> None:
        self.wanted = wanted

    def toggle(self) -> ui.Widget:
        return ui.Toggle(_("Velocidade dupla"), lambda: self.wanted, self.set)

    def button(self) -> ui.Widget:
        return _Button(self)


class _Button(ui.GlassButton):
    def __init__(self, speed: DoubleSpeed) -> None:
        super().__init__(
            _("Velocidade dupla"), lambda: speed.set(not speed.wanted), icons.fast_forward
        )
        self._speed = speed

    def paint_surface(self, painter: ui.Painter) -> None:
        super().paint_surface(painter)
        if self._speed.wanted:
            gold = painter.theme.highlight
            painter.box(self.rect, faded(gold, 0.5), radius=ui.PILL, border=gold, border_width=2)
