"""The guns that enemies drop, and the hero picks up."""

import math

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.cast import GUNS
from fliperama_games.madstick.rules.events import Armed
from fliperama_games.madstick.rules.state import Figure, Pickup, World
from fliperama_games.madstick.rules.terrain import floor_under

_CHANCE, _SECONDS = 0.45, 14.0
_POP, _HOVER, _REACH = 7.0, 0.6, 1.1


def drop_gun(world: World, victim: Figure) -> None:
    """One at a time, so that the pistol stays the everyday gun."""
    gun = victim.kind.drops
    if gun and not world.pickups and not world.hero.gun and world.arrivals.chance(_CHANCE):
        world.pickups.append(Pickup(gun, victim.x, victim.z, _POP, _SECONDS))


def gather_guns(world: World, events: Events) -> None:
    hero = world.hero
    for pickup in world.pickups:
        rest = floor_under(world, pickup.x, pickup.z) + _HOVER
        pickup.vz = pickup.vz - balance.GRAVITY * world.dt if pickup.z > rest else max(0, pickup.vz)
        pickup.z = max(rest, pickup.z + pickup.vz * world.dt)
        pickup.life -= world.dt
        if not hero.limp and math.hypot(pickup.x - hero.x, pickup.z - hero.z) < _REACH:
            hero.gun, hero.rounds, pickup.life = GUNS[pickup.gun], GUNS[pickup.gun].rounds, 0.0
            events.append(Armed(pickup.x, pickup.z, pickup.gun))
    world.pickups = [pickup for pickup in world.pickups if pickup.life > 0]


def spend_round(figure: Figure) -> None:
    if figure.gun:
        figure.rounds -= 1
        if not figure.rounds:
            figure.gun, figure.shots_left = None, 0
