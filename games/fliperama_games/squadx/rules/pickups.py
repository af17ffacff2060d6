"""What the squad gains and loses at gates and barrels."""

from fliperama.sim import Events
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.events import (
    BarrelBroken,
    BarrelRammed,
    CoinsTaken,
    GateCrossed,
    GateRaised,
    GatesMissed,
    SoldiersJoined,
    VehicleJoined,
    WeaponTaken,
)
from fliperama_games.squadx.rules.losses import add_soldiers, lose, share_of, soldiers_under
from fliperama_games.squadx.rules.state import Barrel, Gate, Vehicle, World


def cross_gates(world: World, events: Events) -> None:
    squad = world.squad
    if not world.gates or world.gates[0].y > squad.y:
        return
    row = [gate for gate in world.gates if gate.y <= squad.y]
    del world.gates[: len(row)]
    # On the very line between two, the worse is taken: standing still never pays.
    gate = min(row, key=lambda gate: (abs(gate.x - squad.x), gate.applied_to(squad.count)))
    if abs(gate.x - squad.x) > gate.half_width:
        events.append(GatesMissed())
        return
    before, after = squad.count, gate.applied_to(squad.count)
    events.append(GateCrossed(gate, before, after))
    if gate.operation == "weapon":
        _take_weapon(world, gate.value, gate.x, gate.y, events)
    elif after > before:
        add_soldiers(world, after - before)
    else:
        lose(world, before - after, "gate", gate.x, events)


def raise_gate(gate: Gate, damage: float, events: Events) -> None:
    steps, gate.charge = divmod(gate.charge + damage, gate.cost)
    if steps and gate.value < gate.limit:
        gate.value = min(gate.limit, gate.value + int(steps))
        events.append(GateRaised(gate))


def ram_barrels(world: World, events: Events) -> None:
    squad = world.squad
    for barrel in [barrel for barrel in world.barrels if barrel.y - barrel.radius < squad.y]:
        alongside = barrel.y + barrel.radius > squad.y - squad.formation.depth
        if alongside and (hit := soldiers_under(world, barrel.x, barrel.radius)):
            world.barrels.remove(barrel)
            events.append(BarrelRammed(barrel))
            lose(world, share_of(hit, balance.BARREL_SHARE), "barrel", barrel.x, events)
        elif barrel.y < squad.y - balance.LEFT_BEHIND:
            world.barrels.remove(barrel)


def open_barrel(world: World, barrel: Barrel, events: Events) -> None:
    world.barrels.remove(barrel)
    events.append(BarrelBroken(barrel))
    x, y = barrel.x, barrel.y
    if barrel.prize == "soldiers":
        add_soldiers(world, barrel.amount)
        events.append(SoldiersJoined(barrel.amount, x, y))
    elif barrel.prize == "weapon":
        _take_weapon(world, barrel.amount, x, y, events)
    elif barrel.prize == "coins":
        _take_coins(world, barrel.amount, x, y, events)
    elif not _take_vehicle(world, barrel, events):
        _take_coins(world, balance.barrel_coins(world.course.level.number), x, y, events)


def _take_coins(world: World, coins: int, x: float, y: float, events: Events) -> None:
    world.tally.coins += coins
    events.append(CoinsTaken(coins, x, y))


def _take_weapon(world: World, weapon: int, x: float, y: float, events: Events) -> None:
    if weapon > world.squad.weapon:
        world.squad.weapon = weapon
        events.append(WeaponTaken(weapon))
    else:
        _take_coins(world, balance.barrel_coins(world.course.level.number), x, y, events)


def _take_vehicle(world: World, barrel: Barrel, events: Events) -> bool:
    fleet = world.squad.vehicles
    vehicle = Vehicle(
        world.new_id(), barrel.amount, barrel.x, barrel.y, balance.VEHICLE_JOINING_TICKS
    )
    replaced = None
    if len(fleet) < balance.MAX_VEHICLES:
        fleet.append(vehicle)
    else:
        replaced = min(fleet, key=lambda held: held.kind)
        if replaced.kind >= vehicle.kind:
            return False
        fleet[fleet.index(replaced)] = vehicle
    events.append(VehicleJoined(vehicle, replaced))
    return True
