"""Lays out all that `setup.py bdist_apps` takes in, and writes its options."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from build_config.packaging.icon import write_icons
from build_config.packaging.licences import licences
from build_config.packaging.targets import CONSOLE, GAME, ROOT, SOURCE_ROOTS, Target
from build_config.packaging.wheels import emptied, modules_in
from fliperama import assets
from fliperama.ui.fonts import FACES
from fliperama_games.catalog import CATALOG

LICENCES_FILE = "LICENSES.txt"

_OWN_PACKAGES = "fliperama", "fliperama.shaders", "fliperama_games", "fliperama_models"
_ENTRY = "build_config/packaging/entry.py"
_LOGS = {
    "linux": "$HOME/.local/share/fliperama/output.log",
    "windows": "$USER_APPDATA/fliperama/output.log",
    "macos": "$HOME/Library/Application Support/fliperama/output.log",
}
# Imported by name or from C, where the freezer cannot see it.
_UNSEEN = "numpy._core.", "numpy.random.", "cryptography.", "dns.rdtypes.", "_cffi_backend"
_UNSEEN_STANDARD = "encodings.*", "concurrent.futures.*", "multiprocessing.*"
_NEVER = (
    "tkinter", "_tkinter", "av", "readline", "curses", "_curses", "dbm", "_dbm", "_gdbm", "_uuid",
    "crypt", "_crypt", "nis", "doctest", "pydoc", "unittest", "distutils", "test", "numpy.f2py",
    "numpy.distutils", "numpy.testing", "bz2", "_bz2", "lzma", "_lzma", "panda3d.egg",
    "panda3d.ode", "panda3d.physics", "panda3d.rocket", "panda3d.vision", "panda3d.fx",
    "sdl2dll",
)  # fmt: skip


def own_modules() -> Iterator[str]:
    """Many are imported by name when they are first needed, which the freezer cannot see."""
    for root in SOURCE_ROOTS:
        for file in sorted(root.rglob("*.py")):
            if file.stem != "__main__":
                module = ".".join(file.relative_to(root).with_suffix("").parts)
                yield module.removesuffix(".__init__")


def shipped_assets() -> Iterator[tuple[str, Path]]:
    """Each one's place in a build's assets folder, and its source."""
    shaders = (file for file in (ROOT / "shaders").iterdir() if file.is_file())
    wanted = [("fliperama.shaders", file.name) for file in shaders if file.suffix != ".py"]
    wanted += [(package, "locale/en.po") for package in CATALOG.packages]
    wanted += [("fliperama.audio", "alsoft.conf")]
    wanted += [(face.package, face.file) for face in FACES]
    for package, name in wanted:
        source = Path(assets.locate(package, name).to_os_specific())
        yield f"{package.replace('.', '/')}/{name}", source


def lay_out_assets(files: Path) -> None:
    for place, source in shipped_assets():
        (copy := files / assets.FROZEN_FOLDER / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
    engine = files / assets.FROZEN_FOLDER / "fliperama"
    (engine / assets.VERSION_FILE).write_text(assets.version(), "utf-8")
    (engine / assets.FINGERPRINT_FILE).write_text(assets.fingerprint(_OWN_PACKAGES), "utf-8")


def stage(target: Target, wheels: list[Path], **more_options: Any) -> Path:
    """Returns the file that `setup.py` reads."""
    files = emptied(target.work / "files")
    lay_out_assets(files)
    (files / LICENCES_FILE).write_text(licences(wheels), "utf-8")
    unseen = [
        module
        for wheel in wheels
        for module in modules_in(wheel)
        if module.startswith(_UNSEEN) and "test" not in module and "_examples" not in module
    ]
    inside = files.relative_to(ROOT).as_posix()
    options = {
        "platforms": [target.name],
        "build_base": str(target.work / "frozen"),
        "requirements_path": f"build_config/requirements/{target.requirements}.txt",
        # Either would send pip to Panda3D's own archive.
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
        "gui_apps": {GAME: _ENTRY},
        # A Mac bundle with a second program gets its libraries put in the wrong folder.
        "console_apps": {CONSOLE: _ENTRY} if target.system in ("linux", "windows") else {},
        "log_filename": _LOGS.get(target.system),
        "icons": {"*": [str(path) for path in write_icons(emptied(target.work / "icons"))]},
        "plugins": list(target.plugins),
        "include_modules": {"*": [*own_modules(), *unseen, *_UNSEEN_STANDARD]},
        "exclude_modules": {"*": list(_NEVER)},
        "include_patterns": [f"{inside}/**"],
        "exclude_patterns": [".venv/**", ".git/**"],
        "rename_paths": {f"{inside}/": ""},
    }
    plan = {"wheels": list(map(str, wheels)), "build_apps": options | more_options}
    (path := target.work / "plan.json").write_text(json.dumps(plan, indent=1), "utf-8")
    return path
