"""The platforms that there is a build for."""

import platform
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from fliperama.errors import UserError


class BuildError(UserError):
    """Its message tells the builder what is missing or wrong."""


@dataclass(frozen=True)
class Target:
    name: str
    """As deploy-ng knows it."""
    system: Literal["linux", "windows", "macos", "android"]
    machine: Literal["x86_64", "arm64"]
    wheel_tags: tuple[str, ...]
    plugins: tuple[str, ...]
    suffix: str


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
            _manylinux("x86_64"),
            _LINUX,
            ".tar.xz",
        ),
        # Not manylinux2014_aarch64: under that name deploy-ng makes a program that cannot start.
        Target(
            "linux_aarch64",
            "linux",
            "arm64",
            _manylinux("aarch64"),
            (*_LINUX, "pandagles2"),
            ".tar.xz",
        ),
        Target("win_amd64", "windows", "x86_64", ("win_amd64",), _DESKTOP, ".zip"),
        Target(
            "macosx_11_0_x86_64",
            "macos",
            "x86_64",
            ("macosx_11_0_x86_64",),
            _DESKTOP,
            ".tar.xz",
        ),
        Target(
            "macosx_12_0_arm64",
            "macos",
            "arm64",
            ("macosx_12_0_arm64",),
            _DESKTOP,
            ".tar.xz",
        ),
    )
}
ANDROID = Target("android", "android", "arm64", ("any",), ("pandagles2", "p3openal_audio"), ".aab")


def host() -> Target:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    machine = "arm64" if platform.machine().lower() in ("aarch64", "arm64") else "x86_64"
    for target in DESKTOPS.values():
        if (target.system, target.machine) == (system, machine):
            return target
    raise BuildError(
        f"there is no build for {system} on {machine}: name one of {', '.join(DESKTOPS)}"
    )


def named_targets(names: Iterable[str]) -> list[Target]:
    """A name may be "host", or "all" for those that this machine can build."""
    chosen: list[Target] = []
    for name in (part.strip().lower() for each in names for part in each.split(",") if part):
        if name == "host":
            chosen.append(host())
        elif name == "all":
            chosen += filter(_can_be_built_here, DESKTOPS.values())
        elif name not in DESKTOPS:
            known = ", ".join(("host", "all", *DESKTOPS))
            raise BuildError(f"unknown platform {name!r}. Valid choices: {known}")
        elif _can_be_built_here(DESKTOPS[name]):
            chosen.append(DESKTOPS[name])
        else:
            raise BuildError(f"{name} takes libraries from its builder: build it on such a machine")
    return list(dict.fromkeys(chosen))


def _can_be_built_here(target: Target) -> bool:
    return target.name != "linux_aarch64" or (sys.platform, platform.machine()) == (
        "linux",
        "aarch64",
    )
