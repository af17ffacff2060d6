"""The relics that answer what a hero does, that act by themselves, or that weigh blows.

The rest change a rule where it stands: the spell in `weapons`, the special in `specials`, wounds
in `vitals`, the dash in `stats`, and chests in `powers`.
"""

import numpy as np

from fliperama.sim import TICK_SECONDS, Events, Floats, Ints, ticks_in
from fliperama_games.arcana.rules import balance, drops
from fliperama_games.arcana.rules.combat import Combat
from fliperama_games.arcana.rules.content import FIRST_GUARDIAN
from fliperama_games.arcana.rules.events import Blast, Dashed, Deaths, Hurt, Picked
from fliperama_games.arcana.rules.geometry import ring
from fliperama_games.arcana.rules.shots import launch_shots
from fliperama_games.arcana.rules.specials import echo_special, freeze, thickest
from fliperama_games.arcana.rules.state import Hero, Weapon, World
from fliperama_games.arcana.rules.vitals import add_charge, regenerate
from fliperama_games.arcana.rules.zones import lay, lay_fire

_BOOTS_STEPS = np.linspace(0, balance.DASH_SPEED * balance.DASH_SECONDS, balance.BOOTS_RUNES)
_FOOTPRINT = Weapon(
    balance.SANDALS_DAMAGE, radius=balance.FIRE_RADIUS, seconds=balance.FIRE_SECONDS
)


def work_relics(combat: Combat, hero: Hero) -> None:
    world, tick = combat.world, combat.world.tick
    if "sandglass" in hero.relics:
        add_charge(hero, TICK_SECONDS / balance.SANDGLASS_SECONDS, combat.events)
    if "bell" in hero.relics and tick == hero.special_at + ticks_in(balance.BELL_SECONDS):
        echo_special(combat, hero)
    if hero.body.moving and hero.use_relic("ember_sandals", tick, balance.SANDALS_REST):
        lay_fire(world, hero, "relic", hero.x, hero.y, _FOOTPRINT)
    if len(world.enemies) and hero.use_relic("comet", tick, balance.COMET_REST):
        radius, seconds = balance.COMET_RADIUS, balance.COMET_FALL
        place = thickest(combat, hero, radius)
        lay(world, hero, "meteor", "relic", place, radius, seconds, balance.COMET_DAMAGE)


def weigh_blows(world: World, hero: Hero, rows: Ints) -> Floats | float:
    """The factor that the hero's relics put on blows to these rows of the enemies."""
    factor = 1.0
    if "anchor" in hero.relics and not hero.body.moving:
        factor *= balance.ANCHOR_DAMAGE
    if "glass_heart" in hero.relics and hero.health_share >= balance.GLASS_SHARE:
        factor *= balance.GLASS_DAMAGE
    if "horn" not in hero.relics and "scythe" not in hero.relics:
        return factor
    guardian = world.enemies.kind[rows] >= FIRST_GUARDIAN
    great = balance.HORN_DAMAGE if "horn" in hero.relics else 1.0
    by_rank = np.where(guardian | (world.enemies.rank[rows] > 0), great, hero.cost("creatures"))
    return factor * by_rank * np.where(guardian, hero.cost("guardians"), 1.0)


def answer_events(world: World, events: Events) -> None:
    """At the end of a tick, let relics answer what happened in it."""
    for hero in world.standing:
        for event in list(events) if hero.relics else ():
            if isinstance(event, Deaths):
                _on_deaths(world, hero, event)
            elif isinstance(event, Picked) and event.seat == hero.seat:
                _on_pickup(world, hero, event.kind)
            elif isinstance(event, Dashed) and event.seat == hero.seat:
                _on_dash(world, hero, events)
            elif isinstance(event, Hurt) and event.seat == hero.seat:
                _on_wound(world, hero, events)


def _burst(
    world: World, hero: Hero, place: tuple[float, float], radius: float, factor: float
) -> None:
    lay(world, hero, "burst", "relic", place, radius, 0, factor)


def _on_deaths(world: World, hero: Hero, deaths: Deaths) -> None:
    if "fang" not in hero.relics and "keg" not in hero.relics:
        return
    dx, dy = deaths.x - hero.x, deaths.y - hero.y
    if not len(near := (dx * dx + dy * dy <= balance.NEARBY * balance.NEARBY).nonzero()[0]):
        return
    if hero.use_relic("fang", world.tick, balance.FANG_REST):
        regenerate(world, hero, balance.FANG_HEAL)
    if hero.use_relic("keg", world.tick, balance.KEG_REST):
        place = deaths.x.item(near[0]), deaths.y.item(near[0])
        _burst(world, hero, place, balance.KEG_RADIUS, balance.KEG_DAMAGE)


def _on_pickup(world: World, hero: Hero, kind: str) -> None:
    if kind == "heart" and "grail" in hero.relics:
        _burst(world, hero, (hero.x, hero.y), balance.GRAIL_RADIUS, balance.GRAIL_DAMAGE)
    elif kind == "coin" and "midas" in hero.relics:
        way, damage = ring(balance.MIDAS_SHOTS, world.tick), balance.MIDAS_DAMAGE
        launch_shots(world, hero, "spirit", "relic", way, damage * hero.stats.damage)


def _on_dash(world: World, hero: Hero, events: Events) -> None:
    body = hero.body
    if "rune_boots" in hero.relics:
        path = body.x + body.facing_x * _BOOTS_STEPS, body.y + body.facing_y * _BOOTS_STEPS
        radius, seconds = balance.BOOTS_RADIUS, balance.RUNE_SECONDS
        lay(world, hero, "rune", "relic", path, radius, seconds, balance.BOOTS_DAMAGE)
    if "frost_spur" in hero.relics:
        caught = Combat(world, events).within(body.x, body.y, balance.SPUR_RADIUS)
        freeze(world, caught, balance.SPUR_SECONDS)
        events.append(Blast("frost", body.x, body.y, balance.SPUR_RADIUS, hero.seat))
    if "lodestone" in hero.relics:
        drops.attract(world, hero, (drops.XP, drops.HEART, drops.COIN))


def _on_wound(world: World, hero: Hero, events: Events) -> None:
    if hero.use_relic("thorn_cloak", world.tick, balance.CLOAK_REST):
        _burst(world, hero, (hero.x, hero.y), balance.CLOAK_RADIUS, balance.CLOAK_DAMAGE)
    if "chalice" in hero.relics:
        add_charge(hero, balance.CHALICE_CHARGE, events)
