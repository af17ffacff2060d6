"""`bench entities`: a maker's entities, beside the same in Ursina."""

import os
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from fliperama.app.app import SceneFactory
from fliperama.dev import ursina_baseline, ursina_entities
from fliperama.errors import UserError
from fliperama.identity import Identity
from fliperama.mesh.color import WHITE
from fliperama.mesh.mesh import Mesh
from fliperama.runs.launch import Launch
from fliperama.runs.processes import run_child
from fliperama.view.scene import GameScene
from fliperama.view.spec import Spec
from fliperama.view.view import View
from fliperama.world.player import Player
from fliperama.world.rules import Blueprint
from fliperama.world.shapes import Box
from fliperama.world.spawning import Art
from fliperama.world.world import World

MOST_IN_A_LOOP = 1000
_STARTS = 7
FIRST_PROGRAM = """\
import fliperama as fl


class Cube(fl.World):
    def start(self):
        self.cube = self.add(fl.Box(1), color="orange")

    def tick(self, player):
        self.cube.turn(z=60 * self.dt)
        self.cube.position += player.move * 4 * self.dt


if __name__ == "__main__":
    fl.Game("Cube", Cube).run()
"""


def triangle() -> Mesh:
    """A stand-in whose drawing costs next to nothing."""
    corners = np.array([(-0.3, 0, 0), (0.3, 0, 0), (0, 0, 1.5)])
    return Mesh.of(corners, np.tile([0.0, -1, 0], (3, 1)), WHITE, np.array([(0, 1, 2)])).unlined()


def columns_scene(count: int) -> SceneFactory:
    """Boxes that each have a velocity, and are moved and turned as columns."""

    class Columns(World):
        def start(self) -> None:
            _scatter(self, Box(0.7), count)

        def tick(self, player: Player) -> None:
            boxes = self.all("box")
            boxes.position += boxes.velocity * self.dt
            boxes.turn(z=60 * self.dt)

    return scene_of(Columns, View)


def loop_scene(count: int) -> SceneFactory:
    """The same, one by one, as `ursina_entities` does it."""

    class Loop(World):
        def start(self) -> None:
            _scatter(self, triangle, count)

        def tick(self, player: Player) -> None:
            for box in self.all("box"):
                box.position += box.velocity * self.dt
                box.turn(z=60 * self.dt)

    class Bare(View):
        def start(self, world: World) -> None:
            self.ground(None)

    return scene_of(Loop, Bare)


def ursina_loop(count: int, size: tuple[int, int], frames: int) -> dict[str, Any]:
    return ursina_baseline.run_script(ursina_entities.__file__, "loop", count, *size, frames)


def seconds_to_third_frame(*, with_ursina: bool) -> dict[str, float]:
    """The first program's median, from before its process starts. The two take turns."""
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder, "cube.py")).write_text(FIRST_PROGRAM, "utf-8")
        ours = sys.executable, script, "--frames", 3, "--mute", "--data-dir", Path(folder, "data")
        calls: dict[str, Sequence[object]] = {"ours": ours}
        if with_ursina:
            calls["ursina"] = ursina_baseline.PYTHON, "-I", ursina_entities.__file__, "first"
        # The first start of each fills its caches.
        _, *rounds = [[_time(call, folder) for call in calls.values()] for _ in range(_STARTS + 1)]
    return dict(zip(calls, map(median, zip(*rounds, strict=True)), strict=True))


def _time(call: Sequence[object], folder: str) -> float:
    # pip has compiled Ursina's modules, so a checkout's must be allowed their bytecode too.
    caching = {name: it for name, it in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    started = time.time()
    finished = run_child(list(map(str, call)), cwd=folder, capture_output=True, env=caching)
    if finished.returncode:
        raise UserError(f"the first program failed: {finished.stderr.strip()[-400:]}")
    return float(finished.stdout.splitlines()[-1]) - started


def _scatter(world: World, art: Art, count: int) -> None:
    chance, half = world.random().uniforms, 0.65 * count**0.5
    places, velocities = (chance(3 * count, -far, far).reshape(-1, 3) for far in (half, 1))
    colors, level = chance(3 * count, 0.2, 1).reshape(-1, 3), (1, 1, 0)
    world.add_many(art, places * level, color=colors, tag="box", velocity=velocities * level)


def scene_of(world: type[World], view: type[View]) -> SceneFactory:
    blueprint = Blueprint("entities", (world,), (), Path(), None)
    spec = Spec(Identity(), blueprint, view, {}, (), None, None, Path())
    return lambda app: GameScene(spec, app, Launch(seed=1))
