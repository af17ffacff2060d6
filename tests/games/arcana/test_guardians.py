import numpy as np
import pytest
from pytest import approx

from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import Move
from fliperama_games.arcana.rules.content import GUARDIANS, HOSTILE_SHOT_KINDS, WARNING_LOOKS
from fliperama_games.arcana.rules.events import (
    Finished,
    Fury,
    GuardianAttacked,
    GuardianFell,
    HostileFire,
    Hurt,
    RealmEntered,
    WarningsStruck,
)
from fliperama_games.arcana.rules.geometry import segment_distance
from fliperama_games.arcana.rules.guardians import guardian_health
from fliperama_games.arcana.rules.patterns import REPERTOIRES, VOLLEYS
from fliperama_games.arcana.rules.state import CASTING, FOREVER
from fliperama_games.arcana.rules.stats import estimated_dps
from tests.games.arcana.arena import Arena

SHARE_AT_FURY = (1.0, 0.6, 0.3)
PATTERNS = [(key, *each) for key, known in REPERTOIRES.items() for each in known.items()]


def attacking(guardian, pattern, fury, x=300.0):
    """An arena on the tick when the guardian begins this pattern, and no other after it."""
    arena = Arena(realm=list(GUARDIANS).index(guardian))
    arena.guardian(SHARE_AT_FURY[fury], x)
    realm = arena.world.realm
    realm.attacks, realm.attack_at = list(REPERTOIRES[guardian]).index(pattern), 0
    assert arena.tick().seen(GuardianAttacked) == [GuardianAttacked(guardian, pattern)]
    realm.attack_at = FOREVER
    return arena


def covers(areas, x, y):
    distance = segment_distance(x, y, areas.x, areas.y, areas.end_x, areas.end_y)
    return bool((distance <= areas.radius).any())


def slay(arena):
    arena.enemies.health[arena.world.boss_row] = 1
    return arena.special()


@pytest.mark.parametrize(("guardian", "pattern", "fury"), PATTERNS)
def test_each_pattern_warns_and_then_hurts_whoever_stays_in_it(guardian, pattern, fury):
    arena = attacking(guardian, pattern, fury, x=190)
    if pattern in VOLLEYS:
        assert arena.enemies.state[0] == CASTING
        assert not arena.run(0.6).seen(HostileFire)
    else:
        areas = arena.world.warnings
        if pattern == "pool_ring":
            arena.place(0, areas.x[np.argmin(areas.x)], areas.y[np.argmin(areas.x)])
        assert covers(areas, arena.hero.x, arena.hero.y)
        assert not arena.run(0.85).seen(Hurt)
    blow = GUARDIANS[guardian].damage * (0.4 if pattern in VOLLEYS else 1)
    assert arena.until(Hurt, 0.9).amount == approx(blow)


@pytest.mark.parametrize(("guardian", "pattern", "fury"), PATTERNS)
def test_each_pattern_can_be_walked_out_of_after_a_moment_to_react(guardian, pattern, fury):
    def escapes(x, y):
        arena = attacking(guardian, pattern, fury).run(0.3)
        return not arena.tick(Move.toward(0, x, y)).run(0.7).tick(Move(0, 0, 0)).run(1.5).seen(Hurt)

    ways = (0, 1), (-1, 1), (-1, 0), (-0.4, 1), (0, 0.3), (0, 0)
    assert any(escapes(*way) for way in ways)


@pytest.mark.parametrize(
    ("guardian", "pattern", "fury", "look", "circles", "lines"),
    [
        ("root", "snare", 0, "root", 1, 0),
        ("root", "slam", 0, "root", 1, 0),
        ("root", "root_lines", 1, "root", 0, 3),
        ("root", "root_star", 2, "root", 0, 8),
        ("winter_king", "icicles", 0, "ice", 3, 0),
        ("winter_king", "charge", 2, "charge", 0, 1),
        ("caldera", "eruption", 0, "lava", 1, 0),
        ("caldera", "meteors", 1, "lava", 7, 0),
        ("matriarch", "pool_ring", 0, "poison", 7, 0),
        ("matriarch", "pool_ring", 1, "poison", 8, 0),
        ("archon", "sun_cross", 1, "sun", 0, 2),
        ("archon", "sun_cross", 2, "sun", 0, 4),
        ("sovereign", "rifts", 0, "rift", 7, 0),
        ("sovereign", "crossed_rifts", 1, "rift", 0, 2),
    ],
)
def test_the_shape_of_each_area(guardian, pattern, fury, look, circles, lines):
    areas = attacking(guardian, pattern, fury).world.warnings
    round_ones = (areas.x == areas.end_x) & (areas.y == areas.end_y)
    assert (round_ones.sum(), (~round_ones).sum()) == (circles, lines)
    assert {WARNING_LOOKS[each] for each in areas.look} == {look}


def test_the_matriarch_threatens_her_rings_centre_only_in_fury():
    assert not covers(attacking("matriarch", "pool_ring", 0).world.warnings, 0, 0)
    assert covers(attacking("matriarch", "pool_ring", 1).world.warnings, 0, 0)


