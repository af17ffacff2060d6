"""New creatures, always from just outside a side."""

import math

import numpy as np

from fliperama.sim import TICK_RATE
from fliperama_games.recife.rules import balance
from fliperama_games.recife.rules.state import World

_ODDS = [species.odds for species in balance.SPECIES]


def spawn_opening(world: World) -> None:
    count, stream = balance.OPENING_CREATURES, world.spawning
    # One to each band of the water, in a random order, so that none starts behind another.
    bands = np.argsort(stream.uniforms(count), kind="stable").tolist()
    for place, band in enumerate(bands):
        lane = (band + stream.uniform()) / count
        spawn(world, lane, delay=balance.OPENING_SECONDS * place / count)


def spawn_on_schedule(world: World) -> None:
    # 0.72 s is 21.6 ticks: counting attempts in whole numbers keeps the pace from drifting.
    due = world.clock.tick * 1000 // (balance.SPAWN_INTERVAL_MS * TICK_RATE)
    if due > world.clock.spawn_attempts:
        world.clock.spawn_attempts = due
        if world.creatures.free.sum() < balance.MAX_CREATURES:
            spawn(world, world.spawning.uniform())


def spawn(world: World, lane: float, delay: float = 0.0) -> None:
    """Add a creature whose nose comes into view after `delay` seconds."""
    stream = world.spawning
    index = stream.weighted(_ODDS)
    species = balance.SPECIES[index]
    size = species.size * (1 + balance.SIZE_VARIATION * stream.uniform(-1, 1))
    speed = species.speed * (1 + balance.SPEED_VARIATION * stream.uniform(-1, 1))
    reach_x, reach_y = (max(balance.MIN_TOUCH_RADIUS, size * radii) for radii in species.reach)
    outside = reach_x + speed * delay
    from_left = stream.chance(0.5)
    top, bottom = world.ocean.lanes
    world.creatures.add(
        species=index,
        x=-outside if from_left else world.ocean.width + outside,
        y=top + lane * (bottom - top),
        lane=lane,
        velocity=speed if from_left else -speed,
        size=size,
        reach_x=reach_x,
        reach_y=reach_y,
        bob_angle=stream.uniform(0, math.tau),
        bob_rate=stream.uniform(*balance.BOB_RADIANS_A_SECOND),
        bob_height=stream.uniform(*balance.BOB_HEIGHT),
    )
