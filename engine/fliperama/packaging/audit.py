"""Checks a desktop build for all that it needs, without running it."""

import re
from collections.abc import Collection, Iterator
from fnmatch import fnmatch
from pathlib import Path

import lief

from fliperama.assets import FINGERPRINT_FILE, FROZEN_FOLDER, VERSION_FILE
from fliperama.packaging import macho, sdl_library
from fliperama.packaging.project import Project
from fliperama.packaging.staging import LICENCES_FILE, all_assets, all_sources
from fliperama.packaging.targets import Target

lief.logging.disable()  # it remarks on every Windows certificate
lief.disable_leak_warning()  # at exit it would list every type that is still in use

# Dotted where they can be: the freezer stores a name that ends another only once.
_MODULES = (
    "asyncio.events", "concurrent.futures.process", "concurrent.futures.thread", "dacite.core",
    "encodings.idna", "gltf._loader", "msgpack.ext", "numpy.linalg", "numpy._core._exceptions",
    "platformdirs.api", "polib", "psutil._common", "sdl2.gamecontroller", "simplepbr.shaders",
    "sqlite3.dbapi2", "tqdm.std", "ctypes.util", "websockets.asyncio.client",
    "websockets.asyncio.server",
)  # fmt: skip
_EXTENSIONS = (
    "_ctypes", "_socket", "_sqlite3", "_ssl", "select", "unicodedata",
    "numpy._core._multiarray_umath", "numpy.random._pcg64", "numpy.fft._pocketfft_umath",
    "panda3d.bullet", "panda3d.core",
)  # fmt: skip
_SYSTEM_LIBRARIES = {
    "linux": (
        "ld-linux-*", "libc.so.6", "libdl.so.2", "libm.so.6", "libpthread.so.0", "librt.so.1",
        "libutil.so.1", "libgcc_s.so.1", "libstdc++.so.6", "libz.so.1", "libffi.so.8",
        "libsqlite3.so.0", "libssl.so.3", "libcrypto.so.3", "libx11.so.6", "libgl.so.1",
        "libegl.so.1", "libglesv2.so.2", "libopengl.so.0", "libglx.so.0", "libgldispatch.so.0",
    ),
    "windows": (
        "api-ms-win-*", "advapi32.dll", "bcrypt.dll", "bcryptprimitives.dll", "crypt32.dll",
        "gdi32.dll", "imm32.dll", "iphlpapi.dll", "kernel32.dll", "msvcrt.dll", "ntdll.dll",
        "ole32.dll", "oleaut32.dll", "opengl32.dll", "pdh.dll", "powrprof.dll", "psapi.dll",
        "setupapi.dll", "shell32.dll", "shlwapi.dll", "user32.dll", "userenv.dll", "version.dll",
        "winmm.dll", "ws2_32.dll", "wsock32.dll",
    ),
    "macos": ("/usr/lib/*", "/system/library/*"),
}  # fmt: skip
_ELF_MACHINES = {"x86_64": lief.ELF.ARCH.X86_64, "arm64": lief.ELF.ARCH.AARCH64}
_TOO_NEW = re.compile(r"OPENSSL_3\.[1-9]")


def faults(project: Project, target: Target, archive: Path) -> list[str]:
    found, size = list(faults_in(project, target, project.tree(target))), archive.stat().st_size
    if project.most_bytes and size > project.most_bytes:
        found.append(f"the archive is {size:,} bytes, over {project.most_bytes:,}")
    return found


