"""The pose that a figure's muscles seek. What it really does is up to the physics.

A stance is written for a figure that faces right: an angle a slot, each against its parent.
A positive angle swings a limb forward, and leans the trunk back.
"""

import math

from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import Slot
from fliperama_games.madstick.rules.state import Figure

Stance = list[float]

STRIDE_LENGTH = 3.0
"""The length of two steps at a full run."""
STANDING_HIPS, RUNNING_HIPS, CROUCHING_HIPS, ROLLING_HIPS = 0.975, 0.92, 0.56, 0.5

_THIGH = _SHIN = 0.42
_HIPS_OVER_LEGS = 0.175
_TUCK = (0.0, -0.75, -0.5, 1.0, 1.5, 0.8, 1.6, 2.1, -2.3, 1.9, -2.3)


def run_share(figure: Figure) -> float:
    return min(1.0, abs(figure.vx) / (6.0 * figure.kind.scale)) if figure.pace else 0.0


def stride_length(figure: Figure) -> float:
    share = 0.3 if figure.crouching else run_share(figure)
    return STRIDE_LENGTH * figure.kind.scale * (0.35 + 0.65 * share)


def hip_height(figure: Figure) -> float:
    if figure.action == "roll":
        return ROLLING_HIPS * figure.kind.scale
    if figure.crouching:
        return CROUCHING_HIPS * figure.kind.scale
    share = run_share(figure)
    bob = -0.035 * share * math.cos(2 * figure.stride)
    return (STANDING_HIPS + (RUNNING_HIPS - STANDING_HIPS) * share + bob) * figure.kind.scale


def stance(figure: Figure, seconds: float) -> Stance:
    """The target angle of each part, with the figure's facing and aim applied."""
    if figure.action in ("flip", "roll"):
        angles = list(_TUCK)
    else:
        angles = _on_foot(figure, seconds) if figure.grounded else _in_the_air(figure)
        _gesture(figure, angles)
    angles = [angle * figure.facing for angle in angles]
    if figure.aim is not None and figure.action not in ("whip", "swing"):
        chest = figure.poses[Slot.CHEST].angle
        angles[Slot.GUN_ARM] = figure.aim + math.pi / 2 - chest
        angles[Slot.GUN_FOREARM] = 0.0
        if figure.gun:  # both hands are on it, or each has its own
            angles[Slot.FREE_ARM] = angles[Slot.GUN_ARM] - 0.5 * figure.facing
            angles[Slot.FREE_FOREARM] = 0.5 * figure.facing
        if figure.action == "none":
            angles[Slot.HEAD] = 0.45 * math.sin(figure.aim) * figure.facing
    return angles


def _on_foot(figure: Figure, seconds: float) -> Stance:
    share = run_share(figure)
    forward = math.copysign(1, figure.vx * figure.facing)
    phase = figure.stride * forward
    lean = -0.55 if figure.crouching else -0.05 - 0.24 * share * (forward if forward > 0 else -0.4)
    breath = 0.03 * math.sin(2.4 * seconds + figure.id)
    hips = hip_height(figure) / figure.kind.scale - _HIPS_OVER_LEGS
    legs: Stance = []
    for side, at_rest in ((0.0, 0.17), (math.pi, -0.17)):
        foot_x, lift = at_rest, 0.0
        if share > 0.05:
            reach = stride_length(figure) / figure.kind.scale / 5.2
            foot_x = reach * math.sin(phase + side) - 0.08 * share
            # The heel comes up behind first, and the foot reaches forward as it comes down.
            lift = (0.1 + 0.38 * share) * max(0.0, math.cos(phase + side + 0.45 * share))
        thigh, knee = _leg_to(foot_x, max(0.22, hips - lift))
        legs += [thigh - lean, knee]
    swing, elbow = 1.05 * share * math.sin(phase), 0.45 + 1.0 * share
    arms = [0.2 - swing + breath, elbow, -0.15 + swing - breath, elbow]
    curl = -0.4 if figure.crouching else -0.08 * share + breath
    return [lean, curl, -0.5 * lean, *arms, *legs]


def _leg_to(ahead: float, below: float) -> tuple[float, float]:
    """The thigh's angle from plumb, and the knee's, that put the foot there."""
    half_bend = math.acos(min(1.0, math.hypot(ahead, below) / (_THIGH + _SHIN)))
    return math.atan2(ahead, below) + half_bend, -2 * half_bend


def _in_the_air(figure: Figure) -> Stance:
    falling = min(1.0, max(0.0, 0.4 - figure.vz / 10))
    rising = (-0.12, -0.1, 0.1, -0.7, 1.0, 1.3, 1.2, 1.5, -1.9, -0.2, -1.0)
    landing = (-0.05, 0.0, -0.1, -1.5, 0.4, 1.7, 0.6, 0.65, -0.7, 0.05, -0.7)
    return [up + (down - up) * falling for up, down in zip(rising, landing, strict=True)]


def _gesture(figure: Figure, angles: Stance) -> None:
    def bend(slot: Slot, upper: float, lower: float) -> None:
        angles[slot : slot + 2] = upper, lower

    if figure.action == "kick":
        bend(Slot.PELVIS, 0.4, -0.1)
        bend(Slot.NEAR_THIGH, 1.25, -0.05)
        bend(Slot.FAR_THIGH, -0.4, -0.25)
        bend(Slot.FREE_ARM, -1.1, 0.6)
    elif figure.action in ("whip", "swing"):
        late = figure.action_left < 0.55 * balance.STRIKE_SECONDS
        bend(Slot.PELVIS, -0.25, -0.35)
        bend(Slot.GUN_ARM, 1.1 if late else 2.3, 0.1)
    elif figure.ploy in ("roar", "leap", "lob"):
        bend(Slot.GUN_ARM, 2.5, 0.6)
        bend(Slot.FREE_ARM, 2.8, 0.6)
        angles[Slot.CHEST] = 0.3
    elif figure.ploy == "charge":
        angles[Slot.CHEST] = -0.6
    elif figure.warning and figure.aim is None:
        bend(Slot.GUN_ARM, 2.7, 1.2)
        angles[Slot.CHEST] = 0.25
