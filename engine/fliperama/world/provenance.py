"""What a match with bodies repeats on: one build of Bullet, and the files that shaped them."""

import hashlib
from functools import lru_cache
from pathlib import Path
from typing import Any

from fliperama.physics.backends import backend_build
from fliperama.project_files import files_in
from fliperama.sim.rules import Summary
from fliperama.world.store import Store

_BUILD, _FILES = "_physics_build", "_physics_files"


def provenance(store: Store) -> Summary:
    """For the summary, which a replay stores."""
    if store.physics is None:
        return {}
    folder = store.project / "assets"
    names = [asset.path.relative_to(folder).as_posix() for asset in store.physics.files]
    return {_BUILD: backend_build("panda"), _FILES: {it: _digest(folder / it) for it in names}}


def mismatch(project: Path, summary: Summary) -> str | None:
    """Why a match with this summary would not repeat here."""
    if _BUILD in summary and (recorded := summary[_BUILD]) != (here := backend_build("panda")):
        return f"its physics ran on {recorded}, and this is {here}"
    files: Any = summary.get(_FILES)
    folder = project / "assets"
    known = {each.relative_to(folder).as_posix(): each for each in files_in(folder)}
    for name, digest in files.items() if isinstance(files, dict) else ():
        if name not in known or _digest(known[name]) != digest:
            return f"{name}, which shaped its collisions, has changed since"
    return None


def _digest(path: Path) -> str:
    return _digest_at(path, path.stat().st_mtime_ns) if path.exists() else ""


@lru_cache(maxsize=256)
def _digest_at(path: Path, saved_at: int) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:12]
