"""The bodies near him, for the F3 overlay."""

from fliperama.mesh import Colliders
from fliperama_games.horizonte.rules.state import World

_REACH = 20  # the whole city's would be a thicket


def colliders(world: World) -> Colliders:
    return world.space.outlines((world.body.x, world.body.y, world.body.z), _REACH)
