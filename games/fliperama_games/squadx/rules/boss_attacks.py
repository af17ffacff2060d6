"""The bosses' attacks, from their launch to what they leave flying or rolling."""

import math
from collections.abc import Callable

from fliperama.sim import TICK_SECONDS, Events
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import AttackName
from fliperama_games.squadx.rules.events import Exploded, ShieldMoved, ZoneStruck
from fliperama_games.squadx.rules.losses import soldiers_under, wound
from fliperama_games.squadx.rules.state import Boss, Keg, Missile, World, Zone, ZoneKind
from fliperama_games.squadx.rules.zones import mark, mark_all_but, mark_squad, pick_corridor

_LAUNCH_DISTANCE = 1.5
_MISSILE_STEP = (balance.BOSS_DISTANCE - _LAUNCH_DISTANCE) / balance.MISSILE_TICKS
_KEG_RADIUS = balance.HALF_TRACK / balance.KEG_SLOTS


def _soak(world: World, seconds: float) -> float:
    return world.course.difficulty.firepower[-1] * seconds


def _missiles(world: World, boss: Boss, events: Events) -> None:
    _launch_missile(world, boss, events)
    boss.missiles_due = balance.FURY_MISSILES - 1 if boss.furious else 0


def _launch_missile(world: World, boss: Boss, events: Events) -> None:
    zone = mark_squad(world, "missile", balance.MISSILE_HALF_WIDTH, balance.MISSILE_TICKS, events)
    health, y = _soak(world, balance.MISSILE_SECONDS), boss.y - _LAUNCH_DISTANCE
    world.missiles.append(Missile(zone.id, zone.x, y, balance.MISSILE_RADIUS, health, health))


def _kegs(world: World, boss: Boss, events: Events) -> None:
    corridor, health = pick_corridor(world), _soak(world, balance.KEG_SECONDS)
    places = [
        (2 * slot + 1) * _KEG_RADIUS - balance.HALF_TRACK for slot in range(balance.KEG_SLOTS)
    ]
    for x in sorted(places, key=lambda x: abs(x - corridor))[balance.KEG_FREE_SLOTS :]:
        y = boss.y - _LAUNCH_DISTANCE
        world.kegs.append(Keg(world.new_id(), x, y, _KEG_RADIUS, health, health))


def _laser(world: World, boss: Boss, events: Events) -> None:
    assert boss.gap_x is not None
    zone = mark(world, "laser", boss.gap_x, balance.GAP_HALF_WIDTH, balance.LASER_TICKS, events)
    _reach_to(boss, zone)


def _reach_to(boss: Boss, zone: Zone) -> None:
    rear = zone.y - zone.half_depth
    zone.y, zone.half_depth = (boss.y + rear) / 2, (boss.y - rear) / 2


def _frost(world: World, boss: Boss, events: Events) -> None:
    mark_squad(world, "frost", balance.FROST_HALF_WIDTH, balance.FROST_TICKS, events)


def _meteors(world: World, boss: Boss, events: Events) -> None:
    mark_all_but(world, "meteor", pick_corridor(world), balance.METEOR_TICKS, events)


def _squads_side(world: World) -> float:
    return math.copysign(1, world.squad.x)


def _mark_side(world: World, kind: ZoneKind, side: float, ticks: int, events: Events) -> None:
    half_width = balance.HALF_ROAD_BLAST
    mark(world, kind, side * (balance.HALF_TRACK - half_width), half_width, ticks, events)


def _barrage(world: World, boss: Boss, events: Events) -> None:
    """The squad's side of the road and then the other, so that it must go and come back."""
    side, (first, second) = _squads_side(world), balance.BARRAGE_TICKS
    _mark_side(world, "barrage", side, first, events)
    _mark_side(world, "barrage", -side, second, events)


def _big_keg(world: World, boss: Boss, events: Events) -> None:
    health, at = _soak(world, balance.BIG_KEG_SECONDS), (world.squad.x, boss.y - _LAUNCH_DISTANCE)
    world.kegs.append(
        Keg(world.new_id(), *at, balance.BIG_KEG_RADIUS, health, health, balance.BIG_KEG_HOMING)
    )


def _sweep(world: World, boss: Boss, events: Events) -> None:
    """Beam after beam, from the squad's edge of the road to the middle."""
    side, half_width = _squads_side(world), balance.HALF_TRACK / balance.SWEEP_BEAMS / 2
    for beam in range(balance.SWEEP_BEAMS):
        x = side * (balance.HALF_TRACK - (2 * beam + 1) * half_width)
        ticks = balance.SWEEP_TICKS + beam * balance.SWEEP_STEP_TICKS
        _reach_to(boss, mark(world, "sweep", x, half_width, ticks, events))


def _icicles(world: World, boss: Boss, events: Events) -> None:
    boss.glaze_ticks = balance.GLAZE_TICKS
    mark_squad(world, "icicle", balance.ICICLE_HALF_WIDTH, balance.ICICLE_TICKS, events)


def _rift(world: World, boss: Boss, events: Events) -> None:
    _mark_side(world, "rift", _squads_side(world), balance.RIFT_TICKS, events)


ATTACKS: dict[AttackName, Callable[[World, Boss, Events], None]] = {
    "missiles": _missiles,
    "barrage": _barrage,
    "kegs": _kegs,
    "big_keg": _big_keg,
    "laser": _laser,
    "sweep": _sweep,
    "frost": _frost,
    "icicles": _icicles,
    "meteors": _meteors,
    "rift": _rift,
}


def move_gap(world: World, boss: Boss, events: Events) -> None:
    places = [x for x in balance.GAP_PLACES if x != boss.gap_x]
    boss.gap_x = places[world.attacking.below(len(places))]
    events.append(ShieldMoved(boss.gap_x))


def advance_attacks(world: World, boss: Boss, events: Events) -> None:
    """Advance the attacks already launched. It runs after this tick's zones have struck."""
    if (
        boss.gap_x is not None
        and not world.zones
        and any(isinstance(event, ZoneStruck) for event in events)
    ):
        move_gap(world, boss, events)
    boss.glaze_ticks = max(0, boss.glaze_ticks - 1)
    marked = [zone.id for zone in world.zones]
    world.missiles = [missile for missile in world.missiles if missile.id in marked]
    for missile in world.missiles:
        missile.y -= _MISSILE_STEP
    if boss.missiles_due and all(
        zone.ticks - zone.ticks_left >= balance.FURY_MISSILE_GAP for zone in world.zones
    ):
        boss.missiles_due -= 1
        _launch_missile(world, boss, events)
    _roll_kegs(world, events)


def _roll_kegs(world: World, events: Events) -> None:
    squad = world.squad
    for keg in world.kegs:
        keg.y -= balance.KEG_SPEED * TICK_SECONDS
        most = keg.homing * TICK_SECONDS
        keg.x += max(-most, min(most, squad.x - keg.x))
    rear = squad.y - squad.formation.depth
    alongside = [keg for keg in world.kegs if rear - keg.radius < keg.y < squad.y + keg.radius]
    for keg, hit in [(keg, soldiers_under(world, keg.x, keg.radius)) for keg in alongside]:
        if hit:
            world.kegs.remove(keg)
            events.append(Exploded("keg", keg.x, keg.y, 2 * keg.radius))
            wound(world, hit * balance.KEG_SHARE, "keg", keg.x, events)
    world.kegs = [keg for keg in world.kegs if keg.y > squad.y - balance.LEFT_BEHIND]
