import numpy as np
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
