"""Slots, mastery, the three tools of a choice, and chests."""

from collections import Counter

import pytest
from pytest import approx

from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import Banish, Choose, Reroll, Skip
from fliperama_games.arcana.rules.content import FILLERS, POWERS
from fliperama_games.arcana.rules.events import ChestOpened, Refused
from fliperama_games.arcana.rules.powers import available, gain_xp, held, share_chest
from tests.games.arcana.arena import Arena

FULL = {"orbs": 5, "chain": 5, "runes": 5, "might": 5, "armour": 5, "vitality": 5, "multishot": 3}
EVOLVED = {"constellation": 1, "storm_runes": 1}


@pytest.mark.parametrize("seed", range(3))
def test_no_choices_fill_more_than_three_weapons_and_four_passives(seed):
    arena = Arena(seed=seed)
    arena.hero.level = 4
    for n in range(90):
        arena.tick(Choose(0, arena.offered()[n % 3]))
    ranks = arena.hero.ranks
    assert [len(held(ranks, kind)) for kind in ("weapon", "passive", "signature")] == [3, 4, 1]


def test_full_slots_of_one_kind_leave_the_other_open():
    powers = available(Arena(ranks={"orbs": 1, "aura": 1, "chain": 1}).hero, with_allies=True)
    assert held(powers, "weapon") == ["orbs", "aura", "chain"]
    assert (len(held(powers, "passive")), len(held(powers, "coop"))) == (7, 3)


def test_every_evolution_asks_for_eight_ranks():
    assert {sum(power.needs.values()) for power in POWERS.values() if power.needs} == {8}


def test_mastery_is_offered_only_once_ranks_run_short():
    arena = Arena(ranks={"orbs": 5})
    assert not any("orbs" in arena.offered() for _ in range(20))
    arena = Arena(ranks=FULL | EVOLVED)
    assert {key for _ in range(40) for key in arena.offered()} == {*FULL, *FILLERS}


@pytest.mark.parametrize(
    ("power", "figure", "gain"),
    [
        ("orbs", lambda stats: stats.weapons["orbs"].damage, 1.24),
        ("shard", lambda stats: stats.weapons["shard"].damage, 1.24),
        ("might", lambda stats: stats.damage, 1.08),
        ("cadence", lambda stats: 1 / stats.interval, 1.12),
        ("vitality", lambda stats: stats.max_health, 182 / 170),
        ("swiftness", lambda stats: stats.speed, 1.04),
        ("multishot", lambda stats: stats.spell * stats.shots, 1.16),
        ("magnetism", lambda stats: stats.pickup, 375 / 325),
        ("armour", lambda stats: stats.armour, 8.5 / 7.5),
    ],
)
def test_a_power_at_its_top_still_grows_by_mastery(power, figure, gain):
    arena = Arena(ranks={power: POWERS[power].ranks})
    before = figure(arena.hero.stats)
    arena.grant(**{power: 2})
    assert (arena.hero.rank(power), arena.hero.mastery(power)) == (POWERS[power].ranks, 2)
    assert figure(arena.hero.stats) / before == approx(gain)


def test_each_level_adds_damage():
    arena = Arena()
    gain_xp(arena.world, arena.hero, 30, [])
    assert (arena.hero.level, arena.hero.stats.damage) == (3, approx(14 * 1.12))


def test_the_fillers_heal_and_pay():
    arena = Arena()
    arena.hero.health, arena.hero.offer = 10, FILLERS
    assert arena.tick(Choose(0, "feast")).hero.health == 50
    arena.hero.offer = FILLERS
    assert arena.tick(Choose(0, "purse")).hero.coins == 15


def test_a_run_s_one_skip_takes_coins_in_place_of_a_power():
    arena = Arena()
    arena.offered()
    hero = arena.tick(Skip(0)).hero
    assert (hero.offer, hero.ranks, hero.coins) == ((), {}, balance.SKIP_COINS)
    assert arena.offered() == arena.tick(Skip(0)).hero.offer
    assert arena.seen(Refused) == [Refused(0, "no_skips")]


def test_a_run_s_one_banishment_replaces_a_card_for_good():
    arena = Arena()
    gone, *kept = arena.offered()
    offer = arena.tick(Banish(0, gone)).hero.offer
    assert (list(offer[:2]), len(set(offer))) == (kept, 3)
    assert arena.tick(Banish(0, offer[0])).seen(Refused) == [Refused(0, "no_banishments")]
    assert not any(gone in arena.offered() for _ in range(60))


def test_an_evolution_outlasts_a_banishment_and_a_reroll():
    arena = Arena(ranks=POWERS["storm"].needs)
    arena.offered()
    assert arena.tick(Banish(0, "storm")).seen(Refused) == [Refused(0, "cannot_banish")]
    assert arena.tick(Banish(0, arena.hero.offer[1])).hero.offer[0] == "storm"
    assert arena.tick(Reroll(0)).hero.offer[0] == "storm"


def test_a_chest_gives_one_three_or_five_ranks_of_which_one_is_chosen():
    sizes = Counter()
    for seed in range(60):
        arena = Arena(seed=seed, realm=5, ranks={"orbs": 4, "armour": 1})
        arena.drop("chest")
        (opened,) = arena.tick().seen(ChestOpened)
        assert len(arena.hero.offer) == 3 and arena.hero.ranks.keys() == {"orbs", "armour"}
        assert sum(arena.hero.ranks.values()) == 5 + len(opened.powers)
        assert not arena.hero.mastery("orbs")
        sizes[1 + len(opened.powers)] += 1
    assert sizes[1] > sizes[3] > sizes[5] > 0 and len(sizes) == 3


def test_an_evolution_that_a_chest_completes_joins_the_offer_in_hand():
    arena = Arena("blue", "red", ranks={"chain": 4, "cadence": 5, "loaded_die": 1})
    assert "storm" not in arena.offered()
    share_chest(arena.world, [])
    assert arena.hero.offer[0] == "storm"
