"""The ways in which the squad changes size."""

from fliperama.sim import Events
from fliperama_games.squadx.rules.balance import MAX_SOLDIERS
from fliperama_games.squadx.rules.events import SoldiersLost
from fliperama_games.squadx.rules.state import Cause, World


def add_soldiers(world: World, count: int) -> None:
    world.squad.count = min(MAX_SOLDIERS, world.squad.count + count)
    world.tally.peak_soldiers = max(world.tally.peak_soldiers, world.squad.count)


def lose(world: World, count: int, cause: Cause, x: float, events: Events) -> None:
    squad, tally = world.squad, world.tally
    count = min(count, squad.count)
    if count <= 0:
        return
    half_width = squad.formation.half_width
    squad.count -= count
    tally.losses[cause] = tally.losses.get(cause, 0) + count
    where = max(squad.x - half_width, min(squad.x + half_width, x))
    events.append(SoldiersLost(count, cause, where, squad.y))


def wound(world: World, soldiers: float, cause: Cause, x: float, events: Events) -> None:
    """A loss to an enemy or a boss, which toughness lessens."""
    fallen, world.squad.wounds = divmod(
        world.squad.wounds + soldiers * world.upgrades.loss_factor, 1
    )
    lose(world, int(fallen), cause, x, events)


def soldiers_under(world: World, x: float, half_width: float) -> int:
    """How many soldiers are in the columns that a strip of the track covers."""
    offset = x - world.squad.x
    return world.squad.formation.soldiers_within(offset - half_width, offset + half_width)


def share_of(soldiers: float, share: float) -> int:
    """A share of some soldiers, rounded, and at least one."""
    return max(1, round(soldiers * share)) if soldiers else 0
