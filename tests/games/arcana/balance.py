"""The figures in docs/contributors/arcana-rules.md.

Run it as: python -m tests.games.arcana.balance --seed N --runs K
"""

import argparse
import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from statistics import median

from fliperama_games.arcana.bot import Bot
from fliperama_games.arcana.rules.content import POWERS, RELICS, WEAPONS
from fliperama_games.arcana.rules.events import Chosen, GuardianFell
from fliperama_games.arcana.rules.step import create, step, summary
from fliperama_games.arcana.setups import bot_setup


def play(setup, skill):
    """A run's summary, with what only its course shows."""
    world, bot = create(setup), Bot(setup, skill)
    hero, evolved, strength = world.heroes[0], None, []
    while world.outcome == "running":
        for event in step(world, bot.commands(world)):
            if isinstance(event, GuardianFell):
                strength.append((hero.level, sum(hero.ranks.values()), round(hero.stats.damage)))
            elif isinstance(event, Chosen) and event.power in POWERS and POWERS[event.power].needs:
                evolved = evolved or world.realm.number
    course = {"first_evolution": evolved, "strength": strength, "felled_by": hero.felled_by}
    return summary(world) | course | {"seed": setup.seed, "won": world.outcome == "won"}


def shares(run):
    return {key: dealt / sum(run["damage"].values()) for key, dealt in run["damage"].items()}


def overlap(one, other):
    """The share of the smaller build that the other holds too."""
    one, other = set(one["powers"]), set(other["powers"])
    return len(one & other) / min(len(one), len(other))


def jaccard(one, other):
    one, other = set(one["powers"]), set(other["powers"])
    return len(one & other) / len(one | other)


def by_guardian(lists):
    columns = ([each[n] for each in lists if len(each) > n] for n in range(6))
    return [round(median(column)) for column in columns if column]


def figures(runs):
    wins = [run for run in runs if run["won"]]
    told = {
        "wins": f"{len(wins)} of {len(runs)}",
        "wins by mage": dict(Counter(run["hero"] for run in wins)),
        "losses by realm": sorted(Counter(run["realm"] for run in runs if not run["won"]).items()),
        "guardian seconds": by_guardian([run["boss_seconds"] for run in runs]),
        "first evolution's realm": Counter(run["first_evolution"] for run in runs).most_common(),
        "coins, least and median": [f(run["coins"] for run in runs) for f in (min, median)],
        "most enemies": max(run["peak_enemies"] for run in runs),
    }
    for n, name in enumerate(("level", "ranks", "hero's damage")):
        told[name] = by_guardian([[each[n] for each in run["strength"]] for run in runs])
    if len(wins) > 1:
        top = [max(shares(run).values()) for run in wins]
        told["powers shared, median"] = round(median(overlap(*p) for p in combinations(wins, 2)), 2)
        told["of all that either holds"] = round(
            median(jaccard(*p) for p in combinations(wins, 2)), 2
        )
        told["top source, median and most"] = round(median(top), 2), round(max(top), 2)
        told["each weapon's best share"] = {
            key: round(max(shares(run).get(key, 0) for run in wins), 2) for key in WEAPONS
        }
        told["relics in no win"] = sorted(set(RELICS).difference(*(run["relics"] for run in wins)))
    return told


def main():
    parser = argparse.ArgumentParser(description="Bots play Rápido, on one core.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--skill", choices=("good", "average", "idle"), default="good")
    parser.add_argument("--meta", choices=("none", "max"), default="none")
    parser.add_argument("--mare", action="store_true")
    parser.add_argument("--new-player", action="store_true", help="no challenge's relic")
    flags, runs = parser.parse_args(), []
    for seed in range(flags.seed, flags.seed + flags.runs):
        setup = bot_setup(seed, upgraded=flags.meta == "max", tide=flags.mare)
        if flags.new_player:
            setup = replace(setup, loadouts=(replace(setup.loadouts[0], challenges=()),))
        runs.append(play(setup, flags.skill))
        print(json.dumps(runs[-1]), flush=True)
    for name, value in figures(runs).items():
        print(f"{name}: {value}")


if __name__ == "__main__":
    main()
