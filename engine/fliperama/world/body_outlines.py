"""What F3 draws of a maker's bodies."""

import math
from functools import lru_cache
from itertools import combinations, product

import numpy as np
from panda3d.core import TransformState

from fliperama.arrays import Floats
from fliperama.mesh import wires
from fliperama.mesh.transform import ORIGIN, Vector
from fliperama.mesh.wires import ColliderKind, Colliders
from fliperama.physics.colliders import Collider
from fliperama.world.physics import Physics

_MOST_BODIES, _MOST_EDGES = 400, 4000
_KINDS: dict[str, ColliderKind] = {"character": "player", "rigid": "prize", "trigger": "hostile"}
_CORNERS = np.array(list(product((-1, 1), repeat=3)))
BOX_EDGES = np.array([(a, b) for a, b in combinations(_CORNERS, 2) if (a != b).sum() == 1])


def body_outlines(physics: Physics, near: Vector = ORIGIN, reach: float = math.inf) -> Colliders:
    """Those that move come first. A sleeper has the color of what is static."""
    bodies = [member.body for member in physics.members.values() if member.body.home]
    bodies = [it for it in bodies if math.dist(it.center, near) - it.radius < reach]
    found: dict[ColliderKind, list[Floats]] = {}
    for body in sorted(bodies, key=lambda it: it.motion == "static")[:_MOST_BODIES]:
        asleep = body.motion == "rigid" and not body.node.is_active()
        kind = "solid" if asleep else _KINDS.get(body.motion, "solid")
        at = body.node.get_transform().set_scale((1, 1, 1))
        found.setdefault(kind, []).append(_placed(_edges(body.collider), at))
    return [(kind, np.concatenate(edges)) for kind, edges in found.items()]


def _placed(edges: Floats, at: TransformState) -> Floats:
    matrix = np.array(at.get_mat())
    moved: Floats = edges @ matrix[:3, :3] + matrix[3, :3]
    return moved


@lru_cache(maxsize=256)
def _edges(collider: Collider) -> Floats:
    half, points = np.array(collider.size) / 2, collider.points
    if collider.parts:
        return np.concatenate([_placed(_edges(part), at) for part, at in collider.parts])
    if points is not None and collider.form == "heights":
        return _grid(points, half)
    if points is not None and collider.triangles is not None:
        some = collider.triangles[:: 1 + 3 * len(collider.triangles) // _MOST_EDGES]
        return np.asarray(points[np.stack([some, np.roll(some, 1, axis=1)], axis=2).reshape(-1, 2)])
    if points is not None:  # a hull's corners, each joined to its nearest
        nearest = np.linalg.norm(points[:, None] - points, axis=2).argsort(axis=1)[:, 1:4]
        starts = points.repeat(nearest.shape[1], axis=0)
        return np.stack([starts, points[nearest.ravel()]], axis=1)
    if collider.form == "box":
        return np.asarray(BOX_EDGES * half)
    ring = wires.ovals(0, 0, half[0])
    if collider.form == "cylinder":
        return wires.prisms(ring, half[2], -half[2])
    upright = wires.capsules(0, 0, half[0], 2 * (half[2] - half[0]), np.pi / 2)
    return np.concatenate([upright, upright[..., [1, 0, 2]], wires.on_ground(ring)])


def _grid(heights: Floats, half: Floats) -> Floats:
    rows, columns = heights.shape
    x, y = np.meshgrid(np.linspace(-1, 1, columns), np.linspace(-1, 1, rows))
    step = 1 + max(rows, columns) // 45
    points = (np.stack([x, y, 2 * heights - 1], axis=-1) * half)[::step, ::step]
    pairs = (points[1:], points[:-1]), (points[:, 1:], points[:, :-1])
    return np.concatenate([np.stack(pair, axis=2).reshape(-1, 2, 3) for pair in pairs])
