"""How a horde stands, meets the squad, and tells what it will cost."""

import numpy as np
import pytest

from fliperama_games.squadx.rules.forecast import forecasts
from fliperama_games.squadx.rules.step import step
from tests.games.squadx.proving_ground import add_horde, empty_track, hold_fire, run

LATE_HORDE = {"zombie": 60, "sprinter": 20, "brute": 60, "riot": 100}


def nearest_neighbours(enemies):
    apart = np.hypot(enemies.x[:, None] - enemies.x, enemies.y[:, None] - enemies.y)
    return np.sort(apart, axis=1)[:, 1]


@pytest.mark.parametrize("shape", ["wall", "wedge", "flank", "pincer", "column"])
@pytest.mark.parametrize("heads", [{"zombie": 8}, LATE_HORDE], ids=["eight", "late"])
def test_enemies_stand_apart_and_stay_apart_until_they_strike(shape, heads):
    world = add_horde(hold_fire(empty_track(4)), 32, shape, **heads)
    assert nearest_neighbours(world.enemies).min() >= 0.84
    while not world.tally.losses:
        assert np.median(nearest_neighbours(world.enemies)) > 0.65
        run(world, 0.3)


def test_a_large_horde_fills_the_track():
    x = add_horde(empty_track(4), 32, **LATE_HORDE).enemies.x
    assert np.histogram(x, 10, (-4.5, 4.5))[0].tolist() == [24] * 10


def overrun(soldiers):
    """A squad at the moment when a horde that it cannot beat first reaches it."""
    world = add_horde(empty_track(soldiers), 30, "flank", brute=60)
    while not world.tally.losses:
        step(world, [])
    return world


def test_a_large_loss_takes_seconds_and_slows_the_march():
    world = overrun(228)
    start = world.squad.y
    run(world, 3)
    assert world.squad.count == pytest.approx(109, abs=5)  # 17% and 12 more a second
    assert world.squad.y - start < 0.7 * 3 * world.course.speed


def test_a_squad_can_steer_out_of_a_horde_that_it_cannot_beat():
    standing, swerving = overrun(228), overrun(228)
    run(standing, 12)
    for turn in range(8):
        run(swerving, 1.5, steer=4.5 if turn % 2 else -4.5)
    assert swerving.squad.count > standing.squad.count + 30


def test_lining_up_on_a_horde_beats_standing_aside():
    losses = {}
    for x in (2.5, -2.5):
        world = add_horde(empty_track(100, x=x), 30, "flank", zombie=22)
        run(world, 6)
        losses[x] = world.tally.soldiers_lost
    assert losses[2.5] < losses[-2.5]


@pytest.mark.parametrize(("zombies", "danger"), [(12, "safe"), (75, "costly"), (240, "deadly")])
def test_the_forecast_from_afar_is_about_what_the_horde_then_costs(zombies, danger):
    world = add_horde(empty_track(150), 45, zombie=zombies)
    [forecast] = forecasts(world)
    run(world, 20)
    assert (forecast.heads, forecast.danger) == (zombies, danger)
    assert forecast.losses == pytest.approx(world.tally.soldiers_lost, rel=0.3, abs=5)


def test_the_forecast_follows_the_squad():
    def cost(soldiers, **ranks):
        return forecasts(add_horde(empty_track(soldiers, **ranks), 45, zombie=100))[0].losses

    assert cost(150) > max(cost(250), cost(150, damage=8), cost(150, toughness=10))
