from contextlib import closing
from dataclasses import replace

import pytest

from fliperama.store.profile import Profile
from fliperama_games.arcana.progress import PROGRESS, Choices, Progress, Report, Score
from fliperama_games.arcana.rules.checkpoints import resumable
from fliperama_games.arcana.rules.commands import Leave, Setup
from fliperama_games.arcana.rules.content import UNLOCKS, UPGRADES
from fliperama_games.arcana.rules.step import create, step
from fliperama_games.arcana.setups import daily_setup
from tests.games.arcana.arena import Arena


def report(earned=0, spent=0, run="a", outcome="running", mode="quick", **rest):
    return Report(run, mode, outcome, earned, spent, rest.pop("score", Score()), **rest)


@pytest.mark.parametrize("item", [*UPGRADES, *UNLOCKS])
def test_each_rank_costs_its_price_and_is_refused_a_coin_short_or_at_the_top(item):
    progress = Progress()
    for rank, price in enumerate(UPGRADES[item].prices if item in UPGRADES else [UNLOCKS[item]], 1):
        short = replace(progress, coins=price - 1)
        assert (short.refusal_to_buy(item), short.buying(item)) == ("too_few_coins", short)
        progress = replace(progress, coins=price).buying(item)
        assert (progress.coins, progress.rank(item)) == (0, rank)
    rich = replace(progress, coins=10**6)
    assert rich.refusal_to_buy(item) == ("top_rank" if item in UPGRADES else "already_owned")
    assert rich.buying(item) == rich


@pytest.mark.parametrize(
    ("unlock", "choices", "reason"),
    [
        ("arsenal", Choices(weapon="orbs"), "arsenal_locked"),
        ("second_spell", Choices(second_spell=True), "second_spell_locked"),
        ("endless", Choices(mode="endless"), "mode_locked"),
        ("god", Choices(hero="god"), "hero_locked"),
        ("developer", Choices(hero="developer"), "hero_locked"),
        ("aurora", Choices(hero="aurora"), "hero_locked"),
    ],
)
def test_each_unlock_opens_its_choice_and_the_run_has_it(unlock, choices, reason):
    locked = Progress(coins=60_000)
    assert (locked.refusal_to_play(choices), locked.choosing(choices)) == (reason, locked)
    opened = locked.buying(unlock) if unlock in UNLOCKS else locked.revealing(unlock)
    world = create(opened.choosing(choices).setup(1))
    hero = world.heroes[0]
    assert (hero.kind, world.setup.mode) == (choices.hero, choices.mode)
    assert (hero.special == "hail", "orbs" in hero.ranks) == (
        choices.second_spell,
        bool(choices.weapon),
    )


def test_a_refund_returns_all_but_the_god_and_leaves_a_playable_menu():
    progress = Progress(coins=70_000).revealing("developer")
    for item in ("vigour", "vigour", "phoenix", *UNLOCKS):
        progress = progress.buying(item)
    progress = progress.choosing(
        Choices("god", "endless", ("swarm",), True, "aura", True)
    ).refunding()
    assert (progress.coins, progress.upgrades) == (10_000, {})
    assert progress.unlocks == ("developer", "god")
    assert progress.choices == Choices("god", "quick", ("swarm",), True)
    assert progress.refunding() == progress


@pytest.mark.parametrize("outcome", ["won", "lost", "over"])
@pytest.mark.parametrize("mode", ["quick", "classic", "endless", "daily"])
def test_only_a_won_classic_reveals_the_aurora(mode, outcome):
    progress = Progress().with_report(report(outcome=outcome, mode=mode))
    assert progress.has_hero("aurora") == ((mode, outcome) == ("classic", "won"))


def test_a_run_pays_as_it_goes_and_never_twice():
    progress = Progress()
    for earned in (10, 10, 35, 20, 35, 50):
        progress = progress.with_report(report(earned))
    assert (progress.coins, progress.runs) == (50, 1)
    won = report(60, 20, outcome="won")
    progress = progress.with_report(won).with_report(won)
    assert (progress.coins, progress.wins) == (40, 1)


