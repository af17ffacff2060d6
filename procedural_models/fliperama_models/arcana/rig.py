"""The one skeleton that every figure uses a part of, and clips written as their four frames."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from fliperama.mesh import Clip, Mesh, Model, Move, Pose, Skeleton, Vector, join
from fliperama_models.arcana.kit import ORIGIN

ROOT, BODY, HEAD, EYES, WINCE, CREST, TAIL, AURA = range(8)
ARM, OFF_ARM, LEG, OFF_LEG, WING, OFF_WING, HAND, FLARE = range(8, 16)
"""Of each pair the first is at +X, the side that leads on screen. `HAND` holds the weapon."""

_JOINTS = (
    ("body", ROOT),
    ("head", BODY),
    ("eyes", HEAD),
    ("wince", HEAD),
    ("crest", HEAD),
    ("tail", BODY),
    ("aura", BODY),
    ("arm", BODY),
    ("off_arm", BODY),
    ("leg", ROOT),
    ("off_leg", ROOT),
    ("wing", BODY),
    ("off_wing", BODY),
    ("hand", ARM),
    ("flare", HAND),
)

Frames = tuple[float, float, float, float]
Motion = dict[tuple[int, str], Frames]
"""Four values for each joint and channel. Motions combine with `|`."""

_HIDDEN = -0.999


def on(joint: int, *parts: Mesh, at: Vector = ORIGIN, **turn: float) -> Mesh:
    """Place parts, and hang on a joint those that have none yet."""
    part = join(*parts).placed(at, **turn)
    return replace(part, joints=np.where(part.joints == ROOT, joint, part.joints))


def head(at: Vector, *parts: Mesh, tilt: float = 0.28) -> Mesh:
    """Heads tilt up, because the camera looks down on them."""
    return on(HEAD, *parts, at=at, pitch=-tilt)


def pair(joint: int, *parts: Mesh) -> Mesh:
    part = join(*parts)
    return join(part.on(joint), part.mirrored().on(joint + 1))


def keys(joint: int, **channels: float | Frames) -> Motion:
    """The channels, each at rest at 0.

    `pitch`, `roll` and `heading` are turns; `spin` and `wheel` are the heading and roll gained
    over the whole clip. `lift`, `ahead` and `side` are shifts, in heights of the figure. `grow`
    scales, and `stretch` makes taller and thinner.
    """
    return {
        (joint, name): value if isinstance(value, tuple) else (value, value, value, value)
        for name, value in channels.items()
    }


def twin(joint: int, *, lag: int = 0, **channels: float | Frames) -> Motion:
    """Both joints of a pair, mirrored, with the second one `lag` frames behind."""
    motion = keys(joint, **channels)
    for (_, name), frames in list(motion.items()):
        sign = -1 if name in ("roll", "heading", "side") else 1
        a, b, c, d = (sign * frames[number - lag] for number in range(4))
        motion[joint + 1, name] = a, b, c, d
    return motion


def swing(amount: float, lag: float = 0.0, about: float = 0.0) -> Frames:
    """One swing there and back, `lag` frames late."""
    a, b, c, d = (about + amount * math.cos((n - lag) * math.pi / 2) for n in range(4))
    return a, b, c, d


def steps(reach: float, bounce: float = 0.04, sway: float = 0.0) -> Motion:
    return (
        twin(LEG, lag=2, pitch=swing(reach), lift=(0, 0.05, 0, 0))
        | keys(ROOT, lift=(0, bounce, 0, bounce), roll=swing(sway, 1))
        | twin(ARM, lag=2, pitch=swing(-reach * 0.6))
        | keys(CREST, pitch=(0.05, -0.2, 0.05, -0.2))
    )


def hover(height: float = 0.03) -> Motion:
    return keys(ROOT, lift=swing(height, 0.5)) | keys(TAIL, roll=swing(0.2, 1.5))


def flap(reach: float) -> Motion:
    return twin(WING, roll=swing(reach), heading=swing(reach * 0.4, 1))


_AWAKE = keys(WINCE, grow=_HIDDEN)
_IDLE = (
    keys(BODY, stretch=swing(0.035, 0.5))
    | keys(HEAD, pitch=swing(0.04, 1.5))
    | keys(CREST, roll=swing(0.08, 1))
    | keys(TAIL, heading=swing(0.12, 1))
    | twin(ARM, roll=swing(0.06, 1))
    | twin(WING, roll=swing(0.1))
    | keys(FLARE, grow=swing(0.08))
)
_ATTACK = (
    keys(ROOT, ahead=(-0.05, 0.1, 0.07, 0.01), stretch=(-0.1, 0.06, -0.05, 0))
    | keys(BODY, pitch=(-0.28, 0.3, 0.2, 0.04))
    | keys(CREST, pitch=(0.15, -0.3, 0.3, 0.1))
    | keys(TAIL, pitch=(-0.1, 0.4, 0.25, 0))
    | keys(FLARE, grow=(0.3, 0.6, 0.2, 0))
)
_INTERACT = (
    keys(ROOT, lift=(0, 0.06, 0.09, 0.02), stretch=(-0.12, 0.08, 0.02, -0.03))
    | keys(HEAD, pitch=(0.12, -0.12, -0.2, 0), roll=(0, 0.1, -0.1, 0))
    | twin(ARM, roll=(0.1, 0.8, 1.1, 0.5))
    | keys(HAND, roll=(-0.1, -0.8, -1.1, -0.5))
    | twin(WING, roll=(-0.2, 0.3, 0.5, 0.1))
    | keys(FLARE, grow=(0, 0.25, 0.5, 0.2))
)
_HURT = (
    keys(ROOT, stretch=(-0.22, 0.08, -0.07, 0), ahead=(-0.02, -0.06, -0.03, 0))
    | keys(BODY, pitch=(-0.12, -0.35, 0.14, 0.04))
    | keys(HEAD, roll=(0.12, -0.14, 0.1, 0))
    | keys(CREST, pitch=(0.3, -0.3, 0.2, 0))
    | twin(ARM, roll=(0.5, 0.7, 0.2, 0.05))
    | keys(HAND, roll=(-0.5, -0.6, -0.2, 0))
    | twin(WING, roll=(-0.4, 0.5, -0.2, 0))
    | keys(EYES, grow=(_HIDDEN, _HIDDEN, _HIDDEN, 0))
    | keys(WINCE, grow=(0, 0, 0, _HIDDEN))
)


def _pose(motion: Motion, height: float, loops: bool, phase: float) -> Pose:
    along = phase * 4 if loops else min(3.0, max(0.0, phase * 4 - 0.5))
    frame, share = int(along), along % 1
    joints: dict[int, dict[str, float]] = {}
    for (joint, name), frames in motion.items():
        value = frames[frame % 4] * (1 - share) + frames[(frame + 1) % 4] * share
        joints.setdefault(joint, {})[name] = value
    return {joint: _move(height, phase, **channels) for joint, channels in joints.items()}


def _move(
    height: float,
    phase: float,
    *,
    pitch: float = 0,
    roll: float = 0,
    heading: float = 0,
    spin: float = 0,
    wheel: float = 0,
    lift: float = 0,
    ahead: float = 0,
    side: float = 0,
    grow: float = 0,
    stretch: float = 0,
) -> Move:
    girth = (1 + grow) / math.sqrt(1 + stretch)
    shift = side * height, -ahead * height, lift * height
    scale = girth, girth, (1 + grow) * (1 + stretch)
    return Move(pitch, roll + wheel * phase, heading + spin * phase, shift, scale)


def _model(
    parts: tuple[Mesh, ...], pivots: Mapping[int, Vector], *clips: tuple[str, float, Motion, bool]
) -> Model:
    skeleton = Skeleton()
    for joint, (name, parent) in enumerate(_JOINTS, 1):
        pivot = pivots.get(joint, skeleton.joints[parent].pivot)
        if joint in (OFF_ARM, OFF_LEG, OFF_WING) and joint not in pivots:
            x, y, z = skeleton.joints[joint - 1].pivot
            pivot = -x, y, z
        skeleton.add(name, pivot, parent)
    mesh = join(*parts)
    height = float(mesh.positions[:, 2].max())
    played = (
        Clip(name, seconds, partial(_pose, _AWAKE | motion, height, loops), loops)
        for name, seconds, motion, loops in clips
    )
    return Model(mesh, skeleton, tuple(played))


def figure(
    *parts: Mesh,
    pivots: Mapping[int, Vector],
    move: Motion,
    attack: Motion,
    always: Motion | None = None,
    interact: Motion | None = None,
) -> Model:
    """A figure with its five clips. What is given is laid over the movements that all share.

    A joint with no pivot takes its parent's. `always` plays under every clip.
    """
    under = always or {}
    return _model(
        parts,
        pivots,
        ("idle", 1.0, _IDLE | under, True),
        ("move", 0.5, under | move, True),
        ("attack", 0.4, under | _ATTACK | attack, False),
        ("interact", 0.7, under | _INTERACT | (interact or {}), True),
        ("hurt", 0.3, under | _HURT, False),
    )


def thing(*parts: Mesh, idle: Motion, pivots: Mapping[int, Vector] | None = None) -> Model:
    """A model with one clip."""
    return _model(parts, pivots or {}, ("idle", 0.8, idle, True))
