import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.sim.grid import Grid

points = st.lists(st.tuples(st.integers(-60, 60), st.integers(-60, 60)), max_size=40).map(
    lambda pairs: np.array(pairs, float).reshape(-1, 2)
)


def close_pairs(first, second, radius):
    close = ((first[:, None] - second) ** 2).sum(axis=2) <= radius**2
    return sorted(zip(*np.nonzero(close), strict=True))


@given(points, points, st.integers(0, 40), st.sampled_from([4, 10, 25]))
def test_near_finds_exactly_what_brute_force_does(stored, queries, radius, cell):
    found = Grid(*stored.T, cell).near(*queries.T, radius)
    assert sorted(zip(*found, strict=True)) == close_pairs(queries, stored, radius)


@given(points, st.integers(0, 40))
def test_pairs_lists_each_pair_once(stored, radius):
    found = Grid(*stored.T, 16).pairs(radius)
    expected = [(a, b) for a, b in close_pairs(stored, stored, radius) if a < b]
    assert sorted(zip(*found, strict=True)) == expected


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda x: Grid(x, x, 0), "cell size"),
        (lambda x: Grid(x[:1], x, 1), "one value a point"),
        (lambda x: Grid(x, x, 1).near(x, x[:1], 1), "one value a point"),
        (lambda x: Grid(x, x, 1).pairs(-0.5), "negative"),
    ],
)
def test_a_mistake_is_refused(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake(np.arange(3.0))
