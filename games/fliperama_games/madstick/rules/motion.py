"""Keeps a ragdoll on its feet: motors seek the gait's pose, and a bounded force carries the body.

Both weaken with lost poise and stop when the figure is limp.
"""

import math

from fliperama.sim import TICK_SECONDS, Events
from fliperama_games.madstick.rules import balance, gait
from fliperama_games.madstick.rules.anatomy import Slot, figure_parts
from fliperama_games.madstick.rules.bodies import add_velocity, set_limp
from fliperama_games.madstick.rules.events import Moved
from fliperama_games.madstick.rules.scoring import land_stunt
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World
from fliperama_games.madstick.rules.terrain import footing, is_cramped

_TORQUES = (2600.0, 900.0, 110.0, 260.0, 110.0, 160.0, 80.0, 700.0, 380.0, 700.0, 380.0)
_LIMP_TORQUES = (0.0, 9.0, 2.0, 1.5, 0.8, 1.5, 0.8, 5.0, 2.5, 5.0, 2.5)
# The hinges swing both ways, so ligaments keep a limp body from folding the wrong way. For a figure
# that faces right: the slot, the side on which it must stay, and of what angle.
_LIGAMENTS = (
    (Slot.CHEST, -1, 0.45),
    (Slot.GUN_FOREARM, 1, -0.1),
    (Slot.FREE_FOREARM, 1, -0.1),
    (Slot.NEAR_THIGH, 1, -0.45),
    (Slot.NEAR_SHIN, -1, 0.1),
    (Slot.FAR_THIGH, 1, -0.45),
    (Slot.FAR_SHIN, -1, 0.1),
)
_LIGAMENT_GAIN, _LIGAMENT_GIVE = 8.0, 0.1
_PARENTS = tuple(part.parent for part in figure_parts(1.0))
_ALL_ROUND = tuple(part.swing is None for part in figure_parts(1.0))
_MOTOR_GAIN = 0.75 / TICK_SECONDS
_MOST_MOTOR_SPEED, _MOST_RIGHTING_SPEED = 24.0, 9.0
_LEG_GAIN, _MOST_RISE, _MOST_LIFT = 13.0, 4.0, 260.0
_LIFT_OFF_SECONDS, _PERCHED_SECONDS = 0.15, 0.25
_CRASH_SECONDS = 0.45
_STANDING_HEIGHT = 1.85


def can_jump(figure: Figure) -> bool:
    off_a_ledge = figure.air_time < balance.GRACE_SECONDS and not figure.lift_off
    return not figure.limp and (figure.grounded or off_a_ledge or figure.perched > _PERCHED_SECONDS)


def jump(world: World, figure: Figure, events: Events, speed: float = balance.JUMP_SPEED) -> None:
    add_velocity(world, figure, 0.0, speed - figure.vz)
    figure.grounded, figure.lift_off, figure.perched = False, _LIFT_OFF_SECONDS, 0.0
    figure.action, figure.turned, figure.turn_goal = "none", 0.0, 0.0
    events.append(Moved(figure.x, figure.z - gait.hip_height(figure), figure.id, "jump"))


def wall_kick(world: World, figure: Figure, side: int, events: Events) -> None:
    """Off a wall on that side. Like a jump, it allows a fresh flip."""
    push, lift = -side * balance.WALL_KICK_PUSH, balance.WALL_KICK_SPEED
    add_velocity(world, figure, push - figure.vx, lift - figure.vz)
    figure.turned = figure.turn_goal = 0.0
    figure.action, figure.action_left, figure.facing = "kick", balance.STRIKE_SECONDS, side
    world.tally.count("wall kick")
    events.append(Moved(figure.x + 0.4 * side, figure.z - 0.4, figure.id, "wall kick"))


def flip(world: World, figure: Figure, events: Events) -> None:
    """Add one whole turn in the air. Only the first of a jump gives lift."""
    if figure.turn_goal:
        figure.turn_goal += math.copysign(math.tau, figure.turn_goal)
    else:
        add_velocity(world, figure, 0.0, max(0.0, balance.FLIP_BOOST - figure.vz))
        _begin_turn(figure)
    figure.action = "flip"
    events.append(Moved(figure.x, figure.z, figure.id, "flip"))


