"""The real app in this process, with scripted hands."""

from collections.abc import Callable
from typing import Any, Self

import numpy as np

from fliperama.app.app import App
from fliperama.arrays import Ints
from fliperama.dev.inspection import describe
from fliperama.input.state import KEYBOARD, Device, Input, Phase, PointerEvent
from fliperama.render.display import Display
from fliperama.sim.clock import TICK_SECONDS


class Driver:
    """What a hand does is reported in the next frame, as a device's would be."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._script: list[Callable[[Input], object]] = []
        app.devices.pollers.append(self._perform)

    @property
    def state(self) -> dict[str, Any]:
        """What `--inspect` would write."""
        return describe(self.app)

    @property
    def texts(self) -> list[str]:
        """Every text and control on screen."""
        return [widget["text"] for widget in self.state["widgets"]]

    def frames(self, count: int = 1, dt: float = TICK_SECONDS) -> Self:
        """Play frames, of one tick each by default."""
        for _ in range(count):
            self.app.update(dt)
        return self

    def settle(self) -> Self:
        """Play long enough for a change of scene and any transition."""
        return self.frames(24)

    def pointer(
        self, phase: Phase, x: float, y: float, pointer: int = 0, device: Device = "mouse"
    ) -> Self:
        """Have the mouse or a finger go "down", "move" or "up" at a pixel."""
        event = PointerEvent(pointer, phase, x, y)
        self._script.append(lambda keys: keys.move_pointer(event, device))
        return self

    def click_at(self, x: float, y: float) -> Self:
        """Click a pixel, counted from the top left, and play a frame."""
        return self.pointer("down", x, y).pointer("up", x, y).frames()

    def click(self, text: str) -> Self:
        """Click the first control whose text holds this."""
        for widget in self.state["widgets"]:
            if text in widget["text"] and widget["clickable"]:
                x, y, width, height = widget["rect"]
                return self.click_at(x + width // 2, y + height // 2)
        raise AssertionError(f"nothing to click that says {text!r} among {self.texts}")

    def report(self, **readings: object) -> Self:
        """Set attributes of the next frame's `Input`."""
        self._script.append(lambda keys: vars(keys).update(readings))
        return self

    def wheel(self, notches: float) -> Self:
        """Turn the mouse wheel, and play a frame."""
        return self.report(wheel=notches).frames()

    def type(self, text: str) -> Self:
        """Type into a text field, and play a frame."""
        return self.report(typed=text).frames()

    def hold(self, name: str, strength: float = 1.0, source: int = KEYBOARD) -> Self:
        """Hold a key such as "w" or "space". With a `source` from 1 it is that pad's button."""
        self._script.append(lambda keys: keys.set_control(source, name, strength))
        return self

    def release(self, name: str, source: int = KEYBOARD) -> Self:
        """Let go of what `hold` holds."""
        return self.hold(name, 0.0, source)

    def press(self, *names: str, source: int = KEYBOARD) -> Self:
        """Tap each key in turn, with a frame for each."""
        for name in names:
            self.hold(name, 1.0, source).release(name, source).frames()
        return self

    def picture(self) -> Ints:
        """The window as an array of (row, column, RGB) from the top left, from 0 to 255."""
        self.app.compose()
        self.app.draw()
        return pixels_of(self.app.display)

    def _perform(self, keys: Input) -> None:
        script, self._script = self._script, []
        for act in script:
            act(keys)


def pixels_of(display: Display) -> Ints:
    width, height = display.size
    data = display.output.get_screenshot().get_ram_image_as("RGB")
    return np.frombuffer(bytes(data), np.uint8).reshape(height, width, 3)[::-1].astype(int)
