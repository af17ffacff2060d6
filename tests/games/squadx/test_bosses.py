from dataclasses import replace

import pytest

from fliperama_games.squadx.rules.content import BOSS_NAMES, ENEMIES
from fliperama_games.squadx.rules.events import (
    BossAttacked,
    BossEnraged,
    BossFell,
    BossWoke,
    Exploded,
    MinionsCame,
    ShieldMoved,
    SquadFired,
    SquadFroze,
    ZoneMarked,
    ZoneStruck,
)
from fliperama_games.squadx.rules.step import create, step, summary
from fliperama_games.squadx.setups import arena_setup, benchmark_setup, typical_setup
from fliperama_games.squadx.tools.trials import play, watch
from tests.games.squadx.proving_ground import boss_fight, hold_fire, only, run, run_until, stand_at

MINIONS = dict(zip(BOSS_NAMES, ["zombie", "sprinter", "riot", "brute", "bomber"], strict=True))


def free_place(blocked):
    """The x at which the widest squad is furthest from all of these strips."""

    def clearance(x):
        return min(abs(x - middle) - half_width for middle, half_width in blocked)

    return max((step / 10 for step in range(-27, 28)), key=clearance)


def away_from_zones(world):
    return free_place([(zone.x, zone.half_width) for zone in world.zones])


@pytest.mark.parametrize(("level", "seconds"), [(5, 12), (10, 18), (45, 12), (50, 18)])
def test_boss_health_is_seconds_of_the_typical_squads_fire(level, seconds):
    world = create(typical_setup(1, level))
    assert world.boss.health == seconds * world.course.difficulty.firepower[-1]


def test_the_squad_halts_14_units_from_a_boss_that_it_could_not_hurt_sooner():
    world = create(arena_setup(1, "yeti"))
    run_until(world, BossWoke)
    assert world.boss.health == world.boss.max_health
    run(world, 1)
    assert world.boss.y - world.squad.y == 14
    assert world.boss.health < world.boss.max_health


@pytest.mark.parametrize("name", BOSS_NAMES)
def test_below_half_health_a_boss_attacks_faster(name):
    def interval():
        run_until(world, BossAttacked)
        start = world.tick
        run_until(world, BossAttacked)
        return world.tick - start

    world = hold_fire(boss_fight(name, soldiers=9000))
    calm = interval()
    world.boss.health = 0.499 * world.boss.max_health
    run_until(world, BossEnraged)
    assert interval() < 0.8 * calm


@pytest.mark.parametrize("name", BOSS_NAMES)
def test_minions_come_in_growing_waves(name):
    world = boss_fight(name, soldiers=9000)
    world.boss.next_wave_tick = 1
    counts = []
    for _ in range(4):
        counts.append(run_until(world, MinionsCame).count)
        assert {ENEMIES[kind].name for kind in world.enemies.kind} == {MINIONS[name]}
    assert counts == sorted(counts)
    assert counts[-1] >= 2 * counts[0]


@pytest.mark.parametrize("name", BOSS_NAMES)
def test_stalling_loses_even_for_a_bot_that_dodges(name):
    for world in watch(arena_setup(1, name), "good"):
        world.boss.health = world.boss.max_health
        assert world.tick < 30 * 80
    assert world.outcome == "lost"


@pytest.mark.parametrize("name", BOSS_NAMES)
def test_the_bot_wins_each_arena_which_earns_no_stars(name):
    world = play(arena_setup(1, name))
    assert (world.boss.name, world.outcome, world.stars) == (name, "won", 0)
    assert 10 <= summary(world)["boss_seconds"] <= 60


def test_a_boss_takes_its_minions_with_it():
    world = boss_fight("general")
    world.boss.next_wave_tick = 1
    run_until(world, MinionsCame)
    world.boss.health = 1
    run_until(world, BossFell)
    assert (world.outcome, len(world.enemies)) == ("won", 0)


def test_a_missile_hits_its_mark():
    world = hold_fire(boss_fight("general"))
    stand_at(world, 2)
    assert run_until(world, ZoneMarked).zone.x == 2
    run(world, 1.8)
    assert world.missiles[0].y - world.squad.y < 1
    run(world, 0.2)
    assert (world.tally.losses, world.missiles) == ({"missile": 36}, [])