def roll(figure: Figure, events: Events) -> None:
    _begin_turn(figure)
    figure.action, figure.action_left = "roll", balance.ROLL_SECONDS
    figure.dodge_rest = balance.ROLL_SECONDS + balance.ROLL_REST
    events.append(Moved(figure.x, figure.z - gait.STANDING_HIPS, figure.id, "roll"))


def _begin_turn(figure: Figure) -> None:
    figure.turned = math.remainder(figure.poses[Slot.PELVIS].angle, math.tau)
    figure.turn_goal = -math.copysign(math.tau, figure.pace or figure.facing)


def knock_down(world: World, figure: Figure, seconds: float) -> None:
    """Go limp: for good if dead, else to get up after `seconds`."""
    if not figure.down:
        set_limp(world, figure, True)
    figure.down = max(figure.down, seconds)
    figure.action, figure.ploy, figure.aim, figure.grounded = "none", "none", None, False
    figure.poise = figure.warning = figure.turn_goal = figure.turned = 0.0
    figure.shots_left = 0


def move_figures(world: World, events: Events) -> None:
    for figure in world.figures.values():
        if figure.alive:
            _count_down(world, figure)
        if not figure.limp:
            _carry(world, figure, events)
        if not figure.limp:  # it may just have crashed
            _flex(world, figure)
        elif not figure.settled:
            _hang_loose(world, figure)


def _hang_loose(world: World, figure: Figure) -> None:
    poses, speeds, torques = figure.poses, [0.0] * len(Slot), list(_LIMP_TORQUES)
    for slot, side, limit in _LIGAMENTS:
        bend = math.remainder(poses[slot].angle - poses[_PARENTS[slot]].angle, math.tau)
        strain = (limit - bend * figure.facing) * side
        if strain > 0:
            speeds[slot] = max(0.0, strain - _LIGAMENT_GIVE) * _LIGAMENT_GAIN * side * figure.facing
            torques[slot] = _TORQUES[slot] / 8
    strength = figure.kind.scale**4
    world.physics.figures[figure.id].drive(speeds, [torque * strength for torque in torques])


def _count_down(world: World, figure: Figure) -> None:
    dt = world.dt
    figure.rest = max(0.0, figure.rest - dt)
    figure.dodge_rest = max(0.0, figure.dodge_rest - dt)
    figure.mercy = max(0.0, figure.mercy - dt)
    figure.raging = max(0.0, figure.raging - dt)
    figure.wary = max(0.0, figure.wary - dt)
    figure.lift_off = max(0.0, figure.lift_off - dt)
    figure.action_left = max(0.0, figure.action_left - dt)
    if figure.action not in ("none", "flip") and not figure.action_left:
        figure.action, figure.turn_goal = "none", 0.0
    if figure.down:
        # The hero may right himself in flight. An enemy has to come down first.
        if figure.id == HERO_ID or abs(figure.vz) < _MOST_RISE:
            figure.down = max(0.0, figure.down - dt)
        if not figure.down:
            set_limp(world, figure, False)
    else:
        figure.poise = min(1.0, figure.poise + balance.POISE_A_SECOND * dt)


