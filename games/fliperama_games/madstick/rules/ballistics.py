"""Where a shot goes. The laser and the bullets share one arc and one test, so they agree."""

import math
from functools import cache
from typing import NamedTuple

from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import (
    GUN_REACH,
    PART_SIZES,
    PROP_SIZES,
    PropKind,
    shoulder,
)
from fliperama_games.madstick.rules.layout import GATE_HEIGHT, GATE_WIDTH
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World

Point = tuple[float, float]

BULLET_RADIUS = 0.05
_LASER_STEP = 1.25
_HALF_SIZES = tuple((PROP_SIZES[kind].width / 2, PROP_SIZES[kind].height / 2) for kind in PropKind)
_PROP_REACH, _FIGURE_REACH = 0.6, 1.3


class Hit(NamedTuple):
    """What a shot hit. With neither a figure nor a prop, it hit the level itself."""

    share: float
    """How far along the segment."""
    x: float
    z: float
    figure: int | None = None
    slot: int = 0
    prop: int | None = None
    """Its row."""


class Laser(NamedTuple):
    points: list[Point]
    """From the muzzle to where the shot ends."""
    hit: Hit | None


def laser(world: World, figure: Figure, angle: float) -> Laser:
    """The arc of the shot that `figure` would fire now."""
    weapon = figure.kind.weapon
    x, z = shoulder(figure.poses, figure.kind.scale)
    vx, vz = weapon.speed * math.cos(angle), weapon.speed * math.sin(angle)
    reach = GUN_REACH * figure.kind.scale
    points: list[Point] = []
    last, flown = (x, z), reach
    far = x + vx * balance.BULLET_RANGE / weapon.speed
    targets = _Targets(world, min(x, far), max(x, far), hostile=figure.id != HERO_ID)
    while True:
        time = flown / weapon.speed
        point = x + vx * time, z + vz * time - weapon.drop * time * time / 2
        if hit := targets.trace(last, point):
            end = hit.x, hit.z
            return Laser([*points, end] if points else [last, end], hit)
        points.append(point)
        if flown >= balance.BULLET_RANGE:
            return Laser(points, None)
        last, flown = point, min(flown + _LASER_STEP, balance.BULLET_RANGE)


def aim_at(figure: Figure, x: float, z: float) -> float:
    """The angle at which a figure's shot falls on x, z: for a mouse pointer, or a bot."""
    weapon = figure.kind.weapon
    from_x, from_z = shoulder(figure.poses, figure.kind.scale)
    dx, dz = x - from_x, z - from_z
    raised = dz
    for _ in range(3):
        time = min(math.hypot(dx, raised), balance.BULLET_RANGE) / weapon.speed
        raised = dz + weapon.drop * time * time / 2
    return math.atan2(raised, dx)


def trace(world: World, start: Point, end: Point, *, hostile: bool) -> Hit | None:
    """The first thing on a segment. Hostile shots pass enemies, and a rolling hero."""
    left, right = min(start[0], end[0]), max(start[0], end[0])
    return _Targets(world, left, right, hostile=hostile).trace(start, end)


