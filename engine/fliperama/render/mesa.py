"""Settings for Mesa's software renderer. It reads them from the environment as it loads."""

import os
import platform
import sys

from fliperama.system import ANDROID, cache_folder

_INDEX_BYTES = 2**21  # more than Mesa needs: it cuts the file to size


def tune_software_rendering() -> None:
    if sys.platform != "linux" or ANDROID:
        return
    if os.cpu_count() == 2:
        # It starts a thread a core, and Linux often leaves two of them on the same one. Four keep
        # both cores busy.
        os.environ.setdefault("LP_NUM_THREADS", "4")
    if platform.machine() == "aarch64":
        # Shading eight pixels at a time, as it does on x86, takes a third off a frame on ARM too.
        os.environ["LP_NATIVE_VECTOR_WIDTH"] = "256"
    _keep_own_shader_cache()


def _keep_own_shader_cache() -> None:
    """Give Mesa a shader cache of our own, with its index's disk space reserved.

    A shared one may hold code of another vector width, which Mesa does not tell apart. It maps the
    sparse index into memory, so a full disk would otherwise crash it.
    """
    index = cache_folder() / "mesa_shader_cache" / "index"
    try:
        index.parent.mkdir(parents=True, exist_ok=True)
        with index.open("ab") as file:
            os.posix_fallocate(file.fileno(), 0, file.tell() or _INDEX_BYTES)
    except OSError:
        os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"
    else:
        os.environ["MESA_SHADER_CACHE_DIR"] = str(cache_folder())
