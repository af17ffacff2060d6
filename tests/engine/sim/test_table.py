import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.sim.table import Column, Table


class Bodies(Table):
    mass = Column(np.float64, default=2.5)
    place = Column(np.float32, width=2)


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
