import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fliperama as fl
from fliperama.mesh import Model, solids
from fliperama.mesh.transform import transforms
from fliperama.world import rotation
from tests.support.makers import simulated

ANGLES = st.tuples(*[st.floats(-720, 720)] * 3)


def near(*values):
    return pytest.approx(values, abs=1e-6)


def test_a_handle_reads_back_what_it_was_given():
    def start(world):
        world.crate = world.add(
            fl.Box(1),
            at=(1, 2),
            rotation=(120, 0, 270),
            scale=2,
            color="#F80",
            tag=["loot", "wood"],
            health=3,
            speed=2.0,
            locked=True,
            push=fl.Vec3(1, 0, 0),
            cell=(4, 5),
            name="Bob",
        )

    crate = simulated(start).world.crate
    assert (crate.position, crate.rotation, crate.scale) == ((1, 2, 0), (120, 0, 270), (2, 2, 2))
    assert (crate.color, crate.tags, crate.parent) == ((1, 0x88 / 255, 0), ("loot", "wood"), None)
    own = crate.health, crate.speed, crate.locked, crate.push, crate.cell, crate.name
    assert own == (3, 2.0, True, (1, 0, 0), (4, 5), "Bob")
    assert list(map(type, own)) == [int, float, bool, fl.Vec3, tuple, str]


def test_a_field_takes_any_later_value_without_changing_the_others():
    def start(world):
        first, second = (world.add(fl.Box(), health=3, goal=None) for _ in range(2))
        first.health -= 0.5
        assert (first.health, second.health) == (2.5, 3)
        first.health, first.goal = "dead", second
        world.pair = first, second

    first, second = simulated(start).world.pair
    assert (first.health, first.goal, second.health, second.goal) == ("dead", second, 3, None)
    assert type(second.health) is int


def test_removing_in_mid_loop_skips_nobody_and_meets_no_dead_one():
    def start(world):
        boxes = [world.add(fl.Box(), tag="box", number=n) for n in range(6)]
        world.met = []
        for box in world.all("box"):
            world.met.append(box.number)
            if box.number == 1:
                boxes[3].remove()
                world.add(fl.Box(), tag="box", number=9)
            box.remove()
            box.remove()

    world = simulated(start).world
    assert world.met == [0, 1, 2, 4, 5]
    assert [box.number for box in world.all("box")] == [9]


def test_handles_follow_their_rows_while_many_come_and_go():
    def start(world):
        world.kept = []

    def tick(world):
        for _ in range(20):
            box = world.add(fl.Box(), mark=len(world.kept) + world.time)
            box.x = box.mark
            world.kept.append(box)
        world.random().shuffle(world.kept)
        while len(world.kept) > 25:
            world.kept.pop().remove()

    world = simulated(start, tick, seconds=2).world
    assert all(box.x == box.mark for box in world.kept)
    assert sorted(box.id for box in world.kept) == [box.id for box in world.all()]
    assert len(world._store.table) < 100


def test_children_move_turn_and_scale_with_their_parent_and_go_with_it():
    def start(world):
        tank = world.add(fl.Box(), at=(10, 0, 0), rotation=(0, 0, 90), scale=2)
        turret = world.add(fl.Empty(), at=(1, 0, 1), parent=tank)
        gun = world.add(fl.Box(), at=(0, -1, 0), parent=turret)
        assert gun.world_position == near(12, 2, 2)
        assert (gun.forward, tank.children, gun.parent) == (near(1, 0, 0), [turret], turret)
        tank.remove()
        assert not (gun.alive or turret or len(world.all()))

    simulated(start)


@given(ANGLES, ANGLES)
def test_a_new_parent_leaves_an_entity_where_it_is(outer, inner):
    def start(world):
        parent = world.add(fl.Box(), at=(3, 1, 2), rotation=outer, scale=2)
        child = world.add(fl.Box(), at=(1, 5, 0), rotation=inner)
        forward = child.forward
        for each in (parent, None):
            child.parent = each
            assert (child.world_position, child.forward) == (near(1, 5, 0), near(*forward))

    simulated(start)


@given(ANGLES)
def test_rotations_are_those_of_the_mesh_kit_and_come_back_from_their_matrix(angles):
    degrees = np.array([angles])
    x, y, z = np.radians(angles)
    turn = rotation.matrices(degrees)
    assert np.allclose(turn, transforms([(0, 0, 0)], [(1, 1, 1)], [(x, -y, z)])[:, :3, :3])
    assert np.allclose(rotation.matrices(rotation.angles(turn, degrees * 0)), turn, atol=1e-5)


