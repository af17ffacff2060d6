import numpy as np
import pytest

import fliperama as fl
from tests.support.makers import simulated


def with_crates(test):
    """Four crates, with other entities between them, or with none."""

    @pytest.mark.parametrize("gaps", [True, False], ids=["scattered", "together"])
    def run(gaps):
        def start(world):
            crates = []
            for n in range(4):
                crates.append(world.add(fl.Box(), at=(n, 0, 0), tag="crate", health=n))
                if gaps:
                    world.add(fl.Sphere(), tag="ball")
            test(world, world.all("crate"), crates)
            assert not world.all("ball").position.any()

        simulated(start)

    return run


@with_crates
def test_every_way_of_writing_a_column_reaches_the_entities(world, group, crates):
    group.position += (0, 1, 0)
    group.position[:, 2] += 5
    group.z[0] = 9
    group.x *= 2
    column = group.position[1:, 1]
    column -= 3
    np.add.at(group.health, [3, 3], 1)
    np.minimum(group.health, 4, out=group.health)
    group.health[group.health == 0] = 7
    assert [crate.position for crate in crates] == [(0, 1, 9), (2, -2, 5), (4, -2, 5), (6, -2, 5)]
    assert [crate.health for crate in crates] == [7, 1, 2, 4]


@with_crates
def test_one_value_serves_all(world, group, crates):
    group.color, group.scale, group.visible = "red", [1, 2, 3, 4], False
    group.turn(z=[0, 10, 20, 30], x=5)
    assert crates[2].color == world.add(fl.Box(), color="red").color
    assert (crates[2].scale, crates[2].rotation, crates[2].visible) == (
        (3, 3, 3),
        (5, 0, 20),
        False,
    )


@with_crates
def test_a_write_that_could_not_be_stored_fails(world, group, crates):
    with pytest.raises(ValueError, match="read-only"):
        group.health.fill(0)


@with_crates
def test_copies_and_results_are_ordinary_arrays(world, group, crates):
    for copy in (group.position.copy(), group.position * 1, group.position[[0, 1]]):
        copy += 100
        copy[0] = 1
    assert crates[0].position == (0, 0, 0)
    assert type(group.position + 1) is np.ndarray


@with_crates
def test_a_kept_column_loses_no_other_change_and_spares_the_removed(world, group, crates):
    column = group.position
    crates[0].y = 7
    crates[1].remove()
    for _ in range(50):  # enough for the table to move in memory
        world.add(fl.Box())
    column[:, 2] = 1
    assert [crate.position for crate in group] == [(0, 7, 1), (2, 0, 1), (3, 0, 1)]


@with_crates
def test_a_column_can_be_rearranged_from_itself(world, group, crates):
    column = group.x
    column[:] = column[::-1]
    assert [crate.x for crate in crates] == [3, 2, 1, 0]


@with_crates
def test_a_mask_makes_a_smaller_group_and_a_group_stays_current(world, group, crates):
    weak = group[group.health < 2]
    weak.z += 1
    assert (list(weak), group[-1], group.z.tolist()) == (crates[:2], crates[3], [1, 1, 0, 0])
    assert group.nearest((2.2, 0)) is crates[2] and crates[0] in weak and crates[2] not in weak
    weak.remove()
    crates[2].tags = "broken"
    assert (len(weak), list(group), list(world.all("broken"))) == (0, crates[3:], [crates[2]])


def test_an_empty_group_takes_part_in_the_same_code():
    def start(world):
        shots = world.all("shot")
        shots.position += shots.velocity * world.dt
        shots.z -= shots.fall
        shots.age += 1
        shots.velocity[:, 2] -= 1
        assert not (shots.age > 1).any() and shots.age.sum() == 0
        shots.turn(z=3)
        shots[shots.age > 2].remove()
        assert shots.nearest((0, 0)) is None and not shots

    simulated(start)


def test_many_are_added_at_once_with_a_value_each_or_one_for_all():
    def start(world):
        at = [(0, 0), (1, 0), (2, 0)]
        own = {"speed": np.array([1.0, 2, 3]), "way": np.eye(3), "lives": 2, "name": list("abc")}
        world.made = world.add_many(fl.Box(), at, color=["red", "blue", "red"], scale=2, **own)

    made = simulated(start).world.made
    last = made[2]
    assert (last.position, last.scale, last.color) == ((2, 0, 0), (2, 2, 2), made[0].color)
    assert (last.speed, last.way, last.lives, last.name) == (3, (0, 0, 1), 2, "c")
    assert made.way.tolist() == np.eye(3).tolist()
