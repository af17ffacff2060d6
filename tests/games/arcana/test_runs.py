from dataclasses import replace

import pytest

from fliperama.errors import UserError
from fliperama.runs.headless import run_bot, verify
from fliperama.runs.replay_file import load_replay, save_replay
from fliperama.sim.stream import Stream
from fliperama_games.arcana.bot import Bot
from fliperama_games.arcana.contract import RULES, sim_setups
from fliperama_games.arcana.flags import SIM_FLAGS
from fliperama_games.arcana.progress import Progress, Report
from fliperama_games.arcana.rules import commands
from fliperama_games.arcana.rules.commands import (
    Checkpoint,
    Choose,
    Loadout,
    Move,
    Ping,
    SavedHero,
    Setup,
)
from fliperama_games.arcana.rules.content import (
    DISCOVERIES,
    GUARDIANS,
    HEROES,
    MAGES,
    PINGS,
    POWERS,
)
from fliperama_games.arcana.rules.events import Hurt, Revived
from fliperama_games.arcana.rules.hazards import warn
from fliperama_games.arcana.rules.step import create, step
from fliperama_games.arcana.rules.vitals import hurt
from fliperama_games.arcana.setups import (
    at_guardian,
    at_realm,
    benchmark_setup,
    bot_setup,
    daily_setup,
)
from tests.games.arcana.arena import EVERYTHING, Arena, played

PINNED = {1: "82d2d37b01c1e909", 2: "c9df3cffb443b742"}
FLAGS = {"mode": "quick", "players": 1, "meta": "none", "mare": False, "fase": None, "chefao": None}

READERS = {flag.names[0]: flag.parse for flag in SIM_FLAGS}


def botted(arena, seconds, skill="good", seat=None):
    bot = Bot(arena.world.setup, skill, seat)
    for _ in range(seconds * 30):
        arena.tick(*bot.commands(arena.world))
    return arena


def test_the_hash_is_pinned_and_a_replay_repeats_it(tmp_path):
    setup = at_guardian(bot_setup(1, players=4, upgraded=True), "archon")
    replay = run_bot(RULES, "good", 450, setup).replay
    assert replay.result.hash == PINNED[RULES.version]
    save_replay(replay, tmp_path / "run")
    assert verify(load_replay(tmp_path / "run", {"arcana": RULES}))[1] is None


def test_the_daily_follows_from_the_date_alone():
    days = [daily_setup(f"2030-01-{day:02}") for day in range(1, 29)]
    assert days[0] == daily_setup("2030-01-01")
    assert len({each.seed for each in days}) == 28
    assert {len(each.curses) for each in days} == {2}
    assert len({each.curses for each in days}) > 8
    assert {each.loadouts[0].hero for each in days} == set(MAGES)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Loadout("god"), "hero god is locked"),
        (lambda: Loadout("gandalf"), "no hero 'gandalf'"),
        (lambda: Loadout(upgrades={"vigour": 6}), "rank of vigour"),
        (lambda: Loadout(upgrades={"luck": 1}), "no upgrade 'luck'"),
        (lambda: Loadout(weapon="orbs"), "arsenal"),
        (lambda: Loadout(unlocks=EVERYTHING, weapon="might"), "no weapon 'might'"),
        (lambda: Loadout(second_spell=True), "second_spell"),
        (lambda: Setup(-1), "seed"),
        (lambda: Setup(1, ()), "number of players"),
        (lambda: Setup(1, (Loadout(), Loadout())), "same hero"),
        (lambda: Setup(1, mode="endless"), "endless is locked"),
        (lambda: Setup(1, curses=("swarm", "swarm")), "twice"),
        (lambda: Setup(1, (Loadout(upgrades={"fate": 1}),), "daily"), "daily"),
        (lambda: Setup(1, mode="daily", checkpoint=Checkpoint()), "daily"),
        (lambda: Setup(1, checkpoint=Checkpoint(heroes=())), "number of players"),
        (lambda: Checkpoint(realm=6), "realm"),
        (lambda: Checkpoint(seconds=float("nan")), "time"),
        (lambda: SavedHero(ranks={"might": 105}), "rank of might"),
        (lambda: SavedHero(ranks={"storm": 1}), "storm needs"),
        (lambda: SavedHero(ranks={"link": 4}), "rank of link"),
        (lambda: SavedHero(relics=("ring",)), "no relic 'ring'"),
        (lambda: Loadout(challenges=("easy",)), "no challenge 'easy'"),
        (lambda: commands.Banish(0, "wish"), "no power 'wish'"),
        (lambda: SavedHero(spent=20), "coins spent"),
        (lambda: Move(4, 0, 0), "seat"),
        (lambda: Move(0, 33, 0), "direction"),
        (lambda: Choose(0, "wish"), "no power 'wish'"),
        (lambda: Ping(0, "hello", 0, 0), "no ping 'hello'"),
        (lambda: Progress(coins=-1), "negative"),
        (lambda: replace(Report.of(create(Setup(1)), "run"), seen=("dragon",)), "dragon"),
        (lambda: READERS["fase"]("7"), "1 to 6"),
        (lambda: READERS["mode"]("hard"), "quick, classic"),
        (lambda: READERS["chefao"]("yeti"), "root, winter_king"),
    ],
)
def test_bad_input_is_refused_with_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_no_two_discoveries_share_a_key():
    assert len(set(DISCOVERIES)) == len(DISCOVERIES) == 30 + 3 + 23 + 4


