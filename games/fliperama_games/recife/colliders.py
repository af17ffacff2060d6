"""The shapes that the rules test, for the F3 overlay."""

from fliperama.mesh import Colliders, wires
from fliperama_games.recife.rules.state import World


def colliders(world: World) -> Colliders:
    creatures, free = world.creatures, world.creatures.free
    x, y = creatures.x[free], creatures.y[free]
    yield "prize", wires.ovals(x, -y, creatures.reach_x[free], creatures.reach_y[free])
