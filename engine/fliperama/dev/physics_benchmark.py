"""`bench physics`: a maker's bodies, beside bare Bullet."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from panda3d import bullet
from panda3d.core import TransformState, Vec3

from fliperama.app.app import App, SceneFactory
from fliperama.arrays import Floats
from fliperama.dev.entity_benchmark import scene_of
from fliperama.physics.colliders import transform_of
from fliperama.sim.clock import TICK_RATE, TICK_SECONDS
from fliperama.sim.stream import Stream
from fliperama.view.presentation import Presentation
from fliperama.view.view import View
from fliperama.world.bodies import Character, Rigid, Static
from fliperama.world.player import Player
from fliperama.world.rules import Blueprint
from fliperama.world.shapes import Box, Capsule
from fliperama.world.state import Setup
from fliperama.world.terrain import Terrain
from fliperama.world.world import World

FALLING_TICKS = 2 * TICK_RATE
_LONGEST_WAIT = 20 * TICK_RATE
_FLOOR = 80.0, 80.0, 1.0
_STATICS, _LEVEL_SIDE = 10_000, 225


def pile_scene(count: int) -> SceneFactory:
    return scene_of(_pile(count), View)


def measure(app: App, count: int) -> dict[str, Any]:
    """Times are the main thread's, in milliseconds a tick."""
    return _falling_and_resting(app, count) | {
        "character_ms": _tick_ms(_walker()),
        "level_triangles": 2 * (_LEVEL_SIDE - 1) ** 2,
        "statics_ms": round(_tick_ms(_tiles(Static())) - _tick_ms(_tiles(None)), 3),
    }


def _falling_and_resting(app: App, count: int) -> dict[str, Any]:
    """Ours and Bullet's take turns, tick by tick, so that both meet the same machine."""
    world, step = _opened(_pile(count))
    shown, bare = Presentation(app, "physics", View, world), _bare_pile(count)

    def whole_tick() -> None:
        step()
        shown.capture()
        shown.draw(0.5, TICK_SECONDS)

    ours, theirs = map(
        sum, zip(*((_timed(whole_tick), _timed(bare)) for _ in range(FALLING_TICKS)), strict=True)
    )
    crates, last_fast = list(world.all("crate")), world.time
    while world.time < _LONGEST_WAIT * TICK_SECONDS and not all(it.asleep for it in crates):
        step()
        if max(it.speed for it in crates) > 1:
            last_fast = world.time
    asleep_at = round(world.time, 2) if all(it.asleep for it in crates) else None
    return {
        "baselines": {"bullet": round(theirs / ours, 2)},
        "falling_ms": {
            "ours": round(ours / FALLING_TICKS, 2),
            "bullet": round(theirs / FALLING_TICKS, 2),
        },
        "at_rest_s": round(last_fast, 2),
        "asleep_s": asleep_at,
        "asleep_ms": round(median(_timed(step) for _ in range(FALLING_TICKS)), 3),
    }


def _places(count: int) -> tuple[Floats, Floats]:
    """Five layers, each shifted by half a crate so that they tumble into a heap."""
    side, chance = int(np.ceil((count / 5) ** 0.5)), Stream(1, "pile").uniforms
    layer, rest = np.divmod(np.arange(count), side * side)
    grid = np.column_stack([*np.divmod(rest, side), layer]) - (side / 2, side / 2, -1)
    grid[:, :2] += layer[:, None] % 2 / 2
    return grid * 1.5, chance(3 * count, -12, 12).reshape(-1, 3)


def _pile(count: int) -> type[World]:
    class Pile(World):
        def start(self) -> None:
            places, turns = _places(count)
            self.add(Box(*_FLOOR), at=(0, 0, -0.5), color="green", body=Static())
            self.add_many(Box(1), places, rotation=turns, color="orange", tag="crate", body=Rigid())

    return Pile


def _bare_pile(count: int) -> Callable[[], None]:
    """As a Panda3D program would have it: Bullet's defaults, two steps, and every pose read."""
    world, box = bullet.BulletWorld(), bullet.BulletBoxShape(Vec3(0.5))
    world.set_gravity(Vec3(0, 0, -9.81))

    def add(
        shape: bullet.BulletShape, at: TransformState, mass: float
    ) -> bullet.BulletRigidBodyNode:
        node = bullet.BulletRigidBodyNode("")
        node.add_shape(shape)
        node.set_mass(mass)
        node.set_friction(0.6**0.5)
        node.set_transform(at)
        world.attach(node)
        return node

    add(bullet.BulletBoxShape(Vec3(*_FLOOR) / 2), transform_of((0, 0, -0.5), (0, 0, 0)), 0)
    crates = [add(box, transform_of(*place), 1) for place in zip(*_places(count), strict=True)]

    def tick() -> None:
        world.do_physics(TICK_SECONDS + 1e-7, 2, TICK_SECONDS / 2)
        for crate in crates:
            at = crate.get_transform()
            at.get_pos(), at.get_quat()
        TransformState.garbage_collect()

    return tick


def _walker() -> type[World]:
    """It runs in circles over hills of triangles."""

    class Hills(World):
        def start(self) -> None:
            x = np.linspace(-56, 56, _LEVEL_SIDE)
            self.add(Terrain(np.sin(x / 2) * np.cos(x[:, None] / 3), 112), body=Static("mesh"))
            self.hero = self.add(Capsule(), at=(0, 0, 1), body=Character())

        def tick(self, player: Player) -> None:
            self.hero.walk((7 * np.cos(self.time / 2), 7 * np.sin(self.time / 2)))

    return Hills


def _tiles(body: Static | None) -> type[World]:
    """Beside a ball that never sleeps, so that Bullet is stepped."""

    class Tiles(World):
        def start(self) -> None:
            self.add(Box(*_FLOOR), at=(0, 0, -0.5), body=Static())
            self.add(Box(1), at=(0, 0, 0.5), body=Rigid(sleeps=False))
            places = np.column_stack([*np.divmod(np.arange(_STATICS), 100), np.zeros(_STATICS)])
            self.add_many(Box(1), places * 3 + 2, body=body)

    return Tiles


def _tick_ms(kind: type[World]) -> float:
    _world, step = _opened(kind)
    return round(median(_timed(step) for _ in range(10 * TICK_RATE)), 3)


def _opened(kind: type[World]) -> tuple[World, Callable[[], object]]:
    blueprint = Blueprint("physics", (kind,), (), Path(), None)
    world = blueprint.create(Setup(1))
    return world, lambda: blueprint.step(world, [])


def _timed(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return 1000 * (time.thread_time() - started)
