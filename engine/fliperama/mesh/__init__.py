"""The shape kit: solids, flat vector art and jointed models. Pure numpy."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.mesh import glows, shapes, solids, wires
    from fliperama.mesh.color import BLACK, CLEAR, WHITE, Color, faded, mix, rgb
    from fliperama.mesh.drawing import Drawing, Gradient
    from fliperama.mesh.lamp import Lamp
    from fliperama.mesh.mesh import Mesh, grid_triangles, join
    from fliperama.mesh.model import FRAMES_A_CLIP, Clip, Model, Move, Pose, Skeleton, wave
    from fliperama.mesh.polygon import Point
    from fliperama.mesh.registry import Registry, by_name
    from fliperama.mesh.shapes import Shape
    from fliperama.mesh.transform import Vector, normalized, transforms
    from fliperama.mesh.wires import Colliders
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "BLACK",
    "CLEAR",
    "FRAMES_A_CLIP",
    "WHITE",
    "Clip",
    "Colliders",
    "Color",
    "Drawing",
    "Gradient",
    "Lamp",
    "Mesh",
    "Model",
    "Move",
    "Point",
    "Pose",
    "Registry",
    "Shape",
    "Skeleton",
    "Vector",
    "by_name",
    "faded",
    "glows",
    "grid_triangles",
    "join",
    "mix",
    "normalized",
    "rgb",
    "shapes",
    "solids",
    "transforms",
    "wave",
    "wires",
]
