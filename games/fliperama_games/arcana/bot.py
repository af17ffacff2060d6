"""A bot that plays with a player's commands, and sees only what a screen shows.

A few times a second it tries sixteen ways to walk, and standing still. It takes the one that best
weighs the harm on the way against where it wants to be.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from fliperama.sim import TICK_SECONDS, Floats, Skill, Stream, ticks_in
from fliperama_games.arcana.rules import balance, drops
from fliperama_games.arcana.rules.commands import (
    Banish,
    CastSpecial,
    Choose,
    Command,
    Dash,
    Move,
    Reroll,
    Setup,
)
from fliperama_games.arcana.rules.content import HEROES, OPTIONS, POWERS, RELICS, Power
from fliperama_games.arcana.rules.geometry import ring, segment_distance
from fliperama_games.arcana.rules.ground import on_patches
from fliperama_games.arcana.rules.state import (
    CHARGING,
    FUSING,
    THIEF,
    WALKING,
    WINDING_UP,
    Hero,
    World,
)


@dataclass(frozen=True)
class SkillLevel:
    """How well a bot plays."""

    interval: int
    """Ticks from one look at the screen to the next."""
    reaction: int
    """Ticks before it notices a new shot or warning."""
    lapses: float
    """The share of looks on which it carries on as it was."""
    whims: float
    """The share of powers that it picks at random."""


HABITS = {"good": SkillLevel(8, 9, 0.15, 0.0), "average": SkillLevel(10, 14, 0.3, 0.5)}

_PLAIN_TASTE = {"link": 6.0, "bond": 4.0, "guardian": 3.0, "feast": 1.0, "purse": 0.5}
_LIKING = 4.0, 8.0
"""The range from which a run's liking of each weapon, passive and relic is drawn."""
_DISLIKED, _SIGNATURE, _UNMISSABLE = 5.2, 7.5, 20.0
_HELD, _RECIPE = 1.0, 0.3

_WAY_X, _WAY_Y = (np.append(part, 0.0) for part in ring(16))
_MOMENTS = np.array([0.15, 0.35, 0.6])
"""Seconds ahead at which each way is judged."""
_URGENCY = np.array([1.0, 0.7, 0.4])
_WATCHED, _WATCH_RANGE = 48, 330.0
_ELBOW_ROOM = 42.0
_TREACHEROUS, _TREACHERY = ("ice", "mire", "wells"), 1.5
_DROP_WORTH = np.array([1.0, 0.0, 1.5, 1.0, 40.0, 20.0])
"""For each of `DROP_KINDS`. A heart's depends on the wound."""


class Taste:
    """What a bot is building. Each seed and seat has its own favourites, as each player does."""

    def __init__(self, seed: int, seat: int) -> None:
        chance = Stream(seed, f"taste {seat}")
        self._liking = {key: chance.uniform(*_LIKING) for key in OPTIONS} | _PLAIN_TASTE

    def score(self, hero: Hero, option: str) -> float:
        """Evolutions come first; then favourites, what is held, and what a recipe lacks."""
        if option in RELICS:
            return self._liking[option]
        power = POWERS[option]
        if power.category == "evolution":
            return _UNMISSABLE
        liking = _SIGNATURE if power.category == "signature" else self._liking[option]
        if hero.rank(option) == power.ranks:
            return liking / (2 + 0.3 * hero.mastery(option))
        # The more that is held of a recipe, the more its missing ranks are wanted.
        begun = (
            sum(min(rank, hero.rank(need)) for need, rank in each.needs.items())
            for each in POWERS.values()
            if each.needs.get(option, 0) > hero.rank(option) and _could_hold(hero, each)
        )
        return liking + _HELD * (option in hero.ranks) + _RECIPE * max(begun, default=0)


def _could_hold(hero: Hero, evolution: Power) -> bool:
    first = next(iter(evolution.needs))
    return POWERS[first].category != "signature" or first == HEROES[hero.kind].signature


