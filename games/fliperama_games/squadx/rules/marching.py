"""The squad's march and slide, and the vehicles that keep beside it."""

from fliperama.sim import TICK_SECONDS
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.commands import STEPS_A_UNIT, Command, Lean, Steer
from fliperama_games.squadx.rules.state import Squad, World
from fliperama_games.squadx.rules.terrain import on_ice, open_road, stretch_at

_SLIDE_STEP = balance.SLIDE_SPEED * TICK_SECONDS
_VEHICLE_GAP = 0.15
_OVERTAKING_ROOM = 1.1
"""A vehicle starts to pull ahead when the road beside it is this narrow."""


def apply_command(squad: Squad, command: Command) -> None:
    match command:
        case Steer(steps):
            squad.target_x = steps / STEPS_A_UNIT
        case Lean(percent):
            squad.target_x = squad.x + _SLIDE_STEP * balance.LEAN_AHEAD_TICKS * percent / 100


def march(world: World) -> None:
    squad, end = world.squad, world.course.length
    if squad.waiting:
        squad.waiting = abs(squad.x) < balance.FIRST_STEER
        end = world.gates[0].y - balance.WAITING_DISTANCE
    squad.y = min(end, squad.y + world.speed * TICK_SECONDS)
    road = open_road(world)
    _slide(world, road)
    for slot, vehicle in enumerate(squad.vehicles):
        x, y = vehicle_place(squad, slot, road)
        vehicle.x += (x - vehicle.x) / (1 + vehicle.joining_ticks)
        vehicle.y += (y - vehicle.y) / (1 + vehicle.joining_ticks)
        vehicle.joining_ticks = max(0, vehicle.joining_ticks - 1)


def _slide(world: World, road: tuple[float, float]) -> None:
    squad, most = world.squad, _SLIDE_STEP
    if squad.frozen_ticks:
        most *= balance.FROZEN_SLIDE
        squad.frozen_ticks -= 1
        if not squad.frozen_ticks:
            squad.frozen_columns = ()
    left, right = road[0] + squad.formation.half_width, road[1] - squad.formation.half_width
    if wind := stretch_at(world, "wind", squad.y):
        gust = wind.side * balance.WIND_SPEED * TICK_SECONDS
        squad.target_x = max(left, min(right, squad.target_x)) + gust
        squad.drift += gust
    gap = max(left, min(right, squad.target_x)) - squad.x
    # Covering half of what is left eases the stop, and lets a stick set the speed.
    wanted = max(-most, min(most, gap / balance.LEAN_AHEAD_TICKS))
    squad.slide += (wanted - squad.slide) * (balance.ICE_GRIP if on_ice(world) else 1)
    x = squad.x + squad.slide
    squad.x = max(left, min(right, x))
    if squad.x != x:
        squad.slide = 0.0


def vehicle_place(squad: Squad, slot: int, road: tuple[float, float]) -> tuple[float, float]:
    """Beside the front rows, or ahead of them where the road leaves no room.

    It follows from the squad's place alone, so no swerve can catch a vehicle in the way.
    """
    (rank, left), half = divmod(slot, 2), balance.VEHICLE_HALF_WIDTH
    side = -1 if left else 1
    wanted = squad.x + side * (squad.formation.half_width + half + _VEHICLE_GAP)
    lowest, highest = road[0] + half, road[1] - half
    room = wanted - lowest if left else highest - wanted
    # Each file leaves room for the other.
    apart = 2 * half + _VEHICLE_GAP
    x = max(lowest + apart * (not left), min(highest - apart * left, wanted))
    length = 2 * balance.VEHICLE_HALF_LENGTH + _VEHICLE_GAP
    ahead = max(0.0, min(1.0, 1 - room / _OVERTAKING_ROOM))
    return x, squad.y + length * (rank + ahead) - 0.8
