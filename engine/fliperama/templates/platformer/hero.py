"""The platformer's hero: a fox cub with a scarf and a pack."""

from fliperama.mesh import Clip, Model, Move, Skeleton, join, rgb, solids, wave
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import Pose

_FUR, _CREAM, _DARK = rgb(0xF58A2E), rgb(0xFFF1DC), rgb(0x35243A)
_COAT, _SCARF, _PACK = rgb(0x2F8FE0), rgb(0xE8393A), rgb(0x9A6238)

_BONES = Skeleton()
_BODY = _BONES.add("body", (0, 0, 0.45))
_HEAD = _BONES.add("head", (0, 0, 0.9), _BODY)
_TAIL = _BONES.add("tail", (0, 0.2, 0.5), _BODY)
_ARMS = [_BONES.add(f"arm_{n}", (x * 0.27, 0, 0.82), _BODY) for n, x in (("l", 1), ("r", -1))]
_LEGS = [_BONES.add(f"leg_{n}", (x * 0.13, 0, 0.42)) for n, x in (("l", 1), ("r", -1))]


def hero() -> Model:
    arm = join(
        solids.tube([(0.27, 0, 0.8), (0.36, 0, 0.58)], 0.08, _COAT),
        solids.sphere(0.1, _CREAM).placed((0.38, 0, 0.52)),
    )
    leg = join(
        solids.tube([(0.13, 0, 0.42), (0.14, 0, 0.14)], 0.09, _DARK),
        solids.sphere((0.13, 0.18, 0.11), _PACK).placed((0.14, -0.05, 0.11)),
    )
    tail = [(0, 0.2, 0.48), (0, 0.42, 0.46), (0, 0.6, 0.58), (0, 0.68, 0.76)]
    mesh = join(
        _torso().on(_BODY),
        _head().on(_HEAD),
        solids.tube(tail, (0.06, 0.14, 0.16, 0.07), [_FUR, _FUR, _FUR, _CREAM]).on(_TAIL),
        *(part.on(joint) for part, joint in zip((arm, arm.mirrored()), _ARMS, strict=True)),
        *(part.on(joint) for part, joint in zip((leg, leg.mirrored()), _LEGS, strict=True)),
    )
    clips = Clip("idle", 2, _idle), Clip("run", 0.48, _run), Clip("jump", 0.6, _jump)
    return Model(mesh, _BONES, clips)


def _torso() -> Mesh:
    return join(
        solids.sphere((0.28, 0.24, 0.32), _COAT, 14).placed((0, 0, 0.64)),
        solids.sphere((0.26, 0.25, 0.09), _SCARF, 14).placed((0, 0, 0.9)),
        solids.box((0.34, 0.18, 0.3), _PACK, 0.06).placed((0, 0.27, 0.74)),
    )


def _head() -> Mesh:
    ear = join(
        solids.cylinder(0.15, 0.3, _FUR, 8, top_radius=0.06),
        solids.cylinder(0.06, 0.12, _DARK, 8, top_radius=0.01).placed((0, 0, 0.21)),
    )
    side = join(
        ear.placed((0.23, 0.02, 1.5), roll=-0.3),
        solids.sphere((0.18, 0.16, 0.13), _CREAM).placed((0.17, -0.15, 1.08)),
        solids.sphere((0.05, 0.04, 0.08), _DARK).placed((0.14, -0.29, 1.25)),
        solids.sphere(0.02, _CREAM, 6).placed((0.15, -0.325, 1.28)).unlined(),
    )
    return join(
        solids.sphere((0.37, 0.32, 0.3), _FUR, 16).placed((0, 0, 1.19)),
        solids.sphere((0.13, 0.17, 0.1), _CREAM).placed((0, -0.28, 1.1)),
        solids.sphere(0.05, _DARK, 8).placed((0, -0.44, 1.14)),
        side.symmetric(),
    )


def _idle(phase: float) -> Pose:
    return {
        _BODY: Move(shift=(0, 0, 0.015 * wave(2 * phase))),
        _HEAD: Move(heading=0.25 * wave(phase)),
        _TAIL: Move(heading=0.4 * wave(2 * phase, 0.2)),
    }


def _run(phase: float) -> Pose:
    swing = wave(phase)
    return {
        0: Move(shift=(0, 0, 0.05 + 0.05 * wave(2 * phase, 0.25))),
        _BODY: Move(pitch=0.22, heading=0.15 * swing),
        _TAIL: Move(pitch=-0.4, heading=0.4 * wave(phase, 0.2)),
        _ARMS[0]: Move(pitch=-swing),
        _ARMS[1]: Move(pitch=swing),
        _LEGS[0]: Move(pitch=swing),
        _LEGS[1]: Move(pitch=-swing),
    }


def _jump(phase: float) -> Pose:
    flap = 1.9 + 0.2 * wave(phase)
    return {
        _TAIL: Move(pitch=0.3 * wave(phase)),
        _ARMS[0]: Move(roll=flap),
        _ARMS[1]: Move(roll=-flap),
        _LEGS[0]: Move(pitch=-0.8),
        _LEGS[1]: Move(pitch=0.6),
    }
