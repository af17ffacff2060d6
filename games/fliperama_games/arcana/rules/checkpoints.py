"""Takes checkpoints: what is stored of a running world. `starting` restores them."""

from dataclasses import replace

from fliperama.sim import TICK_RATE
from fliperama_games.arcana.rules.commands import (
    Checkpoint,
    SavedEncounter,
    SavedField,
    SavedHero,
    Setup,
)
from fliperama_games.arcana.rules.packing import LAYOUTS, pack
from fliperama_games.arcana.rules.state import Hero, World


def resumable(world: World) -> Setup | None:
    """The setup that continues a solo run. A daily, a co-op run and an ended one have none."""
    if world.outcome != "running" or world.coop or world.setup.mode == "daily":
        return None
    return replace(world.setup, checkpoint=checkpoint_of(world))


def checkpoint_of(world: World) -> Checkpoint:
    realm = world.realm
    return Checkpoint(
        realm=realm.index,
        lap=realm.lap,
        phase=realm.phase,
        seconds=realm.clock / TICK_RATE,
        run_seconds=world.tick / TICK_RATE,
        heroes=tuple(_saved(hero) for hero in world.heroes.values()),
        encounters_done=tuple(realm.encounters_done),
        cursed=realm.cursed,
        peak_enemies=world.peak_enemies,
        boss_seconds=tuple(world.boss_seconds),
        field=_field(world),
    )


def _field(world: World) -> SavedField:
    realm, hero = world.realm, world.leader
    return SavedField(
        tables={name: pack(getattr(world, name), layout) for name, layout in LAYOUTS.items()},
        encounters=tuple(
            SavedEncounter(each.kind, each.x, each.y, each.ends_at, each.progress)
            for each in world.encounters
        ),
        x=hero.x,
        y=hero.y,
        dash_wait=hero.body.dash_wait,
        protected_until=hero.protected_until,
        special_at=hero.special_at,
        cooldowns=dict(hero.cooldowns),
        relic_ready_at=dict(hero.relic_ready_at),
        fury=realm.fury,
        attacks=realm.attacks,
        attack_at=realm.attack_at,
        volley=bool(realm.volley),
    )


def _saved(hero: Hero) -> SavedHero:
    return SavedHero(
        level=hero.level,
        xp=hero.xp,
        ranks=dict(hero.ranks),
        health=min(1.0, hero.health_share),
        charge=hero.charge,
        choices=hero.queued + bool(hero.offer),
        offer=hero.offer,
        rerolls=hero.rerolls,
        phoenix_used=hero.phoenix_used,
        earned=hero.earned,
        spent=hero.spent,
        kills=hero.kills,
        rescues=hero.rescues,
        damage=hero.damage_by_source,
        relics=tuple(hero.relics),
        relics_due=hero.relics_due,
        skips=hero.skips,
        banishments=hero.banishments,
        banished=tuple(hero.banished),
    )
