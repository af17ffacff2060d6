"""Settings for Mesa's software renderer. It reads them from the environment as it loads."""

import os
import platform

from engine.system import ANDROID, cache_folder


def tune_software_rendering() -> None:
    if os.cpu_count() == 2:
        # It starts a thread a core, and Linux often leaves two of them on the same one. Four keep
        # both cores busy.
        os.environ.setdefault("LP_NUM_THREADS", "4")
    if platform.machine() == "aarch64" and not ANDROID:
        # Shading eight pixels at a time, as it does on x86, takes a third off a frame on ARM too.
        os.environ["LP_NATIVE_VECTOR_WIDTH"] = "256"
        _keep_shaders_apart()


def _keep_shaders_apart() -> None:
    """Its cache does not tell the widths apart, so we must not share one with other programs."""
    folder = cache_folder() / "shaders"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        os.environ["MESA_SHADER_CACHE_DIR"] = str(folder)
    except OSError:
        os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"
