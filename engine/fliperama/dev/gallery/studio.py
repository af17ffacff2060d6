"""The preview's stage: a backdrop, a floor, and an orbit camera."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fliperama.arrays import Floats
from fliperama.input.actions import Action
from fliperama.input.state import Input
from fliperama.mesh.color import Color, faded, rgb
from fliperama.mesh.mesh import Mesh, join
from fliperama.mesh.model import Model
from fliperama.render.cameras import PerspectiveCamera
from fliperama.render.crowd import Crowd
from fliperama.render.display import Display
from fliperama.render.stage import Light, Stage

DYE = rgb(0x35C4D8)
"""Stands in for the tint that a game gives to the dyed parts."""

_LIT, _DUSK, _NIGHT = rgb(0x6E7FC4), rgb(0x3D3F7E), rgb(0x1A1638)
_FLOOR, _RING, _SHADOW = rgb(0x8E9CDB), rgb(0xD6E0FF), rgb(0x241F52)
_RADIANS_A_DP, _RADIANS_A_SECOND = 0.008, 2.2
_NEAREST, _USUAL, _FURTHEST = 0.3, 5.4, 20.0
_BACKDROP_DISTANCE = 40

_LEFT = Action("turn left", ("j",), ("right_stick_left",))
_RIGHT = Action("turn right", ("l",), ("right_stick_right",))
_UP = Action("tilt up", ("i",), ("right_stick_up",))
_DOWN = Action("tilt down", ("k",), ("right_stick_down",))
_IN, _OUT = Action("zoom in", ("o",), ("face_y",)), Action("zoom out", ("u",), ("face_x",))


class Framing(NamedTuple):
    """A thing's bounds, and the scale and shift that show it two units across at the origin."""

    low: Floats
    high: Floats

    @staticmethod
    def of(mesh: Mesh) -> "Framing":
        drawn = mesh.positions[mesh.triangles.ravel()]
        return Framing(drawn.min(axis=0), drawn.max(axis=0))

    @property
    def scale(self) -> float:
        return 2 / max(float(np.linalg.norm(self.high - self.low)), 1e-9)

    @property
    def shift(self) -> Floats:
        return (self.low + self.high) * -self.scale / 2

    @property
    def upright_and_flat(self) -> bool:
        return bool((self.high - self.low)[1] * self.scale < 0.05)

    @property
    def view(self) -> tuple[float, float]:
        """The heading and elevation from which it shows best."""
        tall = (self.high - self.low)[2] * self.scale
        return (0, 0) if self.upright_and_flat else (0.5, 0.25 if tall > 0.45 else 0.7)


class Studio:
    """A stage with a backdrop and a floor. `grade` adjusts their colors for tone mapping."""

    def __init__(self, display: Display, grade: Callable[[Floats], Floats] = lambda c: c) -> None:
        self.stage = Stage(display, PerspectiveCamera(30, near=0.1, far=60), Light(sky=_NIGHT))
        backdrop = _disc({0: _LIT, 5: _LIT, 15: _DUSK, 28: _NIGHT, 400: _NIGHT})
        floor = join(
            _disc({0: _FLOOR, 0.97: faded(_FLOOR, 0.6), 1.5: faded(_FLOOR, 0)}),
            _disc({0: faded(_SHADOW, 0.5), 0.3: faded(_SHADOW, 0.4), 0.62: faded(_SHADOW, 0)}),
            *(_ring(radius, opacity) for radius, opacity in ((0.97, 0.55), (1.2, 0.15))),
        ).placed(pitch=-math.pi / 2)
        wall, self._floor = (
            Crowd(self.stage, Model(replace(mesh, colors=grade(mesh.colors)), flat=True))
            for mesh in (backdrop, floor)
        )
        for order, crowd in enumerate((wall, self._floor)):
            crowd.node.set_bin("background", order, 1)
        wall.node.reparent_to(self.stage.camera.node)
        wall.draw(y=_BACKDROP_DISTANCE)

    def lay_floor(self, framing: Framing | None) -> None:
        if framing is None or framing.upright_and_flat:
            self._floor.hide()
        else:
            width, depth, height = ((framing.high - framing.low) * framing.scale).tolist()
            self._floor.draw(z=-height / 2, scale=max(0.6, 0.62 * math.hypot(width, depth)))


class Orbit:
    """A camera position that the pointer, keys and pad steer around the origin."""

    def __init__(self) -> None:
        self.heading, self.elevation, self.distance = 0.0, 0.0, _USUAL
        self._dragged_from: tuple[float, float] | None = None

    def reset(self, framing: Framing) -> None:
        (self.heading, self.elevation), self.distance = framing.view, _USUAL

    def steer(self, keys: Input, density: float, dt: float) -> None:
        right = (keys.strength(_RIGHT) - keys.strength(_LEFT)) * _RADIANS_A_SECOND * dt
        down = (keys.strength(_DOWN) - keys.strength(_UP)) * _RADIANS_A_SECOND * dt
        for event in keys.pointer_events:
            if self._dragged_from and event.phase != "down":
                right += (event.x - self._dragged_from[0]) / density * _RADIANS_A_DP
                down += (event.y - self._dragged_from[1]) / density * _RADIANS_A_DP
            self._dragged_from = (event.x, event.y) if event.phase in ("down", "move") else None
        self.heading -= right
        self.elevation = min(1.5, max(-1.5, self.elevation + down))
        closer = keys.wheel + (keys.strength(_IN) - keys.strength(_OUT)) * 10 * dt
        self.distance = min(_FURTHEST, max(_NEAREST, self.distance * 0.9**closer))

    def aim(self, stage: Stage) -> None:
        # A little above its middle, to keep it clear of the heading.
        stage.camera.orbit(
            (0, 0, 0.016 * self.distance), self.distance, self.heading, self.elevation
        )


def _disc(stops: dict[float, Color]) -> Mesh:
    """A disc whose colors blend between these radii."""
    turns = np.linspace(0, math.tau, 97)
    points = np.multiply.outer(list(stops), np.column_stack([np.cos(turns), np.sin(turns)]))
    return Mesh.color_grid(
        points, np.repeat(np.array(list(stops.values()))[:, None], len(turns), axis=1)
    )


def _ring(radius: float, opacity: float) -> Mesh:
    clear = faded(_RING, 0)
    return _disc({radius - 0.03: clear, radius: faded(_RING, opacity), radius + 0.03: clear})
