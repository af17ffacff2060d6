"""The wheels that a build is made from."""

import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

from fliperama.packaging.project import Project
from fliperama.packaging.targets import BuildError, Target

_NOT_FOR_PLAYERS = "lief", "pytest", "setuptools"
_AS_TESTED = "panda3d", "numpy"


def engine_requirements() -> list[str]:
    """Panda3D and numpy are held to the versions that the game was tried on.

    pip would judge a marker by this machine, so what one guards is left to each project.
    """
    plain = (line for line in metadata.requires("fliperama") or () if ";" not in line)
    pinned = (f"{name}=={metadata.version(name)}" for name in _AS_TESTED)
    return [*(line for line in plain if not line.startswith(_NOT_FOR_PLAYERS)), *pinned]


def gather(project: Project, target: Target) -> list[Path]:
    """For a desktop."""
    folder = emptied(project.work(target) / "wheels")
    # For vcruntime140_1.dll, which numpy needs and Panda3D's wheel lacks.
    runtime = ["msvc-runtime"] * (target.system == "windows")
    download(target, folder, *engine_requirements(), *runtime)
    project.add_wheels(target, folder)
    return sorted(folder.glob("*.whl"))


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def download(target: Target, folder: Path, *wanted: str | Path) -> None:
    tags = [f"--platform={tag}" for tag in target.wheel_tags]
    pip = sys.executable, "-m", "pip", "--disable-pip-version-check", "download", "--quiet"
    call = [*pip, "--only-binary=:all:", *tags, "--dest", folder, *wanted]
    finished = subprocess.run(call, capture_output=True, text=True, check=False)
    if finished.returncode:
        errors = re.findall(r"^ERROR: (.*)", finished.stderr, re.MULTILINE)
        raise BuildError(
            f"a wheel for {target.name} is missing: {(errors or [finished.stderr])[-1]}"
        )


def repack(name: str, folder: Path, suffixes: tuple[str, ...] = (".py", ".so")) -> Path:
    """An installed package's top-level modules and metadata, as a wheel."""
    try:
        installed = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise BuildError(f"{name} is not installed: run `make setup-test`") from None
    path = folder / f"{name}-{installed.version}-py3-none-any.whl"
    with ZipFile(path, "w") as wheel:
        for file in installed.files or ():
            top = file.parts[0]
            if (top.split(".")[0] == name and file.suffix in suffixes) or top.endswith(
                ".dist-info"
            ):
                wheel.write(str(file.locate()), str(file))
    return path


def modules_in(wheel: Path) -> list[str]:
    with ZipFile(wheel) as archive:
        files = [name for name in archive.namelist() if name.endswith((".py", ".so", ".pyd"))]
    return [name.split(".")[0].removesuffix("/__init__").replace("/", ".") for name in files]
