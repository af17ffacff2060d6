"""Each realm's rule of the ground, and what a fall is blamed on."""

import numpy as np
import pytest
from pytest import approx

from fliperama_games.arcana.rules.commands import Dash, Move
from fliperama_games.arcana.rules.content import REALMS
from fliperama_games.arcana.rules.events import Downed, Hurt
from fliperama_games.arcana.rules.ground import on_patches, patch_under, patches_near
from fliperama_games.arcana.rules.hazards import warn
from tests.games.arcana.arena import Arena

GROUNDS = [realm.ground for realm in REALMS.values()]


def on(ground, aside=0.0):
    """The hero on a patch, this far right of its middle."""
    arena = Arena(realm=GROUNDS.index(ground))
    x, y, _radius, _phase = patches_near(ground, [(0, 0)], 0)
    arena.place(0, x[0] + aside, y[0])
    return arena


def walked(arena, *commands, seconds=0.3):
    before = arena.hero.x
    return arena.tick(*commands).run(seconds - 1 / 30).hero.x - before


@pytest.mark.parametrize("ground", GROUNDS)
def test_a_hero_the_horde_and_the_picture_agree_on_where_patches_lie(ground):
    x, y = np.random.default_rng(1).uniform(-900, 900, (2, 400))
    middle_x, middle_y, radius, _phase = patches_near(ground, [(0, 0)], 900)
    drawn = (np.hypot(x[:, None] - middle_x, y[:, None] - middle_y) <= radius).any(axis=1)
    under = [patch_under(ground, *place) is not None for place in zip(x, y, strict=True)]
    assert under == drawn.tolist() == on_patches(ground, x, y).tolist()
    assert 0.04 < drawn.mean() < 0.35 and GROUNDS.count(ground) == 1
    assert patch_under(ground, 0, 0) is None


def test_briars_slow_enemies_and_not_the_hero():
    arena = on("briars")
    inside, outside = arena.dummy(arena.hero.x - 50, arena.hero.y), arena.dummy(0)
    assert walked(arena, Move(0, 32, 0)) == approx(57)
    assert (arena.has(inside, "slowed"), arena.has(outside, "slowed")) == (True, False)


def test_on_ice_a_hero_starts_slowly_and_slides_on():
    arena = on("ice", -100)
    assert walked(arena, Move(0, 32, 0), seconds=0.6) < 100
    assert walked(arena, Move(0, 0, 0)) > 30
    firm = Arena(realm=1)
    assert (walked(firm, Move(0, 32, 0)), walked(firm, Move(0, 0, 0))) == (approx(57), 0)


def test_a_vent_warns_and_then_erupts_every_seven_seconds():
    arena, ticks = on("vents"), []
    for _ in range(2):
        arena.until(Hurt)
        ticks.append(arena.world.tick)
    assert ticks[1] - ticks[0] == 7 * 30 and ticks[0] >= 1.3 * 30
    assert not Arena(realm=2).run(9).seen(Hurt)


def test_mire_slows_the_walk_and_not_the_dash():
    assert walked(on("mire"), Move(0, 32, 0)) == approx(57 * 0.65)
    assert walked(on("mire", -80), Dash(0), seconds=0.2) == approx(153)


def test_a_seal_charges_the_special_but_not_just_after_one():
    arena = on("seals")
    assert arena.run(2).hero.charge == approx(0.4)
    assert arena.special().run(4).hero.charge == Arena(realm=4).run(2).hero.charge == 0


def test_a_well_pulls_to_its_middle_and_can_be_walked_out_of():
    assert walked(on("wells", 100), seconds=3) == approx(-100)
    assert walked(on("wells", 10), Move(0, 32, 0)) == approx(57 - 21)


@pytest.mark.parametrize(
    ("threaten", "cause"),
    [
        (lambda arena: arena.creature("mushroom", 40), ("mushroom", "bite")),
        (lambda arena: arena.creature("frost_eye", 290), ("frost_eye", "shot")),
        (lambda arena: warn(arena.world, "root", (0, 0), 90, 1, 10), ("root", "area")),
    ],
)
def test_a_fall_is_blamed_on_its_last_blow(threaten, cause):
    arena = Arena()
    arena.hero.health = 1
    threaten(arena)
    arena.until(Downed)
    assert arena.hero.felled_by == cause


def test_a_blast_and_a_vent_take_their_blame_too():
    blasted, burnt = Arena(), on("vents")
    blasted.creature("ember_bat", 55)
    for arena in (blasted, burnt):
        arena.hero.health = 1
        arena.until(Downed)
    assert (blasted.hero.felled_by, burnt.hero.felled_by) == (
        ("ember_bat", "blast"),
        ("vents", "area"),
    )