class Bot:
    """Plays every seat of the run, or only `seat`. The idle one only takes the first power."""

    def __init__(self, setup: Setup, skill: Skill, seat: int | None = None) -> None:
        self._habits = HABITS.get(skill)
        self._seat = seat
        self._chance = Stream(setup.seed, f"bot {seat}")
        self._tastes = [Taste(setup.seed, each) for each in range(balance.MAX_PLAYERS)]

    def commands(self, world: World) -> Sequence[Command]:
        orders: list[Command] = []
        for hero in world.heroes.values():
            if self._seat in (None, hero.seat) and hero.presence == "here":
                orders.extend(self._play(world, hero))
        return orders

    def _play(self, world: World, hero: Hero) -> Iterator[Command]:
        habits = self._habits
        if hero.offer:
            yield self._pick(hero, habits) if habits else Choose(hero.seat, hero.offer[0])
        if not habits or hero.downed or (world.tick + hero.seat) % habits.interval:
            return
        if self._chance.chance(habits.lapses):
            return
        harm = _harm(world, hero, habits)
        best = int((_gain(world, hero) - harm).argmax())
        move = Move.toward(hero.seat, _WAY_X.item(best), _WAY_Y.item(best))
        if (move.x, move.y) != hero.direction:
            yield move
        cornered = harm[best] > 0.22 * hero.health + 6
        if cornered and not hero.body.dash_wait and (move.x or move.y):
            yield Dash(hero.seat)
        bleeds = "dagger" in hero.relics and hero.health_share > 0.9
        if (hero.charge >= 1 or bleeds) and (cornered or _worth_a_special(world, hero)):
            yield CastSpecial(hero.seat)

    def _pick(self, hero: Hero, habits: SkillLevel) -> Command:
        if self._chance.chance(habits.whims):
            return Choose(hero.seat, hero.offer[self._chance.below(len(hero.offer))])
        score = partial(self._tastes[hero.seat].score, hero)
        best = max(hero.offer, key=score)
        # A slot is for the whole run, so it is not spent on a disliked power.
        if best in POWERS and POWERS[best].has_mastery and best not in hero.ranks:
            if hero.rerolls and score(best) < _DISLIKED:
                return Reroll(hero.seat)
            if hero.banishments and score(best) < _DISLIKED:
                return Banish(hero.seat, best)
        return Choose(hero.seat, best)


def _worth_a_special(world: World, hero: Hero) -> bool:
    dx, dy = world.enemies.x - hero.x, world.enemies.y - hero.y
    near = dx * dx + dy * dy < 230 * 230
    return bool(near.sum() >= 6 or (near & (world.enemies.id == world.realm.boss_id)).any())


def _harm(world: World, hero: Hero, habits: SkillLevel) -> Floats:
    """The expected damage of walking in each direction."""
    reach = hero.stats.speed * _MOMENTS
    x, y = hero.x + _WAY_X[:, None] * reach, hero.y + _WAY_Y[:, None] * reach
    noticed = world.tick - habits.reaction
    harm = np.zeros_like(x) + _bites(world, hero, x, y)
    harm += _shots(world, x, y, noticed) + _areas(world, x, y, noticed)
    if world.realm.ground in _TREACHEROUS:
        harm += _TREACHERY * on_patches(world.realm.ground, x, y)
    return _total(harm * _URGENCY)


def _bites(world: World, hero: Hero, x: Floats, y: Floats) -> Floats | float:
    enemies = world.enemies
    dx, dy = enemies.x - hero.x, enemies.y - hero.y
    gaps = np.sqrt(dx * dx + dy * dy) - enemies.radius
    rows = ((gaps < _WATCH_RANGE) & (enemies.rank != THIEF)).nonzero()[0]
    if not len(rows):
        return 0.0
    rows = rows[gaps[rows].argsort(kind="stable")[:_WATCHED]]
    state = enemies.state[rows]
    speed = enemies.speed[rows] * (state == WALKING) * (enemies.frozen_until[rows] <= world.tick)
    wait = (enemies.state_until[rows] - world.tick) * TICK_SECONDS * (state == WINDING_UP)
    charging = (state == CHARGING) | (state == WINDING_UP)
    run = np.maximum(_MOMENTS[:, None] - wait, 0.0) * np.where(
        charging, balance.CHARGE_SPEED, speed
    )
    run = np.where(charging, run, np.minimum(run, np.maximum(gaps[rows], 0.0)))
    dx = x[:, :, None] - (enemies.x[rows] + enemies.facing_x[rows] * run)
    dy = y[:, :, None] - (enemies.y[rows] + enemies.facing_y[rows] * run)
    size = np.where(
        state == FUSING, balance.BLAST_RADIUS, enemies.radius[rows] + balance.HERO_RADIUS
    )
    return _weighed(np.sqrt(dx * dx + dy * dy) - size, _ELBOW_ROOM, enemies.damage[rows])


