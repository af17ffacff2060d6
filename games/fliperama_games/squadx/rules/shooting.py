"""The squad's fire. Columns and vehicles shoot straight ahead, at the nearest thing in line."""

from functools import cache

import numpy as np

from fliperama.sim import Events
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import ENEMIES, VEHICLES, WEAPONS, Gun
from fliperama_games.squadx.rules.enemies import blast, remove_dead_enemies
from fliperama_games.squadx.rules.events import Exploded, Shot, SquadFired, Struck, VehicleFired
from fliperama_games.squadx.rules.pickups import open_barrel, raise_gate
from fliperama_games.squadx.rules.state import Barrel, Boss, Gate, Keg, Mine, Missile, Target, World

_SHIELDS = tuple(enemy.shield for enemy in ENEMIES)
_SPLASH_SHARE = 0.25
_BOSS_FRONT = 1.0


@cache
def _turns(columns: int, reload_ticks: int) -> tuple[tuple[int, ...], ...]:
    """The columns that fire on each tick of a reload, scattered so that fire never pauses."""
    order = sorted(range(columns), key=lambda column: column * 5 % balance.MAX_COLUMNS)
    return tuple(
        tuple(column for turn, column in enumerate(order) if turn * reload_ticks // columns == tick)
        for tick in range(reload_ticks)
    )


def fire(world: World, nearest_enemy: float, events: Events) -> None:
    squad, formation, factor = world.squad, world.squad.formation, world.upgrades.damage_factor
    weapon = squad.weapon
    gun = WEAPONS[weapon].gun
    volley = _Volley(world, nearest_enemy, events)
    each = factor * (balance.MELEE_FIRE if squad.in_melee else 1)
    shots = [
        volley.shoot(
            gun, squad.x + formation.offsets[column], squad.y, each * formation.files[column]
        )
        for column in _turns(len(formation.files), gun.reload_ticks)[world.tick % gun.reload_ticks]
        if column not in squad.frozen_columns
    ]
    if shots:
        events.append(SquadFired(weapon, tuple(shots)))
    for vehicle in tuple(squad.vehicles):
        gun = VEHICLES[vehicle.kind].gun
        if (world.tick + vehicle.id) % gun.reload_ticks == 0:
            events.append(VehicleFired(vehicle, volley.shoot(gun, vehicle.x, vehicle.y, factor)))
    if volley.drew_blood:
        remove_dead_enemies(world, events)


class _Volley:
    """The shots of one tick."""

    __slots__ = ("_events", "_nearest_enemy", "_world", "drew_blood")

    def __init__(self, world: World, nearest_enemy: float, events: Events) -> None:
        self._world, self._nearest_enemy, self._events = world, nearest_enemy, events
        self.drew_blood = False

    def shoot(self, gun: Gun, x: float, y: float, strength: float) -> Shot:
        world, damage = self._world, gun.damage * strength
        obstacle, end = self._first_obstacle(gun, x)
        if self._nearest_enemy < end - world.squad.y:
            damage, last_hit = self._pierce(gun, x, end, damage)
            if last_hit and (damage <= 0 or obstacle is None):
                return Shot(x, y, *last_hit, "enemy")
        if obstacle is None:
            return Shot(x, y, x, end, "nothing")
        if isinstance(obstacle, Boss):
            return self._hit_boss(obstacle, x, y, end, damage)
        obstacle.hit_tick = world.tick
        if isinstance(obstacle, Gate):
            raise_gate(obstacle, damage, self._events)
            return Shot(x, y, x, end, "gate")
        return Shot(x, y, x, end, self._hit_target(obstacle, damage))

    def _first_obstacle(self, gun: Gun, x: float) -> tuple[Target | Gate | Boss | None, float]:
        world, front = self._world, self._world.squad.y
        found: Target | Gate | Boss | None = None
        end = front + gun.reach
        if (boss := world.boss) and boss.awake:
            if boss.gap_x is not None:
                found, end = boss, boss.y - balance.SHIELD_DISTANCE
            elif abs(x - boss.x) <= balance.BOSS_HALF_WIDTH + gun.spread:
                found, end = boss, boss.y - _BOSS_FRONT
        for targets in (world.barrels, world.mines, world.kegs, world.missiles):
            for target in targets:
                if front < target.y < end and abs(target.x - x) <= target.radius + gun.spread / 2:
                    found, end = target, target.y
        for gate in world.gates:
            if gate.y >= end:
                break
            if gate.cost and abs(gate.x - x) <= gate.half_width:
                found, end = gate, gate.y
        return found, end

    def _pierce(
        self, gun: Gun, x: float, end: float, damage: float
    ) -> tuple[float, tuple[float, float] | None]:
        """A column is many guns: damage left over from one enemy goes to the next in line."""
        world, enemies = self._world, self._world.enemies
        xs, ys, health = enemies.x, enemies.y, enemies.health
        rows = ((np.abs(xs - x) <= balance.ENEMY_RADIUS + gun.spread) & (ys < end)).nonzero()[0]
        last_hit = None
        for y, row in sorted(zip(ys[rows].tolist(), rows.tolist(), strict=True)):
            left = health.item(row)
            if left <= 0 or y < world.squad.y:
                continue
            shield = 1.0 if gun.pierces_shields else _SHIELDS[enemies.kind.item(row)]
            health[row] = left - damage * shield
            enemies.hit_tick[row] = world.tick
            self.drew_blood, last_hit = True, (xs.item(row), y)
            if gun.splash:
                self._events.append(Exploded("shell", *last_hit, gun.splash))
                # The blast reaches its target too, which has already had the whole shell.
                health[row] += damage * _SPLASH_SHARE
                blast(world, *last_hit, gun.splash, damage * _SPLASH_SHARE)
                return 0.0, last_hit
            damage -= left / shield
            if damage <= 0:
                break
        return damage, last_hit

    def _hit_boss(self, boss: Boss, x: float, y: float, end: float, damage: float) -> Shot:
        if boss.gap_x is not None and abs(x - boss.gap_x) > balance.GAP_HALF_WIDTH:
            return Shot(x, y, x, end, "shield")
        boss.health = max(0.0, boss.health - damage)
        boss.hit_tick = self._world.tick
        return Shot(x, y, 0.6 * x, boss.y - _BOSS_FRONT, "boss")

    def _hit_target(self, target: Target, damage: float) -> Struck:
        world, events = self._world, self._events
        target.health = max(0.0, target.health - damage)
        broken = target.health == 0
        match target:
            case Barrel():
                if broken:
                    open_barrel(world, target, events)
                return "barrel"
            case Mine():
                if broken:
                    world.mines.remove(target)
                    events.append(Exploded("mine", target.x, target.y, balance.MINE_BLAST))
                return "mine"
            case Keg():
                if broken:
                    world.kegs.remove(target)
                    events.append(Exploded("keg", target.x, target.y, 2 * target.radius))
                return "keg"
        if broken and isinstance(target, Missile):
            world.missiles.remove(target)
            world.zones = [zone for zone in world.zones if zone.id != target.id]
            events.append(Exploded("missile", target.x, target.y, 2 * target.radius))
        return "missile"
