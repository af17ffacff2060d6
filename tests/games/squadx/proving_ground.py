"""An empty track on which a test places just what it is about."""

from dataclasses import replace

import numpy as np

from fliperama.sim.clock import ticks_in
from fliperama_games.squadx.rules.commands import Setup, Steer, Upgrades
from fliperama_games.squadx.rules.content import ENEMIES, WEAPONS
from fliperama_games.squadx.rules.hordes import place_horde, spawn_enemies
from fliperama_games.squadx.rules.pieces import HordePlan
from fliperama_games.squadx.rules.placing import place
from fliperama_games.squadx.rules.state import Barrel, Gate
from fliperama_games.squadx.rules.step import create, step
from fliperama_games.squadx.setups import arena_setup

KINDS = {enemy.name: kind for kind, enemy in enumerate(ENEMIES)}


def empty_track(soldiers, *, x=0.0, speed=6.5, **ranks):
    world = create(Setup(1, upgrades=Upgrades(**ranks)))
    world.course = replace(world.course, beats=(), length=1000.0, speed=speed)
    world.gates, world.barrels, world.spikes, world.mines = [], [], [], []
    world.enemies.remove(np.ones(len(world.enemies), bool))
    world.squad.count = soldiers
    stand_at(world, x)
    return world


def boss_fight(name, *, soldiers=180, seed=1, second=False):
    """Face to face with a boss that calls no minions and will not fall."""
    setup = arena_setup(seed, name)
    world = create(replace(setup, level=setup.level + 5 * second, upgrades=Upgrades()))
    world.gates, world.squad.y, world.squad.count = [], world.course.length, soldiers
    world.boss.next_wave_tick = -1
    world.boss.health = world.boss.max_health = 1e6
    return world


def stand_at(world, x):
    world.squad.x = world.squad.target_x = x


def hold_fire(world):
    world.squad.frozen_columns = tuple(range(12))
    return world


def add_enemies(world, name, *places):
    x, y = np.array(places, float).T
    spawn_enemies(world, np.full(len(places), KINDS[name]), x, y)


def add_horde(world, y, shape="wall", **heads):
    counts = [heads.get(name, 0) for name in KINDS]
    place_horde(world, HordePlan(shape, 1, 1.0), y, counts)
    return world


def lay(world, y, *pieces, soldiers=100):
    """Place a layout's pieces, sized for so many soldiers with pistols."""
    for piece in pieces:
        place(world, piece, y, soldiers, soldiers * WEAPONS[0].gun.damage_per_second)
    return world


def add_gates(world, y, *gates):
    """Each is an operation and a value, then a cost and a limit if it can be shot."""
    half = 4.5 / len(gates)
    for index, gate in enumerate(gates):
        world.gates.append(Gate(world.new_id(), (2 * index + 1) * half - 4.5, y, half, *gate))


def add_barrel(world, y, prize, amount, *, x=0.0, health=5.0):
    world.barrels.append(Barrel(world.new_id(), x, y, 0.8, health, health, prize, amount))
    return world.barrels[-1]


def run(world, seconds, *, steer=None):
    events = step(world, [] if steer is None else [Steer.to(steer)])
    for _ in range(ticks_in(seconds) - 1):
        events += step(world, [])
    return events


def run_until(world, kind):
    """Returns the first event of this kind."""
    for _ in range(ticks_in(30)):
        if found := only(kind, step(world, [])):
            return found[0]
    raise AssertionError(f"no {kind.__name__} came")


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
