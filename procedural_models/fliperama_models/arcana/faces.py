"""Eyes and mouths, painted on the front of an ellipsoid `skull` that is centred on the origin."""

import numpy as np

from fliperama.mesh import Mesh, Point, Vector, join, normalized, rgb, shapes
from fliperama.sim import Floats
from fliperama_models.arcana.kit import BONE, INK, SNOW
from fliperama_models.arcana.rig import EYES, WINCE

_DISC = shapes.oval((0, 0), 1, 12)
_CHEVRON = shapes.polygon((1.1, 0.9), (-1.1, 0), (1.1, -0.9), (0.5, 0))


def mark(skull: Vector, outline: Floats, color: int, layer: int = 0) -> Mesh:
    """A patch of paint. Its whole outline must be in sight of its middle."""
    points = np.vstack([outline.mean(axis=0), outline])
    unit = np.insert(points, 1, 0, axis=1) / skull
    unit[:, 1] = -np.sqrt(np.maximum(0.01, 1 - unit[:, 0] ** 2 - unit[:, 2] ** 2))
    rim = np.arange(len(outline))
    fan = np.stack([0 * rim, rim + 1, (rim + 1) % len(rim) + 1], axis=1)
    positions = unit * skull * (1.03 + 0.014 * layer)
    return Mesh.of(positions, normalized(unit), rgb(color), fan).unlined()


def spot(skull: Vector, at: Point, radii: float | Point, color: int, layer: int = 0) -> Mesh:
    return mark(skull, _DISC * radii + at, color, layer)


def _lidded(at: Point, radii: Point, frown: float) -> Floats:
    """A left eye, under a lid that slopes to the nose; away from it if `frown` is negative."""
    shape = _DISC.copy()
    shape[:, 1] = np.minimum(shape[:, 1], 1 - 0.75 * abs(frown) + 0.6 * frown * shape[:, 0])
    return shape * radii + at


def _blinking(skull: Vector, at: Point, size: float, shut: int, *layers: Mesh) -> Mesh:
    wince = mark(skull, _CHEVRON * size + at, shut, 2)
    eye = join(join(*layers).on(EYES), wince.on(WINCE)).glowing()
    return eye.symmetric() if at[0] else eye


def eyes(skull: Vector, at: Point, size: float, frown: float = 0.0, white: int = SNOW) -> Mesh:
    """Whites and pupils. One eye if `at` is on the centre line."""
    x, z = at
    return _blinking(
        skull,
        at,
        size,
        INK,
        mark(skull, _lidded(at, (size * 1.22, size * 1.4), frown), INK),
        mark(skull, _lidded(at, (size, size * 1.12), frown), white, 1),
        spot(skull, (x * 0.86, z - size * 0.2), (size * 0.48, size * 0.6), INK, 2),
    )


def beads(skull: Vector, at: Point, size: float, color: int = INK) -> Mesh:
    """Dark, friendly eyes with a glint."""
    x, z = at
    return _blinking(
        skull,
        at,
        size * 1.2,
        INK,
        spot(skull, at, (size, size * 1.45), color),
        spot(skull, (x - size * 0.15, z + size * 0.55), size * 0.45, SNOW, 1),
    )


def embers(skull: Vector, at: Point, size: float, color: int, frown: float = 0.8) -> Mesh:
    """Eyes that burn in dark sockets."""
    socket = mark(skull, _lidded(at, (size * 1.45, size * 1.55), frown), INK).glowing()
    fire = mark(skull, _lidded(at, (size, size), frown), color, 1)
    return join(socket.symmetric(), _blinking(skull, at, size, color, fire))


def maw(skull: Vector, z: float, radii: Point, teeth: int = 0, color: int = INK) -> Mesh:
    """A grin, with teeth that hang from its upper lip."""
    shape = _DISC.copy()
    shape[:, 1] = np.minimum(shape[:, 1], 0.15 + 0.25 * shape[:, 0] ** 2)
    parts = [mark(skull, shape * radii + (0, z), color).glowing()]
    half = min(0.26, 0.8 / max(teeth, 1))
    for x in np.linspace(-0.55, 0.55, teeth).tolist():
        tooth = shapes.polygon((x - half, 0.25), (x, -0.6), (x + half, 0.25)) * radii + (0, z)
        parts.append(mark(skull, tooth, BONE, 1).glowing())
    return join(*parts)
