"""Who is playing: new heroes, late joining, absence, leaving, and pings."""

from dataclasses import replace

from fliperama.sim import Events, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import Join, Loadout, Ping
from fliperama_games.arcana.rules.content import MAGES
from fliperama_games.arcana.rules.events import Pinged, PresenceChanged, Reason, Refused
from fliperama_games.arcana.rules.motion import Body
from fliperama_games.arcana.rules.powers import gain_xp, xp_gathered
from fliperama_games.arcana.rules.state import Hero, Marker, World
from fliperama_games.arcana.rules.stats import stats_of
from fliperama_games.arcana.rules.vitals import protect, sight

SIDE_BY_SIDE = 56.0


def new_hero(seat: int, loadout: Loadout, x: float, y: float) -> Hero:
    ranks = {"familiar": 1} if loadout.bonus("familiar_pact") else {}
    if loadout.weapon:
        ranks[loadout.weapon] = ranks.get(loadout.weapon, 0) + 1
    stats = stats_of(loadout, ranks)
    return Hero(
        seat,
        loadout,
        stats,
        Body(x, y),
        stats.max_health,
        charge=loadout.bonus("channelling"),
        ranks=ranks,
        rerolls=balance.REROLLS + int(loadout.bonus("fate")),
        skips=balance.SKIPS,
        banishments=balance.BANISHMENTS,
    )


def seat_hero(world: World, hero: Hero, events: Events) -> None:
    world.heroes = dict(sorted((world.heroes | {hero.seat: hero}).items()))
    for power in hero.ranks:
        sight(world, power, events)


def join(world: World, command: Join, events: Events) -> None:
    if reason := _refusal(world, command):
        events.append(Refused(command.seat, reason))
        return
    daily = world.setup.mode == "daily"
    loadout = Loadout(command.loadout.hero) if daily else command.loadout
    ally = world.leader
    leading = max(xp_gathered(hero) for hero in world.heroes.values())
    hero = new_hero(command.seat, loadout, ally.x + SIDE_BY_SIDE, ally.y)
    seat_hero(world, hero, events)
    protect(world, hero, balance.ARRIVAL_PROTECTION)
    hero.relics_due = len(ally.relics)
    events.append(PresenceChanged(hero.seat, "joined"))
    gain_xp(world, hero, balance.CATCH_UP * leading, events)


def _refusal(world: World, command: Join) -> Reason | None:
    if not world.coop:
        return "not_coop"
    if command.seat in world.heroes:
        return "seat_taken"
    if any(hero.kind == command.loadout.hero for hero in world.heroes.values()):
        return "hero_taken"
    if world.setup.mode == "daily" and command.loadout.hero not in MAGES:
        return "hero_locked"
    return None


def step_away(hero: Hero, events: Events) -> None:
    if hero.presence == "here":
        hero.presence, hero.direction = "away", (0, 0)
        hero.body = replace(hero.body, moving=False, dash_left=0)
        events.append(PresenceChanged(hero.seat, "away"))


def come_back(world: World, hero: Hero, events: Events) -> None:
    if hero.presence == "away":
        hero.presence = "here"
        protect(world, hero, balance.ARRIVAL_PROTECTION)
        events.append(PresenceChanged(hero.seat, "back"))


def leave(world: World, hero: Hero, events: Events) -> None:
    hero.presence = "left"
    events.append(PresenceChanged(hero.seat, "left"))
    if len(world.heroes) == 1:
        world.outcome = "over"
        return
    world.departed.append(world.heroes.pop(hero.seat))
    world.shots.remove(world.shots.owner == hero.seat)
    world.zones.remove(world.zones.owner == hero.seat)
    world.drops.pulled_by[world.drops.pulled_by == hero.seat] = -1


def ping(world: World, command: Ping, events: Events) -> None:
    """Each player has one marker, and cannot flood the others with them."""
    seat, tick = command.seat, world.tick
    rested = tick - ticks_in(balance.PING_REST)
    if not world.coop or any(each.seat == seat and each.born > rested for each in world.markers):
        return
    x, y = float(command.x), float(command.y)
    marker = Marker(seat, command.kind, x, y, tick, tick + ticks_in(balance.PING_SECONDS))
    world.markers = [*(each for each in world.markers if each.seat != seat), marker]
    events.append(Pinged(seat, command.kind, x, y))
