"""What each place's machines and traps do.

Only a hanging load is solid, and it bursts as it lands. The rest strike and throw, so that none
can pin the hero.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal

from fliperama.physics import Box
from fliperama.sim import Events
from fliperama_games.madstick.rules import machinery
from fliperama_games.madstick.rules.anatomy import PropKind, Slot
from fliperama_games.madstick.rules.ballistics import Point
from fliperama_games.madstick.rules.bodies import add_prop_velocity, add_velocity
from fliperama_games.madstick.rules.events import Trap, Tripped
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.layout import Fixture, FixtureKind
from fliperama_games.madstick.rules.machinery import GLASS_HEIGHT, LOAD_BOTTOM, LOAD_HEIGHT
from fliperama_games.madstick.rules.props import explode, light, splinter
from fliperama_games.madstick.rules.state import HERO_ID, Device, Figure, World

WORKING_DISTANCE = 18.0
VENT_SHARE = 0.22
"""Of its cycle, for which a vent blows."""
_HARM: dict[Trap, tuple[float, float, float]] = {
    "load": (150, 18, 13),
    "fire": (45, 7, 8),
    "steam": (25, 0, 14),
    "ball": (90, 12, 16),
    "press": (150, 16, 13),
    "glass": (45, 0, 7),
}
"""The damage to an enemy and to the hero, and the throw."""
_RESPITE = 0.9
_BURN_SECONDS, _RESTOCK_SECONDS, _MINE_FUSE, _CHUTE_FUSE = 3.5, 9.0, 0.4, 2.8
_VENT_SPEED, _SHARD_REACH, _MINE_RADIUS = 14.0, 2.3, 3.2


def run_fixtures(world: World, events: Events) -> None:
    for figure in world.figures.values():
        figure.drift = 0.0
    for device in world.devices:
        if abs(device.fixture.x - world.hero.x) < WORKING_DISTANCE:
            device.age += world.dt
            _SYSTEMS[device.fixture.kind](world, device, events)


def shoot_fixtures(world: World, start: Point, end: Point, events: Events) -> None:
    """One of the hero's bullets has flown from `start` to `end`."""
    x, z = end
    for device in world.devices:
        if device.state != "ready":
            continue
        fixture = device.fixture
        match fixture.kind:
            case "glass" if (start[0] - fixture.x) * (x - fixture.x) <= 0 and z < GLASS_HEIGHT:
                _shatter(world, device, events)
            case "load" if fixture.spans(x, 0.1) and -0.1 < z - LOAD_BOTTOM < LOAD_HEIGHT + 0.1:
                if wall := world.physics.loads.pop(fixture, None):
                    wall.remove()
                _enter(device, "active")
            case "slick" | "mine" if fixture.spans(x, 0.3) and z < 0.3:
                _trip(device, events)


def _enter(device: Device, state: Literal["ready", "active", "spent"]) -> None:
    device.state, device.age = state, 0.0


def _trip(device: Device, events: Events) -> None:
    _enter(device, "active")
    events.append(Tripped(device.fixture.x, 0.0, device.fixture.kind))


def _within(world: World, fixture: Fixture, top: float, margin: float = 0.0) -> Iterator[Figure]:
    for figure in world.figures.values():
        if not figure.settled and figure.z < top and fixture.spans(figure.x, margin):
            yield figure


def _props_within(world: World, fixture: Fixture, top: float) -> list[int]:
    """Their rows, last first, so that each may be removed."""
    props = world.props
    inside = (abs(props.x - fixture.x) < fixture.width / 2) & (props.z < top)
    return [int(row) for row in inside.nonzero()[0][::-1]]


