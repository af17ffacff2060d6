from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.store.document import InvalidDocumentError
from fliperama.store.profile import Profile
from fliperama_games.squadx.campaign import CAMPAIGN, Campaign, Conquest, Payout, Result
from fliperama_games.squadx.rules.commands import UPGRADES, Setup, Upgrades
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.step import create
from fliperama_games.squadx.setups import arena_setup, typical_campaign
from fliperama_games.squadx.title import TITLE
from fliperama_games.squadx.tools.trials import play


def win(level, stars=1, loot=40, loot_percent=0, receipt="a"):
    return Result(level, stars, loot, loot_percent, receipt)


def veteran(levels, wins=1, stars=1):
    return Campaign(conquests=(Conquest(stars, wins),) * levels)


def test_a_first_win_pays_reward_stars_and_loot_and_opens_the_next_level():
    assert Campaign().payout(win(1, stars=2)) == Payout(100, reward=60, loot=40, new_stars=2)
    after = Campaign().settling(win(1, stars=2))
    assert (after.coins, after.next_level, after.stars(1)) == (150, 2, 2)


def test_a_defeat_pays_nothing():
    world = play(Setup(1, 9), "idle")
    world.tally.coins = 99
    assert world.outcome == "lost"
    assert veteran(8).settling(Result.of(world)) == veteran(8)


def test_an_abandoned_match_an_arena_and_a_locked_level_pay_nothing():
    for result in (Result.of(create(Setup(1))), Result.of(play(arena_setup(1, "general"))), win(7)):
        assert veteran(5).payout(result).total == 0
        assert veteran(5).settling(result) == veteran(5)


def test_repeats_pay_half_and_then_a_quarter_of_reward_and_loot():
    campaign, paid = Campaign(), []
    for receipt in "abcde":
        after = campaign.settling(win(1, receipt=receipt))
        paid.append(after.coins - campaign.coins)
        campaign = after
    assert paid == [125, 50, 25, 25, 25]


def test_only_the_ten_levels_before_yours_keep_paying():
    worn = veteran(14, wins=3)
    assert [worn.percent_paid(level) for level in (4, 5, 14, 15)] == [0, 25, 25, 100]
    assert veteran(14, wins=1).percent_paid(1) == 50
    assert veteran(14, wins=2).percent_paid(1) == 25
    assert [veteran(50, wins=3).percent_paid(level) for level in (40, 41, 50)] == [0, 25, 25]


def test_a_new_star_always_pays_25_and_is_never_lost():
    worn = veteran(14, wins=3)
    assert worn.payout(win(1, stars=3)).total == 50
    after = worn.settling(win(1, stars=3)).settling(win(1, stars=2, receipt="b"))
    assert (after.coins, after.stars(1), after.next_level) == (50, 3, 15)


def test_the_loot_upgrade_raises_reward_and_loot_but_not_stars():
    payout = Campaign().payout(win(1, loot_percent=Upgrades(loot=3).loot_percent))
    assert (payout.bonus, payout.total) == (30, 155)


def test_stars_follow_the_survivors():
    level = Level(12)
    second, third = level.star_soldiers
    counts = (0, 1, second - 1, second, third - 1, third)
    assert [level.stars_for(count) for count in counts] == [0, 1, 1, 2, 2, 3]


def test_a_match_is_paid_once():
    first, second = (Result.of(play(Setup(seed))) for seed in (1, 2))
    once = Campaign().settling(first)
    assert once.coins > 0
    assert once.settling(first) == once
    assert once.settling(second).coins > once.coins


def test_a_purchase_needs_its_price_which_then_rises():
    price = Campaign().price("damage")
    assert Campaign(coins=price - 1).buying("damage") == Campaign(coins=price - 1)
    after = Campaign(coins=price).buying("damage")
    assert (after.coins, after.upgrades) == (0, Upgrades(damage=1))
    assert after.price("damage") > price


def test_the_top_rank_is_not_for_sale():
    rich = Campaign(coins=10**9, upgrades=Upgrades(damage=30))
    assert (rich.price("damage"), rich.buying("damage")) == (None, rich)


def test_twice_all_but_the_loot_upgrade_is_refunded_in_full():
    campaign = Campaign(coins=5000).buying("loot")
    kept = campaign.coins
    assert campaign.refunding().refunds_left == 2
    for left in (1, 0):
        for name in ("damage", "damage", "reinforcements", "toughness"):
            campaign = campaign.buying(name)
        campaign = campaign.refunding()
        assert (campaign.coins, campaign.upgrades) == (kept, Upgrades(loot=1))
        assert campaign.refunds_left == left
    campaign = campaign.buying("damage")
    assert campaign.refunding() == campaign


@given(st.lists(st.sampled_from([*UPGRADES, "refund", 1, 2, 3]), max_size=40))
def test_no_order_of_wins_and_purchases_makes_or_loses_a_coin(actions):
    campaign, earned, on_loot = Campaign(), 0, 0
    for index, action in enumerate(actions):
        before = campaign
        if action == "refund":
            campaign = campaign.refunding()
        elif action in UPGRADES:
            campaign = campaign.buying(action)
            on_loot += (before.coins - campaign.coins) * (action == "loot")
        else:
            result = win(action, receipt=str(index))
            earned += campaign.payout(result).total
            campaign = campaign.settling(result)
        assert 0 <= campaign.coins == earned - on_loot - campaign.refundable


def test_the_typical_player_has_two_stars_one_repeat_and_nothing_left_to_spend():
    campaign = typical_campaign(20)
    assert campaign.conquests == (Conquest(2, 1), *[Conquest(2, 2)] * 18)
    assert not any(campaign.can_buy(name) for name in UPGRADES)


def test_progress_is_saved_and_shown_in_the_launcher(tmp_path):
    with closing(Profile.open(tmp_path)) as profile:
        assert TITLE.record(profile) is None
        profile.update(CAMPAIGN, lambda held: held.settling(win(1, stars=3)).buying("damage"))
        saved = profile.read(CAMPAIGN)
    with closing(Profile.open(tmp_path)) as profile:
        assert profile.read(CAMPAIGN) == saved != Campaign()
        assert TITLE.record(profile) == "Fase 2 · Estrelas: 3"


def test_version_1_of_the_document_opens():
    text = """{"coins": 7,
        "upgrades": {"damage": 2, "reinforcements": 0, "toughness": 0, "loot": 1},
        "conquests": [{"stars": 3, "wins": 2}], "refundable": 130, "refunds_used": 1,
        "receipts": ["a"]}"""
    expected = Campaign(7, Upgrades(damage=2, loot=1), (Conquest(3, 2),), 130, 1, ("a",))
    assert CAMPAIGN.decode(1, text) == expected


def test_negative_coins_cannot_be_held_or_read():
    with pytest.raises(ValueError, match="negative"):
        replace(Campaign(), coins=-1)
    with pytest.raises(InvalidDocumentError):
        CAMPAIGN.decode(1, '{"coins": -1}')
