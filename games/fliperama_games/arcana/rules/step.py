"""A run from its setup to its result: the systems, in order."""

from collections.abc import Sequence
from dataclasses import replace

from fliperama.sim import TICK_RATE, TICK_SECONDS, Events, Outcome, Schedule, Summary, ticks_in
from fliperama_games.arcana.rules import balance, party, powers
from fliperama_games.arcana.rules import commands as orders
from fliperama_games.arcana.rules.combat import Combat
from fliperama_games.arcana.rules.commands import CastSpecial, Command, Dash
from fliperama_games.arcana.rules.coop import help_allies
from fliperama_games.arcana.rules.creatures import advance
from fliperama_games.arcana.rules.damage import apply_blows, burn
from fliperama_games.arcana.rules.drops import gather
from fliperama_games.arcana.rules.encounters import update_encounters
from fliperama_games.arcana.rules.events import Dashed, Finished
from fliperama_games.arcana.rules.guardians import fight
from fliperama_games.arcana.rules.hazards import fly_hostile_shots, strike_warnings
from fliperama_games.arcana.rules.motion import DASH_TICKS, walk
from fliperama_games.arcana.rules.realms import leave_realm, run_timetable
from fliperama_games.arcana.rules.relics import answer_events, work_relics
from fliperama_games.arcana.rules.shots import fly_shots
from fliperama_games.arcana.rules.spawning import send_wave
from fliperama_games.arcana.rules.specials import cast_special
from fliperama_games.arcana.rules.starting import create
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.rules.terrain import work_ground
from fliperama_games.arcana.rules.vitals import add_charge, console
from fliperama_games.arcana.rules.weapons import fire_weapons
from fliperama_games.arcana.rules.zones import update_zones

__all__ = ["create", "outcome", "step", "summary"]


def _take_commands(world: World, commands: Sequence[Command], events: Events) -> None:
    events += world.unreported
    world.unreported = []
    for order in commands:
        _obey(world, order, events)


def _obey(world: World, order: Command, events: Events) -> None:
    """All but the dash and the special, which need the world to be moving."""
    hero = world.heroes.get(order.seat)
    match order:
        case _ if world.outcome != "running":
            pass
        case orders.Join():
            party.join(world, order, events)
        case _ if hero is None:
            pass
        case orders.Back():
            party.come_back(world, hero, events)
        case orders.Leave():
            party.leave(world, hero, events)
        case _ if hero.presence != "here":
            pass
        case orders.Away():
            party.step_away(hero, events)
        case orders.Move():
            hero.direction = order.x, order.y
        case orders.Choose():
            powers.choose(world, hero, order.power, events)
        case orders.Reroll():
            powers.reroll(world, hero, events)
        case orders.Skip():
            powers.skip(world, hero, events)
        case orders.Banish():
            powers.banish(world, hero, order.power, events)
        case orders.Ping():
            party.ping(world, order, events)


def _count_down(world: World) -> None:
    if not any(hero.offer for hero in world.heroes.values()):
        world.countdown -= 1


def _move_heroes(world: World, commands: Sequence[Command], events: Events) -> None:
    world.tick += 1
    dashing = [order.seat for order in commands if isinstance(order, Dash)]
    for hero in world.heroes.values():
        if not hero.standing:
            hero.body = replace(hero.body, moving=False, dash_left=0)
            continue
        gait = hero.stats.speed, hero.stats.dash_cooldown, world.realm.ground
        hero.body = walk(hero.body, hero.direction, hero.seat in dashing, *gait)
        if hero.body.dash_left == DASH_TICKS:
            events.append(Dashed(hero.seat))
        if hero.kind == "developer":
            add_charge(hero, TICK_SECONDS / balance.DEVELOPER_RECHARGE, events)


def _fight_guardian(world: World, events: Events) -> None:
    if (boss := world.boss_row) is not None:
        fight(world, boss, events)


def _attack(world: World, commands: Sequence[Command], combat: Combat) -> None:
    casting = [order.seat for order in commands if isinstance(order, CastSpecial)]
    for hero in world.standing:
        if hero.seat in casting:
            cast_special(combat, hero)
        fire_weapons(combat, hero)
        if hero.relics:
            work_relics(combat, hero)


def _run_realm(world: World, events: Events) -> None:
    if world.realm.phase == "boss" and world.boss_row is None:
        leave_realm(world, events)
    elif world.setup.siege:
        send_wave(world, world.setup.siege, events)
    else:
        run_timetable(world, events)
    world.peak_enemies = max(world.peak_enemies, len(world.enemies))


def _help_allies(world: World, events: Events) -> None:
    if len(world.heroes) > 1:
        help_allies(world, events)
    if world.markers:
        world.markers = [marker for marker in world.markers if marker.ends_at > world.tick]


def _judge(world: World, events: Events) -> None:
    if world.outcome == "running":
        if all(hero.downed for hero in world.heroes.values()):
            world.outcome = "lost"
            console(world)
        elif world.setup.siege and world.tick >= ticks_in(balance.SIEGE_SECONDS):
            world.outcome = "over"
        else:
            return
    events.append(Finished(world.outcome))


def _is_running(world: World) -> bool:
    return world.outcome == "running"


def _is_moving(world: World) -> bool:
    return world.outcome == "running" and not world.frozen


# Systems with nothing to act on are skipped: a numpy call costs the same on an empty table.
when = Schedule.when
_AGAINST_HEROES = (
    when("hostile_shots", fly_hostile_shots),
    when("warnings", strike_warnings),
    when("enemies", when("standing", advance)),
)
_WHILE_ANY_STANDS = (
    _fight_guardian,
    work_ground,
    when("encounters", update_encounters),
    when("shots", fly_shots),
    _attack,
    when("zones", update_zones),
    burn,
    apply_blows,
    _run_realm,
    when("drops", gather),
    answer_events,
    _help_allies,
    when(_is_running, powers.update_offers),
)
_PLAY = _move_heroes, *_AGAINST_HEROES, when("standing", *_WHILE_ANY_STANDS)
step = Schedule(
    when(
        _is_running,
        _take_commands,
        when(_is_moving, *_PLAY),
        when("countdown", _count_down),
        _judge,
    ),
    combat=Combat,
)


def outcome(world: World) -> Outcome:
    return world.outcome


def summary(world: World) -> Summary:
    first = next(iter(world.heroes.values()))
    return {
        "hero": first.kind,
        "realm": world.realm.number,
        "level": first.level,
        "kills": sum(hero.kills for hero in world.results),
        "coins": first.coins,
        "peak_enemies": world.peak_enemies,
        "seconds": world.tick // TICK_RATE,
        "boss_seconds": list(world.boss_seconds),
        "players": len(world.heroes),
        "powers": list(first.ranks),
        "relics": list(first.relics),
        "damage": {source: round(dealt) for source, dealt in first.damage_by_source.items()},
    }
