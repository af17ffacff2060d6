"""Draws a world's collision shapes over the scene, sharp at any quality."""

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.color import Color, rgb
from fliperama.mesh.wires import ColliderKind, Colliders
from fliperama.render.cameras import OrthographicCamera
from fliperama.render.display import Display
from fliperama.render.layers import Strokes
from fliperama.render.stage import Stage

COLORS: dict[ColliderKind, Color] = {
    "player": rgb(0x39FF88),
    "hostile": rgb(0xFF3D6E),
    "prize": rgb(0xFFE14A),
    "solid": rgb(0x3DDCFF),
}
_HALF_WIDTH = 1.5


class ColliderView:
    def __init__(self, display: Display, sort: int) -> None:
        self._display, self._camera = display, OrthographicCamera()
        self._stage = Stage(display, self._camera)
        self._lines = Strokes(self._stage, self._stage.root)
        self.region = display.output.make_display_region()
        self.region.set_sort(sort)
        self.region.set_camera(self._camera.node)

    def draw(self, scene: Stage, colliders: Colliders, density: float) -> None:
        size, camera = self._display.size, scene.camera
        self._stage.fit(size, density)
        self._camera.frame(0, 0, *size)
        to_film = np.array(scene.anchor.get_mat(camera.node) * camera.lens.get_projection_mat())
        for side, segments in colliders:
            ends = _project(segments @ to_film[:3] + to_film[3]) * size / 2
            (x, y), (to_x, to_y) = ends.transpose(1, 2, 0)
            self._lines.add(x, y, _HALF_WIDTH * density, to=(to_x, to_y), fill=COLORS[side])
        self._lines.flush()

    def close(self) -> None:
        self._display.output.remove_display_region(self.region)


def _project(ends: Floats) -> Floats:
    """Project from clip space to x and y from -1 to 1, clipped at the window's edges."""
    start, span = ends[:, 0], ends[:, 1] - ends[:, 0]
    inside = np.concatenate([ends[..., 3:] - ends[..., :3], ends[..., 3:] + ends[..., :3]], axis=2)
    first, last = inside[:, 0], inside[:, 1]
    crossing = first / np.where(first == last, 1, first - last)
    enters = np.where(first < 0, crossing, 0).max(axis=1)
    leaves = np.where(last < 0, crossing, 1).min(axis=1)
    seen = (enters < leaves) & ~((first < 0) & (last < 0)).any(axis=1)
    shares = np.column_stack([enters, leaves])[seen, :, None]
    cut: Floats = start[seen, None] + shares * span[seen, None]
    return cut[..., :2] / cut[..., 3:]
