"""Runs that no menu builds: the daily, a start further on, bots' runs, and the benchmark."""

import zlib
from dataclasses import replace

from fliperama.sim import Stream
from fliperama_games.arcana.bot import Taste
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.challenges import CHALLENGES, relics_unlocked
from fliperama_games.arcana.rules.commands import Checkpoint, Loadout, SavedHero, Setup
from fliperama_games.arcana.rules.content import CURSES, GUARDIANS, MAGES, MODES, REALMS, UPGRADES
from fliperama_games.arcana.rules.party import new_hero
from fliperama_games.arcana.rules.powers import available, grant, masterable

TOP_UPGRADES = {key: len(upgrade.prices) for key, upgrade in UPGRADES.items()}

# The good bot's level and number of powers on entering each realm of Rápido, and at its end.
_TYPICAL_LEVEL = (1, 9, 14, 18, 23, 26, 30)
_TYPICAL_POWERS = (0, 13, 26, 38, 50, 61, 72)
_DAILY_CURSES = 2


def daily_setup(day: str, players: int = 1) -> Setup:
    """The same for everyone on a UTC date, written as 2030-01-31."""
    seed = zlib.crc32(f"arcana {day}".encode())
    chance, left = Stream(seed, "daily"), list(CURSES)
    drawn = [left.pop(chance.below(len(left))) for _ in range(_DAILY_CURSES)]
    curses = tuple(key for key in CURSES if key in drawn)
    return Setup(seed, _mages(chance.below(len(MAGES)), players, Loadout()), "daily", curses)


def bot_setup(
    seed: int, mode: str = "quick", players: int = 1, upgraded: bool = False, tide: bool = False
) -> Setup:
    """The mage follows from the seed. For the daily, the seed stands for the date.

    Every relic may be offered.
    """
    if mode == "daily":
        return replace(daily_setup(str(seed), players), seed=seed)
    loadout = Loadout(
        upgrades=TOP_UPGRADES if upgraded else {},
        unlocks=("endless",),
        challenges=tuple(CHALLENGES),
    )
    return Setup(seed, _mages(seed, players, loadout), mode, tide=tide)


def at_realm(setup: Setup, realm: int) -> Setup:
    """The same run from the start of a realm, counted from 1, with builds typical by then."""
    return replace(setup, checkpoint=_typical(setup, realm - 1, realm - 1)) if realm > 1 else setup


def at_guardian(setup: Setup, guardian: str) -> Setup:
    """The same run from the arrival of a guardian, with builds typical by then."""
    realm = list(GUARDIANS).index(guardian)
    return replace(setup, checkpoint=replace(_typical(setup, realm, realm + 1), phase="boss"))


def benchmark_setup(seed: int = 1, count: int = 2000) -> Setup:
    """A late build in the last realm, amid `count` enemies. It cannot be lost."""
    setup = replace(bot_setup(seed), tide=count > balance.CROWD, siege=count)
    last = _typical(setup, len(REALMS) - 1, len(REALMS))
    return replace(setup, checkpoint=replace(last, seconds=MODES["quick"].horde_seconds / 2))


def _mages(first: int, players: int, loadout: Loadout) -> tuple[Loadout, ...]:
    return tuple(replace(loadout, hero=MAGES[(first + n) % len(MAGES)]) for n in range(players))


def _typical(setup: Setup, realm: int, realms_played: int) -> Checkpoint:
    chance = Stream(setup.seed, "typical build")
    heroes = []
    for seat, loadout in enumerate(setup.loadouts):
        hero, taste = new_hero(seat, loadout, 0, 0), Taste(setup.seed, seat)
        hero.level = _TYPICAL_LEVEL[realms_played]
        for _ in range(_TYPICAL_POWERS[realms_played]):
            powers = available(hero, with_allies=len(setup.loadouts) > 1) or masterable(hero)
            # As good as the best of a few that chance offers.
            appeal = [taste.score(hero, power) + chance.uniform(0, 6) for power in powers]
            grant(hero, powers[appeal.index(max(appeal))])
        pool = relics_unlocked(loadout.challenges)
        relics = tuple(pool.pop(chance.below(len(pool))) for _ in range(realm))
        heroes.append(
            SavedHero(hero.level, ranks=hero.ranks, charge=1.0, rerolls=hero.rerolls, relics=relics)
        )
    return Checkpoint(realm, heroes=tuple(heroes))
