"""The crowd benchmark's scene: figures that wander a square, drawn instanced or as a node each."""

import math

import numpy as np
from panda3d.core import NodePath

from fliperama.app.app import App
from fliperama.app.scene import Scene
from fliperama.arrays import Floats
from fliperama.mesh.color import rgb
from fliperama.mesh.model import Model
from fliperama.render.cameras import PerspectiveCamera
from fliperama.render.crowd import Crowd
from fliperama.render.stage import Light, Stage
from fliperama.sim.clock import TICK_SECONDS, TickClock
from fliperama.sim.interpolation import Interpolator
from fliperama.sim.stream import Stream
from fliperama.sim.table import Column, Table

_SPACING = 1.3


class Walkers(Table):
    x = Column(np.float32)
    y = Column(np.float32)
    heading = Column(np.float32)
    stride = Column(np.float32)
    speed = Column(np.float32)
    turn = Column(np.float32)
    tint = Column(np.float32, width=4)


def _half_side(count: int) -> float:
    return _SPACING * math.sqrt(count) / 2


def scattered(count: int) -> Walkers:
    half, random, walkers = _half_side(count), Stream(1, "parade").uniforms, Walkers()
    walkers.add(
        count,
        x=random(count, -half, half),
        y=random(count, -half, half),
        heading=random(count, 0, math.tau),
        stride=random(count),
        speed=random(count, 0.8, 1.5),
        turn=random(count, 0.4, 1.0) * np.sign(random(count, -1, 1)),
        tint=np.insert(random(3 * count, 0.2, 1).reshape(count, 3), 3, 1, axis=1),
    )
    return walkers


class CrowdScene(Scene):
    """The whole path of a game's crowd: a table, a system each tick, interpolation, one upload."""

    name = "crowd"

    def __init__(self, app: App, figure: Model, count: int) -> None:
        half = _half_side(count)
        camera = PerspectiveCamera(40, near=1, far=20 * half + 50)
        camera.orbit((0, 0, 0), 3.4 * half + 8, 0, 0.75)
        self.stage = Stage(app.display, camera, Light(sky=rgb(0x7FB069)))
        self.walkers = scattered(count)
        self._clock, self._motion = TickClock(), Interpolator()
        self._crowd = Crowd(self.stage, figure)
        self._walk = figure.clip_index("walk")
        self._tick()

    def update(self, dt: float) -> None:
        for _ in range(self._clock.advance(dt)):
            self._tick()
        self._draw(*self._motion.blend(self._clock.alpha))

    def _tick(self) -> None:
        walkers = self.walkers
        step = walkers.speed * TICK_SECONDS
        walkers.heading += walkers.turn * TICK_SECONDS
        walkers.x += np.sin(walkers.heading) * step
        walkers.y -= np.cos(walkers.heading) * step
        walkers.stride += step
        self._motion.capture(walkers.id, walkers.x, walkers.y, walkers.heading, walkers.stride)

    def _draw(self, x: Floats, y: Floats, heading: Floats, stride: Floats) -> None:
        self._crowd.draw(
            x, y, heading=heading, clip=self._walk, phase=stride, tint=self.walkers.tint
        )


class NodeCrowdScene(CrowdScene):
    """The baseline: the same walkers, shaders and geometry, as one scene-graph node a figure.

    Each node is only moved and turned. Posing its limbs would cost the baseline more still.
    """

    def __init__(self, app: App, figure: Model, count: int) -> None:
        super().__init__(app, figure, count)
        self._crowd.draw()
        template = self._crowd.node
        template.detach_node()
        self._nodes: list[NodePath] = []
        for _ in range(count):
            node = self.stage.root.attach_new_node("figure")
            template.instance_to(node)
            self._nodes.append(node)

    def _draw(self, x: Floats, y: Floats, heading: Floats, stride: Floats) -> None:
        places = zip(self._nodes, x.tolist(), y.tolist(), np.degrees(heading).tolist(), strict=True)
        for node, across, away, degrees in places:
            node.set_pos_hpr(across, away, 0, degrees, 0, 0)
