"""No pile-up or blast breaks the physics, or traps the hero."""

import numpy as np
import pytest

from fliperama.physics.backends import BACKENDS
from fliperama.physics.planar.world import SUBSTEP_SECONDS, hinge_gap
from fliperama.sim.stream import Stream
from fliperama_games.madstick.rules.anatomy import PropKind, figure_parts
from fliperama_games.madstick.rules.balance import MOST_SPEED
from fliperama_games.madstick.rules.bodies import add_figure, remove_figure
from fliperama_games.madstick.rules.cast import BOSSES, ENEMIES, GUNS
from fliperama_games.madstick.rules.commands import Concentrate, Fire, Jump, Move, Roll
from fliperama_games.madstick.rules.layout import Fixture, Platform
from tests.games.madstick.yard import Yard

HALF = 7
PLATFORMS = (Platform(-4, -1, 2.15, 2.6, "deck"), Platform(3, 4.2, 0, 1.1, "block"))
TOYS = (
    (),
    (Fixture("belt", -3, 6, 3), Fixture("press", 1, 2.2), Fixture("belt", 5, 6, -3)),
    (Fixture("load", 1, 3.6), Fixture("slick", 0, 5), Fixture("mine", 5, 0.9)),
    (Fixture("vent", -2, 1.6), Fixture("ball", 1, 10), Fixture("glass", 2, 0.2)),
)


def assert_sound(world):
    for table in (world.parts, world.props):
        assert np.isfinite([table.x, table.z, table.angle]).all()
        assert (table.z > -MOST_SPEED * SUBSTEP_SECONDS).all(), (
            "a part is deeper than one substep can take it"
        )
        assert (np.abs(table.x) < HALF + 0.5).all()
    for figure in world.figures.values():
        assert figure.z > 0
        assert hinge_gap(figure_parts(figure.kind.scale), figure.poses) < 0.07


def cause_chaos(backend, seed):
    chance, yard = (
        Stream(seed, "chaos"),
        Yard(backend, platforms=PLATFORMS, fixtures=TOYS[seed % 4], half=HALF, seed=seed),
    )
    world, kinds = yard.world, (*ENEMIES, *BOSSES)
    yard.hero.health = 10_000
    for index in range(14):
        yard.prop(PropKind(chance.below(2)), chance.uniform(-1, 3), 3 + index / 2)
    for _ in range(4):
        add_figure(world, kinds[chance.below(len(kinds))].name, chance.uniform(-5, 5), 4)
    for _ in range(150):
        move = Move(chance.below(201) - 100, chance.chance(0.3))
        choices = move, Jump(), Roll(), Fire(chance.below(3600)), Concentrate(chance.chance(0.2))
        yard.tick(*(command for command in choices if chance.chance(0.12)))
        if chance.chance(0.02):
            yard.arm(list(GUNS)[chance.below(len(GUNS))])
        if chance.chance(0.02):
            world.props.fuse[world.props.kind == PropKind.BARREL] = 0
        assert_sound(world)
    for enemy in world.enemies:
        remove_figure(world, enemy)
    return yard


def crosses_to(yard, side):
    for _ in range(12):
        yard.tick(Move(100 * side), Concentrate(False), Jump())
        if yard.wait(1.1, lambda: yard.hero.x * side > HALF - 2.5):
            return True
    return False


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("backend", BACKENDS)
def test_after_any_chaos_the_bodies_are_whole_and_the_hero_is_free(backend, seed):
    yard = cause_chaos(backend, seed)
    assert crosses_to(yard, 1)
    assert crosses_to(yard, -1)
    assert_sound(yard.world)


@pytest.mark.slow
@pytest.mark.parametrize("backend", BACKENDS)
def test_a_longer_search_finds_no_fault(backend):
    for seed in range(8, 32):
        test_after_any_chaos_the_bodies_are_whole_and_the_hero_is_free(backend, seed)
