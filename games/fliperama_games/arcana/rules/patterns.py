"""The guardians' attacks. Areas are drawn before they strike, and volleys follow a visible cast."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fliperama.sim import Events, Floats, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import GUARDIANS, HOSTILE_SHOT_KINDS
from fliperama_games.arcana.rules.geometry import headings, length, ring, turned, unit
from fliperama_games.arcana.rules.hazards import fire_hostile, warn
from fliperama_games.arcana.rules.state import WINDING_UP, Hero, World

_SHOT_SHARE = 0.4
"""Of the guardian's damage. Close up, several shots of one volley land together."""


@dataclass(frozen=True)
class Attack:
    """What a pattern is aimed from and at: the guardian, and the nearest hero."""

    world: World
    row: int
    hero: Hero
    events: Events

    @classmethod
    def of(cls, world: World, row: int, events: Events) -> "Attack":
        x, y = world.enemies.x.item(row), world.enemies.y.item(row)
        return cls(world, row, min(world.standing, key=lambda h: length(h.x - x, h.y - y)), events)

    @property
    def place(self) -> tuple[float, float]:
        return self.world.enemies.x.item(self.row), self.world.enemies.y.item(self.row)

    @property
    def aim(self) -> tuple[float, float]:
        return unit(self.hero.x - self.place[0], self.hero.y - self.place[1])

    @property
    def damage(self) -> float:
        return self.world.enemies.damage.item(self.row)

    @property
    def fury(self) -> int:
        return self.world.realm.fury

    def lines(self, look: str, way: tuple[Floats, Floats], reach: float, radius: float) -> None:
        """Warn of lines that run out from the guardian."""
        x, y = self.place
        end = x + way[0] * reach, y + way[1] * reach
        warn(self.world, look, self.place, radius, 1.1, self.damage, end=end)

    def cross(self, look: str, hero: Hero, way: tuple[Floats, Floats], radius: float) -> None:
        """Lines that meet on a hero."""
        start = hero.x - way[0] * 420, hero.y - way[1] * 420
        end = hero.x + way[0] * 420, hero.y + way[1] * 420
        warn(self.world, look, start, radius, 1.15, self.damage, end=end)

    def shoot(self, way: tuple[Floats, Floats], speed: Floats | float) -> None:
        shot = GUARDIANS[self.world.realm.guardian].shot
        rows = np.full(len(way[0]), self.row)
        kinds = np.full(len(rows), HOSTILE_SHOT_KINDS.index(shot))
        fire_hostile(self.world, rows, kinds, way, self.damage * _SHOT_SHARE, self.events, speed)

    def fanned(self, count: int, step: float) -> tuple[Floats, Floats]:
        return turned(*self.aim, (np.arange(count) - (count - 1) / 2) * step)


def _snare(attack: Attack) -> None:
    for hero in attack.world.standing:
        warn(attack.world, "root", (hero.x, hero.y), 90, 1.1, attack.damage)


def _slam(attack: Attack) -> None:
    warn(attack.world, "root", attack.place, 200, 1.2, attack.damage)


def _root_lines(attack: Attack) -> None:
    attack.lines("root", attack.fanned(3, 0.55), 620, 30)


def _root_star(attack: Attack) -> None:
    attack.lines("root", turned(*attack.aim, np.arange(8) * (math.tau / 8)), 620, 30)


def _icicles(attack: Attack) -> None:
    """Strike where each hero is, and where it is heading."""
    steps = np.arange(3)
    for hero in attack.world.standing:
        x, y = hero.x + hero.body.facing_x * 130 * steps, hero.y + hero.body.facing_y * 130 * steps
        warn(attack.world, "ice", (x, y), 74, 1.0 + 0.2 * steps, attack.damage)


def _eruption(attack: Attack) -> None:
    for hero in attack.world.standing:
        warn(attack.world, "lava", (hero.x, hero.y), 115, 1.2, attack.damage, linger=4)


