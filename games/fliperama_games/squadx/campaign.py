"""A player's progress, the coins that a level pays, and the shop.

Every change is a pure method that returns the next `Campaign`, and returns the same one where the
change is not allowed. Store it with, say, `profile.update(CAMPAIGN, lambda c: c.buying("loot"))`.
At the end of a match:

    result = Result.of(world)
    report = profile.read(CAMPAIGN).payout(result)
    profile.update(CAMPAIGN, lambda campaign: campaign.settling(result))
"""

from dataclasses import dataclass, field, replace

from fliperama.sim import world_hash
from fliperama.store import Document
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.commands import Setup, UpgradeName, Upgrades
from fliperama_games.squadx.rules.state import World

_RECEIPTS_KEPT = 32


@dataclass(frozen=True)
class Result:
    level: int
    stars: int
    """0 for a defeat, and for any match outside the campaign."""
    loot: int
    loot_percent: int
    receipt: str
    """Identifies this match, so that it is paid only once."""

    @classmethod
    def of(cls, world: World) -> "Result":
        level, percent = world.course.level.number, world.upgrades.loot_percent
        return cls(level, world.stars, world.tally.coins, percent, world_hash(world))


@dataclass(frozen=True)
class Payout:
    """Where each coin of a match came from."""

    percent: int = 0
    """Of the full reward and loot: 100, 50, 25 or 0. Both below are already cut to it."""
    reward: int = 0
    loot: int = 0
    bonus: int = 0
    """What the loot upgrade adds to those two."""
    new_stars: int = 0

    @property
    def star_coins(self) -> int:
        return self.new_stars * balance.STAR_COINS

    @property
    def total(self) -> int:
        return self.reward + self.loot + self.bonus + self.star_coins


@dataclass(frozen=True)
class Conquest:
    """A level that has been won."""

    stars: int = 1
    wins: int = 1

    def __post_init__(self) -> None:
        if not (1 <= self.stars <= 3 and self.wins >= 1):
            raise ValueError(f"no level ends as {self}")


@dataclass(frozen=True)
class Campaign:
    coins: int = 0
    upgrades: Upgrades = field(default_factory=Upgrades)
    conquests: tuple[Conquest, ...] = ()
    """From level 1 on."""
    refundable: int = 0
    """The coins paid for the damage, reinforcements and toughness now held."""
    refunds_used: int = 0
    receipts: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if min(self.coins, self.refundable, self.refunds_used) < 0:
            raise ValueError("coins and refunds cannot be negative")
        if len(self.conquests) > balance.LEVELS:
            raise ValueError(f"there are only {balance.LEVELS} levels")

    @property
    def levels_won(self) -> int:
        return len(self.conquests)

    @property
    def finished(self) -> bool:
        return self.levels_won == balance.LEVELS

    @property
    def next_level(self) -> int:
        """The furthest that may be played."""
        return min(balance.LEVELS, self.levels_won + 1)

    @property
    def total_stars(self) -> int:
        return sum(conquest.stars for conquest in self.conquests)

    def stars(self, level: int) -> int:
        return self.conquests[level - 1].stars if level <= self.levels_won else 0

    def wins(self, level: int) -> int:
        return self.conquests[level - 1].wins if level <= self.levels_won else 0

    def setup(self, seed: int, level: int) -> Setup:
        return Setup(seed, level, self.upgrades)

    def percent_paid(self, level: int) -> int:
        """The percentage of its reward and loot that this level's next win pays."""
        if (wins := self.wins(level)) < len(balance.REPEAT_PERCENTS):
            return balance.REPEAT_PERCENTS[wins]
        recent = level > self.levels_won - balance.RECENT_LEVELS
        return balance.REPEAT_PERCENTS[-1] if recent else 0

    def payout(self, result: Result) -> Payout:
        if not self._counts(result):
            return Payout()
        percent = self.percent_paid(result.level)
        reward = balance.level_reward(result.level) * percent // 100
        loot = result.loot * percent // 100
        bonus = (reward + loot) * result.loot_percent // 100
        return Payout(percent, reward, loot, bonus, max(0, result.stars - self.stars(result.level)))

    def settling(self, result: Result) -> "Campaign":
        if not self._counts(result):
            return self
        level = result.level
        conquest = Conquest(max(result.stars, self.stars(level)), self.wins(level) + 1)
        return replace(
            self,
            coins=self.coins + self.payout(result).total,
            conquests=(*self.conquests[: level - 1], conquest, *self.conquests[level:]),
            receipts=(*self.receipts, result.receipt)[-_RECEIPTS_KEPT:],
        )

    def _counts(self, result: Result) -> bool:
        unlocked = result.level <= self.next_level
        return result.stars > 0 and unlocked and result.receipt not in self.receipts

    def price(self, name: UpgradeName) -> int | None:
        """The price of an upgrade's next rank, or None at the top rank."""
        first, rise = balance.PRICES[name]
        rank = self.upgrades.rank(name)
        return first + rise * rank if rank < balance.MAX_RANK else None

    def can_buy(self, name: UpgradeName) -> bool:
        price = self.price(name)
        return price is not None and price <= self.coins

    def buying(self, name: UpgradeName) -> "Campaign":
        price = self.price(name)
        if price is None or price > self.coins:
            return self
        return replace(
            self,
            coins=self.coins - price,
            upgrades=replace(self.upgrades, **{str(name): self.upgrades.rank(name) + 1}),
            refundable=self.refundable + (0 if name == "loot" else price),
        )

    @property
    def refunds_left(self) -> int:
        return max(0, balance.REFUNDS - self.refunds_used)

    @property
    def can_refund(self) -> bool:
        return self.refunds_left > 0 and self.refundable > 0

    def refunding(self) -> "Campaign":
        """Hand back all but the loot upgrade, for all that it cost."""
        if not self.can_refund:
            return self
        return replace(
            self,
            coins=self.coins + self.refundable,
            upgrades=Upgrades(loot=self.upgrades.loot),
            refundable=0,
            refunds_used=self.refunds_used + 1,
        )


CAMPAIGN = Document("squadx", Campaign)
