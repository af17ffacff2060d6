"""Texture coordinates for a mesh that has none. As in glTF, v runs down the picture."""

import math
from dataclasses import replace

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.mesh import Mesh


def boxed(mesh: Mesh) -> Mesh:
    """Each side of its bounding box shows the whole picture, upright."""
    loose = mesh.unwelded()
    return replace(loose, uvs=_from_sides(loose, _face_normals(loose)).reshape(-1, 2))


def wrapped(mesh: Mesh, *, globe: bool = False) -> Mesh:
    """The picture goes once round Z, with its middle at the front. Flat ends each show it whole.

    On a `globe` its rows are evenly spaced in latitude, and not in height.
    """
    loose = mesh.unwelded()
    x, y, z = _shares(loose).transpose(2, 0, 1) - 0.5
    u = 0.5 + np.arctan2(x, -y) / math.tau
    on_axis = np.hypot(x, y) < 0.02
    # A triangle that crosses the seam goes on past 1, and its corner at a pole has no angle.
    u += np.nanmax(np.where(on_axis, np.nan, u), axis=1, keepdims=True, initial=0) - u > 0.5
    middle = (u * ~on_axis).sum(axis=1) / np.maximum((~on_axis).sum(axis=1), 1)
    v = np.arccos((2 * z).clip(-1, 1)) / math.pi if globe else 0.5 - z
    uvs = np.stack([np.where(on_axis, middle[:, None], u), v], axis=2)
    normals = _face_normals(loose)
    flat = np.abs(normals[:, :2]).sum(axis=1) < 1e-6 * np.abs(normals[:, 2])
    uvs[flat] = _from_sides(loose, normals)[flat]
    return replace(loose, uvs=uvs.reshape(-1, 2))


def _shares(loose: Mesh) -> Floats:
    """(triangle, corner, axis), from 0 to 1 across the bounding box."""
    low, high = loose.bounds()
    shares: Floats = (loose.positions - low) / np.maximum(high - low, 1e-9)
    return shares.reshape(-1, 3, 3)


def _face_normals(loose: Mesh) -> Floats:
    a, b, c = loose.positions.reshape(-1, 3, 3).transpose(1, 0, 2)
    return np.cross(b - a, c - a)


def _from_sides(loose: Mesh, normals: Floats) -> Floats:
    x, y, z = _shares(loose).transpose(2, 0, 1)
    axis = np.abs(normals).argmax(axis=1)[:, None]
    ahead = np.take_along_axis(normals, axis, axis=1) > 0
    u = np.choose(axis, [np.where(ahead, y, 1 - y), np.where(ahead, 1 - x, x), x])
    v = np.where(axis == 2, np.where(ahead, 1 - y, y), 1 - z)
    return np.stack([u, v], axis=2)
