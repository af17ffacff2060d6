"""Runs a maker's script to get at its game, without playing it."""

import importlib.util
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from fliperama.errors import UserError
from fliperama.view.spec import Spec

_loading = ContextVar("loading", default=False)


class _Found(BaseException):
    """Not an Exception, or a maker's own `except` would swallow it."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec


def stop_if_loading(spec: Spec) -> None:
    """`Game.run` calls it first."""
    if _loading.get():
        raise _Found(spec)


def load_game(script: Path, game_id: str | None = None) -> Spec:
    """The game that the script runs, or else the one with this id that it defines."""
    namespace: dict[str, Any] = {"__name__": "__main__", "__file__": str(script)}
    token = _loading.set(True)
    try:
        exec(compile(script.read_bytes(), script, "exec", dont_inherit=True), namespace)
    except _Found as found:
        return found.spec
    finally:
        _loading.reset(token)
    for value in namespace.values():
        spec = getattr(value, "__dict__", {}).get("_spec")
        if isinstance(spec, Spec) and game_id in (None, spec.blueprint.id):
            return spec
    raise UserError(f"{script} runs no game: it needs an fl.Game(...).run()")


def project_modules(folder: Path) -> dict[str, Path]:
    """The maker's own modules that are imported, and their files."""
    found = {}
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__") or ""
        # A virtual environment, or the engine itself, may lie inside the project.
        foreign = "site-packages" in file or name.partition(".")[0] in ("fliperama", "__main__")
        if not foreign and file.startswith(str(folder)) and folder in Path(file).parents:
            found[name] = Path(file)
    return found


@contextmanager
def fresh_modules(folder: Path) -> Iterator[None]:
    """Have the project's modules imported again. If that fails, the old ones come back."""
    files = project_modules(folder)
    originals = {name: sys.modules.pop(name) for name in files}
    for path in files.values():  # bytecode would pass for current after two saves in one second
        with suppress(OSError):
            Path(importlib.util.cache_from_source(str(path))).unlink()
    importlib.invalidate_caches()
    try:
        yield
    except BaseException:
        for name in project_modules(folder):
            del sys.modules[name]
        sys.modules.update(originals)
        raise
