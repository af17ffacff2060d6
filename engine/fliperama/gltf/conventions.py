"""Where glTF and the engine differ: axes, colour, and the names of parts."""

from collections import Counter

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import Skeleton

TO_ENGINE: Floats = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])
"""From glTF's axes (Y up, facing +Z) to ours (Z up, facing -Y)."""
AXES: Floats = np.eye(4)
"""The same, as a 4×4 matrix."""
AXES[:3, :3] = TO_ENGINE


def to_engine(vectors: Floats) -> Floats:
    return np.asarray(vectors @ TO_ENGINE.T)


def to_gltf(vectors: Floats) -> Floats:
    return np.asarray(vectors @ TO_ENGINE)


def linear(colors: Floats) -> Floats:
    """Convert sRGB colours with alpha to linear ones."""
    colors = colors.clip(0, 1)
    light = np.where(colors <= 0.04045, colors / 12.92, ((colors + 0.055) / 1.055) ** 2.4)
    return np.concatenate([light[..., :3].clip(0, 1), colors[..., 3:]], axis=-1)


def on_screen(colors: Floats) -> Floats:
    """Convert linear colours with alpha to sRGB."""
    colors = colors.clip(0, 1)
    seen = np.where(colors <= 0.0031308, colors * 12.92, 1.055 * colors ** (1 / 2.4) - 0.055)
    return np.concatenate([seen[..., :3], colors[..., 3:]], axis=-1)


def part_names(skeleton: Skeleton) -> list[str]:
    """The joints' names, made unique: `wheel`, `wheel_2`…"""
    seen: Counter[str] = Counter()
    names = []
    for joint in skeleton.joints:
        seen[joint.name] += 1
        names.append(joint.name if seen[joint.name] == 1 else f"{joint.name}_{seen[joint.name]}")
    return names


def front_of(art: Mesh) -> Floats | None:
    """The way that flat art faces, upright or lying down. None if it is not in one plane."""
    low, high = art.bounds()
    thin = high - low < 1e-6 * (high - low).max()
    return np.array([0.0, -1, 0]) if thin[1] else np.array([0.0, 0, 1]) if thin[2] else None
