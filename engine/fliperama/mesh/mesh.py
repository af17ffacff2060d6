"""Triangles with everything that the shaders need at each vertex."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from fliperama.arrays import Array, Floats, Ints
from fliperama.mesh.color import Color, color_array
from fliperama.mesh.transform import ORIGIN, Vector, normalized, transforms

_PER_VERTEX = "positions", "normals", "colors", "joints", "dye", "glow", "outline"
_OPTIONAL = "uvs", "skin", "slots"


@dataclass(frozen=True, eq=False)
class Mesh:
    """Colored triangles, as numpy arrays. It is immutable: each method returns a new mesh."""

    positions: Floats
    normals: Floats
    """Unit normals. On flat art, the direction in which the soft edge spreads."""
    colors: Floats
    joints: Floats
    """The joint that moves each vertex. 2.5 is halfway between joints 2 and 3."""
    dye: Floats
    """How much of an instance's tint each vertex takes."""
    glow: Floats
    """How far each vertex ignores the light, up to 1. Below 0 it is a lamp of that strength."""
    outline: Floats
    """The outline's relative width."""
    triangles: Ints
    uvs: Floats | None = None
    """Texture coordinates, with v running down the picture."""
    skin: Floats | None = None
    """Four joints and then their four weights, for vertices that follow more than one."""
    slots: Ints | None = None
    """Each vertex's place in its model's `materials`."""

    @staticmethod
    def of(positions: Floats, normals: Floats, colors: ArrayLike, triangles: Ints) -> "Mesh":
        """Make an outlined mesh on the root joint, with one color in all or one for each vertex."""
        count = len(positions)
        colors = np.broadcast_to(np.asarray(color_array(colors), float), (count, 4))
        zeros = np.zeros(count)
        return Mesh(positions, normals, colors, zeros, zeros, zeros, np.ones(count), triangles)

    @staticmethod
    def color_grid(points: Floats, colors: Floats) -> "Mesh":
        """Flat art that blends colors across a grid in the XZ plane, such as a sky.

        `points` has the shape (row, column, 2), and `colors` (row, column, 4).
        """
        positions = np.insert(points.reshape(-1, 2), 1, 0, axis=1)
        triangles = grid_triangles(*points.shape[:2])
        return Mesh.of(positions, np.zeros_like(positions), colors.reshape(-1, 4), triangles)

    def placed(
        self,
        at: Vector = ORIGIN,
        *,
        scale: float | Vector = 1.0,
        pitch: float = 0.0,
        roll: float = 0.0,
        heading: float = 0.0,
    ) -> "Mesh":
        """Scale, roll, pitch and turn it about the origin, in that order, then move it by `at`.

        Angles are radians. Pitch bows forward (about X), roll is counterclockwise as seen along Y,
        and heading turns left (about Z).
        """
        if scale == 1 and not (pitch or roll or heading):
            return replace(self, positions=self.positions + at)
        scales = np.ones(3) * scale
        linear = transforms([ORIGIN], [scales], [(pitch, roll, heading)])[0, :3, :3]
        inside_out = scales.prod() < 0
        return replace(
            self,
            positions=self.positions @ linear.T + at,
            normals=normalized(self.normals / scales**2 @ linear.T),
            triangles=self.triangles[:, ::-1] if inside_out else self.triangles,
        )

    def mirrored(self) -> "Mesh":
        """Its mirror image across X: the same part for the other side of a body."""
        return self.placed(scale=(-1, 1, 1))

    def symmetric(self) -> "Mesh":
        """This mesh and its mirror image across X, such as a pair of arms."""
        return join(self, self.mirrored())

    def radial(self, count: int) -> "Mesh":
        """`count` copies, spread evenly about the Z axis."""
        return join(*(self.placed(heading=math.tau * n / count) for n in range(count)))

    def on(self, joint: int) -> "Mesh":
        """Attach all of it to one joint of a `Skeleton`."""
        if joint < 0:
            raise ValueError(f"a joint is a number from Skeleton.add, not {joint}")
        return replace(self, joints=np.full(len(self.positions), float(joint)))

    def bent(self, axis: int, stops: dict[float, int]) -> "Mesh":
        """Attach it to a chain of joints, so that it bends smoothly along an axis (0 is X).

        `stops` maps coordinates on that axis to consecutive joints.
        """
        coordinates, joints = zip(*sorted(stops.items()), strict=True)
        if (np.abs(np.diff(joints)) > 1).any():
            raise ValueError(f"a mesh bends only between consecutive joints, not {joints}")
        return replace(self, joints=np.interp(self.positions[:, axis], coordinates, joints))

    def tinted(self, color: Color) -> "Mesh":
        """Multiply its colors by another."""
        return replace(self, colors=self.colors * color_array(color))

    def with_gradient(self, axis: int, start: Color, end: Color) -> "Mesh":
        """Repaint it from `start` at its lowest point along an axis to `end` at its highest."""
        along = self.positions[:, axis]
        if not np.ptp(along):
            raise ValueError(f"the mesh is flat along axis {axis}, so a gradient has no room")
        amount = ((along - along.min()) / np.ptp(along))[:, None]
        return replace(self, colors=color_array(start) * (1 - amount) + color_array(end) * amount)

    def dyed(self) -> "Mesh":
        """Mark it to take each instance's tint, as a team's shirt does."""
        return replace(self, dye=np.ones(len(self.positions)))

    def glowing(self) -> "Mesh":
        """Make it ignore the light, and show its full color."""
        return replace(self, glow=np.ones(len(self.positions)))

    def lamp(self, strength: float = 1.0) -> "Mesh":
        """Make it a lamp: it keeps its color until `Light.lamps` come on, then shines in theirs."""
        return replace(self, glow=np.full(len(self.positions), -strength))

    def unlined(self) -> "Mesh":
        """Remove its outline, as for a detail that lies on another surface."""
        return replace(self, outline=np.zeros(len(self.positions)))

    def faceted(self) -> "Mesh":
        """Light each triangle as a flat face, as for gems and rocks."""
        a, b, c = self.positions[self.triangles].transpose(1, 0, 2)
        normals = np.repeat(normalized(np.cross(b - a, c - a)), 3, axis=0)
        return replace(self.unwelded(), normals=normals)

    def select(self, vertices: Ints, triangles: Ints) -> "Mesh":
        """These of its vertices, joined by triangles that count among them."""
        own = {name: getattr(self, name) for name in (*_PER_VERTEX, *_OPTIONAL)}
        chosen = {name: values[vertices] for name, values in own.items() if values is not None}
        return Mesh(**chosen, triangles=triangles)

    def unwelded(self) -> "Mesh":
        """Give each triangle three vertices of its own."""
        corners = self.triangles.ravel()
        return self.select(corners, np.arange(len(corners)).reshape(-1, 3))

    def compacted(self) -> "Mesh":
        """Drop the vertices that no triangle uses."""
        used, renumbered = np.unique(self.triangles, return_inverse=True)
        return self.select(used, renumbered.reshape(-1, 3))

    def bounds(self) -> tuple[Floats, Floats]:
        """The lowest and the highest (x, y, z) of its vertices."""
        return self.positions.min(axis=0), self.positions.max(axis=0)

    def hull_directions(self) -> Floats:
        """Normals averaged where vertices coincide, so that an outline has no gaps at creases."""
        cells = np.rint(self.positions * 4096).astype(np.int64)
        keys = (cells[:, 0] * 2_097_169 + cells[:, 1]) * 2_097_169 + cells[:, 2]
        _, groups = np.unique(keys, return_inverse=True)
        sums = np.stack([np.bincount(groups, axis) for axis in self.normals.T], axis=1)
        return normalized(sums.astype(float))[groups]


