"""SDL, for what Panda3D lacks on a desktop. It opens no window of its own."""

import warnings
from functools import cache
from typing import Any

from fliperama.system import ANDROID


@cache
def load_sdl() -> Any:
    """The `sdl2` module, with no subsystem started. None on Android, which does without."""
    if ANDROID:
        return None
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # it remarks on where it found its library
        import sdl2

    # Or it would take SIGINT and SIGTERM, which end the game in good order, for itself.
    sdl2.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
    return sdl2
