"""Takes checkpoints: what is stored of a running world."""

from dataclasses import replace

from fliperama.sim import TICK_RATE
from fliperama_games.arcana.rules.commands import Checkpoint, SavedHero, Setup
from fliperama_games.arcana.rules.content import DROP_KINDS
from fliperama_games.arcana.rules.state import ELITE, Hero, World


def resumable(world: World) -> Setup | None:
    """The setup that continues a solo run. A daily, a co-op run and an ended one have none."""
    if world.outcome != "running" or world.coop or world.setup.mode == "daily":
        return None
    return replace(world.setup, checkpoint=checkpoint_of(world))


def checkpoint_of(world: World) -> Checkpoint:
    realm, enemies, drops, left = world.realm, world.enemies, world.drops, world.guardian_left
    return Checkpoint(
        realm=realm.index,
        lap=realm.lap,
        phase=realm.phase,
        seconds=realm.clock / TICK_RATE,
        run_seconds=world.tick / TICK_RATE,
        heroes=tuple(_saved(hero) for hero in world.heroes.values()),
        guardian_left=1.0 if left is None else max(left, 1e-9),
        encounters_done=tuple(realm.encounters_done),
        cursed=realm.cursed,
        loose_xp=float(drops.value[drops.kind == DROP_KINDS.index("xp")].sum()),
        chests=int((drops.kind == DROP_KINDS.index("chest")).sum()),
        elites=int((enemies.rank == ELITE).sum()),
        peak_enemies=world.peak_enemies,
        boss_seconds=tuple(world.boss_seconds),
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
    )
