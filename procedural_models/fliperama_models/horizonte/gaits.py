"""The skeleton that everyone in the city shares, and how it moves."""

import math

from fliperama.mesh import Clip, Move, Pose, Skeleton, wave

HIP, KNEE, SHOULDER, ELBOW, NECK = 0.72, 0.4, 1.2, 0.97, 1.3
LEG_X, ARM_X = 0.125, 0.31

SKELETON = Skeleton()
BODY = SKELETON.add("body", (0, 0, HIP))
HEAD = SKELETON.add("head", (0, 0, NECK), BODY)
# Right, then left. Each limb is an upper and a lower joint.
ARMS = [
    SKELETON.chain(name, [(x, 0, SHOULDER), (x, 0, ELBOW)], BODY)
    for name, x in (("arm_r", -ARM_X), ("arm_l", ARM_X))
]
LEGS = [
    SKELETON.chain(name, [(x, 0, HIP), (x, 0, KNEE)])
    for name, x in (("leg_r", -LEG_X), ("leg_l", LEG_X))
]

STROLL_STRIDE, WALK_STRIDE, RUN_STRIDE = 1.5, 3.7, 4.6
"""The ground that one play of each gait covers."""


def _gait(phase: float, swing: float, lean: float, bounce: float, elbow: float) -> Pose:
    pose = {
        0: Move(
            shift=(0, 0, bounce * (0.6 - 0.6 * math.cos(2 * math.tau * (phase - 0.05))) - 0.02)
        ),
        BODY: Move(pitch=lean, heading=0.18 * swing * wave(phase)),
        HEAD: Move(pitch=-lean * 0.7, heading=-0.14 * swing * wave(phase)),
    }
    for side, ((shoulder, forearm), (thigh, shin)) in enumerate(zip(ARMS, LEGS, strict=True)):
        step, out = wave(phase, side / 2), 0.16 * (2 * side - 1)
        pose[thigh] = Move(pitch=swing * step - lean * 0.6)
        pose[shin] = Move(pitch=swing * 1.7 * max(0.0, wave(phase, side / 2 + 0.2)) + 0.08)
        pose[shoulder] = Move(pitch=-swing * step, roll=out)
        pose[forearm] = Move(pitch=-elbow - 0.25 * swing * step)
    return pose


def _idle(phase: float) -> Pose:
    breath = wave(phase * 2)
    pose = {
        BODY: Move(scale=(1, 1 + 0.02 * breath, 1 + 0.012 * breath), roll=0.015 * wave(phase)),
        HEAD: Move(heading=0.22 * wave(phase) ** 3, pitch=0.02 * breath),
    }
    for side, (shoulder, forearm) in enumerate(ARMS):
        pose[shoulder] = Move(roll=(0.13 + 0.02 * breath) * (2 * side - 1))
        pose[forearm] = Move(pitch=-0.25)
    return pose


def _jump(phase: float) -> Pose:
    """From take-off to landing: tucked at the top, and reaching for the ground at the end."""
    tuck = math.sin(math.pi * min(1.0, phase * 1.1))
    pose = {
        0: Move(scale=(1, 1, 1.06 - 0.06 * tuck)),
        BODY: Move(pitch=0.18 * tuck),
        HEAD: Move(pitch=0.3 * phase - 0.25),
    }
    for side, ((shoulder, forearm), (thigh, shin)) in enumerate(zip(ARMS, LEGS, strict=True)):
        pose[thigh] = Move(pitch=(0.35 - 1.55 * side) * (0.3 + 0.7 * tuck))
        pose[shin] = Move(pitch=1.4 * tuck + 0.15)
        pose[shoulder] = Move(roll=(0.7 + 1.1 * phase) * (2 * side - 1), pitch=0.6 * side - 0.5)
        pose[forearm] = Move(pitch=-0.6)
    return pose


def _work(phase: float) -> Pose:
    """Stamping papers, with the whole body."""
    lift = max(0.0, wave(phase)) ** 0.7
    pose = {
        0: Move(shift=(0, 0, 0.04 * lift - 0.05)),
        BODY: Move(pitch=0.3 - 0.28 * lift, heading=-0.2 * lift),
        HEAD: Move(pitch=0.18),
        ARMS[0][0]: Move(pitch=-0.9 - 1.6 * lift, heading=0.35),
        ARMS[0][1]: Move(pitch=-0.5 - 0.5 * lift),
        ARMS[1][0]: Move(pitch=-0.6, heading=-0.5),
        ARMS[1][1]: Move(pitch=-1.1),
    }
    for side, (thigh, shin) in enumerate(LEGS):
        pose[thigh], pose[shin] = Move(pitch=-0.3, roll=0.12 * (2 * side - 1)), Move(pitch=0.5)
    return pose


def _talk(phase: float) -> Pose:
    return {
        **_idle(phase),
        HEAD: Move(pitch=0.1 * wave(phase * 4), roll=0.08 * wave(phase)),
        ARMS[0][0]: Move(pitch=-0.5, roll=-0.35 - 0.2 * wave(phase * 3)),
        ARMS[0][1]: Move(pitch=-1.3 + 0.4 * wave(phase * 4)),
    }


CLIPS = (
    Clip("idle", 4.5, _idle),
    Clip("stroll", 1.0, lambda phase: _gait(phase, 0.5, 0.03, 0.025, 0.3)),
    Clip("walk", 0.53, lambda phase: _gait(phase, 0.78, 0.13, 0.07, 1.0)),
    Clip("run", 0.42, lambda phase: _gait(phase, 1.1, 0.36, 0.12, 1.45)),
    Clip("jump", 0.75, _jump, loops=False),
    Clip("work", 0.5, _work),
    Clip("talk", 3.6, _talk),
)
IDLE, STROLL, WALK, RUN, JUMP, WORK, TALK = range(len(CLIPS))
