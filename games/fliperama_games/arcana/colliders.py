"""The shapes that the rules test, for the F3 overlay."""

import numpy as np

from fliperama.mesh import Colliders, wires
from fliperama_games.arcana.rules.balance import HERO_RADIUS, HOSTILE_SHOT_RADIUS
from fliperama_games.arcana.rules.content import SHOTS
from fliperama_games.arcana.rules.state import World

_SHOT_RADII = np.array([kind.radius for kind in SHOTS.values()])


def colliders(world: World) -> Colliders:
    for hero in world.standing:
        yield "player", wires.ovals(hero.x, hero.y, HERO_RADIUS)
    yield "player", wires.ovals(world.shots.x, world.shots.y, _SHOT_RADII[world.shots.kind])
    yield "player", wires.ovals(world.zones.x, world.zones.y, world.zones.radius)
    yield "hostile", wires.ovals(world.enemies.x, world.enemies.y, world.enemies.radius)
    yield "hostile", wires.ovals(world.hostile_shots.x, world.hostile_shots.y, HOSTILE_SHOT_RADIUS)
    areas = world.warnings
    dx, dy = areas.end_x - areas.x, areas.end_y - areas.y
    middle = areas.x + dx / 2, areas.y + dy / 2
    yield "hostile", wires.capsules(*middle, areas.radius, np.hypot(dx, dy), np.arctan2(dy, dx))
    for encounter in world.encounters:
        yield "prize", wires.ovals(encounter.x, encounter.y, encounter.radius)
