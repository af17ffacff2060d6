"""The parts and bones of a model from a file, for one entity."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from fliperama.arrays import Floats
from fliperama.gltf.conventions import AXES
from fliperama.mistakes import choices, mistake
from fliperama.world import rotation
from fliperama.world.entity import as_switch
from fliperama.world.vector import Vec3, as_factors, as_vector

if TYPE_CHECKING:
    from fliperama.gltf.rig import FileRig
    from fliperama.physics.vehicle import Vehicle

_CHECKS: Mapping[str, Any] = {
    "position": as_vector,
    "rotation": as_vector,
    "scale": as_factors,
    "visible": as_switch,
}


class Part:
    """What `View.part` returns. Its values are on top of its clip, and in its own axes.

    They are `position` in meters, `rotation` in degrees, `scale` and `visible`. What hangs from it
    goes with it.
    """

    __slots__ = ("position", "rotation", "scale", "visible")
    position: Any
    rotation: Any
    scale: Any
    visible: bool

    def __init__(self) -> None:
        self.position, self.rotation, self.scale, self.visible = Vec3(), Vec3(), 1, True

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in _CHECKS:
            raise mistake(f"a part has no {name}. {choices(name, _CHECKS, 'names')}")
        object.__setattr__(self, name, _CHECKS[name](value, name))

    def turn(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> None:
        """Add these degrees to its rotation."""
        self.rotation += x, y, z


def node_matrices(rig: FileRig, pose: Floats, parts: Mapping[int, Part], stretch: float) -> Floats:
    """Each node's transform in the file's scene, for one column of `Animator.poses`."""
    clip, phase, before, earlier, share = pose.tolist()
    local = rig.local_at(int(clip), phase)
    if share:
        local = local + (rig.local_at(int(before), earlier) - local) * share
    if not parts:
        return rig.asset.in_scene(local)
    nodes = list(parts)
    lengths = np.linalg.norm(rig.asset.in_scene(local)[nodes, :3, :3], axis=1) * stretch
    changes = np.tile(np.eye(4), (len(nodes), 1, 1))
    turns = rotation.matrices(np.array([part.rotation for part in parts.values()]))
    changes[:, :3, :3] = turns * np.array([part.scale for part in parts.values()])[:, None]
    changes[:, :3, 3] = [part.position for part in parts.values()]
    changes = AXES.T @ changes @ AXES
    changes[:, :3, 3] /= np.maximum(lengths, 1e-12)
    local[nodes] = local[nodes] @ changes
    return rig.asset.in_scene(local)


def turn_wheels(in_scene: Floats, car: Vehicle, scale: float) -> None:
    """Roll, steer and lift each about its own middle, wherever its node's origin is."""
    wheels = [wheel for wheel in car.wheels if wheel.nodes]
    angles = np.degrees([(it.rolled, 0, car.steering * it.front) for it in wheels]).reshape(-1, 3)
    for wheel, turn in zip(wheels, rotation.matrices(angles), strict=True):
        change, middle = np.eye(4), np.array(wheel.center) / scale
        lift = min(wheel.lift, wheel.radius / 2) / scale
        change[:3, :3], change[:3, 3] = turn, middle - turn @ middle + (0, 0, lift)
        in_scene[list(wheel.nodes)] = AXES.T @ change @ AXES @ in_scene[list(wheel.nodes)]


def joint_matrices(rig: FileRig, in_scene: Floats, parts: Mapping[int, Part]) -> Floats:
    """A hidden part's vertices all fall on one point."""
    from fliperama.gltf.rig import with_descendants

    matrices = rig.joint_matrices(in_scene)
    hidden: Sequence[int] = [node for node, part in parts.items() if not part.visible]
    if hidden:
        matrices[np.isin(rig.owners, list(with_descendants(rig.asset, hidden)))] = 0
    return matrices