def test_the_archon_covers_the_diagonals_only_in_his_last_fury():
    assert not covers(attacking("archon", "sun_cross", 1).world.warnings, 150, 150)
    assert covers(attacking("archon", "sun_cross", 2).world.warnings, 150, 150)


def test_the_sovereigns_rifts_open_one_after_another():
    struck = attacking("sovereign", "rifts", 0).run(2).seen(WarningsStruck)
    assert (np.diff([each.x.item() for each in struck]) < 0).tolist() == [True] * 6


@pytest.mark.parametrize(
    ("guardian", "pattern", "fury", "kind", "count", "all_round"),
    [
        ("winter_king", "ring", 1, "ice", 18, True),
        ("caldera", "fan", 0, "ember", 5, False),
        ("matriarch", "fan", 2, "spine", 9, False),
        ("archon", "ring", 0, "ray", 14, True),
        ("sovereign", "blade_volley", 0, "blade", 9, False),
    ],
)
def test_the_shape_of_each_volley(guardian, pattern, fury, kind, count, all_round):
    arena = attacking(guardian, pattern, fury)
    arena.until(HostileFire)
    shots = arena.world.hostile_shots
    assert [HOSTILE_SHOT_KINDS[each] for each in shots.kind] == [kind] * count
    assert (shots.vx > 0).any() == all_round


def test_a_pool_keeps_hurting_less_and_then_dries():
    arena = attacking("caldera", "eruption", 0, x=600).run(5.5)
    first, *later = (each.amount for each in arena.seen(Hurt))
    assert later == approx([0.3 * first] * 8)
    assert not len(arena.world.warnings)


@pytest.mark.parametrize("guardian", GUARDIANS)
def test_each_fury_brings_a_shock_minions_and_its_patterns(guardian):
    arena = Arena(realm=list(GUARDIANS).index(guardian))
    arena.guardian()
    enemies = arena.enemies
    for fury, share in enumerate((0.67, 0.655, 0.325)):
        enemies.health[0] = share * enemies.max_health[0]
        if fury:
            assert arena.until(Fury).fury == fury
            assert WARNING_LOOKS[arena.world.warnings.look[-1]] == "shock"
            assert len(enemies) == 1 + balance.FURY_MINIONS[fury - 1]
            enemies.remove(enemies.id != arena.world.realm.boss_id)
        known = {pattern for pattern, least in REPERTOIRES[guardian].items() if least <= fury}
        assert {arena.until(GuardianAttacked).pattern for _ in known} == known
        assert arena.world.realm.fury == fury


def test_health_follows_the_team_yet_the_stronger_win_sooner():
    weak = Arena(realm=2, ranks={"might": 3, "multishot": 2})
    strong = Arena(realm=2, ranks={"might": 5, "multishot": 3, "cadence": 5})
    assert guardian_health(weak.world) < guardian_health(strong.world)
    seconds = [guardian_health(each.world) / estimated_dps(each.hero) for each in (weak, strong)]
    assert seconds[0] > seconds[1]


def test_players_laps_and_modes_scale_a_guardian():
    def health(*heroes, **setup):
        return guardian_health(Arena(*heroes, realm=5, **setup).world)

    assert health("blue", "red", "green") == approx(2.2 * health())
    assert health(lap=2) == approx(2.8 * health())
    assert health(mode="classic") == approx(health() / 0.8)


def test_a_fallen_guardian_routs_the_horde_heals_and_gives_a_power_in_the_next_realm():
    arena = attacking("root", "snare", 0, x=200)
    arena.dummy(-600, key="slime")
    arena.hero.health = 20
    assert slay(arena).seen(GuardianFell)[0].guardian == "root"
    assert (arena.hero.health, len(arena.enemies), len(arena.world.warnings)) == (55, 0, 0)
    arena.world.drops.value[:] = 1
    assert arena.decline_relics().until(RealmEntered) == RealmEntered("crypt", 0)
    assert arena.hero.xp == 2.5
    assert arena.hero.offer
    assert len(arena.enemies) == balance.OPENING_WAVE[1]


def test_the_sixth_guardian_wins_the_run():
    arena = Arena(realm=5)
    arena.guardian(x=200)
    arena.drop("coin", 500, value=1)
    assert slay(arena).seen(Finished) == [Finished("won")]
    assert arena.hero.coins > balance.GUARDIAN_COINS


def test_the_endless_mode_returns_to_the_grove_with_stronger_enemies():
    arena = Arena(realm=5, mode="endless")
    before = arena.creature("mushroom", 600)
    health, damage = arena.of(before, "health"), arena.of(before, "damage")
    arena.guardian(x=200)
    slay(arena).world.drops.value[:] = 0
    assert arena.decline_relics().until(RealmEntered) == RealmEntered("grove", 1)
    after = arena.creature("mushroom", 600)
    assert (arena.of(after, "health"), arena.of(after, "damage")) == approx(
        (1.6 * health, 1.15 * damage)
    )
