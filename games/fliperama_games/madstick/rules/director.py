"""Runs the level: who appears and when, the gates, and how the match ends."""

import math

import numpy as np

from fliperama.physics import Box
from fliperama.sim import TICK_SECONDS, Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import PROP_SIZES, PropKind
from fliperama_games.madstick.rules.bodies import add_figure, remove_figure
from fliperama_games.madstick.rules.cast import KINDS
from fliperama_games.madstick.rules.enemies import SIGHT
from fliperama_games.madstick.rules.events import ArenaCleared, Ended, WaveBegan
from fliperama_games.madstick.rules.harm import WEAKNESSES
from fliperama_games.madstick.rules.layout import GATE_HEIGHT, GATE_WIDTH, Arena
from fliperama_games.madstick.rules.scoring import heal
from fliperama_games.madstick.rules.state import Device, Gate, World
from fliperama_games.madstick.rules.terrain import bounds
from fliperama_games.madstick.rules.waves import any_roamer, endless_wave

DROP_HEIGHT = 11.0
_ENTRANCE = 3.0
_GATE_BULK = 3.0
_LEFT_BEHIND = 30.0
_WAVE_PAUSE, _DROP_PAUSE = 1.4, 0.7
_ENDLESS_PROPS = 8
_CRATE_SECONDS, _MOST_SUPPLIED = 4.0, 5


def build(world: World, checkpoint: int, score: int) -> None:
    level, half = world.level, GATE_WIDTH / 2
    for solid in level.platforms:
        box = Box(solid.right - solid.left, solid.top - solid.bottom)
        world.physics.world.add_wall(solid.left + box.width / 2, solid.top - box.height / 2, box)
    for placed in level.props:
        world.props.add(
            kind=placed.kind, x=placed.x, z=placed.z + PROP_SIZES[placed.kind].height / 2
        )
    for left, right in ((level.left, level.right), *((a.left, a.right) for a in level.arenas)):
        world.gates += [Gate(left - half, False), Gate(right + half, False)]
    for index in (0, *range(1, len(world.gates), 2)):
        _set_gate(world, index, closed=True)
    world.devices = [Device(fixture) for fixture in level.fixtures]
    # A boss's arena has no way out, and so no checkpoint.
    checkpoint = min(checkpoint, len(level.arenas) - (level.goal is None))
    add_figure(world, "hero", _resume(world, checkpoint, score) if checkpoint else 0.0, 0.0)
    if world.mode == "brawl":
        _keep_brawling(world)


def _resume(world: World, checkpoint: int, score: int) -> float:
    """Put the level as it was when that many arenas had been cleared. Returns where he stands."""
    course, level = world.course, world.level
    x = level.arenas[checkpoint - 1].right + 2
    for arena in range(checkpoint - 1):
        _set_gate(world, 3 + 2 * arena, closed=False)
    course.resumed, course.next_arena, course.furthest = True, checkpoint, x
    course.next_post = sum(post.x < x for post in level.posts)
    world.tally.score = course.gate_score = score
    return x


def _set_gate(world: World, index: int, *, closed: bool) -> None:
    gate, walls = world.gates[index], world.physics.gates
    gate.closed = closed
    if closed:
        # It reaches under the floor and is thick on its far side, so that no crush gets through.
        x = gate.x + (_GATE_BULK - GATE_WIDTH) / 2 * (1 if index % 2 else -1)
        walls[index] = world.physics.world.add_wall(x, 0.0, Box(_GATE_BULK, 2 * GATE_HEIGHT))
    else:
        walls.pop(index).remove()


def direct(world: World, events: Events) -> None:
    if world.won is not None:
        world.ending += TICK_SECONDS
        return
    hero, goal = world.hero, world.level.goal
    time_is_up = world.mode == "brawl" and world.seconds >= balance.BRAWL_SECONDS
    if not hero.alive:
        _end(world, events, won=False)
    elif time_is_up or (goal is not None and hero.x >= goal):
        _end(world, events, won=True)
    elif arena := world.arena:
        _run_waves(world, arena, events)
    else:
        _travel(world)


def _end(world: World, events: Events, *, won: bool) -> None:
    world.won = won
    if won:
        world.tally.score += round(world.hero.health) * balance.HEALTH_POINTS
    events.append(Ended(won))


def _travel(world: World) -> None:
    course, level, hero = world.course, world.level, world.hero
    while course.next_post < len(level.posts):
        post = level.posts[course.next_post]
        if post.x > min(hero.x + balance.WAKING_DISTANCE - 2, bounds(world, hero.x)[1]):
            break
        # Just past a gate that has opened, a guard would appear in plain sight.
        in_sight = course.next_arena and post.x < hero.x + SIGHT
        add_figure(world, post.kind, post.x, DROP_HEIGHT if in_sight else post.z).facing = -1
        course.next_post += 1
    for enemy in world.enemies:
        if enemy.x < hero.x - _LEFT_BEHIND:
            remove_figure(world, enemy)

    course.loitered = 0.0 if hero.x > course.furthest + 1 else course.loitered + world.dt
    if not course.loitered:
        course.furthest = hero.x
    # The first level leaves twice as long to read its lessons.
    elif course.loitered > balance.LOITER_SECONDS * (2 if level.number == 1 else 1):
        course.loitered /= 2
        if len(world.enemies) < balance.MOST_AT_ONCE:
            _drop(world, "rifleman", max(hero.x - 9, bounds(world, hero.x)[0] + 1))

    if course.next_arena < len(level.arenas):
        arena = level.arenas[course.next_arena]
        if hero.x > arena.left + _ENTRANCE:
            _shut_in(world, arena)


