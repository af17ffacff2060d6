import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.mesh.color import WHITE, rgb
from fliperama.mesh.drawing import Drawing, Gradient
from fliperama.mesh.polygon import signed_area, simplified, triangulate
from fliperama.mesh.shapes import curve, grown, moved, oval, rectangle, stroke, within

spiky = st.lists(st.floats(0.2, 3), min_size=4, max_size=40).map(
    lambda radii: oval((0, 0), 1, len(radii)) * np.array(radii)[:, None]
)


@given(spiky)
def test_triangles_cover_a_polygon_exactly(shape):
    areas = [signed_area(shape[triangle]) for triangle in triangulate(shape)]
    assert len(areas) == len(shape) - 2
    assert min(areas) > -1e-9
    assert sum(areas) == pytest.approx(signed_area(shape))


def test_simplifying_stays_within_the_tolerance():
    corners = simplified(oval((0, 0), 100, 400), 1)
    middles = (corners + np.roll(corners, 1, axis=0)) / 2
    assert len(corners) < 40
    assert np.hypot(*middles.T).min() >= 99


def test_the_light_mesh_drops_corners_and_hairlines():
    art = Drawing().fill(oval((0, 0), 30, 64), WHITE).fill(stroke([(0, 0), (20, 0)], 0.3), rgb(0))
    full, light = art.meshes()(False), art.meshes()(True)
    assert len(light.triangles) < len(full.triangles) / 3
    assert (full.colors[:, 0].min(), light.colors[:, 0].min()) == (0, 1)


def test_shape_operations_give_the_right_areas():
    square = rectangle((0, 0), (2, 2))
    assert signed_area(grown(square, 1)) == pytest.approx(16)
    assert signed_area(within(rectangle((1, 1), (2, 2)), square)) == pytest.approx(1)
    assert signed_area(moved(square, scale=(-2, 1), turn=30)) == pytest.approx(8)
    assert signed_area(stroke([(0, 0), (10, 0)], 2)) == pytest.approx(20 + math.pi, rel=0.01)


def test_a_curve_passes_through_its_points():
    points = [(0, 0), (1, 3), (4, -1), (5, 5)]
    assert curve(*points, steps=5)[::5] == pytest.approx(np.array(points))


def test_a_picture_has_the_area_and_smooth_edge_of_its_shape():
    opacity = Drawing().fill(oval((5, 5), 3, 200), WHITE).rasterize(66)[..., 3]
    assert opacity.sum() == pytest.approx(math.pi * 32**2, rel=0.002)
    assert ((opacity > 0.1) & (opacity < 0.9)).sum() > 100


def test_later_fills_cover_earlier_ones_and_the_bottom_row_comes_first():
    art = Drawing().fill(
        rectangle((0, 0), (2, 2)), Gradient.vertical(1, rgb(0xFF0000), -1, rgb(0x0000FF))
    )
    picture = art.fill(oval((0, 0), 0.3), rgb(0x00FF00)).rasterize(40)
    assert picture[20, 20] == pytest.approx((0, 1, 0, 1))
    assert picture[2, 20] == pytest.approx((0, 0, 1, 1), abs=0.05)
    assert picture[37, 20] == pytest.approx((1, 0, 0, 1), abs=0.05)
