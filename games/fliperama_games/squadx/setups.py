"""The typical player, whom every level is sized for, and the matches outside a campaign."""

from functools import cache

from fliperama_games.squadx.campaign import Campaign, Result
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.commands import UPGRADES, Setup, UpgradeName, Upgrades
from fliperama_games.squadx.rules.content import BOSS_NAMES, BossName
from fliperama_games.squadx.rules.layout import layout_of
from fliperama_games.squadx.rules.levels import Level

TYPICAL_STARS = 2


def next_purchase(campaign: Campaign) -> UpgradeName | None:
    """The cheapest rank on sale."""
    on_sale = [name for name in UPGRADES if campaign.price(name) is not None]
    return min(on_sale, key=lambda name: campaign.price(name) or 0, default=None)


def spend_all(campaign: Campaign) -> Campaign:
    while (name := next_purchase(campaign)) and campaign.can_buy(name):
        campaign = campaign.buying(name)
    return campaign


@cache
def typical_campaign(level: int) -> Campaign:
    """On reaching `level`: two stars and the level's coin barrels a win, the last level won again
    before each new one from the third on, and everything spent."""
    if level == 1:
        return Campaign()
    campaign, last = typical_campaign(level - 1), level - 1
    loot = layout_of(Level(last)).coin_barrels * balance.barrel_coins(last)
    for win in range(1 if Level(level).gentle else 2):
        result = Result(
            last, TYPICAL_STARS, loot, campaign.upgrades.loot_percent, receipt=f"{last}/{win}"
        )
        campaign = spend_all(campaign.settling(result))
    return campaign


def typical_upgrades(level: int) -> Upgrades:
    return typical_campaign(level).upgrades


def typical_setup(seed: int, level: int) -> Setup:
    """For `--fase` and `--bot`: any level, with what a typical player has bought by then."""
    return Setup(seed, level, typical_upgrades(level))


def arena_setup(seed: int, boss: BossName) -> Setup:
    level = BOSS_NAMES.index(boss) * balance.LEVELS_A_WORLD + balance.LEVELS_A_BOSS
    return Setup(seed, level, typical_upgrades(level), "arena")


def benchmark_setup(seed: int = 1, boss: BossName = "demon") -> Setup:
    """240 soldiers, four vehicles, 300 enemies and a boss, from the first tick for two minutes."""
    return Setup(seed, arena_setup(seed, boss).level, mode="siege")
