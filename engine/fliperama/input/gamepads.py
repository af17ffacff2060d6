"""Gamepads, which may be plugged in or pulled out at any moment."""

import math
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any

from panda3d.core import ButtonEvent, InputDevice, InputDeviceManager

from fliperama.input.state import Input

DEAD_ZONE = 0.2

# The stubs take the members of these two enums for plain integers.
_GAMEPAD: Any = InputDevice.DeviceClass.gamepad
_STICKS: dict[str, tuple[Any, Any]] = {
    "left_stick": (InputDevice.Axis.left_x, InputDevice.Axis.left_y),
    "right_stick": (InputDevice.Axis.right_x, InputDevice.Axis.right_y),
}


def connected_pads() -> Iterable[InputDevice]:
    manager = InputDeviceManager.get_global_ptr()
    manager.update()
    return list(manager.get_devices(_GAMEPAD))


class Gamepads:
    """Reads every connected gamepad into an `Input`, and makes them rumble."""

    def __init__(self, find: Callable[[], Iterable[InputDevice]] = connected_pads) -> None:
        self._find = find
        self._rumble_seconds = 0.0
        self.may_rumble = True
        self.sources: dict[InputDevice, int] = {}
        """Each pad's source number: the lowest that was free when it came."""

    def rumble(self, seconds: float, strength: float = 1.0) -> None:
        """Vibrate every pad that can, at a strength from 0 to 1."""
        if self.may_rumble:
            self._rumble_seconds = max(self._rumble_seconds, seconds)
            self._vibrate(strength)

    def _vibrate(self, strength: float) -> None:
        for pad in self.sources:
            pad.set_vibration(strength, strength)

    def poll(self, into: Input, dt: float = 0.0) -> bool:
        """Read the pads, once a frame. Returns whether one was unplugged."""
        if 0 < self._rumble_seconds <= dt:
            self._vibrate(0.0)
        self._rumble_seconds = max(0.0, self._rumble_seconds - dt)
        present = list(self._find())
        lost = [pad for pad in self.sources if pad not in present]
        for pad in lost:
            into.release(self.sources.pop(pad))
        for pad in present:
            if pad not in self.sources:
                self.sources[pad] = next(n for n in count(1) if n not in self.sources.values())
            _read(pad, self.sources[pad], into)
        return bool(lost)


def _read(pad: InputDevice, source: int, into: Input) -> None:
    pad.poll()
    if pad.has_button_event():
        for event in pad.get_button_events().events:
            into.set_control(source, event.button.name, float(event.type != ButtonEvent.T_up))
    for stick, axes in _STICKS.items():
        x, y = (pad.find_axis(axis).value for axis in axes)
        tilt = math.hypot(x, y)
        # A round dead zone, with the rest of the travel stretched to start from zero.
        gain = (min(tilt, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt if tilt > DEAD_ZONE else 0
        for direction, amount in (("right", x), ("left", -x), ("up", y), ("down", -y)):
            into.set_control(source, f"{stick}_{direction}", max(0.0, amount * gain))
