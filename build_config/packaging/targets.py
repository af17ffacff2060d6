"""The platforms that there is a build for."""

import platform
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

ROOT = Path(__file__).parents[2]
SOURCE_ROOTS = tuple(ROOT / folder for folder in ("engine", "games", "procedural_models"))
APPLICATION_ID = "org.fliperama.games"
GAME, CONSOLE = "Fliperama", "fliperama-cli"
"""The program that players open, whose output goes to a log; and the one for a terminal."""


class BuildError(Exception):
    """Its message tells the builder what is missing or wrong."""


@dataclass(frozen=True)
class Target:
    name: str
    """As deploy-ng knows it."""
    system: Literal["linux", "windows", "macos", "android"]
    machine: Literal["x86_64", "arm64"]
    requirements: str
    wheel_tags: tuple[str, ...]
    plugins: tuple[str, ...]
    suffix: str

    @property
    def work(self) -> Path:
        return ROOT / "build" / self.name

    @property
    def tree(self) -> Path:
        """Where deploy-ng puts the build that it then archives."""
        return self.work / "frozen" / self.name


def _manylinux(machine: str) -> tuple[str, ...]:
    return tuple(f"manylinux{each}_{machine}" for each in ("2014", "_2_26", "_2_27", "_2_28"))


_DESKTOP = "pandagl", "p3openal_audio"
_LINUX = *_DESKTOP, "p3headlessgl"

DESKTOPS = {
    target.name: target
    for target in (
        Target(
            "linux_x86_64",
            "linux",
            "x86_64",
            "linux_x86_64",
            _manylinux("x86_64"),
            _LINUX,
            ".tar.xz",
        ),
        # Not manylinux2014_aarch64: under that name deploy-ng makes a program that cannot start.
        Target(
            "linux_aarch64",
            "linux",
            "arm64",
            "linux_aarch64",
            _manylinux("aarch64"),
            (*_LINUX, "pandagles2"),
            ".tar.xz",
        ),
        Target("win_amd64", "windows", "x86_64", "win_amd64", ("win_amd64",), _DESKTOP, ".zip"),
        Target(
            "macosx_11_0_x86_64",
            "macos",
            "x86_64",
            "macos",
            ("macosx_11_0_x86_64",),
            _DESKTOP,
            ".tar.xz",
        ),
        Target(
            "macosx_12_0_arm64",
            "macos",
            "arm64",
            "macos",
            ("macosx_12_0_arm64",),
            _DESKTOP,
            ".tar.xz",
        ),
    )
}
ANDROID = Target(
    "android", "android", "arm64", "android", ("any",), ("pandagles2", "p3openal_audio"), ".aab"
)


def host() -> Target:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    machine = "arm64" if platform.machine().lower() in ("aarch64", "arm64") else "x86_64"
    return next(t for t in DESKTOPS.values() if (t.system, t.machine) == (system, machine))
