"""Cameras. Each keeps its framing whatever the shape of the window."""

import math

import numpy as np
from panda3d.core import Camera as CameraNode
from panda3d.core import (
    Lens,
    LMatrix4f,
    NodePath,
    OrthographicLens,
    PerspectiveLens,
    Point2,
    Point3,
)

from fliperama.arrays import Floats, Mask
from fliperama.mesh.transform import Vector


class Camera:
    """The base of both cameras: where a stage is seen from."""

    def __init__(self, lens: Lens) -> None:
        self.lens = lens
        self.node = NodePath(CameraNode("camera", lens))
        self.aspect = 1.0
        self._frustum: tuple[LMatrix4f, Floats] | None = None

    def look(self, eye: Vector, target: Vector) -> None:
        """Put the camera at `eye`, looking at `target`."""
        self.node.set_pos(*eye)
        self.node.look_at(*target)

    def orbit(self, target: Vector, distance: float, heading: float, elevation: float) -> None:
        """Look at a point from a distance. Angles are radians; heading 0 faces along Y."""
        level = distance * math.cos(elevation)
        x, y, z = target
        eye = x + level * math.sin(heading), y - level * math.cos(heading)
        self.look((*eye, z + distance * math.sin(elevation)), target)

    def project(self, point: Vector) -> tuple[float, float] | None:
        """Where a point shows, from (0, 0) at the top left to (1, 1); None if it does not."""
        on_film = Point2()
        local = self.node.get_relative_point(self.node.get_top(), Point3(*point))
        if not self.lens.project(local, on_film):
            return None
        return (1 + on_film.x) / 2, (1 - on_film.y) / 2

    def ray(self, x: float, y: float) -> tuple[Vector, Vector]:
        """The origin and direction of the ray through a place that `project` would give."""
        near, far, top = Point3(), Point3(), self.node.get_top()
        self.lens.extrude(Point2(2 * x - 1, 1 - 2 * y), near, far)
        origin = top.get_relative_point(self.node, near)
        way = top.get_relative_vector(self.node, (far - near).normalized())
        return (origin.x, origin.y, origin.z), (way.x, way.y, way.z)

    def sees(self, centres: Floats, radii: Floats | float) -> tuple[Floats, Mask]:
        """For each sphere, its distance from the camera and whether any of it is in view."""
        to_film = self.node.get_top().get_mat(self.node) * self.lens.get_projection_mat()
        if self._frustum is None or self._frustum[0] != to_film:
            matrix = np.array(to_film)
            planes = matrix[:, 3:] + np.hstack([matrix[:, :3], -matrix[:, :3]])
            self._frustum = to_film, planes / np.sqrt((planes[:3] ** 2).sum(axis=0))
        planes = self._frustum[1]
        inside = planes[:3].T @ centres.T + planes[3, :, None]
        away = centres - tuple(self.node.get_pos())
        return np.sqrt(np.einsum("ij,ij->i", away, away)), inside.min(axis=0) > -radii

    def fit(self, aspect: float) -> None:
        """Adapt the lens to a picture's width over its height. The stage calls this."""
        self.aspect = aspect


class PerspectiveCamera(Camera):
    """A camera with perspective. `field_of_view`, in degrees, spans the window's shorter side.

    It draws what lies between the distances `near` and `far`.
    """

    def __init__(self, field_of_view: float = 40, near: float = 0.3, far: float = 400) -> None:
        super().__init__(PerspectiveLens())
        self.lens.set_near_far(near, far)
        self._half_view = math.tan(math.radians(field_of_view) / 2)

    def set_field_of_view(self, degrees: float) -> None:
        self._half_view = math.tan(math.radians(degrees) / 2)
        self.fit(self.aspect)

    def fit(self, aspect: float) -> None:
        super().fit(aspect)
        halves = self._half_view * max(1, aspect), self._half_view * max(1, 1 / aspect)
        self.lens.set_fov(*(2 * math.degrees(math.atan(half)) for half in halves))


class OrthographicCamera(Camera):
    """A camera with no perspective, which shows at least `width` by `height` units.

    It starts out facing flat art in the XZ plane.
    """

    _DISTANCE = 500

    def __init__(self, width: float = 2, height: float = 2) -> None:
        super().__init__(OrthographicLens())
        self.lens.set_near_far(0, 2 * self._DISTANCE)
        self.frame(0, 0, width, height)

    @property
    def visible_size(self) -> tuple[float, float]:
        """The width and height in view, in units."""
        height = max(self._framed[1], self._framed[0] / self.aspect)
        return height * self.aspect, height

    def frame(self, centre_x: float, centre_z: float, width: float, height: float) -> None:
        """Face the XZ plane, and show at least this rectangle of it."""
        self._framed = width, height
        self.look((centre_x, -self._DISTANCE, centre_z), (centre_x, 0, centre_z))
        self.fit(self.aspect)

    def fit(self, aspect: float) -> None:
        super().fit(aspect)
        self.lens.set_film_size(*self.visible_size)
