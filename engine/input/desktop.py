"""A window's keyboard and mouse."""

from itertools import chain, repeat

from panda3d.core import ButtonEvent, GraphicsWindow

from engine.input.state import KEYBOARD, Device, Input, Phase, PointerEvent

_WHEEL = {"wheel_up": 1, "wheel_down": -1}
_MOUSE = 0


class KeyboardAndMouse:
    def __init__(self, window: GraphicsWindow, *, as_touch: bool = False) -> None:
        self._window = window
        self._source = window.get_input_device(0)
        self._source.enable_pointer_events()
        self._device: Device = "touch" if as_touch else "mouse"
        self._place: tuple[float, float] | None = None

    def poll(self, into: Input) -> None:
        pointer = self._window.get_pointer(0)
        now = pointer.get_x(), pointer.get_y()
        events = self._source.get_button_events().events if self._source.has_button_event() else ()
        clicks, keys = [], []
        for event in events:
            name = event.button.name
            if event.type in (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up):
                keys.append((name, event.type == ButtonEvent.T_raw_down))
            elif name.startswith(("mouse", "wheel")):
                clicks.append((name, event.type != ButtonEvent.T_up))
        places = chain(self._click_places(), repeat(now))
        for (name, down), place in zip(clicks, places, strict=False):
            into.wheel += _WHEEL.get(name, 0) * down
            if name == "mouse1":
                self._report(into, "down" if down else "up", place)
        # A pointer that merely lies over a new window has not been used yet.
        if self._place not in (None, now) and (pointer.get_in_window() or into.pointers_down):
            self._report(into, "move", now)
        self._place = now
        if not pointer.get_in_window():
            into.hover = None
        for name, down in keys:
            into.set_control(KEYBOARD, name, float(down))

    def _click_places(self) -> list[tuple[float, float]]:
        """Where each button went down or up: a quick hand has moved on by the end of the frame.

        Button events carry no position, but each comes with a pointer event that has no motion.
        Other such events are rare, and at worst give another place of the same frame.
        """
        if not self._source.has_pointer_event():
            return []
        trail = self._source.get_pointer_events()
        places = [(trail.get_xpos(n), trail.get_ypos(n)) for n in range(trail.get_num_events())]
        before = [self._place, *places]
        return [place for place, last in zip(places, before, strict=False) if place == last]

    def _report(self, into: Input, phase: Phase, place: tuple[float, float]) -> None:
        into.move_pointer(PointerEvent(_MOUSE, phase, *place), self._device)
