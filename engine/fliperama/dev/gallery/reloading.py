"""Notices saved files, and loads models and shaders again without losing the last good ones."""

import importlib.util
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from types import ModuleType

from panda3d.core import Shader, ShaderAttrib

from fliperama import system
from fliperama.mesh.registry import Registry
from fliperama.render.compiling import compiled, panda_log
from fliperama.render.display import Display
from fliperama.render.programs import Program, Variant

_SOURCE_SUFFIXES = {".py", ".vert", ".frag", ".glsl", ".glb"}


def source_folder(package: str) -> Path | None:
    """The folder of a package's source. None in a frozen build, or if it is no package."""
    known = not system.FROZEN and hasattr(sys.modules.get(package), "__path__")
    folder = files(package) if known else None
    return folder if isinstance(folder, Path) and (folder / "__init__.py").is_file() else None


def sources_in(folder: Path | None) -> Callable[[], Iterator[Path]]:
    """For a `FileWatcher` of the source and model files under a folder."""
    return lambda: (
        path
        for path in (folder.rglob("*") if folder else ())
        if path.suffix.lower() in _SOURCE_SUFFIXES
    )


class FileWatcher:
    """Notices changes to the files that a function lists."""

    def __init__(self, listed: Callable[[], Iterable[Path]]) -> None:
        self._listed = listed
        self._stamps = self._look()

    def changes(self) -> list[Path]:
        """The files saved, added or removed since the last call."""
        before, self._stamps = self._stamps, self._look()
        return sorted({path for path, _stamp in before.items() ^ self._stamps.items()})

    def relist(self) -> None:
        """Take it that the list itself has changed, which is no change to any file."""
        self._stamps = {path: self._stamps.get(path, now) for path, now in self._look().items()}

    def _look(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for path in self._listed():
            with suppress(OSError):  # an editor is replacing it
                stamps[path] = (status := path.stat()).st_mtime_ns, status.st_size
        return stamps


def reimport(package: str, load: Callable[[], Registry], changed: list[Path]) -> Registry:
    """Load models from fresh copies of a package's modules. The program keeps its old copies."""
    for path in changed:  # bytecode would pass for current after two saves in one second
        with suppress(OSError):
            Path(importlib.util.cache_from_source(str(path))).unlink()
    importlib.invalidate_caches()

    def take_out() -> dict[str, ModuleType]:
        names = [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]
        return {name: sys.modules.pop(name) for name in names}

    originals = take_out()
    try:
        return load()
    finally:
        take_out()
        sys.modules.update(originals)
        parent, _, name = package.rpartition(".")
        if parent:
            setattr(sys.modules[parent], name, originals[package])


def explain(error: BaseException, folder: Path | None) -> str:
    """Describe an error, after the last line of the folder's files that it passed through."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [f"{Path(file).name}:{line}\n" for file, line in places if folder in Path(file).parents]
    message = error.msg if isinstance(error, SyntaxError) else error
    return f"{''.join(own[-1:])}{type(error).__name__}: {message}"


class ShaderReloader:
    """Swaps edited shaders into a running display."""

    def __init__(self, display: Display) -> None:
        self._display = display
        for program in Program:  # load all now, before an edit can break a file
            display.shader(program)
        self._sources = self._read()

    def reload(self) -> str:
        """Swaps in every program that has changed, or none. Returns what is wrong, if anything."""
        display, fresh = self._display, {}
        try:
            sources = self._read()
        except (OSError, UnicodeError, RecursionError) as error:
            return str(error)
        for variant, texts in sources.items():
            if texts != self._sources.get(variant):
                shader, complaint = compiled(display.output, *texts)
                if complaint:
                    return _complaint(variant.program, complaint)
                fresh[variant] = shader
        last_good = self._swap(fresh)
        try:
            with panda_log():
                display.draw()
        except AssertionError as error:  # the shader needs an input that is not set
            self._swap(last_good)
            return str(error).partition(" at line")[0]
        self._sources = sources
        return ""

    def _read(self) -> dict[Variant, tuple[str, str]]:
        return {each: each.sources(gles=self._display.gles) for each in self._display.shaders}

    def _swap(self, shaders: dict[Variant, Shader]) -> dict[Variant, Shader]:
        display = self._display
        before = {variant: display.shaders[variant] for variant in shaders}
        successors = {before[variant]: shader for variant, shader in shaders.items()}
        display.shaders.update(shaders)
        cameras = (
            region.get_camera()
            for output in display.engine.get_windows()
            for region in output.get_display_regions()
        )
        for root in {camera.get_top() for camera in cameras if not camera.is_empty()}:
            for node in root.find_all_matches("**/+GeomNode"):
                if node.has_attrib(ShaderAttrib) and node.get_shader() in successors:
                    node.set_shader(successors[node.get_shader()])
        return before


def _complaint(program: Program, log: str) -> str:
    stem, lines = program.value[0], [line for line in log.splitlines() if line.strip()]
    place = f"{stem}.frag" if "fragment" in log else f"{stem}.vert" if "vertex" in log else stem
    said = (re.sub(r"^created-shader:\S*\s*", "", line) for line in lines[1:4])
    return "\n".join([place, *said])
