"""The bosses' special moves. They come sooner as a boss weakens."""

import math

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance, motion
from fliperama_games.madstick.rules.anatomy import PropKind
from fliperama_games.madstick.rules.ballistics import is_walled_off
from fliperama_games.madstick.rules.bodies import add_prop_velocity, wake_props
from fliperama_games.madstick.rules.events import Slammed, Warned
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.state import Figure, Ploy, World

SLAM_RADIUS = 3.6
_ROAR_SECONDS, _CHARGE_SECONDS, _LOB_SECONDS = 0.8, 1.4, 0.7
_CHARGE_SPEED, _LEAP_SPEED = 9.5, 13.0
_BODY_DAMAGE = 18.0
_LOB_FLIGHT, _LOB_FUSE = 1.25, 2.0


def run_special_move(world: World, boss: Figure, events: Events) -> bool:
    """Run a boss's special move. Returns whether one controls the boss on this tick."""
    boss.ploy_left = max(0.0, boss.ploy_left - world.dt)
    match boss.ploy:
        case "none":
            busy = boss.warning or boss.shots_left or not boss.grounded
            if boss.ploy_left or busy:
                return False
            _announce(world, boss, events)
        case "roar" if not boss.ploy_left:
            if boss.kind.tactic == "brute" and boss.ploys % 2:
                _begin(boss, "charge", _CHARGE_SECONDS)
            else:
                _begin(boss, "leap", 2.0)
                motion.jump(world, boss, events, _LEAP_SPEED)
        case "charge":
            _charge(world, boss, events)
        case "leap":
            _leap(world, boss, events)
        case "lob" if not boss.ploy_left:
            _lob(world, boss)
            _finish(boss)
    return True


def _begin(boss: Figure, ploy: Ploy, seconds: float) -> None:
    boss.ploy, boss.ploy_left = ploy, seconds


def _finish(boss: Figure) -> None:
    pause = 7.0 if boss.kind.tactic == "gunner" else 3.2
    _begin(boss, "none", pause * (0.5 + 0.5 * boss.health / boss.kind.health))
    boss.rest = max(boss.rest, 0.6)


def _announce(world: World, boss: Figure, events: Events) -> None:
    boss.ploys += 1
    boss.aim, boss.facing = None, 1 if world.hero.x > boss.x else -1
    if boss.kind.tactic == "bomber":
        _begin(boss, "lob", _LOB_SECONDS)
    else:
        _begin(boss, "roar", _ROAR_SECONDS)
    events.append(Warned(boss.x, boss.z, boss.id))


def _charge(world: World, boss: Figure, events: Events) -> None:
    hero = world.hero
    boss.pace = boss.facing * _CHARGE_SPEED
    if abs(hero.x - boss.x) < 1.0 and hero.z < boss.z + 0.9 and hero.action != "roll":
        _throw_hero(world, boss, events)
        _finish(boss)
    elif not boss.ploy_left:
        _finish(boss)


def _leap(world: World, boss: Figure, events: Events) -> None:
    """The brute comes down on the hero. The gunner leaps to the arena's other side."""
    hero, arena = world.hero, world.arena
    if not boss.grounded and boss.ploy_left:
        target = hero.x
        if boss.kind.tactic == "gunner" and arena:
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


def _lob(world: World, boss: Figure) -> None:
    """Throw a lit barrel, which can be shot in the air or kicked back."""
    x, z = boss.x, boss.z + 1.9
    world.props.add(kind=PropKind.BARREL, x=x, z=z, fuse=_LOB_FUSE)
    wake_props(world)
    vx = 0.85 * (world.hero.x - x) / _LOB_FLIGHT
    vz = (world.hero.z - z) / _LOB_FLIGHT + balance.GRAVITY * _LOB_FLIGHT / 2
    add_prop_velocity(world, len(world.props) - 1, vx, vz, -4.0 * boss.facing)
