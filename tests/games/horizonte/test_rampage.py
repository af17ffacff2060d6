"""Random input, on foot and at the wheel."""

import math

import pytest

from fliperama.sim import Stream
from fliperama_games.horizonte.rules import balance, plan
from fliperama_games.horizonte.rules.commands import Drive, Jump, Move, Say, Unstick, Use, Wear
from fliperama_games.horizonte.rules.verbs import Verb
from tests.games.horizonte.outing import (
    EXTREMES_FIRST,
    VEHICLES,
    Outing,
    is_indoors,
    nobody_is_in_a_wall,
)

STARTS = (
    (0, 12), (0, 27), (46, 28), (-46, -64), (-23, -14), (23, 23), (69, -10), (46, -86), (-115, 0),
    (-127, -84), (-183, -84), (-158, 20), (-127, 122), (-127, -122), (115, 115), (115, -115),
    (-69, 115), *((x, y) for x, y, _z in plan.HILL_ROAD[15::25]), plan.HILL_ROAD[-1][:2],
)  # fmt: skip
LINES = "oi", "idiota", "/sentar", "/dancar", "/acenar", "/me corre", "/invisivel", "/setmoney 9"


def random_commands(chance):
    angle = chance.uniform(0, math.tau)
    commands = [
        Move(round(100 * math.cos(angle)), round(100 * math.sin(angle)), True),
        Drive(chance.choice((100, 100, 100, -100)), chance.below(201) - 100, chance.chance(0.1)),
    ]
    others = Use(), Use(second=True), Jump(), Say(chance.choice(LINES))
    others += (Wear(chance.choice(balance.SKINS)),)
    return commands + [it for it in others if chance.chance(0.5 if it == Jump() else 0.12)]


def assert_sound(out):
    (west, south, east, north), (x, y, z), world = plan.LIMITS, out.here, out.world
    assert west < x < east and south < y < north and -2 < z < 60, out.here
    if world.clock.tick % 5 == 0:
        assert world.space.ray((x, y, z + 1.5), (0, 0, -1), 70), out.here
        assert not is_indoors(world.space, x, y, z), out.here
        nobody_is_in_a_wall(out)
    assert not world.driving or out.run_over() == []


def can_get_away(out):
    """By his own means, or by the rescue that the game offers."""
    out.tick(Move(), Drive())
    if out.world.trip or out.world.driving:
        out.tick(Use())
    out.wait(10, lambda: out.world.hero)
    start = out.here
    for east, north in ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)):
        out.tick(Move(100 * east, 100 * north, True), Jump())
        if out.wait(1, lambda: math.dist(out.here[:2], start[:2]) > 4):
            return True
    return bool(out.world.offers[1]) and out.world.offers[1].verb is Verb.RESCUE


def test_the_check_for_being_indoors_can_tell():
    space, tower = Outing().world.space, next(it for it in plan.buildings() if it.kind == "hotel")
    assert is_indoors(space, tower.x, tower.y, 0) and not is_indoors(space, 0, 52, 0)


def rampage(name, seed, runs, capfd):
    chance = Stream(seed, name)
    out = Outing(chance.below(24), seed)
    for _ in range(runs):
        (x, y), heading = chance.choice(STARTS), chance.uniform(0, 360)
        out.check = lambda: None
        if name in VEHICLES:
            car = out.board(name, x, y, heading)
            car.velocity = car.forward * out.ride(name).vehicle.top_speed
        else:
            out.stand(x, y, out.floor_at(x, y))
        out.check = lambda: assert_sound(out)
        for _ in range(10):
            out.tick(*random_commands(chance))
            out.wait(0.5)
        assert can_get_away(out), out.here
        out.tick(Unstick())
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("name", ["on foot", *EXTREMES_FIRST])
def test_he_stays_on_the_map_out_of_walls_and_free(name, capfd):
    rampage(name, 1, 3, capfd)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 3])
@pytest.mark.parametrize("name", ["on foot", *VEHICLES])
def test_he_does_so_from_many_more_places(name, seed, capfd):
    rampage(name, seed, 20, capfd)
