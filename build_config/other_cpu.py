"""Debian's libraries for the other CPU, with which qemu can run that CPU's archive."""

import platform
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from fliperama.packaging.targets import host

CPU, _ARCHITECTURE = ("x86_64", "amd64") if host().machine == "arm64" else ("aarch64", "arm64")
FOLDER = Path(sys.prefix, "other-cpu")
LIBRARIES = FOLDER / f"lib/{CPU}-linux-gnu", FOLDER / f"usr/lib/{CPU}-linux-gnu"

_PACKAGES = "libc6", "libffi8", "libgcc-s1", "libsqlite3-0", "libstdc++6", "zlib1g"


def is_on_offer() -> bool:
    """Ubuntu keeps its CPUs on different mirrors."""
    return sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"


def provide() -> None:
    """With package lists of its own, so that it needs no rights and changes nothing outside."""
    if (FOLDER / "ready").exists():
        return
    with TemporaryDirectory() as scratch:
        settings = {
            "APT::Architecture": _ARCHITECTURE,
            "APT::Architectures": _ARCHITECTURE,
            "APT::Sandbox::User": "root",
            "Dir::State::Lists": scratch,
            "Dir::Cache": scratch,
        }
        apt = "apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())
        subprocess.run([*apt, "update"], check=False)  # one dead source fails it
        subprocess.run([*apt, "download", *_PACKAGES], cwd=scratch, check=True)
        for package in Path(scratch).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, FOLDER], check=True)
    for name in ("lib", "lib64"):  # Debian 13 has these under usr alone
        if not (FOLDER / name).exists():
            (FOLDER / name).symlink_to(f"usr/{name}")
    for link in FOLDER.rglob("ld-linux-*"):  # an absolute link would lead out of the folder
        if link.is_symlink() and (target := link.readlink()).is_absolute():
            link.unlink()
            link.symlink_to(FOLDER / target.relative_to("/"))
    (FOLDER / "ready").touch()


if __name__ == "__main__" and is_on_offer():
    provide()