def test_a_missile_is_shot_down_by_the_columns_under_it():
    world = boss_fight("general")
    assert run_until(world, Exploded).source == "missile"
    assert world.zones == world.missiles == []
    assert not only(ZoneStruck, run(world, 2))


@pytest.mark.parametrize("x", [-2.7, -0.1, 0, 1])
@pytest.mark.parametrize("name", ["general", "mech", "yeti", "demon"])
def test_every_mark_leaves_room_and_time_for_the_widest_squad(name, x):
    world = hold_fire(boss_fight(name))
    stand_at(world, x)
    run_until(world, ZoneMarked)
    run(world, 0.3)
    run(world, 0.1, steer=away_from_zones(world))
    run_until(world, ZoneStruck)
    assert (world.tally.losses, world.squad.frozen_ticks) == ({}, 0)


def test_a_furious_general_fires_one_missile_after_another():
    for share, most in ((1.0, 1), (0.4, 2)):
        world = hold_fire(boss_fight("general", soldiers=9000))
        world.boss.health *= share
        flying = [len(world.missiles) for _ in range(300) if step(world, []) is not None]
        assert max(flying) == most


def test_kegs_hurt_all_but_the_free_lane():
    hit, spared = hold_fire(boss_fight("warlord")), hold_fire(boss_fight("warlord"))
    run_until(hit, BossAttacked), run_until(spared, BossAttacked)
    run(hit, 3.5)
    run(spared, 3.5, steer=free_place([(keg.x, keg.radius) for keg in spared.kegs]))
    assert hit.tally.losses["keg"] > 20
    assert spared.tally.losses == {}


def test_kegs_shield_the_warlord_and_can_be_shot_through():
    world = boss_fight("warlord", soldiers=400)
    run_until(world, BossAttacked)
    stand_at(world, 2.7 if world.kegs[0].x + world.kegs[-1].x > 0 else -2.7)
    health = world.boss.health
    run(world, 0.2)
    assert world.boss.health == health
    events = run(world, 3)
    assert len(only(Exploded, events)) >= 3
    assert world.tally.losses == {}


def test_only_fire_through_the_gap_reaches_the_mech():
    world = boss_fight("mech", soldiers=4)
    gap = run_until(world, ShieldMoved).gap_x
    stand_at(world, -3.5 if gap > 0 else 3.5)
    struck = {shot.struck for fired in only(SquadFired, run(world, 0.5)) for shot in fired.shots}
    assert (struck, world.boss.health) == ({"shield"}, world.boss.max_health)
    stand_at(world, gap)
    run(world, 0.5)
    assert world.boss.health < world.boss.max_health


def test_the_laser_fires_down_the_gap_which_then_moves():
    world = boss_fight("mech")
    gap = run_until(world, ShieldMoved).gap_x
    stand_at(world, gap)
    assert run_until(world, ZoneStruck).zone.x == gap
    assert world.tally.losses["laser"] > 40
    assert world.boss.gap_x != gap


def test_frost_silences_columns_and_slows_the_squad_for_the_slam():
    world = boss_fight("yeti")
    stand_at(world, 2)
    frozen = run_until(world, SquadFroze).columns
    assert [zone.kind for zone in world.zones] == ["slam"]
    volleys = only(SquadFired, run(world, 0.4))
    assert sum(len(volley.shots) for volley in volleys) <= 2 * (12 - len(frozen)) <= 4
    run(world, 0.7, steer=-2.7)
    assert world.squad.x > 0
    assert world.tally.losses["slam"] > 0
    run(world, 1.5)
    assert world.squad.frozen_columns == ()


def test_dodging_the_frost_leaves_time_to_dodge_the_slam():
    world = boss_fight("yeti")
    for _ in range(2):
        run_until(world, ZoneMarked)
        run(world, 0.3)
        run(world, 0.1, steer=away_from_zones(world))
    run(world, 1.5)
    assert world.tally.losses == {}


