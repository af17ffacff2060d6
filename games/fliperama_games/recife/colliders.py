"""The shapes that the rules test, for the F3 overlay."""

from fliperama.mesh.wires import Colliders, ovals
from fliperama_games.recife.rules.state import World


def colliders(world: World) -> Colliders:
    creatures, free = world.creatures, world.creatures.free
    x, y = creatures.x[free], creatures.y[free]
    yield "prize", ovals(x, -y, creatures.reach_x[free], creatures.reach_y[free])
