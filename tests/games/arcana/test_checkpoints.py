"""Suspending a run, and continuing it."""

import shutil
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from fliperama.store.profile import Profile
from fliperama_games.arcana.bot import Bot
from fliperama_games.arcana.progress import PROGRESS, Progress, Report
from fliperama_games.arcana.rules.checkpoints import checkpoint_of
from fliperama_games.arcana.rules.commands import Banish, Checkpoint, Dash, Move, Setup
from fliperama_games.arcana.rules.encounters import open_encounter
from fliperama_games.arcana.rules.events import (
    Fury,
    GuardianAttacked,
    HostileFire,
    Offered,
    RealmEntered,
)
from fliperama_games.arcana.rules.packing import LAYOUTS, Packed, pack, unpack
from fliperama_games.arcana.rules.powers import available, held
from fliperama_games.arcana.rules.state import ELITE
from fliperama_games.arcana.rules.step import create, step
from fliperama_games.arcana.setups import at_realm, benchmark_setup, bot_setup
from tests.games.arcana.arena import Arena, played
from tests.support.program import ROOT

COUNTDOWN = 90


def stored(world):
    return PROGRESS.checked(Progress().with_report(Report.of(world, "run")))


def continued(world):
    return create(stored(world).suspended.setup)


def test_a_run_continues_with_its_build_its_horde_and_its_drops():
    setup = at_realm(replace(bot_setup(3), curses=("frenzy",)), 3)
    world = create(setup)
    played(world, 38 * 30, Bot(setup, "good"))
    again = continued(world)
    assert len(world.enemies) > 10 and len(world.drops) > 10 and world.heroes[0].relics
    for name, layout in LAYOUTS.items():
        for column in layout:
            before, after = (getattr(getattr(each, name), column) for each in (world, again))
            assert after == approx(before, rel=1e-6), (name, column)
    saved, restored = checkpoint_of(world), checkpoint_of(again)
    assert restored.heroes[0].health == approx(saved.heroes[0].health)
    heroes = (replace(restored.heroes[0], health=saved.heroes[0].health),)
    assert replace(restored, heroes=heroes) == saved
    assert (again.heroes[0].stats, again.setup.curses) == (world.heroes[0].stats, ("frenzy",))
    assert "imp" in stored(world).discovered


def test_it_counts_down_for_three_seconds_and_gives_neither_shield_nor_dash():
    arena = Arena().tick(Dash(0)).run(1)
    again = continued(arena.world)
    hero = again.heroes[0]
    step(again, [Move(0, 32, 0)])
    played(again, COUNTDOWN - 1)
    assert (again.tick, hero.x, hero.body.dash_wait) == (31, arena.hero.x, 90)
    assert hero.protected_until <= again.tick
    played(again, 1)
    assert hero.x > arena.hero.x


def test_a_motionless_hero_gains_nothing_by_suspending_every_three_seconds():
    world = create(setup := bot_setup(2))
    while world.outcome == "running" and world.realm.index == 0:
        played(world, COUNTDOWN + 90, Bot(setup, "idle"))
        world = continued(world) if world.outcome == "running" else world
    assert (world.outcome, world.realm.phase) == ("lost", "horde")


def test_continuing_keeps_the_open_offer_and_the_tools_spent_and_counts_down_after_it():
    arena = Arena()
    arena.hero.queued = 3
    arena.tick().tick(Banish(0, gone := arena.hero.offer[0]))
    again = continued(arena.world)
    played(again, 200)
    hero = again.heroes[0]
    assert (hero.offer, hero.queued, again.countdown) == (arena.hero.offer, 2, COUNTDOWN)
    assert (hero.banished, hero.banishments, hero.skips) == ([gone], 0, 1)


def test_continuing_mid_fight_keeps_the_guardian_its_fury_and_the_volley_in_its_hand():
    arena = Arena(realm=3)
    arena.guardian(0.5)
    while arena.until(GuardianAttacked).pattern != "fan":
        pass
    again = continued(arena.world)
    assert (again.guardian_left, again.realm.fury) == (approx(0.5), 1)
    assert again.enemies.x[again.boss_row] == approx(arena.enemies.x[0])
    assert len(again.warnings) == len(arena.world.warnings) > 0
    kinds = {type(event) for event in played(again, COUNTDOWN + 25)}
    assert HostileFire in kinds and Fury not in kinds


