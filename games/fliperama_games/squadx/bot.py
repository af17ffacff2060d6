"""A player who sees the track ahead, takes a moment to react, and now and then gets it wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from fliperama.sim import TICK_SECONDS, Skill, Stream
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.appraisal import (
    GATE_MARGIN,
    next_row,
    overlap,
    seconds_of_fire,
    worth,
)
from fliperama_games.squadx.rules.commands import Setup, Steer
from fliperama_games.squadx.rules.content import WEAPONS
from fliperama_games.squadx.rules.state import Barrel, Gate, Missile, World


@dataclass(frozen=True)
class SkillLevel:
    wrong_gates: float
    dodges: bool
    reaction_ticks: tuple[int, int]
    """From seeing to moving. It looks again once it has moved."""
    lapses: float
    """The chance that a look takes `LAPSE_TICKS` longer."""
    aim_error: float
    looks_behind_gates: bool = True
    """If not, it takes whichever gate shows the larger sum."""


Talent = Skill | Literal["greedy"]

_GOOD = SkillLevel(0.08, dodges=True, reaction_ticks=(5, 9), lapses=0.04, aim_error=0.2)
TALENTS: dict[Talent, SkillLevel] = {
    "good": _GOOD,
    "greedy": replace(_GOOD, wrong_gates=0.0, looks_behind_gates=False),
    "average": SkillLevel(1 / 3, dodges=False, reaction_ticks=(5, 10), lapses=0.05, aim_error=0.3),
}
LAPSE_TICKS = 15

_GATE_SECONDS = 1.5
"""It heads for its gate this long before reaching it."""
_THREAT_SECONDS = 1.3
_PLACES = tuple(step / 2 for step in range(-8, 9))
_PRIZE_WORTH = {"weapon": 4, "soldiers": 3, "vehicle": 2, "coins": 1}


class Threat(NamedTuple):
    x: float
    half_width: float
    cost: float


class Bot:
    def __init__(self, setup: Setup, skill: Talent) -> None:
        self._talent = TALENTS.get(skill)
        self._chance = Stream(setup.seed, "bot")
        self._next_look = 0
        self._intent: list[Steer] = []
        self._row_judged = 0
        self._misjudged = False

    def commands(self, world: World) -> list[Steer]:
        talent = self._talent
        if talent is None or world.tick < self._next_look:
            return []
        due, self._intent = self._intent, []
        gate = self._choose_gate(world, talent)
        at_gate = gate is not None and gate.y - world.squad.y < _GATE_SECONDS * world.course.speed
        x = _place_at_crossing(world, gate) if gate and at_gate else _wish(world, gate)
        if talent.dodges:
            x = _safest(world, x, gate.half_width - GATE_MARGIN if gate and at_gate else None)
        if abs(x - (due[0].steps / 100 if due else world.squad.target_x)) > talent.aim_error:
            self._intent = [Steer.to(x + self._chance.uniform(-1, 1) * talent.aim_error)]
        lapse = LAPSE_TICKS * self._chance.chance(talent.lapses)
        self._next_look = world.tick + round(self._chance.uniform(*talent.reaction_ticks)) + lapse
        return due

    def _choose_gate(self, world: World, talent: SkillLevel) -> Gate | None:
        squad, row = world.squad, next_row(world)
        if not row or row[0].y - squad.y > WEAPONS[squad.weapon].gun.reach + 4:
            return None
        if row[0].id != self._row_judged:
            self._row_judged, self._misjudged = row[0].id, self._chance.chance(talent.wrong_gates)
        if not talent.looks_behind_gates:
            return max(row, key=lambda gate: gate.applied_to(squad.count))
        row.sort(key=lambda gate: -worth(world, gate))
        return row[self._misjudged and len(row) > 1]


def _place_at_crossing(world: World, gate: Gate) -> float:
    ticks = (gate.y - world.squad.y) / world.course.speed / TICK_SECONDS
    return gate.x + gate.shift_at(world.tick + ticks) - gate.shift_at(world.tick)


def _wish(world: World, gate: Gate | None) -> float:
    """Where its fire is of most use."""
    squad, boss = world.squad, world.boss
    reach = WEAPONS[squad.weapon].gun.reach
    if boss and boss.awake:
        for missile in world.missiles:
            if _can_shoot_down(world, missile):
                return missile.x
        return boss.x if boss.gap_x is None else boss.gap_x
    horde = _horde_middle(world, reach)
    barrel = _best_barrel(world, reach)
    if barrel and (horde is None or barrel.y < horde[1]):
        return barrel.x
    if horde and not (gate and gate.shootable and gate.y < horde[1]):
        return horde[0]
    return gate.x if gate else squad.x


def _can_break(world: World, barrel: Barrel) -> bool:
    squad = world.squad
    in_line = min(1.0, barrel.radius / squad.formation.half_width)
    sliding = max(0.0, abs(barrel.x - squad.x) - barrel.radius) / balance.SLIDE_SPEED
    seconds = seconds_of_fire(world, barrel.y - barrel.radius) - sliding
    return barrel.health < world.firepower * in_line * seconds


def _can_shoot_down(world: World, missile: Missile) -> bool:
    squad = world.squad
    in_line = min(1.0, missile.radius / squad.formation.half_width)
    ticks = next(zone.ticks_left for zone in world.zones if zone.id == missile.id)
    seconds = ticks * TICK_SECONDS - abs(missile.x - squad.x) / balance.SLIDE_SPEED
    return missile.health < 0.9 * world.firepower * in_line * seconds


def _best_barrel(world: World, reach: float) -> Barrel | None:
    """The best prize of those that it can still open; a nearer one first if that is no loss."""
    front = world.squad.y
    choices = [
        barrel
        for barrel in world.barrels
        if front < barrel.y < front + reach + 4 and _can_break(world, barrel)
    ]
    return max(choices, key=lambda b: 3 * _PRIZE_WORTH[b.prize] - b.y, default=None)


def _horde_middle(world: World, reach: float) -> tuple[float, float] | None:
    """The x to shoot at, and the y of the nearest enemy."""
    enemies, front = world.enemies, world.squad.y
    if not len(enemies):
        return None
    seen = (enemies.y > front) & (enemies.y < front + reach + 2)
    across = sorted(enemies.x[seen].tolist())
    return (across[len(across) // 2], float(enemies.y[seen].min())) if across else None


def _threats(world: World) -> Iterator[Threat]:
    squad = world.squad
    rear = squad.y - squad.formation.depth
    soon = squad.y + _THREAT_SECONDS * world.course.speed
    for strip in world.spikes:
        if rear < strip.y < soon:
            yield Threat(strip.x, strip.half_width, balance.SPIKES_SHARE)
    for slab in world.slabs:
        if slab.cracked_tick is not None and rear < slab.y + slab.half_depth:
            yield Threat(slab.x, slab.half_width, balance.SLAB_SHARE)
    for mine in world.mines:
        if rear < mine.y < squad.y + 5:
            yield Threat(mine.x, mine.radius + 0.3, balance.MINE_SHARE)
    for barrel in world.barrels:
        if rear < barrel.y < soon and not _can_break(world, barrel):
            yield Threat(barrel.x, barrel.radius, balance.BARREL_SHARE)
    for keg in world.kegs:
        if rear < keg.y < squad.y + 9:
            yield Threat(keg.x, keg.radius, balance.KEG_SHARE)
    doomed = [missile.id for missile in world.missiles if _can_shoot_down(world, missile)]
    for zone in world.zones:
        if zone.id not in doomed:
            # What lands soonest matters most: there may be time to leave the rest afterwards.
            yield Threat(zone.x, zone.half_width, 0.1 + 0.5 * zone.progress)


def _safest(world: World, wish: float, leeway: float | None) -> float:
    """With a `leeway`, it strays no further than that from its wish."""
    threats = list(_threats(world))
    if not threats:
        return wish
    half = world.squad.formation.half_width
    edge = balance.HALF_TRACK - half

    def regret(x: float) -> float:
        total = 0.004 * abs(x - wish) + 0.002 * abs(x - world.squad.x)
        for threat in threats:
            total += threat.cost * overlap(x, half + 0.1, threat.x, threat.half_width) / (2 * half)
        return total

    left, right = (-edge, edge) if leeway is None else (wish - leeway, wish + leeway)
    left, right = max(-edge, left), min(edge, right)
    return min((left, right, *(x for x in (wish, *_PLACES) if left < x < right)), key=regret)
