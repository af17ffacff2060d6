"""What the player is doing this frame, whichever device it came from. Pure."""

import math
from dataclasses import dataclass
from typing import Literal

from fliperama.input.actions import DOWN, LEFT, RIGHT, UP, Action

Device = Literal["mouse", "touch", "keyboard", "pad"]
Phase = Literal["down", "move", "up", "cancel"]
PadLayout = Literal["xbox", "xbox_one", "ps3", "ps4", "ps5", "switch"]

KEYBOARD = 0
"""The source number of the keyboard and the mouse's buttons. Each pad has its own, from 1."""
MOUSE_BUTTONS = "mouse2", "mouse3", "mouse4", "mouse5"
"""Middle, right, back and forward, which work as keys do. The left button is a pointer."""

# A stick presses at the first and lets go at the second, so that it cannot flutter.
_PRESS_AT, _RELEASE_AT = 0.55, 0.35
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.11


@dataclass(frozen=True)
class PointerEvent:
    """A mouse button or a finger going down, moving, lifting or being canceled."""

    pointer: int
    phase: Phase
    x: float
    y: float
    """Window pixels from the top left."""


class Input:
    """The state of the keyboard, mouse, touch screen and gamepads in this frame.

    A `source` is `KEYBOARD` or one pad's number. None means any of them.
    """

    def __init__(self, device: Device = "mouse") -> None:
        self.device = device
        """The device that was used last, for hints."""
        self.pointer_events: list[PointerEvent] = []
        """This frame's pointer events. The interface removes those that it handles."""
        self.pointers_down: dict[int, tuple[float, float]] = {}
        """Where each held pointer is, in window pixels from the top left."""
        self.hover: tuple[float, float] | None = None
        """Where the mouse is, in window pixels, or None if it is outside or not in use."""
        self.one_pointer_only = False
        """Whether the touch screen reports only a single finger."""
        self.wheel = 0.0
        """Notches that the mouse wheel turned this frame, upward. A trackpad gives fractions."""
        self.typed = ""
        """This frame's characters as the keyboard's layout makes them, "\\b" and "\\r" included."""
        self.wants_capture = False
        """Set it every frame to hide the mouse and have its motion reported as `look`."""
        self.look = 0.0, 0.0
        """Pixels right and down that a captured mouse moved this frame."""
        self.sensitivity = 1.0
        """The player's factor on how fast a view turns or a sight moves."""
        self.bound: dict[Action, Action] = {}
        """The current title's actions, each mapped to a copy with the player's controls."""
        self.key_labels: dict[str, str] = {}
        """What is printed on the keys that type something, by their position."""
        self.pad_layouts: dict[int, PadLayout] = {}
        """How each connected pad's buttons are marked, by its source number."""
        self._last_pad = 1
        self._ignored: int | None = None
        self._strengths: dict[tuple[int, str], float] = {}
        self._held_seconds: dict[tuple[int, str], float] = {}
        self._pressed: set[tuple[int, str]] = set()
        self._repeated: set[tuple[int, str]] = set()
        self._held_at_press: set[tuple[int, str]] = set()

    @property
    def presses(self) -> list[tuple[int, str]]:
        """The source and the name of each control that went down this frame."""
        return sorted(self._pressed)

    def pad_layout(self, source: int | None = None) -> PadLayout:
        """How one pad's buttons are marked. By default it is the pad that was used last."""
        any_pad: PadLayout = next(iter(self.pad_layouts.values()), "xbox")
        return self.pad_layouts.get(source or self._last_pad, any_pad)

    def pressed(self, action: Action, source: int | None = None) -> bool:
        """Whether the action was pressed this frame, even if it is already released."""
        return any(self._triggers(action, control, source) for control in self._pressed)

    def repeated(self, action: Action) -> bool:
        """Like `pressed`, and again at a steady pace while it is held."""
        return any(
            self._triggers(action, control, None) for control in self._pressed | self._repeated
        )

    def strength(self, action: Action, source: int | None = None) -> float:
        """How far the action is held, from 0 to 1. A press that ended this frame counts as 1."""
        brief = dict.fromkeys(self._pressed - self._held_seconds.keys(), 1.0)
        controls = (self._strengths | brief).items()
        return max(
            (value for key, value in controls if self._triggers(action, key, source)), default=0
        )

    def modifier(self, action: Action) -> bool:
        """Whether the action is held, or was when something went down this frame.

        A quick Ctrl+V can let go of Ctrl in the same frame in which V goes down.
        """
        return self.strength(action) > 0 or any(
            self._triggers(action, control, None) for control in self._held_at_press
        )

    def direction(self, source: int | None = None) -> tuple[float, float]:
        """The movement actions as a (right, up) vector, no longer than 1."""
        x = self.strength(RIGHT, source) - self.strength(LEFT, source)
        y = self.strength(UP, source) - self.strength(DOWN, source)
        length = max(1.0, math.hypot(x, y))
        return x / length, y / length

    def ignore(self, source: int) -> None:
        """Ignore a source's actions for the rest of this frame."""
        self._ignored = source

    def swallow_presses(self) -> None:
        """Discard this frame's presses once they are handled, so that none acts twice."""
        self._pressed.clear()
        self._repeated.clear()

    def stop_repeating(self) -> None:
        """Stop what is held now from repeating, until it is pressed again."""
        self._repeated.clear()
        self._held_seconds = dict.fromkeys(self._held_seconds, -math.inf)

    def begin_frame(self, dt: float) -> None:
        """Clear the last frame's events, and advance key repeat by `dt` seconds."""
        self.swallow_presses()
        self._held_at_press.clear()
        self.pointer_events = []
        self.wheel, self.typed, self.look, self._ignored = 0, "", (0.0, 0.0), None
        for control, before in self._held_seconds.items():
            now = self._held_seconds[control] = before + min(dt, _REPEAT_EVERY)
            if now > _REPEAT_AFTER and now // _REPEAT_EVERY != before // _REPEAT_EVERY:
                self._repeated.add(control)

    def set_control(self, source: int, name: str, strength: float) -> None:
        """Report how far a key, button or stick direction is held, from 0 to 1."""
        control = source, name
        if strength:
            self._strengths[control] = strength
        else:
            self._strengths.pop(control, None)
        if strength < _RELEASE_AT:
            self._held_seconds.pop(control, None)
        elif strength > _PRESS_AT and control not in self._held_seconds:
            self._held_at_press.update(self._held_seconds)
            self._held_seconds[control] = 0.0
            self._pressed.add(control)
            if source != KEYBOARD:
                self.device, self._last_pad = "pad", source
            elif name not in MOUSE_BUTTONS:
                self.device = "keyboard"

    def move_pointer(self, event: PointerEvent, device: Device) -> None:
        """Report an event of the mouse or of a finger."""
        if event.phase != "down" and event.pointer not in self.pointers_down:
            if event.phase == "move" and device == "mouse":
                self.device, self.hover = device, (event.x, event.y)
            return
        self.device = device
        self.hover = (event.x, event.y) if device == "mouse" else None
        self.pointer_events.append(event)
        if event.phase in ("up", "cancel"):
            del self.pointers_down[event.pointer]
        else:
            self.pointers_down[event.pointer] = event.x, event.y

    def release(self, source: int) -> None:
        """Release all that a source holds. An unplugged pad reports no releases itself."""
        for owner, name in list(self._strengths):
            if owner == source:
                self.set_control(owner, name, 0)

    def lose_focus(self) -> None:
        """Release the keys and pointers. A window without the focus hears no releases."""
        self.release(KEYBOARD)
        self.cancel_pointers()

    def cancel_pointers(self) -> None:
        """End every held pointer with a "cancel" event."""
        self.pointer_events += [
            PointerEvent(pointer, "cancel", *place) for pointer, place in self.pointers_down.items()
        ]
        self.pointers_down.clear()

    def _triggers(self, action: Action, control: tuple[int, str], source: int | None) -> bool:
        (owner, name), action = control, self.bound.get(action, action)
        names = action.keys if owner == KEYBOARD else action.pad
        return name in names and source in (None, owner) and owner != self._ignored
