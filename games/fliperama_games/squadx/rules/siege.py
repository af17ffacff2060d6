"""The heaviest that a match gets, held for two minutes: the benchmark's mode."""

import numpy as np

from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import ENEMIES, VEHICLES, WEAPONS
from fliperama_games.squadx.rules.hordes import spawn_enemies_behind
from fliperama_games.squadx.rules.losses import add_soldiers
from fliperama_games.squadx.rules.marching import vehicle_place
from fliperama_games.squadx.rules.state import Vehicle, World
from fliperama_games.squadx.rules.terrain import open_road

_MINIGUN = [weapon.name for weapon in WEAPONS].index("minigun")
_NEAREST, _DEPTH, _FURTHEST = 12.0, 14.0, 32.0


def equip_for_siege(world: World) -> None:
    squad = world.squad
    squad.weapon = _MINIGUN
    sustain_siege(world)
    for slot in range(balance.MAX_VEHICLES):
        place = vehicle_place(squad, slot, open_road(world))
        squad.vehicles.append(Vehicle(world.new_id(), slot % len(VEHICLES), *place))


def sustain_siege(world: World) -> None:
    """Replace the fallen on both sides, and heal the boss before it can die."""
    add_soldiers(world, balance.SIEGE_SOLDIERS - world.squad.count)
    if (missing := balance.SIEGE_ENEMIES - len(world.enemies)) > 0:
        kinds = world.crowding.uniforms(missing, 0, len(ENEMIES)).astype(np.int64)
        spawn_enemies_behind(world, kinds, world.squad.y + _NEAREST, _DEPTH)
    # Their queues would reach into the haze, where they cost nothing to draw.
    world.enemies.y = np.minimum(world.enemies.y, world.squad.y + _FURTHEST)
    if (boss := world.boss) and boss.health < boss.max_health / 4:
        boss.health = boss.max_health