def test_rolling_about_an_axis_passes_the_upright_with_no_jump_in_its_angles():
    def start(world):
        world.ball, world.steps = world.add(fl.Sphere()), []

    def tick(world):
        before = world.ball.rotation
        world.ball.rotate((1, 0, 0), 7)
        world.steps.append((world.ball.rotation - before).length)

    world = simulated(start, tick, seconds=2).world
    assert world.steps == pytest.approx([7] * 60, abs=1e-4)


def test_it_faces_and_measures():
    def start(world):
        hero, goal = world.add(fl.Box()), world.add(fl.Box(), at=(3, 0, 4))
        hero.look_at(goal)
        assert hero.forward == near(0.6, 0, 0.8)
        hero.face((0, 0))
        assert (hero.forward, hero.toward(goal)) == (near(0.6, 0, 0.8), (1, 0, 0))
        assert (hero.distance_to(goal), hero.toward(hero)) == (5, (0, 0, 0))

    simulated(start)


def apple():
    return Model(solids.sphere(0.5, (1, 0, 0, 1)).placed((0, 0, 0.5)))


@pytest.mark.parametrize(
    ("first", "second", "at", "touching"),
    [
        (fl.Box(2), fl.Box(2), (1.99, 1.99, 0), True),
        (fl.Box(2), fl.Box(2), (2.01, 0, 0), False),
        (fl.Sphere(1), fl.Sphere(1), (1.4, 1.4, 0), True),
        (fl.Sphere(1), fl.Sphere(1), (1.5, 1.5, 0), False),
        (fl.Box(2), fl.Sphere(1), (1.8, 1.8, 0), False),
        (fl.Capsule(0.5, 3), fl.Sphere(0.5), (0.9, 0, 1), True),
        (fl.Capsule(0.5, 3), fl.Sphere(0.5), (0.9, 0, 1.5), False),
        (fl.Plane(10), fl.Box(1), (4, 4, 0.5), True),
        (fl.Circle(1), fl.Rectangle(1), (1.4, 0, 9), True),
        (fl.Circle(1), fl.Rectangle(1), (1.4, 1.4, 0), False),
        (apple, fl.Sphere(0.1), (0, 0, 1.05), True),
        (apple, fl.Sphere(0.1), (0, 0, -0.2), False),
    ],
)
def test_touching_follows_the_shapes(first, second, at, touching):
    def start(world):
        one, other = world.add(first), world.add(second, at, tag="other")
        assert one.touches(other) == other.touches(one) == touching
        assert one.touching("other") == one.touching() == [other] * touching

    simulated(start)


def test_a_turned_wall_touches_along_itself_and_not_across_its_corner():
    def start(world):
        wall = world.add(fl.Box(10, 0.2, 2), rotation=(0, 0, 45))
        on, off = (world.add(fl.Box(0.5), at=(3, y, 0)) for y in (3, -3))
        assert wall.touching() == [on] and not off.touches(wall)

    simulated(start)


def test_height_fits_a_model_and_equal_models_are_one_kind():
    def start(world):
        tall = world.add(apple, height=4)
        assert tall.scale == (1, 1, 1)
        assert tall.touches(world.add(apple(), at=(0, 0, 3.9)))
        assert not tall.touches(world.add(apple(), at=(0, 0, 4.1)))

    assert len(simulated(start).world._store.kinds) == 1


def test_vectors_do_arithmetic_with_tuples_numbers_and_numpy():
    a = fl.Vec3(1, 2, 2)
    assert (a + (1, 1), (1, 1, 1) - a, -a / 2, 2 * a) == (
        (2, 3, 2),
        (0, -1, -1),
        (-0.5, -1, -1),
        (2, 4, 4),
    )
    assert (a * np.float64(2), a * (1, 1, 0), a + np.ones(3)) == ((2, 4, 4), (1, 2, 0), (2, 3, 3))
    assert (a.length, a.dot(a), fl.Vec3(1).cross((0, 1, 0))) == (3, 9, (0, 0, 1))
    assert not fl.Vec3().normalized() and a.normalized().length == pytest.approx(1)


@pytest.mark.parametrize("spelling", ["gray", " Grey ", "#878ea0", "878EA0"])
def test_a_color_may_be_spelled_in_the_usual_ways(spelling):
    def start(world):
        assert world.add(fl.Box(), color=spelling).color == fl.mesh.rgb(0x878EA0)[:3]

    simulated(start)
