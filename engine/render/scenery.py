"""A whole world of things that never move, in three draw calls.

All of it lies in one vertex buffer. Each frame only the triangles of the pieces in view are
listed, near ones from their full mesh and far ones from their light one.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from panda3d.core import NodePath

from engine.arrays import Floats, Ints
from engine.mesh.mesh import join
from engine.mesh.model import Model
from engine.mesh.transform import Vector
from engine.render.batch import set_triangles
from engine.render.solid import STILL, Solid, lined_triangles
from engine.render.stage import Detail, Stage

_LARGEST_AT_LOW = 3.5


@dataclass(frozen=True)
class Piece:
    model: Model
    at: Vector = (0, 0, 0)
    heading: float = 0.0
    scale: float = 1.0
    yields: bool = False
    """It vanishes while the camera is in it, as a treetop should."""


class _Pass:
    """One draw call, and for each level of each piece the triangles that it could list."""

    def __init__(self, node: NodePath, triangles: list[Ints]) -> None:
        self._node, self._triangles = node, triangles
        self._listed: Ints = np.array([-1])

    def list(self, entries: Ints, distances: Floats | None = None) -> None:
        """Nearer pieces go first, so that the depth test spares what they hide."""
        if not np.array_equal(entries, self._listed):
            self._listed = entries
            order = entries if distances is None else entries[np.argsort(distances)]
            parts = [self._triangles[entry] for entry in order.tolist()]
            set_triangles(self._node, np.concatenate([self._triangles[0][:0], *parts]))


class Scenery:
    """A piece is drawn in full while its radius is more than `fineness` of its distance.

    It has an outline down to `inked`, and vanishes under `faintest`. At low quality everything
    counts as much smaller, and a tower as no larger than a tree.
    """

    def __init__(
        self,
        stage: Stage,
        pieces: Sequence[Piece],
        *,
        fineness: float = 0.05,
        inked: float = 0.03,
        faintest: float = 0.008,
    ) -> None:
        self._stage = stage
        self._thresholds = np.array([fineness, inked, faintest])
        meshes = [
            mesh.placed(piece.at, heading=piece.heading, scale=piece.scale)
            for piece in pieces
            for mesh in (piece.model.mesh, piece.model.light_mesh)
        ]
        starts = np.cumsum([0, *(len(mesh.positions) for mesh in meshes[:-1])]).tolist()
        placed = list(zip(meshes, starts, strict=True))
        # Backwards, because what is modelled last lies on top, and should hide the rest.
        self._all = [(mesh.triangles[::-1] + start).astype(np.uint32) for mesh, start in placed]
        self._lined = [(lined_triangles(mesh) + start).astype(np.uint32) for mesh, start in placed]
        low, high = np.array([mesh.bounds() for mesh in meshes[::2]]).transpose(1, 0, 2)
        self._centres, self._radii = (low + high) / 2, np.linalg.norm(high - low, axis=1) / 2
        self._yield_within = self._radii * [0.75 * piece.yields for piece in pieces]
        self._solid = Solid(stage, stage.root, join(*meshes), STILL)
        self._solid.batch.upload(
            np.array([[0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1]], np.float32)
        )
        self._nodes: list[NodePath] = []
        stage.add(self)

    def build(self, detail: Detail) -> None:
        for node in self._nodes:
            node.remove_node()
        self._detail, first = detail, self._all[0]
        solid = self._solid
        self._nodes = [solid.add_body(first, shadowed=detail.sun_shadows), solid.add_outline(first)]
        if detail.sun_shadows:
            self._nodes.append(solid.add_caster(first))
        sources = self._all, self._lined, self._lined
        self._passes = [_Pass(*each) for each in zip(self._nodes, sources, strict=False)]
        self.update()

    def update(self) -> None:
        """Call each frame, once the camera is in place."""
        if not self._nodes:
            return
        distance, seen = self._stage.camera.sees(self._centres, self._radii)
        seen &= (distance >= self._yield_within) & (
            distance - self._radii < self._stage.light.fog[1] * 1.2
        )
        sizes = (
            np.minimum(self._radii, _LARGEST_AT_LOW) / 3.5
            if self._detail.light_models
            else self._radii
        )
        apparent = sizes / np.maximum(distance - 0.6 * self._radii, 1e-3)
        full, inked, visible = apparent > self._thresholds[:, None]
        entries = 2 * np.arange(len(seen)) + ~full
        shown = seen & visible
        self._passes[0].list(entries[shown], distance[shown])
        self._passes[1].list(entries[seen & inked])
        if self._detail.sun_shadows and self._stage.sun is not None:
            self._passes[2].list(entries[self._stage.sun.covers(self._centres, self._radii)])
