"""Lays out all that `bdist_apps` takes in, and writes its options."""

import json
import shutil
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

from fliperama import assets
from fliperama.packaging.commands import PLAN_FILE
from fliperama.packaging.icons import write_icons
from fliperama.packaging.licences import licences
from fliperama.packaging.project import Project
from fliperama.packaging.targets import Target
from fliperama.packaging.wheels import emptied, modules_in
from fliperama.ui.fonts import FACES

LICENCES_FILE = "LICENSES.txt"

_LOGS = {
    "linux": "$HOME/.local/share/{}/output.log",
    "windows": "$USER_APPDATA/{}/output.log",
    "macos": "$HOME/Library/Application Support/{}/output.log",
}
# A player has no use for these, and `shaders` holds only assets.
_LEFT_OUT = "__main__", "packaging", "shaders", "templates", "testing"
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


def folder_of(package: str) -> Path:
    return Path(str(files(package).joinpath("__init__.py"))).parent


def modules_of(package: str) -> Iterator[tuple[str, Path]]:
    """Each one's name and file."""
    folder = folder_of(package)
    for file in sorted(folder.rglob("*.py")):
        parts = file.relative_to(folder).with_suffix("").parts
        yield ".".join((package, *parts)).removesuffix(".__init__"), file


def all_sources(project: Project) -> dict[str, Path]:
    """Many are imported by name when they are first needed, which the freezer cannot see."""
    unwanted = tuple(f"fliperama.{name}." for name in _LEFT_OUT)
    engine = {n: file for n, file in modules_of("fliperama") if not f"{n}.".startswith(unwanted)}
    return engine | dict(project.sources)


def package_file(package: str, name: str) -> tuple[str, Path]:
    """Its place in a build's assets folder, and its source."""
    source = Path(assets.locate(package, name).to_os_specific())
    return f"{package.replace('.', '/')}/{name}", source


def all_assets(project: Project) -> dict[str, Path]:
    shaders = (file for file in folder_of("fliperama.shaders").iterdir() if file.is_file())
    wanted = [("fliperama.shaders", file.name) for file in shaders if file.suffix != ".py"]
    wanted += [("fliperama", "locale/en.po"), ("fliperama.audio", "alsoft.conf")]
    wanted += [(face.package, face.file) for face in FACES]
    return dict(package_file(*each) for each in wanted) | dict(project.assets)


def lay_out_assets(project: Project, folder: Path) -> None:
    for place, source in all_assets(project).items():
        _copy(source, folder / assets.FROZEN_FOLDER / place)
    engine = folder / assets.FROZEN_FOLDER / "fliperama"
    fingerprint = assets.fingerprint(("fliperama", "fliperama.shaders", *project.packages))
    (engine / assets.VERSION_FILE).write_text(assets.version(), "utf-8")
    (engine / assets.FINGERPRINT_FILE).write_text(fingerprint, "utf-8")


def stage(project: Project, target: Target, wheels: list[Path], **more_options: Any) -> None:
    """Fill the work folder. The paths in its plan are relative to that."""
    work = project.work(target)
    lay_out_assets(project, shipped := emptied(work / "files"))
    (shipped / LICENCES_FILE).write_text(licences(project, wheels), "utf-8")
    _lay_out_sources(project, emptied(work / "source"))
    shutil.copyfile(project.entry, work / (entry := "entry.py"))
    (work / "requirements.txt").touch()  # deploy-ng wants one, though the wheels are here
    unseen = [
        module
        for wheel in wheels
        for module in modules_in(wheel)
        if module.startswith(_UNSEEN) and "test" not in module and "_examples" not in module
    ]
    log = _LOGS.get(target.system)
    options = {
        "platforms": [target.name],
        "build_base": "frozen",
        "requirements_path": "requirements.txt",
        # Either would send pip to Panda3D's own archive.
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
        "gui_apps": {project.program: entry},
        # A Mac bundle with a second program gets its libraries put in the wrong folder.
        "console_apps": {project.console: entry} if target.system in ("linux", "windows") else {},
        "log_filename": log and log.format(project.id),
        "icons": {"*": list(map(str, write_icons(project.icon, emptied(work / "icons"))))},
        "plugins": list(target.plugins),
        "include_modules": {"*": [*all_sources(project), *unseen, *_UNSEEN_STANDARD]},
        "exclude_modules": {"*": list(_NEVER)},
        "include_patterns": ["files/**"],
        "rename_paths": {"files/": ""},
    }
    about = {
        "CFBundleName": project.name,
        "CFBundleDisplayName": project.name,
        "CFBundleIdentifier": project.application_id,
        "CFBundleVersion": project.version,
        "CFBundleShortVersionString": project.version,
        **project.mac_details,
    }
    plan = {
        "metadata": {"name": project.stem, "version": project.version},
        "wheels": list(map(str, wheels)),
        "build_apps": options | more_options,
        "mending": {"folder": str(project.tree(target)), "program": project.program, "mac": about},
    }
    (work / PLAN_FILE).write_text(json.dumps(plan, indent=1), "utf-8")


def _lay_out_sources(project: Project, folder: Path) -> None:
    """Apart from the installation, in which the freezer would find much that is not wanted."""
    for name, source in all_sources(project).items():
        place = folder.joinpath(*name.split("."))
        is_package = source.name == "__init__.py"
        _copy(source, place / source.name if is_package else place.with_suffix(".py"))
    for package in folder.rglob("*/"):
        if package.is_dir():
            (package / "__init__.py").touch()  # the freezer knows no package without one


def _copy(source: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
