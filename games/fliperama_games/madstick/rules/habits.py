"""Gunmen lead a hero who keeps to one pace, or jumps to a beat. A change of either fools them."""

from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import Slot
from fliperama_games.madstick.rules.ballistics import Point
from fliperama_games.madstick.rules.state import World
from fliperama_games.madstick.rules.terrain import bounds, floor_under

_STEADY_SECONDS, _MEMORY_SECONDS = 0.6, 3.0
_OFF_THE_BEAT, _PLAIN_TO_SEE = 0.4, 2.0
_CHEST_HEIGHT = 1.15


def watch_hero(world: World) -> None:
    hero, habits, now = world.hero, world.habits, world.seconds
    habits.steady = habits.steady + world.dt if abs(hero.pace - habits.pace) < 1 else 0.0
    habits.pace = hero.pace
    habits.speed += (hero.vx - habits.speed) * min(1.0, 3 * world.dt)
    if hero.lift_off and (not habits.jumps or now - habits.jumps[-1] > 0.4):
        habits.jumps = [*habits.jumps[-2:], now]
    habits.heights.append((now, hero.poses[Slot.CHEST].z))
    if now - habits.heights[0][0] > _MEMORY_SECONDS:
        del habits.heights[0]


def _keeps_his_pace(world: World) -> bool:
    return world.habits.steady > _STEADY_SECONDS and bool(world.habits.pace)


def _beat(world: World) -> float:
    """The seconds between his jumps, or 0 if they keep no time."""
    if len(world.habits.jumps) < 3:
        return 0.0
    first, second, last = world.habits.jumps
    beat = last - second
    even = abs(beat - (second - first)) < _OFF_THE_BEAT and beat < _MEMORY_SECONDS
    return beat if even and world.seconds - last < beat + _OFF_THE_BEAT else 0.0


def is_predictable(world: World) -> bool:
    return bool(_beat(world)) or (world.habits.steady > _PLAIN_TO_SEE and _keeps_his_pace(world))


def foresee(world: World, seconds: float) -> Point:
    """Where a gunman expects the hero's chest to be, so far ahead."""
    hero, habits = world.hero, world.habits
    x, z, *_ = hero.poses[Slot.CHEST]
    if _keeps_his_pace(world):
        left, right = bounds(world, x)
        x = min(max(x + habits.speed * seconds, left + 0.3), right - 0.3)
    if not is_predictable(world):
        return x, z
    standing = floor_under(world, x, hero.z) + _CHEST_HEIGHT
    falling = hero.z + (hero.vz - balance.GRAVITY * seconds / 2) * seconds
    beat = _beat(world)
    # Once he has flipped, only gravity is left to move him.
    if not hero.grounded and (not beat or (hero.turn_goal and falling > standing)):
        return x, max(standing, falling)
    if beat:
        then = world.seconds + seconds % beat - beat
        z = min(habits.heights, key=lambda seen: abs(seen[0] - then))[1]
    return x, z
