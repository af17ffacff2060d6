"""One gamepad's buttons, sticks and triggers, as named controls. Pure."""

import math

from fliperama.input.state import Input

DEAD_ZONE = 0.2
TRIGGER_DEAD_ZONE = 0.05

# Both are in the order in which SDL numbers them.
BUTTONS = (
    "face_a", "face_b", "face_x", "face_y", "back", "guide", "start", "lstick", "rstick",
    "lshoulder", "rshoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right", "share",
    "rgrip", "lgrip", "rgrip2", "lgrip2", "touchpad",
)  # fmt: skip
AXES = "left_stick_x", "left_stick_y", "right_stick_x", "right_stick_y", "ltrigger", "rtrigger"
FULL_TRAVEL = 32767


class Pad:
    """Reports a pad's controls into an `Input`, under its source number."""

    def __init__(self, source: int) -> None:
        self.source = source
        self._axes = dict.fromkeys(AXES, 0.0)
        self._changes: list[tuple[str, float]] = []
        self._moved_sticks: set[str] = set()
        self._held: set[str] = set()
        self._ignored: set[str] = set()

    def set_button(self, number: int, down: bool) -> None:
        self._changes.append((BUTTONS[number], float(down)))

    def set_axis(self, number: int, value: int) -> None:
        name, travel = AXES[number], value / FULL_TRAVEL
        if name.endswith("trigger"):
            self._changes.append((name, _past(TRIGGER_DEAD_ZONE, travel)))
        else:
            self._axes[name] = travel
            self._moved_sticks.add(name.rpartition("_")[0])

    def report(self, into: Input, *, listening: bool) -> None:
        """Pass on this frame's changes in order, so that the briefest press counts.

        What is held while nobody is `listening` stays ignored until it is let go.
        """
        # A stick's two axes change one after the other, so only its last place is a true one.
        for stick in sorted(self._moved_sticks):
            self._changes += self._directions(stick)
        for name, strength in self._changes:
            if strength:
                self._held.add(name)
            else:
                self._held.discard(name)
                self._ignored.discard(name)
            if listening and name not in self._ignored:
                into.set_control(self.source, name, strength)
        self._changes.clear()
        self._moved_sticks.clear()
        if not listening:
            self._ignored = set(self._held)
            into.release(self.source)

    def _directions(self, stick: str) -> list[tuple[str, float]]:
        x, y = self._axes[f"{stick}_x"], self._axes[f"{stick}_y"]
        tilt = math.hypot(x, y)
        gain = _past(DEAD_ZONE, tilt) / tilt if tilt else 0
        amounts = {"right": x, "left": -x, "up": -y, "down": y}
        return [(f"{stick}_{way}", max(0.0, amount * gain)) for way, amount in amounts.items()]


def _past(dead_zone: float, travel: float) -> float:
    """The travel beyond a dead zone, stretched to run from 0 to 1."""
    return max(0.0, min(travel, 1) - dead_zone) / (1 - dead_zone)
