"""Clips of people off their feet: sitting, lying, riding and swimming."""

import math

from fliperama.mesh import Clip, Pose, Vector, wave
from fliperama_models.horizonte.skeleton import FOOT, HIP
from fliperama_models.horizonte.stances import LEG, Stance, cycle, keyed, leaning, posed

SEAT_TOP = 0.55
"""How far above a seated figure's origin its seat is."""
_SEATED = (0.0, 0.0, SEAT_TOP + 0.12 - HIP)

# Where the controls are from a rider's origin. Grips are (out, ahead, up), the rest (x, y, z).
BICYCLE_GRIP, SCOOTER_GRIP, WHEEL_GRIP = (0.3, 0.58, 0.9), (0.32, 0.55, 0.93), (0.19, 0.43, 1.0)
CRANK_AXLE, CRANK_RADIUS = (0.0, -0.2, 0.16), 0.12


def _sit(phase: float) -> Pose:
    return posed(
        Stance(
            hips=_SEATED,
            body=(-0.04 + 0.015 * wave(phase * 2), 0, 0),
            head=(0.04, 0, 0.25 * wave(phase) ** 3),
            right=(0.26, 0.33, 0.92),
            left=(0.26, 0.33, 0.92),
            right_leg=(1.5, 0.1, 1.25 + 0.25 * wave(phase * 3)),
            left_leg=(1.5, 0.1, 1.25 - 0.25 * wave(phase * 3)),
        )
    )


def _pedalling_leg(turn: float) -> Vector:
    ahead = -CRANK_AXLE[1] + CRANK_RADIUS * math.sin(turn)
    below = HIP - FOOT - CRANK_AXLE[2] - CRANK_RADIUS * math.cos(turn)
    fold = math.acos(min(1.0, math.hypot(ahead, below) / LEG))
    return math.atan2(ahead, below) + fold, 0.08, 2 * fold


def _pedal(phase: float) -> Pose:
    """The right pedal starts at the top."""
    grip = leaning(0.4, BICYCLE_GRIP)
    return posed(
        Stance(
            body=(0.4, 0.04 * wave(phase), 0),
            head=(-0.35, -0.04 * wave(phase), 0),
            right=grip,
            left=grip,
            right_leg=_pedalling_leg(math.tau * phase),
            left_leg=_pedalling_leg(math.tau * (phase + 0.5)),
        )
    )


def _at_controls(grip: Vector, lean: float, leg: Vector) -> Stance:
    hand = leaning(lean, grip)
    return Stance(
        _SEATED,
        body=(lean, 0, 0),
        head=(-lean, 0, 0),
        right=hand,
        left=hand,
        right_leg=leg,
        left_leg=leg,
    )


def _stroke(phase: float) -> Vector:
    """The hand pulls under the chest and comes back over the water."""
    turn = math.tau * phase
    return 0.47, 0.55 * math.sin(turn), 1.2 + 0.58 * math.cos(turn)


def _swim(phase: float) -> Pose:
    kick = 0.35 * wave(phase * 3)
    return posed(
        Stance(
            hips=(0, 0.35, -HIP - 0.01),
            turn=(1.33, 0, 0),
            body=(0, 0, 0.4 * wave(phase)),
            head=(-0.75, 0, -0.3 * wave(phase)),
            right=_stroke(phase),
            left=_stroke(phase + 0.5),
            right_leg=(kick - 0.2, 0.06, 0.5 - kick),
            left_leg=(-kick - 0.2, 0.06, 0.5 + kick),
        )
    )


def _treading(phase: float) -> Stance:
    scull = wave(phase)
    hand = (0.62 + 0.18 * scull, 0.32 - 0.16 * scull, 1.17)
    return Stance(
        hips=(0, 0, -1.1 + 0.04 * wave(phase, 0.15)),
        turn=(0.12, 0, 0),
        head=(-0.2, 0, 0),
        right=hand,
        left=hand,
        right_leg=(0.6 + 0.4 * scull, 0.2, 1.1),
        left_leg=(0.6 - 0.4 * scull, 0.2, 1.1),
    )


def _arrow(hips: Vector, pitch: float) -> Stance:
    overhead = (0.36, 0.2, 1.8)
    return Stance(hips, (pitch, 0, 0), right=overhead, left=overhead)


_ON_GROUND = Stance(
    hips=(0, 0, 0.14 - HIP),
    body=(-0.32, 0, 0),
    head=(0.15, 0, 0.2),
    right=(0.42, -0.24, 0.72),
    left=(0.42, -0.24, 0.72),
    right_leg=(1.55, 0.22, 0.05),
    left_leg=(2.2, 0.15, 1.5),
)
_LOUNGING = Stance(
    hips=(0, -0.2, 0.47 - HIP),
    turn=(-math.pi / 2, 0, 0),
    body=(0.3, 0, 0),
    head=(0.2, 0, 0),
    right=(0.3, -0.14, 1.58),
    left=(0.3, -0.14, 1.58),
    right_leg=(-0.05, 0.1, 0),
    left_leg=(0.8, 0.05, 1.6),
)
_ASLEEP = Stance(
    hips=(0, -0.2, 0.72 - HIP),
    turn=(-math.pi / 2, 0, 0),
    head=(0.3, 0, 0.7),
    right=(0.1, 0.26, 0.98),
    left=(0.55, -0.08, 1.5),
    right_leg=(0, 0.14, 0.1),
    left_leg=(0, 0.2, 0.1),
)
_RIDING = _at_controls(SCOOTER_GRIP, 0.18, (1.15, 0.12, 1.1))
_DRIVING = _at_controls(WHEEL_GRIP, -0.04, (1.5, 0.1, 0.7))

SIT = Clip("sit", 4.8, _sit)
SIT_DOWN = Clip(
    "sit_down",
    5.0,
    cycle(_ON_GROUND, _ON_GROUND._replace(head=(0.05, 0, -0.25), right_leg=(1.55, 0.32, 0.05))),
)
LOUNGE = Clip(
    "lounge", 4.0, cycle(_LOUNGING, _LOUNGING._replace(body=(0.34, 0, 0), left_leg=(0.8, 0.3, 1.6)))
)
SLEEP = Clip(
    "sleep",
    3.0,
    cycle(
        _ASLEEP, _ASLEEP._replace(body=(0.06, 0, 0), head=(0.16, 0, 0.65), right=(0.1, 0.31, 0.98))
    ),
)
PEDAL = Clip("pedal", 0.8, _pedal)
RIDE = Clip("ride", 1.0, cycle(_RIDING, _RIDING._replace(head=(-0.14, 0.03, 0))))
DRIVE = Clip("drive", 2.0, cycle(_DRIVING, _DRIVING._replace(head=(0.07, 0.04, 0))))
SWIM = Clip("swim", 1.3, _swim)
TREAD = Clip("tread", 1.5, lambda phase: posed(_treading(phase)))
DIVE = Clip(
    "dive",
    2.0,
    keyed(
        {
            0: _treading(0),
            0.13: _arrow((0, 0, -0.55), 0.7),
            0.3: _arrow((0, -0.3, -0.75), 2.8),
            0.48: _arrow((0, -0.4, -1.9), 2.8),
            0.66: _arrow((0, -0.1, -2.3), 0.3),
            0.85: _arrow((0, 0, -0.7), -0.15),
            1: _treading(0),
        }
    ),
    loops=False,
)
