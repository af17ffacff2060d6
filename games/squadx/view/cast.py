"""Every model of a match, built once. Tuples are in the order of the rules' tables."""

from games.squadx.rules import content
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

PROPS = GATE, PADLOCK, FINISH, BARREL, COINS, SPIKES, MINE, PLANE, BOMB, MISSILE, KEG, METEOR, ICE
FIGURES = *SOLDIERS, *PACKED_SOLDIERS, BURIED_SOLDIER, *ENEMIES, *FAR_ENEMIES, *BURIED_ENEMIES
SOLIDS = *FIGURES, *WEAPONS, *VEHICLES, *PROPS
MARKS = SAFE_STRIP, PANE, TRACER
WARNINGS = SHEET, DANGER_STRIP, DANGER_RING
"""Drawn over everything, so that a squad cannot hide the ground that it must leave."""
