"""Icons that are painted from the models: weapons, vehicles and foes."""

from collections.abc import Callable

import numpy as np

from fliperama.mesh import Color, Drawing, Mesh, Shape, mix
from fliperama_models.squadx.kit import INK
from fliperama_models.squadx.soldier import NAVY


def portrait(
    build: Callable[[], Mesh], heading: float, pitch: float = 0.2
) -> Callable[[], Drawing]:
    """An icon painted from a solid: its triangles, far to near, over its inked silhouette."""

    def art() -> Drawing:
        mesh = build().placed(heading=heading).placed(pitch=pitch)
        corners = mesh.positions[mesh.triangles]
        normals = mesh.normals[mesh.triangles].mean(axis=1)
        facing = (
            np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])[:, 1] < -1e-7
        )
        shown = np.flatnonzero(facing)[np.argsort(-corners[facing, :, 1].mean(axis=1))]
        shapes = corners[shown][..., ::2]
        pen = float(np.ptp(shapes.reshape(-1, 2), axis=0).max())
        drawing = Drawing()
        for shape in shapes:
            drawing.fill(_swollen(shape, pen * 0.03), INK)
        lit = normals[shown] @ (-0.4, -0.5, 0.75) > 0.2
        for shape, row, bright in zip(shapes, shown, lit.tolist(), strict=True):
            red, green, blue, _ = mesh.colors[mesh.triangles[row, 0]].tolist()
            color: Color = red, green, blue, 1.0
            drawing.fill(_swollen(shape, pen * 0.004), color if bright else mix(color, NAVY, 0.25))
        return drawing

    return art


def _swollen(triangle: Shape, reach: float) -> Shape:
    """Grown with cut corners: a sliver's mitres would shoot far out."""
    along = np.roll(triangle, -1, axis=0) - triangle
    out = along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None] * reach
    return np.stack([triangle + out, triangle + along + out], axis=1).reshape(-1, 2)
