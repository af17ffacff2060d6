"""What briars, vents and seals do. Ice, mire and wells act on a hero's walk, in `motion`."""

import numpy as np

from fliperama.sim import TICK_RATE, TICK_SECONDS, Events, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.ground import on_patches, patch_under, patches_near
from fliperama_games.arcana.rules.hazards import warn
from fliperama_games.arcana.rules.spawning import damage_factor
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.rules.vitals import add_charge

_BRIAR_TICKS = 10
_VENT_REACH = 420.0


def work_ground(world: World, events: Events) -> None:
    ground = world.realm.ground
    if ground == "briars" and world.tick % _BRIAR_TICKS == 6:
        _snag_enemies(world)
    elif ground == "vents" and world.tick % TICK_RATE == 0 and world.realm.phase != "transition":
        _stoke_vents(world)
    elif ground == "seals":
        for hero in world.standing:
            resting = world.tick - hero.special_at < ticks_in(balance.CRYSTAL_DELAY)
            if not resting and patch_under(ground, hero.x, hero.y):
                add_charge(hero, balance.SEAL_CHARGE * TICK_SECONDS, events)


def _snag_enemies(world: World) -> None:
    enemies, until = world.enemies, world.tick + _BRIAR_TICKS + 1
    rows = on_patches("briars", enemies.x, enemies.y).nonzero()[0]
    enemies.slowed_until[rows] = np.maximum(enemies.slowed_until[rows], until)


def _stoke_vents(world: World) -> None:
    """Each vent erupts in its own second of the cycle."""
    places = [(hero.x, hero.y) for hero in world.standing]
    x, y, radius, phase = patches_near("vents", places, _VENT_REACH)
    due = np.floor(phase * balance.VENT_SECONDS) == world.tick // TICK_RATE % balance.VENT_SECONDS
    if due.any():
        damage, delay = balance.VENT_DAMAGE * damage_factor(world), balance.VENT_WARNING
        warn(world, "lava", (x[due], y[due]), radius[due], delay, damage, by="vents")
