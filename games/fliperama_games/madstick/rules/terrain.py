"""Questions about what is underfoot, overhead and ahead."""

import numpy as np

from fliperama_games.madstick.rules.anatomy import PROP_SIZES, PropKind
from fliperama_games.madstick.rules.layout import GATE_WIDTH, Platform
from fliperama_games.madstick.rules.machinery import LOAD_BOTTOM, LOAD_HEIGHT
from fliperama_games.madstick.rules.state import Figure, World

FOOTHOLD = 0.32
"""How far past an edge one can stand, and from how far one steps up."""
STEP_HEIGHT = 0.55
_HIGH_WALL, _KICKING_ROOM = 2.5, 0.8
_PROP_HALF = PROP_SIZES[PropKind.CRATE].height / 2


def floor_under(world: World, x: float, z: float) -> float:
    """The highest platform or hanging load at x that is no higher than z."""
    floor = 0.0
    for platform in world.level.platforms:
        if platform.left - FOOTHOLD < x < platform.right + FOOTHOLD and floor < platform.top <= z:
            floor = platform.top
    top = LOAD_BOTTOM + LOAD_HEIGHT
    if floor < top <= z and any(load.spans(x, FOOTHOLD) for load in world.physics.loads):
        return top
    return floor


def footing(world: World, figure: Figure) -> float:
    """The height that a figure can stand on. In the air, it climbs a ledge its hips clear."""
    x, z = figure.x, figure.z
    floor = floor_under(world, x, z - (0.3 if figure.grounded else 0.1))
    if z - floor > 1.25 * figure.kind.scale:
        props = world.props
        below = (np.abs(props.x - x) < _PROP_HALF + 0.15) & (props.z < z - _PROP_HALF - 0.4)
        floor = max(floor, props.z[below].max(initial=-1) + _PROP_HALF)
    return float(floor)


def is_cramped(world: World, x: float, floor: float, height: float) -> bool:
    return any(
        platform.left - 0.1 < x < platform.right + 0.1 and floor < platform.bottom < floor + height
        for platform in world.level.platforms
    )


def obstacle_ahead(world: World, figure: Figure, direction: int, reach: float) -> Platform | None:
    """The nearest solid that is too high to step on and too low to walk under."""
    x, feet = figure.x, floor_under(world, figure.x, figure.z)
    nearest = None
    for platform in world.level.platforms:
        gap = platform.left - x if direction > 0 else x - platform.right
        blocks = platform.top > feet + STEP_HEIGHT and platform.bottom < feet + 1.9
        if -0.2 < gap < reach and blocks:
            nearest, reach = platform, gap
    return nearest


def wall_beside(world: World, figure: Figure) -> int:
    """The side on which a high wall is near enough to kick off, or 0. A gate is too smooth."""
    x, z = figure.x, figure.z
    for wall in world.level.platforms:
        high = wall.look != "beam" and wall.top - wall.bottom > _HIGH_WALL
        if high and wall.bottom < z - 0.6 and z < wall.top + 0.1:
            if 0 < wall.left - x < _KICKING_ROOM:
                return 1
            if 0 < x - wall.right < _KICKING_ROOM:
                return -1
    return 0


def bounds(world: World, x: float) -> tuple[float, float]:
    """The free stretch around x, between closed gates."""
    closed = [gate.x for gate in world.gates if gate.closed]
    left = max((gate for gate in closed if gate <= x), default=x)
    right = min((gate for gate in closed if gate > x), default=x)
    return left + GATE_WIDTH / 2, right - GATE_WIDTH / 2
