"""The wheels that a build is made from."""

import re
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

from build_config.packaging.targets import ROOT, BuildError, Target, host

REQUIREMENTS = ROOT / "build_config" / "requirements"


def common_requirements() -> list[str]:
    """pip would judge a marker by this machine, so what one guards is in each target's own list."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [line for line in project["dependencies"] if ";" not in line]


def gather(target: Target) -> list[Path]:
    """For a desktop. Panda3D and numpy are held to the versions that the tests ran on."""
    folder, common = emptied(target.work / "wheels"), common_requirements()
    tested = [f"{name}=={metadata.version(name)}" for name in ("panda3d", "numpy")]
    download(target, folder, *common, *tested, "-r", REQUIREMENTS / f"{target.requirements}.txt")
    download(target, folder, "--no-deps", f"aiortc=={metadata.version('aiortc')}")
    if target.name == "linux_aarch64":
        if target != host():
            raise BuildError("linux_aarch64 needs pybullet compiled there: build it on such a host")
        repack("pybullet", folder)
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
