"""The twenty challenges. Each unlocks a relic, and is judged on what a guest's world holds too."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from fliperama_games.arcana.rules.content import POWERS, RELICS, WEAPONS

SWIFT_SECONDS = 35


@dataclass(frozen=True)
class Feats:
    """What one player has done in a run."""

    hero: str = "blue"
    mode: str = "quick"
    won: bool = False
    curses: int = 0
    tide: bool = False
    boss_seconds: tuple[float, ...] = ()
    kills: int = 0
    powers: tuple[str, ...] = ()
    damage: dict[str, float] = field(default_factory=dict)

    @property
    def guardians(self) -> int:
        return len(self.boss_seconds)

    @property
    def evolutions(self) -> int:
        return sum(POWERS[key].category == "evolution" for key in self.powers)

    @property
    def weapon_percent(self) -> int:
        """The secondary weapons' part of all the damage."""
        dealt = sum(self.damage.get(key, 0.0) for key in WEAPONS)
        return int(100 * dealt / sum(self.damage.values())) if dealt else 0

    def won_without(self, *powers: str) -> bool:
        return self.won and set(powers).isdisjoint(self.powers)


@dataclass(frozen=True)
class Challenge:
    relic: str
    goal: int
    measure: Callable[[Feats], int] | None = None
    """Its best value in any one run counts. With None, the wins of all runs do."""


def _win_as(hero: str) -> Callable[[Feats], int]:
    return lambda run: run.won and run.hero == hero


def _guardians_in(mode: str) -> Callable[[Feats], int]:
    return lambda run: run.guardians * (run.mode == mode)


CHALLENGES = {
    "first_guardian": Challenge("ward", 1, lambda run: run.guardians),
    "first_evolution": Challenge("spyglass", 1, lambda run: run.evolutions),
    "slayer": Challenge("keg", 3000, lambda run: run.kills),
    "swift": Challenge(
        "horn", 1, lambda run: any(seconds <= SWIFT_SECONDS for seconds in run.boss_seconds)
    ),
    "daily": Challenge("lodestone", 3, _guardians_in("daily")),
    "blue": Challenge("prism", 1, _win_as("blue")),
    "red": Challenge("ember_sandals", 1, _win_as("red")),
    "green": Challenge("grail", 1, _win_as("green")),
    "purple": Challenge("feather", 1, _win_as("purple")),
    "evolutions": Challenge("bell", 4, lambda run: run.evolutions),
    "humble": Challenge("sceptre", 1, lambda run: run.won_without("might")),
    "unarmoured": Challenge("glass_heart", 1, lambda run: run.won_without("vitality", "armour")),
    "armourer": Challenge("vow", 60, lambda run: run.won * run.weapon_percent),
    "classic": Challenge("comet", 6, _guardians_in("classic")),
    "tide": Challenge("war_drum", 4, lambda run: run.guardians * run.tide),
    "cursed": Challenge("chalice", 2, lambda run: run.won * run.curses),
    "damned": Challenge("dagger", 4, lambda run: run.won * run.curses),
    "endless": Challenge("last_candle", 8, _guardians_in("endless")),
    "veteran": Challenge("midas", 12),
    "legend": Challenge("loaded_die", 30),
}


def relics_unlocked(challenges: Collection[str]) -> list[str]:
    """The relics that need no challenge, and those of the challenges given."""
    locked = {each.relic for key, each in CHALLENGES.items() if key not in challenges}
    return [key for key in RELICS if key not in locked]


def measured(run: Feats) -> dict[str, int]:
    """How far the run has gone in each challenge. O Desenvolvedor's runs prove nothing."""
    if run.hero == "developer":
        return {}
    values = {key: int(each.measure(run)) for key, each in CHALLENGES.items() if each.measure}
    return {key: min(value, CHALLENGES[key].goal) for key, value in values.items() if value}
