"""The keyboard, mouse and pads, read into one `Input` each frame."""

from collections.abc import Callable

from fliperama.input.desktop import KeyboardAndMouse
from fliperama.input.gamepads import Gamepads
from fliperama.input.state import Input
from fliperama.render.display import Display


class Devices:
    def __init__(self, display: Display, *, touch: bool) -> None:
        self._display = display
        self.input = Input("touch" if touch else "mouse")
        self._touch = self.input.one_pointer_only = touch
        self.gamepads = Gamepads()
        self.pollers: list[Callable[[Input], None]] = []
        """Each reports into the input once a frame."""
        self._desktop: KeyboardAndMouse | None = None
        if display.window is not None:
            self._desktop = desktop = KeyboardAndMouse(display.window, as_touch=touch)
            self.pollers.append(desktop.poll)
            self.input.key_labels = desktop.key_labels()
        self._frames = 0
        self.focused = False
        self.focus_changed = False
        """Whether the window gained or lost the focus in this frame."""
        self.pad_lost = False
        """Whether the pad in use was unplugged in this frame."""

    @property
    def focus_lost(self) -> bool:
        return self.focus_changed and not self.focused

    def set_touch(self, touch: bool) -> None:
        """Report the mouse as a finger from now on, or as a mouse."""
        if touch == self._touch:
            return
        self._touch = self.input.one_pointer_only = touch
        if self._desktop:
            self._desktop.set_touch(touch)
        if self.input.device in ("mouse", "touch"):
            self.input.device, self.input.hover = "touch" if touch else "mouse", None

    def poll(self, dt: float) -> None:
        self.input.begin_frame(dt)
        for poll in self.pollers:
            poll(self.input)
        was_focused, self.focused = self.focused, self._display.focused
        self.focus_changed = was_focused != self.focused
        if self.focus_lost:
            self.input.lose_focus()
        self._frames += 1
        if self._frames == 2 and self._display.window is not None:
            self.gamepads.start()  # only now, so that the first picture does not wait for SDL
        was_using_pad = self.input.device == "pad"
        self.pad_lost = self.gamepads.poll(self.input, focused=self.focused) and was_using_pad