def faults_in(project: Project, target: Target, tree: Path) -> Iterator[str]:
    name = project.program
    program, libraries, data = tree / f"{name}{'.exe' * (target.system == 'windows')}", tree, tree
    if target.system == "macos":
        contents = tree / f"{name}.app" / "Contents"
        program, libraries, data = (
            contents / n for n in (f"MacOS/{name}", "Frameworks", "Resources")
        )
    binaries = [path for path in libraries.iterdir() if path.is_file() and path.suffix != ".txt"]
    stems = {path.stem for path in binaries}
    compiled = {*_EXTENSIONS, *(f"lib{plugin}" for plugin in target.plugins)}
    compiled.update(project.extensions(target))
    yield from (f"{name} is missing" for name in sorted(compiled - stems))
    modules = [*_MODULES, *all_sources(project), *project.modules]
    yield from _missing_modules(program, modules, [it for it in project.sources if "." not in it])
    yield from _missing_files(project, data)
    yield from _sdl_faults(target, libraries)
    # Only Linux tells names apart by case.
    fold = str if target.system == "linux" else str.lower
    present = {fold(path.name) for path in binaries}
    for path in dict.fromkeys([program, *binaries]):
        if (needs := _needs(path, target)) is None:
            yield f"{path.name} is not for {target.system} on {target.machine}"
        for library in needs or ():
            system = any(
                fnmatch(library.lower(), each) for each in _SYSTEM_LIBRARIES[target.system]
            )
            if not system and fold(library) not in present:
                yield f"{path.name} needs {library}, which is missing"
        if target.system == "macos" and any(macho.stale_pages(path)):
            yield f"{path.name} was changed after it was signed"


def _sdl_faults(target: Target, libraries: Path) -> Iterator[str]:
    library = libraries / sdl_library.FILE_NAMES[target.system]
    if not library.is_file():
        yield f"{library.name} is missing"
    elif target.system == "macos" and any(macho.bundle_seals(library)):
        yield f"{library.name} is signed as part of a framework that is not there"
    for extra in libraries.rglob("*SDL2_*"):
        yield f"{extra.name} is not needed"


def _missing_modules(program: Path, wanted: list[str], shortened: Collection[str]) -> Iterator[str]:
    """The freezer lists each module's name before a zero byte."""
    content = program.read_bytes()
    whole = set(re.findall(rb"(?<=\0)[\w.]{3,}(?=\0)", content))
    for module in wanted:
        name = module.encode()
        # A maker's short name may be stored as the end of another.
        if name not in whole and not (module in shortened and name + b"\0" in content):
            yield f"the module {module} is missing"


def _missing_files(project: Project, data: Path) -> Iterator[str]:
    for place, source in all_assets(project).items():
        copy = data / FROZEN_FOLDER / place
        if not copy.is_file() or copy.read_bytes() != source.read_bytes():
            yield f"the asset {place} is missing or differs"
    written = (f"{FROZEN_FOLDER}/fliperama/{name}" for name in (VERSION_FILE, FINGERPRINT_FILE))
    for name in (LICENCES_FILE, *written):
        if not (data / name).is_file():
            yield f"{name} is missing"


def _needs(path: Path, target: Target) -> list[str] | None:
    """The libraries that it loads, and any versions of them too new to count on."""
    if target.system == "linux":
        elf = lief.ELF.parse(path) if lief.is_elf(path) else None
        if elf is None or elf.header.machine_type != _ELF_MACHINES[target.machine]:
            return None
        versions = (
            str(version.name)
            for library in elf.symbols_version_requirement
            for version in library.get_auxiliary_symbols()
        )
        return [*map(str, elf.libraries), *filter(_TOO_NEW.match, versions)]
    if target.system == "windows":
        pe = lief.PE.parse(path) if lief.is_pe(path) else None
        if pe is None or pe.header.machine != lief.PE.Header.MACHINE_TYPES.AMD64:
            return None
        return [str(each.name) for each in pe.imports]
    slices = lief.MachO.parse(path) if lief.is_macho(path) else None
    for binary in slices or ():
        if binary.header.cpu_type == macho.CPU_TYPES[target.machine]:
            own_name = lief.MachO.LoadCommand.TYPE.ID_DYLIB
            names = (each.name for each in binary.libraries if each.command != own_name)
            beside = r"^@(loader_path|executable_path/\.\./Frameworks)/"
            return [re.sub(beside, "", name) for name in names]
    return None
