"""Marked ground: every blow from the plane or a boss is shown here before it lands."""

import math

from fliperama.sim import Events
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.events import SquadFroze, ZoneMarked, ZoneStruck
from fliperama_games.squadx.rules.losses import lose, share_of, soldiers_under, wound
from fliperama_games.squadx.rules.state import World, Zone, ZoneKind

SHARES: dict[ZoneKind, float] = {
    "bomb": balance.BOMB_SHARE,
    "missile": balance.MISSILE_SHARE,
    "laser": balance.LASER_SHARE,
    "slam": balance.SLAM_SHARE,
    "meteor": balance.METEOR_SHARE,
    "fire": balance.FIRE_SHARE,
    "barrage": balance.BARRAGE_SHARE,
    "sweep": balance.SWEEP_SHARE,
    "icicle": balance.ICICLE_SHARE,
    "rift": balance.RIFT_SHARE,
}
_BURN_TICKS: dict[ZoneKind, int] = {"meteor": balance.FIRE_TICKS, "rift": balance.RIFT_FIRE_TICKS}
_CORRIDORS = (-2.5, 0.0, 2.5)
_WIDEST_BLAST = 2.6
# The widest squad, pressed against the edge, still has a column this near the middle.
_INNERMOST_COLUMN = balance.HALF_TRACK - balance.MAX_COLUMNS * balance.TIGHT_SPACING - 0.1


def mark(
    world: World,
    kind: ZoneKind,
    x: float,
    half_width: float,
    ticks: int,
    events: Events,
    lead: float = 0.0,
) -> Zone:
    """Mark a zone where the squad will stand after marching `lead` further."""
    y = world.squad.y + lead - world.squad.formation.depth / 2
    zone = Zone(world.new_id(), kind, x, y, half_width, balance.ZONE_HALF_DEPTH, ticks, ticks)
    world.zones.append(zone)
    events.append(ZoneMarked(zone))
    return zone


def mark_squad(world: World, kind: ZoneKind, half_width: float, ticks: int, events: Events) -> Zone:
    """Mark a zone on the squad's lane, always leaving a side to escape to."""
    x = math.copysign(max(abs(world.squad.x), half_width - _INNERMOST_COLUMN), world.squad.x)
    return mark(world, kind, x, half_width, ticks, events)


def pick_corridor(world: World) -> float:
    """Choose the safe corridor, never the one that the squad already stands in."""
    others = sorted(_CORRIDORS, key=lambda x: abs(x - world.squad.x))[1:]
    return others[world.attacking.below(len(others))]


def mark_all_but(
    world: World, kind: ZoneKind, corridor: float, ticks: int, events: Events, lead: float = 0.0
) -> None:
    edge, safe = balance.HALF_TRACK, balance.CORRIDOR_HALF_WIDTH
    for left, right in ((-edge, corridor - safe), (corridor + safe, edge)):
        blasts = math.ceil((right - left) / _WIDEST_BLAST)
        for index in range(blasts):
            half_width = (right - left) / blasts / 2
            mark(world, kind, left + (2 * index + 1) * half_width, half_width, ticks, events, lead)


def strike_zones(world: World, events: Events) -> None:
    for zone in world.zones:
        zone.ticks_left -= 1
    due = [zone for zone in world.zones if _strikes_now(zone)]
    world.zones = [zone for zone in world.zones if zone.ticks_left]
    # Counted first: the squad closes ranks after a loss, and must not step into the next blast.
    for zone, hit in [(zone, soldiers_under(world, zone.x, zone.half_width)) for zone in due]:
        if zone.kind != "fire":
            events.append(ZoneStruck(zone))
        match zone.kind:
            case "frost":
                _freeze(world, zone, events)
                mark_squad(world, "slam", balance.SLAM_HALF_WIDTH, balance.SLAM_TICKS, events)
            case "bomb":
                lose(world, share_of(hit, SHARES["bomb"]), "bomb", zone.x, events)
            case cause:
                wound(world, hit * SHARES[cause], cause, zone.x, events)
        if zone.kind in _BURN_TICKS:
            mark(world, "fire", zone.x, zone.half_width, _BURN_TICKS[zone.kind], events)


def _strikes_now(zone: Zone) -> bool:
    if zone.kind == "fire":
        return zone.ticks_left % balance.FIRE_PULSE_TICKS == 0
    return zone.ticks_left == 0


def _freeze(world: World, zone: Zone, events: Events) -> None:
    squad, x = world.squad, zone.x - world.squad.x
    if columns := squad.formation.columns_within(x - zone.half_width, x + zone.half_width):
        squad.frozen_columns, squad.frozen_ticks = tuple(columns), balance.FROZEN_TICKS
        events.append(SquadFroze(squad.frozen_columns))
