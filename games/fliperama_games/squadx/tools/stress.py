"""`fliperama stress`: a bot plays the whole campaign as a person would."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from tqdm import tqdm

from fliperama.cli import format_table
from fliperama.sim import Skill, Stream
from fliperama_games.squadx.campaign import Campaign, Result
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.setups import next_purchase, spend_all
from fliperama_games.squadx.tools.trials import play

PATIENCE = 30
"""Attempts at one level before the bot gives the campaign up."""
MOST_REPLAYS = 4
"""Between two attempts."""
_SEEDS = 10**9


@dataclass
class Chapter:
    """All that was played to get past one level."""

    level: int
    won: bool = False
    attempts: int = 0
    replays: int = 0
    stars: int = 0
    coins: int = 0
    damage: int = 0
    reinforcements: int = 0
    toughness: int = 0
    loot: int = 0


class Career:
    """Spends all that it has. After a defeat it wins old levels again to buy one more rank."""

    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill, self._seeds = skill, Stream(seed, "career")
        self.campaign = Campaign()

    def chapters(self) -> Iterator[Chapter]:
        for level in range(1, balance.LEVELS + 1):
            chapter = Chapter(level)
            while not chapter.won and chapter.attempts < PATIENCE:
                if chapter.attempts:
                    chapter.replays += self._save_up()
                self.campaign = spend_all(self.campaign)
                chapter.attempts += 1
                chapter.won = self._play(level)
            held = self.campaign
            chapter.stars, chapter.coins = held.stars(level), held.coins
            yield replace(chapter, **asdict(held.upgrades))
            if not chapter.won:
                return

    def _play(self, level: int) -> bool:
        world = play(self.campaign.setup(self._seeds.below(_SEEDS), level), self._skill)
        self.campaign = self.campaign.settling(Result.of(world))
        return world.outcome == "won"

    def _save_up(self) -> int:
        """Returns the matches that it took. A level that beats the bot is not tried twice."""
        levels = list(range(1, self.campaign.levels_won + 1))
        for replays in range(MOST_REPLAYS):
            wanted = next_purchase(self.campaign)
            if not levels or wanted is None or self.campaign.can_buy(wanted):
                return replays
            best = max(levels, key=self._pay)
            if not self._play(best):
                levels.remove(best)
        return MOST_REPLAYS

    def _pay(self, level: int) -> int:
        return self.campaign.percent_paid(level) * balance.level_reward(level)


def totals(chapters: Sequence[Chapter]) -> dict[str, int]:
    attempts = sum(chapter.attempts for chapter in chapters)
    replays = sum(chapter.replays for chapter in chapters)
    return {
        "levels_won": sum(chapter.won for chapter in chapters),
        "matches": attempts + replays,
        "attempts": attempts,
        "replays": replays,
    }


def run(flags: Mapping[str, Any]) -> int:
    chapters = []
    career = Career(flags["skill"], flags["seed"])
    for chapter in tqdm(
        career.chapters(), total=balance.LEVELS, leave=False, delay=1, unit="level"
    ):
        chapters.append(chapter)
        if flags["json"]:
            print(json.dumps(asdict(chapter)), flush=True)
    if flags["json"]:
        print(json.dumps(totals(chapters)))
    else:
        print(format_table([asdict(chapter) for chapter in chapters]))
        summary = (
            "{levels_won} levels won in {matches} matches: {attempts} attempts, {replays} replays"
        )
        print(summary.format(**totals(chapters)))
    return 0
