"""A world that a title's own rules step."""

from dataclasses import dataclass

import pytest

import fliperama as fl
from fliperama.sim.statehash import world_hash
from tests.support.makers import mistake_in


@dataclass
class Town:
    space: fl.EmbeddedWorld
    hero: fl.Entity


def town():
    space = fl.EmbeddedWorld(seed=1)
    space.add(fl.Plane(200), body=fl.Static())
    space.add(fl.Box(1), (50, 0, 0.5), body=fl.Static())
    return Town(space, space.add(fl.Capsule(), (0, 0, 2), body=fl.Character()))


def test_a_step_runs_timers_and_physics_and_the_titles_hash_covers_them():
    first, second = town(), town()
    first.space.after(0.5, first.space.add, fl.Box(1))
    for _ in range(30):
        for each in (first, second):
            each.hero.walk((3, 0, 0))
            each.space.step()
    assert (len(first.space.all()), first.space.time) == (4, 1)
    assert first.hero.position == pytest.approx((2.9, 0, 0.9), abs=0.1)
    assert world_hash(town()) == world_hash(town()) != world_hash(second) != world_hash(first)


def test_its_outlines_are_those_near_a_place():
    space = town().space
    near, everything = (dict(space.outlines((0, 0), reach))["solid"] for reach in (5, 100))
    assert len(everything) == len(near) + 12


def test_a_summary_from_another_build_of_bullet_is_told_apart():
    stamp = town().space.provenance()
    assert fl.EmbeddedWorld.mismatch(stamp) is None
    assert "ran on elsewhere" in fl.EmbeddedWorld.mismatch(stamp | {"_physics_build": "elsewhere"})


@pytest.mark.parametrize(("wheel_radius", "climbs"), [(None, False), (0.5, True)])
def test_larger_wheels_take_a_short_vehicle_up_a_curb(wheel_radius, climbs):
    space = town().space
    space.add(fl.Box(20, 40, 0.3), (10, -23, 0.15), body=fl.Static())
    body = fl.Vehicle(top_speed=4, wheel_radius=wheel_radius)
    cart = space.add(fl.Box(1, 1.2, 1.2), (10, 0, 0.6), body=body)
    for _ in range(90):
        cart.drive(1)
        space.step()
    assert (cart.y < -6) == climbs


def test_a_bodys_velocity_and_spin_are_in_the_hash_before_it_moves():
    def hashed(**motion):
        space = fl.EmbeddedWorld()
        box = space.add(fl.Box(1), body=fl.Rigid())
        for name, value in motion.items():
            setattr(box, name, value)
        return world_hash(space)

    assert len({hashed(), hashed(), hashed(velocity=(9, 0, 0)), hashed(spin=(0, 0, 9))}) == 3


def test_a_step_hands_over_the_events_once():
    space = fl.EmbeddedWorld()
    space.after(0, space.emit, "bell")
    assert [[event.name for event in space.step()] for _ in range(2)] == [["bell"], []]


def test_what_only_a_games_world_can_do_is_refused():
    class Ticking(fl.EmbeddedWorld):
        def tick(self, player):
            pass

    assert "nothing calls" in mistake_in(Ticking)
    assert "cannot end a match" in mistake_in(fl.EmbeddedWorld().win)
