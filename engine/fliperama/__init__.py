"""Fliperama, a 3D-first game engine on Panda3D. Each subpackage exports its public names."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama import app, audio, cli, input, mesh, net, physics, render, runs, sim, store, ui
    from fliperama.errors import UserError
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "UserError",
    "app",
    "audio",
    "cli",
    "input",
    "mesh",
    "net",
    "physics",
    "render",
    "runs",
    "sim",
    "store",
    "ui",
]