def _meteors(attack: Attack) -> None:
    chance, steps = attack.world.chance.attacks, np.arange(7)
    for hero in attack.world.standing:
        way = headings(chance.uniforms(len(steps), 0, math.tau))
        reach = chance.uniforms(len(steps), 120, 320) * (steps > 0)
        places = hero.x + way[0] * reach, hero.y + way[1] * reach
        warn(attack.world, "lava", places, 78, 1.0 + 0.15 * steps, attack.damage)


def _pool_ring(attack: Attack) -> None:
    hero, way = attack.hero, ring(7, attack.world.chance.attacks.uniform(0, math.tau))
    places = hero.x + way[0] * 200, hero.y + way[1] * 200
    warn(attack.world, "poison", places, 66, 1.1, attack.damage, linger=3)
    if attack.fury:
        warn(attack.world, "poison", (hero.x, hero.y), 100, 1.5, attack.damage, linger=1.5)


def _sun_cross(attack: Attack) -> None:
    lines = 4 if attack.fury == 2 else 2
    attack.cross("sun", attack.hero, headings(np.arange(lines) * (math.pi / lines)), 36)


def _rifts(attack: Attack) -> None:
    """Strike one area after another, from the guardian through the hero."""
    (x, y), (aim_x, aim_y), steps = attack.place, attack.aim, np.arange(7)
    reach = 100 + 95.0 * steps
    places = x + aim_x * reach, y + aim_y * reach
    warn(attack.world, "rift", places, 72, 0.9 + 0.12 * steps, attack.damage)


def _crossed_rifts(attack: Attack) -> None:
    way = turned(*attack.aim, np.array([-1, 1]) * (math.pi / 4))
    attack.cross("rift", attack.hero, way, 44)


def _charge(attack: Attack) -> None:
    world, row, (x, y), aim = attack.world, attack.row, attack.place, attack.aim
    enemies, delay = world.enemies, balance.GUARDIAN_CHARGE_WARNING
    enemies.facing_x[row], enemies.facing_y[row] = aim
    enemies.state[row], enemies.state_until[row] = WINDING_UP, world.tick + ticks_in(delay)
    reach = balance.GUARDIAN_CHARGE_LENGTH
    end, radius = (x + aim[0] * reach, y + aim[1] * reach), enemies.radius.item(row)
    warn(world, "charge", (x, y), radius + balance.HERO_RADIUS, delay, 0, end=end)


def _fan(attack: Attack) -> None:
    attack.shoot(attack.fanned(5 + 2 * attack.fury, 0.26), 240)


def _ring(attack: Attack) -> None:
    count = 14 + 4 * attack.fury
    attack.shoot(turned(*attack.aim, np.arange(count) * (math.tau / count)), 200)


def _blade_volley(attack: Attack) -> None:
    """Three ranks, each at its own speed."""
    count = 3 + 2 * (attack.fury > 0)
    way = attack.fanned(count, 0.34)
    speed = np.repeat([330.0, 265.0, 200.0], count)
    attack.shoot((np.tile(way[0], 3), np.tile(way[1], 3)), speed)


Pattern = Callable[[Attack], None]

AREAS: dict[str, Pattern] = {
    "snare": _snare,
    "slam": _slam,
    "root_lines": _root_lines,
    "root_star": _root_star,
    "icicles": _icicles,
    "eruption": _eruption,
    "meteors": _meteors,
    "pool_ring": _pool_ring,
    "sun_cross": _sun_cross,
    "rifts": _rifts,
    "crossed_rifts": _crossed_rifts,
    "charge": _charge,
}
VOLLEYS: dict[str, Pattern] = {"fan": _fan, "ring": _ring, "blade_volley": _blade_volley}

REPERTOIRES = {
    "root": {"snare": 0, "slam": 0, "root_lines": 1, "root_star": 2},
    "winter_king": {"icicles": 0, "fan": 0, "ring": 1, "charge": 2},
    "caldera": {"eruption": 0, "fan": 0, "meteors": 1, "charge": 2},
    "matriarch": {"pool_ring": 0, "fan": 0},
    "archon": {"sun_cross": 0, "ring": 0},
    "sovereign": {"rifts": 0, "blade_volley": 0, "crossed_rifts": 1, "charge": 2},
}
"""Each guardian's patterns, and the fury from which it uses each. It takes them in turn."""
