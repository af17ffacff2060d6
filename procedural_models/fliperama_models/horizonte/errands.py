"""Clips of people paying, drinking, telephoning and working."""

from fliperama.mesh import Clip, Pose, wave
from fliperama_models.horizonte.gestures import ON_HIP
from fliperama_models.horizonte.stances import Stance, cycle, keyed, leaning, posed

LIFT_GRASP, LIFT_RELEASE = 0.25, 0.8
"""The phases of `LIFT` at which the crate leaves the ground, and the hands."""


def _bandage(phase: float) -> Pose:
    across, along = wave(phase), wave(phase, 0.25)
    return posed(
        Stance(
            hips=(0, -0.12, 0.02),
            body=(0.16, 0.07 * across, 0.16 * across),
            head=(-0.1, -0.1 * across, 0),
            right=leaning(0.16, (0.2 - 0.24 * across, 0.5 + 0.1 * along, 1.6 + 0.1 * along)),
            left=leaning(0.16, (0.3, 0.56, 1.4)),
            right_leg=(-0.35, 0.06, 0.1),
            left_leg=(0.1, 0.06, 0.25),
        )
    )


def _bowed(lean: float, crouch: float, out: float, ahead: float, up: float) -> Stance:
    """With both hands at this place over the ground."""
    hand = leaning(lean, (out, ahead, up + crouch))
    return Stance(
        body=(lean, 0, 0),
        head=(-0.6 * lean, 0, 0),
        right=hand,
        left=hand,
        right_leg=(0, 0.14, 0),
        left_leg=(0, 0.14, 0),
        crouch=crouch,
    )


_IN_POCKET = Stance(body=(0.05, 0, -0.25), head=(0.3, 0, -0.3), right=(0.3, -0.04, 0.8))
_HANDING = Stance(
    body=(0.18, 0, 0.35), head=(-0.1, 0, -0.3), right=(0.36, 0.6, 1.3), left_leg=(-0.2, 0, 0.2)
)
_SIPPING = Stance(body=(-0.08, 0, 0), head=(0.05, 0, 0.12), left=(0.12, 0.36, 1.08))
_GULPING = Stance(body=(-0.2, 0, 0), head=(-0.15, 0, 0.12), left=(0.1, 0.38, 1.13), right=ON_HIP)
_TYPING = Stance(body=(0.04, 0, 0.2), head=(0.12, 0, -0.18), right=(0.24, 0.36, 1.34), left=ON_HIP)
_ON_THE_PHONE = Stance(
    head=(0, 0.16, 0), right=(0.39, 0.1, 1.44), left=ON_HIP, left_leg=(0.15, 0.16, 0.1)
)

PAY = Clip("pay", 1.0, keyed({0.2: _IN_POCKET, 0.48: _HANDING, 0.75: _HANDING}), loops=False)
SIP = Clip(
    "sip", 1.4, keyed({0.22: _SIPPING, 0.45: _GULPING, 0.58: _SIPPING, 0.76: _GULPING}), False
)
KEYPAD = Clip(
    "keypad",
    1.2,
    cycle(
        *(
            stance
            for out, up in ((0.16, 1.36), (0.3, 1.26), (0.2, 1.2))
            for stance in (_TYPING, _TYPING._replace(right=(out, 0.52, up - 0.08)))
        )
    ),
)
BANDAGE = Clip("bandage", 0.6, _bandage)
LIFT = Clip(
    "lift",
    1.1,
    keyed(
        {
            LIFT_GRASP: _bowed(0.45, 0.3, 0.42, 0.66, 0.5),
            0.52: _bowed(-0.2, 0.04, 0.42, 0.46, 1.0),
            0.62: _bowed(-0.25, 0.12, 0.42, 0.38, 0.9),
            LIFT_RELEASE: _bowed(0.2, 0, 0.42, 0.6, 1.55)._replace(hips=(0, -0.1, 0.1)),
        }
    ),
    loops=False,
)
STOOP = Clip(
    "stoop",
    1.0,
    keyed(
        {
            0.3: _bowed(0.95, 0.26, 0.2, 0.65, 0.3),
            0.42: _bowed(0.95, 0.26, 0.16, 0.65, 0.3),
            0.68: _bowed(0.4, 0.08, 0.16, 0.62, 0.85),
            0.8: _bowed(0.45, 0.1, 0.24, 0.62, 0.75),
        }
    ),
    loops=False,
)
CALL = Clip(
    "call",
    3.0,
    cycle(
        _ON_THE_PHONE,
        _ON_THE_PHONE._replace(head=(0.12, 0.16, 0), left=(0.6, 0.3, 1.15)),
        _ON_THE_PHONE._replace(body=(-0.1, 0, 0.2), left=(0.5, 0.35, 1.3)),
        _ON_THE_PHONE._replace(head=(0.1, 0.16, 0), left=(0.65, 0.25, 1.1)),
    ),
)
