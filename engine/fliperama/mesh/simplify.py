"""Meshes with fewer triangles, for what is small on screen.

Vertices that share a cell of a grid become one, at the point nearest to all their faces' planes.
That is vertex clustering with quadrics, which keeps a silhouette from shrinking.
"""

from dataclasses import replace

import numpy as np

from fliperama.arrays import Floats, Ints
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.transform import normalized

_PULL_TO_MIDDLE = 0.01  # settles a point that the planes leave free to slide
_SWELL = 0.07  # of a cell: flat faces between far points cut the corners of a round shape


def simplified(mesh: Mesh, cell: float, *, seen: Floats | None = None) -> Mesh:
    """With no detail under `cell` units. Each corner keeps its own color, normal and UV.

    Given how much of each triangle is `seen`, a cell's visible colors and normals are averaged
    instead. That leaves far fewer vertices, and suits only what is a few pixels large.
    """
    low, high = mesh.bounds()
    cells = np.floor((mesh.positions - (low + high) / 2) / cell).astype(np.int64)
    cells -= cells.min(axis=0)
    key = np.asarray(np.ravel_multi_index(cells.T, cells.max(axis=0) + 1))
    if seen is None:  # parts that move apart must not be welded together
        key = key * (int(mesh.joints.max()) + 2) + np.rint(mesh.joints).astype(np.int64)
    _, cluster = np.unique(key, return_inverse=True)
    a, b, c = mesh.positions[mesh.triangles].transpose(1, 0, 2)
    crossed = np.cross(b - a, c - a)
    areas = np.linalg.norm(crossed, axis=1)
    weights = np.bincount(mesh.triangles.ravel(), np.repeat(areas, 3), len(cluster)) + 1e-12
    points = _best_points(mesh, cluster, weights, normalized(crossed), areas)
    order = np.lexsort((weights, cluster))
    leaders = order[np.flatnonzero(np.diff(cluster[order], append=-1))]
    kept = _surviving(cluster[mesh.triangles], areas)

    if seen is not None:
        visible = np.bincount(mesh.triangles.ravel(), np.repeat(seen, 3), len(cluster)) + 1e-6
        normals = normalized(_mean(mesh.normals, cluster, visible))
        merged = replace(
            mesh.select(leaders, cluster[mesh.triangles[kept]]),
            positions=points + normals * _SWELL * cell,
            normals=normals,
            colors=_mean(mesh.colors, cluster, visible),
            dye=_mean(mesh.dye[:, None], cluster, visible)[:, 0],
            outline=np.zeros(len(points)),
        )
        return merged.compacted()
    leader = leaders[cluster]
    return replace(
        mesh,
        positions=points[cluster],
        joints=mesh.joints[leader],
        skin=None if mesh.skin is None else mesh.skin[leader],
        triangles=mesh.triangles[kept],
    ).compacted()


def _surviving(corners: Ints, areas: Floats) -> Ints:
    """The triangles that still have three corners. Of any that coincide, the largest stays."""
    a, b, c = corners.T
    whole = np.flatnonzero((a != b) & (b != c) & (a != c))
    whole = whole[np.argsort(-areas[whole], kind="stable")]
    first = corners[whole].argmin(axis=1)[:, None]
    turned = np.take_along_axis(corners[whole], (first + np.arange(3)) % 3, axis=1)
    _, firsts = np.unique(turned, axis=0, return_index=True)
    return np.sort(whole[firsts])


def _best_points(
    mesh: Mesh, cluster: Ints, weights: Floats, normals: Floats, areas: Floats
) -> Floats:
    corners = mesh.triangles.ravel()
    middles, owner = _mean(mesh.positions, cluster, weights), cluster[corners]
    planes, shares = np.repeat(normals, 3, axis=0), np.repeat(areas, 3)[:, None]
    offsets = (planes * (mesh.positions[corners] - middles[owner])).sum(axis=1, keepdims=True)
    squares = (planes[:, :, None] * planes[:, None, :]).reshape(-1, 9)
    quadrics = _sums(squares * shares, owner, len(middles)).reshape(-1, 3, 3)
    pull = _PULL_TO_MIDDLE * np.trace(quadrics, axis1=1, axis2=2) + 1e-18
    pushes = _sums(planes * offsets * shares, owner, len(middles))
    shifts = np.linalg.solve(quadrics + pull[:, None, None] * np.eye(3), pushes[..., None])
    low, high = np.full_like(middles, np.inf), np.full_like(middles, -np.inf)
    np.minimum.at(low, cluster, mesh.positions)
    np.maximum.at(high, cluster, mesh.positions)
    points: Floats = np.clip(middles + shifts[..., 0], low, high)
    return points


def _sums(values: Floats, groups: Ints, count: int) -> Floats:
    return np.stack([np.bincount(groups, column, count) for column in values.T], axis=1) + 0.0


def _mean(values: Floats, groups: Ints, weights: Floats) -> Floats:
    total = np.bincount(groups, weights)
    means: Floats = _sums(values * weights[:, None], groups, len(total)) / total[:, None]
    return means