def test_coins_spent_in_the_grimoire_cannot_also_pay_the_merchant():
    progress = Progress().with_report(report(40)).buying("vigour").with_report(report(40, 20))
    assert progress.coins == 0
    assert progress.with_report(report(70, 20)).coins == 10


def test_a_suspended_run_keeps_its_receipt_through_any_number_of_dailies():
    progress = Progress().with_report(report(100, resume=Setup(1)))
    for run in range(200):
        progress = progress.with_report(report(run=str(run), mode="daily", outcome="lost"))
    assert progress.with_report(report(101)).coins == 101
    assert len(progress.receipts) < 70


def test_a_clock_that_was_wrong_stops_no_daily_and_erases_none():
    def daily(day, kills):
        return report(run=f"{day}{kills}", mode="daily", day=day, score=Score(kills=kills))

    progress = Progress()
    for played_daily in (daily("2030-01-01", 5), daily("2031-01-01", 9), daily("2030-01-01", 3)):
        progress = PROGRESS.checked(progress.with_report(played_daily))
    assert progress.daily_best("2030-01-01").kills == 5
    assert progress.with_report(daily("2030-01-02", 1)).daily_best("2030-01-02").kills == 1
    for day in range(10, 30):
        progress = progress.with_report(daily(f"2030-01-{day}", 1))
    assert len(progress.other_dailies) == 7


def test_a_second_window_never_loses_the_firsts_coins(tmp_path):
    with closing(Profile.open(tmp_path)) as first, closing(Profile.open(tmp_path)) as second:
        first.read(PROGRESS), second.read(PROGRESS)
        first.update(PROGRESS, lambda progress: progress.with_report(report(70, run="first")))
        second.update(PROGRESS, lambda progress: progress.with_report(report(5, run="second")))
        second.update(PROGRESS, lambda progress: progress.with_report(report(60, run="first")))
    with closing(Profile.open(tmp_path)) as later:
        assert later.read(PROGRESS).coins == 75


def test_the_daily_keeps_the_days_best_and_starts_afresh_tomorrow():
    def daily(day, **score):
        return report(
            run=f"{day}{score}", mode="daily", outcome="lost", day=day, score=Score(**score)
        )

    progress = Progress().with_report(daily("2030-01-01", guardians=2, kills=5))
    progress = progress.with_report(daily("2030-01-01", guardians=1, kills=900))
    assert progress.daily_best("2030-01-01").kills == 5
    assert progress.daily_best("2030-01-02") is None
    progress = progress.with_report(daily("2030-01-02", kills=1)).with_report(
        daily("2030-01-01", guardians=5)
    )
    assert progress.daily_best("2030-01-02").kills == 1
    assert progress.records["daily"].guardians == 5


def test_of_two_wins_the_quicker_is_the_record():
    assert Score(won=True, guardians=6, seconds=900).beats(Score("red", True, 6, 6, 950, kills=9))


def test_an_ended_run_is_no_longer_suspended_and_a_daily_never_is():
    world = create(Setup(1))
    earlier = Report.of(world, "run")
    progress = Progress().with_report(earlier)
    daily = create(daily_setup("2030-01-01"))
    assert resumable(daily) is None
    assert (
        progress.with_report(Report.of(daily, "daily")).suspended == progress.suspended is not None
    )
    step(world, [Leave(0)])
    ended = replace(Report.of(world, "run"), replaces=progress.suspended)
    assert progress.with_report(ended).suspended is None


def test_a_guest_banks_their_own_share_even_after_leaving():
    arena = Arena("blue", "red")
    arena.world.heroes[1].earned = 33
    guest = Report.of(arena.tick(Leave(1)).world, "run", seat=1)
    progress = Progress().with_report(guest)
    assert (guest.outcome, progress.coins, progress.suspended) == ("over", 33, None)
