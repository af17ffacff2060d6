"""What Panda3D 1.10 cannot ask of the system about a window: its place, maximizing, its icon."""

import sys
from collections.abc import Sized
from typing import Any

from panda3d.core import GraphicsWindow, WindowProperties

from fliperama.arrays import Array
from fliperama.system import ANDROID

Point = tuple[int, int]

_X_CLIENT_MESSAGE = 33
_X_TO_THE_MANAGER = 1 << 19 | 1 << 20  # SubstructureNotifyMask and SubstructureRedirectMask
_X_MAXIMIZED = b"_NET_WM_STATE_MAXIMIZED_VERT", b"_NET_WM_STATE_MAXIMIZED_HORZ"
_X_CARDINAL = 6
_SW_MAXIMIZE = 3


class WindowManager:
    """Panda3D's own answers, which suit macOS: there a zoomed window is only a size and a place."""

    def __init__(self, window: GraphicsWindow) -> None:
        self._window = window

    def origin(self) -> Point:
        """The origin that would open a window in this one's place."""
        shape = self._window.get_properties()
        return shape.get_x_origin(), shape.get_y_origin()

    def is_on_screen(self) -> bool:
        """Whether the player can reach it. macOS and X11's managers see to that themselves."""
        return True

    def is_maximized(self) -> bool:
        return False

    def maximize(self) -> None:
        pass

    def set_icon(self, pixels: Array) -> None:
        """From RGBA bytes, top row first. Windows and macOS show the icon of a built program."""

    def activate(self) -> None:
        """Restore it if it is minimized, and ask for the focus."""
        shown = WindowProperties()
        shown.set_minimized(False)
        shown.set_foreground(True)
        self._window.request_properties(shown)

    def close(self) -> None:
        pass


class _Windows(WindowManager):
    def __init__(self, window: GraphicsWindow) -> None:
        import ctypes

        super().__init__(window)
        self._user32 = ctypes.WinDLL("user32")  # type: ignore[attr-defined,unused-ignore]
        self._handle = ctypes.c_void_p(window.get_window_handle().get_int_handle())

    def is_on_screen(self) -> bool:
        return bool(self._user32.MonitorFromWindow(self._handle, 0))

    def is_maximized(self) -> bool:
        return bool(self._user32.IsZoomed(self._handle))

    def maximize(self) -> None:
        self._user32.ShowWindow(self._handle, _SW_MAXIMIZE)


class _X11(WindowManager):
    """Speaks the Extended Window Manager Hints, on a connection of its own."""

    def __init__(self, window: GraphicsWindow) -> None:
        import ctypes

        super().__init__(window)
        self._ctypes, self._word = ctypes, ctypes.c_ulong
        self._x: Any = ctypes.CDLL("libX11.so.6")
        for function in (self._x.XOpenDisplay, self._x.XDefaultRootWindow, self._x.XInternAtom):
            function.restype = self._word
        self._display = self._word(self._x.XOpenDisplay(None))
        self._root = self._word(self._x.XDefaultRootWindow(self._display))
        self._handle = self._word(window.get_window_handle().get_int_handle())
        # Panda3D labels the title as Latin-1, which garbles any accent.
        title = window.get_properties().get_title().encode()
        for name in (b"WM_NAME", b"_NET_WM_NAME"):
            self._set_property(name, self._atom(b"UTF8_STRING"), 8, title)

    def origin(self) -> Point:
        """Panda3D's is inside the frame, or relative to it. A new window's is the frame's own."""
        x, y, child = self._ctypes.c_int(), self._ctypes.c_int(), self._word()
        found = map(self._ctypes.byref, (x, y, child))
        self._x.XTranslateCoordinates(self._display, self._handle, self._root, 0, 0, *found)
        left, _right, top, _bottom = self._property(b"_NET_FRAME_EXTENTS") or (0, 0, 0, 0)
        return x.value - left, y.value - top

    def is_maximized(self) -> bool:
        return set(map(self._atom, _X_MAXIMIZED)) <= set(self._property(b"_NET_WM_STATE"))

    def maximize(self) -> None:
        self._tell_manager(b"_NET_WM_STATE", 1, *map(self._atom, _X_MAXIMIZED))

    def set_icon(self, pixels: Array) -> None:
        argb = pixels[..., [2, 1, 0, 3]].copy().view("<u4").ravel().tolist()
        values = (self._word * (2 + len(argb)))(*pixels.shape[1::-1], *argb)
        self._set_property(b"_NET_WM_ICON", _X_CARDINAL, 32, values)

    def activate(self) -> None:
        self._tell_manager(b"_NET_ACTIVE_WINDOW", 1)

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)

    def _atom(self, name: bytes) -> int:
        return int(self._x.XInternAtom(self._display, name, 0))

    def _property(self, name: bytes) -> list[int]:
        word = self._word
        kind, bits, count, rest = word(), self._ctypes.c_int(), word(), word()
        values = self._ctypes.POINTER(word)()
        asked = word(self._atom(name)), word(0), word(64), 0, word(0)
        found = map(self._ctypes.byref, (kind, bits, count, rest, values))
        self._x.XGetWindowProperty(self._display, self._handle, *asked, *found)
        if not values:
            return []
        numbers: list[int] = values[: count.value] if bits.value == 32 else []
        self._x.XFree(values)
        return numbers

    def _set_property(self, name: bytes, kind: int, bits: int, values: Sized) -> None:
        about = self._word(self._atom(name)), self._word(kind), bits
        self._x.XChangeProperty(self._display, self._handle, *about, 0, values, len(values))
        self._x.XFlush(self._display)

    def _tell_manager(self, message: bytes, *data: int) -> None:
        # An XClientMessageEvent: type, serial, sent, display, window, message, format, data.
        head = _X_CLIENT_MESSAGE, 0, 1, self._display, self._handle, self._atom(message), 32
        event = (self._word * 24)(*head, *data)
        self._x.XSendEvent(self._display, self._root, 0, self._word(_X_TO_THE_MANAGER), event)
        self._x.XFlush(self._display)


def window_manager(window: GraphicsWindow) -> WindowManager:
    if sys.platform == "win32":
        return _Windows(window)
    return _X11(window) if sys.platform == "linux" and not ANDROID else WindowManager(window)
