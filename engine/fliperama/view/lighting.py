"""The lamps that entities carry, as the stage takes them."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from fliperama.mesh.lamp import Lamp
from fliperama.render.lamps import MOST_LAMPS
from fliperama.view.blending import Instances
from fliperama.world import rotation
from fliperama.world.vector import Vec3


def lamps_near(everything: Iterable[Instances], point: Vec3) -> list[Lamp]:
    """Of each kind, only as many as could be among the nearest."""
    found = []
    for each in everything:
        if not (own := each.kind.lamps):
            continue
        turns = rotation.matrices(each.values[3:].T * (180 / math.pi))
        local = np.array([lamp.position for lamp in own]) * each.sizes.T[:, None]
        places = local @ turns.transpose(0, 2, 1) + each.values[:3].T[:, None]
        ranges = np.abs(each.sizes).max(axis=0)[:, None] * [lamp.range for lamp in own]
        lit = (ranges > 0) & (each.colors[:, :3].max(axis=1, keepdims=True) > 0)
        remoteness = np.where(lit, np.linalg.norm(places - point, axis=2) - ranges / 2, np.inf)
        nearest = np.argsort(remoteness, axis=None)[: min(MOST_LAMPS + 1, lit.sum())]
        for entity, number in zip(*np.unravel_index(nearest, ranges.shape), strict=True):
            lamp = own[number]
            found.append(
                replace(
                    lamp,
                    position=Vec3(*places[entity, number].tolist()),
                    color=Vec3(*(each.colors[entity, :3] * lamp.color).tolist()),
                    range=float(ranges[entity, number]),
                    direction=lamp.direction and Vec3(*(turns[entity] @ lamp.direction).tolist()),
                )
            )
    return found
