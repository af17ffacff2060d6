from dataclasses import replace

import pytest

from fliperama_games.arcana.progress import PROGRESS, Progress, Report
from fliperama_games.arcana.rules.challenges import CHALLENGES, relics_unlocked
from fliperama_games.arcana.rules.content import CURSES, MAGES, RELICS, SOURCES
from fliperama_games.arcana.rules.step import create
from fliperama_games.arcana.setups import daily_setup
from tests.games.arcana.arena import Arena

EVOLVED = {"constellation": 1, "storm": 1, "pact": 1, "minefield": 1}


def run(hero="blue", *, won=False, guardians=0, seconds=60.0, kills=0, aura=0, curses=0, **setup):
    """A world that stands as told. `aura` is its percentage of the damage."""
    if setup.get("mode") == "daily":
        world = create(daily_setup("2030-01-01"))
    else:
        world = Arena(hero, curses=tuple(CURSES)[:curses], **setup).world
    world.outcome, world.boss_seconds = "won" if won else "running", [seconds] * guardians
    own = world.heroes[0]
    own.kills = kills
    own.damage[SOURCES.index("aura")], own.damage[SOURCES.index("spell")] = aura, 100 - aura
    return world


def after(progress=None, **facts):
    world = run(**facts)
    world.setup = replace(world.setup, coop=True)  # with no checkpoint, any powers will do
    return (progress or Progress()).with_report(Report.of(world, f"run {facts}"))


# For each: a run that does it, and what would make the same run fall short.
RUNS = {
    "first_guardian": ({"guardians": 1}, {"guardians": 0}),
    "first_evolution": ({"ranks": {"storm": 1}}, {"ranks": {"chain": 5}}),
    "slayer": ({"kills": 3000}, {"kills": 2999}),
    "swift": ({"guardians": 1, "seconds": 35}, {"seconds": 35.1}),
    "daily": ({"guardians": 3, "mode": "daily"}, {"mode": "quick"}),
    **{mage: ({"hero": mage, "won": True}, {"hero": "god"}) for mage in MAGES},
    "evolutions": ({"ranks": EVOLVED}, {"ranks": EVOLVED | {"pact": 0}}),
    "humble": ({"won": True}, {"ranks": {"might": 1}}),
    "unarmoured": ({"won": True}, {"ranks": {"armour": 1}}),
    "armourer": ({"won": True, "aura": 60}, {"aura": 59}),
    "classic": ({"guardians": 6, "mode": "classic"}, {"mode": "quick"}),
    "tide": ({"guardians": 4, "tide": True}, {"tide": False}),
    "cursed": ({"won": True, "curses": 2}, {"curses": 1}),
    "damned": ({"won": True, "curses": 4}, {"curses": 3}),
    "endless": ({"guardians": 8, "mode": "endless"}, {"guardians": 7}),
    "veteran": ({"won": True, "progress": Progress(wins=11)}, {"progress": Progress(wins=10)}),
    "legend": ({"won": True, "progress": Progress(wins=29)}, {"progress": Progress(wins=28)}),
}


@pytest.mark.parametrize("key", CHALLENGES)
def test_a_challenge_unlocks_its_relic_for_the_next_run_and_a_near_miss_does_not(key):
    def unlocked(**facts):
        loadout = PROGRESS.checked(after(**facts)).setup(1).loadouts[0]
        return CHALLENGES[key].relic in relics_unlocked(loadout.challenges)

    done, short = RUNS[key]
    assert unlocked(**done)
    assert not unlocked(**done | short)
    if done.get("won"):
        assert not unlocked(**done | {"won": False})


def test_twenty_challenges_unlock_twenty_relics_beside_eight_to_start_with():
    assert (len(CHALLENGES), len(relics_unlocked(()))) == (20, 8)
    assert relics_unlocked(CHALLENGES) == list(RELICS)


def test_the_best_run_counts_and_a_refund_takes_nothing_back():
    progress = after(after(kills=1200, guardians=1), kills=700).refunding()
    assert (progress.feat("slayer"), progress.completed) == (1200, ("first_guardian",))


def test_the_developer_proves_nothing():
    assert not after(hero="developer", won=True, guardians=6, kills=9000).completed
