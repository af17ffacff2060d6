"""What kind of build this is, where it may write, and the quirks of the system under it."""

import os
import sys
from pathlib import Path

import platformdirs

ANDROID = hasattr(sys, "getandroidapilevel")
FROZEN = hasattr(sys, "frozen")
_SHADER_INDEX_BYTES = 2**21  # more than Mesa needs: it cuts the file to size


def data_folder() -> Path:
    if ANDROID:
        return _private_folder() / "files"
    return platformdirs.user_data_path("fliperama", appauthor=False)


def cache_folder() -> Path:
    if ANDROID:
        return _private_folder() / "cache"
    return platformdirs.user_cache_path("fliperama", appauthor=False)


def reserve_shader_cache() -> None:
    """Call before OpenGL starts. Mesa maps a sparse index into memory, and a full disk kills it."""
    if sys.platform != "linux" or ANDROID:
        return
    index = cache_folder() / "mesa_shader_cache" / "index"
    try:
        index.parent.mkdir(parents=True, exist_ok=True)
        with index.open("ab") as file:
            os.posix_fallocate(file.fileno(), 0, file.tell() or _SHADER_INDEX_BYTES)
    except OSError:
        os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"
    else:
        os.environ.setdefault("MESA_SHADER_CACHE_DIR", str(cache_folder()))


def return_free_memory() -> None:
    """glibc keeps what a closed scene has freed, in holes that the next one does not fit."""
    if sys.platform == "linux" and not ANDROID:
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)


def _private_folder() -> Path:
    """platformdirs looks for it through Java or on `sys.path`, and an APK has neither."""
    from panda3d.core import Filename

    return Path(Filename.get_user_appdata_directory().to_os_specific())
