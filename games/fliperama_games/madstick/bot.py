"""Bots. They see what is on screen, take time to aim, and miss."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from fliperama.sim import TICK_SECONDS, Skill, Stream, ticks_in
from fliperama_games.madstick.rules import balance, machinery
from fliperama_games.madstick.rules.anatomy import PropKind, Slot, shoulder
from fliperama_games.madstick.rules.ballistics import (
    KEY_AIM_SECONDS,
    Point,
    aim_at,
    is_walled_off,
    key_aim,
    laser,
)
from fliperama_games.madstick.rules.commands import (
    FULL_TILT,
    Aim,
    Command,
    Fire,
    Holster,
    Jump,
    Move,
    Roll,
    Setup,
    direction_of,
)
from fliperama_games.madstick.rules.state import Figure, World
from fliperama_games.madstick.rules.terrain import bounds, floor_under, obstacle_ahead, wall_beside

_SIGHT = 13.0


@dataclass(frozen=True)
class SkillLevel:
    """How well a bot plays."""

    aiming_ticks: int
    """From raising the gun to the shot."""
    tremor: float
    """The most by which its aim errs, in radians."""
    alertness: float
    """The chance that it answers a threat."""


TALENTS = {"good": SkillLevel(14, 0.035, 0.85), "average": SkillLevel(24, 0.075, 0.35)}


def new_bot(setup: Setup, skill: Skill) -> "Bot | Masher":
    return Masher(setup) if skill == "masher" else Bot(setup, skill)


class Masher:
    """Holds right, fires with the key that aims by itself, and flips, without ever looking."""

    def __init__(self, setup: Setup) -> None:
        self._chance = Stream(setup.seed, "bot")
        self._tick = self._held = self._next_jump = 0
        self._airborne = False

    def commands(self, world: World) -> Sequence[Command]:
        self._tick += 1
        commands: list[Command] = [Move(FULL_TILT)] if self._tick == 1 else []
        self._held += 1
        seconds = self._held * TICK_SECONDS
        aim = direction_of(key_aim(world, seconds))
        if seconds < KEY_AIM_SECONDS:
            commands.append(Aim(aim))
        else:
            commands.append(Fire(aim))
            self._held = 0
        if self._tick >= self._next_jump:
            # Twice in quick succession, and again once he should have landed.
            self._airborne = not self._airborne
            self._next_jump = self._tick + (7 if self._airborne else 28) + self._chance.below(4)
            commands.append(Jump())
        return commands


class Bot:
    def __init__(self, setup: Setup, skill: Skill) -> None:
        self._talent = TALENTS.get(skill)
        self._chance = Stream(setup.seed, "bot")
        self._move = Move()
        self._tick = self._aimed = self._held_up = self._calm_until = self._retreat_until = 0
        self._tremor = 0.0
        self._barrel = -1
        self._flip_due = False

    def commands(self, world: World) -> Sequence[Command]:
        self._tick += 1
        commands: list[Command] = []
        if self._talent is None:
            move = Move(FULL_TILT)
        else:
            target = self._target(world)
            commands += self._shoot(world, target, self._talent)
            move = self._steer(world, target)
            if _is_in_the_balls_way(world) and self._chance.chance(self._talent.alertness):
                commands.append(Roll())
            elif self._should_jump(world, move, target, self._talent):
                commands.append(Jump())
        if move != self._move:
            self._move = move
            commands.append(move)
        return commands

    def _target(self, world: World) -> Figure | None:
        hero = world.hero
        eye = shoulder(hero.poses, 1.0)
        seen = [
            enemy
            for enemy in world.enemies
            if math.hypot(enemy.x - hero.x, 1.8 * (enemy.z - hero.z)) < _SIGHT
            and not is_walled_off(world, eye, enemy.poses[Slot.HEAD][:2])
        ]
        return min(
            seen, key=lambda e: abs(e.x - hero.x) + 6 * (e.limp != e.kind.boss), default=None
        )

    def _shoot(self, world: World, target: Figure | None, talent: SkillLevel) -> list[Command]:
        hero = world.hero
        if target is None or hero.limp:
            was_aiming, self._aimed = self._aimed, 0
            return [Holster()] if was_aiming else []
        if not self._aimed:
            self._tremor = self._chance.uniform(-talent.tremor, talent.tremor)
            self._barrel = _prop_to_shoot(world, target)
        self._aimed += 1
        angle = aim_at(hero, *self._mark(world, target)) + self._tremor
        if self._aimed < talent.aiming_ticks:
            # The gun comes up for the second half: in the air, aiming spends Focus.
            return [Aim(direction_of(angle))] if 2 * self._aimed > talent.aiming_ticks else []
        self._aimed = 0
        hit = laser(world, hero, angle).hit
        on_barrel = hit and hit.prop is not None and world.props.kind[hit.prop] == PropKind.BARREL
        danger = balance.BLAST_RADIUS if on_barrel else 2.5 * hero.weapon.explosive
        if hit and abs(hit.x - hero.x) < danger:
            return [Holster()]
        return [Fire(direction_of(angle))]

    def _mark(self, world: World, target: Figure) -> Point:
        hero, props = world.hero, world.props
        for row in (props.id == self._barrel).nonzero()[0].tolist():
            return float(props.x[row]), float(props.z[row])
        if trap := _trap_to_shoot(world, target):
            return trap
        part = target.poses[Slot.PELVIS if hero.weapon.explosive else Slot.HEAD]
        time = abs(part.x - hero.x) / hero.weapon.speed
        return part.x + target.vx * time, part.z + target.vz * time - 0.03

    def _steer(self, world: World, target: Figure | None) -> Move:
        hero = world.hero
        direction = self._direction(world, target)
        if self._tick < self._retreat_until:
            direction = -direction
        direction = _clear_of_traps(world, direction)
        obstacle = obstacle_ahead(world, hero, direction, 1.6) if direction else None
        return Move(direction * FULL_TILT, crouch=bool(obstacle and obstacle.look == "beam"))

    def _direction(self, world: World, target: Figure | None) -> int:
        hero, props = world.hero, world.props
        left, right = bounds(world, hero.x)
        for x in props.x[props.fuse >= 0].tolist():
            away = 1 if hero.x > x else -1
            if abs(x - hero.x) < balance.BLAST_RADIUS + 0.8:
                return away if left + 1 < hero.x + away < right - 1 else -away
        threat = target and abs(target.x - hero.x) < 5
        for gun in () if threat else world.pickups:
            near = abs(gun.x - hero.x) < 7 and abs(gun.z - hero.z) < 1
            if near and not is_walled_off(world, (hero.x, hero.z), (gun.x, gun.z)):
                return _sign(gun.x - hero.x)
        if target is None:
            rivals = [enemy for enemy in world.enemies if left < enemy.x < right]
            if not world.arena:
                return 1
            if not rivals:
                return (
                    0 if abs(hero.x - (left + right) / 2) < 3 else _sign(left + right - 2 * hero.x)
                )
            rival = min(rivals, key=lambda enemy: abs(enemy.x - hero.x))
            overhead = floor_under(world, hero.x, hero.z) > rival.z
            if abs(rival.x - hero.x) > (10 if overhead else 5):
                return _sign(rival.x - hero.x)
            # An enemy straight above or below can be hit only from the side. Turn back at a gate.
            onward = _sign(self._move.run or 1)
            return (
                onward
                if left + 1 < hero.x + onward < right - 1
                else _sign(left + right - 2 * hero.x)
            )
        gap, toward = abs(target.x - hero.x), _sign(target.x - hero.x)
        if target.kind.tactic == "shield" and not target.limp:
            if _is_facing(target, hero):
                return toward
            return -toward if gap < 1.5 else 0
        if target.kind.boss and gap < 5.5 and not target.limp:
            return -toward if left + 2 < hero.x - toward < right - 2 else toward
        return toward if gap > 9 else 0

    def _should_jump(
        self, world: World, move: Move, target: Figure | None, talent: SkillLevel
    ) -> bool:
        hero = world.hero
        self._held_up = self._held_up + 1 if move.run and abs(hero.vx) < 0.8 else 0
        if self._held_up > ticks_in(1.5):
            self._held_up, self._retreat_until = 0, self._tick + ticks_in(0.4)
        if not hero.grounded:
            if move.run and wall_beside(world, hero) == _sign(move.run):
                return hero.vz < 3
            if self._flip_due and hero.vz < 6:
                self._flip_due = False
                return True
            return self._held_up % 20 == 19
        blocked = move.run and not move.crouch and obstacle_ahead(world, hero, _sign(move.run), 1.8)
        threatened = self._tick >= self._calm_until and _is_threatened(world)
        if threatened:
            self._calm_until = self._tick + ticks_in(0.4)
            threatened = self._chance.chance(talent.alertness)
        # A stunt just after a kill mends the hero, once Focus is full.
        daring = world.seconds < world.tally.daring_until - 1.5 and hero.health < 80
        mending = daring and target is None and not move.crouch
        if (
            blocked
            or threatened
            or mending
            or _must_vault(world, move, target)
            or self._held_up % 20 == 19
        ):
            self._flip_due = self._chance.chance(talent.alertness)
            return True
        return False


def _is_facing(enemy: Figure, hero: Figure) -> bool:
    return (hero.x - enemy.x) * enemy.facing > 0


def _must_vault(world: World, move: Move, target: Figure | None) -> bool:
    """Over a shield, or a mine."""
    hero = world.hero
    if target and target.kind.tactic == "shield" and not target.limp:
        return _is_facing(target, hero) and abs(target.x - hero.x) < 3.2
    return any(
        device.fixture.kind == "mine"
        and device.state == "ready"
        and 0 < (device.fixture.x - hero.x) * move.run / FULL_TILT < 2
        for device in world.devices
    )


def _clear_of_traps(world: World, direction: int) -> int:
    """Wait short of a fire, or of a press about to fall, and leave one that he is in."""
    hero = world.hero
    for device in world.devices:
        fixture = device.fixture
        burning = fixture.kind in ("slick", "load", "mine") and device.state == "active"
        falling = fixture.kind == "press" and machinery.seconds_to_go(fixture, world.seconds) < 0.9
        if burning or falling:
            margin = 3.0 if fixture.kind == "mine" else 0.5
            if fixture.spans(hero.x, margin):
                return _sign(hero.x - fixture.x)
            if fixture.spans(hero.x + direction, margin):
                return 0
    return direction


def _is_in_the_balls_way(world: World) -> bool:
    hero = world.hero
    return any(
        math.dist(
            machinery.ball_place(fixture, world.seconds + 0.2), (hero.x + 0.2 * hero.vx, hero.z)
        )
        < 1.4
        for fixture in world.level.fixtures
        if fixture.kind == "ball"
    )


def _trap_to_shoot(world: World, target: Figure) -> Point | None:
    """A load over the target, or fuel under it, that the hero is clear of."""
    for device in world.devices:
        fixture = device.fixture
        set_for_it = fixture.spans(target.x) and not fixture.spans(world.hero.x, 1.0)
        if set_for_it and device.state == "ready" and target.z < 1.5:
            if fixture.kind == "load":
                return fixture.x, machinery.LOAD_BOTTOM + 0.4
            if fixture.kind == "slick":
                return fixture.x, 0.0
    return None


def _prop_to_shoot(world: World, target: Figure) -> int:
    """The id of a safely far barrel by the target, or a crate short of the gunner, or -1."""
    hero, props = world.hero, world.props
    wants_crate = target.kind.name == "gunner" and not (target.wary or target.raging)
    for row, (x, z) in enumerate(zip(props.x.tolist(), props.z.tolist(), strict=True)):
        if props.kind[row] == PropKind.BARREL:
            near = math.hypot(x - target.x, z - target.z) < 2.5
            useful = near and abs(x - hero.x) > balance.BLAST_RADIUS + 1
        else:
            useful = wants_crate and (x - hero.x) * (target.x - x) > 0 and z < 1.5
        if useful and (hit := laser(world, hero, aim_at(hero, x, z)).hit) and hit.prop == row:
            return int(props.id[row])
    return -1


def _is_threatened(world: World) -> bool:
    hero, bullets = world.hero, world.bullets
    for row in bullets.hostile.nonzero()[0].tolist():
        time = (hero.x - bullets.x[row]) / ((bullets.vx[row] - hero.vx) or 1e-9)
        if 0.1 < time < 0.38 and abs(bullets.z[row] + bullets.vz[row] * time - hero.z) < 1:
            return True
    return any(
        abs(enemy.x - hero.x) < 4.5
        and (
            enemy.ploy == "charge"
            or (enemy.ploy == "leap" and enemy.vz < -4)
            or enemy.warning > 0.8
        )
        for enemy in world.enemies
    )


def _sign(value: float) -> int:
    return 1 if value > 0 else -1
