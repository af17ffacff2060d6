"""The stack of screens over the scene, and the notices over them."""

from collections.abc import Callable, Iterator
from typing import Any

from panda3d.core import NodePath, Texture

from fliperama.audio import interface_sounds as sounds
from fliperama.audio.sound import Effect
from fliperama.input import actions
from fliperama.input.state import Input
from fliperama.mesh.color import BLACK, faded
from fliperama.render.display import Display
from fliperama.ui.canvas import Canvas
from fliperama.ui.clipboard import open_clipboard
from fliperama.ui.controls import Control
from fliperama.ui.entry import TextEntry
from fliperama.ui.geometry import Rect, Size, density_for
from fliperama.ui.input_router import InputRouter
from fliperama.ui.keyboard import keyboard_screen
from fliperama.ui.labels import Label
from fliperama.ui.layout import CENTRE, START, Box
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Screen
from fliperama.ui.text import PARAGRAPH
from fliperama.ui.theme import Theme

_NOTICE_SECONDS = 7.0
_SETTLE_SECONDS = 10.0


class Interface:
    """The stack of screens over a scene, which a title reaches as `app.ui`."""

    def __init__(self, display: Display, parent: NodePath, play: Callable[[Effect], None]) -> None:
        self._display, self._play = display, play
        self._canvas = Canvas(display, parent)
        self._router = InputRouter(play, lambda: self.top)
        self._stack: list[Screen] = []
        self._leaving: list[Screen] = []
        self._notices: list[Screen] = []
        self._keyboard: Screen | None = None
        self._notice_seconds = 0.0
        self.clipboard = open_clipboard(windowed=display.window is not None)
        """The system's clipboard, with `copy(text)` and `paste()`."""
        self.theme = Theme()
        self.text_size = 1.0

    @property
    def density(self) -> float:
        """Window pixels to a dp."""
        return density_for(*self._display.size, self.text_size)

    @property
    def size(self) -> Size:
        """The window, in dp."""
        (width, height), density = self._display.size, self.density
        return Size(width / density, height / density)

    @property
    def _small_print(self) -> float:
        """Half of the chosen growth for which the window has no room."""
        wanted = density_for(*self._display.size) * self.text_size
        return (1 + wanted / self.density) / 2

    @property
    def top(self) -> Screen | None:
        return self._stack[-1] if self._stack else None

    @property
    def typing(self) -> bool:
        """Whether the player is in the middle of typing on any screen."""
        controls = (control for screen in self._stack for control in screen.controls())
        return any(isinstance(control, TextEntry) and control.typing for control in controls)

    def rebuild_menus(self) -> None:
        """Build each open menu again, because what it shows has changed."""
        for screen in self._stack:
            if screen.menu:
                screen.invalidate()

    def push(self, screen: Screen) -> None:
        """Open a screen over the others."""
        self._stack.append(screen)

    def pop(self) -> None:
        """Close the top screen."""
        self._leaving.append(self._stack.pop())

    def dismiss(self, screen: Screen) -> None:
        """Close this screen, and any that were opened over it."""
        while screen in self._stack:
            self.pop()

    def show(self, screen: Screen) -> None:
        """Replace every screen by this one."""
        self._leaving += self._stack
        self._stack = [screen]

    def clear(self) -> None:
        self._stack, self._leaving, self._keyboard = [], [], None
        self._router.release()

    def notify(self, message: str) -> None:
        """Tell the player something for a few seconds, after any earlier notice."""
        panel = Panel(Label(message, PARAGRAPH.at(16)), padding=(18, 12), radius=18)
        content = Box(
            Box(panel, align=(CENTRE, START)).sized(560), padding=10, align=(CENTRE, START)
        )
        self._notices.append(Screen("notice", lambda size: content, menu=False))

    def take_typing(self, keys: Input) -> None:
        """Give the keyboard to a text entry that wants it, before anything else hears it."""
        if self.top and self.top.on_keys:
            self.top.on_keys(keys)
        if keys.typed and self.top and self.top is self._keyboard:
            self.pop()
        for control in self.top.controls() if self.top else ():
            if isinstance(control, TextEntry) and control.typing:
                offered, control.begun = control.begun, False
                if offered and keys.device in ("touch", "pad"):
                    self._keyboard = keyboard_screen(control, self.clipboard, self.pop)
                    self.push(self._keyboard)
                else:
                    control.edit(keys, self.clipboard)

    def operate(self, keys: Input) -> None:
        """Take the input that is meant for the top screen, and leave the rest for the game."""
        if (screen := self.top) is None:
            return
        if keys.pressed(actions.BACK) and screen.on_back and screen.ready:
            keys.swallow_presses()
            self._play(sounds.BACK)
            screen.on_back()
        else:
            self._router.operate(screen, keys, self.density)

    def update(self, dt: float, language: str) -> None:
        self.clipboard.update()
        size, shown, small_print = self.size, self._shown(), self._small_print
        self._leaving = [s for s in self._leaving if s.presence and s not in self._stack]
        if self._notices:
            if not self._notice_seconds:
                self._play(sounds.NOTICE)
            self._notice_seconds += dt or 1e-6
            if self._notice_seconds > _NOTICE_SECONDS:
                self._leaving.append(self._notices.pop(0))
                self._notice_seconds = 0.0
        for screen in self._painted():
            screen.update(dt, size, language, shown=screen in shown, small_print=small_print)

    def settle(self, language: str) -> None:
        """Finish every transition, and let each menu's own animations play out."""
        self._leaving = []
        for screen in self._painted():
            shown = screen in self._shown()
            screen.presence = float(shown)
            dt = _SETTLE_SECONDS * screen.menu
            screen.update(dt, self.size, language, shown=shown, small_print=self._small_print)

    def paint(self, blurred: Texture | None, *, reduce_motion: bool, curtain: float) -> None:
        """`curtain` blacks everything out, from 0 to 1."""
        painter = Painter(self.theme, self.density, blurred, reduce_motion)
        for screen in self._painted():
            screen.paint(painter)
        if curtain:
            painter.box(Rect(0, 0, *self.size).inset(-2), faded(BLACK, curtain))
        self._canvas.show(painter.end_layer())

    def describe(self) -> Iterator[dict[str, Any]]:
        """Every visible text and control, with its rectangle in window pixels."""
        for screen in self._shown():
            inside: set[object] = set()
            for widget, seen in screen.widgets():
                if widget in inside or (text := widget.accessible_text()) is None:
                    continue
                inside.update(part for part, _ in widget.walk(seen))
                clickable = isinstance(widget, Control) and screen is self.top and screen.ready
                if not seen.empty:
                    rect = [round(value * self.density) for value in seen]
                    yield {"text": text, "rect": rect, "clickable": clickable}

    def _shown(self) -> list[Screen]:
        last_menu = max((n for n, screen in enumerate(self._stack) if screen.menu), default=0)
        return self._stack[last_menu:] + self._notices[:1]

    def _painted(self) -> list[Screen]:
        return self._leaving + self._stack + self._notices[:1]
