"""Seeded random input from every device, and the accidents of a desktop."""

import random
import string

from panda3d.core import WindowProperties

from fliperama.app.settings import GAME_SPEEDS, TEXT_SIZES
from fliperama.render.display import Display
from tests.support.driver import Driver
from tests.support.pads import DUALSENSE, VirtualPad, unplug_all

COMMON_KEYS = [
    "w",
    "a",
    "s",
    "d",
    "arrow_up",
    "arrow_down",
    "arrow_left",
    "arrow_right",
    "enter",
    "space",
    "enter",
    "space",
]
OTHER_KEYS = [
    *string.ascii_lowercase,
    *string.digits,
    *[
        "tab",
        "lshift",
        "rshift",
        "lcontrol",
        "backspace",
        "delete",
        "home",
        "end",
        "page_up",
        "page_down",
        "pause",
        "/",
        "-",
    ],
    *["f3", "f5", "f5", "f6", "f7", "f8", "f8", "f11", "escape", "escape"],
    *["mouse3", "mouse5"],
]
BUTTONS = [
    "face_a",
    "face_a",
    "face_b",
    "face_x",
    "face_y",
    "start",
    "back",
    "lshoulder",
    "rshoulder",
    "ltrigger",
    "rtrigger",
    "lstick",
    "rstick",
    "dpad_up",
    "dpad_down",
    "dpad_left",
    "dpad_right",
]
LINES = (
    *("127.0.0.1:9\r", "7K2MQ-9XD4B\r", "[::1]:0\r", "a..b:80\r", "ws://[\r", "turn:x:99999\r"),
    *("/ajuda\r", "/me {0} %s\r", "/", "soldier", "\b" * 9, "\r", "W" * 90, "ação 🐟 عربى\u202e\0"),
)
SIZES = (64, 64), (360, 640), (640, 360), (800, 450), (900, 70), (70, 700), (501, 499)
FRAME_SECONDS = 0, 1 / 240, 1 / 60, 1 / 30, 1 / 30, 1 / 30, 0.1, 0.25


class _Distracted(Display):
    """With no window manager, nothing takes the focus by itself."""

    focused = True


class Monkey:
    def __init__(self, app, seed):
        self.app, self.chance = app, random.Random(seed)
        app.devices.pollers.clear()
        self.hands = Driver(app)
        unplug_all()  # an earlier monkey's
        app.devices.gamepads.start()
        self._pads = [VirtualPad(), VirtualPad(DUALSENSE)]
        app.display.__class__ = _Distracted
        self._held = []
        self._acts = {
            self._tap_key: 24,
            self._hold_key: 6,
            self._let_go: 8,
            self._pad_button: 10,
            self._pad_stick: 6,
            self._pointer: 18,
            self._aim_at_a_control: 10,
            self._type: 5,
            self._wheel: 3,
            self._unplug: 0.6,
            self._distract: 0.6,
            self._resize: 0.6,
            self._change_a_setting: 1,
        }

    def frame(self):
        """Several things may happen in one frame, as they do in a slow one."""
        chance, app = self.chance, self.app
        app.display.focused |= chance.random() < 0.3
        count = chance.choice((0, 1, 1, 1, 2, 4))
        for act in chance.choices(list(self._acts), list(self._acts.values()), k=count):
            act()
        app.update(chance.choice(FRAME_SECONDS))
        if chance.random() < 0.01:
            app.draw()

    def _key(self):
        return self.chance.choice(self.chance.choice((COMMON_KEYS, OTHER_KEYS)))

    def _tap_key(self):
        key = self._key()
        self.hands.hold(key).hold(key, 0)

    def _hold_key(self):
        self.hands.hold(key := self._key())
        self._held.append(lambda: self.hands.hold(key, 0))

    def _let_go(self):
        if self._held:
            self._held.pop(self.chance.randrange(len(self._held)))()

    def _pad_button(self):
        pad, button = self.chance.choice(self._pads), self.chance.choice(BUTTONS)
        brief = self.chance.random() < 0.8
        if pad.plugged and brief:
            pad.tap(button)
        elif pad.plugged:
            pad.hold(button)
            self._held.append(lambda: pad.plugged and pad.release(button))

    def _pad_stick(self):
        pad, stick = self.chance.choice(self._pads), self.chance.choice(("left", "right"))
        reach = self.chance.choice((0, 0, 1))
        tilt = [self.chance.uniform(-reach, reach) for _ in "xy"]
        if pad.plugged:
            pad.tilt(*tilt, stick)

    def _finger(self):
        return self.chance.choice(((0, "mouse"), (0, "mouse"), (1, "touch"), (2, "touch")))

    def _pointer(self):
        """A drag may leave the window."""
        place = (self.chance.uniform(-0.1, 1.1) * side for side in self.app.display.size)
        phase = self.chance.choice(("down", "down", "move", "move", "move", "up", "up", "cancel"))
        self.hands.pointer(phase, *place, *self._finger())

    def _aim_at_a_control(self):
        if controls := self.app.ui.top and self.app.ui.top.controls():
            place = [
                each * self.app.ui.density for each in self.chance.choice(controls).rect.centre
            ]
            finger = self._finger()
            self.hands.pointer("down", *place, *finger).pointer("up", *place, *finger)

    def _type(self):
        noise = "".join(self.chance.choices(string.printable, k=3))
        self.hands.report(typed=self.chance.choice((noise, *LINES)))

    def _wheel(self):
        self.hands.report(wheel=self.chance.randint(-9, 9))

    def _unplug(self):
        wanted = self.chance.sample(self._pads, self.chance.choice((0, 1, 2, 2, 2)))
        for pad in self._pads:
            if pad.plugged and pad not in wanted:
                pad.unplug()
            elif not pad.plugged and pad in wanted:
                pad.plug()

    def _distract(self):
        self.app.display.focused = False

    def _resize(self):
        shape = WindowProperties()
        shape.set_size(*self.chance.choice(SIZES))
        self.app.display.window.request_properties(shape)
        self.app.draw()

    def _change_a_setting(self):
        choices = {
            "language": ("pt_BR", "en"),
            "text_size": TEXT_SIZES,
            "game_speed": GAME_SPEEDS,
            "quality": (*["low"] * 6, "medium", "high", "auto"),
            "reduce_motion": (False, True),
            "bindings": ({},),
        }
        name = self.chance.choice(list(choices))
        self.app.preferences.change(**{name: self.chance.choice(choices[name])})
