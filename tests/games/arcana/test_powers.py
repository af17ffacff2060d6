import pytest
from pytest import approx

from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import Choose, Move, Reroll
from fliperama_games.arcana.rules.content import HEROES, POWERS, ZONE_KINDS
from fliperama_games.arcana.rules.events import Blast, Cast, Combo, LevelUp, Lightning, Refused
from fliperama_games.arcana.rules.orbits import aura_radius, orb_offsets
from fliperama_games.arcana.rules.powers import available, gain_xp
from tests.games.arcana.arena import Arena

EVOLUTIONS = [key for key, power in POWERS.items() if power.category == "evolution"]
SIGNER = {kind.signature: hero for hero, kind in HEROES.items()}


def zones(arena, key):
    return arena.world.zones.kind == ZONE_KINDS.index(key)


def test_several_levels_at_once_queue_and_the_world_waits_for_each_choice():
    arena = Arena()
    arena.hero.health = 50
    gain_xp(arena.world, arena.hero, 9.8 + 18.2 + 30.2 + 0.5, arena.events)
    assert [each.level for each in arena.tick().seen(LevelUp)] == [2, 3, 4]
    assert (arena.hero.health, arena.hero.xp, arena.hero.queued) == (80, approx(0.5), 2)
    for _ in range(3):
        assert len(set(arena.hero.offer)) == 3
        assert (arena.tick(Move(0, 32, 0)).run(20).world.tick, arena.hero.x) == (1, 0)
        arena.tick(Choose(0, arena.hero.offer[1]))
    assert (sum(arena.hero.ranks.values()), arena.world.tick) == (3, 2)
    assert arena.hero.x > 0


def test_a_power_that_is_not_offered_is_refused():
    arena = Arena()
    offer = arena.offered()
    arena.tick(Choose(0, "storm"))
    assert (arena.hero.offer, arena.seen(Refused)) == (offer, [Refused(0, "not_offered")])


def test_a_run_s_one_reroll_brings_three_others():
    arena = Arena()
    first = arena.offered()
    second = arena.tick(Reroll(0)).hero.offer
    assert len({*first, *second}) == 6
    assert arena.tick(Reroll(0)).hero.offer == second
    assert arena.seen(Refused) == [Refused(0, "no_rerolls")]


@pytest.mark.parametrize("hero", HEROES)
def test_a_mage_is_offered_only_their_own_signature_from_level_four(hero):
    def signatures(level):
        arena.hero.level = level
        return [key for key in available(arena.hero, False) if POWERS[key].category == "signature"]

    arena = Arena(hero)
    assert signatures(3) == []
    assert signatures(4) == [key for key in [HEROES[hero].signature] if key]


@pytest.mark.parametrize("evolution", EVOLUTIONS)
def test_an_evolution_is_always_offered_once_its_needs_are_met_and_never_before(evolution):
    needs = POWERS[evolution].needs
    hero = SIGNER.get(next(iter(needs)), "blue")
    for short in needs:
        arena = Arena(hero, ranks=needs | {short: needs[short] - 1})
        assert evolution not in available(arena.hero, False)
    arena = Arena(hero, ranks=needs, upgrades={"fate": 1})
    assert all(evolution in arena.offered() for _ in range(5))
    assert evolution in arena.tick(Reroll(0)).hero.offer


def test_might_multiplies_damage():
    arena = Arena(ranks={"might": 2})
    arena.dummy(100)
    assert arena.cast_once().run(0.4).blows("spell") == [1.2544]


def test_cadence_shortens_the_interval():
    arena = Arena(ranks={"cadence": 5}, spell=True)
    arena.dummy(100)
    assert len(arena.run(5).seen(Cast)) == approx(5 / (0.62 * 0.88**5), abs=1)


def test_cadence_hastens_weapons_and_swiftness_the_dash():
    stats = Arena(ranks={"cadence": 2, "swiftness": 2, "chain": 1}).hero.stats
    assert (stats.weapons["chain"].interval, stats.dash_cooldown) == (approx(2.4 * 0.95**2), 97)


def test_vitality_adds_health_at_once():
    hero = Arena(ranks={"vitality": 2}).hero
    assert hero.health == hero.stats.max_health == 128


def test_swiftness_quickens_the_walk():
    arena = Arena(ranks={"swiftness": 2}).tick(Move(0, 0, 32)).run(29 / 30)
    assert arena.hero.y == approx(190 * 1.08**2)


