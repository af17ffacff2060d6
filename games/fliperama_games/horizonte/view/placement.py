"""Where a vehicle or a figure is drawn, between two ticks."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from panda3d.core import Quat

import fliperama as fl
from fliperama.mesh import Vector

_JUMP = 4.0


class Placement(NamedTuple):
    """Its angles are degrees about X, Y and Z, as an entity's."""

    at: fl.Vec3
    degrees: Vector

    @staticmethod
    def level(at: Sequence[float], heading: float) -> "Placement":
        return Placement(fl.Vec3(*at), (0, 0, math.degrees(heading)))

    @property
    def heading(self) -> float:
        return math.radians(self.degrees[2])

    def turned(self, vector: Vector) -> fl.Vec3:
        (x, y, z), turn = self.degrees, Quat()
        turn.set_hpr((z, x, y))
        return fl.Vec3(*turn.xform(vector))

    def moved(self, by: Vector) -> "Placement":
        """Along its own axes."""
        return self._replace(at=self.at + self.turned(by))

    def towards(self, other: "Placement", share: float) -> "Placement":
        if (other.at - self.at).length > _JUMP:
            return other
        pairs = zip(self.degrees, other.degrees, strict=True)
        x, y, z = (a + math.remainder(b - a, 360) * share for a, b in pairs)
        return Placement(self.at + (other.at - self.at) * share, (x, y, z))


def columns(placements: Sequence[Placement]) -> dict[str, Any]:
    """As a `pitching` crowd takes them."""
    x, y, z = zip(*(each.at for each in placements), strict=True)
    pitch, lean, heading = zip(*(map(math.radians, it.degrees) for it in placements), strict=True)
    roll = [-each for each in lean]
    return {"x": x, "y": y, "z": z, "heading": heading, "pitch": pitch, "roll": roll}
