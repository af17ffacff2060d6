"""A guardian's health, its furies, and the rhythm of its attacks."""

import math

from fliperama.sim import Events, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import ENEMY_KINDS, GUARDIANS, MODES
from fliperama_games.arcana.rules.events import Fury, GuardianAttacked, GuardianCame
from fliperama_games.arcana.rules.geometry import length, ring
from fliperama_games.arcana.rules.hazards import warn
from fliperama_games.arcana.rules.patterns import AREAS, REPERTOIRES, VOLLEYS, Attack
from fliperama_games.arcana.rules.spawning import (
    cull_furthest,
    draw_kinds,
    room_for,
    somewhere_unseen,
    spawn,
)
from fliperama_games.arcana.rules.state import CASTING, WALKING, World
from fliperama_games.arcana.rules.stats import estimated_dps
from fliperama_games.arcana.rules.vitals import sight


def guardian_health(world: World) -> float:
    realm, players = world.realm, len(world.heroes)
    typical = balance.TYPICAL_DPS[realm.tier]
    estimate = math.fsum(estimated_dps(hero) for hero in world.heroes.values()) / players
    strength = estimate * balance.SPECIALS_AND_COMBOS[realm.tier] / typical
    # To the power of 3/4: health follows the team, yet a stronger team still wins sooner.
    followed = math.sqrt(strength * math.sqrt(strength))
    health = balance.GUARDIAN_SECONDS[realm.index] * typical * followed
    health = max(health, GUARDIANS[realm.guardian].health)
    health *= 1 + balance.PLAYER_GUARDIAN * (players - 1)
    health *= 1 + balance.LAP_GUARDIAN * realm.lap
    return health * MODES[world.setup.mode].boss_health * world.curse("tyranny")


def summon(world: World, events: Events, share_left: float = 1.0) -> None:
    realm, key = world.realm, world.realm.guardian
    kind, health = GUARDIANS[key], guardian_health(world)
    cull_furthest(world, 1)
    x, y = somewhere_unseen(world, 1)
    (realm.boss_id,) = world.enemies.add(
        kind=ENEMY_KINDS.index(key),
        x=x,
        y=y,
        radius=kind.radius,
        health=health * share_left,
        max_health=health,
        damage=kind.damage * (1 + balance.LAP_DAMAGE * realm.lap),
        xp=balance.XP_FACTOR * balance.GUARDIAN_XP * math.sqrt(health),
    ).tolist()
    realm.fury, realm.attacks, realm.volley = _fury_at(share_left), 0, ""
    realm.attack_at = world.tick + ticks_in(balance.ATTACK_REST[0])
    events.append(GuardianCame(key))
    sight(world, key, events)


def fight(world: World, row: int, events: Events) -> None:
    realm, enemies, key = world.realm, world.enemies, world.realm.guardian
    attack = Attack.of(world, row, events)
    far = length(attack.hero.x - attack.place[0], attack.hero.y - attack.place[1])
    hurry = balance.GUARDIAN_HURRY if far > balance.GUARDIAN_HURRY_DISTANCE else 1
    speed = GUARDIANS[key].speed * world.curse("frenzy") * (1 + balance.FURY_SPEED * realm.fury)
    enemies.speed[row] = speed * hurry
    if enemies.state[row] != WALKING:
        return
    if realm.volley:
        VOLLEYS[realm.volley](attack)
        realm.volley = ""
    elif _fury_at(enemies.health[row] / enemies.max_health[row]) > realm.fury:
        _enrage(attack, key)
    elif world.tick >= realm.attack_at and far < balance.SIGHT:
        realm.attacks += 1
        pattern = last_pattern(world)
        _cast(world, row)
        if pattern in VOLLEYS:
            realm.volley = pattern
        else:
            AREAS[pattern](attack)
        events.append(GuardianAttacked(key, pattern))


def last_pattern(world: World) -> str:
    patterns = _known(world, world.realm.guardian)
    return patterns[(world.realm.attacks - 1) % len(patterns)]


def _known(world: World, key: str) -> list[str]:
    return [pattern for pattern, fury in REPERTOIRES[key].items() if fury <= world.realm.fury]


def _fury_at(share_left: float) -> int:
    return sum(bool(share_left <= share) for share in balance.FURY_HEALTH)


def _cast(world: World, row: int) -> None:
    enemies = world.enemies
    enemies.state[row] = CASTING
    enemies.state_until[row] = world.tick + ticks_in(balance.GUARDIAN_CAST)
    world.realm.attack_at = world.tick + ticks_in(balance.ATTACK_REST[world.realm.fury])


def _enrage(attack: Attack, key: str) -> None:
    """Enter the next level of fury: a shock wave, minions, and then the newest pattern."""
    world, realm, (x, y) = attack.world, attack.world.realm, attack.place
    realm.fury += 1
    realm.attacks = len(_known(world, key)) - 1
    _cast(world, attack.row)
    radius, delay = balance.FURY_SHOCK_RADIUS, balance.FURY_SHOCK_WARNING
    warn(world, "shock", (x, y), radius, delay, attack.damage)
    if count := room_for(world, balance.FURY_MINIONS[realm.fury - 1]):
        way = ring(count)
        spawn(world, draw_kinds(world, count), x + way[0] * 95, y + way[1] * 95, attack.events)
    attack.events.append(Fury(key, realm.fury, x, y))
