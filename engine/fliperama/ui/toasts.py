"""Short messages in a HUD that say what just happened."""

from fliperama.mesh.color import Color
from fliperama.ui.easing import overshoot
from fliperama.ui.labels import Icon, Label
from fliperama.ui.layout import START, Column, Row
from fliperama.ui.painter import IconArt, Painter
from fliperama.ui.panels import Panel
from fliperama.ui.text import BUTTON, TextStyle
from fliperama.ui.theme import Role

_FADE_SECONDS = 0.25


class _Toast(Panel):
    def __init__(self, text: str, content: Row, seconds: float) -> None:
        super().__init__(content, padding=(16, 8), radius=20, opacity=0.95)
        self.text, self.age, self.seconds = text, 0.0, seconds

    def paint(self, painter: Painter) -> None:
        opacity = min(1.0, self.age * 10, (self.seconds - self.age) / _FADE_SECONDS)
        scale = 1 if painter.reduce_motion else 0.8 + 0.2 * overshoot(self.age * 5)
        with painter.transformed(self.rect.centre, scale=scale, opacity=opacity):
            super().paint(painter)


class Toasts(Column):
    """A column of up to `most` short messages that fade by themselves, the newest last.

    Make it once, outside the screen's build function, so that a rebuild loses nothing.
    """

    def __init__(self, most: int = 3) -> None:
        super().__init__(gap=6, justify=START)
        self.most = most
        self.style = BUTTON.at(16)
        """The style of the messages that are given none."""
        self._toasts: list[_Toast] = []

    def show(
        self,
        text: str,
        icon: IconArt | None = None,
        color: Role | Color = "text",
        *,
        seconds: float = 3.2,
        style: TextStyle | None = None,
    ) -> None:
        """Show a message for some seconds. It replaces any other with the same text."""
        label = Label(text, style or self.style, color)
        content = Row(*([Icon(icon, 24)] if icon else []), label, gap=9)
        others = [toast for toast in self._toasts if toast.text != text]
        self._toasts = [*others, _Toast(text, content, seconds)]

    def clear(self) -> None:
        """Take away all that are showing."""
        self._toasts = []

    def update(self, dt: float) -> bool:
        for toast in self._toasts:
            toast.age += dt
        self._toasts = [toast for toast in self._toasts if toast.age < toast.seconds][-self.most :]
        self.set_children(self._toasts)
        return super().update(dt)
