"""Widgets that the player operates, by pointer or by focus."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from fliperama.audio.interface_sounds import PRESS, TOGGLE
from fliperama.audio.sound import Effect
from fliperama.mesh.color import WHITE, faded, mix
from fliperama.mistakes import mistake, shown
from fliperama.ui.easing import approach
from fliperama.ui.geometry import PILL, TOUCH_SIZE, Rect, Size
from fliperama.ui.labels import Icon, Label
from fliperama.ui.layout import START, Box, Padding, Row
from fliperama.ui.painter import IconArt, Painter
from fliperama.ui.text import BUTTON, PARAGRAPH, SMALL
from fliperama.ui.theme import Role
from fliperama.ui.widget import Live, Widget

Option = TypeVar("Option")

_MOST_SWELL = 5  # dp, so that a wide button never grows into its neighbors


class Control(Box):
    """The base of widgets that can be pressed, by a pointer or through the focus.

    Subclasses paint a surface under the content. `name` replaces the content as its accessible
    text.
    """

    sound: Effect | None = PRESS
    """What plays when it is pressed."""
    radius = PILL
    swell = 0.04
    """How much it grows under the pointer or the focus."""
    drags = False
    """Whether a held pointer goes to `drag_to`, rather than scrolling the screen."""
    preferred = False
    """Whether a screen opens with its focus here."""

    def __init__(
        self, content: Widget, on_press: Callable[[], object], padding: Padding = 0, name: str = ""
    ) -> None:
        super().__init__(content, padding=padding)
        if not callable(on_press):
            raise mistake(
                f"a {type(self).__name__} takes a function to call, not {shown(on_press)}. "
                "Name it with no (), or use a lambda"
            )
        self.on_press = on_press
        self._name = name
        self.hovered = self.focused = self.held = False
        self.lit = self._sunk = self._ring = 0.0

    def content_size(self, available: float) -> Size:
        width, height = super().content_size(available)
        return Size(max(width, TOUCH_SIZE), max(height, TOUCH_SIZE))

    def nudge(self, step: int) -> bool:
        """Handle left (-1) or right (1) while focused. Returns False to let the focus move."""
        return False

    def drag_to(self, x: float, y: float) -> None:
        """Handle a pointer that is held at this place, in dp. Called only if it `drags`."""

    def release(self) -> None:
        """Handle the end of a press or a drag."""

    def update(self, dt: float) -> bool:
        self.lit = approach(self.lit, self.hovered or self.focused, 16, dt)
        self._sunk = approach(self._sunk, self.held, 30, dt)
        self._ring = approach(self._ring, self.focused, 20, dt)
        return super().update(dt)

    def paint(self, painter: Painter) -> None:
        swell = min(self.swell, _MOST_SWELL / max(1.0, self.rect.width))
        scale = 1 if painter.reduce_motion else 1 + swell * (self.lit - 2 * self._sunk)
        with painter.transformed(self.rect.centre, scale=scale, opacity=1 - 0.15 * self._sunk):
            self.paint_surface(painter)
            if self._ring:
                ring, around = faded(painter.theme.text, self._ring), self.rect.inset(-4)
                painter.box(around, radius=self.radius + 4, border=ring, border_width=2.5)
            super().paint(painter)

    def paint_surface(self, painter: Painter) -> None:
        """Paint what lies under the content."""
        painter.box(self.rect, faded(painter.theme.chip, self.lit), radius=self.radius)

    def accessible_text(self) -> str:
        return self._name or self.children_text()


class Button(Control):
    """A rounded button with text, and perhaps an icon. `primary` marks a screen's main action."""

    def __init__(
        self,
        text: str,
        on_press: Callable[[], object],
        icon: IconArt | None = None,
        *,
        primary: bool = False,
    ) -> None:
        if callable(primary):
            raise mistake("primary is True or False. For a button that lights up, use ui.Segment")
        color: Role = "on_primary" if primary else "text"
        label = Label(text, BUTTON.at(22) if primary else BUTTON, color, wrap=False)
        content = Row(*([Icon(icon, 20, color)] if icon else []), label, gap=9)
        super().__init__(content, on_press, padding=(28, 16) if primary else (18, 10))
        self.preferred = primary

    def paint_surface(self, painter: Painter) -> None:
        if self.preferred:
            painter.primary_button(self.rect, self.lit)
        else:
            fill = mix(painter.theme.chip, WHITE, 0.12 * self.lit)
            painter.box(self.rect, fill, radius=PILL, border=painter.theme.border)


class GlassButton(Control):
    """A round icon button to put straight over the scene. `labeled` shows its text too."""

    swell = 0.07

    def __init__(
        self, text: str, on_press: Callable[[], object], icon: IconArt, *, labeled: bool = False
    ) -> None:
        parts = [Icon(icon, 21), *([Label(text, BUTTON, wrap=False)] if labeled else [])]
        super().__init__(Row(*parts, gap=9), on_press, padding=(18 * labeled, 0), name=text)

    def paint_surface(self, painter: Painter) -> None:
        painter.panel(self.rect, PILL, 0.8)
        super().paint_surface(painter)


