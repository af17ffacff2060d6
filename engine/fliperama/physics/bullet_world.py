"""Panda3D's Bullet world, set up as the engine needs it."""

import gc
from itertools import count

from panda3d import bullet
from panda3d.core import PandaSystem, load_prc_file_data, unload_prc_file

VERSION = f"panda3d {PandaSystem.get_version_string()}"

_WORLDS_A_COLLECTION = 40
_made = count(1)

# On ARM the cache's hash collides for negative coordinates. A window turns it off too.
load_prc_file_data("fliperama", "transform-cache false")


def new_world(iterations: int) -> bullet.BulletWorld:
    """Its 32 groups collide only as `set_group_collision_flag` then says."""
    # Each holds a megabyte that Python's collector does not count, and so lets pile up.
    if next(_made) % _WORLDS_A_COLLECTION == 0:
        gc.collect()
    # A world takes these from the configuration alone.
    settings = f"bullet-filter-algorithm groups-mask\nbullet-solver-iterations {iterations}"
    page = load_prc_file_data("fliperama", settings)
    try:
        world = bullet.BulletWorld()
    finally:
        unload_prc_file(page)
    for group in range(32):
        world.set_group_collision_flag(group, group, False)
    return world
