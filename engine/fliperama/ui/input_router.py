"""Works the top screen's controls from pointers, keys and pads."""

from collections.abc import Callable
from dataclasses import dataclass

from fliperama.audio import interface_sounds as sounds
from fliperama.audio.sound import Effect
from fliperama.input import actions
from fliperama.input.state import Input, PointerEvent
from fliperama.ui.controls import Control
from fliperama.ui.entry import TextEntry
from fliperama.ui.focus import neighbor
from fliperama.ui.screen import Screen
from fliperama.ui.scroll import Scroll

_DIRECTIONS = {
    actions.MENU_LEFT: (-1, 0),
    actions.MENU_RIGHT: (1, 0),
    actions.MENU_UP: (0, -1),
    actions.MENU_DOWN: (0, 1),
}
_DRAG_STARTS_AFTER = 10
_SCROLL_STEP = 70


@dataclass
class _Press:
    """What one pointer came down on."""

    control: Control | None
    scroll: Scroll | None
    y: float
    scrolling: bool = False
    selecting: bool = False

    def release(self) -> None:
        if self.control is not None:
            self.control.release()


class InputRouter:
    """Turns pointers, keys and pads into the focus, presses and scrolling of a screen."""

    def __init__(self, play: Callable[[Effect], None], top: Callable[[], Screen | None]) -> None:
        self._play, self._top = play, top
        self._screen: Screen | None = None
        self._presses: dict[int, _Press] = {}
        self._hovered: Control | None = None

    def operate(self, screen: Screen, keys: Input, density: float) -> None:
        if screen is not self._screen:
            self.release()
            self._screen = screen
            keys.stop_repeating()  # or running past a finish line would walk the result's buttons
        keys.pointer_events = [
            event for event in keys.pointer_events if not self._take(screen, event, keys, density)
        ]
        by_focus = screen.menu and keys.device in ("keyboard", "pad")
        hover = keys.hover and (keys.hover[0] / density, keys.hover[1] / density)
        self._hover(None if by_focus or not hover else screen.control_at(*hover))
        if hover and keys.wheel and (scroll := _scroll_at(screen, *hover)):
            scroll.scroll_by(-keys.wheel * _SCROLL_STEP)
            keys.wheel = 0
        if screen.menu and screen.ready:
            self._navigate(screen, keys)
        held = [press.control for press in self._presses.values()]
        for control in screen.controls():
            control.hovered = control is self._hovered
            control.focused = by_focus and control is screen.focus
            control.held = control in held

    def release(self) -> None:
        """Forget the screen, and release the controls that are held on it."""
        self._screen, self._hovered = None, None
        for press in self._presses.values():
            press.release()
        self._presses.clear()

    def _hover(self, control: Control | None) -> None:
        if control is not None and control is not self._hovered:
            self._play(sounds.HOVER)
        self._hovered = control

    def _take(self, screen: Screen, event: PointerEvent, keys: Input, density: float) -> bool:
        """Returns whether the event was the interface's, and so not the game's."""
        x, y = event.x / density, event.y / density
        if event.phase == "down":
            control, scroll = screen.control_at(x, y), _scroll_at(screen, x, y)
            if screen.ready and (control or scroll):
                # A finger that lands on a field may be starting to scroll the page.
                selecting = keys.device != "touch" and self._click_field(screen, control, x)
                self._presses[event.pointer] = _Press(control, scroll, y, selecting=selecting)
        press = self._presses.get(event.pointer)
        if press is None:
            return False
        control = press.control
        if control and (control.drags or press.selecting):
            control.drag_to(x, y)
        elif press.scroll and (press.scrolling or abs(y - press.y) > _DRAG_STARTS_AFTER):
            press.scroll.scroll_by(press.y - y, at_once=True)
            press.control, press.y, press.scrolling = None, y, True
        if event.phase in ("up", "cancel"):
            self._presses.pop(event.pointer).release()
        clicked = event.phase == "up" and not press.selecting
        if clicked and press.control and screen.control_at(x, y) is press.control:
            self._press(screen, press.control)
        return True

    def _click_field(self, screen: Screen, control: Control | None, x: float) -> bool:
        """Returns whether the control is a text field."""
        if not isinstance(control, TextEntry):
            return False
        if not control.typing:
            self._press(screen, control)
        control.click(x)
        return True

    def _navigate(self, screen: Screen, keys: Input) -> None:
        if screen.focus is None:
            return
        controls = screen.controls()
        for action, (dx, dy) in _DIRECTIONS.items():
            if not keys.repeated(action):
                continue
            if dx and screen.focus.nudge(dx):
                self._play(sounds.TOGGLE)
            elif control := _next_control(screen, screen.focus, dx, dy):
                self._focus(screen, control)
            else:  # past the last control there may be text to read
                for scroll in screen.scrolls():
                    scroll.scroll_by(dy * _SCROLL_STEP)
        if keys.repeated(actions.NEXT) and controls:
            step = -1 if keys.modifier(actions.SHIFT) else 1
            place = controls.index(screen.focus) if screen.focus in controls else -step
            self._focus(screen, controls[(place + step) % len(controls)])
        if keys.pressed(actions.CONFIRM) and screen.focus in controls:
            keys.swallow_presses()
            self._press(screen, screen.focus)

    def _focus(self, screen: Screen, control: Control) -> None:
        screen.set_focus(control)
        self._play(sounds.HOVER)

    def _press(self, screen: Screen, control: Control) -> None:
        # An earlier press of the same frame, by another finger say, may have closed the screen.
        if screen.ready and screen is self._top():
            screen.focus = control
            if control.sound is not None:
                self._play(control.sound)
            control.on_press()


def _next_control(screen: Screen, origin: Control, dx: int, dy: int) -> Control | None:
    """Up and down run through a whole scrolling page before they leave it for its footer."""
    controls = screen.controls()
    for scroll in screen.scrolls() if dy else ():
        inside = dict(scroll.walk(scroll.rect))
        if origin not in inside:
            controls = [each for each in controls if each not in inside or not inside[each].empty]
        elif found := neighbor(origin, [each for each in controls if each in inside], dx, dy):
            return found
    return neighbor(origin, controls, dx, dy)


def _scroll_at(screen: Screen, x: float, y: float) -> Scroll | None:
    return next((scroll for scroll in screen.scrolls()[::-1] if scroll.rect.contains(x, y)), None)
