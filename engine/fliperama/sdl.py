"""SDL, for what Panda3D lacks on a desktop. It opens no window of its own."""

import os
import sys
import warnings
from functools import cache
from pathlib import Path
from typing import Any

from fliperama.errors import complain
from fliperama.system import ANDROID, FROZEN

_FOLDER_VARIABLE = "PYSDL2_DLL_PATH"


@cache
def load_sdl() -> Any:
    """The `sdl2` module, with no subsystem started.

    None on Android, which does without, and where the library cannot load, which is said once.
    """
    if ANDROID:
        return None
    try:
        sdl2 = _import_sdl()
    except (ImportError, OSError) as error:
        complain(f"no gamepads, because SDL did not load: {error}")
        return None
    # Or it would take SIGINT and SIGTERM, which end the game in good order, for itself.
    sdl2.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
    return sdl2


def _import_sdl() -> Any:
    import ctypes.util

    if FROZEN:
        beside = Path(sys.executable).parent
        folder = beside.parent / "Frameworks" if sys.platform == "darwin" else beside
        os.environ[_FOLDER_VARIABLE] = str(folder)
    else:
        import sdl2dll  # noqa: F401 (it sets the variable)

    # pysdl2 searches the system even when it is told the folder. On Linux that runs ldconfig and a
    # compiler, and takes two thirds of the import's time.
    find_library = ctypes.util.find_library
    if os.environ.get(_FOLDER_VARIABLE, "system") != "system":
        ctypes.util.find_library = lambda name: None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # it warns of each file that fails, and then raises
            import sdl2
    finally:
        ctypes.util.find_library = find_library
    return sdl2
