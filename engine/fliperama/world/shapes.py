"""The ready-made solids. Each is centered on its entity's position.

A shape is a mesh of about its proportions, stretched to its size. So boxes of a thousand sizes
share a few draw calls, and a bevel or a round end is never stretched by much.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from fliperama.mesh import solids
from fliperama.mesh.color import WHITE
from fliperama.mesh.material import Material
from fliperama.mesh.mesh import Mesh, grid_triangles
from fliperama.mesh.model import Model
from fliperama.mesh.transform import Vector
from fliperama.mesh.unwrap import boxed, wrapped
from fliperama.mistakes import mistake
from fliperama.world.kinds import Kind
from fliperama.world.vector import Vec3, as_positive

_BEVEL = 0.08  # of the shortest side
_SIDES, _LIGHT_SIDES = 24, 12
_PLANE_CELLS = 64

Builder = Callable[[Vector, int], Mesh]


class Shape:
    """The base of what `World.add` takes ready-made."""

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        """Its kind, and by how much that is stretched along each axis."""
        raise NotImplementedError

    def _check(self, **sides: float) -> None:
        for side, length in sides.items():
            as_positive(length, f"the {side} of a {type(self).__name__}")


class _Solid(Shape):
    size: Vector

    def _stretched(self, build: Builder, unit: Vector, *, rounded: bool) -> tuple[Kind, Vec3]:
        stretch = (side / each if each else 1 for side, each in zip(self.size, unit, strict=True))
        return _kind(build, unit, rounded), Vec3(*stretch)


class Box(_Solid):
    """A box with beveled edges: `Box(1)` is a cube, and `Box(4, 1, 2)` is x by y by z."""

    def __init__(self, x: float = 1.0, y: float | None = None, z: float | None = None) -> None:
        if isinstance(x, tuple | list) and len(x) == 3 and y is None:
            x, y, z = x
        if y is None and z is None:
            y = z = x
        if y is None or z is None:
            raise mistake("a Box takes one size or three. A flat one in 2D is an fl.Rectangle")
        self._check(x=x, y=y, z=z)
        self.size = x, y, z

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        x, y, z = (_power_of_two(side / min(self.size)) for side in self.size)
        return self._stretched(_box, (x, y, z), rounded=False)


class Sphere(_Solid):
    """A ball of this radius."""

    def __init__(self, radius: float = 0.5) -> None:
        self._check(radius=radius)
        self.size = 2 * radius, 2 * radius, 2 * radius

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        return self._stretched(_sphere, (1, 1, 1), rounded=True)


class Cylinder(_Solid):
    """An upright cylinder."""

    def __init__(self, radius: float = 0.5, height: float = 1.0) -> None:
        self._check(radius=radius, height=height)
        self.size = 2 * radius, 2 * radius, height

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        return self._stretched(_cylinder, (1, 1, 1), rounded=False)


class Cone(Cylinder):
    """A cone with its tip up."""

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        return self._stretched(_cone, (1, 1, 1), rounded=False)


class Capsule(_Solid):
    """An upright capsule. Its height includes both round ends."""

    def __init__(self, radius: float = 0.4, height: float = 1.8) -> None:
        self._check(radius=radius, height=height)
        if height < 2 * radius:
            raise mistake(f"a Capsule of radius {radius:g} is at least {2 * radius:g} high")
        self.size = 2 * radius, 2 * radius, height

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        height = round(2 * self.size[2] / self.size[0]) / 2
        return self._stretched(_capsule, (1, 1, height), rounded=True)


class Plane(_Solid):
    """A level square, or a rectangle of x by y, seen from above."""

    def __init__(self, x: float = 10.0, y: float | None = None) -> None:
        y = x if y is None else y
        self._check(x=x, y=y)
        self.size = x, y, 0

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        return self._stretched(_plane, (1, 1, 0), rounded=False)


class Empty(Shape):
    """Nothing to see: a parent for other entities, or a place to remember."""

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        return Kind("empty", "empty", (0, 0, 0)), Vec3(1, 1, 1)


def _power_of_two(ratio: float) -> float:
    """The nearest, found with no logarithm: its last digit varies with the CPU."""
    fraction, exponent = math.frexp(ratio)
    return math.ldexp(1, exponent if fraction > 0.7 else exponent - 1)


@cache
def _kind(build: Builder, size: Vector, rounded: bool) -> Kind:
    x, y, z = size
    # A round shadow would not suit a wall or a floor.
    shadow = 0.72 * x if x == y and z and x <= 2 * z else 0

    def model() -> Model:
        return Model(
            lambda light: build(size, _LIGHT_SIDES if light else _SIDES).dyed(),
            shadow_radius=shadow,
        )

    def unwrap(mesh: Mesh, material: Material) -> Mesh:
        if build is _plane and material.moves_vertices:
            return _fine_plane()
        return boxed(mesh) if build in (_box, _plane) else wrapped(mesh, globe=build is _sphere)

    name = build.__name__.lstrip("_")
    return Kind(
        (name, size),
        name,
        (x / 2, y / 2, z / 2),
        rounded=rounded,
        primitive="hull" if build is _cone else name,
        model=model,
        unwrap=unwrap,
    )


def _box(size: Vector, sides: int) -> Mesh:
    box = solids.box(size, WHITE, _BEVEL)
    # The toon light has few bands, and would often give two faces the same.
    x, y, z = np.abs(box.normals.T)
    shades = np.minimum(0.9 * x + 0.84 * y + z, 1)
    return replace(box, colors=np.column_stack([shades, shades, shades, box.colors[:, 3]]))


def _sphere(size: Vector, sides: int) -> Mesh:
    return solids.sphere(0.5, WHITE, sides)


def _cylinder(size: Vector, sides: int) -> Mesh:
    return solids.cylinder(0.5, 1, WHITE, sides)


def _cone(size: Vector, sides: int) -> Mesh:
    return solids.cylinder(0.5, 1, WHITE, sides, top_radius=0.005)


def _capsule(size: Vector, sides: int) -> Mesh:
    return solids.capsule(0.5, size[2] - 1, WHITE, sides)


def _plane(size: Vector, sides: int) -> Mesh:
    return solids.panes(0, 0, 1, 1, WHITE).placed(pitch=-math.pi / 2)


def _fine_plane() -> Mesh:
    """For a vertex shader to make waves of."""
    across, down = np.meshgrid(*[np.linspace(0, 1, _PLANE_CELLS + 1)] * 2)
    uvs = np.column_stack([across.ravel(), 1 - down.ravel()])
    positions = np.column_stack([across.ravel() - 0.5, down.ravel() - 0.5, np.zeros(len(uvs))])
    triangles = grid_triangles(*across.shape)
    mesh = Mesh.of(positions, np.tile([0.0, 0, 1], (len(uvs), 1)), WHITE, triangles)
    return replace(mesh, uvs=uvs).dyed().unlined()
