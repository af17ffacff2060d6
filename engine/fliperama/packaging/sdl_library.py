"""SDL's own library, out of a wheel that also has its image, sound and font libraries."""

from pathlib import Path
from zipfile import ZipFile

from fliperama.packaging import macho
from fliperama.packaging.targets import BuildError, Target

WHEEL_PREFIX = "pysdl2_dll-"
FILE_NAMES = {"linux": "libSDL2-2.0.so", "windows": "SDL2.dll", "macos": "libSDL2.dylib"}
"""In a build, by system. They are names that pysdl2 looks for."""

_MAC_MEMBER = "SDL2.framework/Versions/A/SDL2"


def add_sdl(target: Target, wheels: list[Path], folder: Path) -> None:
    """The freezer cannot see a library that ctypes loads."""
    wheel = next((each for each in wheels if each.name.startswith(WHEEL_PREFIX)), None)
    if wheel is None:
        raise BuildError(f"no wheel of pysdl2-dll was gathered for {target.name}")
    library = folder / FILE_NAMES[target.system]
    member = _MAC_MEMBER if target.system == "macos" else library.name
    with ZipFile(wheel) as archive:
        library.write_bytes(archive.read(f"sdl2dll/dll/{member}"))
    if target.system == "macos":
        macho.unseal(library)