def _hurt(world: World, figure: Figure, trap: Trap, angle: float, events: Events) -> None:
    to_enemy, to_hero, throw = _HARM[trap]
    if figure.id == HERO_ID:
        if to_hero and not figure.mercy:
            strike(world, figure, Blow(trap, to_hero, angle, throw=0.6 * throw, fells=1), events)
            figure.mercy = _RESPITE
    elif figure.alive and not figure.mercy:
        figure.mercy = _RESPITE
        blow = Blow(trap, to_enemy, angle, throw=throw, kill_throw=throw, fells=1.3)
        strike(world, figure, blow, events)


def _outward(fixture: Fixture, figure: Figure, rise: float = 0.0) -> float:
    return rise if figure.x > fixture.x else math.pi - rise


def _begins_a_cycle(world: World, fixture: Fixture, share: float = 0.0) -> bool:
    now, soon = (machinery.cycle(fixture, world.seconds + ahead) for ahead in (0.0, world.dt))
    return (soon - share) % 1 < (now - share) % 1


def _load(world: World, device: Device, events: Events) -> None:
    fixture, loads = device.fixture, world.physics.loads
    if device.state == "ready" and fixture not in loads:
        # It must not become solid around someone.
        near = _within(world, fixture, LOAD_BOTTOM + LOAD_HEIGHT + 1.5, 1.0)
        if all(figure.z < LOAD_BOTTOM - 1.5 for figure in near):
            box, middle = Box(fixture.width, LOAD_HEIGHT), LOAD_BOTTOM + LOAD_HEIGHT / 2
            loads[fixture] = world.physics.world.add_wall(fixture.x, middle, box)
    elif device.state == "active":
        height = machinery.load_height(device)
        for figure in _within(world, fixture, height + LOAD_HEIGHT, 0.3):
            if figure.z + 0.4 > height:
                _hurt(world, figure, "load", _outward(fixture, figure, 0.2), events)
        if not height:
            _enter(device, "spent")
            events.append(Tripped(fixture.x, 0.5, "load"))
            for side in () if device.uses else (-1, 1):
                world.props.add(kind=PropKind.CRATE, x=fixture.x + 0.7 * side, z=2.4)
            device.uses += 1
    elif device.state == "spent" and device.age > _RESTOCK_SECONDS:
        _enter(device, "ready")


def _slick(world: World, device: Device, events: Events) -> None:
    fixture = device.fixture
    if device.state == "ready":
        if any(world.props.fuse[row] >= 0 for row in _props_within(world, fixture, 1.0)):
            _trip(device, events)
    elif device.state == "active":
        for figure in _within(world, fixture, 1.4):
            _hurt(world, figure, "fire", _outward(fixture, figure, 0.9), events)
        for row in _props_within(world, fixture, 1.0):
            if world.props.kind[row] == PropKind.BARREL:
                light(world, row, 0.5)
        if device.age > _BURN_SECONDS:
            _enter(device, "spent")
    elif device.age > _RESTOCK_SECONDS:
        _enter(device, "ready")


def _vent(world: World, device: Device, events: Events) -> None:
    fixture = device.fixture
    if _begins_a_cycle(world, fixture):
        events.append(Tripped(fixture.x, 0.0, "vent"))
    if machinery.cycle(fixture, world.seconds) > VENT_SHARE:
        return
    for figure in _within(world, fixture, 2.0, 0.2):
        _hurt(world, figure, "steam", math.pi / 2, events)
        add_velocity(world, figure, 0.0, _VENT_SPEED - figure.vz)
        figure.grounded, figure.lift_off = False, 0.15
    for row in _props_within(world, fixture, 1.5):
        add_prop_velocity(world, row, 0.7, _VENT_SPEED - world.props.vz[row], 1.0)