def _carry(world: World, figure: Figure, events: Events) -> None:
    dt, scale = world.dt, figure.kind.scale
    floor = footing(world, figure)
    if is_cramped(world, figure.x, floor, _STANDING_HEIGHT * scale):
        figure.crouching = True
    height = figure.z - floor
    # Once down, feet follow the ground over a step; in flight they must reach it.
    reach = (gait.STANDING_HIPS + (0.45 if figure.grounded else 0.06)) * scale
    reach -= 0.0 if figure.grounded else min(0.0, figure.vz) * dt
    rising = not figure.grounded and figure.vz > _MOST_RISE
    grounded = height < reach and not figure.lift_off and not rising
    if grounded and not figure.grounded:
        _land(world, figure, floor, events)
        if figure.limp:
            return
    figure.grounded = grounded
    figure.air_time = 0.0 if grounded else figure.air_time + dt
    figure.perched = figure.perched + dt if not grounded and abs(figure.vz) < 1 else 0.0

    pace, lift = figure.pace, 0.0
    if figure.action == "roll":
        pace = -math.copysign(balance.ROLL_PACE * figure.kind.speed, figure.turn_goal)
    elif figure.crouching and grounded:
        pace *= balance.CROUCH_PACE
    if grounded:
        # Steering always grips; one who only stands there slides with a blow.
        steering = pace and figure.id == HERO_ID
        grip = balance.GROUND_ACCELERATION * max(figure.poise**6, 0.6 if steering else 0.15)
        pace += figure.drift
        climb = min(
            _MOST_RISE * (0.3 + 0.7 * figure.poise), _LEG_GAIN * (gait.hip_height(figure) - height)
        )
        weight = balance.GRAVITY * dt * (world.substeps + 1) / (2 * world.substeps)
        lift = min(max(climb + weight - figure.vz, -balance.GRAVITY * dt), _MOST_LIFT * dt)
        _stride(figure, floor, dt, events)
    else:
        grip = balance.AIR_ACCELERATION * figure.poise * (1.0 if pace else 0.2)
    add_velocity(world, figure, min(max(pace - figure.vx, -grip * dt), grip * dt), lift)


def _stride(figure: Figure, floor: float, dt: float, events: Events) -> None:
    if not figure.pace or figure.action == "roll":
        return
    before = figure.stride
    figure.stride += math.tau * abs(figure.vx) * dt / gait.stride_length(figure)
    if math.cos(before) * math.cos(figure.stride) < 0 and (
        figure.id == HERO_ID or figure.kind.boss
    ):
        events.append(Moved(figure.x, floor, figure.id, "step"))
    figure.stride %= math.tau


def _land(world: World, figure: Figure, floor: float, events: Events) -> None:
    if figure.air_time > 0.2:
        events.append(Moved(figure.x, floor, figure.id, "land"))
    if not figure.turn_goal or figure.action == "roll":
        return
    tilt = abs(math.remainder(figure.turned, math.tau))
    turns = round(abs(figure.turned) / math.tau)
    figure.action, figure.turn_goal = "none", 0.0
    if tilt > math.pi - balance.UPRIGHT_LANDING:
        knock_down(world, figure, _CRASH_SECONDS)
    elif tilt > balance.UPRIGHT_LANDING:
        figure.poise = min(figure.poise, 0.4)
    elif turns and figure.id == HERO_ID:
        land_stunt(world, turns, events)


def _flex(world: World, figure: Figure) -> None:
    poses, speeds = figure.poses, []
    for pose, parent, all_round, target in zip(
        poses, _PARENTS, _ALL_ROUND, gait.stance(figure, world.seconds), strict=True
    ):
        error = target - math.remainder(
            pose.angle - (poses[parent].angle if parent >= 0 else 0.0), math.tau
        )
        error = math.remainder(error, math.tau) if all_round else error
        most = _MOST_MOTOR_SPEED if parent >= 0 else _MOST_RIGHTING_SPEED
        speeds.append(min(max(error * _MOTOR_GAIN, -most), most))
    if figure.turn_goal:
        figure.turned += math.remainder(poses[Slot.PELVIS].angle - figure.turned, math.tau)
        left = figure.turn_goal - figure.turned
        if figure.action in ("flip", "roll"):
            speeds[0] = min(max(left * _MOTOR_GAIN, -balance.FLIP_SPIN), balance.FLIP_SPIN)
        if figure.action == "flip" and abs(left) < 0.9:
            figure.action = "none"
    strength = (0.02 + 0.98 * figure.poise**4) * figure.kind.scale**4
    world.physics.figures[figure.id].drive(speeds, [torque * strength for torque in _TORQUES])
