"""Runs the game as an APK would: few modules, and assets that `open()` cannot reach.

Usage: python phone.py ASSETS.mf [a maker's main.py] [the game's arguments]
"""

import runpy
import sys
from pathlib import Path

ABSENT = {
    "aiortc", "ctypes", "_ctypes", "gltf", "multiprocessing", "_multiprocessing", "psutil",
    "pybullet", "simplepbr", "tqdm", "font_fredoka_one", "font_source_sans_pro",
    "fliperama.shaders",
}  # fmt: skip


class Sparse:
    def __init__(self, finder):
        self._finder = finder

    def find_spec(self, name, path=None, target=None):
        return None if name in ABSENT else self._finder.find_spec(name, path, target)


if __name__ == "__main__":
    sys.meta_path = [Sparse(finder) for finder in sys.meta_path]
    assert not ABSENT & set(sys.modules)
    sys.frozen, sys.getandroidapilevel = True, lambda: 36
    sys.path[0] = str(Path(__file__).parents[2])

    from panda3d import core

    assert core.VirtualFileSystem.get_global_ptr().mount(sys.argv.pop(1), "/android_asset", 0)
    if not list(Path(core.__file__).parent.glob("libpandagles2.*")):
        from fliperama.cli import window

        window.ANDROID = False  # only the aarch64 wheel has the renderer that this asks for
        sys.argv.append("--touch")

    if sys.argv[1].endswith("main.py"):
        from fliperama import project_files

        # No APK is built of a maker's game, so its own files stay where they are.
        project_files.project_folder = lambda script: script.parent
        runpy.run_path(sys.argv.pop(1), run_name="__main__")
    else:
        runpy.run_module("build_config.entry")