def join(*meshes: Mesh) -> Mesh:
    """Combine meshes into one. In flat art the later parts are painted over the earlier."""
    starts = np.cumsum([0, *(len(mesh.positions) for mesh in meshes[:-1])])
    per_vertex = {
        name: np.concatenate([getattr(mesh, name) for mesh in meshes]) for name in _PER_VERTEX
    }
    if any(it.uvs is not None or it.skin is not None or it.slots is not None for it in meshes):
        for name in _OPTIONAL:
            if any(getattr(mesh, name) is not None for mesh in meshes):
                per_vertex[name] = np.concatenate([_or_default(mesh, name) for mesh in meshes])
    triangles = [mesh.triangles + start for mesh, start in zip(meshes, starts, strict=True)]
    return Mesh(**per_vertex, triangles=np.concatenate(triangles))


def _or_default(mesh: Mesh, name: str) -> Array:
    values: Array | None = getattr(mesh, name)
    if values is not None:
        return values
    count = len(mesh.positions)
    if name == "skin":
        return np.hstack([np.tile(mesh.joints[:, None], 4), np.tile([1.0, 0, 0, 0], (count, 1))])
    return np.zeros((count, 2)) if name == "uvs" else np.zeros(count, int)


def grid_triangles(rows: int, columns: int) -> Ints:
    """Two triangles for each cell of a grid of vertices stored row by row."""
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    triangles: Ints = (corner + [0, 1, columns + 1, 0, columns + 1, columns]).reshape(-1, 3)
    return triangles
