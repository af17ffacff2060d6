"""What an APK is made from, and where to get each part that is missing."""

import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from fliperama.packaging.targets import BuildError

_PANDA_SOURCE = "Panda3D's build server has 1.11 wheels: https://buildbot.panda3d.org/downloads/"
_IN_PANDA = {
    "Bullet": "panda3d/bullet*.so",
    "OpenAL": "panda3d/libp3openal_audio.so",
    "the OpenGL ES renderer": "panda3d/libpandagles2.so",
    "sqlite3": "deploy_libs/_sqlite3*.so",
    "the deployment stub": "deploy_libs/libdeploy-stubw.so",
    "the Java activity": "deploy_libs/classes.dex",
}
_ARM64 = "android*arm64*", "android*aarch64*"


@dataclass(frozen=True)
class Kit:
    panda: Path
    numpy: Path
    host_panda: Path
    """For this machine. Its `bdist_apps` is the one that knows Android."""
    python: str
    """Of the same version as the wheels, because it compiles the code that they run."""
    bundletool: tuple[str, ...]


def find_kit(folder: Path | None, bundletool: str | None) -> Kit:
    """Raises one error that names all that is missing."""
    if folder is None or not folder.is_dir():
        raise BuildError(f"WHEELS must name a folder of Android wheels. {_PANDA_SOURCE}")
    wheels = sorted(folder.absolute().glob("*.whl"), reverse=True)
    panda = _first(wheels, [f"panda3d-1.11*-{tag}.whl" for tag in _ARM64])
    abi = found[0] if panda and (found := re.findall(r"-(cp3\d+)-", panda.name)) else "cp313"
    numpy = _first(wheels, [f"numpy-*-{abi}-{tag}.whl" for tag in _ARM64])
    desktop = [wheel for wheel in wheels if "android" not in wheel.name]
    host_panda = _first(desktop, [f"panda3d-1.11*-{abi}-*.whl"])
    python = f"python3.{abi[3:]}"
    jar = (
        bundletool
        and Path(bundletool).is_file()
        and ("java", "-jar", str(Path(bundletool).absolute()))
    )
    command = jar or (("bundletool",) if not bundletool and shutil.which("bundletool") else ())
    needs = (
        (panda, f"a Panda3D 1.11 wheel for Android arm64, in {folder}. {_PANDA_SOURCE}"),
        (host_panda, f"the same Panda3D for this machine ({abi}), in {folder}. {_PANDA_SOURCE}"),
        (
            numpy,
            f"a numpy wheel for Android arm64 ({abi}), in {folder}: pip download numpy "
            f"--only-binary :all: --python-version 3.{abi[3:]} --platform android_24_arm64_v8a",
        ),
        (shutil.which(python), f"{python} on the PATH: https://www.python.org/downloads/"),
        (shutil.which("java"), "java, from a JDK (Debian: default-jdk-headless)"),
        (shutil.which("keytool"), "keytool, from a JDK (Debian: default-jdk-headless)"),
        (
            command,
            "bundletool on the PATH, or BUNDLETOOL=its.jar: "
            "https://github.com/google/bundletool/releases",
        ),
    )
    missing = [what for held, what in needs if not held] + list(_lacking(panda) if panda else ())
    if missing or not (panda and numpy and host_panda):
        raise BuildError("\n  - ".join(["these are missing:", *missing]))
    return Kit(panda, numpy, host_panda, python, command)


def _first(wheels: list[Path], patterns: list[str]) -> Path | None:
    return next((w for w in wheels if any(fnmatch(w.name, each) for each in patterns)), None)


def _lacking(panda: Path) -> Iterator[str]:
    try:
        with ZipFile(panda) as wheel:
            names = wheel.namelist()
    except BadZipFile:
        yield f"a whole copy of {panda.name}, which is damaged. {_PANDA_SOURCE}"
        return
    for part, pattern in _IN_PANDA.items():
        if not any(fnmatch(name, pattern) for name in names):
            yield f"{part} ({pattern}) inside {panda.name}: take a wheel that was built with it"