def _shots(world: World, x: Floats, y: Floats, noticed: int) -> Floats | float:
    shots = world.hostile_shots
    rows = (shots.born <= noticed).nonzero()[0]
    if not len(rows):
        return 0.0
    ends = [
        place[rows] + speed[rows] * (_MOMENTS[:, None] + lead)
        for lead in (-0.1, 0.1)
        for place, speed in ((shots.x, shots.vx), (shots.y, shots.vy))
    ]
    gaps = segment_distance(x[:, :, None], y[:, :, None], *ends)
    return _weighed(
        gaps - balance.HERO_RADIUS - balance.HOSTILE_SHOT_RADIUS, 14, shots.damage[rows]
    )


def _areas(world: World, x: Floats, y: Floats, noticed: int) -> Floats | float:
    areas = world.warnings
    rows = (areas.born <= noticed).nonzero()[0]
    if not len(rows):
        return 0.0
    ends = areas.x[rows], areas.y[rows], areas.end_x[rows], areas.end_y[rows]
    inside = areas.radius[rows] + 14 - segment_distance(x[:, :, None], y[:, :, None], *ends)
    # Deeper is worse, so that the way out shows even when it is too far to reach.
    depth = (inside > 0) * (0.6 + inside / 80)
    soon = areas.strikes_at[rows] - world.tick < ticks_in(1.3)
    return _total(depth * soon * np.maximum(areas.damage[rows], 20.0))


def _weighed(gaps: Floats, margin: float, damage: Floats) -> Floats:
    closeness = np.minimum(np.maximum(1 - gaps / margin, 0.0), 1.0)
    return _total(closeness * closeness * damage)


def _total(values: Floats) -> Floats:
    total: Floats = values.sum(axis=-1)
    return total


def _gain(world: World, hero: Hero) -> Floats:
    """The expected gain of walking in each direction, in the same units as `_harm`."""
    appeal: Floats = 0.4 * (_WAY_X * hero.body.facing_x + _WAY_Y * hero.body.facing_y)
    for x, y, keep_within, weight in _goals(world, hero):
        stride = hero.stats.speed * _MOMENTS[1]
        dx, dy = hero.x + _WAY_X * stride - x, hero.y + _WAY_Y * stride - y
        appeal -= weight * np.maximum(np.sqrt(dx * dx + dy * dy) - keep_within, 0.0) / stride
    return appeal


def _goals(world: World, hero: Hero) -> Iterator[tuple[float, float, float, float]]:
    """Places worth going to, each with a radius that is near enough and a weight."""
    fitness, allies = hero.health_share, world.heroes.values()
    for ally in allies:
        if ally.downed:
            yield ally.x, ally.y, balance.REVIVE_RADIUS / 2, 14.0
        elif ally.standing and ally.seat < hero.seat:
            yield ally.x, ally.y, balance.COOP_RADIUS, 2.0
    for encounter in world.encounters:
        if encounter.kind == "merchant":
            wanted = hero.coins >= balance.MERCHANT_PRICE and hero.seat not in encounter.served
        else:
            wanted = fitness > (0.8 if encounter.kind == "shrine" else 0.4)
        if wanted:
            near = 160.0 if encounter.kind == "thief" else 0.6 * encounter.radius
            yield encounter.x, encounter.y, near, 6.0
    if (boss := world.boss_row) is not None:
        yield world.enemies.x.item(boss), world.enemies.y.item(boss), 250.0, 4.0
    if len(world.drops):
        yield from _best_drop(world, hero, fitness)


def _best_drop(
    world: World, hero: Hero, fitness: float
) -> Iterator[tuple[float, float, float, float]]:
    loot = world.drops
    worth = np.where(loot.kind == drops.HEART, 14 * (1 - fitness), _DROP_WORTH[loot.kind])
    worth *= np.sqrt(loot.value) * (loot.pulled_by < 0)
    dx, dy = loot.x - hero.x, loot.y - hero.y
    distance = np.sqrt(dx * dx + dy * dy)
    # An arrow at the screen's edge points to a chest.
    known = (distance < balance.SIGHT) | (loot.kind == drops.CHEST)
    pull = worth * (known & (distance > hero.stats.pickup)) / (distance + 60)
    if pull[row := int(pull.argmax())] > 0:
        yield loot.x.item(row), loot.y.item(row), 0.0, min(7.0, 1.5 + 200 * pull.item(row))
