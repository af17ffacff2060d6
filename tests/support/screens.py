"""The window and text sizes at which every screen must be tidy."""

import pytest

from fliperama.testing.tidiness import assert_tidy

__all__ = ["ENLARGED", "SIZES", "WALKS", "assert_tidy"]

_PHONE, _PHONE_ON_ITS_SIDE = (360, 640), (640, 360)
_LARGER = (1280, 720), (2560, 1440)
ENLARGED = [(1024, 576), (853, 480)]
"""What 1280×720 is laid out as with text at 125% and 150%."""


def _slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


# The quick tests take the first of each list, and the slow tests the rest.
SIZES = [_PHONE, *map(_slow, (_PHONE_ON_ITS_SIDE, *_LARGER))]
WALKS = [
    (_PHONE, 1.0),
    *(_slow(size, 1.0) for size in (_PHONE_ON_ITS_SIDE, *_LARGER, *ENLARGED)),
    *(_slow(size, 1.5) for size in (_PHONE, _PHONE_ON_ITS_SIDE)),
]
"""The window sizes and text sizes at which each title's screens are walked."""
