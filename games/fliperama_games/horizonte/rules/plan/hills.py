"""What is out of town: the hill road, the lookout, and the woods and rocks on the slopes."""

from functools import cache

import numpy as np

from fliperama.sim import Floats, Stream
from fliperama_games.horizonte.rules.plan.grid import (
    EAST,
    KERB_HEIGHT,
    NORTH,
    SOUTH,
    STREETS,
    WEST,
    Point,
    Thing,
)
from fliperama_models.horizonte import hill_road, terrain

LOOKOUT = Thing("lookout", *hill_road.LOOKOUT[:2], z=hill_road.LOOKOUT[2])

HILL_ROAD: tuple[Point, ...] = (
    *((STREETS[-1] + along, hill_road.START[1], -KERB_HEIGHT) for along in (0, 3)),
    *((x, y, z) for x, y, z in hill_road.centre_line().tolist()),
    *(LOOKOUT.point(0, back) for back in (-10, -7.5, -5, -2.5, 0)),
)
"""Its centre line, from the junction to the middle of the lookout."""


def hill() -> list[Thing]:
    line, lamps = hill_road.centre_line().tolist(), []
    for index, facing in ((4, SOUTH), (17, WEST), (29, WEST), (45, NORTH), (61, WEST), (81, WEST)):
        x, y, z = line[index]
        lamps.append(Thing("", x, y, facing, z).holding("lamp", 0, hill_road.HALF_WIDTH + 0.25))
    on_top = (
        ("telescope", -12.2, -2, EAST),
        ("telescope", -12.2, 2, EAST),
        ("bench", -9.6, -6, WEST),
        ("bench", -9.6, 6, WEST),
        ("bench", 12.2, 0, WEST),
        ("kite_reel", 9.6, 7.2, WEST),
        ("lamp", -7, 10.6, SOUTH),
        ("lamp", -8, -9.9, NORTH),
        ("lamp", 11.6, -5.2, WEST),
    )
    return [
        Thing("hill_road", 0, 0),
        Thing("hill_parapets", 0, 0),
        *lamps,
        LOOKOUT,
        *(LOOKOUT.holding(*it) for it in on_top),
        LOOKOUT.holding("bench", hill_road.GAZEBO[0] + 0.8, hill_road.GAZEBO[1], WEST, 0.15),
    ]


@cache
def wilds() -> tuple[Thing, ...]:
    """The trees, bushes and rocks outside the city. Nothing here can be used."""
    crags = _cliffs()
    return (*_slopes(crags), *crags, *_forest())


def _scattered(spacing: float, chance: Stream) -> tuple[Floats, Floats]:
    """A place somewhere in each square of a grid, outside the city."""
    grid = np.meshgrid(np.arange(-226, 275, spacing), np.arange(-205, 205, spacing))
    x, y = (
        np.round(each.ravel() + chance.uniforms(each.size, 0, 0.7 * spacing), 1) for each in grid
    )
    outside = terrain.past_town(x, y) > 1.5
    return x[outside], y[outside]


def _planted(
    kinds: dict[str, float],
    sizes: tuple[float, ...],
    x: Floats,
    y: Floats,
    z: Floats,
    chance: Stream,
) -> list[Thing]:
    """`kinds` says how common each is."""
    names, weights = list(kinds), list(kinds.values())
    return [
        Thing(names[chance.weighted(weights)], a, b, chance.below(4), c, chance.choice(sizes))
        for a, b, c in zip(x.tolist(), y.tolist(), z.tolist(), strict=True)
    ]


def _slopes(crags: list[Thing]) -> list[Thing]:
    chance = Stream(1, "slopes")
    x, y = _scattered(7, chance)
    z, lookout = terrain.height(x, y), terrain.from_lookout(x, y)
    free = (terrain.past_cliff(x, y) < -2.5) & (terrain.from_road(x, y)[0] > 8.5) & (lookout > 3)
    crag_x, crag_y, size = np.array([(it.x, it.y, it.scale) for it in crags]).T
    free &= (np.hypot(x[:, None] - crag_x, y[:, None] - crag_y) > 9.5 * size).all(axis=1)
    # Nothing tall grows where it would hide the city from the lookout.
    in_view = (lookout < 30) & (x < LOOKOUT.x) & (z > LOOKOUT.z - 12)
    low = (terrain.past_town(x, y) < 5) | in_view | (x < -125)
    undergrowth = {"bush": 4.0, "boulder": 1.0}
    woods = {"wild_tree": 6, "young_tree": 4, "purple_tree": 0.8, "bush": 2, "boulder": 1.2}
    return [
        thing
        for kinds, at in ((undergrowth, free & low & (x > -130)), (woods, free & ~low))
        for thing in _planted(kinds, (0.9, 1.1, 1.35), x[at], y[at], z[at], chance)
    ]


def _cliffs() -> list[Thing]:
    chance = Stream(1, "cliffs")
    x, y = _scattered(3, chance)
    on_face = np.abs(terrain.past_cliff(x, y) - 5) < 1.2
    x, y = x[on_face], y[on_face]
    apart: list[int] = []
    for n in range(len(x)):
        if ((x[apart] - x[n]) ** 2 + (y[apart] - y[n]) ** 2 > 130).all():
            apart.append(n)
    x, y = x[apart], y[apart]
    z = terrain.height(x, y) - np.round(chance.uniforms(len(x), 5, 10), 1)
    return _planted({"crag": 1, "mossy_crag": 1.2}, (0.75, 0.95, 1.2), x, y, z, chance)


def _forest() -> list[Thing]:
    chance = Stream(1, "forest")
    x, y = _scattered(14.5, chance)
    beyond = terrain.past_cliff(x, y)
    at = (beyond > 11) & (beyond < 48) & (x > -212)
    return _planted({"grove": 1}, (1, 1.2, 1.4), x[at], y[at], terrain.height(x, y)[at], chance)
