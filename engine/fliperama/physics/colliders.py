"""Collision shapes in three dimensions, and Bullet's form of each."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from typing import Any, Literal

import numpy as np
from panda3d import bullet
from panda3d.core import PNMImage, PTA_int, PTA_LVecBase3f, Texture, TransformState, Vec3

from fliperama.arrays import Floats, Ints
from fliperama.mesh.transform import Vector

Form = Literal["box", "sphere", "capsule", "cylinder", "hull", "mesh", "heights", "compound"]

TOUCHING = 0.02
"""Bodies this near are in contact."""

_MARGIN = 0.04
_HULL_DIRECTIONS = 96
_WIDEST_TILE, _MOST_TILES = 80.0, 32


@dataclass(frozen=True, eq=False)
class Collider:
    """A shape about its `center`, which is also a rigid body's center of mass."""

    form: Form
    size: Vector
    center: Vector = (0, 0, 0)
    points: Floats | None = None
    """A hull's or a mesh's, from the center. For `heights`, rows along Y of 0 to 1."""
    triangles: Ints | None = None
    parts: tuple[tuple[Collider, TransformState], ...] = ()

    @property
    def is_hollow(self) -> bool:
        """Such a shape has no inside, so it can only stand still."""
        return self.form in ("mesh", "heights")

    @property
    def stretch(self) -> Vector:
        """Bullet's height field has cells of 1 by 1, and takes its size from its body."""
        if self.form != "heights" or self.points is None:
            return 1, 1, 1
        rows, columns = self.points.shape
        return self.size[0] / (columns - 1), self.size[1] / (rows - 1), self.size[2]

    @cached_property
    def core(self) -> float:
        """The radius of a ball about its center that lies well inside it."""
        if self.parts:
            return min(part.core for part, _at in self.parts)
        if self.form == "hull" and self.points is not None:
            return max(0.6 * float((self.points @ _directions()).max(axis=0).min()), 1e-3)
        return 0.3 * min(self.size)

    @cached_property
    def padded(self) -> Collider:
        """Two boxes have no contact until they overlap, where other shapes have one when near."""
        if self.parts:
            return replace(self, parts=tuple((part.padded, at) for part, at in self.parts))
        grown = vector(np.add(self.size, 2 * TOUCHING))
        return replace(self, size=grown) if self.form == "box" else self

    def add_to(self, node: bullet.BulletBodyNode) -> None:
        for part, place in self.parts:
            node.add_shape(part.shape, place)
        if not self.parts:
            node.add_shape(self.shape)

    @cached_property
    def shape(self) -> bullet.BulletShape:
        """For any form but a compound. Bodies share it."""
        half = Vec3(*self.size) / 2
        # Bullet rounds every corner by its margin, which must suit a small thing too.
        margin = min(_MARGIN, min(half) / 5)
        made: bullet.BulletShape
        match self.form:
            case "sphere":
                return bullet.BulletSphereShape(half.x)
            case "capsule":
                return bullet.BulletCapsuleShape(half.x, 2 * max(half.z - half.x, 0))
            case "mesh":
                return _mesh(self.points, self.triangles)
            case "heights":
                return _height_field(self.points)
            case "box":
                made = bullet.BulletBoxShape(half)
            case "cylinder":
                made = bullet.BulletCylinderShape(half.x, 2 * half.z)
            case _:
                made = _hull(self.points, margin)
        made.set_margin(margin)
        return made


def hull_of(points: Floats) -> Collider:
    """The convex wrap of the points that stick out farthest, in about a hundred directions."""
    low, high = points.min(axis=0), points.max(axis=0)
    center, size = (low + high) / 2, np.maximum(high - low, 0.01)
    farthest = np.unique(np.round((points - center) / size @ _directions(), 5).argmax(axis=0))
    return Collider("hull", vector(size), vector(center), points[farthest] - center)


def tiled(box: Collider) -> Collider:
    """A vast box as many: Bullet's error grows with a shape's size, to 20 cm at 2 km."""
    size = np.array(box.size)
    counts = np.clip(np.ceil(size / _WIDEST_TILE), 1, _MOST_TILES).astype(int)
    while counts.prod() > _MOST_TILES**2:
        counts[counts.argmin()] //= 2
    if counts.prod() == 1:
        return box
    # They overlap, so that their rounded edges leave no grooves.
    side = size / counts + (counts > 1) * 10 * _MARGIN
    tile, spans = Collider("box", vector(side)), (size - side) / 2
    places = product(*(np.linspace(-span, span, n) for span, n in zip(spans, counts, strict=True)))
    return replace(box, parts=tuple((tile, transform_of(at, (0, 0, 0))) for at in places))


def transform_of(position: Any, degrees: Any) -> TransformState:
    """From angles about X, Y and Z. Panda3D turns in the same order, and names Z first."""
    x, y, z = degrees
    return TransformState.make_pos_hpr(Vec3(*position), Vec3(z, x, y))


def vector(values: Any) -> Vector:
    x, y, z = map(float, values)
    return x, y, z


@cache
def _directions() -> Floats:
    """A column each: the axes, and a spiral that covers the sphere."""
    steps = np.arange(_HULL_DIRECTIONS)
    rise, turn = 1 - 2 * steps / (_HULL_DIRECTIONS - 1), steps * 2.39996
    level = np.sqrt(1 - rise * rise)
    spiral = np.round([level * np.cos(turn), level * np.sin(turn), rise], 4)
    return np.hstack([spiral, np.eye(3), -np.eye(3)])


def _hull(points: Any, margin: float) -> bullet.BulletShape:
    """Its margin lies outside its points, so they are drawn in by as much."""
    low, high = points.min(axis=0), points.max(axis=0)
    middle, half = (low + high) / 2, np.maximum((high - low) / 2, 2 * margin)
    shape = bullet.BulletConvexHullShape()
    shape.add_array(_points(middle + (points - middle) * (1 - margin / half)))
    return shape


def _mesh(points: Any, triangles: Any) -> bullet.BulletShape:
    mesh = bullet.BulletTriangleMesh()
    indices: Any = np.ascontiguousarray(triangles, np.int32).ravel()
    mesh.add_array(_points(points), PTA_int(indices), False)
    shape = bullet.BulletTriangleMeshShape(mesh, dynamic=False)
    shape.set_margin(0)
    return shape


def _height_field(heights: Any) -> bullet.BulletShape:
    texture, image = Texture(), PNMImage()
    rows, columns = heights.shape
    texture.setup_2d_texture(columns, rows, Texture.T_unsigned_short, Texture.F_luminance)
    texture.set_ram_image(np.rint(heights * 65535).astype(np.uint16).tobytes())
    texture.store(image)
    shape = bullet.BulletHeightfieldShape(image, 1, bullet.Z_up)
    shape.set_margin(0)
    return shape


def _points(points: Any) -> PTA_LVecBase3f:
    rows: Any = np.ascontiguousarray(points, np.float32).tobytes()
    array = PTA_LVecBase3f()
    array.set_data(rows)
    return array
