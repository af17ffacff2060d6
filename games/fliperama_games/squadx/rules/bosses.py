"""What all bosses share: waking, the round of an attack, fury, minions and the fall."""

import math

import numpy as np

from fliperama.sim import Events, ticks_in
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.boss_attacks import ATTACKS, advance_attacks, move_gap
from fliperama_games.squadx.rules.content import BOMBER, BOSSES, ENEMIES
from fliperama_games.squadx.rules.course import Course
from fliperama_games.squadx.rules.events import (
    BossAttacked,
    BossEnraged,
    BossFell,
    BossWoke,
    MinionsCame,
)
from fliperama_games.squadx.rules.hordes import spawn_enemies_behind
from fliperama_games.squadx.rules.state import Boss, BossPhase, World


def boss_of(course: Course) -> Boss:
    seconds = balance.LAST_BOSS_SECONDS if course.level.closes_world else balance.BOSS_SECONDS
    health = float(course.difficulty.firepower[-1] * seconds)
    return Boss(course.level.world_index, course.length + balance.BOSS_DISTANCE, health, health)


def fight(world: World, boss: Boss, events: Events) -> None:
    if boss.phase == "waiting":
        _enter(boss, "roaring", balance.ROAR_TICKS)
        events.append(BossWoke(boss.kind))
        if boss.name == "mech":
            move_gap(world, boss, events)
    boss.fight_ticks += 1
    if boss.health <= 0:
        _fall(world, boss, events)
        return
    if not boss.furious and boss.health < boss.max_health * balance.FURY_BELOW:
        boss.furious = True
        events.append(BossEnraged(boss.kind))
    advance_attacks(world, boss, events)
    boss.phase_ticks_left -= 1
    if not boss.phase_ticks_left:
        _next_phase(world, boss, events)
    if boss.fight_ticks == boss.next_wave_tick:
        _call_minions(world, boss, events)


def _enter(boss: Boss, phase: BossPhase, ticks: int) -> None:
    boss.phase, boss.phase_ticks, boss.phase_ticks_left = phase, ticks, ticks


def _next_phase(world: World, boss: Boss, events: Events) -> None:
    if boss.phase == "winding":
        _enter(boss, "striking", balance.STRIKE_TICKS)
        attack = BOSSES[boss.kind].attacks[boss.attacks % 2 * world.course.level.closes_world]
        boss.attacks += 1
        events.append(BossAttacked(attack))
        ATTACKS[attack](world, boss, events)
    elif boss.phase == "striking":
        seconds = BOSSES[boss.kind].rest_seconds * (balance.FURY_HASTE if boss.furious else 1)
        seconds /= balance.overtime_haste(boss.fight_ticks)
        _enter(boss, "resting", max(1, ticks_in(seconds) - balance.STRIKE_TICKS))
    else:
        _enter(boss, "winding", balance.WIND_UP_TICKS)


def _call_minions(world: World, boss: Boss, events: Events) -> None:
    row, haste = BOSSES[boss.kind], balance.overtime_haste(boss.fight_ticks)
    seconds = balance.wave_seconds(boss.waves) * haste * world.course.wave_pressure
    bulk, each = world.course.difficulty.firepower[-1] * seconds, ENEMIES[row.minion].bulk
    minions, escort = boss.waves + math.ceil(bulk / each), 0
    if world.course.level.closes_world and (spare := minions - balance.REMATCH_MINIONS) > 0:
        minions, escort = minions - spare, int(spare * each / ENEMIES[row.escort].bulk)
    room = max(0, balance.MAX_HORDE - len(world.enemies))
    kinds = np.repeat([row.escort, row.minion], [escort, minions])[:room]
    boss.next_wave_tick += balance.ticks_after_wave(boss.waves)
    boss.waves += 1
    if count := len(kinds):
        # Bombers keep their distance, or one shot would end the whole wave.
        depth = 2 + count / (6 if row.minion == BOMBER else 25)
        spawn_enemies_behind(world, kinds, boss.y + 1, depth, haste * balance.MINION_HASTE)
        events.append(MinionsCame(boss.waves, count))


def _fall(world: World, boss: Boss, events: Events) -> None:
    _enter(boss, "dead", 1)
    boss.gap_x, boss.glaze_ticks = None, 0
    world.zones, world.kegs, world.missiles = [], [], []
    events.append(BossFell(boss.kind, boss.x, boss.y))
