"""Stands in for a Panda3D InputDevice, which only real hardware creates."""

from types import SimpleNamespace

from panda3d.core import ButtonEvent, InputDevice

_AXES = [getattr(InputDevice.Axis, name) for name in ("left_x", "left_y", "right_x", "right_y")]


class Pad:
    def __init__(self):
        self.stick, self.right_stick, self.events = (0.0, 0.0), (0.0, 0.0), []

    def set_vibration(self, strong, weak):
        self.vibration = strong

    def poll(self):
        pass

    def press(self, button):
        self.events.append(SimpleNamespace(button=button, type=ButtonEvent.T_down))

    def release(self, button):
        self.events.append(SimpleNamespace(button=button, type=ButtonEvent.T_up))

    def has_button_event(self):
        return bool(self.events)

    def get_button_events(self):
        events, self.events = self.events, []
        return SimpleNamespace(events=events)

    def find_axis(self, axis):
        tilts = dict(zip(_AXES, (*self.stick, *self.right_stick), strict=True))
        return SimpleNamespace(value=tilts.get(axis, 0.0))