def _ball(world: World, device: Device, events: Events) -> None:
    fixture = device.fixture
    at = machinery.ball_place(fixture, world.seconds)
    way = math.copysign(1, machinery.ball_place(fixture, world.seconds + 0.01)[0] - at[0])
    for figure in _within(world, fixture, 5.0, 1.0):
        touched = math.dist(at, figure.poses[Slot.CHEST][:2]) < machinery.BALL_RADIUS + 0.25
        if touched and figure.action != "roll" and not figure.mercy and figure.alive:
            events.append(Tripped(*at, "ball"))
            _hurt(world, figure, "ball", math.atan2(0.2, way), events)
    props = world.props
    for row in _props_within(world, fixture, 5.0):
        if math.dist(at, (props.x[row], props.z[row])) < machinery.BALL_RADIUS + 0.45:
            add_prop_velocity(world, row, 13 * way - props.vx[row], 3 - props.vz[row], 0.0)
            props.flung[row] = 1.0


def _belt(world: World, device: Device, _events: Events) -> None:
    fixture, props = device.fixture, world.props
    for figure in _within(world, fixture, 1.8):
        figure.drift = fixture.speed
        if figure.limp and figure.z < 0.5 and abs(figure.vx) < abs(fixture.speed):
            add_velocity(world, figure, (fixture.speed - figure.vx) / 2, 0.0)
    for row in _props_within(world, fixture, 0.6):
        if abs(props.vx[row]) < abs(fixture.speed):
            add_prop_velocity(world, row, (fixture.speed - props.vx[row]) / 2, 0.0, 0.0)


def _press(world: World, device: Device, events: Events) -> None:
    fixture = device.fixture
    if not _begins_a_cycle(world, fixture, 0.03):
        return
    events.append(Tripped(fixture.x, 0.2, "press"))
    for figure in _within(world, fixture, machinery.PRESS_TOP - 0.4, 0.15):
        _hurt(world, figure, "press", _outward(fixture, figure), events)
    for row in _props_within(world, fixture, machinery.PRESS_TOP):
        if world.props.kind[row] == PropKind.BARREL:
            light(world, row, 0.0)
        else:
            splinter(world, row, events)


def _glass(world: World, device: Device, events: Events) -> None:
    if device.state != "ready":
        return
    fixture = device.fixture
    walkers = list(_within(world, fixture, GLASS_HEIGHT, 0.3))
    if walkers or _props_within(world, replace(fixture, width=1.0), GLASS_HEIGHT):
        # An enemy who walks through it chooses where it falls.
        by_enemy = any(each.id != HERO_ID and not each.limp for each in walkers)
        _shatter(world, device, events, cutting=not by_enemy)


def _shatter(world: World, device: Device, events: Events, *, cutting: bool = True) -> None:
    fixture = device.fixture
    _enter(device, "spent")
    events.append(Tripped(fixture.x, GLASS_HEIGHT / 2, "glass"))
    for figure in _within(world, fixture, GLASS_HEIGHT, _SHARD_REACH) if cutting else ():
        _hurt(world, figure, "glass", _outward(fixture, figure), events)


def _mine(world: World, device: Device, events: Events) -> None:
    fixture = device.fixture
    if device.state == "ready":
        # Enemies know where they laid it.
        on_it = (each for each in _within(world, fixture, 1.2) if each.limp or each.id == HERO_ID)
        if any(on_it) or _props_within(world, fixture, 0.7):
            _trip(device, events)
    elif device.state == "active" and device.age > _MINE_FUSE:
        _enter(device, "spent")
        explode(world, (fixture.x, 0.3), events, radius=_MINE_RADIUS, cause="mine")


def _chute(world: World, device: Device, events: Events) -> None:
    fixture = device.fixture
    if _begins_a_cycle(world, fixture):
        world.props.add(kind=PropKind.BARREL, x=fixture.x, z=9.0, fuse=_CHUTE_FUSE)
        events.append(Tripped(fixture.x, 6.0, "chute"))


_SYSTEMS: dict[FixtureKind, Callable[[World, Device, Events], None]] = {
    "load": _load,
    "slick": _slick,
    "vent": _vent,
    "ball": _ball,
    "belt": _belt,
    "press": _press,
    "glass": _glass,
    "mine": _mine,
    "chute": _chute,
}
