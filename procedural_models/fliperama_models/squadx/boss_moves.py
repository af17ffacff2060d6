"""How every boss idles, roars, attacks and falls."""

import math
from collections.abc import Callable

from fliperama.mesh import Move, Pose, wave
from fliperama_models.squadx.rig import BODY, HEAD, LEFT_ARM, LEFT_LEG, RIGHT_ARM, RIGHT_LEG, ramp

RIGHT_BACK, LEFT_BACK = 7, 8
"""The joints of what it carries on its back: launchers, banners or wings."""


def _stance(breath: float, lean: float, lift: float, spread: float, flap: float) -> dict[int, Move]:
    return {
        BODY: Move(pitch=lean, scale=(1 + 0.025 * breath, 1, 1 + 0.03 * breath)),
        HEAD: Move(pitch=-0.4 * abs(lean)),
        RIGHT_ARM: Move(pitch=-lift, roll=-spread - 0.06 * breath),
        LEFT_ARM: Move(pitch=-lift, roll=spread + 0.06 * breath),
        RIGHT_BACK: Move(heading=-flap),
        LEFT_BACK: Move(heading=flap),
    }


def idle(phase: float) -> Pose:
    step = wave(phase)
    return _stance(wave(phase * 2), 0.03, 0.15, 0.05, 0.2 * wave(phase * 2, 0.2)) | {
        0: Move(roll=0.03 * step),
        HEAD: Move(heading=0.14 * wave(phase, 0.2), roll=-0.04 * step),
        RIGHT_LEG: Move(shift=(0, 0, 0.04 * max(0.0, -step))),
        LEFT_LEG: Move(shift=(0, 0, 0.04 * max(0.0, step))),
    }


def roar(phase: float) -> Pose:
    held = ramp(phase, 0, 0.2) - ramp(phase, 0.8, 1)
    pose = _stance(held * (2 + wave(phase * 9)), -0.2 * held, 0.3 * held, 1.5 * held, -0.3 * held)
    return pose | {HEAD: Move(pitch=-0.2 * held, heading=0.2 * held * wave(phase * 5))}


def attack(lift: float, spread: float, leap: float) -> Callable[[float], Pose]:
    """It winds up for the first half, strikes, and recovers."""

    def pose(phase: float) -> Pose:
        wound = ramp(phase, 0, 0.42) - ramp(phase, 0.5, 0.58)
        struck = ramp(phase, 0.5, 0.58) - ramp(phase, 0.7, 1)
        height = leap * math.sin(math.pi * ramp(phase, 0.35, 0.58))
        lean, raised = 0.38 * struck - 0.22 * wound, lift * wound + 1.2 * struck
        return _stance(wound - 2 * struck, lean, raised, spread * wound, 0.5 * (struck - wound)) | {
            0: Move(shift=(0, -0.06 * struck, height))
        }

    return pose


def collapse(phase: float) -> Pose:
    reel, fall = ramp(phase, 0, 0.15) - ramp(phase, 0.45, 0.6), ramp(phase, 0.45, 0.75)
    bounce = 0.06 * math.sin(math.pi * ramp(phase, 0.75, 0.9))
    return _stance(0, -0.25 * reel, 0.4 * reel, 1.7 * reel + fall, 0) | {
        0: Move(
            pitch=-1.45 * fall, roll=0.1 * reel * wave(phase * 8), shift=(0, 0, 0.2 * fall + bounce)
        ),
        RIGHT_LEG: Move(pitch=-0.5 * fall),
        LEFT_LEG: Move(pitch=-0.2 * fall, roll=0.3 * fall),
    }