def test_continuing_keeps_each_encounter_where_and_as_it_was():
    arena = Arena()
    for kind in ("altar", "thief"):
        open_encounter(arena.world, kind, [])
    arena.world.encounters[0].progress = 0.6
    again = continued(arena.tick().world)
    played(again, COUNTDOWN + 5)
    altar, thief = again.encounters
    assert (altar, thief.enemy_id) == (arena.world.encounters[0], again.enemies.id[0])


def test_suspending_between_realms_neither_loses_nor_doubles_the_relic():
    arena = Arena()
    arena.world.realm.phase = "transition"
    world, offers = arena.run(1).world, 0
    while world.realm.index == 0:
        world = continued(world)
        happened = played(world, COUNTDOWN + 20, Bot(world.setup, "idle"))
        offers += sum(isinstance(event, Offered) for event in happened)
    assert RealmEntered("crypt", 0) in happened
    assert (len(world.heroes[0].relics), offers) == (1, 2)


def test_two_thousand_enemies_are_a_few_values_to_the_store():
    """It copies and checks each value of a document on the frame's thread."""
    world = create(benchmark_setup())
    text = PROGRESS.encode(progress := stored(world))
    assert len(create(replace(progress.suspended.setup, siege=0)).enemies) == 2000
    assert text.count(",") < 300


def test_stored_kinds_go_by_name_whatever_their_order():
    arena = Arena()
    arena.drop("chest")
    packed = pack(arena.world.drops, layout := LAYOUTS["drops"])
    later = layout | {"kind": ("new", *layout["kind"][::-1])}
    assert later["kind"][unpack(packed, later)["kind"][0]] == "chest"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda it: Packed(), "x is damaged"),
        (lambda it: replace(it, columns=it.columns | {"y": "AAA"}), "y is damaged"),
        (lambda it: replace(it, columns=it.columns | {"y": ""}), "differ in length"),
        (lambda it: replace(it, names={"kind": "dragon"}), "kind is damaged"),
        (lambda it: replace(it, columns=it.columns | {"x": "AADAfw=="}), "x is out of bounds"),
    ],
)
def test_a_damaged_field_is_refused_with_its_cause(damage, cause):
    arena = Arena()
    arena.drop("chest")
    field = checkpoint_of(arena.world).field
    with pytest.raises(ValueError, match=cause):
        replace(field, tables=field.tables | {"drops": damage(field.tables["drops"])})


def test_the_released_checkpoint_continues_with_every_power_over_the_slots(tmp_path):
    folder = shutil.copytree(ROOT / "tests/released/2f3e486/profile", tmp_path / "profile")
    with closing(Profile.open(folder)) as profile:
        setup = profile.read(PROGRESS).suspended.setup
    world, ranks = create(setup), setup.checkpoint.heroes[0].ranks
    hero = world.heroes[0]
    assert (hero.ranks, len(ranks), hero.level, world.realm.number) == (ranks, 17, 31, 5)
    assert [len(held(ranks, kind)) for kind in ("weapon", "passive")] == [5, 6]
    powers = available(hero, with_allies=False)
    assert {"armour", "swiftness"} <= set(powers) and "magnetism" not in powers
    played(world, COUNTDOWN + 450, Bot(setup, "good"))
    assert {"orbs", "aura", "chain", "runes", "familiar", "shard"} <= hero.damage_by_source.keys()
    assert continued(world).heroes[0].ranks.keys() >= ranks.keys()


def test_a_checkpoint_with_no_field_brings_back_what_it_counted():
    saved = Checkpoint(seconds=30, run_seconds=30, loose_xp=24, chests=1, elites=1)
    world = create(Setup(1, checkpoint=saved))
    assert (world.drops.value.sum(), np.sum(world.enemies.rank == ELITE)) == (24 + 1, 1)
    assert ([each.kind for each in world.encounters], world.countdown) == (["altar"], COUNTDOWN)
