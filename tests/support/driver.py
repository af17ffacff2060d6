"""The real app in this process, drawn offscreen, with scripted hands."""

import numpy as np

from fliperama.dev.inspection import describe
from fliperama.input.state import KEYBOARD, PointerEvent
from fliperama.runs.launch import Launch
from fliperama.sim.clock import TICK_SECONDS
from fliperama_games.catalog import CATALOG
from tests.support.program import centre, find_widget, texts

PAD = 1


def launcher(app):
    return CATALOG.home.open(app, CATALOG.titles, Launch(seed=1))


class Driver:
    def __init__(self, app):
        self.app = app
        self._script = []
        app.devices.pollers.append(self._perform)

    def _perform(self, keys):
        script, self._script = self._script, []
        for act in script:
            act(keys)

    @property
    def state(self):
        return describe(self.app)

    @property
    def texts(self):
        return texts(self.state)

    def frames(self, count=1, dt=TICK_SECONDS):
        for _ in range(count):
            self.app.update(dt)
        return self

    def settle(self):
        """Long enough for a change of scene and any transition."""
        return self.frames(24)

    def pointer(self, phase, x, y, pointer=0, device="mouse"):
        event = PointerEvent(pointer, phase, x, y)
        self._script.append(lambda keys: keys.move_pointer(event, device))
        return self

    def click_at(self, x, y):
        return self.pointer("down", x, y).pointer("up", x, y).frames()

    def click(self, text):
        widget = find_widget(self.state, text)
        assert widget, f"nothing to click that says {text!r} among {self.texts}"
        return self.click_at(*centre(widget))

    def report(self, **readings):
        self._script.append(lambda keys: vars(keys).update(readings))
        return self

    def wheel(self, notches):
        return self.report(wheel=notches).frames()

    def type(self, text):
        return self.report(typed=text).frames()

    def hold(self, name, strength=1.0, source=KEYBOARD):
        self._script.append(lambda keys: keys.set_control(source, name, strength))
        return self

    def press(self, *names, source=KEYBOARD):
        for name in names:
            self.hold(name, 1.0, source).hold(name, 0.0, source).frames()
        return self

    def picture(self):
        """The window as (row, column, RGB) from the top left."""
        self.app.compose()
        self.app.draw()
        return pixels_of(self.app.display)


def pixels_of(display):
    width, height = display.size
    data = display.output.get_screenshot().get_ram_image_as("RGB")
    return np.frombuffer(bytes(data), np.uint8).reshape(height, width, 3)[::-1].astype(int)
