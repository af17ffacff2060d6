"""A player's coins, Grimório, Códex, records and suspended run.

Every change is a pure method that returns the next `Progress`, and returns the same one where the
change is not allowed. Every ten seconds of a run, on leaving it, and at its end:

    report = Report.of(world, run_id, seat)
    profile.update(PROGRESS, lambda progress: progress.with_report(report))

`run_id` is any text that no other run has. A continued run keeps its own.
"""

from dataclasses import dataclass, field, replace

from fliperama.sim import TICK_RATE, Outcome
from fliperama.store import Document
from fliperama_games.arcana.rules.challenges import CHALLENGES, Feats, measured
from fliperama_games.arcana.rules.checkpoints import resumable
from fliperama_games.arcana.rules.commands import Loadout, Setup, require_known, require_upgrades
from fliperama_games.arcana.rules.content import (
    CURSES,
    DISCOVERIES,
    HEROES,
    MAGES,
    MODES,
    SECRET_HEROES,
    UNLOCKS,
    UPGRADES,
    WEAPONS,
)
from fliperama_games.arcana.rules.events import Reason
from fliperama_games.arcana.rules.state import Hero, World

_OTHER_DAILIES_KEPT = 7
_RECEIPTS_KEPT = 64


@dataclass(frozen=True)
class Choices:
    """The selections last made in the menu."""

    hero: str = "blue"
    mode: str = "quick"
    curses: tuple[str, ...] = ()
    tide: bool = False
    weapon: str | None = None
    second_spell: bool = False

    def __post_init__(self) -> None:
        require_known("hero", [self.hero], HEROES)
        require_known("mode", [self.mode], MODES)
        require_known("curse", self.curses, CURSES)
        require_known("weapon", [] if self.weapon is None else [self.weapon], WEAPONS)


@dataclass(frozen=True)
class Score:
    """How far a run went."""

    hero: str = "blue"
    won: bool = False
    guardians: int = 0
    """Beaten."""
    realm: int = 1
    """Reached, from 1. It goes past 6 in the endless mode."""
    seconds: int = 0
    level: int = 1
    kills: int = 0

    def __post_init__(self) -> None:
        require_known("hero", [self.hero], HEROES)
        if min(self.guardians, self.realm, self.seconds, self.level, self.kills) < 0:
            raise ValueError(f"no run ends as {self}")

    def beats(self, other: "Score | None") -> bool:
        """More guardians is better; then the quicker win, or the defeat with more kills."""
        return other is None or self._merit > other._merit

    @property
    def _merit(self) -> tuple[int, int, int]:
        return self.guardians, -self.seconds if self.won else 0, self.kills


@dataclass(frozen=True)
class Suspended:
    run_id: str
    setup: Setup
    """Its checkpoint tells the realm, the clock and the build."""


@dataclass(frozen=True)
class Report:
    """One player's share of a run so far."""

    run_id: str
    mode: str
    outcome: Outcome
    earned: int
    spent: int
    score: Score
    seen: tuple[str, ...] = ()
    day: str = ""
    """The daily's date, as 2030-01-31."""
    resume: Setup | None = None
    replaces: Suspended | None = None
    """The checkpoint that this window continued or last stored. It replaces no other."""
    feats: dict[str, int] = field(default_factory=dict)
    """How far it has gone in each challenge."""

    def __post_init__(self) -> None:
        require_known("mode", [self.mode], MODES)
        require_known("discovery", self.seen, DISCOVERIES)
        if not 0 <= self.spent <= self.earned:
            raise ValueError(f"nobody earns {self.earned} coins and spends {self.spent}")

    @classmethod
    def of(cls, world: World, run_id: str, seat: int = 0, day: str = "") -> "Report":
        hero = world.last_in(seat)
        assert hero is not None
        outcome = "over" if hero.presence == "left" else world.outcome
        realm = world.realm.number
        beaten, seconds = len(world.boss_seconds), world.tick // TICK_RATE
        score = Score(hero.kind, outcome == "won", beaten, realm, seconds, hero.level, hero.kills)
        coins, seen = (int(hero.earned), hero.spent), tuple(world.seen)
        report = cls(run_id, world.setup.mode, outcome, *coins, score, seen, day, resumable(world))
        return replace(report, feats=measured(_feats(world, hero, score.won)))


def _feats(world: World, hero: Hero, won: bool) -> Feats:
    setup = world.setup
    return Feats(
        hero=hero.kind,
        mode=setup.mode,
        won=won,
        curses=len(setup.curses),
        tide=setup.tide,
        boss_seconds=tuple(world.boss_seconds),
        kills=hero.kills,
        powers=tuple(hero.ranks),
        damage=hero.damage_by_source,
    )


