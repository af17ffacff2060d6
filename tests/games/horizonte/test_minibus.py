"""Riding the minibus."""

import math

import pytest

from fliperama_games.horizonte.rules import plan, walking
from fliperama_games.horizonte.rules.commands import Jump, Move, Unstick, Use
from fliperama_games.horizonte.rules.solids import front_of
from fliperama_games.horizonte.rules.verbs import Verb
from tests.games.horizonte.outing import Outing

STOPS = [it for it in plan.things() if it.kind == "bus_stop"]


def aboard(stop, hour=8):
    out = Outing(hour).stand(*front_of(stop))
    out.tick(Use())
    assert out.wait(35, lambda: out.did(Verb.BOARD))
    return out


@pytest.mark.parametrize(("stop", "hour"), list(zip(STOPS, (8, 3, 19), strict=True)))
def test_it_stops_for_him_at_each_stop_and_lets_him_off_when_he_rings(stop, hour):
    out = aboard(stop, hour)
    assert (out.citizen.money, out.world.hero) == (2495, None)
    out.tick(Jump(), Unstick(), Move(100, 0))
    out.wait(6)
    out.tick(Move(), Use())
    assert out.wait(3, lambda: out.did(Verb.ALIGHT))
    out.wait(0.3)
    assert out.stands_free() and math.dist(out.here[:2], (stop.x, stop.y)) > 15


def test_he_can_get_off_anywhere_on_the_line():
    out = aboard(STOPS[0])
    world, trip = out.world, out.world.trip
    cars, own = world.cars, world.cars.loop == world.cars.loop[trip.bus]
    for _ in range(60):
        cars.distance[own] += 8.7
        cars.speed[own] = 0
        out.tick(Use())
        assert out.wait(1, lambda: world.hero), out.here
        out.tick()
        assert out.stands_free() and abs(out.body.z) < 0.3, out.here
        walking.take_off_foot(world)
        world.trip = trip


def test_walking_off_from_the_stop_costs_nothing():
    out = Outing().stand(*front_of(STOPS[0]))
    out.tick(Use())
    out.tick(Move(0, 100))
    out.wait(1)
    assert (out.world.trip, out.citizen.money) == (None, 2500)
