"""How people get about, and the list of every clip that they share."""

import math
from functools import cache

from fliperama.mesh import WHITE, Clip, Model, Move, Pose, solids, wave
from fliperama.sim import Floats
from fliperama_models.horizonte import errands, gestures, pastimes, postures
from fliperama_models.horizonte.skeleton import ARMS, BODY, HEAD, LEFT, LEGS, RIGHT, SKELETON
from fliperama_models.horizonte.stances import leaning, reach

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
    lean = 0.32 - 0.24 * lift
    pose = {
        0: Move(shift=(0, -0.08, 0.04 * lift - 0.03)),
        BODY: Move(pitch=lean),
        HEAD: Move(pitch=0.05),
        **reach(RIGHT, leaning(lean, (0.26 + 0.2 * lift, 0.68 - 0.35 * lift, 1.2 + 0.45 * lift))),
        **reach(LEFT, leaning(lean, (0.3, 0.56, 1.05))),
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


def _limp(phase: float) -> Pose:
    dip = max(0.0, wave(phase))
    return {
        **_gait(phase, 0.42, 0.2, 0.0, 0.3),
        0: Move(roll=0.1 * dip, shift=(0, 0, -0.06 * dip)),
        HEAD: Move(pitch=0.12 + 0.1 * dip, roll=0.2),
        LEGS[RIGHT][1]: Move(),
        **reach(RIGHT, (0.4, 0.16, 1.58)),
    }


_listed: list[Clip] = []


def _number(clip: Clip) -> int:
    _listed.append(clip)
    return len(_listed) - 1


IDLE = _number(Clip("idle", 4.5, _idle))
STROLL = _number(Clip("stroll", 1.0, lambda phase: _gait(phase, 0.5, 0.03, 0.025, 0.3)))
WALK = _number(Clip("walk", 0.53, lambda phase: _gait(phase, 0.78, 0.13, 0.07, 1.0)))
RUN = _number(Clip("run", 0.42, lambda phase: _gait(phase, 1.1, 0.36, 0.12, 1.45)))
JUMP = _number(Clip("jump", 0.75, _jump, loops=False))
WORK = _number(Clip("work", 0.5, _work))
TALK = _number(Clip("talk", 3.6, _talk))
LIMP = _number(Clip("limp", 1.3, _limp))

WAVE = _number(gestures.WAVE)
SALUTE = _number(gestures.SALUTE)
CHEER = _number(gestures.CHEER)
SHUN = _number(gestures.SHUN)
DANCE = _number(gestures.DANCE)
DODGE = _number(gestures.DODGE)
VEND = _number(gestures.VEND)

SIT = _number(postures.SIT)
SIT_DOWN = _number(postures.SIT_DOWN)
LOUNGE = _number(postures.LOUNGE)
SLEEP = _number(postures.SLEEP)
PEDAL = _number(postures.PEDAL)
RIDE = _number(postures.RIDE)
DRIVE = _number(postures.DRIVE)
SWIM = _number(postures.SWIM)
TREAD = _number(postures.TREAD)
DIVE = _number(postures.DIVE)

PAY = _number(errands.PAY)
SIP = _number(errands.SIP)
KEYPAD = _number(errands.KEYPAD)
BANDAGE = _number(errands.BANDAGE)
LIFT = _number(errands.LIFT)
STOOP = _number(errands.STOOP)
CALL = _number(errands.CALL)

KICK = _number(pastimes.KICK)
CAST = _number(pastimes.CAST)
FISH = _number(pastimes.FISH)
REEL = _number(pastimes.REEL)
SHOW = _number(pastimes.SHOW)
PEER = _number(pastimes.PEER)
TOSS = _number(pastimes.TOSS)
KITE = _number(pastimes.KITE)
GUITAR = _number(pastimes.GUITAR)
DRUM = _number(pastimes.DRUM)

CLIPS = tuple(_listed)


@cache
def baked() -> Floats:
    """Every clip's frames, as (frame, joint, 4, 4). People and what they hold share them."""
    return Model(solids.box((1, 1, 1), WHITE), SKELETON, CLIPS).baked_poses().astype("float32")