def _shut_in(world: World, arena: Arena) -> None:
    course = world.course
    course.fighting, course.wave, course.pause = True, 0, 0.0
    _set_gate(world, 2 + 2 * course.next_arena, closed=True)


def _run_waves(world: World, arena: Arena, events: Events) -> None:
    course = world.course
    if world.mode == "brawl":
        _keep_brawling(world)
        return
    course.furthest = max(course.furthest, world.hero.x)
    course.pause -= world.dt
    if giant := world.boss:
        course.boss_seconds += world.dt
        if "crate" in WEAKNESSES[giant.kind.name]:
            _supply_crates(world, arena, giant.x)
    inside = sum(arena.left < enemy.x < arena.right for enemy in world.enemies)
    if course.waiting:
        if course.pause <= 0 and inside < balance.MOST_AT_ONCE:
            _drop(world, course.waiting.pop(0), _landing_place(world, arena))
            course.pause = _DROP_PAUSE
    elif inside:
        course.pause = _WAVE_PAUSE
    elif world.mode == "level" and course.wave == len(arena.waves):
        _clear(world, events)
    elif course.pause <= 0:
        course.wave += 1
        if world.mode == "endless":
            course.waiting = endless_wave(course.wave, world.arrivals)
            heal(world, balance.WAVE_HEALING)
            _restock(world, arena, _ENDLESS_PROPS)
        else:
            course.waiting = list(arena.waves[course.wave - 1])
        boss = next((kind for kind in course.waiting if KINDS[kind].boss), None)
        events.append(WaveBegan(course.wave, len(arena.waves), boss))


def _clear(world: World, events: Events) -> None:
    course, level = world.course, world.level
    if level.goal is None and course.next_arena == len(level.arenas) - 1:
        _end(world, events, won=True)
        return
    # The gate behind stays shut: there is nothing to go back for.
    _set_gate(world, 3 + 2 * course.next_arena, closed=False)
    course.fighting, course.wave, course.loitered = False, 0, 0.0
    course.next_arena += 1
    course.gate_score = world.tally.score
    course.furthest = world.hero.x
    events.append(ArenaCleared(heal(world, balance.ARENA_HEALING)))


def _landing_place(world: World, arena: Arena) -> float:
    """In sight of the hero, on either side, but never on him."""
    hero = world.hero.x
    away = world.arrivals.uniform(6.0, 11.0) * (1 if world.arrivals.chance(0.55) else -1)
    if not arena.left + 1 < hero + away < arena.right - 1:
        away = -away
    x = min(max(hero + away, arena.left + 1), arena.right - 1)
    for fixture in world.level.fixtures:
        if fixture.kind == "load" and fixture.spans(x, 0.6):
            x = fixture.x + math.copysign(fixture.width / 2 + 0.8, away)
    return x


def _drop(world: World, kind: str, x: float) -> None:
    enemy = add_figure(world, kind, x, DROP_HEIGHT)
    enemy.facing = 1 if world.hero.x > x else -1
    enemy.rest, enemy.ploy_left, enemy.air_time = 1.0, 2.5, 1.0


def _supply_crates(world: World, arena: Arena, boss_x: float) -> None:
    """So that a boss's weakness is never out of reach, one drops between it and the hero."""
    props, hero = world.props, world.hero
    inside = (props.x > arena.left) & (props.x < arena.right) & (props.kind == PropKind.CRATE)
    due = world.course.boss_seconds % _CRATE_SECONDS < world.dt
    if due and inside.sum() < _MOST_SUPPLIED and abs(boss_x - hero.x) > 3:
        props.add(kind=PropKind.CRATE, x=(hero.x + boss_x) / 2, z=DROP_HEIGHT)


def _restock(world: World, arena: Arena, count: int) -> None:
    for index in range(count - len(world.props)):
        kind = PropKind.BARREL if world.arrivals.chance(0.3) else PropKind.CRATE
        x = world.arrivals.uniform(arena.left + 1, arena.right - 1)
        world.props.add(kind=kind, x=x, z=DROP_HEIGHT + 1.2 * index)


def _keep_brawling(world: World) -> None:
    arena = world.level.arenas[0]
    missing = balance.BRAWL_RAGDOLLS - len(world.physics.figures)
    for shift in np.linspace(0, 1, max(0, missing), endpoint=False).tolist():
        x = _landing_place(world, arena)
        add_figure(world, any_roamer(world.arrivals), x, 4 + 6 * shift).air_time = 1.0
    _restock(world, arena, balance.BRAWL_PROPS)
