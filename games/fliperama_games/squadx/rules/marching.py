"""The squad's march and slide, and the vehicles that keep beside it."""

from fliperama.sim import TICK_SECONDS
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.commands import STEPS_A_UNIT, Command, Lean, Steer
from fliperama_games.squadx.rules.state import Squad, World

_SLIDE_STEP = balance.SLIDE_SPEED * TICK_SECONDS
_VEHICLE_EDGE = balance.HALF_TRACK - balance.VEHICLE_HALF_WIDTH
_VEHICLE_LENGTH = 2.2


def apply_command(squad: Squad, command: Command) -> None:
    match command:
        case Steer(steps):
            squad.target_x = steps / STEPS_A_UNIT
        case Lean(percent):
            squad.target_x = squad.x + _SLIDE_STEP * balance.LEAN_AHEAD_TICKS * percent / 100


def march(world: World) -> None:
    squad = world.squad
    front = min(world.course.length, squad.y + world.course.speed * TICK_SECONDS)
    advance, squad.y = front - squad.y, front
    most = _SLIDE_STEP
    if squad.frozen_ticks:
        most *= balance.FROZEN_SLIDE
        squad.frozen_ticks -= 1
        if not squad.frozen_ticks:
            squad.frozen_columns = ()
    edge = balance.HALF_TRACK - squad.formation.half_width
    # Covering half of what is left eases the stop, and lets a stick set the speed.
    wanted = (max(-edge, min(edge, squad.target_x)) - squad.x) / balance.LEAN_AHEAD_TICKS
    squad.x += max(-most, min(most, wanted))
    for slot, vehicle in enumerate(squad.vehicles):
        x, y = vehicle_place(squad, slot)
        vehicle.x += (x - vehicle.x) * balance.VEHICLE_AGILITY
        vehicle.y += advance + (y - vehicle.y - advance) * balance.VEHICLE_AGILITY


def vehicle_place(squad: Squad, slot: int) -> tuple[float, float]:
    """Beside the squad, or behind it where the track's edge leaves no room."""
    formation, (rank, left) = squad.formation, divmod(slot, 2)
    beside = formation.half_width + balance.VEHICLE_HALF_WIDTH
    wanted = squad.x + (-1 if left else 1) * (beside + 0.1 + 1.2 * rank)
    x = max(-_VEHICLE_EDGE, min(_VEHICLE_EDGE, wanted))
    squeezed = abs(x - squad.x) < beside - 0.15
    behind = formation.depth + 1.5 if squeezed else 0.5
    return x, squad.y - behind - _VEHICLE_LENGTH * rank
