"""A tree of widgets that fills the window: a menu, or a HUD over play."""

from collections.abc import Callable, Iterator

from fliperama.input.state import Input
from fliperama.mesh.color import faded
from fliperama.ui.controls import Control
from fliperama.ui.easing import ease_out
from fliperama.ui.geometry import Rect, Size
from fliperama.ui.layout import Box
from fliperama.ui.painter import Painter
from fliperama.ui.scroll import Scroll
from fliperama.ui.widget import Widget

_ENTER_SECONDS, _LEAVE_SECONDS = 0.3, 0.12


class Layers(Box):
    """A screen's root whose children each fill the window, and are laid out apart.

    A toast that comes or goes then costs no new layout of the panels beside it.
    """


class Screen:
    """A menu or a HUD. `build` makes its widgets, and runs again for a new size or language.

    A menu takes all input and hides the screens under it. A HUD takes only the presses that land
    on its controls. `dim` darkens the scene, and for `grace` seconds no press counts. `on_keys`
    hears the input before anything else does. `name` is only for `--inspect`.
    """

    def __init__(
        self,
        name: str,
        build: Callable[[Size], Widget],
        *,
        on_back: Callable[[], object] | None = None,
        menu: bool = True,
        dim: float = 0.0,
        grace: float = 0.0,
        on_keys: Callable[[Input], None] | None = None,
    ) -> None:
        self.name, self.on_back, self.menu, self.on_keys = name, on_back, menu, on_keys
        self._build, self._dim, self._grace = build, dim, grace
        self._root = Layers()
        self._layers: dict[Widget, dict[Control, Rect]] = {}
        self._controls: dict[Control, Rect] = {}
        self._built_for: object = None
        self.presence = 0.0
        self.focus: Control | None = None

    @property
    def ready(self) -> bool:
        return self._grace <= 0

    def widgets(self) -> Iterator[tuple[Widget, Rect]]:
        """Every widget in painting order, with its visible part."""
        return self._root.walk(self._root.rect)

    def controls(self) -> list[Control]:
        return list(self._controls)

    def control_at(self, x: float, y: float) -> Control | None:
        under = [control for control, seen in self._controls.items() if seen.contains(x, y)]
        return under[-1] if under else None

    def scrolls(self) -> list[Scroll]:
        return [w for w, _ in self.widgets() if isinstance(w, Scroll) and w.overflow]

    def invalidate(self) -> None:
        """Have `build` run again when the screen is next shown."""
        self._built_for = None

    def set_focus(self, control: Control) -> None:
        self.focus = control
        for scroll in self.scrolls():
            if any(widget is control for widget, _ in scroll.walk(scroll.rect)):
                scroll.reveal(control.rect)

    def update(
        self, dt: float, size: Size, language: str, *, shown: bool, small_print: float
    ) -> None:
        """`small_print` is for `Widget.enlarge`."""
        self.presence += dt / _ENTER_SECONDS if shown else -dt / _LEAVE_SECONDS
        self.presence = min(1.0, max(0.0, self.presence))
        if not shown:
            return
        self._grace -= dt
        if self._built_for != (size, language, small_print):
            self._built_for = size, language, small_print
            self._rebuild(size, small_print)
        for layer in self._root.children:
            if layer.update(dt):
                self._lay_out(layer)

    def paint(self, painter: Painter) -> None:
        if not self.presence:
            return
        arrived = ease_out(self.presence)
        if self._dim:
            painter.box(self._root.rect.inset(-2), faded(painter.theme.shadow, self._dim * arrived))
        rise = 18 * (1 - arrived) if self.menu and not painter.reduce_motion else 0
        with painter.transformed(shift=(0, rise), opacity=arrived):
            self._root.paint(painter)
        painter.end_layer()

    def _lay_out(self, layer: Widget) -> None:
        window = self._root.rect
        layer.arrange(window)
        found = {w: seen for w, seen in layer.walk(window) if isinstance(w, Control)}
        self._layers[layer] = found
        self._controls = {w: seen for each in self._layers.values() for w, seen in each.items()}

    def _rebuild(self, size: Size, small_print: float) -> None:
        before = self.controls()
        place = before.index(self.focus) if self.focus in before else None
        built = self._build(size)
        self._root = built if isinstance(built, Layers) else Layers(built)
        if small_print != 1:
            self._root.enlarge(small_print)
        self._root.rect, self._layers = Rect(0, 0, *size), {}
        for layer in self._root.children:
            layer.update(0)
            self._lay_out(layer)
        self.focus = None
        if controls := self.controls():
            if place is None:
                self.focus = max(controls, key=lambda control: control.preferred)
            else:
                self.set_focus(controls[min(place, len(controls) - 1)])
