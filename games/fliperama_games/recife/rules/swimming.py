"""How creatures move, and when they leave."""

import numpy as np

from fliperama.sim import TICK_SECONDS, portable
from fliperama_games.recife.rules import balance
from fliperama_games.recife.rules.commands import Resize
from fliperama_games.recife.rules.state import World


def swim(world: World) -> None:
    creatures = world.creatures
    free = creatures.free
    creatures.x += creatures.velocity * TICK_SECONDS * free
    creatures.bob_angle += creatures.bob_rate * TICK_SECONDS
    creatures.fade_ticks += creatures.caught
    top, bottom = world.ocean.lanes
    bob = creatures.bob_height * portable.sin(creatures.bob_angle)
    rising = creatures.y - balance.FADE_RISE_SPEED * TICK_SECONDS
    creatures.y = np.where(free, top + creatures.lane * (bottom - top) + bob, rising)


def remove_departed(world: World) -> None:
    creatures = world.creatures
    past_far_side = np.where(creatures.velocity > 0, creatures.x - world.ocean.width, -creatures.x)
    gone = creatures.free & (past_far_side > creatures.reach_x + balance.GONE_MARGIN)
    creatures.remove(gone | (creatures.fade_ticks >= balance.FADE_TICKS))


def resize_ocean(world: World, size: Resize) -> None:
    """Those in view keep their share of the width; those outside stay as far outside."""
    x = world.creatures.x
    inside = np.clip(x, 0, world.ocean.width)
    world.creatures.x = inside * size.width / world.ocean.width + (x - inside)
    world.ocean.width, world.ocean.height = size.width, size.height
