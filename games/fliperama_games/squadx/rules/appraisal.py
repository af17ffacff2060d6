"""What lies ahead is worth, or would cost, judged from what a player can see."""

from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import VEHICLES, WEAPONS
from fliperama_games.squadx.rules.state import Barrel, Gate, Spikes, World
from fliperama_games.squadx.rules.terrain import stretch_at

GATE_MARGIN = 0.4
"""How far inside a gate a squad must aim to be sure of it."""
_GUARDING_DISTANCE = 3.0


def next_row(world: World) -> list[Gate]:
    return [gate for gate in world.gates[:3] if gate.y == world.gates[0].y]


def seconds_of_fire(world: World, y: float) -> float:
    reach = WEAPONS[world.squad.weapon].gun.reach
    return min(reach, y - world.squad.y) / world.course.speed


def worth(world: World, gate: Gate) -> float:
    """The squad's strength beyond a gate and what comes with it, in soldiers as they are armed."""
    squad, count = world.squad, float(world.squad.count)
    fork = stretch_at(world, "fork", gate.y)
    for strip in world.spikes:
        if gate.y - _GUARDING_DISTANCE < strip.y < gate.y:
            count *= 1 - balance.SPIKES_SHARE * _least_trodden(world, gate, strip)
    if gate.shootable:
        raised = 0.85 * world.firepower * seconds_of_fire(world, gate.y) / gate.cost
        count += min(gate.limit, gate.value + raised)
    elif gate.operation == "weapon":
        count *= weapon_gain(squad.weapon, gate.value)
    else:
        count = gate.applied_to(round(count))
    if fork:
        things: list[Spikes | Barrel] = [*world.spikes, *world.barrels]
        for thing in things:
            if fork.near < thing.y < fork.far and thing.x * gate.x > 0:
                count = _beyond(world, thing, count)
    return count


def _least_trodden(world: World, gate: Gate, strip: Spikes) -> float:
    """The share of the squad that is on the spikes, if it keeps as clear as the gate allows."""
    half, room = world.squad.formation.half_width, gate.half_width - GATE_MARGIN
    places = gate.x - room, gate.x + room
    return min(overlap(x, half, strip.x, strip.half_width) for x in places) / (2 * half)


def overlap(x: float, half_width: float, other_x: float, other_half_width: float) -> float:
    left = max(x - half_width, other_x - other_half_width)
    return max(0.0, min(x + half_width, other_x + other_half_width) - left)


def weapon_gain(held: int, offered: int) -> float:
    return WEAPONS[max(held, offered)].gun.damage_per_second / WEAPONS[held].gun.damage_per_second


def _beyond(world: World, thing: Spikes | Barrel, count: float) -> float:
    """The squad's strength once it is past something in its arm of a fork."""
    weapon = world.squad.weapon
    if isinstance(thing, Spikes):
        return count * (1 - balance.SPIKES_SHARE)
    if thing.prize == "weapon":
        return count * weapon_gain(weapon, thing.amount)
    crew = VEHICLES[thing.amount].gun.damage_per_second / WEAPONS[weapon].gun.damage_per_second
    return count + crew