def test_meteors_leave_fire_that_burns_whoever_steps_in():
    struck, careful, hasty = (boss_fight("demon") for _ in range(3))
    run_until(struck, ZoneStruck)
    assert struck.tally.losses["meteor"] > 20
    for world, then in ((careful, None), (hasty, 0)):
        run_until(world, ZoneMarked)
        run(world, 1.6, steer=away_from_zones(world))
        assert {zone.kind for zone in world.zones} == {"fire"}
        run(world, 2, steer=then)
        assert world.zones == []
    assert careful.tally.losses == {}
    assert list(hasty.tally.losses) == ["fire"]


def second_attack(name, x=2.0, *, firing=False):
    """A second fight, at the moment when the boss launches the attack that it has added."""
    world = boss_fight(name, second=True)
    world.boss.attacks = 1
    stand_at(world, x)
    run_until(world if firing else hold_fire(world), BossAttacked)
    return world


@pytest.mark.parametrize(
    ("name", "own", "added"),
    [
        ("general", "missiles", "barrage"),
        ("warlord", "kegs", "big_keg"),
        ("mech", "laser", "sweep"),
        ("yeti", "frost", "icicles"),
        ("demon", "meteors", "rift"),
    ],
)
def test_a_second_fight_adds_an_attack_and_larger_waves(name, own, added):
    waves = []
    for second, attacks in ((False, [own] * 3), (True, [own, added, own])):
        world = boss_fight(name, soldiers=9000, second=second)
        assert [run_until(world, BossAttacked).attack for _ in range(3)] == attacks
        world.boss.next_wave_tick, world.boss.waves = world.boss.fight_ticks + 1, 20
        run_until(world, MinionsCame)
        waves.append(sum(ENEMIES[kind].bulk for kind in world.enemies.kind))
    assert waves[1] > waves[0]


def test_a_barrage_strikes_both_sides_in_turn_so_the_squad_must_go_and_come_back():
    still, gone, back = (second_attack("general") for _ in range(3))
    run(still, 2.6)
    for world, then in ((gone, None), (back, 2.7)):
        run(world, 0.3)
        run(world, 1.2, steer=-2.7)
        run(world, 1.1, steer=then)
    assert list(still.tally.losses) == list(gone.tally.losses) == ["barrage"]
    assert back.tally.losses == {}


def test_the_big_keg_follows_the_squad_and_can_be_dodged_or_shot():
    still, dodging = second_attack("warlord"), second_attack("warlord")
    firing = second_attack("warlord", firing=True)
    [keg] = dodging.kegs
    run(still, 3), run(dodging, 3, steer=-2.7), run(firing, 2)
    assert keg.x < 1
    assert list(still.tally.losses) == ["keg"]
    assert dodging.tally.losses == firing.tally.losses == {}
    assert firing.kegs == []


def test_the_sweep_runs_from_the_squads_edge_to_the_middle():
    still, crossing = second_attack("mech"), second_attack("mech")
    beams = [struck.zone.x for struck in only(ZoneStruck, run(still, 2))]
    assert beams == sorted(beams, reverse=True) and len(beams) == 4
    run(crossing, 0.3), run(crossing, 2, steer=-2.7)
    assert (list(still.tally.losses), crossing.tally.losses) == (["sweep"], {})


def test_icicles_fall_on_glazed_ground_that_must_be_left_early():
    early, late = second_attack("yeti"), second_attack("yeti")
    run(early, 0.4), run(early, 1.5, steer=-2.7)
    run(late, 1.1), run(late, 0.8, steer=-2.7)
    assert (early.tally.losses, list(late.tally.losses)) == ({}, ["icicle"])
    run(late, 2.3)
    assert late.boss.glaze_ticks == 0


def test_a_rift_sets_the_squads_side_on_fire():
    still, crossing = second_attack("demon"), second_attack("demon")
    run(still, 4), run(crossing, 0.3), run(crossing, 3.5, steer=-2.7)
    assert (list(still.tally.losses), crossing.tally.losses) == (["rift", "fire"], {})
    assert [zone.kind for zone in crossing.zones] == ["fire"]


def test_the_benchmark_stays_at_full_strength():
    world = create(replace(benchmark_setup(), seed=2))
    for _ in range(60):
        run(world, 1)
        assert world.squad.formation.drawn == 180
        assert len(world.enemies) == 300
        assert world.boss.awake
    assert world.outcome == "running"
