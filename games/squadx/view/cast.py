"""Every model of a match, built once. Tuples are in the order of the rules' tables."""

from engine.mesh.model import Model
from games.squadx.rules import content
from games.squadx.rules.state import World
from procedural_models.squadx import bosses, enemies, marks, soldier, track, vehicles, weapons

SOLDIERS = tuple(soldier.soldier(weapon.name) for weapon in content.WEAPONS)
PACKED_SOLDIERS = tuple(soldier.soldier(weapon.name, packed=True) for weapon in content.WEAPONS)
BURIED_SOLDIER = soldier.buried_soldier()
ENEMIES = tuple(enemies.enemy(enemy.name) for enemy in content.ENEMIES)
FAR_ENEMIES = tuple(enemies.enemy(enemy.name, far=True) for enemy in content.ENEMIES)
BURIED_ENEMIES = tuple(enemies.buried_enemy(enemy.name) for enemy in content.ENEMIES)
BOSSES = tuple(bosses.boss(boss.name) for boss in content.BOSSES)
WEAPONS = tuple(weapons.weapon(weapon.name) for weapon in content.WEAPONS)
VEHICLES = tuple(vehicles.VEHICLES[vehicle.name]() for vehicle in content.VEHICLES)

GATE, PADLOCK, FINISH = track.gate(), track.padlock(), track.finish_arch()
BARREL, COINS, SPIKES, MINE = track.barrel(), track.coins(), track.spikes(), track.mine()
PLANE, BOMB, MISSILE = vehicles.plane(), track.bomb(), track.missile()
KEG, METEOR, ICE = track.powder_keg(), track.meteor(), track.ice_block()

SAFE_STRIP, PANE, TRACER = marks.safe_strip(), marks.pane(), marks.tracer()
SHEET, DANGER_STRIP, DANGER_RING = marks.sheet(), marks.danger_strip(), marks.danger_ring()

_IN_ANY_MATCH = (
    *ENEMIES,
    *FAR_ENEMIES,
    *BURIED_ENEMIES,
    *VEHICLES,
    BURIED_SOLDIER,
    GATE,
    MISSILE,
    KEG,
    METEOR,
    ICE,
)
_IN_LEVELS = (
    *SOLDIERS,
    *PACKED_SOLDIERS,
    *WEAPONS,
    PADLOCK,
    FINISH,
    BARREL,
    COINS,
    SPIKES,
    MINE,
    PLANE,
    BOMB,
)
CAMPAIGN_SOLIDS = _IN_ANY_MATCH + _IN_LEVELS
MARKS = SAFE_STRIP, PANE, TRACER
WARNINGS = SHEET, DANGER_STRIP, DANGER_RING
"""Drawn over everything, so that a squad cannot hide the ground that it must leave."""


def solids_of(world: World) -> tuple[Model, ...]:
    """All that a match may call for. Outside the campaign, the squad's weapon never changes."""
    weapon, boss = world.squad.weapon, (BOSSES[world.boss.kind],) if world.boss else ()
    if world.course.mode == "campaign":
        return *CAMPAIGN_SOLIDS, *boss
    return *_IN_ANY_MATCH, SOLDIERS[weapon], PACKED_SOLDIERS[weapon], *boss
