"""Measures in Ursina, which `make bench` installs in an environment inside ours."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from fliperama.dev import ursina_crowd
from fliperama.dev.crowd_scene import Walkers
from fliperama.errors import UserError
from fliperama.mesh.mesh import Mesh
from fliperama.runs.processes import run_child

PYTHON = Path(sys.prefix, "ursina", "bin", "python")


def time_in_ursina(
    walkers: Walkers, mesh: Mesh, size: tuple[int, int], frames: int
) -> dict[str, Any]:
    columns = {n: getattr(walkers, n) for n in ("x", "y", "heading", "speed", "turn", "tint")}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "crowd.npz")
        np.savez(path, positions=mesh.positions, triangles=mesh.triangles, **columns)
        return run_script(ursina_crowd.__file__, path, *size, frames)


def run_script(script: str, *arguments: object) -> dict[str, Any]:
    """Under Ursina's Python, from an empty folder: Ursina searches the one that it starts in."""
    with tempfile.TemporaryDirectory() as folder:
        call = map(str, (PYTHON, "-I", script, *arguments))
        finished = run_child(list(call), cwd=folder, capture_output=True)
    if finished.returncode:
        raise UserError(f"Ursina failed: {finished.stderr.strip()[-400:]}")
    report: dict[str, Any] = json.loads(finished.stdout.splitlines()[-1])
    if report["colors"] < 2:
        raise UserError("Ursina drew nothing, so its time would mean nothing")
    return report
