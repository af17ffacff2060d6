"""The system's ways to end the program: a signal, and the loss of the X server."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fliperama.app.app import App
from fliperama.errors import complain
from fliperama.system import ANDROID

_x_handlers: list[object] = []  # Xlib holds only a pointer, which keeps nothing alive


class QuitSignals:
    """Notes a request to end, so that the frame in hand can finish and all is stored."""

    def __init__(self) -> None:
        self.received: int | None = None
        self._quit: Callable[[], None] | None = None

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Catch SIGINT, SIGTERM and SIGHUP. Under `nohup`, SIGHUP stays ignored."""
        numbers = [signal.SIGINT, signal.SIGTERM]
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            numbers.append(signal.SIGHUP)
        before = {number: signal.signal(number, self._receive) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                # A closing terminal sends two, and the second must not cut the exit short.
                signal.signal(number, signal.SIG_IGN if self.received else handler)

    def send_to(self, app: App) -> None:
        """Have the app quit on a signal, or now if one came while it was being made."""
        self._quit = app.quit
        if self.received:
            app.quit()

    def _receive(self, number: int, frame: object) -> None:
        self.received = number
        if self._quit:
            self._quit()


def save_if_display_is_lost(app: App) -> None:
    """Xlib ends a process that loses its server, but first calls a handler, which can store."""
    if sys.platform != "linux" or ANDROID or app.display.window is None:
        return
    import ctypes

    def lost(display: object) -> int:
        # This runs inside a call to Panda3D, so it must not draw or close the scene.
        try:
            complain("the connection to the display was lost")
            if app.session:
                app.session.save()
        finally:
            try:
                app.profile.close()
                app.recorder.finish()
            finally:
                os._exit(2)

    _x_handlers[:] = [ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(lost)]
    ctypes.CDLL("libX11.so.6").XSetIOErrorHandler(_x_handlers[0])
