from copy import deepcopy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.sim.statehash import world_hash
from fliperama.sim.table import Column, Table


class Bodies(Table):
    mass = Column(np.float64, default=2.5)
    place = Column(np.float32, width=2)
    hits = Column(np.int16)


def test_omitted_columns_take_their_default():
    bodies = Bodies()
    bodies.add(2, place=[(1, 2), (3, 4)])
    assert bodies.mass.tolist() == [2.5, 2.5]
    assert bodies.place.tolist() == [[1, 2], [3, 4]]


def test_assigning_writes_into_the_column_and_keeps_its_type():
    bodies = Bodies()
    bodies.add(3)
    bodies.mass = [1, 2, 3]
    bodies.mass *= 2
    bodies.add()
    assert bodies.mass.tolist() == [2, 4, 6, 2.5]
    assert bodies.mass.dtype == np.float64


@pytest.mark.parametrize("name", ["weight", "id"])
def test_a_column_that_cannot_be_set_is_named_and_nothing_is_added(name):
    bodies = Bodies()
    with pytest.raises(TypeError, match=name):
        bodies.add(**{name: 1})
    assert len(bodies) == 0


def test_tables_of_one_class_share_nothing():
    first, second = Bodies(), Bodies()
    first.add(4)
    assert len(second) == 0
    assert second.add().tolist() == [0]


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(1, 4)), max_size=20))
def test_ids_keep_their_data_through_any_adds_and_removals(steps):
    bodies, expected, issued = Bodies(), {}, 0
    for count, divisor in steps:
        ids = bodies.add(count, mass=np.arange(issued, issued + count) * 10)
        expected |= {number: number * 10 for number in ids.tolist()}
        issued += count
        bodies.remove(bodies.id % 5 == divisor)
        expected = {number: mass for number, mass in expected.items() if number % 5 != divisor}
    assert dict(zip(bodies.id.tolist(), bodies.mass.tolist(), strict=True)) == expected
    rows = bodies.rows_of(np.arange(issued + 2)).tolist()
    assert rows == [list(expected).index(n) if n in expected else -1 for n in range(issued + 2)]


def four():
    bodies = Bodies()
    bodies.add(4)
    return bodies


@pytest.mark.parametrize(
    ("rows", "left"),
    [
        (np.array([2]), [0, 1, 3]),
        (np.array([0]), [1, 2, 3]),
        (np.array([0, 1, 0, 1], np.uint8), [2, 3]),
        ([3, 0], [1, 2]),
        (2, [0, 1, 3]),
        ([], [0, 1, 2, 3]),
        ([False, True, False, True], [0, 2]),
    ],
)
def test_rows_are_removed_by_number_or_by_mask(rows, left):
    bodies = four()
    bodies.remove(rows)
    assert bodies.id.tolist() == left


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda it: it.remove(np.array([True, False])), ValueError, r"4 rows.*\(2,\)"),
        (lambda it: it.remove(np.zeros(5, bool)), ValueError, r"4 rows.*\(5,\)"),
        (lambda it: it.remove(it.place == 0), ValueError, r"4 rows.*\(4, 2\)"),
        (lambda it: it.remove(True), ValueError, "mask"),
        (lambda it: it.remove(it.mass), TypeError, "not float64"),
        (lambda it: it.remove([1, 4]), IndexError, "no row 4"),
        (lambda it: it.remove(it.rows_of([99])), IndexError, "no row -1"),
        (lambda it: it.rows_of(it.mass > 0), TypeError, "not bool"),
        (lambda it: it.add(-1), ValueError, "cannot add -1 rows"),
        (lambda it: it.add(mass=[1, 2]), ValueError, "column mass"),
        (lambda it: it.add(hits=0.5), ValueError, "column hits holds whole numbers"),
        (lambda it: setattr(it, "hits", it.mass), ValueError, "column hits holds whole numbers"),
        (lambda it: setattr(it, "mass", [1, 2]), ValueError, "column mass"),
        (lambda it: setattr(it, "mas", 1), AttributeError, "no column mas. .*id, mass, place"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(mistake, error, words):
    bodies = four()
    with pytest.raises(error, match=words):
        mistake(bodies)
    assert world_hash(bodies) == world_hash(four())


def test_a_column_of_whole_numbers_takes_whole_floats():
    bodies = four()
    bodies.hits = np.ceil(bodies.mass)
    assert bodies.hits.tolist() == [3] * 4


def test_what_is_written_after_a_failed_add_is_kept():
    bodies = four()
    with pytest.raises(ValueError, match="column mass"):
        bodies.add(100, mass=[1, 2])
    bodies.mass = 7
    bodies.add()
    assert bodies.mass.tolist() == [7, 7, 7, 7, 2.5]


def test_a_deep_copy_keeps_what_is_written_to_it_and_shares_nothing():
    original = four()
    bodies = deepcopy(original)
    bodies.mass = 7
    bodies.add()
    assert bodies.mass.tolist() == [7, 7, 7, 7, 2.5]
    assert original.mass.tolist() == [2.5] * 4
