"""A window's keyboard and mouse."""

import sys
from collections.abc import Iterable
from itertools import chain, repeat
from typing import Any

from panda3d.core import ButtonEvent, GraphicsWindow, PointerData, WindowProperties

from fliperama.input.state import KEYBOARD, MOUSE_BUTTONS, Device, Input, Phase, PointerEvent
from fliperama.input.wheel import WheelFilter
from fliperama.system import ANDROID

_WHEEL = {"wheel_up": 1, "wheel_down": -1}
_MOUSE = 0
_BACK_BUTTON = "mouse4"
# Windows and Xvfb have no relative mode, so there the pointer is confined and put back in the
# middle. On a Mac's second monitor that would land on the first.
_CAPTURED: Any = (
    WindowProperties.M_relative if sys.platform == "darwin" else WindowProperties.M_confined
)

Place = tuple[float, float]


class KeyboardAndMouse:
    """Reads a window's keys and mouse into an `Input`. `as_touch` reports the mouse as a finger."""

    def __init__(self, window: GraphicsWindow, *, as_touch: bool = False) -> None:
        self._window = window
        self._source = window.get_input_device(0)
        self._source.enable_pointer_events()
        self._device: Device = "touch" if as_touch else "mouse"
        self._place: Place | None = None
        self._queued_place: Place | None = None
        self._anchor: Place | None = None
        # X11 adds a trackpad's motion up into whole notches by itself.
        self._wheel = None if sys.platform == "linux" else WheelFilter()

    def set_touch(self, as_touch: bool) -> None:
        self._device = "touch" if as_touch else "mouse"

    def key_labels(self) -> dict[str, str]:
        """Map each character key's position to what the player's layout prints on it."""
        layout = self._window.get_keyboard_map()
        buttons = range(layout.get_num_buttons() if layout else 0)
        marks = (
            (
                layout.get_raw_button(n).name,
                layout.get_mapped_button_label(n) or layout.get_mapped_button(n).name,
            )
            for n in buttons
        )
        return {key: mark.upper() for key, mark in marks if len(key) == len(mark) == 1}

    def poll(self, into: Input) -> None:
        click_places = self._click_places()
        pointer = self._latest_pointer()
        now = pointer.get_x(), pointer.get_y()
        events = self._source.get_button_events().events if self._source.has_button_event() else ()
        clicks, keys = [], []
        for event in events:
            name = event.button.name
            if event.type in (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up):
                keys.append((name, event.type == ButtonEvent.T_raw_down))
            elif event.type == ButtonEvent.T_keystroke:
                into.typed += chr(event.keycode)
            elif name.startswith(("mouse", "wheel")):
                clicks.append((name, event.type != ButtonEvent.T_up))
                if name in _WHEEL and event.type != ButtonEvent.T_up:
                    share = self._wheel.notches(event.time) if self._wheel else 1
                    into.wheel += _WHEEL[name] * share
            elif ANDROID:  # which has no raw events
                keys.append((name, event.type != ButtonEvent.T_up))
        keys += [(name, down) for name, down in clicks if name in MOUSE_BUTTONS]
        keys += [
            ("escape", down and not any(name in each.keys for each in into.bound.values()))
            for name, down in clicks
            if name == _BACK_BUTTON  # it goes back, unless the player has given it an action
        ]
        places = chain(click_places, repeat(now))
        if self._capture_mouse(into, now):
            self._place = None
            middle = self._window.get_x_size() / 2, self._window.get_y_size() / 2
            for name, down in clicks:
                if name == "mouse1":
                    self._report(into, "down" if down else "up", middle)
            into.hover = None
        else:
            self._follow(into, now, zip(clicks, places, strict=False), pointer.get_in_window())
        for name, down in keys:
            into.set_control(KEYBOARD, name, float(down))

    def _follow(
        self,
        into: Input,
        now: Place,
        clicks: Iterable[tuple[tuple[str, bool], Place]],
        inside: bool,
    ) -> None:
        for (name, down), place in clicks:
            if name == "mouse1":
                self._report(into, "down" if down else "up", place)
                self._place = place
        # A pointer that merely lies over a new window has not been used yet.
        if self._place not in (None, now) and (inside or into.pointers_down):
            self._report(into, "move", now)
        self._place = now
        if not inside:
            into.hover = None

    def _capture_mouse(self, into: Input, now: Place) -> bool:
        """Hide and hold the mouse if that is wanted, and report its motion."""
        wanted = into.wants_capture and self._device == "mouse"
        into.wants_capture = False
        if wanted != (self._anchor is not None):
            request = WindowProperties()
            request.set_cursor_hidden(wanted)
            request.set_mouse_mode(_CAPTURED if wanted else WindowProperties.M_absolute)
            self._window.request_properties(request)
            into.cancel_pointers()
        if not wanted:
            self._anchor = None
            return False
        if self._anchor is not None:
            into.look = now[0] - self._anchor[0], now[1] - self._anchor[1]
        if WindowProperties.M_confined == _CAPTURED:
            self._window.move_pointer(
                0, self._window.get_x_size() // 2, self._window.get_y_size() // 2
            )
        landed = self._latest_pointer()
        self._anchor = landed.get_x(), landed.get_y()
        return True

    def _latest_pointer(self) -> PointerData:
        """Ask the system where the pointer is, which can be ahead of the queued events."""
        pointer = self._window.get_pointer(0)
        # Asking queues a pointer event too, which `_click_places` must not take for the mouse's.
        if self._source.has_pointer_event():
            self._source.get_pointer_events()
        return pointer

    def _click_places(self) -> list[Place]:
        """Where each button went down or up: a quick hand has moved on by the end of the frame.

        Button events carry no position, but each comes with a pointer event that has no motion.
        Other such events are rare, and at worst give another place of the same frame.
        """
        if not self._source.has_pointer_event():
            return []
        trail = self._source.get_pointer_events()
        places = [(trail.get_xpos(n), trail.get_ypos(n)) for n in range(trail.get_num_events())]
        before, self._queued_place = [self._queued_place, *places], places[-1]
        return [place for place, last in zip(places, before, strict=False) if place == last]

    def _report(self, into: Input, phase: Phase, place: Place) -> None:
        into.move_pointer(PointerEvent(_MOUSE, phase, *place), self._device)
