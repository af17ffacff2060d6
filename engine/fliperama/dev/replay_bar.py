"""The replay player's controls: pause, speed and seeking."""

from collections.abc import Callable
from typing import Any

from fliperama.app.app import App
from fliperama.app.session import Session
from fliperama.dev.seeking import Seeker
from fliperama.input.actions import Action
from fliperama.mesh.color import WHITE, faded
from fliperama.runs.pace import SPEEDS
from fliperama.sim.clock import TICK_RATE
from fliperama.ui import icons
from fliperama.ui.controls import Control
from fliperama.ui.geometry import PILL, TOUCH_SIZE, Rect, Size
from fliperama.ui.i18n import _, format_time, number
from fliperama.ui.labels import Icon, Label
from fliperama.ui.layout import STRETCH, Column, Row
from fliperama.ui.painter import IconArt, Painter
from fliperama.ui.panels import Panel
from fliperama.ui.text import BUTTON, SMALL
from fliperama.ui.widget import Widget

_PLAY = Action("play or pause", ("space",), ("face_a",))
_BACK = Action("seek back", ("arrow_left",), ("dpad_left",))
_ON = Action("seek on", ("arrow_right",), ("dpad_right",))
_FASTER = Action("faster", ("arrow_up",), ("dpad_up",))
_SLOWER = Action("slower", ("arrow_down",), ("dpad_down",))
_START = Action("seek the start", ("home",))
_HIDE = Action("hide the bar", ("h",), ("face_y",))
_LEAP = 5 * TICK_RATE


def times(speed: float) -> str:
    return f"{speed:.0f}×" if speed >= 1 else f"1/{number(1 / speed)}×"


class ReplayBar:
    def __init__(self, app: App, seeker: Seeker) -> None:
        self._app, self.seeker = app, seeker
        self._shown = True
        self.pointed: int | None = None
        """The tick under a pointer that is held on the timeline."""

    @property
    def session(self) -> Session[Any]:
        return self.seeker.session

    def seek(self, tick: int) -> None:
        if self.seeker.scene is self._app.scene:  # a finger may be on the timeline as it closes
            self.seeker.seek(tick)

    def play_or_pause(self) -> None:
        if self.session.running:
            self.session.pace.toggle()
        else:
            self.seek(0)
            self.session.pace.frozen = False

    def operate(self) -> None:
        keys, top = self._app.input, self._app.ui.top
        if top is None or top.menu:
            return
        if keys.pressed(_PLAY):
            self.play_or_pause()
        self._shown ^= keys.pressed(_HIDE)
        if keys.pressed(_START):
            self.seek(0)
        if leap := keys.repeated(_ON) - keys.repeated(_BACK):
            self.seek(self.seeker.place + leap * _LEAP)
        self.session.pace.shift(keys.pressed(_FASTER) - keys.pressed(_SLOWER))

    def build(self, size: Size) -> Widget:
        def button(name: str, icon: IconArt, on_press: Callable[[], None]) -> Widget:
            return Control(Row(Icon(icon, 18)), on_press, name=name)

        def playing() -> bool:
            return self.session.running and not self.session.pace.frozen

        def next_speed() -> None:
            pace = self.session.pace
            pace.speed = SPEEDS[(SPEEDS.index(pace.speed) + 1) % len(SPEEDS)]

        def elapsed() -> str:
            place = self.seeker.place if self.pointed is None else self.pointed
            return (
                f"{format_time(place / TICK_RATE)} / {format_time(self.seeker.length / TICK_RATE)}"
            )

        speed = Label(
            lambda: times(self.session.pace.speed), BUTTON.at(16), "highlight", wrap=False
        )
        buttons = (
            button(_("Voltar 5 s"), icons.back, lambda: self.seek(self.seeker.place - _LEAP)),
            button(_("Congelar"), icons.pause, self.play_or_pause).when(playing),
            button(_("Reproduzir"), icons.play, self.play_or_pause).when(lambda: not playing()),
            button(_("Avançar 5 s"), icons.forward, lambda: self.seek(self.seeker.place + _LEAP)),
        )
        readings = Label(elapsed, SMALL, wrap=False).sized(96), Control(speed.sized(52), next_speed)
        content: Widget
        if size.width < 520:
            content = Column(_Timeline(self), Row(*buttons, *readings), align=STRETCH)
        else:
            content = Row(*buttons, _Timeline(self).growing(), *readings)
        return Panel(content, padding=(8, 2), radius=26).sized(720).when(lambda: self._shown)


class _Timeline(Control):
    drags = True
    swell = 0.0

    def __init__(self, bar: ReplayBar) -> None:
        super().__init__(Widget(), lambda: None, name=_("Linha do tempo"))
        self._bar = bar

    @property
    def _track(self) -> Rect:
        return self.rect.inset(14, (TOUCH_SIZE - 6) / 2)

    def drag_to(self, x: float, y: float) -> None:
        share = min(max((x - self._track.x) / self._track.width, 0), 1)
        self._bar.pointed = round(share * self._bar.seeker.length)

    def release(self) -> None:
        tick, self._bar.pointed = self._bar.pointed, None
        if tick is not None:
            self._bar.seek(tick)

    def paint_surface(self, painter: Painter) -> None:
        bar, track = self._bar, self._track
        scale = track.width / max(1, bar.seeker.length)
        goal = scale * (bar.seeker.place if bar.pointed is None else bar.pointed)
        painter.box(track, painter.theme.border, radius=PILL)
        painter.box(track._replace(width=goal), faded(WHITE, 0.3), radius=PILL)
        played = track._replace(width=scale * bar.session.match.tick)
        painter.box(played, *painter.theme.primary, radius=PILL)
        side = 16 + 4 * self.lit
        painter.box(Rect.around(track.x + goal, track.centre[1], side, side), WHITE, radius=PILL)