def test_the_summary_names_the_build_and_the_damage_by_source():
    summary = run_bot(RULES, "good", 300, at_realm(bot_setup(1), 4)).replay.result.summary
    assert len(summary["relics"]) == 3 and set(summary["powers"]) <= set(POWERS)
    assert summary["damage"].keys() & set(summary["powers"])


@pytest.mark.parametrize("seed", range(4))
def test_a_first_run_that_never_moves_buys_something(seed):
    world = create(setup := bot_setup(seed))
    played(world, 3600, Bot(setup, "idle"))
    progress = Progress().with_report(Report.of(world, "run"))
    assert world.outcome == "lost" and progress.buying("vigour").rank("vigour") == 1


def test_falling_at_once_pays_next_to_nothing():
    arena = Arena().run(2)
    hurt(arena.world, arena.hero, [1000], [])
    assert arena.tick().hero.coins == 4


def test_the_flags_of_sim_shape_its_run():
    (setup,) = sim_setups(2, FLAGS | {"players": 3, "meta": "max", "mare": True, "fase": 4})
    assert [each.hero for each in setup.loadouts] == ["green", "purple", "blue"]
    assert (setup.tide, setup.loadouts[2].upgrades["phoenix"], setup.checkpoint.realm) == (
        True,
        1,
        3,
    )
    assert READERS["chefao"](" Winter-King") == "winter_king"
    with pytest.raises(UserError, match="daily"):
        sim_setups(2, FLAGS | {"mode": "daily", "mare": True})


@pytest.mark.parametrize("guardian", GUARDIANS)
def test_a_run_can_start_at_a_guardian_with_more_powers_than_at_its_realm(guardian):
    realm = list(GUARDIANS).index(guardian)
    early, late = create(at_realm(Setup(1), realm + 1)), create(at_guardian(Setup(1), guardian))
    assert (early.realm.index, early.boss_row, late.boss_row) == (realm, None, 0)
    assert guardian in late.seen
    assert sum(early.heroes[0].ranks.values()) < sum(late.heroes[0].ranks.values())


def test_the_benchmark_keeps_its_crowd_and_cannot_be_lost():
    world = create(benchmark_setup(count=2000))
    for _ in range(150):
        hurt(world, world.heroes[0], [1000], step(world, ()))
        assert len(world.enemies) == 2000
    assert (world.outcome, world.tick) == ("running", 150)
    assert world.heroes[0].kills > 100


def test_the_good_bot_outlives_the_idle_one():
    setup = bot_setup(3)
    idle, good = create(setup), create(setup)
    played(idle, 2400, Bot(setup, "idle"))
    played(good, 2400, Bot(setup, "good"))
    assert (idle.outcome, good.outcome) == ("lost", "running")
    assert good.heroes[0].level > idle.heroes[0].level


@pytest.mark.parametrize(("skill", "hit"), [("good", False), ("idle", True)])
def test_a_bot_steps_out_of_a_warning(skill, hit):
    arena = Arena()
    arena.drop("chest", 0, 5000)
    warn(arena.world, "sun", (0, -900), 50, 1.2, 40, end=(0, 900))
    assert bool(botted(arena, 2, skill).seen(Hurt)) == hit


def test_a_bot_given_a_seat_plays_only_that_and_rescues_an_ally():
    arena = Arena("blue", "red")
    arena.place(1, 400)
    hurt(arena.world, arena.hero, [1000], [])
    arena.hero.queued = 1
    assert botted(arena, 8, seat=1).seen(Revived) == [Revived(0, 1)]
    assert (arena.hero.x, arena.hero.ranks) == (0, {})


@pytest.mark.parametrize("seed", range(4))
def test_any_commands_in_any_order_leave_a_sound_world(seed):
    chance, heroes = Stream(seed, "commands"), list(HEROES)

    def loadout():
        return Loadout(
            heroes[chance.below(7)], {"fate": 3}, EVERYTHING, "runes", chance.chance(0.5)
        )

    def command(seat):
        makers = {
            lambda: Move(seat, chance.below(65) - 32, chance.below(65) - 32): 20,
            lambda: Choose(seat, list(POWERS)[chance.below(len(POWERS))]): 30,
            lambda: Ping(seat, PINGS[chance.below(4)], 0, 0): 2,
            lambda: commands.Join(seat, loadout()): 3,
            lambda: commands.Dash(seat): 5,
            lambda: commands.CastSpecial(seat): 5,
            lambda: commands.Reroll(seat): 2,
            lambda: commands.Skip(seat): 1,
            lambda: commands.Banish(seat, list(POWERS)[chance.below(len(POWERS))]): 5,
            lambda: commands.Away(seat): 1,
            lambda: commands.Back(seat): 5,
            lambda: commands.Leave(max(seat, 1)): 0.5,
        }
        return list(makers)[chance.weighted(list(makers.values()))]()

    start = replace(bot_setup(seed, players=2), coop=True)
    world = create(at_guardian(start, "caldera") if seed % 2 else at_realm(start, 4))
    for _ in range(500):
        for hero in world.heroes.values():
            hero.charge = 1.0
        step(world, [command(chance.below(4)) for _ in range(2)])
        assert len({hero.kind for hero in world.heroes.values()}) == len(world.heroes)
        assert all(0 <= hero.health <= hero.stats.max_health for hero in world.results)
        assert (world.enemies.health > 0).all() and (abs(world.enemies.x) < 1e5).all()
        assert len(world.enemies) <= 180 and len(world.drops) <= 220
    assert world.tick > 200 and world.departed
