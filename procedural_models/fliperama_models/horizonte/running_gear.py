"""The wheels and steering of a vehicle that can be driven, and the two clips that turn them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from fliperama.mesh import (
    Clip,
    Color,
    Mesh,
    Model,
    Move,
    Pose,
    Skeleton,
    Vector,
    join,
    shapes,
    solids,
)
from fliperama_models.horizonte.kit import SLATE, STEEL, Parts, on_wall, patch
from fliperama_models.horizonte.vehicles import TYRE

STEERING, CRANKS = 1, 2
"""The joints for a handlebar and for a bicycle's cranks."""
_LOCK = 0.38  # blending two clips turned further apart would squash the wheels


def tyre(radius: float, width: float, hub: Color, fine: bool) -> Mesh:
    """About the X axis."""
    half, edge = width / 2, radius * 0.84
    rounded = [(edge, -half), (radius, -half * 0.5), (radius, half * 0.5), (edge, half)]
    profile = [(0, -half), rounded[0], *rounded, rounded[-1], (0, half)]
    rubber = solids.lathe(profile, TYRE, 14) if fine else solids.cylinder(radius, width, TYRE, 8)
    cap = join(
        patch(shapes.oval((0, 0), radius * 0.6, 12 if fine else 6), hub, 0.3),
        patch(shapes.star((0, 0), radius * 0.5, radius * 0.2, 3), SLATE, 0.6),
    )
    return join(rubber.placed(roll=math.pi / 2), on_wall(cap, 1, half).symmetric())


@dataclass(frozen=True)
class Gear:
    axles: tuple[float, ...]
    """The y of each, with the steered one first."""
    half_track: float
    """0 gives one wheel an axle."""
    radius: float
    width: float = 0.32
    hub: Color = STEEL
    turns: int = 1
    """Of the wheels, in one play of a clip."""
    cranks: Vector = (0, 0, 0)
    wheel: Callable[[float, float, Color, bool], Mesh] = tyre

    @property
    def roll_metres(self) -> float:
        return math.tau * self.radius * self.turns

    def under(self, body: Callable[[bool], Parts], shadow_radius: float) -> Model:
        """`body` is a function of `fine`."""
        skeleton, front = Skeleton(), self.axles[0]
        skeleton.add("steering", (0, front + 0.15, 0))
        skeleton.add("cranks", self.cranks)
        xs = (-self.half_track, self.half_track) if self.half_track else (0.0,)
        hubs = [(x, y, self.radius) for y in self.axles for x in xs]
        wheels = {
            skeleton.add(f"wheel{n}", hub, STEERING if hub[:2] == (0, front) else 0): hub
            for n, hub in enumerate(hubs)
        }

        def build(light: bool) -> Mesh:
            wheel = self.wheel(self.radius, self.width, self.hub, not light)
            return join(*body(not light), *(wheel.placed(at).on(n) for n, at in wheels.items()))

        def pose(lock: float, phase: float) -> Pose:
            spin = math.tau * phase
            return {
                STEERING: Move(heading=lock),
                CRANKS: Move(pitch=spin),
                **{
                    joint: Move(spin * self.turns, heading=lock if x and y == front else 0)
                    for joint, (x, y, _) in wheels.items()
                },
            }

        clips = Clip("left", 0.8, partial(pose, _LOCK)), Clip("right", 0.8, partial(pose, -_LOCK))
        return Model(build, skeleton, clips, shadow_radius=shadow_radius)
