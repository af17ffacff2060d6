"""Maths that gives the same bits on every CPU.

libm and numpy's SIMD kernels differ in the last digits from one processor to the next. These use
only + - * / and sqrt, which IEEE 754 fixes exactly. They are good to about 1e-10.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from fliperama.arrays import Floats

_SINE_TERMS = tuple((-1 if n % 2 else 1) / math.factorial(2 * n + 1) for n in range(8))
_EXP_TERMS = tuple(1 / math.factorial(n) for n in range(11))
_ARCTANGENT_TERMS = tuple((-1 if n % 2 else 1) / (2 * n + 1) for n in range(12))
_LN_2 = 0.6931471805599453


def _polynomial(terms: tuple[float, ...], x: Floats) -> Floats:
    total = x * terms[-1] + terms[-2]
    for term in terms[-3::-1]:
        total = total * x + term
    return total


def sin(radians: ArrayLike) -> Floats:
    """The sine, with the same bits on every CPU."""
    angle = np.asarray(radians, np.float64)
    half_turns = np.rint(angle / math.pi)
    reduced: Floats = (angle - half_turns * math.pi) * (1 - 2 * (half_turns % 2))
    return reduced * _polynomial(_SINE_TERMS, reduced * reduced)


def cos(radians: ArrayLike) -> Floats:
    """The cosine, with the same bits on every CPU."""
    return sin(np.add(radians, math.pi / 2, dtype=np.float64))


def hypot(x: ArrayLike, y: ArrayLike) -> Floats:
    """The length of (x, y), with the same bits on every CPU."""
    length: Floats = np.sqrt(np.square(x, dtype=np.float64) + np.square(y, dtype=np.float64))
    return length


def exp(power: ArrayLike) -> Floats:
    """e to this power, with the same bits on every CPU."""
    exponent = np.asarray(power, np.float64)
    doublings = np.rint(exponent / _LN_2)
    return np.ldexp(
        _polynomial(_EXP_TERMS, exponent - doublings * _LN_2), doublings.astype(np.intc)
    )


def atan2(y: ArrayLike, x: ArrayLike) -> Floats:
    """The angle of (x, y) in radians, with the same bits on every CPU."""
    rise, run = np.abs(np.asarray(y, np.float64)), np.abs(np.asarray(x, np.float64))
    longer = np.maximum(rise, run)
    slope = np.minimum(rise, run) / np.where(longer == 0, 1.0, longer)
    half = slope / (1 + np.sqrt(1 + slope * slope))  # halving the angle makes the series converge
    angle = 2 * half * _polynomial(_ARCTANGENT_TERMS, half * half)
    angle = np.where(rise > run, math.pi / 2 - angle, angle)
    angle = np.where(np.less(x, 0), math.pi - angle, angle)
    signed: Floats = np.where(np.less(y, 0), -angle, angle)
    return signed
