"""Puts each beat on the track as it comes into sight, sized for the squad expected there."""

from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.formation import formation_of
from fliperama_games.squadx.rules.hordes import headcounts, place_horde
from fliperama_games.squadx.rules.pieces import (
    BarrelPlan,
    GatesPlan,
    HordePlan,
    MinePlan,
    Piece,
    RaidPlan,
    SlabPlan,
    SpikesPlan,
    StretchPlan,
)
from fliperama_games.squadx.rules.state import Barrel, Gate, Mine, Slab, Spikes, Stretch, World

# A beat's pieces may stand this far before its y.
_LEAD = 20.0


def place_beats_in_sight(world: World) -> None:
    beats, expected = world.course.beats, world.course.difficulty
    horizon = world.squad.y + balance.SIGHT + _LEAD
    while (index := world.beats_placed) < len(beats) and beats[index].y < horizon:
        for piece in beats[index].pieces:
            place(world, piece, beats[index].y, expected.soldiers[index], expected.firepower[index])
        world.beats_placed += 1


def place(world: World, piece: Piece, y: float, soldiers: int, firepower: float) -> None:
    match piece:
        case GatesPlan():
            _place_gates(world, piece, y, soldiers, firepower)
        case BarrelPlan():
            _place_barrel(world, piece, y, soldiers, firepower)
        case HordePlan():
            seconds = balance.HORDE_SECONDS * piece.weight * world.course.horde_pressure
            seconds *= 1 + world.crowding.uniform(-1, 1) * balance.HORDE_LUCK
            counts = headcounts(world.course.level, soldiers, firepower * seconds)
            place_horde(world, piece, y, counts)
        case SpikesPlan(x, ahead, half_width):
            world.spikes.append(Spikes(world.new_id(), x, y + ahead, half_width))
        case MinePlan(x, ahead):
            radius, health = balance.MINE_RADIUS, balance.MINE_HEALTH
            world.mines.append(Mine(world.new_id(), x, y + ahead, radius, health, health))
        case RaidPlan(passes):
            world.raids.append((y, passes))
        case StretchPlan(kind, ahead, length, side):
            world.stretches.append(Stretch(kind, y + ahead, y + ahead + length, side))
        case SlabPlan(ahead):
            size = balance.SLAB_HALF_WIDTH, balance.SLAB_HALF_DEPTH
            world.slabs.append(Slab(world.new_id(), 0.0, y + ahead, *size))


def _place_gates(world: World, row: GatesPlan, y: float, soldiers: int, firepower: float) -> None:
    half_width = (
        balance.MOVING_GATE_HALF_WIDTH if row.swing else balance.HALF_TRACK / len(row.gates)
    )
    half_row = half_width * len(row.gates)
    for index, plan in enumerate(row.gates):
        x = (2 * index + 1) * half_width - half_row
        value = readable(plan.amount * soldiers) if plan.operation == "add" else int(plan.amount)
        gate = Gate(world.new_id(), x, y, half_width, plan.operation, value)
        gate.swing = row.swing * (balance.HALF_TRACK - half_row)
        gate.x += gate.shift_at(world.tick)
        if plan.pump_seconds:
            gate.cost = plan.pump_seconds * firepower / soldiers
            gate.limit = readable(plan.limit * soldiers)
        world.gates.append(gate)


def _place_barrel(
    world: World, plan: BarrelPlan, y: float, soldiers: int, firepower: float
) -> None:
    in_line = min(1.0, balance.BARREL_RADIUS / formation_of(soldiers).half_width)
    health = float(readable(firepower * in_line * plan.seconds))
    amount = int(plan.amount)
    if plan.prize == "soldiers":
        amount = readable(plan.amount * soldiers)
    elif plan.prize == "coins":
        amount = balance.barrel_coins(world.course.level.number)
    at = plan.x, y + plan.ahead, balance.BARREL_RADIUS
    world.barrels.append(Barrel(world.new_id(), *at, health, health, plan.prize, amount))


def readable(amount: float) -> int:
    """Round a number so that it reads at a glance: never zero, and coarser when large."""
    size = abs(amount)
    step = 1 if size < 20 else 5 if size < 100 else 10
    return max(1, round(size / step) * step) * (-1 if amount < 0 else 1)
