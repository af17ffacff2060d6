"""Reading a maker's game off its picture."""

import numpy as np
import pytest

import fliperama as fl

SIZE = 320, 180
RED, BLUE = (1, 0, 0), (0, 0, 1)


def look_of(start, update=None):
    return type("Look", (fl.View,), {"start": start} | ({"update": update} if update else {}))


def from_above(view):
    """Twenty pixels a meter, with the origin in the middle."""
    view.camera.orthographic(9)


def where(window, channel):
    """The middle, in meters, and the width and height of what is nearly pure red, green or blue."""
    picture = window.picture()
    others = np.delete(picture, channel, axis=2).max(axis=2)
    rows, columns = np.nonzero((picture[..., channel] > 110) & (others < 50))
    if not len(rows):
        return None
    x, y = (columns + 0.5 - SIZE[0] / 2) / 20, (SIZE[1] / 2 - rows - 0.5) / 20
    return x.mean(), y.mean(), np.ptp(x) + 0.05, np.ptp(y) + 0.05


def color_at(picture, x, y):
    """At a point in meters, seen `from_above`."""
    return picture[round(SIZE[1] / 2 - 20 * y), round(SIZE[0] / 2 + 20 * x)].astype(int)


def about(*values):
    return pytest.approx(values, abs=0.16)
