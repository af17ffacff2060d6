"""Seeded randomness that is the same on every machine and numpy version."""

import zlib
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Protocol, TypeVar

import numpy as np

from fliperama.arrays import Floats

MAX_SEED = 2**63 - 1
"""The largest seed that a match may have. The smallest is 0."""

_MANTISSA_SHIFT = 11
_MANTISSA_UNIT = 2.0**-53

Item = TypeVar("Item")
Member = TypeVar("Member", covariant=True)


class Indexable(Protocol[Member]):
    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> Member: ...


class Stream:
    """A seeded random number generator that gives the same numbers on every machine.

    Make one for each purpose, so that a new draw for one never shifts another's. It uses only
    PCG64's raw bits: `Generator`'s distributions may change between numpy versions.
    """

    def __init__(self, seed: int, purpose: str) -> None:
        self._bits = np.random.PCG64([zlib.crc32(purpose.encode()), seed])

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        """A number from `low` up to, but not including, `high`."""
        fraction = (int(self._bits.random_raw()) >> _MANTISSA_SHIFT) * _MANTISSA_UNIT
        return low + (high - low) * fraction

    def uniforms(self, count: int, low: float = 0.0, high: float = 1.0) -> Floats:
        """The same numbers as `count` calls of `uniform`."""
        fractions = (self._bits.random_raw(count) >> np.uint64(_MANTISSA_SHIFT)) * _MANTISSA_UNIT
        return low + (high - low) * fractions

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound - 1`."""
        if bound < 1:
            raise ValueError(f"no whole number from 0 is below {bound}")
        return int(self.uniform() * bound)

    def randint(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Indexable[Item]) -> Item:
        """One of the items."""
        if not len(items):
            raise ValueError("there is nothing to choose from")
        return items[self.below(len(items))]

    def shuffle(self, items: list[Item]) -> None:
        """Put a list in a random order."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def chance(self, probability: float) -> bool:
        """True with this probability."""
        return self.uniform() < probability

    def weighted(self, weights: Sequence[float]) -> int:
        """An index, chosen in proportion to its weight."""
        bounds = list(accumulate(weights))
        if not bounds or not bounds[-1] > 0 or min(weights) < 0:
            raise ValueError(f"weights need one above 0 and none below: {list(weights)}")
        return bisect_right(bounds, self.uniform(0, bounds[-1]))

    def hashed_state(self) -> object:
        """What `world_hash` covers of it."""
        return self._bits.state["state"]
