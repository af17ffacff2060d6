"""Gamepads, read through SDL. They may be plugged in or pulled out at any moment."""

import atexit
import math
import time
from functools import cache
from itertools import count
from typing import Any

from fliperama.errors import complain
from fliperama.input.pad import AXES, BUTTONS, Pad
from fliperama.input.state import Input, PadLayout
from fliperama.sdl import load_sdl

_HINTS = (
    # The window is not SDL's, so the focus is ours to follow.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS",
    # On Windows, or its messages would wait on the window's own loop.
    b"SDL_JOYSTICK_THREAD",
    # A Switch pad's A confirms and its B goes back, as on its console.
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS",
    # Or a DualShock 4 or a DualSense cannot rumble over Bluetooth.
    b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE",
)
_LAYOUTS: dict[str, PadLayout] = {
    "XBOXONE": "xbox_one",
    "PS3": "ps3",
    "PS4": "ps4",
    "PS5": "ps5",
    "NINTENDO_SWITCH_PRO": "switch",
    "NINTENDO_SWITCH_JOYCON_LEFT": "switch",
    "NINTENDO_SWITCH_JOYCON_RIGHT": "switch",
    "NINTENDO_SWITCH_JOYCON_PAIR": "switch",
}
_FULL_RUMBLE = 0xFFFF


@cache
def start_controllers() -> Any:
    """The `sdl2` module with its controller subsystem running, or None if there can be no pads."""
    if (sdl := load_sdl()) is None:
        return None
    for hint in _HINTS:
        sdl.SDL_SetHint(hint, b"1")
    if sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER) < 0:
        cause = sdl.SDL_GetError().decode(errors="replace")
        complain(f"no gamepads, because SDL did not start: {cause}")
        return None
    atexit.register(sdl.SDL_QuitSubSystem, sdl.SDL_INIT_GAMECONTROLLER)  # which ends any rumble
    return sdl


class Gamepads:
    """Reads every connected gamepad into an `Input`, and makes them rumble."""

    def __init__(self) -> None:
        self.may_rumble = True
        self._sdl: Any = None
        self._event: Any = None
        # Both are keyed by SDL's instance id, which it never uses twice.
        self._pads: dict[int, Pad] = {}
        self._controllers: dict[int, Any] = {}
        self._scan_due = True
        self._focused = True
        self._rumble_ends = 0.0

    @property
    def sources(self) -> dict[int, int]:
        """Each pad's source number: the lowest that was free when it came."""
        return {instance: pad.source for instance, pad in self._pads.items()}

    def start(self) -> None:
        """Load SDL and look for pads. Until then there are none."""
        self._sdl = start_controllers()
        self._event = self._sdl and self._sdl.SDL_Event()

    def rumble(self, seconds: float, strength: float = 1.0) -> None:
        """Vibrate every pad that can, at a strength from 0 to 1."""
        if self.may_rumble and self._focused and seconds > 0:  # to SDL, no time means no end
            now = time.monotonic()
            self._rumble_ends = max(self._rumble_ends, now + seconds)
            self._vibrate(min(max(strength, 0), 1), self._rumble_ends - now)

    def poll(self, into: Input, *, focused: bool = True) -> bool:
        """Read the pads, once a frame. Returns whether one was unplugged."""
        if self._sdl is None:
            return False
        # The events of the frame in which the focus returns may be from before it did.
        listening = focused and self._focused
        if self._focused and not focused:
            self._rumble_ends = 0.0
            self._vibrate(0, 0)
        self._focused = focused
        self._read_events()
        lost = False
        if self._scan_due:
            self._scan_due = False
            lost = self._close_unplugged(into)
            self._open_plugged(into)
        for pad in self._pads.values():
            pad.report(into, listening=listening)
        return lost

    def _vibrate(self, strength: float, seconds: float) -> None:
        """SDL only returns an error for a pad that has no motor, or has just been unplugged."""
        speed, milliseconds = round(strength * _FULL_RUMBLE), math.ceil(seconds * 1000)
        for controller in self._controllers.values():
            self._sdl.SDL_GameControllerRumble(controller, speed, speed, milliseconds)

    def _read_events(self) -> None:
        sdl, event = self._sdl, self._event
        while sdl.SDL_PollEvent(event):
            if event.type in (sdl.SDL_CONTROLLERDEVICEADDED, sdl.SDL_CONTROLLERDEVICEREMOVED):
                self._scan_due = True
            elif event.type == sdl.SDL_CONTROLLERAXISMOTION:
                if pad := self._pads.get(event.caxis.which):
                    pad.set_axis(event.caxis.axis, event.caxis.value)
            elif event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP) and (
                pad := self._pads.get(event.cbutton.which)
            ):
                pad.set_button(event.cbutton.button, bool(event.cbutton.state))

    def _close_unplugged(self, into: Input) -> bool:
        attached = self._sdl.SDL_GameControllerGetAttached
        lost = [key for key, controller in self._controllers.items() if not attached(controller)]
        for instance in lost:
            self._sdl.SDL_GameControllerClose(self._controllers.pop(instance))
            source = self._pads.pop(instance).source
            into.release(source)
            del into.pad_layouts[source]
        return bool(lost)

    def _open_plugged(self, into: Input) -> None:
        """An event's device index may be stale by the time it is read, so this asks again."""
        sdl = self._sdl
        for index in range(sdl.SDL_NumJoysticks()):
            instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
            # A wheel or a flight stick does not open as a controller.
            if instance in self._pads or not (controller := sdl.SDL_GameControllerOpen(index)):
                continue
            pad = Pad(next(n for n in count(1) if n not in self.sources.values()))
            self._pads[instance], self._controllers[instance] = pad, controller
            into.pad_layouts[pad.source] = self._layout_of(controller)
            for number in range(len(BUTTONS)):
                pad.set_button(number, bool(sdl.SDL_GameControllerGetButton(controller, number)))
            for number in range(len(AXES)):
                pad.set_axis(number, sdl.SDL_GameControllerGetAxis(controller, number))

    def _layout_of(self, controller: Any) -> PadLayout:
        kind = self._sdl.SDL_GameControllerGetType(controller)
        for name, layout in _LAYOUTS.items():
            if kind == getattr(self._sdl, f"SDL_CONTROLLER_TYPE_{name}"):
                return layout
        return "xbox"
