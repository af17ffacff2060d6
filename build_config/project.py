"""The five games as a project to build."""

from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from build_config.icon import icon
from fliperama.assets import version
from fliperama.packaging.project import Project
from fliperama.packaging.staging import modules_of, package_file
from fliperama.packaging.targets import Target
from fliperama.packaging.wheels import download, engine_requirements, repack
from fliperama.view.icon import icon_pixels
from fliperama_games.catalog import CATALOG

ROOT = Path(__file__).parents[1]
REQUIREMENTS = ROOT / "build_config" / "requirements"

_PACKAGES = "fliperama_games", "fliperama_models"


def _add_wheels(target: Target, folder: Path) -> None:
    listed = REQUIREMENTS / f"{'macos' if target.system == 'macos' else target.name}.txt"
    download(target, folder, *engine_requirements(), "-r", listed)
    download(target, folder, "--no-deps", f"aiortc=={metadata.version('aiortc')}")
    if target.name == "linux_aarch64":
        repack("pybullet", folder)


def _extensions(target: Target) -> Iterator[str]:
    yield from ("_cffi_backend", "cryptography.hazmat.bindings._rust", "pylibsrtp._binding")
    if target.system == "linux":
        yield "pybullet"


PROJECT = Project(
    id=CATALOG.identity.id,
    name=CATALOG.identity.name,
    version=version(),
    application_id="org.fliperama.games",
    folder=ROOT,
    entry=ROOT / "build_config" / "entry.py",
    sources={name: file for package in _PACKAGES for name, file in modules_of(package)},
    assets=dict(package_file(package, "locale/en.po") for package in CATALOG.packages),
    icon=lambda size: icon_pixels(icon(), size),
    licence="",  # the engine's own, which every build has
    add_wheels=_add_wheels,
    modules=("aioice.ice", "aiortc.rtcpeerconnection", "OpenSSL.SSL"),
    extensions=_extensions,
    packages=_PACKAGES,
    most_bytes=80_000_000,
    mac_details={"NSLocalNetworkUsageDescription": "Arcana Survivors procura salas na rede local."},
    setup_script=ROOT / "setup.py",
)
