"""The track's own dangers: spikes, mines and the bomber plane."""

from fliperama.sim import TICK_SECONDS, Events
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.events import Exploded, PlaneCame
from fliperama_games.squadx.rules.losses import lose, share_of, soldiers_under
from fliperama_games.squadx.rules.state import Cause, Plane, Strip, World
from fliperama_games.squadx.rules.zones import mark_all_but, pick_corridor

_PLANE_STEP = 26 * TICK_SECONDS


def tread_on_spikes(world: World, events: Events) -> None:
    for strip in world.spikes:
        tread(world, strip, balance.SPIKES_SHARE, "spikes", events)
    world.spikes = [each for each in world.spikes if each.y > world.squad.y - balance.LEFT_BEHIND]


def tread(world: World, strip: Strip, share: float, cause: Cause, events: Events) -> None:
    """Each column takes losses once, however long it stays on the strip."""
    squad = world.squad
    reached = squad.count and strip.y - strip.half_depth < squad.y
    if reached and strip.y + strip.half_depth > squad.y - squad.formation.depth:
        trodden = soldiers_under(world, strip.x, strip.half_width) / squad.count
        newly = (trodden - strip.trodden) * squad.count
        if newly > min(squad.formation.files) / 2:
            strip.trodden = trodden
            lose(world, share_of(newly, share), cause, strip.x, events)


def trip_mines(world: World, events: Events) -> None:
    squad = world.squad
    for mine in [mine for mine in world.mines if mine.y < squad.y]:
        formation = squad.formation
        alongside = mine.y + mine.radius > squad.y - formation.depth
        if alongside and soldiers_under(world, mine.x, mine.radius):
            world.mines.remove(mine)
            events.append(Exploded("mine", mine.x, mine.y, balance.MINE_BLAST))
            near = formation.soldiers_around(mine.x - squad.x, mine.y - squad.y, balance.MINE_BLAST)
            lose(world, share_of(near, balance.MINE_SHARE), "mine", mine.x, events)
        elif mine.y < squad.y - balance.LEFT_BEHIND:
            world.mines.remove(mine)


def fly_raids(world: World, events: Events) -> None:
    if plane := world.plane:
        plane.pass_tick += 1
        plane.y -= _PLANE_STEP
        if plane.pass_tick == balance.RAID_PASS_TICKS:
            world.plane = None
            if plane.passes_left:
                _begin_pass(world, plane.passes_left, events, first=False)
    elif world.raids and world.raids[0][0] <= world.squad.y:
        _begin_pass(world, world.raids.pop(0)[1], events, first=True)


def _begin_pass(world: World, passes: int, events: Events, *, first: bool) -> None:
    corridor, warning = pick_corridor(world), balance.BOMB_WARNING_TICKS
    lead = world.course.speed * warning * TICK_SECONDS
    events.append(PlaneCame(corridor, first))
    mark_all_but(world, "bomb", corridor, warning, events, lead)
    y = world.squad.y + lead + warning * _PLANE_STEP
    world.plane = Plane(passes - 1, -2.0 if corridor > 0 else 2.0, y, corridor)
