"""A whole world of things that never move, in three draw calls.

All of it lies in one vertex buffer. Each frame only the triangles of the pieces in view are
listed, near ones from their full mesh and far ones from their light one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from panda3d.core import NodePath, Vec3

from fliperama.arrays import Floats, Ints
from fliperama.mesh.color import WHITE
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import Model
from fliperama.mesh.transform import Vector, transforms
from fliperama.render.batch import set_triangles
from fliperama.render.crowd import Crowd
from fliperama.render.solid import STILL, Solid, outlined_triangles, solid_vertices, top_first
from fliperama.render.stage import Detail, Stage

_LARGEST_AT_LOW = 3.5
_SLACK_TRAVEL = 3.0
_AT_REST = np.array([[0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1]], np.float32)


@dataclass(frozen=True)
class Piece:
    """One model placed in `Scenery`. `heading` is in radians."""

    model: Model
    at: Vector = (0, 0, 0)
    heading: float = 0.0
    scale: float = 1.0
    hides_near_camera: bool = False
    """Whether it vanishes while the camera is inside it or its top hides the subject, as a
    treetop should."""


class _Pass:
    """One draw call, and for each level of each piece the triangles that it could list."""

    def __init__(self, node: NodePath, triangles: list[Ints]) -> None:
        self._node, self._triangles = node, triangles
        self._listed: Ints | None = None

    def list(self, entries: Ints, distances: Floats | None = None) -> None:
        """Draw these entries, nearest first so that the depth test skips what they hide."""
        if self._listed is None or not np.array_equal(entries, self._listed):
            self._listed = entries
            order = entries if distances is None else entries[np.argsort(distances)]
            set_triangles(self._node, [self._triangles[entry] for entry in order.tolist()])


class Scenery:
    """Draws many models that never move in three draw calls, with culling and levels of detail.

    A piece's apparent size is its radius over its distance. Above `full_above` it has its full
    mesh, above `outline_above` an outline, and below `hide_below` it vanishes. At low quality
    everything counts as much smaller, and a tower as no larger than a tree.

    With `slack`, it also lists what lies that many radians outside the view, so that `update` may
    be put off until it `is_stale`.
    """

    def __init__(
        self,
        stage: Stage,
        pieces: Sequence[Piece],
        *,
        full_above: float = 0.05,
        outline_above: float = 0.03,
        hide_below: float = 0.008,
        slack: float = 0.0,
    ) -> None:
        self._stage, self._slack = stage, slack
        self._chosen_from = Vec3(), Vec3(), 0.0
        self._thresholds = np.array([[full_above], [outline_above], [hide_below]])
        drawn_as = cache(stage.display.replacements.of)
        pieces = [replace(piece, model=drawn_as(piece.model)) for piece in pieces]
        pieces = [_drawn_apart(stage, pieces, piece) for piece in pieces]
        vertices, starts, meshes = _placed_vertices(pieces)
        drawn, outlined = cache(top_first), cache(outlined_triangles)
        spans = list(zip(meshes, starts, strict=False))
        self._all: list[Ints] = [(drawn(mesh) + start).astype(np.uint32) for mesh, start in spans]
        self._outlined: list[Ints] = [
            (outlined(mesh) + start).astype(np.uint32) for mesh, start in spans
        ]
        low, high = (
            extreme.reduceat(vertices["vertex"], starts[:-1:2])
            for extreme in (np.minimum, np.maximum)
        )
        self._centres, self._radii = (low + high) / 2, np.linalg.norm(high - low, axis=1) / 2
        self._hidden_within = self._radii * [0.75 * piece.hides_near_camera for piece in pieces]
        self._yielding = np.array([piece.hides_near_camera for piece in pieces])
        self._crowns = np.zeros((len(pieces), 2, 3))
        for n in np.flatnonzero(self._yielding).tolist():
            points = vertices["vertex"][starts[2 * n] : starts[2 * n + 1]]
            crown = points[points[:, 2] >= self._centres[n, 2]]
            self._crowns[n] = crown.min(axis=0), crown.max(axis=0)
        self._solid = Solid(stage, stage.root, vertices, STILL)
        self._solid.batch.upload(_AT_REST)
        self._nodes: list[NodePath] = []
        stage.add(self)

    def build(self, detail: Detail) -> None:
        """Make the draw calls. The stage calls this at first, and when the detail changes."""
        for node in self._nodes:
            node.remove_node()
        self._detail, first, solid = detail, self._all[0], self._solid
        self._nodes = [solid.add_body(first, detail), solid.add_outline(first)]
        if detail.sun_shadows:
            self._nodes.append(solid.add_caster(first))
        sources = self._all, self._outlined, self._outlined
        self._passes = [_Pass(*each) for each in zip(self._nodes, sources, strict=False)]
        low = np.minimum(self._radii, _LARGEST_AT_LOW) / _LARGEST_AT_LOW
        self._sizes = low if detail.light_models else self._radii
        self._updates = 0
        self.update()

    @property
    def is_stale(self) -> bool:
        """Whether the camera has turned, moved or zoomed past the slack since the last `update`."""
        (was_at, was_ahead, was_wide), (at, ahead, wide) = self._chosen_from, self._viewpoint()
        moved, turned = (at - was_at).length(), (ahead - was_ahead).length()
        return moved > _SLACK_TRAVEL or turned > self._slack or wide != was_wide

    def _viewpoint(self) -> tuple[Vec3, Vec3, float]:
        node, lens = self._stage.camera.node, self._stage.camera.lens
        return Vec3(node.get_pos()), node.get_quat().get_forward(), lens.get_hfov()

    def update(self, subject: Vector | None = None, *, vista: bool = False) -> None:
        """Choose the pieces to draw. Call it every frame, once the camera is in place.

        `subject` is a point, such as the hero's chest, that no treetop may hide. For a `vista`,
        pieces as large as a house stay until the fog hides them, at low quality too.
        """
        if not self._nodes:
            return
        stage = self._stage
        self._chosen_from, radii = self._viewpoint(), self._radii
        if self._slack:
            away = self._centres - tuple(self._chosen_from[0])
            radii = radii + _SLACK_TRAVEL + self._slack * np.sqrt(np.einsum("ij,ij->i", away, away))
        distance, seen = stage.camera.sees(self._centres, radii)
        seen &= (distance >= self._hidden_within) & (
            distance - self._radii < stage.light.fog[1] * 1.2
        )
        if subject is not None:
            seen[self._hiding(subject, distance)] = False
        apparent = self._sizes / np.maximum(distance - 0.6 * self._radii, 1e-3)
        full, outlined, visible = apparent > self._thresholds
        if vista:
            visible |= self._radii > 2 * _LARGEST_AT_LOW
        entries, shown = np.arange(1, 2 * len(seen), 2) - full, seen & visible
        self._passes[0].list(entries[shown], distance[shown])
        self._passes[1].list(entries[seen & outlined])
        # A shadow's list may be a few frames old: what comes and goes does so at the faded edge.
        if (
            self._detail.sun_shadows
            and stage.sun is not None
            and (self._slack or not self._updates % 4)
        ):
            self._passes[2].list(entries[stage.sun.covers(self._centres, self._radii)])
        self._updates += 1

    def _hiding(self, subject: Vector, distances: Floats) -> Ints:
        """The yielding pieces whose upper half lies on the line from the camera to a point."""
        eye = np.array(self._stage.camera.node.get_pos())
        line = np.subtract(subject, eye) + 1e-9
        near = np.flatnonzero(self._yielding & (distances - self._radii < np.linalg.norm(line)))
        if not len(near):
            return near
        crossings = (self._crowns[near] - eye) / line
        enters, leaves = crossings.min(axis=1).max(axis=1), crossings.max(axis=1).min(axis=1)
        hiding: Ints = near[(enters < leaves) & (enters < 1) & (leaves > 0)]
        return hiding


def _drawn_apart(stage: Stage, pieces: Sequence[Piece], piece: Piece) -> Piece:
    """A model with textures needs calls of its own, so it gets a crowd and leaves a blank here."""
    model = piece.model
    if not model.materials:
        return piece
    same = [each for each in pieces if each.model is model]
    if piece is same[0]:
        x, y, z, heading, scale = np.array([(*it.at, it.heading, it.scale) for it in same]).T
        Crowd(stage, replace(model, shadow_radius=0)).draw(x, y, z, heading=heading, scale=scale)
    blank = Mesh.of(np.zeros((1, 3)), np.zeros((1, 3)), WHITE, np.zeros((1, 3), int))
    return replace(piece, model=Model(blank))


def _placed_vertices(pieces: Sequence[Piece]) -> tuple[dict[str, Floats], list[int], list[Mesh]]:
    """Each piece's full mesh, then its light one: their vertices, where each starts, and each."""
    meshes = [mesh for piece in pieces for mesh in (piece.model.mesh, piece.model.light_mesh)]
    columns_of = cache(solid_vertices)
    vertices = {
        name: np.concatenate([columns_of(mesh)[name] for mesh in meshes], dtype=np.float32)
        for name in columns_of(meshes[0])
    }
    starts = np.cumsum([0, *(len(mesh.positions) for mesh in meshes)]).tolist()
    turns = [(0, 0, piece.heading) for piece in pieces]
    matrices = transforms(np.zeros(3), np.ones((len(pieces), 3)), turns)[:, :3, :3]
    for piece, turn, start, end in zip(pieces, matrices, starts[::2], starts[2::2], strict=False):
        for name in ("vertex", "facing", "hull") if piece.heading else ():
            vertices[name][start:end] = vertices[name][start:end] @ turn.T
        vertices["vertex"][start:end] = vertices["vertex"][start:end] * piece.scale + piece.at
    return vertices, starts, meshes
