"""Clips of people greeting, dancing and showing what they feel."""

from fliperama.mesh import Clip, Pose, wave
from fliperama_models.horizonte.stances import Stance, cycle, keyed, posed

ON_HIP = (0.33, 0.04, 0.86)


def _wave(phase: float) -> Pose:
    swing = wave(phase * 2)
    return posed(
        Stance(
            body=(0, -0.13 + 0.03 * swing, 0),
            head=(-0.08, -0.12, 0),
            right=(0.62 + 0.16 * swing, 0.14, 1.67 - 0.07 * swing),
            right_leg=(0, 0.12, 0),
        )
    )


def _dance(phase: float) -> Pose:
    """Samba: four quick steps to each swing of the shoulders."""
    step, swing = wave(phase * 2), wave(phase)
    return posed(
        Stance(
            hips=(0.09 * step, 0, 0),
            turn=(0, 0.12 * step, 0.45 * swing),
            body=(0.04, -0.26 * step, -0.2 * swing),
            head=(-0.12, 0.14 * step, -0.15 * swing),
            right=(0.62, 0.22 + 0.08 * step, 1.3 + 0.3 * swing + 0.08 * wave(phase * 4)),
            left=(0.62, 0.22 - 0.08 * step, 1.3 - 0.3 * swing + 0.08 * wave(phase * 4)),
            right_leg=(0.7 * max(step, 0), 0.12, 0.8 * max(step, 0)),
            left_leg=(0.7 * max(-step, 0), 0.12, 0.8 * max(-step, 0)),
            crouch=0.045 + 0.035 * wave(phase * 4, 0.25),
        )
    )


_SALUTING = Stance(body=(-0.07, 0, 0), right=(0.33, 0.24, 1.62), left=(0.33, 0, 0.68))
_CROSSED = Stance(
    body=(-0.1, 0, 0.25), head=(-0.25, 0, 0.85), right=(-0.06, 0.29, 1.08), left=(-0.05, 0.27, 0.97)
)
_PUMPED = Stance(body=(0.15, 0, 0), right=(0.48, 0.2, 1.25), left=(0.48, 0.2, 1.25), crouch=0.12)
_ALOFT = Stance(
    hips=(0, 0, 0.3),
    body=(-0.12, 0, 0),
    head=(-0.25, 0, 0),
    right=(0.62, 0.05, 1.75),
    left=(0.62, 0.05, 1.75),
    right_leg=(0.1, 0.25, 0.8),
    left_leg=(0.1, 0.25, 0.8),
)
_STARTLED = _ALOFT._replace(
    hips=(0, 0, 0.55), turn=(-0.3, 0.25, 0), right_leg=(1.1, 0.6, 1.0), left_leg=(0.5, 0.6, 1.3)
)
_COWERING = Stance(
    body=(0.3, 0, 0), head=(-0.2, 0, 0), right=(0.2, 0.36, 1.4), left=(0.2, 0.36, 1.4), crouch=0.2
)
_CALLING = Stance(
    body=(0.12, 0, 0.35), head=(-0.3, 0, 0.2), right=(0.2, 0.33, 1.46), left=(0.7, 0.2, 1.55)
)
_OFFERING = Stance(body=(0, 0, -0.3), head=(0, 0.1, -0.2), right=(0.7, 0.35, 1.05), left=ON_HIP)

WAVE = Clip("wave", 0.9, _wave)
SALUTE = Clip("salute", 2.0, cycle(_SALUTING, _SALUTING._replace(body=(-0.11, 0, 0))))
CHEER = Clip("cheer", 0.6, cycle(_PUMPED, _ALOFT))
SHUN = Clip(
    "shun",
    1.6,
    cycle(*(_CROSSED._replace(right_leg=(tap, 0.15, 0)) for tap in (0.15, 0.4, 0.15, 0.4))),
)
DANCE = Clip("dance", 1.1, _dance)
DODGE = Clip(
    "dodge", 0.7, keyed({0.08: _PUMPED, 0.35: _STARTLED, 0.65: _COWERING, 0.8: _COWERING}), False
)
VEND = Clip(
    "vend",
    3.2,
    cycle(
        _CALLING,
        _CALLING._replace(body=(0.12, 0, -0.3)),
        _OFFERING,
        _OFFERING._replace(head=(0.15, 0, 0.3)),
    ),
)