@dataclass(frozen=True)
class Receipt:
    """The most that a run has reported, and how much of that has been paid to the player."""

    run_id: str
    earned: int = 0
    spent: int = 0
    paid: int = 0
    finished: bool = False


@dataclass(frozen=True)
class Progress:
    coins: int = 0
    upgrades: dict[str, int] = field(default_factory=dict)
    unlocks: tuple[str, ...] = ()
    """Of `UNLOCKS` and `SECRET_HEROES`."""
    invested: int = 0
    """What a refund gives back: the cost of all that is held, except The God."""
    discovered: tuple[str, ...] = ()
    records: dict[str, Score] = field(default_factory=dict)
    """The best in each mode."""
    daily_day: str = ""
    daily_score: Score | None = None
    other_dailies: dict[str, Score] = field(default_factory=dict)
    """The best of the few other days last played. With a wrong clock, any may be today."""
    runs: int = 0
    wins: int = 0
    choices: Choices = field(default_factory=Choices)
    damage_numbers: bool = True
    fade_own_effects: bool = False
    suspended: Suspended | None = None
    also_suspended: tuple[Suspended, ...] = ()
    """Those that other windows stored meanwhile, latest first. Each is offered in its turn."""
    receipts: tuple[Receipt, ...] = ()
    feats: dict[str, int] = field(default_factory=dict)
    """The furthest that any run has gone in each challenge."""

    def __post_init__(self) -> None:
        if min(self.coins, self.invested, self.runs, self.wins) < 0:
            raise ValueError("coins and counts cannot be negative")
        require_upgrades(self.upgrades)
        require_known("unlock", self.unlocks, (*UNLOCKS, *SECRET_HEROES))
        require_known("discovery", self.discovered, DISCOVERIES)
        require_known("mode", self.records, MODES)
        require_known("challenge", self.feats, CHALLENGES)

    def feat(self, challenge: str) -> int:
        """How far the player is toward a challenge's goal."""
        measure, goal = CHALLENGES[challenge].measure, CHALLENGES[challenge].goal
        return min(goal, self.feats.get(challenge, 0) if measure else self.wins)

    @property
    def completed(self) -> tuple[str, ...]:
        return tuple(key for key, each in CHALLENGES.items() if self.feat(key) == each.goal)

    def rank(self, item: str) -> int:
        """An upgrade's rank, or 1 for an unlock that is owned."""
        return self.upgrades.get(item, int(item in self.unlocks))

    def price(self, item: str) -> int | None:
        """The price of an unlock or of an upgrade's next rank. None if there is no more to buy."""
        prices = UPGRADES[item].prices if item in UPGRADES else (UNLOCKS[item],)
        return prices[self.rank(item)] if self.rank(item) < len(prices) else None

    def refusal_to_buy(self, item: str) -> Reason | None:
        if (price := self.price(item)) is None:
            return "top_rank" if item in UPGRADES else "already_owned"
        return "too_few_coins" if price > self.coins else None

    def buying(self, item: str) -> "Progress":
        price = self.price(item)
        if price is None or price > self.coins:
            return self
        invested = self.invested + (0 if item == "god" else price)
        paid = replace(self, coins=self.coins - price, invested=invested)
        if item in UNLOCKS:
            return replace(paid, unlocks=(*self.unlocks, item))
        return replace(paid, upgrades=self.upgrades | {item: self.rank(item) + 1})

    def refunding(self) -> "Progress":
        """Hand back every upgrade and unlock for all that it cost. Heroes are kept."""
        heroes = tuple(key for key in self.unlocks if key in HEROES)
        coins = self.coins + self.invested
        refunded = replace(self, coins=coins, upgrades={}, unlocks=heroes, invested=0)
        mode = "quick" if self.choices.mode == "endless" else self.choices.mode
        return refunded.choosing(replace(self.choices, mode=mode, weapon=None, second_spell=False))

    def revealing(self, hero: str) -> "Progress":
        """Unlock one of `SECRET_HEROES`. Banking a won Clássico reveals the Aurora by itself."""
        require_known("secret hero", [hero], SECRET_HEROES)
        return self if hero in self.unlocks else replace(self, unlocks=(*self.unlocks, hero))

    def has_hero(self, hero: str) -> bool:
        return hero in MAGES or hero in self.unlocks

    def has_mode(self, mode: str) -> bool:
        return mode != "endless" or mode in self.unlocks

    def refusal_to_play(self, choices: Choices) -> Reason | None:
        if not self.has_hero(choices.hero):
            return "hero_locked"
        if not self.has_mode(choices.mode):
            return "mode_locked"
        if choices.weapon and "arsenal" not in self.unlocks:
            return "arsenal_locked"
        if choices.second_spell and "second_spell" not in self.unlocks:
            return "second_spell_locked"
        return None

    def choosing(self, choices: Choices) -> "Progress":
        return self if self.refusal_to_play(choices) else replace(self, choices=choices)

    def loadout(self, choices: Choices | None = None) -> Loadout:
        chosen = choices or self.choices
        gear = chosen.weapon, chosen.second_spell
        return Loadout(chosen.hero, self.upgrades, self.unlocks, *gear, self.completed)

    def setup(self, seed: int) -> Setup:
        """A solo run as last chosen. The daily's comes from `setups.daily_setup`."""
        chosen = self.choices
        return Setup(seed, (self.loadout(),), chosen.mode, chosen.curses, chosen.tide)

    def daily_best(self, day: str) -> Score | None:
        return self.daily_score if day == self.daily_day else self.other_dailies.get(day)

    @property
    def checkpoints(self) -> tuple[Suspended, ...]:
        """Every suspended run, the latest first."""
        return (self.suspended, *self.also_suspended) if self.suspended else ()

    def discarding(self, checkpoint: Suspended | None) -> "Progress":
        """Forget this suspended run, and no other. Its coins are already in the purse."""
        left = tuple(each for each in self.checkpoints if each != checkpoint)
        return replace(self, suspended=left[0] if left else None, also_suspended=left[1:])

    def with_report(self, report: Report) -> "Progress":
        """Take in a run's coins, discoveries, records and checkpoint. Repeating it adds nothing."""
        old = next((each for each in self.receipts if each.run_id == report.run_id), None)
        old = old or Receipt(report.run_id)
        earned, spent = max(old.earned, report.earned), max(old.spent, report.spent)
        # The merchant may take coins that the Grimório already has: later ones repay that debt.
        due = max(earned - spent - old.paid, -self.coins)
        finished = old.finished or report.outcome != "running"
        # Another window may have ended the same run, while this one played on.
        live = report.replaces in self.checkpoints
        receipt = Receipt(report.run_id, earned, spent, old.paid + due, finished)
        banked = replace(
            self._recording(report),
            coins=self.coins + due,
            discovered=tuple(dict.fromkeys((*self.discovered, *report.seen))),
            runs=self.runs + (old not in self.receipts),
            wins=self.wins + (report.outcome == "won" and (live or not old.finished)),
            receipts=self._kept_receipts(receipt),
            feats=self.feats | {key: max(n, self.feat(key)) for key, n in report.feats.items()},
        )
        if report.outcome == "won" and report.mode == "classic":
            banked = banked.revealing("aurora")
        banked = banked.discarding(report.replaces)
        if report.resume and report.outcome == "running":
            checkpoint = Suspended(report.run_id, report.resume)
            others = banked.discarding(checkpoint).checkpoints
            return replace(banked, suspended=checkpoint, also_suspended=others)
        return banked

    def _recording(self, report: Report) -> "Progress":
        progress, score = self, report.score
        if score.beats(self.records.get(report.mode)):
            progress = replace(progress, records=self.records | {report.mode: score})
        if report.mode == "daily" and score.beats(self.daily_best(report.day)):
            days = self.other_dailies | (
                {self.daily_day: self.daily_score} if self.daily_score else {}
            )
            others = [(day, best) for day, best in days.items() if day != report.day]
            kept = dict(others[-_OTHER_DAILIES_KEPT:])
            progress = replace(
                progress, daily_day=report.day, daily_score=score, other_dailies=kept
            )
        return progress

    def _kept_receipts(self, receipt: Receipt) -> tuple[Receipt, ...]:
        """The receipts to keep: the latest, and those of suspended runs however old."""
        others = [each for each in self.receipts if each.run_id != receipt.run_id]
        waiting = {each.run_id for each in self.checkpoints}
        kept = [each for each in others[:-_RECEIPTS_KEPT] if each.run_id in waiting]
        return *kept, *others[-_RECEIPTS_KEPT:], receipt


# Version 2 only accepts more: relics in an offer, mastery, and a new source of damage.
PROGRESS = Document("arcana", Progress, migrations=(dict,))
