"""The point and spot lights that a stage's shaders take."""

import math
from collections.abc import Sequence

from panda3d.core import LVecBase4f, NodePath, PTA_LVecBase4f

from fliperama.mesh.lamp import Lamp
from fliperama.mesh.transform import Vector

MOST_LAMPS = 8

_FADE_OVER = 2.0  # units, by which the last lamps chosen are nearer than the first left out


class LampInputs:
    """The shader's arrays of the lamps in use."""

    def __init__(self, root: NodePath) -> None:
        names = "lamp_places", "lamp_colors", "lamp_aims"
        self._arrays = [PTA_LVecBase4f.empty_array(MOST_LAMPS) for _ in names]
        for name, array in zip(names, self._arrays, strict=True):
            root.set_shader_input(name, array)

    def choose(self, lamps: Sequence[Lamp], near: Vector) -> None:
        """Those nearest to a point. One that is about to give way to another fades out first."""
        ranked = sorted(((_remoteness(it, near), it) for it in lamps), key=lambda pair: pair[0])
        cut = ranked[MOST_LAMPS][0] if len(ranked) > MOST_LAMPS else math.inf
        places, colors, aims = self._arrays
        for slot, (remoteness, lamp) in enumerate(ranked[:MOST_LAMPS]):
            share = min(1.0, (cut - remoteness) / _FADE_OVER)
            inner, outer = map(math.cos, lamp.angles) if lamp.direction else (-2.0, -3.0)
            places[slot] = LVecBase4f(*lamp.position, 1 / lamp.range)
            red, green, blue = (share * each for each in lamp.color)
            colors[slot] = LVecBase4f(red, green, blue, max(inner, outer + 1e-3))
            x, y, z = lamp.direction or (0, 0, 0)
            aims[slot] = LVecBase4f(x, y, z, outer)
        if len(ranked) < MOST_LAMPS:
            places[len(ranked)] = LVecBase4f(0)  # the shader stops here


def _remoteness(lamp: Lamp, point: Vector) -> float:
    return math.dist(lamp.position, point) - lamp.range / 2