def test_multishot_adds_a_shot_a_rank_each_its_own_way():
    arena = Arena(ranks={"multishot": 3})
    arena.dummy(300)
    assert len(set(arena.cast_once().world.shots.vy)) == 4


@pytest.mark.parametrize(("rank", "taken"), [(0, False), (1, True)])
def test_magnetism_reaches_further(rank, taken):
    arena = Arena(ranks={"magnetism": rank})
    arena.drop("xp", 155)
    assert (arena.run(0.5).hero.xp > 0) == taken


def orbiting(**ranks):
    arena = Arena(ranks=ranks)
    target = arena.dummy(balance.ORB_ORBIT)
    arena.dummy(0, 200)
    assert arena.run(2).struck("orbs") == {target}
    return arena, target


def test_orbs_wound_what_they_pass_and_grow_in_number():
    first, fifth = orbiting(orbs=1)[0].blows("orbs"), orbiting(orbs=5)[0].blows("orbs")
    assert (set(first), set(fifth)) == ({1.0}, {2.0})
    assert len(first) < len(fifth)


def test_constellation_adds_two_orbs_and_doubles_them():
    arena, _ = orbiting(orbs=5, constellation=1)
    assert (len(orb_offsets(arena.hero, 0)[0]), set(arena.blows("orbs"))) == (7, {4.0})


def test_the_solar_crown_ignites():
    arena, target = orbiting(orbs=3, solar_crown=1)
    assert set(arena.blows("orbs")) == {1.95}
    assert arena.has(target, "burning")
    assert set(arena.blows("burn")) == {0.1}


def test_the_aura_pulses_on_all_inside():
    arena = Arena(ranks={"aura": 1})
    inside = {arena.dummy(70), arena.dummy(-70)}
    arena.dummy(0, 120)
    assert arena.run(0.9).struck("aura") == inside
    assert arena.blows("aura") == [0.45] * 4


def test_the_sanctuary_is_larger_slows_and_heals():
    arena = Arena(ranks={"aura": 5})
    target = arena.dummy(aura_radius(arena.hero) + 30)
    arena.hero.health = 50
    assert not arena.run(1).blows("aura")
    arena.grant(sanctuary=1)
    assert arena.run(2).has(target, "slowed")
    assert arena.hero.health == approx(52)


@pytest.mark.parametrize(
    ("ranks", "targets", "bolts"),
    [({"chain": 1}, 2, 2), ({"chain": 5}, 6, 2), ({"chain": 5, "storm": 1}, 8, 3)],
)
def test_lightning_jumps_along_the_nearest_and_the_storm_eight_times_a_second(
    ranks, targets, bolts
):
    arena = Arena(ranks=ranks)
    row = [arena.dummy(100 + 60 * n) for n in range(10)]
    assert arena.run(2.9).struck("chain") == set(row[:targets])
    assert [len(bolt.path) for bolt in arena.seen(Lightning)] == [targets + 1] * bolts


def test_lightning_does_not_cross_a_wide_gap():
    arena = Arena(ranks={"chain": 5})
    near, _ = arena.dummy(100), arena.dummy(330)
    assert arena.run(0.2).struck("chain") == {near}


def test_a_rune_waits_for_a_step_and_blasts_all_around():
    arena = Arena(ranks={"runes": 1})
    bystander = arena.dummy(-80)
    assert not arena.run(1).seen(Blast)
    treader = arena.dummy(40)
    assert arena.run(0.2).struck("runes") == {bystander, treader}
    assert not zones(arena, "rune").any()


def test_the_minefield_lays_three_larger_runes():
    plain = Arena(ranks={"runes": 5}).tick().world.zones
    field = Arena(ranks={"runes": 5, "minefield": 1}).tick().world.zones
    assert (len(plain), len(set(field.x))) == (1, 3)
    assert field.radius.min() > plain.radius.max()


def test_storm_runes_chain_from_each_blast_to_three():
    arena = Arena(ranks={"runes": 3, "storm_runes": 1})
    row = [arena.dummy(x) for x in (40, 180, 320, 460)]
    assert arena.run(0.6).struck("runes") == set(row[:3])
    assert [bolt.source for bolt in arena.seen(Lightning)] == ["storm_runes"]


