"""4×4 transforms. X is right, Y is away and Z is up; solids face -Y. Angles are radians."""

import numpy as np
from numpy.typing import ArrayLike

from fliperama.arrays import Floats

Vector = tuple[float, float, float]
"""An (x, y, z) position or direction. X is right, Y is away and Z is up."""
ORIGIN: Vector = (0.0, 0.0, 0.0)


def transforms(
    shifts: ArrayLike, scales: ArrayLike, turns: ArrayLike, about: Vector = ORIGIN
) -> Floats:
    """A matrix for each row: scale, roll, pitch and turn about a point, in that order, then shift.

    A row of `turns` is pitch, roll and heading. Pitch bows forward (about X) and heading turns
    left (about Z). Roll is counterclockwise as a camera looking along Y sees it, which makes it the
    only turn that flat art needs.
    """
    (cp, cr, ch), (sp, sr, sh) = np.cos(turns).T, np.sin(turns).T
    turn = np.array(
        [
            [ch * cr + sh * sp * sr, -sh * cp, sh * sp * cr - ch * sr],
            [sh * cr - ch * sp * sr, ch * cp, -sh * sr - ch * sp * cr],
            [cp * sr, sp, cp * cr],
        ]
    )
    linear = turn.transpose(2, 0, 1) * np.asarray(scales)[:, None]
    matrices = np.zeros((len(linear), 4, 4))
    matrices[:, :3, :3], matrices[:, 3, 3] = linear, 1
    matrices[:, :3, 3] = np.add(shifts, about) - linear @ about
    return matrices


def normalized(vectors: Floats) -> Floats:
    """Scale vectors along the last axis to length 1. Zero stays zero."""
    lengths: Floats = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    return vectors / np.maximum(lengths, 1e-12)
