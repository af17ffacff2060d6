"""Clips of people at play: football, fishing, sightseeing and music."""

from fliperama.mesh import Clip, Pose, Vector, wave
from fliperama_models.horizonte.gestures import ON_HIP
from fliperama_models.horizonte.stances import Stance, cycle, keyed, leaning, posed

TOSS_RELEASE = 0.4
"""The phase of `TOSS` at which the coin leaves the hand."""
FISHING_HAND, KITE_HAND = (-0.1, -0.42, 1.02), (-0.3, -0.37, 1.47)
"""Where the right hand stays in `FISH` and in `KITE`."""


def _right_at(place: Vector) -> Vector:
    return -place[0], -place[1], place[2]


_APART = (0.0, 0.12, 0.0)
_FISHING = Stance(
    right=_right_at(FISHING_HAND), left=(0.02, 0.3, 0.93), right_leg=_APART, left_leg=_APART
)


def _reel(phase: float) -> Pose:
    tug = wave(phase)
    return posed(
        Stance(
            hips=(0, 0.08, 0),
            body=(-0.3 + 0.1 * tug, 0, 0),
            head=(0.25, 0, 0),
            right=(0.1, 0.44, 1.0),
            left=(0.12, 0.34 + 0.09 * wave(phase * 3), 0.92 + 0.09 * wave(phase * 3, 0.25)),
            right_leg=(-0.15, 0.16, 0.1),
            left_leg=(0.2, 0.16, -0.4),
            crouch=0.07,
        )
    )


def _guitar(phase: float) -> Pose:
    return posed(
        Stance(
            body=(0, 0.07 * wave(phase), 0.12 * wave(phase)),
            head=(0.12 + 0.08 * wave(phase * 2), -0.1, 0.3),
            right=(0.14, 0.42, 0.98 + 0.09 * wave(phase * 4)),
            left=(0.52 + 0.06 * wave(phase), 0.33, 1.17 + 0.03 * wave(phase)),
            right_leg=_APART,
            left_leg=(0.2 + 0.15 * wave(phase * 2), 0.15, 0.1),
            crouch=0.02 + 0.015 * wave(phase * 2),
        )
    )


def _drum(phase: float) -> Pose:
    slap = wave(phase * 4)
    return posed(
        Stance(
            hips=(0.05 * wave(phase), 0, 0),
            body=(0, -0.13 * wave(phase), 0.1),
            head=(0.08 * wave(phase * 2), 0.12 * wave(phase), 0),
            right=(0.06 + 0.08 * slap, 0.42, 1.24 + 0.1 * slap),
            left=(0.36, 0.36, 1.14 - 0.03 * slap),
            right_leg=_APART,
            left_leg=_APART,
            crouch=0.04 + 0.03 * wave(phase * 2),
        )
    )


_WOUND_UP = Stance(
    body=(0.2, 0, -0.3),
    head=(0.25, 0, 0.2),
    right=(0.6, -0.25, 1.0),
    left=(0.6, 0.3, 1.2),
    right_leg=(-0.9, 0.1, 1.3),
)
_KICKED = Stance(
    hips=(0, -0.12, 0.08),
    turn=(-0.25, 0, 0),
    body=(0, 0, -0.3),
    head=(0.2, 0, 0.2),
    right=(0.7, -0.25, 1.15),
    left=(0.5, 0.4, 1.3),
    right_leg=(1.45, 0, 0),
    left_leg=(-0.4, 0, 0.2),
)
_ROD_BACK = _FISHING._replace(
    body=(-0.25, 0, -0.5), head=(0, 0, 0.45), right=(0.52, 0.02, 1.55), left=(0.3, 0.45, 1.2)
)
_ROD_OUT = _FISHING._replace(
    body=(0.3, 0, 0.25), head=(-0.3, 0, -0.2), right=(0.25, 0.52, 1.3), crouch=0.05
)
_SHOWING = Stance(
    body=(-0.08, -0.1, 0),
    head=(-0.1, -0.1, -0.35),
    right=(0.68, 0.25, 1.62),
    left=ON_HIP,
    right_leg=_APART,
    left_leg=_APART,
)
_PEERING = Stance(
    body=(0.22, 0, 0),
    head=(-0.2, 0, 0),
    right=leaning(0.22, (0.2, 0.6, 1.4)),
    left=leaning(0.22, (0.2, 0.6, 1.4)),
    right_leg=_APART,
    left_leg=(-0.3, 0.1, 0.5),
)
_WISHING = Stance(head=(0.3, 0, 0), right=(0.08, 0.34, 1.15), left=(0.08, 0.32, 1.08))
_FLICKED = Stance(body=(-0.08, 0, 0.2), head=(-0.4, 0, -0.2), right=(0.36, 0.45, 1.5))
_FLYING = Stance(
    body=(-0.18, 0, 0),
    head=(-0.4, 0, 0),
    right=leaning(-0.18, _right_at(KITE_HAND)),
    left=(0.2, 0.32, 1.05),
    right_leg=(-0.2, 0.12, 0.1),
    left_leg=(0.3, 0.12, 0.1),
)

KICK = Clip(
    "kick",
    0.6,
    keyed({0.11: _WOUND_UP, 0.28: _KICKED, 0.5: _KICKED._replace(right_leg=(1.6, 0, 0.3))}),
    loops=False,
)
CAST = Clip("cast", 1.1, keyed({0: _FISHING, 0.35: _ROD_BACK, 0.55: _ROD_OUT, 1: _FISHING}), False)
FISH = Clip("fish", 4.0, cycle(_FISHING, _FISHING._replace(head=(0.16, 0.1, 0.2))))
REEL = Clip("reel", 0.7, _reel)
SHOW = Clip(
    "show",
    0.9,
    cycle(_SHOWING, _SHOWING._replace(right=(0.68, 0.25, 1.5), head=(0, -0.1, -0.1), crouch=0.05)),
)
PEER = Clip(
    "peer",
    4.0,
    cycle(_PEERING._replace(body=(0.22, 0, -0.08)), _PEERING._replace(body=(0.22, 0, 0.08))),
)
TOSS = Clip(
    "toss",
    1.5,
    keyed(
        {
            0.14: _WISHING,
            0.3: Stance(body=(0.15, 0, -0.2), right=(0.36, 0.2, 0.8), crouch=0.07),
            0.45: _FLICKED,
            0.8: _FLICKED._replace(head=(0.1, 0, -0.2), right=(0.36, 0.42, 1.2)),
        }
    ),
    loops=False,
)
KITE = Clip(
    "kite", 1.4, cycle(_FLYING, _FLYING._replace(head=(-0.4, 0.12, 0.1), left=(0.5, 0.12, 0.95)))
)
GUITAR = Clip("guitar", 1.1, _guitar)
DRUM = Clip("drum", 1.1, _drum)
