"""The models that all worlds share, built once. Tuples are in the order of the rules' tables."""

from fliperama.mesh import Model
from fliperama_games.squadx.rules import content
from fliperama_games.squadx.rules.state import World
from fliperama_models.squadx import MODELS

_build = MODELS.build

SOLDIERS = tuple(_build("soldier", weapon.name) for weapon in content.WEAPONS)
PACKED_SOLDIERS = tuple(_build(f"soldier.packed_{weapon.name}") for weapon in content.WEAPONS)
BURIED_SOLDIER = _build("soldier.buried")
HEAVY_TROOPER = _build("heavy_trooper")
ENEMIES = tuple(_build(enemy.name) for enemy in content.ENEMIES)
FAR_ENEMIES = tuple(_build(f"{enemy.name}.far") for enemy in content.ENEMIES)
BURIED_ENEMIES = tuple(_build(f"{enemy.name}.buried") for enemy in content.ENEMIES)
WEAPONS = tuple(_build(weapon.name) for weapon in content.WEAPONS)
VEHICLES = tuple(_build(vehicle.name) for vehicle in content.VEHICLES)

GATE, PADLOCK, FINISH = map(_build, ("gate", "padlock", "finish_arch"))
BARREL, COINS, SPIKES, MINE = map(_build, ("barrel", "coins", "spikes", "mine"))
PLANE, BOMB, MISSILE = map(_build, ("plane", "bomb", "missile"))
KEG, METEOR, ICE, ICICLES = map(_build, ("powder_keg", "meteor", "ice_block", "icicles"))

WINDSOCK, FORK_WALL, FORK_SIGN = map(_build, ("windsock", "fork_wall", "fork_sign"))
LOOSE_STONE, LAVA_PIT, BARRICADE = map(_build, ("loose_stone", "lava_pit", "barricade"))

ICE_SHEET, SAFE_STRIP, PANE, TRACER = map(_build, ("ice_sheet", "safe_strip", "pane", "tracer"))
SHEET, DANGER_STRIP, DANGER_RING = map(_build, ("sheet", "danger_strip", "danger_ring"))

_IN_ANY_MATCH = (
    *ENEMIES,
    *FAR_ENEMIES,
    *BURIED_ENEMIES,
    *VEHICLES,
    BURIED_SOLDIER,
    HEAVY_TROOPER,
    GATE,
    MISSILE,
    BOMB,
    KEG,
    METEOR,
    ICE,
    ICICLES,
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
    WINDSOCK,
    FORK_WALL,
    FORK_SIGN,
    LOOSE_STONE,
    LAVA_PIT,
    BARRICADE,
)
CAMPAIGN_SOLIDS = _IN_ANY_MATCH + _IN_LEVELS
MARKS = ICE_SHEET, SAFE_STRIP, PANE, TRACER
WARNINGS = SHEET, DANGER_STRIP, DANGER_RING
"""Drawn over everything, so that a squad cannot hide the ground that it must leave."""


def solids_of(world: World) -> tuple[Model, ...]:
    """Every model that a match may need. Outside the campaign, the weapon never changes."""
    weapon = world.squad.weapon
    if world.course.mode == "campaign":
        return CAMPAIGN_SOLIDS
    return *_IN_ANY_MATCH, SOLDIERS[weapon], PACKED_SOLDIERS[weapon]