@pytest.mark.parametrize(
    ("ranks", "targets", "blow", "volleys"),
    [
        ({"familiar": 1}, 1, 1.3, 2),
        ({"familiar": 5}, 3, 2.1, 3),
        ({"familiar": 5, "pact": 1}, 5, 2.94, 4),
    ],
)
def test_the_familiar_shoots_the_nearest_and_the_pact_more_harder_and_sooner(
    ranks, targets, blow, volleys
):
    arena = Arena(ranks=ranks)
    for x, y in ((200, 0), (0, 200), (-200, 0), (0, -200), (180, 180), (-180, -180)):
        arena.dummy(x, y)
    assert len(arena.tick().world.shots) == targets
    assert set(arena.run(2).blows("familiar")) == {blow}
    assert len(arena.seen(Cast)) == volleys


@pytest.mark.parametrize(("ranks", "count"), [({}, 3), ({"avalanche": 1}, 8)])
def test_a_bolt_shatters_into_shards_that_spare_their_origin(ranks, count):
    arena = Arena(ranks={"shard": 1} | ranks)
    origin = arena.dummy(100)
    shots = arena.cast_once().run(0.2).world.shots
    assert len(shots) == count
    other = arena.dummy(100 + shots.vx[0] / 4, shots.vy[0] / 4)
    assert arena.run(0.5).struck("shard") == {other} != {origin}
    assert not len(shots)


def test_burning_ground_scorches_and_the_inferno_wider_and_longer():
    def scorched(**ranks):
        arena = Arena("red", ranks={"burning_ground": 1} | ranks)
        target, aside = arena.dummy(100), arena.dummy(80, 82)
        arena.cast_once().run(4.5)
        assert not zones(arena, "fire").any()
        return sum(arena.blows("burning_ground", target)), aside in arena.struck("burning_ground")

    assert scorched() == (1.6, False)
    assert scorched(inferno=1) == (approx(2.8), True)


def test_a_ricochet_reaches_an_enemy_off_the_thorns_line():
    arena = Arena("green", ranks={"ricochet": 1})
    arena.dummy(100)
    aside = arena.dummy(100, 200)
    assert arena.cast_once().run(1).blows("ricochet") == arena.blows("ricochet", aside) == [0.6]


def test_the_bramble_pierces_two_more_and_harder():
    arena = Arena("green", ranks={"ricochet": 1, "bramble": 1})
    for n in range(7):
        arena.dummy(100 + 62 * n)
    assert arena.cast_once().run(1.2).blows("spell") == [1.15] * 5


@pytest.mark.parametrize(("ranks", "blow"), [({}, 0.9), ({"full_moon": 1}, 1.44)])
def test_the_crescent_comes_back_through_its_victim_and_the_full_moon_harder(ranks, blow):
    arena = Arena("purple", ranks={"crescent": 1} | ranks)
    arena.dummy(150)
    arena.cast_once().run(2)
    assert (arena.blows("spell"), arena.blows("crescent")) == ([1], [blow])
    assert not len(arena.world.shots)


@pytest.mark.parametrize(
    ("combo", "status", "hero", "ranks"),
    [
        ("thermal_shock", "slowed", "red", {}),
        ("conduction", "rooted", "green", {"chain": 1}),
        ("eclipse", "burning", "purple", {}),
    ],
)
def test_a_combo_needs_its_own_status_and_its_finisher(combo, status, hero, ranks):
    for primed in ("slowed", "rooted", "burning"):
        arena = Arena(hero, ranks=ranks)
        arena.dummy(100)
        getattr(arena.enemies, f"{primed}_until")[:] = 60
        arena.cast_once().run(0.3)
        made = [(each.key, each.team) for each in arena.seen(Combo)]
        expected = ([(combo, False)], [1.5]) if primed == status else ([], [])
        assert (made, arena.blows("combo")) == expected
        assert (combo in arena.world.seen) == (primed == status)


@pytest.mark.parametrize(
    ("hero", "weapon", "combo"),
    [
        ("blue", "runes", "thermal_shock"),
        ("green", "chain", "conduction"),
        ("purple", "runes", "eclipse"),
    ],
)
def test_a_lone_mage_can_make_each_combo(hero, weapon, combo):
    arena = Arena(hero, ranks={weapon: 1}, spell=True)
    arena.dummy(45)
    assert arena.until(Combo).key == combo
