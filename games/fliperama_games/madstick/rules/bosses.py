"""The bosses' special moves. Each phase adds to them, and brings them sooner."""

import math

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance, motion
from fliperama_games.madstick.rules.anatomy import PropKind
from fliperama_games.madstick.rules.ballistics import is_walled_off
from fliperama_games.madstick.rules.bodies import add_prop_velocity, wake_props
from fliperama_games.madstick.rules.events import Slammed, Warned
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.state import Figure, Ploy, World
from fliperama_games.madstick.rules.terrain import bounds

SLAM_RADIUS = 3.6
_ROAR_SECONDS, _CHARGE_SECONDS, _LOB_SECONDS = 0.8, 4.5, 1.2
_CHARGE_SPEED, _LEAP_SPEED = 9.5, 13.0
_BODY_DAMAGE = 18.0
_LOB_FLIGHT, _LOB_FUSE = 1.25, 2.0
_MOVES: dict[str, tuple[tuple[Ploy, ...], ...]] = {
    "brute": (("charge",), ("leap", "charge"), ("leap", "leap", "charge", "lob")),
    "gunner": ((), ("leap",), ("lob", "leap")),
    "bomber": (("lob",), ("lob", "leap", "lob"), ("lob", "lob", "lob", "leap")),
}
"""By phase, the moves that it makes in turn."""
_PAUSES = {"brute": (3.0, 2.2, 1.4), "gunner": (6.0, 6.0, 3.5), "bomber": (3.2, 2.2, 1.0)}
_HELP = {"brute": ("thug", "thug"), "gunner": ("thug", "recruit"), "bomber": ("acrobat", "thug")}


def run_special_move(world: World, boss: Figure, events: Events) -> bool:
    """Run a boss's special move. Returns whether one controls the boss on this tick."""
    boss.ploy_left = max(0.0, boss.ploy_left - world.dt)
    if boss.raging:
        _rage(world, boss)
        return True
    match boss.ploy:
        case "none":
            busy = boss.warning or boss.shots_left or not boss.grounded
            if boss.ploy_left or busy or not _MOVES[boss.kind.name][boss.phase - 1]:
                return False
            _announce(world, boss, events)
        case "roar" if not boss.ploy_left:
            if _move_in_hand(boss) == "charge":
                _begin(boss, "charge", _CHARGE_SECONDS)
            else:
                _begin(boss, "leap", 2.0)
                motion.jump(world, boss, events, _LEAP_SPEED)
        case "charge":
            _charge(world, boss, events)
        case "leap":
            _leap(world, boss, events)
        case "lob":
            _lob(world, boss)
    return True


def _move_in_hand(boss: Figure) -> Ploy:
    moves = _MOVES[boss.kind.name][boss.phase - 1]
    return moves[(boss.ploys - 1) % len(moves)]


def _rage(world: World, boss: Figure) -> None:
    """It roars, and calls for help, until the new phase's first move."""
    if boss.helped < boss.phase:
        boss.helped, boss.ploys = boss.phase, 1
        if world.arena:
            world.course.waiting += _HELP[boss.kind.name]
    boss.aim, boss.warning, boss.shots_left = None, 0.0, 0
    boss.facing = 1 if world.hero.x > boss.x else -1
    _begin(boss, "roar", 0.1)


def _begin(boss: Figure, ploy: Ploy, seconds: float) -> None:
    boss.ploy, boss.ploy_left = ploy, seconds


def _finish(boss: Figure) -> None:
    _begin(boss, "none", _PAUSES[boss.kind.name][boss.phase - 1])
    boss.rest = max(boss.rest, 0.6)


def _announce(world: World, boss: Figure, events: Events) -> None:
    boss.ploys += 1
    boss.aim, boss.facing = None, 1 if world.hero.x > boss.x else -1
    if _move_in_hand(boss) == "lob":
        _begin(boss, "lob", _LOB_SECONDS)
        world.props.add(
            kind=PropKind.BARREL, x=boss.x, z=_overhead(boss), fuse=_LOB_SECONDS + _LOB_FUSE
        )
        boss.held = int(world.props.id[-1])
        wake_props(world)
    else:
        _begin(boss, "roar", _ROAR_SECONDS)
    events.append(Warned(boss.x, boss.z, boss.id))


def _charge(world: World, boss: Figure, events: Events) -> None:
    """It cannot stop: one that misses the hero ends against a gate."""
    hero, (left, right) = world.hero, bounds(world, boss.x)
    boss.pace = boss.facing * _CHARGE_SPEED
    if abs(hero.x - boss.x) < 1.0 and hero.z < boss.z + 0.9 and hero.action != "roll":
        _throw_hero(world, boss, events)
        _finish(boss)
    elif abs((right if boss.facing > 0 else left) - boss.x) < 1.5:
        events.append(Slammed(boss.x + boss.facing, boss.z, 1.0))
        _finish(boss)
        boss.wary = 0.0
        back = math.atan2(0.4, -boss.facing)
        strike(world, boss, Blow("crash", 0.0, back, throw=_CHARGE_SPEED + 4), events)
    elif not boss.ploy_left:
        _finish(boss)


def _leap(world: World, boss: Figure, events: Events) -> None:
    """The brute comes down on the hero. Another boss leaps to the arena's other side."""
    hero, arena = world.hero, world.arena
    if not boss.grounded and boss.ploy_left:
        target = hero.x
        if boss.kind.tactic != "brute" and arena:
            target = arena.left + 3 if hero.x > (arena.left + arena.right) / 2 else arena.right - 3
        # It steers only on the way up, so that its landing can be fled.
        aimed = min(max(1.2 * (target - boss.x), -_CHARGE_SPEED), _CHARGE_SPEED)
        boss.pace = aimed if boss.vz > 0 else boss.vx
        return
    _finish(boss)
    if boss.kind.tactic == "brute":
        events.append(Slammed(boss.x, max(0.0, boss.z - boss.kind.scale), SLAM_RADIUS))
        near = math.hypot(hero.x - boss.x, hero.z - boss.z) < SLAM_RADIUS
        if near and hero.grounded and not is_walled_off(world, (boss.x, boss.z), (hero.x, hero.z)):
            _throw_hero(world, boss, events)
        for row, x in enumerate(world.props.x.tolist()):
            if abs(x - boss.x) < 2 * SLAM_RADIUS:
                add_prop_velocity(world, row, math.copysign(2.0, x - boss.x), 7.0, 2.0)


def _throw_hero(world: World, boss: Figure, events: Events) -> None:
    angle = 0.5 if world.hero.x > boss.x else math.pi - 0.5
    strike(world, world.hero, Blow("slam", _BODY_DAMAGE, angle, throw=8.0, fells=1.0), events)


def _overhead(boss: Figure) -> float:
    return boss.z + 1.1 * boss.kind.scale + 0.6


def _lob(world: World, boss: Figure) -> None:
    """Hold up a lit barrel, where it can be shot, and then throw it."""
    props, hero = world.props, world.hero
    for row in (props.id == boss.held).nonzero()[0].tolist():
        x, z = float(props.x[row]), float(props.z[row])
        if boss.ploy_left:
            vx, vz, spin = 10 * (boss.x - x), 10 * (_overhead(boss) - z) + 0.5, 0.0
        else:
            vx, spin = 0.85 * (hero.x - x) / _LOB_FLIGHT, -4.0 * boss.facing
            vz = (hero.z - z) / _LOB_FLIGHT + balance.GRAVITY * _LOB_FLIGHT / 2
        add_prop_velocity(world, row, vx - props.vx[row], vz - props.vz[row], spin)
    if not boss.ploy_left:
        _finish(boss)