class Card(Control):
    """A panel that is pressed as a whole."""

    preferred = True
    radius = 26.0
    swell = 0.02

    def paint_surface(self, painter: Painter) -> None:
        glow = faded(painter.theme.accent, 0.5 * self.lit)
        if self.lit:
            painter.box(self.rect, glow, radius=self.radius, softness=44)
        painter.panel(self.rect, self.radius)
        painter.box(self.rect, radius=self.radius, border=glow, border_width=2)


class _Setting(Control):
    """A row with a caption on the left, and room on the right to paint its state."""

    sound = TOGGLE
    radius = 14.0
    swell = 0.0

    def __init__(self, caption: str, gauge: Widget, on_press: Callable[[], object]) -> None:
        self._gauge = gauge
        label = Label(caption, PARAGRAPH, align=START)
        label = label.sized(110) if gauge.grow else label.growing()
        super().__init__(Row(label, gauge, gap=10), on_press, padding=(10, 0))


class Toggle(_Setting):
    """An on/off switch with a caption. It reads its state from `get` and writes it to `put`."""

    def __init__(self, caption: str, get: Callable[[], bool], put: Callable[[bool], None]) -> None:
        super().__init__(caption, Widget().sized(54, 30), lambda: put(not get()))
        self._get, self._on = get, float(get())

    def update(self, dt: float) -> bool:
        self._on = approach(self._on, self._get(), 20, dt)
        return super().update(dt)

    def paint_surface(self, painter: Painter) -> None:
        super().paint_surface(painter)
        theme, track = painter.theme, self._gauge.rect
        top, bottom = (mix(theme.chip, color, self._on) for color in theme.primary)
        painter.box(track, top, bottom, radius=PILL, border=theme.border)
        x = track.x + 15 + (track.width - 30) * self._on
        _paint_knob(painter, x, track.centre[1])


class Slider(_Setting):
    """A captioned slider from 0 to 1, in steps of 5%. It reads `get` and writes `put`."""

    drags = True
    _STEPS = 20

    def __init__(
        self, caption: str, get: Callable[[], float], put: Callable[[float], None]
    ) -> None:
        self._track = Widget().sized(height=8).growing()
        value = Label(lambda: f"{round(100 * get())}%", SMALL, "muted", align=1).sized(40)
        super().__init__(caption, Row(self._track, value, gap=14).growing(), lambda: None)
        self._get, self._put = get, put
        self._dragging = False

    def nudge(self, step: int) -> bool:
        self._set(self._get() + step / self._STEPS)
        return True

    def drag_to(self, x: float, y: float) -> None:
        track = self._track.rect
        if self._dragging or track.x - 20 < x < track.right + 20:  # the caption is not zero
            self._dragging = True
            self._set((x - track.x) / track.width)

    def release(self) -> None:
        self._dragging = False

    def _set(self, share: float) -> None:
        share = min(max(round(share * self._STEPS), 0), self._STEPS) / self._STEPS
        if share != self._get():
            self._put(share)

    def paint_surface(self, painter: Painter) -> None:
        super().paint_surface(painter)
        track = self._track.rect
        filled = track._replace(width=track.width * self._get())
        painter.box(track, painter.theme.border, radius=PILL)
        painter.box(filled, *painter.theme.primary, radius=PILL)
        _paint_knob(painter, filled.right, track.centre[1])


def _paint_knob(painter: Painter, x: float, y: float) -> None:
    knob = Rect.around(x, y, 22, 22)
    painter.box(knob.moved(0, 2), painter.theme.shadow, radius=PILL, softness=6)
    painter.box(knob, WHITE, radius=PILL)


class Segment(Control):
    """A button for one of several options, lit while `chosen` is true. `size` is its text's."""

    sound = TOGGLE
    radius = 14.0

    def __init__(
        self,
        text: Live[str],
        chosen: Callable[[], bool],
        on_press: Callable[[], object],
        size: float = 15,
    ) -> None:
        label = Label(
            text, BUTTON.at(size), lambda: "on_primary" if chosen() else "text", wrap=False
        )
        super().__init__(label, on_press, padding=(size * 0.6, 0))
        self._chosen = chosen

    def paint_surface(self, painter: Painter) -> None:
        theme = painter.theme
        plain = mix(theme.chip, WHITE, 0.12 * self.lit)
        top, bottom = theme.primary if self._chosen() else (plain, plain)
        painter.box(self.rect, top, bottom, radius=self.radius, border=faded(theme.border, 0.6))

    @staticmethod
    def group(
        options: Mapping[Option, str], get: Callable[[], Option], put: Callable[[Option], None]
    ) -> list["Segment"]:
        """Make a segment for each option and its caption. `get` and `put` hold the choice."""

        def segment(option: Option) -> Segment:
            return Segment(options[option], lambda: get() == option, lambda: put(option)).growing()

        return [segment(option) for option in options]