class _Targets:
    """All that a shot can hit between two values of x, gathered once for a laser's segments."""

    def __init__(self, world: World, left: float, right: float, *, hostile: bool) -> None:
        half, props = GATE_WIDTH / 2, world.props
        walls = [(wall.left, wall.right, wall.bottom, wall.top) for wall in world.level.platforms]
        walls += [(at.x - half, at.x + half, 0, GATE_HEIGHT) for at in world.gates if at.closed]
        self._walls = [wall for wall in walls if wall[0] <= right and left <= wall[1]]
        self._props = [
            (x, props.z.item(row), row)
            for row, x in enumerate(props.x.tolist())
            if left - _PROP_REACH < x < right + _PROP_REACH
        ]
        self._table = props
        self._figures: list[tuple[float, float, Figure]] = []
        for figure in world.figures.values():
            if (figure.id == HERO_ID) == hostile and not figure.settled and figure.action != "roll":
                reach = _FIGURE_REACH * figure.kind.scale
                self._figures.append((figure.x - reach, figure.x + reach, figure))

    def trace(self, start: Point, end: Point) -> Hit | None:
        (x, z), dx, dz = start, end[0] - start[0], end[1] - start[1]
        left, right = min(x, end[0]), max(x, end[0])
        share = z / -dz if end[1] < 0 <= z else math.inf
        for wall in self._walls:
            if wall[0] <= right and left <= wall[1]:
                share = min(share, _enters(x, z, dx, dz, *wall))
        struck: tuple[int | None, int, int | None] = None, 0, None

        # Most things lie well to one side of the line, which a cross product tells for little.
        length, near, far = math.hypot(dx, dz), left - _PROP_REACH, right + _PROP_REACH
        for prop_x, prop_z, row in self._props:
            if near < prop_x < far and abs((prop_x - x) * dz - (prop_z - z) * dx) < (
                _PROP_REACH * length
            ):
                wide, high = _HALF_SIZES[self._table.kind[row]]
                local = _into_frame(x - prop_x, z - prop_z, dx, dz, self._table.angle[row])
                if (found := _enters(*local, -wide, wide, -high, high)) < share:
                    share, struck = found, (None, 0, row)

        for first, last, figure in self._figures:
            if first >= right or left >= last:
                continue
            for slot, (pose, (radius, long, reach)) in enumerate(
                zip(figure.poses, _capsules(figure.kind.scale), strict=True)
            ):
                if not left - reach <= pose.x <= right + reach:
                    continue
                if abs((pose.x - x) * dz - (pose.z - z) * dx) <= reach * length:
                    local = _into_frame(x - pose.x, z - pose.z, dx, dz, pose.angle)
                    if (found := _enters_capsule(*local, radius, long)) < share:
                        share, struck = found, (figure.id, slot, None)
        return Hit(share, x + dx * share, z + dz * share, *struck) if share <= 1 else None


@cache
def _capsules(scale: float) -> tuple[tuple[float, float, float], ...]:
    """By slot: the radius that a bullet's centre must enter, the length, and the furthest reach."""
    sizes = ((size.radius * scale + BULLET_RADIUS, size.length * scale) for size in PART_SIZES)
    return tuple((radius, length, radius + length / 2) for radius, length in sizes)


def is_walled_off(world: World, start: Point, end: Point) -> bool:
    (x, z), dx, dz = start, end[0] - start[0], end[1] - start[1]
    left, right = min(x, end[0]), max(x, end[0])
    return any(gate.closed and left < gate.x < right for gate in world.gates) or any(
        _enters(x, z, dx, dz, wall.left, wall.right, wall.bottom, wall.top) <= 1
        for wall in world.level.platforms
        if wall.left <= right and left <= wall.right
    )


def _into_frame(
    x: float, z: float, dx: float, dz: float, angle: float
) -> tuple[float, float, float, float]:
    cos, sin = math.cos(angle), math.sin(angle)
    return x * cos + z * sin, z * cos - x * sin, dx * cos + dz * sin, dz * cos - dx * sin


def _enters(
    x: float, z: float, dx: float, dz: float, left: float, right: float, bottom: float, top: float
) -> float:
    """The share of the segment at which it enters a box, or infinity."""
    first, last = 0.0, 1.0
    for at, run, low, high in ((x, dx, left, right), (z, dz, bottom, top)):
        if run:
            near, far = (low - at) / run, (high - at) / run
            first, last = max(first, min(near, far)), min(last, max(near, far))
        elif not low <= at <= high:
            return math.inf
    return first if first <= last else math.inf


def _enters_capsule(
    x: float, z: float, dx: float, dz: float, radius: float, length: float
) -> float:
    half = length / 2
    if _enters(x, z, dx, dz, -radius, radius, -half - radius, half + radius) > 1:
        return math.inf
    share = _enters(x, z, dx, dz, -radius, radius, -half, half)
    for cap_z in (z - half, z + half):
        outside = x * x + cap_z * cap_z - radius * radius
        if outside <= 0:
            return 0.0
        toward, squared = -(x * dx + cap_z * dz), dx * dx + dz * dz
        if toward > 0 and (root := toward * toward - squared * outside) >= 0:
            share = min(share, (toward - math.sqrt(root)) / squared)
    return share
