"""How a win is judged: a grade, and each level's three challenges."""

import math
from typing import NamedTuple

from fliperama_games.madstick.rules.cast import KINDS
from fliperama_games.madstick.rules.layout import Level
from fliperama_games.madstick.rules.state import World

GRADES = "CBAS"
"""From the worst to the best."""
_PARS = {"B": (3.0, math.inf), "A": (6.0, 70.0), "S": (9.0, 25.0)}
"""The least score, as a multiple of the plain worth of the level's enemies, and the most damage."""


class Challenge(NamedTuple):
    feat: str
    """A key of `Tally.feats`, or "combo", "health" (left at the end) or "seconds" (at most)."""
    needed: int


CHALLENGES = tuple(
    tuple(Challenge(*each) for each in level)
    for level in (
        (("crate", 3), ("headshot", 15), ("health", 80)),
        (("load", 5), ("body", 6), ("combo", 10)),
        (("fire", 5), ("barrel", 10), ("seconds", 130)),
        (("topple", 3), ("aerial", 8), ("health", 60)),
        (("wall kick", 8), ("aerial", 12), ("seconds", 140)),
        (("steam", 2), ("behind", 3), ("combo", 14)),
        (("ball", 6), ("body", 10), ("health", 70)),
        (("press", 4), ("topple", 3), ("dodge", 10)),
        (("glass", 6), ("headshot", 35), ("seconds", 145)),
        (("ricochet", 5), ("aerial", 15), ("combo", 16)),
        (("mine", 4), ("behind", 8), ("health", 60)),
        (("topple", 3), ("barrel", 12), ("combo", 18)),
    )
)
"""By level, from the first."""


def challenges_of(level: int) -> tuple[Challenge, ...]:
    return CHALLENGES[level - 1] if level else ()


def achieved(world: World, challenge: Challenge) -> int:
    """The figure so far, to set against what it needs."""
    tally = world.tally
    figures = {"combo": tally.best_combo, "health": world.hero.health, "seconds": world.seconds}
    return round(figures.get(challenge.feat, tally.feats.get(challenge.feat, 0)))


def is_met(world: World, challenge: Challenge) -> bool:
    """Health and time count only for a win with no checkpoint."""
    figure = achieved(world, challenge)
    if challenge.feat in ("health", "seconds") and (not world.won or world.course.resumed):
        return False
    return figure <= challenge.needed if challenge.feat == "seconds" else figure >= challenge.needed


def plain_worth(level: Level) -> int:
    waves = (kind for arena in level.arenas for wave in arena.waves for kind in wave)
    return sum(KINDS[kind].points for kind in (*waves, *(post.kind for post in level.posts)))


def grade(world: World) -> str:
    """Empty unless a level was won. After a checkpoint it is B at best."""
    if not (world.won and world.level.number):
        return ""
    worth, tally = plain_worth(world.level), world.tally
    earned = [
        name
        for name, (par, damage) in _PARS.items()
        if tally.score >= par * worth and tally.damage <= damage
    ]
    return ["C", *earned[: 1 if world.course.resumed else None]][-1]
