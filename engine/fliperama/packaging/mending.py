"""What deploy-ng leaves undone in a desktop build."""

import plistlib
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import lief

from fliperama.packaging import macho
from fliperama.packaging.sdl_library import add_sdl
from fliperama.packaging.targets import DESKTOPS, BuildError, Target

_MISSED_DLLS = "vcruntime140_1.dll", "crc32c.dll"


class Build(NamedTuple):
    """As its plan describes it."""

    platform: str
    folder: str
    program: str
    mac: dict[str, str]
    """Entries for Info.plist."""
    wheels: list[str]


def mend(build: Build) -> None:
    target, tree, wheels = DESKTOPS[build.platform], Path(build.folder), [*map(Path, build.wheels)]
    contents = tree / f"{build.program}.app" / "Contents"
    add_sdl(target, wheels, contents / "Frameworks" if target.system == "macos" else tree)
    if target.system == "linux":
        _mend_linux(target, tree)
    elif target.system == "windows":
        _mend_windows(tree, wheels)
    else:
        _mend_macos(target, contents, build)


def _elf(path: Path) -> lief.ELF.Binary:
    if (binary := lief.ELF.parse(path)) is None:
        raise BuildError(f"{path} is missing, or is no Linux library")
    return binary


def _mend_linux(target: Target, tree: Path) -> None:
    # Only a developer's machine has the name without a version.
    sqlite = _elf(tree / "_sqlite3.so")
    for entry in sqlite.dynamic_entries:
        if isinstance(entry, lief.ELF.DynamicEntryLibrary) and entry.name == "libsqlite3.so":
            entry.name = "libsqlite3.so.0"
    sqlite.write(tree / "_sqlite3.so")

    # Debian 12 and Ubuntu 24.04 have OpenSSL 3.0. `_hashlib` cannot do without 3.4, but Python has
    # hashes of its own. `_ssl` asks 3.3 for one function, which only lists certificates.
    (tree / "_hashlib.so").unlink()
    ssl = _elf(tree / "_ssl.so")
    for symbol in ssl.imported_symbols:
        if symbol.name == "X509_STORE_get1_objects" and symbol.symbol_version:
            symbol.binding = lief.ELF.Symbol.BINDING.WEAK
            symbol.symbol_version.as_global()
    for requirement in ssl.symbols_version_requirement:
        requirement.remove_aux_requirement("OPENSSL_3.3.0")
    ssl.write(tree / "_ssl.so")

    if target.machine == "arm64":
        # The wheel's own wants a libffi that it does not bring. WebRTC lists interfaces with it.
        own = find_spec("_ctypes")
        if own is None or not own.has_location:
            raise BuildError("this Python has no _ctypes module of its own to put in the build")
        shutil.copyfile(str(own.origin), tree / "_ctypes.so")

    if (pybullet := tree / "pybullet.so").exists():
        _strip(pybullet)


def _strip(path: Path) -> None:
    """Cut off what lies past the loaded segments, which is for debuggers. `strip` knows one CPU."""
    binary = _elf(path)
    end = max(segment.file_offset + segment.physical_size for segment in binary.segments)
    content = bytearray(path.read_bytes()[:end])
    content[0x28:0x30], content[0x3C:0x40] = bytes(8), bytes(4)  # the header's table of sections
    path.write_bytes(content)


def _mend_windows(tree: Path, wheels: list[Path]) -> None:
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            for member in archive.namelist():
                if Path(member).name in _MISSED_DLLS:
                    (tree / Path(member).name).write_bytes(archive.read(member))
    # Modules for the stable ABI ask for python3.dll, which only passes their calls on.
    rebuild = lief.PE.Builder.config_t()
    rebuild.imports = True
    for path in tree.glob("*.pyd"):
        module = lief.PE.parse(path)
        if module and (stable := module.get_import("python3.dll")):
            stable.name = f"python3{sys.version_info.minor}.dll"
            module.write(path, rebuild)


def _mend_macos(target: Target, contents: Path, build: Build) -> None:
    for library in list((contents / "Frameworks").iterdir()):
        macho.thin(library, target.machine)
    # deploy-ng edits the program and some libraries after they were signed.
    for path in (contents / "MacOS" / build.program, *(contents / "Frameworks").iterdir()):
        macho.sign_again(path)
    about = plistlib.loads((contents / "Info.plist").read_bytes()) | build.mac
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
